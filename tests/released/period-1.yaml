format: 1
name: Rome and its enemies
places:
  hills: [Camp Hill, The Old Fort, Vine Ridge, Eagle Hill, The Watchtower]
  woods: [The Sacred Grove, The Beeches, Boar Wood]
  rivers: [The Trebia, The Metaurus, The Arar]
army_lists:
  - name: Rome
    troops:
      - {type: legionaries, least: 0.6, most: 0.75}
      - {type: skirmishers, least: 0.1, most: 0.18}
      - {type: heavy_cavalry, least: 0.1, most: 0.2}
  - name: Carthage
    troops:
      - {type: spearmen, experience: veteran, least: 0.25, most: 0.4}
      - {type: warband, least: 0.2, most: 0.3}
      - {type: slingers, least: 0.06, most: 0.14}
      - {type: heavy_cavalry, least: 0.12, most: 0.22}
      - {type: javelin_cavalry, least: 0.06, most: 0.12}
      - {type: elephants, most: 0.1}
  - name: Gaul
    troops:
      - {type: warband, least: 0.55, most: 0.7}
      - {type: slingers, least: 0.06, most: 0.14}
      - {type: heavy_cavalry, least: 0.18, most: 0.3}

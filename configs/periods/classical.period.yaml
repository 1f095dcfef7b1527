format: 1
name: Greece and Persia
places:
  hills: [Shrine Hill, The Old Acropolis, Olive Ridge, Goat Hill, The Watchtower]
  woods: [The Sacred Grove, The Oaks, Wolf Wood]
  rivers: [The Asopus, The Cephissus, The Peneus]
army_lists:
  - name: Thebes
    troops:
      - {type: hoplites, least: 0.6, most: 0.75}
      - {type: skirmishers, least: 0.08, most: 0.18}
      - {type: slingers, most: 0.1}
      - {type: heavy_cavalry, least: 0.1, most: 0.2}
  - name: Macedon
    troops:
      - {type: pikemen, least: 0.4, most: 0.55}
      - {type: hoplites, experience: veteran, least: 0.1, most: 0.2}
      - {type: skirmishers, least: 0.06, most: 0.14}
      - {type: heavy_cavalry, experience: veteran, least: 0.2, most: 0.3}
  - name: Persia
    troops:
      - {type: spearmen, least: 0.4, most: 0.55}
      - {type: archers, least: 0.12, most: 0.25}
      - {type: heavy_cavalry, least: 0.15, most: 0.25}
      - {type: javelin_cavalry, least: 0.05, most: 0.15}

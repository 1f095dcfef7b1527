format: 1
name: The late Middle Ages
places:
  hills: [Beacon Hill, Gallows Hill, Windmill Ridge, Chapel Hill, Raven Down]
  woods: [Black Wood, The Abbot's Wood, The Chase]
  rivers: [The Aller, The Lys, The Wend]
army_lists:
  - name: England
    troops:
      - {type: men_at_arms, least: 0.3, most: 0.45}
      - {type: spearmen, least: 0.1, most: 0.2}
      - {type: longbowmen, least: 0.25, most: 0.4}
      - {type: knights, least: 0.08, most: 0.16}
  - name: France
    troops:
      - {type: men_at_arms, least: 0.2, most: 0.3}
      - {type: spearmen, least: 0.2, most: 0.35}
      - {type: crossbowmen, least: 0.1, most: 0.2}
      - {type: knights, least: 0.25, most: 0.35}
  - name: Flanders
    troops:
      - {type: pikemen, least: 0.45, most: 0.6}
      - {type: swordsmen, least: 0.1, most: 0.2}
      - {type: crossbowmen, least: 0.12, most: 0.22}
      - {type: knights, least: 0.08, most: 0.16}

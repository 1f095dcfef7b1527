format: 1
name: The War of the Marches
briefing: >-
  The Margrave has taken the border country while its lord lay dying. You have one army with which to win it back, and
  six battles to do it in. He trusts his horse above all, and he remembers every plan that he has met.
general: The Margrave
character: horseman
points: 600
pay: 60
catch_up: 0.5
ease_off: 0.7
places:
  hills: [Beacon Hill, Gallows Hill, Windmill Ridge, Chapel Hill, Raven Down]
  woods: [Black Wood, The Abbot's Wood, The Chase]
  rivers: [The Aller, The Lys, The Wend]
ours:
  name: Westmark
  troops:
    - {type: spearmen, least: 0.3, most: 0.4}
    - {type: swordsmen, least: 0.25, most: 0.3}
    - {type: archers, least: 0.15, most: 0.2}
    - {type: light_cavalry, least: 0.15, most: 0.2}
    - {type: pikemen, most: 0.2, after_wins: 1}
    - {type: longbowmen, least: 0.1, most: 0.3, after_wins: 2}
    - {type: knights, least: 0.2, most: 0.4, after_wins: 3}
    - {type: men_at_arms, least: 0.2, most: 0.4, after_wins: 4}
theirs:
  name: Ostmark
  troops:
    - {type: spearmen, least: 0.2, most: 0.4}
    - {type: swordsmen, least: 0.15, most: 0.3}
    - {type: crossbowmen, least: 0.1, most: 0.2}
    - {type: knights, least: 0.2, most: 0.32}
stages:
  - strength: novice
    fields:
      - {name: The tax collectors, text: A small escort guards the year's taxes., enemy_points: 480, reward_points: 60}
      - name: The hill villages
        text: Save the villages from a raid, and their hunters will follow you.
        country: hills
        defends: true
        enemy_points: 560
        reward_troops: {type: archers, soldiers: 800, experience: veteran}
  - fields:
      - {name: The toll bridge, text: Whoever holds the crossing takes its tolls., country: river, enemy_points: 560, reward_points: 120}
      - name: The forest road
        text: Outlaws will ride for whoever keeps the Margrave out of their woods.
        country: woods
        defends: true
        enemy_points: 620
        reward_troops: {type: light_cavalry, soldiers: 400, experience: veteran}
  - fields:
      - {name: The harvest, text: He means to burn the corn before it is in., defends: true, enemy_points: 700, reward_points: 70}
      - {name: The silver mine, text: "It is well guarded, and worth it.", country: hills, enemy_points: 680, reward_points: 160}
  - strength: master
    fields:
      - {name: The ford, text: His main army must cross here., country: river, defends: true, enemy_points: 800, reward_points: 80}
      - name: The hostages
        text: Free their sons, and the old families will take your side.
        country: woods
        enemy_points: 720
        reward_troops: {type: knights, soldiers: 440, experience: veteran}
  - strength: master
    fields:
      - {name: The high pass, text: Close the pass to his mercenaries., country: hills, defends: true, enemy_points: 860, reward_points: 80}
      - {name: The baggage train, text: His war chest travels with it., enemy_points: 820, reward_points: 180}
  - strength: master
    fields:
      - {name: Before the walls, text: "Meet him in the open, with all that he has left.", enemy_points: 860}
      - {name: The last stand, text: "Wait for him on your own ground, while he gathers more men.", country: woods, defends: true, enemy_points: 940}

format: 1
play: campaign
phase: choosing
seed: 7780447
strength: novice
character: horseman
points: 104
rounds:
  - name: The tax collectors
    army:
      name: Westmark
      contingents:
        - {type: spearmen, soldiers: 2000}
        - {type: swordsmen, soldiers: 1500}
        - {type: archers, soldiers: 1200}
        - {type: light_cavalry, soldiers: 1200}
    plan:
      left:
        - slots:
            - {category: melee_cavalry}
            - {category: melee_cavalry}
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: battle_start, after_s: 900, order: melee_attack}
            - {priority: 3, when: signal, name: horn, order: flank_attack}
      center:
        - slots:
            - {category: ranged_infantry}
            - {category: ranged_infantry}
            - {category: ranged_infantry}
            - {category: ranged_infantry}
          rules:
            - {priority: 1, when: battle_start, order: skirmish}
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
            - {priority: 2, when: melee_phase, in: own, order: melee_attack, signal: horn}
      right:
        - slots:
            - {category: melee_cavalry}
            - {category: melee_cavalry}
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: battle_start, after_s: 900, order: melee_attack}
            - {priority: 3, when: signal, name: horn, order: flank_attack}
    wins: 1
    lost: 260
    enemy_lost: 1347
veterans:
  - {type: spearmen, soldiers: 1910, experience: veteran}
  - {type: swordsmen, soldiers: 1475, experience: veteran}
  - {type: archers, soldiers: 1138, experience: veteran}
  - {type: light_cavalry, soldiers: 1117, experience: veteran}
own_guess:
  plan:
    name: Your own guess
    left:
      - slots:
          - {category: melee_cavalry}
          - {category: melee_cavalry}
        rules:
          - {priority: 1, when: battle_start, order: defend}
          - {priority: 2, when: signal, name: horn, order: flank_attack}
    center:
      - slots:
          - {category: ranged_infantry}
          - {category: ranged_infantry}
          - {category: ranged_infantry}
          - {category: ranged_infantry}
        rules:
          - {priority: 1, when: battle_start, order: skirmish}
      - slots:
          - {category: melee_infantry}
          - {category: melee_infantry}
          - {category: melee_infantry}
          - {category: melee_infantry}
        rules:
          - {priority: 1, when: battle_start, order: defend}
          - {priority: 2, when: enemy_near, distance_m: 100, order: melee_attack}
          - {priority: 3, when: melee_phase, in: own, order: melee_attack, signal: horn}
    right:
      - slots:
          - {category: melee_cavalry}
          - {category: melee_cavalry}
        rules:
          - {priority: 1, when: battle_start, order: defend}
          - {priority: 2, when: signal, name: horn, order: flank_attack}
battle:
  name: The tax collectors
  briefing: A small escort guards the year's taxes.
  time_limit_s: 7200
  field:
    columns: 60
    rows: 44
    gap_m: 600
    ground: |
      ............................==..............................
      .............................=...................wwww.......
      .............................=..................wwwwwww.....
      ........w....................=.................wwwwwwwwww...
      ...wwwwwwww..................=................wwwwwwwwwwww..
      .wwwwwwwwww..................=................wwwwwwwwwwww..
      .wwwwwwwwww..................=.................wwwwwwwwwww..
      .wwwwwwwwww..................=..................wwwwwwwww...
      .wwwwwwww....................=....................wwwww.....
      .............................=..............................
      ............................==..............................
      ............................=...............................
      ............................=...............................
      ...........................==...............................
      ...........................=................................
      ...........................=................................
      ..........................==................................
      ..........................=.................................
      ..........................=.................................
      ..........................=.................................
      ..........................=.................................
      ..........................=.................wwww............
      ..........................=................wwwwwww..........
      ..........................=................wwwwwww..........
      ..........................=...............wwwwwwww..........
      ..........................=................wwwwww...........
      ..........................=.................wwwww...........
      ..........................=..................www............
      ..........................=.................................
      ..........................=.................................
      ..........................=.................................
      ..........................=.................................
      ..........................=.................................
      ..........................=.................................
      .........wwwww............=.................................
      ........wwwwwwww..........=.................................
      ........wwwwwwwww.........=.................................
      ........wwwwwwwww.........=.........................wwwwww..
      ........wwwwwwwww.........=.......................wwwwwwww..
      ........wwwwwwwww.........=.......................wwwwwwwww.
      .........wwwwwww..........=.......................wwwwwwww..
      ...........wwww...........=.......................wwwwwwww..
      ..........................=.......................wwwwwww...
      ..........................=........................wwwww....
    height: |
      000000000000000000000000000000000000000000000122223344443321
      000000000000000000000000000000000000000000001223333455544332
      000000000000000000000000000000000000000000001233334455554432
      000000000000000000000000000000000000000000001233344555555432
      000000000000000000000000000000000000000000001233445555555432
      000000000000000000000000000000000000000000001233445555554332
      000000000000000000000000000000000000000000000223344555554322
      000000000000000000000000000000000000000000000122334445443321
      000000000000000000000000000000000000111111000112223333333221
      000000000000000000000000000000000111111111110111122222222211
      000000000000000000000000000000001122222211110011111111111110
      000000000000000000000000000000011222222221110000011111110000
      000000000000000000000000000001112222222221100000000011000000
      000000000000000000000000000011122223322211100000000000000000
      000000000000000000000000000011222223222211000000000000000000
      000000000000000000000000000011222222222111000000000000000000
      000000000000000000000000000011122222211110000000000000000000
      000000000000000000000000000001111111111000000000000000000000
      000000000000000000000000000001111111000000000000000000000000
      000000000000000000000000000000000000000000000000000000000000
      000000000000000000000000000000000000000000000000000000000000
      000000000000000000000000000000000000000000000000000000000000
      000000000000000000000000000000000000000000000000000000000000
      000000000000000000000000000000000000000000000000000000000000
      000000000000000000000110000000000000000000000000000000000000
      000000000000000000111221100000000000000000000000000000000000
      000000000000000011122332110000000000000000000000000000000000
      000000000000001112233333221110000000000000000000000000000000
      000000000000011222333333332110000000000000000000000000000000
      000000000000011223344433333210000000000000000000000000000000
      000000000000012233444443333210000000000000000000000000000000
      000000000000112233444433333210000000000000000000000000000000
      000000000000122233333333332100000000000000000000000000000000
      000000000001112222333322222100000000001111111111100000000000
      000000000000111222222222221000000111111222221111111110000000
      000000000000001111111111100000001122222223322211111111000000
      000000000000000001111110000000011222233333332222111111100000
      000000000000000000001110000000112223333333332221111111000000
      000000000000000000000000000111122333333333332211111111000000
      000000000000000000000000011111223333333333322111100000000000
      000000000000000000000000111122223333322222221110000000000000
      000000000000000000000000111222223333222111111100000000000000
      000000000000000000000000111111222222111111000000000000000000
      000000000000000000000000011111111211100000000000000000000000
    height_step_m: 3
    landmarks:
      - {name: Beacon Hill, x_m: 300, y_m: 400, held_by: 1}
      - {name: Gallows Hill, x_m: -500, y_m: -450}
      - {name: Black Wood, x_m: 800, y_m: -150}
      - {name: The Chase, x_m: -1150, y_m: 750}
  sides:
    - army:
        name: Westmark
        contingents:
          - {type: spearmen, soldiers: 2000}
          - {type: swordsmen, soldiers: 1500}
          - {type: archers, soldiers: 1200}
          - {type: light_cavalry, soldiers: 1200}
      tactic:
        left:
          - slots:
              - {category: melee_cavalry}
              - {category: melee_cavalry}
            rules:
              - {priority: 1, when: battle_start, order: defend}
              - {priority: 2, when: battle_start, after_s: 900, order: melee_attack}
              - {priority: 3, when: signal, name: horn, order: flank_attack}
        center:
          - slots:
              - {category: ranged_infantry}
              - {category: ranged_infantry}
              - {category: ranged_infantry}
              - {category: ranged_infantry}
            rules:
              - {priority: 1, when: battle_start, order: skirmish}
          - slots:
              - {category: melee_infantry}
              - {category: melee_infantry}
              - {category: melee_infantry}
              - {category: melee_infantry}
            rules:
              - {priority: 1, when: battle_start, order: melee_attack}
              - {priority: 2, when: melee_phase, in: own, order: melee_attack, signal: horn}
        right:
          - slots:
              - {category: melee_cavalry}
              - {category: melee_cavalry}
            rules:
              - {priority: 1, when: battle_start, order: defend}
              - {priority: 2, when: battle_start, after_s: 900, order: melee_attack}
              - {priority: 3, when: signal, name: horn, order: flank_attack}
    - army:
        name: Ostmark
        contingents:
          - {type: spearmen, soldiers: 1000}
          - {type: swordsmen, soldiers: 1500}
          - {type: crossbowmen, soldiers: 800}
          - {type: knights, soldiers: 440}
      tactic:
        name: "Left wing first, wide sweep"
        left:
          - slots:
              - {category: melee_infantry, weight: 0.5}
              - {category: melee_infantry, weight: 0.5}
            rules:
              - {priority: 1, when: battle_start, order: advance}
              - {priority: 2, when: signal, name: horn, order: flank_attack}
        center:
          - slots:
              - {category: ranged_infantry}
              - {category: ranged_infantry}
              - {category: ranged_infantry}
              - {category: ranged_infantry}
            rules:
              - {priority: 1, when: battle_start, order: skirmish}
          - slots:
              - {category: melee_infantry, rank: 5}
              - {category: melee_infantry, rank: 4, setback_m: 50}
              - {category: melee_infantry, setback_m: 100}
              - {category: melee_infantry, rank: 2, setback_m: 150}
            rules:
              - {priority: 1, when: battle_start, order: melee_attack}
              - {priority: 2, when: melee_phase, in: own, order: melee_attack, signal: horn}
            spread: 1.6
        right:
          - slots:
              - {category: melee_cavalry}
              - {category: melee_cavalry}
            rules:
              - {priority: 1, when: battle_start, order: flank_attack}
          - slots:
              - {category: melee_infantry, weight: 0.5}
              - {category: melee_infantry, weight: 0.5}
            rules:
              - {priority: 1, when: battle_start, order: advance}
              - {priority: 2, when: signal, name: horn, order: flank_attack}
campaign:
  name: The War of the Marches
  briefing: "The Margrave has taken the border country while its lord lay dying. You have one army with which to win it back, and six battles to do it in. He trusts his horse above all, and he remembers every plan that he has met."
  general: The Margrave
  character: horseman
  points: 600
  pay: 40
  places:
    hills:
      - Beacon Hill
      - Gallows Hill
      - Windmill Ridge
      - Chapel Hill
      - Raven Down
    woods:
      - Black Wood
      - The Abbot's Wood
      - The Chase
    rivers:
      - The Aller
      - The Lys
      - The Wend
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
        - name: The tax collectors
          text: A small escort guards the year's taxes.
          enemy_points: 480
          reward_points: 60
        - name: The hill villages
          text: "Save the villages from a raid, and their hunters will follow you."
          country: hills
          defends: true
          enemy_points: 620
          reward_troops: {type: archers, soldiers: 800, experience: veteran}
    - fields:
        - name: The toll bridge
          text: Whoever holds the crossing takes its tolls.
          country: river
          enemy_points: 620
          reward_points: 120
        - name: The forest road
          text: Outlaws will ride for whoever keeps the Margrave out of their woods.
          country: woods
          defends: true
          enemy_points: 720
          reward_troops: {type: light_cavalry, soldiers: 400, experience: veteran}
    - fields:
        - name: The harvest
          text: He means to burn the corn before it is in.
          defends: true
          enemy_points: 860
          reward_points: 70
        - name: The silver mine
          text: "It is well guarded, and worth it."
          country: hills
          enemy_points: 840
          reward_points: 160
    - strength: master
      fields:
        - name: The ford
          text: His main army must cross here.
          country: river
          defends: true
          enemy_points: 1040
          reward_points: 80
        - name: The hostages
          text: "Free their sons, and the old families will take your side."
          country: woods
          enemy_points: 920
          reward_troops: {type: knights, soldiers: 440, experience: veteran}
    - strength: master
      fields:
        - name: The high pass
          text: Close the pass to his mercenaries.
          country: hills
          defends: true
          enemy_points: 1160
          reward_points: 80
        - name: The baggage train
          text: His war chest travels with it.
          enemy_points: 1100
          reward_points: 180
    - strength: master
      fields:
        - name: Before the walls
          text: "Meet him in the open, with all that he has left."
          enemy_points: 1200
        - name: The last stand
          text: "Wait for him on your own ground, while he gathers more men."
          country: woods
          defends: true
          enemy_points: 1340

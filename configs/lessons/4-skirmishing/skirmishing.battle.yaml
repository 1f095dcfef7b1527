format: 1
name: Catch us if you can
briefing: >-
  A wild warband is coming for your horse archers. They are fine shots and much faster than any man on foot. Watch
  what they do when the warband reaches them.
lesson:
  idea: Skirmishing
  uses: skirmishing
  hints:
    - Horse archers cannot shoot while they fight hand to hand. Why let themselves be caught?
    - With “Ranged attack”, troops stand and shoot. With “Skirmish”, they shoot and give way as the enemy comes near.
    - Click the front line of your center. In its rule, change “ranged attack” to “skirmish”.
  moral: Skirmishers give up ground and keep shooting. Use them to wear down an enemy who is too slow to catch them.
  solution: solution.tactic.yaml
block_size: 200
sides:
  - name: Blue
    army:
      contingents:
        - {type: horse_archers, soldiers: 800, experience: veteran, ammunition: 4}
        - {type: swordsmen, soldiers: 400}
    tactic:
      name: Stand and shoot
      center:
        - slots:
            - {category: ranged_cavalry}
            - {category: ranged_cavalry}
            - {category: ranged_cavalry}
            - {category: ranged_cavalry}
          rules:
            - {priority: 1, when: battle_start, order: ranged_attack}
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, order: defend}
  - name: Red
    army:
      contingents:
        - {type: warband, soldiers: 2800}
    tactic:
      name: Rush them
      center:
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
field:
  gap_m: 300
  height_step_m: 4
  ground: |
    ....................................
    ....................................
    ....................................
    ....................................
    ...ddd..............................
    ..dddd........................~~....
    ..dddddd......................~~~~..
    .ddddddd......................~~ww..
    ....d...........................wwww
    ................................www.
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    .............................ddd.d..
    .............................dddddd.
    ............................dddddd..
    .............................ddddd..
    ......dddd....................dd....
    .....dddd.....................d.....
    ......ddd...........................
    ....................................
    ....................................
  height: |
    000000000000000000000000000011233333
    000000000000000000000000000012334444
    000000000000000000000000000112333333
    000000000000000000000000000011122222
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    111110000000000000000000000000000000
    122211000000000000000000000000000000
    223221100000000000000000000000000000
    233332100000000000000000000000000000
    344432100000000000000000000000000000
    344432100000000000000000000000000000
    344432210000000000000000000000000000
    333332210000000000000000000000000000
    222222110000000000000000000000000000
    111111100000000000000000000000000000
    011000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000

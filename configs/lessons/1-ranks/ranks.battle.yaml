format: 1
name: The wrong end of the line
briefing: >-
  You have men-at-arms in plate and a raw warband. Red has knights and some poor levies. Watch which of your troops
  the knights charge, and what your best men are doing meanwhile.
lesson:
  idea: Ranks
  uses: ranks
  hints:
    - The knights charge your left, where the warband stands. Who could stop them?
    - The slots are below the map, and the five dots on each set its rank. Your strongest troops go to the slots with the highest ranks.
    - In “Left flank”, click the fifth dot on each of the two slots. The men-at-arms and the warband change places.
  moral: Ranks decide who stands where. Give the highest ranks to the slots where the fighting will be hardest.
  solution: solution.tactic.yaml
block_size: 250
sides:
  - name: Blue
    army:
      contingents:
        - {type: men_at_arms, soldiers: 1000, experience: veteran}
        - {type: warband, soldiers: 1000, experience: raw}
    tactic:
      name: Steel on the right
      left:
        - slots:
            - {category: melee_infantry, rank: 2}
            - {category: melee_infantry, rank: 2}
          rules:
            - {priority: 1, when: battle_start, order: defend}
      right:
        - slots:
            - {category: melee_infantry, rank: 4}
            - {category: melee_infantry, rank: 4}
          rules:
            - {priority: 1, when: battle_start, order: defend}
  - name: Red
    offset_m: -100
    army:
      contingents:
        - {type: knights, soldiers: 800, experience: veteran}
        - {type: levy_spearmen, soldiers: 1000, experience: raw}
    tactic:
      name: Knights first
      center:
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - empty
            - empty
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: melee_phase, order: melee_attack}
      right:
        - slots:
            - {category: melee_cavalry}
            - {category: melee_cavalry}
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
field:
  gap_m: 200
  height_step_m: 4
  ground: |
    ...........................r........
    ...www.....................rr.......
    ..wwwwww....................r.......
    ..wwwwww....................r.......
    wwwwwwww....................rrr.....
    wwwwwwww......................r.....
    wwwwwwwww.....................rr....
    wwwwwwwww......................r....
    wwwwwwwww.....................rr....
    wwwww.........................r.....
    .wwwww........................r.....
    wwwww.........................rr....
    wwww...........................rr...
    ................................rr..
    .................................rr.
    ..................................rr
    ....................................
    ....................................
    ...............................www..
    ..............................wwwww.
    ..............................wwwww.
    .............................wwwwwww
    ............................wwwwwwww
    .............................wwwwwww
    ....................................
    ....................................
  height: |
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000100000000000000000000000000000
    000011111000000000000000000000000000
    111123322110000000000000000000000000
    122334433210000000000000000000000000
    233445543211000000000000000000000000
    234455543211000000000000000000000000
    123445543210000000000000000000000000
    122334433110000000000000000000000000
    011222332100000000000000000000000000
    000111111100000000000000000000000000

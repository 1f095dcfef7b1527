format: 1
field: {columns: 30, rows: 30, gap_m: 280}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
        - {type: knights, soldiers: 220}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: enemy_near, distance_m: 150, order: defend, signal: horn}
      right:
        - slots: [{category: melee_cavalry}, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 3, when: signal, name: horn, order: flank_attack}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

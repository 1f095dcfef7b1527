format: 1
time_limit_s: 150
field: {columns: 30, rows: 30, gap_m: 120}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
        - {type: knights, soldiers: 220}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
      right:
        - slots: [{category: melee_cavalry}, empty]
          rules:
            - {priority: 2, when: battle_start, order: flank_attack}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

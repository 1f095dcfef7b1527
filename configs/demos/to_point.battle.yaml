format: 1
time_limit_s: 260
field: {columns: 30, rows: 30, gap_m: 300}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, to: {ahead_m: 100, right_m: 200}, order: defend}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

format: 1
time_limit_s: 90
field: {columns: 30, rows: 30, gap_m: 90}
sides:
  - army:
      contingents:
        - {type: archers, soldiers: 800}
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: ranged_infantry}, {category: ranged_infantry}, empty, empty]
          rules:
            - {priority: 2, when: battle_start, order: withdraw, move_m: 110}
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

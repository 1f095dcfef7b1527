format: 1
time_limit_s: 240
field: {columns: 30, rows: 30, gap_m: 250}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, formation: loose, order: melee_attack}
  - army:
      contingents:
        - {type: archers, soldiers: 800}
    tactic:
      center:
        - slots: [{category: ranged_infantry}, {category: ranged_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

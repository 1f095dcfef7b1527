format: 1
time_limit_s: 400
field: {columns: 30, rows: 30, gap_m: 250}
sides:
  - army:
      contingents:
        - {type: spearmen, soldiers: 2000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, formation: square, order: defend}
            - {priority: 2, when: in_place, after_s: 20, order: defend}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

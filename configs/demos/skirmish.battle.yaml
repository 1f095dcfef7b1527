format: 1
time_limit_s: 150
field: {columns: 30, rows: 30, gap_m: 130}
sides:
  - army:
      contingents:
        - {type: skirmishers, soldiers: 800}
    tactic:
      center:
        - slots: [{category: ranged_infantry}, {category: ranged_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: skirmish}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

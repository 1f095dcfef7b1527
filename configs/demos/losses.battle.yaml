format: 1
field: {columns: 30, rows: 30, gap_m: 100}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: losses, percent: 3, order: melee_attack}
  - army:
      contingents:
        - {type: longbowmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: ranged_infantry}, {category: ranged_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: ranged_attack}

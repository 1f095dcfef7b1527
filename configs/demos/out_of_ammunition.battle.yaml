format: 1
field: {columns: 30, rows: 30, gap_m: 90}
sides:
  - army:
      contingents:
        - {type: archers, soldiers: 800, ammunition: 0.2}
    tactic:
      center:
        - slots: [{category: ranged_infantry}, {category: ranged_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: ranged_attack}
            - {priority: 2, when: out_of_ammunition, order: withdraw, move_m: 90}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

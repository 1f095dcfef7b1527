format: 1
field: {columns: 30, rows: 30, gap_m: 60}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: wavering, order: withdraw}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000, experience: veteran}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

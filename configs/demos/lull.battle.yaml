format: 1
field: {columns: 30, rows: 30, gap_m: 60}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1500}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
        - slots: [{category: melee_infantry}, empty, empty, empty]
          setback_m: 50
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: lull, in: center, line: 1, order: flank_attack}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

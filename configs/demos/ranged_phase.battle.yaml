format: 1
field: {columns: 30, rows: 30, gap_m: 200}
sides:
  - army:
      contingents:
        - {type: archers, soldiers: 800}
        - {type: knights, soldiers: 440}
    tactic:
      center:
        - slots: [{category: ranged_infantry}, {category: ranged_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
      right:
        - slots: [{category: melee_cavalry}, {category: melee_cavalry}]
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: ranged_phase, order: melee_attack}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

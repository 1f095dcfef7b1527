format: 1
time_limit_s: 400
field: {columns: 30, rows: 30, gap_m: 250}
sides:
  - army:
      contingents:
        - {type: light_cavalry, soldiers: 400}
    tactic:
      center:
        - slots: [{category: melee_cavalry}, {category: melee_cavalry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, to: {enemy: rear}, order: melee_attack}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

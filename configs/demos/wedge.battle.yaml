format: 1
time_limit_s: 260
field: {columns: 30, rows: 30, gap_m: 200}
sides:
  - army:
      contingents:
        - {type: knights, soldiers: 1100}
    tactic:
      center:
        - slots: [{category: melee_cavalry}, {category: melee_cavalry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, formation: wedge, order: melee_attack}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1250}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

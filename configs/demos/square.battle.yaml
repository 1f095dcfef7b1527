format: 1
time_limit_s: 330
field: {columns: 30, rows: 30, gap_m: 200}
sides:
  - army:
      contingents:
        - {type: spearmen, soldiers: 4000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, formation: square, order: defend}
  - army:
      contingents:
        - {type: knights, soldiers: 440}
    tactic:
      center:
        - slots: [{category: melee_cavalry}, {category: melee_cavalry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, after_s: 90, order: flank_attack}

format: 1
field: {columns: 30, rows: 30, gap_m: 40}
sides:
  - army:
      contingents:
        - {type: levy_spearmen, soldiers: 600, experience: raw}
        - {type: knights, soldiers: 440}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
        - slots: [{category: melee_cavalry}, {category: melee_cavalry}, empty, empty]
          setback_m: 70
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: line_ahead_broken, order: melee_attack}
  - army:
      contingents:
        - {type: men_at_arms, soldiers: 1000, experience: elite}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

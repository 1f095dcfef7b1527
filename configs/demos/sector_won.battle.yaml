format: 1
field: {columns: 30, rows: 30, gap_m: 40}
sides:
  - army:
      contingents:
        - {type: men_at_arms, soldiers: 1000, experience: elite}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
            - {priority: 2, when: sector_won, order: withdraw, move_m: 70}
  - army:
      contingents:
        - {type: levy_spearmen, soldiers: 600, experience: raw}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

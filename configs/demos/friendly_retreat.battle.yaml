format: 1
field: {columns: 30, rows: 30, gap_m: 40}
sides:
  - army:
      contingents:
        - {type: levy_spearmen, soldiers: 600, experience: raw}
        - {type: knights, soldiers: 220}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
      right:
        - slots: [gap, {category: melee_cavalry}]
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: friendly_retreat, order: melee_attack}
  - army:
      contingents:
        - {type: men_at_arms, soldiers: 1000, experience: elite}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

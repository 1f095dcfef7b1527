format: 1
time_limit_s: 120
field: {columns: 30, rows: 30, gap_m: 30}
sides:
  - army:
      contingents:
        - {type: knights, soldiers: 440}
    tactic:
      center:
        - slots: [{category: melee_cavalry}, {category: melee_cavalry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: feign_retreat, move_m: 150}
  - army:
      contingents:
        - {type: levy_spearmen, soldiers: 600, experience: raw}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

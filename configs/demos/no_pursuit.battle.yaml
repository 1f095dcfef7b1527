format: 1
time_limit_s: 240
field: {columns: 30, rows: 30, gap_m: 150}
sides:
  - army:
      contingents:
        - {type: heavy_cavalry, soldiers: 440, experience: veteran}
    tactic:
      center:
        - slots: [{category: melee_cavalry}, {category: melee_cavalry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack, pursue: false}
  - army:
      contingents:
        - {type: archers, soldiers: 300, experience: raw}
    tactic:
      center:
        - slots: [{category: ranged_infantry}, {category: ranged_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

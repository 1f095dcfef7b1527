format: 1
time_limit_s: 240
field: {columns: 30, rows: 30, gap_m: 350}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
        - {type: knights, soldiers: 220}
    tactic:
      left:
        - slots: [{category: melee_cavalry}, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: battle_start, to: {friend: Main line, ahead_m: -50, right_m: -150}, order: defend}
      center:
        - name: Main line
          slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

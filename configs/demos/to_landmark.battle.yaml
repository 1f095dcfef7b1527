format: 1
time_limit_s: 280
field:
  columns: 30
  rows: 30
  gap_m: 300
  landmarks:
    - {name: Old Mill, x_m: -220, y_m: -60}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, to: {landmark: Old Mill}, order: defend}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

format: 1
field:
  columns: 30
  rows: 30
  gap_m: 350
  landmarks:
    - {name: Old Mill, x_m: 0, y_m: 20}
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: enemy_at, at: {landmark: Old Mill}, distance_m: 50, order: melee_attack}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}

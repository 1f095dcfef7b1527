format: 1
time_limit_s: 360
field:
  columns: 14
  rows: 14
  gap_m: 300
  ground: |
    ..............
    ..............
    ..............
    ..............
    ..............
    ..............
    .........wwww.
    .........wwww.
    .........wwww.
    ..............
    ..............
    ..............
    ..............
    ..............
sides:
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, to: {ground: woods}, order: defend}
  - army:
      contingents:
        - {type: swordsmen, soldiers: 1000}
    tactic:
      center:
        - slots: [{category: melee_infantry}, {category: melee_infantry}, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: defend}

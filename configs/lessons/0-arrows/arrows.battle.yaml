format: 1
name: Sitting still
briefing: >-
  Nobody is in control once a battle starts. Your knights have no order but to stand, and Red’s longbowmen are coming
  into range.
lesson:
  idea: Orders
  uses: orders
  hints:
    - Knights ride down archers who have nobody to guard them, but only if they are told to.
    - Drag the gold arrow in front of the knights onto Red’s longbowmen, and let go.
  moral: An arrow is an order. Where you drop it says what the line will do.
  solution: solution.tactic.yaml
block_size: 100
sides:
  - name: Blue
    army:
      contingents:
        - {type: knights, soldiers: 500}
    tactic:
      name: Wait and see
      center:
        - slots:
            - {category: melee_cavalry}
            - {category: melee_cavalry}
            - {category: melee_cavalry}
            - {category: melee_cavalry}
          rules:
            - {priority: 1, when: battle_start, order: defend}
  - name: Red
    army:
      contingents:
        - {type: longbowmen, soldiers: 800, ammunition: 3}
    tactic:
      name: Shoot them down
      center:
        - slots:
            - {category: ranged_infantry}
            - {category: ranged_infantry}
            - {category: ranged_infantry}
            - {category: ranged_infantry}
          rules:
            - {priority: 1, when: battle_start, order: ranged_attack}
field:
  gap_m: 400
  ground: |
    ....................................
    ....................................
    ..........................wwwww.....
    ..wwwww...................wwwww.....
    .wwwwwww..................wwwww.....
    .wwwwwww............................
    .wwwwwww............................
    .wwwwwww............................
    .wwwwwww............................
    ..wwwww.............................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ............................wwwwwww.
    ...........................wwwwwwwww
    ...........................wwwwwwwww
    ...........................wwwwwwwww
    ............................wwwwwww.
    ....................................
    ....................................
    ....................................
    ....................................

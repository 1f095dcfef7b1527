format: 1
name: Too eager by half
briefing: >-
  Red’s swordsmen are marching on your levies, who cannot beat them alone. Your cavalry could tip the fight, but it
  charges at once. Watch it fight far from any help, and see what then becomes of the levies.
lesson:
  idea: Events
  uses: events
  hints:
    - Your riders have the right order at the wrong time. Let Red’s swordsmen come to you first.
    - >-
      Each rule waits for its event, and until then the line defends. Which event tells you that the swordsmen are
      busy?
    - Click the line on your right flank. In its rule, change “the battle starts” to “melee starts”.
  moral: An event says when an order begins. The same charge that fails alone can win once the enemy is busy fighting.
  solution: solution.tactic.yaml
block_size: 250
sides:
  - name: Blue
    army:
      contingents:
        - {type: levy_spearmen, soldiers: 2000, experience: veteran}
        - {type: light_cavalry, soldiers: 800, experience: veteran}
    tactic:
      name: Charge at once
      center:
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, order: defend}
      right:
        - slots:
            - {category: melee_cavalry}
            - {category: melee_cavalry}
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
  - name: Red
    army:
      contingents:
        - {type: swordsmen, soldiers: 2500}
        - {type: pikemen, soldiers: 2000}
    tactic:
      name: Swords ahead, pikes at home
      left:
        - slots:
            - {category: melee_infantry, prefer: pikemen}
            - {category: melee_infantry, prefer: pikemen}
          rules:
            - {priority: 1, when: battle_start, order: defend}
            - {priority: 2, when: enemy_near, distance_m: 100, order: melee_attack}
      center:
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
field:
  gap_m: 400
  ground: |
    .............................rr.....
    ....wwwww.....................rrm...
    ...wwwwww......................rrmmm
    ...wwwwwwww...................mmrrmm
    ..wwwwwwwww.....................mrrm
    ...wwwww........................mmrr
    ...................................r
    ....................................
    ..www...............................
    ..wwww..............................
    ..wwww..............................
    .wwwww..............................
    wwwwww..............................
    wwwwww..............................
    wwwwwww.............................
    wwwwwww.............................
    .wwwwww.............................
    ..wwwww.............................
    ....................................
    ....................................
    ....................................
    .................................www
    .................................www
    ...............................wwwww
    ................................wwww
    .................................www

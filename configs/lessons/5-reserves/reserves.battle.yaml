format: 1
name: Nobody to spare
briefing: >-
  Your men-at-arms are far better than Red’s levies, and every one of them stands in the front line. But Red has
  riders too. Watch the left end of your line, and see who comes to help it.
lesson:
  idea: Reserves
  uses: reserves
  hints:
    - The riders strike the end of your line, and nobody stands behind it. Does everyone need to be in front?
    - >-
      Keep some troops back. A second line shares your soldiers with the first, and is free to meet whatever comes
      round the side.
    - Below the map, click “Add a line” in “Center”. Half of your men-at-arms move into it. Let it defend.
  moral: A reserve is not wasted. A shorter line with troops behind it can survive a blow that breaks a long, thin one.
  solution: solution.tactic.yaml
block_size: 400
sides:
  - name: Blue
    army:
      contingents:
        - {type: men_at_arms, soldiers: 2400}
    tactic:
      name: One long line
      center:
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, order: defend}
  - name: Red
    army:
      contingents:
        - {type: levy_spearmen, soldiers: 1600}
        - {type: knights, soldiers: 800}
    tactic:
      name: Riders round the end
      center:
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
      right:
        - slots:
            - {category: melee_cavalry}
            - {category: melee_cavalry}
          rules:
            - {priority: 1, when: battle_start, order: flank_attack}
field:
  gap_m: 300
  height_step_m: 4
  ground: |
    ......ww.....................r......
    .wwwwwwww....................r......
    .wwwwwwww....................rr.....
    ..wwwwww......................r.....
    .....www......................rr....
    ...............................rr...
    ................................rr..
    .................................r..
    .................................r..
    ................................rr..
    ...............................mr...
    ...............................mrmm.
    ...............................mrmm.
    ..............................mmrmm.
    ..www........................mmmrrm.
    ..wwww.......................mmmmrm.
    ..wwwww.......................mmmrmm
    wwwwwww........................mmrmm
    wwwwwww..........................rr.
    wwwwwww...........................rr
    wwwwwww............................r
    wwwwwww.............................
    .wwwwww......................www....
    .wwwwww......................wwww...
    ...........................wwwwww...
    ...........................wwwwwww..
  height: |
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    001000000000000000000000000000000000
    112111000000000000000000000000000000
    123221100000000000000000000000000000
    334332100000000000000000000000000000
    344432100000000000000000000000000000
    334332100000000000000000000000000000
    222321100000000000000000000000000000
    111111000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000

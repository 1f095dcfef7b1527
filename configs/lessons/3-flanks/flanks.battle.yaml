format: 1
name: A hedge of pikes
briefing: >-
  Red’s pikemen are advancing in one long line. Your spearmen will meet them, and then your knights will charge. Watch
  which side of the pikes the knights run into.
lesson:
  idea: Flanks
  uses: flanks
  hints:
    - Pikes are strong in front and slow to turn. Your knights are fast.
    - “Melee attack” goes straight at the enemy. “Flank attack” goes round the end of their line first.
    - Drag the head of each wing’s arrow to the end of Red’s line that is nearer to it.
  moral: >-
    Troops who are fighting in front cannot turn to meet a blow from the side. Hold them with your infantry, and send
    your riders round.
  solution: solution.tactic.yaml
block_size: 400
sides:
  - name: Blue
    army:
      contingents:
        - {type: spearmen, soldiers: 2400}
        - {type: knights, soldiers: 600}
    tactic:
      name: Straight at them
      left:
        - slots:
            - {category: melee_cavalry}
            - {category: melee_cavalry}
          rules:
            - {priority: 1, when: melee_phase, order: melee_attack}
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
            - {priority: 1, when: melee_phase, order: melee_attack}
  - name: Red
    army:
      contingents:
        - {type: pikemen, soldiers: 4800}
    tactic:
      name: Pikes forward
      center:
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
field:
  gap_m: 200
  height_step_m: 4
  ground: |
    .............................wwwwwww
    .............................wwwwwww
    ...........................wwwwwwwww
    ...........................wwwwwwwww
    ..............................wwwww.
    ....................................
    ....................................
    ....................................
    ....................................
    r...................................
    rr..................................
    .r..................................
    .r..................................
    .r..................................
    .r..................................
    .r..................................
    .r..................................
    .r..................................
    .rr.................................
    ~~~~~...............................
    ~~~~~...........................d...
    ~~~~~..........................ddddd
    ~~~~~~~.......................dddddd
    ~~~~~~~www......................dddd
    ~~~~~~wwwww.....................dd..
    ..~~..wwwww.........................
  height: |
    223333322110000000000000000000000000
    234444432210000000000000000000000000
    334555432210000000000000000000000000
    234454432110000000000000000000000000
    123333221100000000000000000000000000
    012222110000000000000000000000000000
    001110000000000000000000000000000000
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
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000

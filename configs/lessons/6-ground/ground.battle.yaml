format: 1
name: King of the hill
briefing: >-
  Your swordsmen wait at the foot of a steep hill. Red’s veteran warband will soon cross the valley beyond it. Watch
  who stands higher when the two lines meet.
lesson:
  idea: Ground
  uses: ground
  hints:
    - The higher side hits harder. You are much nearer to the hill than Red is.
    - >-
      “Melee attack” would take you over the hill and down into the valley. “Advance” goes a set distance, and then
      defends.
    - Drag an arrow from your line onto the top of the hill.
  moral: Choose where the fight happens. Reach the high ground first, stop there, and let the enemy do the climbing.
  solution: solution.tactic.yaml
block_size: 150
sides:
  - name: Blue
    army:
      contingents:
        - {type: swordsmen, soldiers: 1200}
    tactic:
      name: Wait at the foot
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
        - {type: warband, soldiers: 1200, experience: veteran}
    tactic:
      name: Over the hills
      center:
        - slots:
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
            - {category: melee_infantry}
          rules:
            - {priority: 1, when: battle_start, after_s: 120, order: melee_attack}
field:
  gap_m: 600
  height_step_m: 5
  ground: |
    ..........r.........................
    ....www...r.........................
    wwwwwwww.rr.........................
    wwwwwwwwwr..........................
    wwwwwwww.r.....................www..
    wwwwwwwwrr....................wwwww.
    .wwwwwwrr.....................wwwww.
    ....wwrr......................wwwww.
    .....rr.....................wwwwwww.
    ....rr......................wwwwwwww
    ..rrr........................wwwwwww
    rrr............................wwwww
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    ....................................
    .ww...........................dddd..
    wwww...........................ddddd
    wwwwww........................dddd..
    wwwww...............................
    w...................................
  height: |
    000000000000000000000000001000000000
    000000000000111111111111111111000000
    000000000011122222222222222211100000
    000000000112222222222223332221100000
    000000001123333333333333333221100000
    000000001223444444444444433221100000
    000000011234455555555554433221100000
    000000011234444444444444332211000000
    000000011233444444444443322110000000
    000000011223333333333333221100000000
    000000001122222222222222211000000000
    000000000111111111111111110000000000
    000000000011111111111110000000000000
    000001111111000000000000000000000000
    000112223333222222222221100000000000
    000112334455444444444443321000000000
    000012344566666666666665432100000000
    000001123456788888888887654210000000
    000000001234555555555556654321000000
    000000000011233333333333443321000000
    000000000000000000000001111110000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000
    000000000000000000000000000000000000

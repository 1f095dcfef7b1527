format: 1
name: "Crécy, 1346"
briefing: >-
  Edward III has picked a hillside with both flanks covered, dug pits along its front and rested his men. The French
  come up late in the day, straight off the march, and attack one body at a time as they arrive.


  The French men-at-arms and the Genoese follow the chronicles as modern writers read them. The English breakdown, the
  number of French foot, the times of arrival and the map are estimates.
time_limit_s: 14400
sides:
  - name: England
    tactic: england.tactic.yaml
    army:
      contingents:
        - {name: Men-at-arms, type: men_at_arms, soldiers: 2500, commander: true}
        - {name: Longbowmen, type: longbowmen, soldiers: 5000, ammunition: 3, stakes: true}
        - {name: Hobelars and mounted archers, type: longbowmen, soldiers: 3000, ammunition: 3, stakes: true}
        - {name: Spearmen, type: spearmen, soldiers: 3500}
  - name: France
    tactic: france.tactic.yaml
    army:
      contingents:
        - {name: Genoese, type: crossbowmen, soldiers: 4000, tiredness: 0.5}
        - {name: Alençon's knights, type: knights, soldiers: 3000, experience: elite, tiredness: 0.15}
        - {name: Lorraine's knights, type: knights, soldiers: 2500, experience: elite, tiredness: 0.15}
        - {name: The king's knights, type: knights, soldiers: 2500, commander: true, experience: elite, tiredness: 0.15}
        - {name: Levies, type: levy_spearmen, soldiers: 12000, experience: raw, tiredness: 0.5, arrives_s: 1500}
history:
  year: 1346
  winner: 0
  difficulty: [easy, hard]
  losses: [{least: 0.005, most: 0.025}, {least: 0.1, most: 0.4}]
  better_plan: france-better.tactic.yaml
  course:
    - text: The Genoese lose the shooting match, and run before any melee.
      happens:
        - {event: retreat, side: 1, troops: Genoese, share: 0.5}
      before:
        - {event: shock, side: 1}
    - text: One charge after another fails, though some reach the English men-at-arms.
      happens:
        - {event: shock, side: 1, troops: knights, other: Men-at-arms}
        - {event: retreat, side: 1, troops: Alençon's knights, share: 0.5}
        - {event: retreat, side: 1, troops: Lorraine's knights, share: 0.5}
      never:
        - {event: retreat, side: 0, troops: Men-at-arms, share: 0.5}
field:
  gap_m: 500
  landmarks:
    - {name: The Windmill, x_m: 0, y_m: -700}
    - {name: Valley of the Clerks, x_m: 300, y_m: 120}
    - {name: The Maye, x_m: 925, y_m: -575}
  ground: |
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    ........................................................
    .............................................wrrwwwwwwww
    .............................................wwrwwwwwwww
    .............................................wwrwwwwwwww
    .............................................wwrwwwwwwww
    ......ddd....................................wrwwwwwwwww
    .....ddddd...................................wrwwwwwwwww
    .....ddddddd................................wwrwwwwwwwww
    .....dddddddd...............................wrwwwwwwwwww
    .....dddddddd..............................wwrwwwwwwwwww
    .....dddddddd..............................wwrwwwwwwwwww
    .....ddddddddd.............................wrwwwwwwwwwww
    ....dddddddddddddddddddddddddddddddddddddd.wrwwwwwwwwwww
    .....ddddddddd.............................wrwwwwwwwwwww
    .....ddddddddd.............................wrrwwwwwwwwww
    .....dddddddd..............................wwrwwwwwwwwww
    .....dddddd.................................wrwwwwwwwwww
    ......dddd..................................wrrwwwwwwwww
    ......ddd...................................wwrwwwwwwwww
    .............................................wrwwwwwwwww
    .............................................wrrwwwwwwww
    .............................................wwrwwwwwwww
    .............................................wwrwwwwwwww
    ...wwwwwwwwww.................wwwwwwwwww.....wrrwwwwwwww
    wwwwwwwwwwwwwwww..........wwwwwwwwwwwwwwwww..wrwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrrwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrrwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrrwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwrwwwwwwwww
  height_step_m: 4
  height: |
    44444444444444444444444444444444444444444444444444444444
    44444444444444444444444444444444444444444444444444444444
    44444444444444444444444444444444444444444444444444444444
    33333333333333333333333333333333333333333333333333333333
    33333333333333333333333333333333333333333333333333333333
    33333333333333333333333333333333333333333333333333333333
    33333333333333333333333333333333333333333333333333333333
    22222222222222222222222222222222222222222222222222222222
    22222222222222222222222222222222222222222222222222222222
    22222222222222222222222222222222222222222222222222222222
    22222222222222222222222222222222222222222222222222222222
    22222222222222222222222222222222222222222222222222222222
    22222222222222222222222222222222222222222222222222222222
    11111111111111111111111111111111111111111111111111111111
    11111111111111111111111111111111111111111111111111111111
    11111111111111111111111111111111111111111111111111111111
    11111111111111111111111111111111111111111111111111111111
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000000000000000
    11111111111111111111111111111111111111111111111111111111
    22222222222222222222222222222222222222222222222222222222
    22222222222222222222222222222222222222222222222222222222
    33333333333333333333333333333333333333333333333333333333
    44444444444444444444444444444444444444444444444444444444
    44444444444444444444444444444444444444444444444444444444
    55555555555555555555555555555555555555555555555555555555
    66666666666666666666666666666666666666666666666666666666
    66666666666666666666666666666666666666666666666666666666
    77777777777777777777777777777777777777777777777777777777
    88888888888888888888888888888888888888888888888888888888
    88888888888888888888888888888888888888888888888888888888
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999
    99999999999999999999999999999999999999999999999999999999

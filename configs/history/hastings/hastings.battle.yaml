format: 1
name: "Hastings, 1066"
briefing: >-
  Harold has marched from one battle in the north to another in the south, and blocks the road to London from a ridge
  with woods on both sides. William has archers and horse, and the English have neither, but he must attack uphill and
  win before dark.


  No count of either army or of the dead survives. The numbers here are the usual modern estimates, and the map is a
  sketch.
time_limit_s: 32400
sides:
  - name: Normandy
    tactic: normandy.tactic.yaml
    army:
      contingents:
        - {name: Knights, type: knights, soldiers: 2000, commander: true, experience: elite}
        - {name: Norman foot, type: spearmen, soldiers: 4000, experience: veteran}
        - {name: Archers, type: archers, soldiers: 1500, ammunition: 10}
  - name: England
    tactic: england.tactic.yaml
    army:
      contingents:
        - {name: Housecarls, type: men_at_arms, soldiers: 2500, commander: true, tiredness: 0.3}
        - {name: Fyrd, type: spearmen, soldiers: 5000, tiredness: 0.3}
history:
  year: 1066
  winner: 0
  difficulty: [easy, hard]
  losses: [{least: 0.15, most: 0.3}, {least: 0.35, most: 0.55}]
  better_plan: england-better.tactic.yaml
  course:
    - text: The first attacks by foot and horse fail to break the shield wall.
      happens:
        - {event: shock, side: 0, troops: Norman foot, share: 0.25}
        - {event: shock, side: 0, troops: Knights, share: 0.25}
      never:
        - {event: retreat, side: 1, share: 0.5, by_s: 1800}
    - text: English who chase downhill are caught by the knights.
      happens:
        - {event: chase, side: 1}
      then:
        - {event: shock, side: 0, troops: Knights, other: Fyrd}
        - {event: retreat, side: 1, troops: Fyrd}
field:
  gap_m: 400
  landmarks:
    - {name: Senlac Hill, x_m: 0, y_m: 400}
    - {name: Telham Hill, x_m: 0, y_m: -1100}
    - {name: The Weald, x_m: -600, y_m: 900}
  ground: |
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwwwwww..wwwwwwwwwwwwwwww
    wwwwwwwwwwwwwwwwwwwwwww.......wwwwwwwwwwwwww
    wwwwwwwwwwwww.wwwwwww..........wwwwwwwwwwwww
    wwwwwwwwwwwww...ww.............wwwwwwwwwwwww
    wwwwwwwwwwwwww................wwwwwwwwwwwwww
    wwwwwwwwwwwwww................wwwwwwwwwwwwww
    wwwwwwwwwwwwww................wwwwwwwwwwwwww
    wwwwwwwwwwwww..................wwwwwwwwwwwww
    wwwwwwwwwwwww..................wwwwwwwwwwwww
    wwwwwwwwwwwww..................wwwwwwwwwwwww
    wwwwwwwwwwww....................wwwwwwwwwwww
    wwwwwwwwwwww....................wwwwwwwwwwww
    wwwwwwwwwww......................wwwwwwwwwww
    wwwwwwwwwww......................wwwwwwwwwww
    wwwwwwwwwwww....................wwwwwwwwwwww
    wwwwwwwwwwww....................wwwwwwwwwwww
    wwwwwwwwwwww....................wwwwwwwwwwww
    wwwwwwwwwwwww..................wwwwwwwwwwwww
    ............................................
    .....mmmmmmmm................m..........mmmm
    mmmmmmmmmmmmmmm..............mmmmmmmmmmmmmmm
    mmm..............................mmmmm......
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
    ............................................
  height_step_m: 4
  height: |
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000001111111111111111110000000000000
    00000000000011111111111111111111000000000000
    00000000001122222222222222222222110000000000
    00000000011223333333333333333332211000000000
    00000001122334444444444444444443322110000000
    00000011223445555555555555555554432211000000
    00000122334455666666666666666655443322100000
    00011223345566666666666666666666554332211000
    00011223445566666666666666666666554432211000
    00011223445566666666666666666666554432211000
    00011223345566666666666666666666554332211000
    00000122334455666666666666666655443322100000
    00000011223445555555555555555554432211000000
    00000001122334444444444444444443322110000000
    00000000011223333333333333333332211000000000
    00000000001122222222222222222222110000000000
    00000000000011111111111111111111000000000000
    00000000000001111111111111111110000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    00000000000000000000000000000000000000000000
    11111111111111111111111111111111111111111111
    11111111111111111111111111111111111111111111
    22222222222222222222222222222222222222222222
    22222222222222222222222222222222222222222222
    22222222222222222222222222222222222222222222
    33333333333333333333333333333333333333333333
    33333333333333333333333333333333333333333333
    44444444444444444444444444444444444444444444
    44444444444444444444444444444444444444444444
    44444444444444444444444444444444444444444444
    55555555555555555555555555555555555555555555
    55555555555555555555555555555555555555555555
    55555555555555555555555555555555555555555555
    66666666666666666666666666666666666666666666

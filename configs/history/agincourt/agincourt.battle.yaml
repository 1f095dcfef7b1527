format: 1
name: "Agincourt, 1415"
briefing: >-
  Henry V's hungry army finds the road to Calais blocked. It moves up to where the woods are closest, plants its
  stakes and waits. Between the armies lies a ploughed field that has had a night of rain.


  The English numbers rest on pay records. The French total is disputed, from a third more than the English to four
  times as many. Its division into lines, and the map, are estimates.
sides:
  - name: England
    tactic: england.tactic.yaml
    army:
      contingents:
        - {name: Men-at-arms, type: men_at_arms, soldiers: 1500, experience: elite, commander: true}
        - {name: Longbowmen, type: longbowmen, soldiers: 7000, experience: veteran, stakes: true}
  - name: France
    tactic: france.tactic.yaml
    army:
      contingents:
        - {name: French vanguard, type: men_at_arms, soldiers: 4800, commander: true}
        - {name: French main body, type: men_at_arms, soldiers: 3000}
        - {name: French horse, type: knights, soldiers: 1200}
        - {name: Rearguard, type: knights, soldiers: 1000, experience: raw}
        - {name: Crossbowmen, type: crossbowmen, soldiers: 4500}
history:
  year: 1415
  winner: 0
  difficulty: [easy, hard]
  losses: [{least: 0.013, most: 0.08}, {least: 0.35, most: 0.6}]
  better_plan: france-better.tactic.yaml
  course:
    - text: The mounted wings fail against the archers, and run before the men on foot come to grips.
      happens:
        - {event: retreat, side: 1, troops: French horse, share: 0.5}
      before:
        - {event: shock, side: 1, troops: French vanguard}
    - text: The first line reaches the English, the archers join in, and it is beaten.
      happens:
        - {event: shock, side: 1, troops: French vanguard, other: Men-at-arms}
        - {event: shock, side: 0, troops: Longbowmen, other: French vanguard}
      then:
        - {event: retreat, side: 1, troops: French vanguard, share: 0.5}
field:
  gap_m: 400
  landmarks:
    - {name: Agincourt Wood, x_m: -750, y_m: -25}
    - {name: Tramecourt Wood, x_m: 750, y_m: -25}
    - {name: The ploughland, x_m: 0, y_m: 550}
  ground: |
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    .......................................w
    ....wwww.............................www
    ...wwwwwmmmmm........mmmm...........wwww
    .wwwwwwwwmmmmmm....mmmmmmmm......wwwwwww
    wwwwwwwwwmmmmmmmmmmmmmmmmmmmmmmwwwwwwwww
    wwwwwwwwwmmmmmmmmmmmmmmmmmmmmmmwwwwwwwww
    wwwwwwwwwwmmmmmmmmmmmmmmmmmmmmwwwwwwwwww
    wwwwwwwwwwmmmmmmmmmmmmmmmmmmmmwwwwwwwwww
    wwwwwwwwwwmmmmmmmmmmmmmmmmmmmmwwwwwwwwww
    wwwwwwwwwwmmmmmmmmmmmmmmmmmmmmwwwwwwwwww
    wwwwwwwwwwwmmmmmmmmmmmmmmmmmmwwwwwwwwwww
    wwwwwwwwwwwmmmmmmmmmmmmmmmmmmwwwwwwwwwww
    wwwwwwwwwwwmmmmmmmmmmmmmmmmmmwwwwwwwwwww
    wwwwwwwwwwwmmmmmmmmmmmmmmmmmmwwwwwwwwwww
    wwwwwwwwwwwmmmmmmmmmmmmmmmmmmwwwwwwwwwww
    wwwwwwwwwwwwmmmmmmmmmmmmmmmmwwwwwwwwwwww
    wwwwwwwwwwwwmmmmmmmmmmmmmmmmwwwwwwwwwwww
    wwwwwwwwwwwwmmmmmmmmmmmmmmmmwwwwwwwwwwww
    wwwwwwwwwwwwmmmmmmmmmmmmmmmmwwwwwwwwwwww
    wwwwwwwwwwwwmmmmmmmmmmmmmmmmwwwwwwwwwwww
    wwwwwwwwwwww................wwwwwwwwwwww
    wwwwwwwwwwww................wwwwwwwwwwww
    wwwwwwwwwwww................wwwwwwwwwwww
    wwwwwwwwwwww................wwwwwwwwwwww
    wwwwwwwwwwww................wwwwwwwwwwww
    wwwwwwwwwwww................wwwwwwwwwwww
    wwwwwwwwwww..................wwwwwwwwwww
    wwwwwwwwwww..................wwwwwwwwwww
    wwwwwwwwwww..................wwwwwwwwwww
    wwwwwwwwww....................wwwwwwwwww
    .wwwwwwwww....................w..wwwwwww
    ...wwwwwww..........................wwww
    ....wwwwww...........................www
    .......ww..............................w
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................
    ........................................

format: 1
name: "Carrhae, 53 BC"
briefing: >-
  Crassus has marched seven legions into open desert. Surena meets him with a quarter of the numbers, all mounted, and
  a train of camels loaded with spare arrows. The Romans expect the quivers to run dry.


  The Roman numbers and the 1,000 cataphracts follow Plutarch. The number of horse archers, their supply of arrows and
  the length of the day are estimates. The battle ends at nightfall, before the retreat in which most of the Romans
  were lost.
time_limit_s: 25200
sides:
  - name: Parthia
    tactic: parthia.tactic.yaml
    army:
      contingents:
        - {name: Horse archers, type: horse_archers, soldiers: 9000, ammunition: 25, experience: elite}
        - {name: Cataphracts, type: cataphracts, soldiers: 1000, experience: elite, commander: true}
  - name: Rome
    tactic: rome.tactic.yaml
    army:
      contingents:
        - {name: Legions, type: legionaries, soldiers: 31000, commander: true, experience: veteran}
        - {name: Cohorts of Publius, type: legionaries, soldiers: 4000, experience: veteran}
        - {name: Light foot, type: skirmishers, soldiers: 3500}
        - {name: Archers of Publius, type: archers, soldiers: 500}
        - {name: Horse of Publius, type: light_cavalry, soldiers: 1300}
        - {name: Horse, type: light_cavalry, soldiers: 2700}
history:
  year: -53
  winner: 0
  difficulty: [easy, hard]
  losses: [{least: 0, most: 0.05}, {least: 0.22, most: 0.7}]
  course:
    - text: The cataphracts do not charge the legions in the first half hour.
      happens:
        - {event: first_volley, side: 0, other: Legions}
      never:
        - {event: shock, side: 0, troops: Cataphracts, other: Legions, by_s: 1800}
    - text: The sortie of Publius is broken while the main body still stands.
      happens:
        - {event: retreat, side: 1, troops: Horse of Publius, share: 0.75}
        - {event: retreat, side: 1, troops: Cohorts of Publius, share: 0.5}
      before:
        - {event: retreat, side: 1, troops: Legions, share: 0.5}
field:
  gap_m: 600
  columns: 110
  rows: 200
  landmarks:
    - {name: Road to Carrhae, x_m: 0, y_m: 900}

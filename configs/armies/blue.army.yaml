format: 1
name: Blue host
contingents:
  - {type: swordsmen, soldiers: 4000}
  - {type: archers, soldiers: 1400}
  - {type: knights, soldiers: 720}

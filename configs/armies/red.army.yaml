format: 1
name: Red host
contingents:
  - {type: swordsmen, soldiers: 5000}
  - {type: archers, soldiers: 1600}
  - {type: knights, soldiers: 880}

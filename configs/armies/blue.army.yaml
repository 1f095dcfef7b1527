format: 1
name: Blue host
contingents:
  - {type: swordsmen, soldiers: 4100}
  - {type: archers, soldiers: 1300}
  - {type: knights, soldiers: 680}

format: 1
name: Blue host
contingents:
  - {type: swordsmen, soldiers: 4700}
  - {type: archers, soldiers: 1500}
  - {type: knights, soldiers: 820}

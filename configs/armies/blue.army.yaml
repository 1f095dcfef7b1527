format: 1
name: Blue host
contingents:
  - {type: swordsmen, soldiers: 4400}
  - {type: archers, soldiers: 1500}
  - {type: knights, soldiers: 760}

format: 1
name: A feudal host
contingents:
  - {type: spearmen, soldiers: 3000}
  - {type: longbowmen, soldiers: 1600}
  - {type: knights, soldiers: 880}

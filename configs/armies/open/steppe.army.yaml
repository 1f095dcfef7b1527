format: 1
name: A steppe army
contingents:
  - {type: levy_spearmen, soldiers: 2000}
  - {type: horse_archers, soldiers: 1600}
  - {type: cataphracts, soldiers: 800}

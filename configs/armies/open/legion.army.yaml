format: 1
name: A legion
contingents:
  - {type: legionaries, soldiers: 3400}
  - {type: skirmishers, soldiers: 1200}
  - {type: heavy_cavalry, soldiers: 440}

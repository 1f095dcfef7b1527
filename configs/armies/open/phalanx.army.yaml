format: 1
name: A phalanx
contingents:
  - {type: pikemen, soldiers: 5000}
  - {type: slingers, soldiers: 900}
  - {type: heavy_cavalry, soldiers: 880}
  - {type: javelin_cavalry, soldiers: 400}

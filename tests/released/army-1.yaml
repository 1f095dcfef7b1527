format: 1
name: Crécy’s host
contingents:
  - {type: swordsmen, soldiers: 900, experience: veteran, name: Guard, tiredness: 0.2, commander: true}
  - {type: longbowmen, soldiers: 300, experience: elite, ammunition: 0.5, stakes: true}
  - {type: knights, soldiers: 120, experience: raw, arrives_s: 30}
  - {type: light_cavalry, soldiers: 80, hidden: true}

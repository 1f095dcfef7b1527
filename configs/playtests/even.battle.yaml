format: 1
name: Equal hosts
sides:
  - {name: Blue, army: ../armies/blue.army.yaml, tactic: ../battles/first.tactic.yaml}
  - {name: Red, army: ../armies/blue.army.yaml, tactic: ../battles/first.tactic.yaml}
field: {columns: 56, rows: 36}

format: 1
name: The open plain
briefing: A feudal host meets a steppe army, with room for anything on either flank.
sides:
  - {name: Blue, army: ../../armies/open/feudal.army.yaml, tactic: ../../tactics/shield-wall.tactic.yaml}
  - {name: Red, army: ../../armies/open/steppe.army.yaml, tactic: ../../tactics/shoot-and-give-way.tactic.yaml}
field: {columns: 56, rows: 40}

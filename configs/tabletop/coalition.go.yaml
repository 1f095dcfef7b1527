format: 1
name: A coalition on two fronts
description: >-
  Three teams share their stones between two boards. Blue is Black's ally on the first, and its only enemy on the
  second.
duration_s: 1800
reveal: true
teams:
  - {name: Black, players: 2, stones: 40}
  - {name: White, players: 2, stones: 50}
  - {name: Blue, players: 2, stones: 40}
boards:
  - size: 13
    alliances: [[Black, Blue]]
    pacing: {scheme: forced_delay, wait_s: 5, move_s: 30}
    prisoners: proportional
  - size: 9
    teams: [Black, Blue]
    pacing: {scheme: paced, period_s: 15}
    scoring: area

format: 1
name: Every step
description: A playtest that uses each key of format 1.
consent: You agree.
battle: battle-1.yaml
seed: 7
assign: at_random
reveal: [notes]
tags: [confused]
groups:
  - {name: All, briefing: Lines have slots., aids: [live_odds, suggestions, library, lessons]}
steps:
  - {do: read, name: Welcome, text: You are the general.}
  - {do: watch, name: Watch}
  - {do: plan, name: Plan, rounds: 2, pacing: {scheme: paced, period_s: 1}}
  - do: match
    name: Fight
    matches:
      - name: Pairs
        teams: [{players: 2, group: All}, {group: All}]
        rounds: 2
        local_views: true
        pacing: {scheme: forced_delay, wait_s: 1, move_s: 600}
  - do: survey
    name: Afterwards
    questions:
      - {text: "Was it clear?", choices: [Always, Never]}
      - {text: "What was hardest?"}

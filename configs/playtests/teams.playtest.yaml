format: 1
name: Three commanders a side
description: Teams of three, with a sector each. Commanders see only their own part of the field, so they have to talk.
consent: These matches are recorded so that the host can study them. You may leave at any time, and ask to have your data deleted.
battle: even.battle.yaml
tags: [shares, asks, misreads, leads]
groups:
  - name: Commanders
steps:
  - do: match
    name: Fight as a team
    text: >
      You command one sector, and see only your own troops and the enemies nearest to them. Use the chat to agree on a
      plan, and after each battle to piece together what happened.
    matches:
      - teams: [{players: 3}, {players: 3}]
        rounds: 3
        local_views: true
        pacing: {scheme: paced, period_s: 120}
  - do: survey
    name: About the team
    questions:
      - text: How much of the whole battle could your team piece together?
        choices: [All of it, Some of it, None of it]
      - text: What did you most want to know, and could not see?

format: 1
name: General against general
description: Players pair off as they join. Each pair plans in secret, and fights three battles, taking turns to change plans.
consent: These matches are recorded so that the host can study them. You may leave at any time, and ask to have your data deleted.
battle: even.battle.yaml
groups:
  - name: Generals
    aids: [live_odds, suggestions, library, lessons]
steps:
  - do: match
    name: Fight three battles
    text: >
      Your opponent cannot see your plan. The first battle is fought when both plans are in; after that, each new plan
      meets the other side's last one.
    matches:
      - {rounds: 3, pacing: {scheme: turn_based}}

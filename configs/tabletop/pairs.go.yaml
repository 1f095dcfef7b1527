format: 1
name: Two against two
description: Two teams of two take turns on a small board. Each player sees only a part of it, so teams must talk.
duration_s: 1200
reveal: true
teams:
  - {name: Black, players: 2, stones: 25}
  - {name: White, players: 2, stones: 25}
boards:
  - size: 9
    pacing: {scheme: turn_based}

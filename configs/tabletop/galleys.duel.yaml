format: 1
name: The blockade runner
description: A trireme must ram a lighter galley before it slips away three times.
scenery: sea
radius: 3
ranges_m: [25, 50, 120, 250]
start: [forward, forward, right, right, right]
turn_limit: 20
fighters:
  - name: Trireme
    description: Its ram does most harm in the enemy's side, and its marines board whatever comes alongside.
    looks_like: galley
    manoeuvres:
      - {name: Hold water, path: []}
      - {name: Row, path: [forward]}
      - {name: Ramming speed, path: [forward, forward]}
      - {name: Back water, path: [back]}
      - {name: Hard to port, path: [left, forward, left]}
      - {name: To port, path: [forward, left]}
      - {name: To starboard, path: [forward, right]}
      - {name: Hard to starboard, path: [right, forward, right]}
    hits:
      - {score: 3, range: [1], clock: [12], their_clock: [2, 4, 8, 10]}
      - {score: 2, range: [1], clock: [12]}
      - {score: 1, range: [0, 1]}
    victory: {hits: 5}
  - name: Runner
    description: It has only a few archers, and would sooner be elsewhere.
    looks_like: galley
    manoeuvres:
      - {name: Hold water, path: []}
      - {name: Row, path: [forward]}
      - {name: Sprint, path: [forward, forward]}
      - {name: Back water, path: [back]}
      - {name: To port, path: [forward, left]}
      - {name: To starboard, path: [forward, right]}
      - {name: Sheer to port, path: [slip_left]}
      - {name: Sheer to starboard, path: [slip_right]}
    hits:
      - {score: 1, range: [1, 2], clock: [3, 4, 8, 9]}
    victory: {hits: 6, escapes: 3}

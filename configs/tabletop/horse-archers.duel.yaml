format: 1
name: Horse archers
description: Two riders circle on the steppe. A bow in the left hand shoots ahead, to the left and behind, but hardly to the right.
scenery: steppe
radius: 3
ranges_m: [6, 20, 45, 90]
turn_limit: 30
fighters:
  - name: Parthian
    description: Deadly over the horse's tail. Let the enemy chase you.
    looks_like: rider
    manoeuvres:
      - {name: Halt, path: []}
      - {name: Trot, path: [forward]}
      - {name: Gallop, path: [forward, forward]}
      - {name: Turn about, path: [left, left, left]}
      - {name: Wheel left, path: [left, forward, left]}
      - {name: Bear left, path: [forward, left]}
      - {name: Bear right, path: [forward, right]}
      - {name: Wheel right, path: [right, forward, right]}
      - {name: Swerve left, path: [slip_left]}
      - {name: Swerve right, path: [slip_right]}
    hits:
      - {score: 2, range: [1], clock: [8, 10]}
      - {score: 2, range: [1, 2], clock: [6, 7]}
      - {score: 1, range: [1, 2], clock: [8, 9, 10, 11, 12]}
    victory: {hits: 10}
  - name: Scythian
    description: A nimble pony, and a bow that is best on the left beam.
    looks_like: rider
    manoeuvres:
      - {name: Halt, path: []}
      - {name: Trot, path: [forward]}
      - {name: Gallop, path: [forward, forward]}
      - {name: Rein back, path: [back]}
      - {name: Wheel left, path: [left, forward, left]}
      - {name: Bear left, path: [forward, left]}
      - {name: Bear right, path: [forward, right]}
      - {name: Wheel right, path: [right, forward, right]}
      - {name: Spin left, path: [left, left]}
      - {name: Swerve left, path: [slip_left]}
      - {name: Swerve right, path: [slip_right]}
      - {name: Spin right, path: [right, right]}
    hits:
      - {score: 2, range: [1, 2], clock: [9, 10]}
      - {score: 1, range: [1, 2], clock: [7, 8, 11, 12]}
    victory: {hits: 10}
  - name: Hun
    description: A fast horse that turns wide, and a bow that carries far.
    looks_like: rider
    manoeuvres:
      - {name: Halt, path: []}
      - {name: Trot, path: [forward]}
      - {name: Gallop, path: [forward, forward]}
      - {name: Charge, path: [forward, forward, forward]}
      - {name: Wheel left, path: [left, forward, left]}
      - {name: Bear left, path: [forward, left]}
      - {name: Bear right, path: [forward, right]}
      - {name: Wheel right, path: [right, forward, right]}
      - {name: Sweep left, path: [forward, left, forward]}
      - {name: Sweep right, path: [forward, right, forward]}
    hits:
      - {score: 2, range: [1], clock: [10, 12]}
      - {score: 1, range: [1, 2], clock: [7, 8]}
      - {score: 1, range: [1, 2, 3], clock: [9, 10, 11, 12]}
    victory: {hits: 10}

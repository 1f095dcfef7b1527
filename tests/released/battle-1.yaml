format: 1
name: The ford
briefing: Hold the bank.
block_size: 500
time_limit_s: 600
points: 100000
field:
  columns: 12
  rows: 12
  gap_m: 100
  ground: |
    ^..........~
    ............
    ..ww........
    ............
    ............
    rr..=.....mm
    ....=.....dd
    ............
    ............
    ............
    ............
    s...........
  height: |
    000000000000
    000000000000
    000000000000
    000000000000
    000000000000
    000000000000
    000000000000
    000011110000
    000122221000
    000011110000
    000000000000
    000000000000
  height_step_m: 2
sides:
  - {name: Blue, army: army-1.yaml, tactic: tactic-1.yaml}
  - name: Red
    offset_m: 50
    army:
      contingents:
        - {type: warband, soldiers: 700}
    tactic:
      center:
        - slots: [{category: melee_infantry}, empty, empty, empty]
          rules:
            - {priority: 1, when: battle_start, order: melee_attack}
history:
  year: -216
  winner: 0
  losses: [{least: 0, most: 0.2}, {least: 0.1, most: 0.9}]
  course:
    - text: The guard meets the charge.
      happens: [{event: shock, side: 0, sector: center, line: 1, troops: Guard, other: warband, faces: [front], by_s: 500}]
      before: [{event: retreat, side: 1, share: 0.5}]
      then: [{event: order, side: 0, order: flank_attack}]
      never: [{event: commander_lost, side: 0}]
  better_plan: tactic-1.yaml
lesson:
  idea: High ground helps.
  hints: [Stay on the hill.]
  moral: Let them climb.
  solution: tactic-1.yaml
  pass_percent: 60

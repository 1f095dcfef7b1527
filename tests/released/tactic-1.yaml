format: 1
name: Every key
description: A tactic that uses each key of format 1.
align: left
left:
  - slots: [{category: ranged_infantry, rank: 2}, gap]
    spread: 1.5
    rules:
      - {priority: 1, when: battle_start, order: skirmish, target: melee_cavalry}
      - {priority: 2, when: out_of_ammunition, order: withdraw, move_m: 150}
      - {priority: 3, when: enemy_near, distance_m: 60, for_s: 40, every_s: 120, order: feign_retreat}
      - {priority: 4, when: flanked, order: retreat}
center:
  - slots: [{category: melee_infantry, rank: 5, weight: 2, prefer: Guard, setback_m: 50}, empty, empty, empty]
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 50, hurry: true}
      - {priority: 2, when: ranged_phase, after_s: 20, order: melee_attack}
      - {priority: 3, when: pushed_back, distance_m: 80, order: fall_back}
      - {priority: 4, when: losses, percent: 40, order: defend}
      - {priority: 5, when: enemy_retreat, in: own, order: melee_attack}
  - slots: [{category: melee_infantry}, empty, empty, empty]
    setback_m: 50
    rules:
      - {priority: 1, when: line_ahead_broken, order: melee_attack}
      - {priority: 2, when: friendly_retreat, in: left, order: ranged_attack}
      - {priority: 3, when: sector_won, in: right, order: melee_attack}
right:
  - slots: [{category: melee_cavalry}, empty]
    rules:
      - {priority: 1, when: melee_phase, in: center, line: 1, order: flank_attack}

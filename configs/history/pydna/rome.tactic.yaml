format: 1
name: Give ground, then close
description: >-
  Fall back onto the broken ground, attack with the elephants on the right, and then go into the gaps in the phalanx.
left:
  - slots:
      - {category: melee_cavalry, prefer: Roman horse, weight: 1300}
      - {category: melee_infantry, prefer: Greek allies, weight: 6000}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, order: melee_attack}
center:
  - slots:
      - {category: ranged_infantry, prefer: Velites, weight: 1500}
      - {category: ranged_infantry, prefer: Velites, weight: 1500}
      - {category: ranged_infantry, prefer: Velites, weight: 1500}
      - {category: ranged_infantry, prefer: Velites, weight: 1500}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry, prefer: Italian allies, weight: 6000}
      - {category: melee_infantry, prefer: Legions, weight: 4000}
      - {category: melee_infantry, prefer: Legions, weight: 4000}
      - {category: melee_infantry, prefer: Legions, weight: 4000}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: own, order: fall_back, move_m: 200}
      - {priority: 3, when: melee_phase, in: own, after_s: 600, order: melee_attack}
right:
  - slots:
      - {category: chariots_and_elephants, prefer: Elephants, weight: 11}
      - {category: chariots_and_elephants, prefer: Elephants, weight: 11}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}
  - slots:
      - {category: melee_infantry, prefer: Italian allies, weight: 6000}
      - {category: melee_cavalry, prefer: Roman horse, weight: 1300}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}

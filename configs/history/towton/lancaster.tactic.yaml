format: 1
name: Close through the snow
description: >-
  Leave the ridge rather than stand under the arrows, and win by weight of numbers.
center:
  - slots:
      - {category: ranged_infantry, prefer: Archers, weight: 2500}
      - {category: ranged_infantry, prefer: Archers, weight: 2500}
      - {category: ranged_infantry, prefer: Archers, weight: 2500}
      - {category: ranged_infantry, prefer: Archers, weight: 2500}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: out_of_ammunition, order: withdraw, move_m: 300}
  - slots:
      - {category: melee_infantry, prefer: Billmen, weight: 7000}
      - {category: melee_infantry, prefer: Men-at-arms, weight: 3000}
      - {category: melee_infantry, prefer: Men-at-arms, weight: 3000}
      - {category: melee_infantry, prefer: Billmen, weight: 7000}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: ranged_phase, after_s: 180, order: melee_attack}

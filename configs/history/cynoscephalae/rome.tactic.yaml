format: 1
name: "Hold left, strike right"
description: >-
  Stand against the formed pikes, and send the elephants and the right legion at the wing that is not ready.
left:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_infantry, prefer: Aetolians, weight: 12}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: melee_infantry, prefer: Left legion, weight: 7}
      - {category: melee_infantry, prefer: Left legion, weight: 7}
      - gap
      - gap
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: own, order: fall_back, move_m: 150}
      - {priority: 3, when: signal, name: horn, order: melee_attack}
right:
  - slots:
      - {category: chariots_and_elephants}
      - {category: chariots_and_elephants}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
      - {priority: 2, when: sector_won, after_s: 180, order: defend}
  - slots:
      - {category: melee_infantry, prefer: Right legion, weight: 7}
      - {category: melee_infantry, prefer: Right legion, weight: 7}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
      - {priority: 2, when: sector_won, order: flank_attack, signal: horn, target: melee_infantry}

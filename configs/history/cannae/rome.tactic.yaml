format: 1
name: Weight in the center
description: Stand much deeper than usual and crush the enemy's center, while the horse buys time.
left:
  - slots:
      - {category: melee_cavalry, prefer: Allied horse, weight: 5}
      - {category: melee_cavalry, prefer: Allied horse, weight: 5}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: melee_phase, in: center, order: withdraw, move_m: 300}
      - {priority: 3, when: melee_phase, in: center, after_s: 120, order: advance, move_m: 600}
  - slots:
      - {category: melee_infantry, prefer: Hastati, weight: 2}
      - {category: melee_infantry, prefer: Hastati, weight: 2}
      - {category: melee_infantry, prefer: Hastati, weight: 2}
      - {category: melee_infantry, prefer: Hastati, weight: 2}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, after_s: 180, order: advance, move_m: 500}
      - {priority: 2, when: in_place, after_s: 200, order: melee_attack, signal: horn, target: melee_infantry}
  - slots:
      - {category: melee_infantry, prefer: Principes, weight: 2}
      - {category: melee_infantry, prefer: Principes, weight: 2}
      - {category: melee_infantry, prefer: Principes, weight: 2}
      - {category: melee_infantry, prefer: Principes, weight: 2}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, after_s: 180, order: advance, move_m: 500}
      - {priority: 2, when: signal, name: horn, order: melee_attack, target: melee_infantry}
  - slots:
      - {category: melee_infantry, prefer: Triarii}
      - {category: melee_infantry, prefer: Triarii}
      - {category: melee_infantry, prefer: Triarii}
      - {category: melee_infantry, prefer: Triarii}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, after_s: 180, order: advance, move_m: 500}
      - {priority: 2, when: signal, name: horn, order: melee_attack, target: melee_infantry}
right:
  - slots:
      - {category: melee_cavalry, prefer: Roman horse, weight: 3}
      - {category: melee_cavalry, prefer: Roman horse, weight: 3}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}

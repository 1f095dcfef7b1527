format: 1
name: Use the numbers
description: >-
  Form as wide as the field allows, with foot on both wings to stop the horse, and keep the triarii back to guard the
  rear.
left:
  - slots:
      - {category: melee_infantry, prefer: Principes, weight: 2}
      - {category: melee_infantry, prefer: Principes, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Allied horse, weight: 5}
      - {category: melee_cavalry, prefer: Allied horse, weight: 5}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, order: melee_attack}
center:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry, prefer: Hastati, weight: 2}
      - {category: melee_infantry, prefer: Hastati, weight: 2}
      - {category: melee_infantry, prefer: Hastati, weight: 2}
      - {category: melee_infantry, prefer: Hastati, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 600, order: melee_attack}
  - slots:
      - {category: melee_infantry, prefer: Triarii}
      - {category: melee_infantry, prefer: Triarii}
      - {category: melee_infantry, prefer: Triarii}
      - {category: melee_infantry, prefer: Triarii}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: line_ahead_broken, order: melee_attack}
right:
  - slots:
      - {category: melee_infantry, prefer: Principes, weight: 2}
      - {category: melee_infantry, prefer: Principes, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Roman horse, weight: 3}
      - {category: melee_cavalry, prefer: Roman horse, weight: 3}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, order: melee_attack}

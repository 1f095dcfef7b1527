format: 1
name: A wall of elephants
description: >-
  Stand behind the elephants, guard both ends with chariots and horse, and attack once the fighting starts.
left:
  - slots:
      - {category: chariots_and_elephants, prefer: Chariots, weight: 75}
      - {category: chariots_and_elephants, prefer: Chariots, weight: 75}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Indian horse, weight: 1000}
      - {category: melee_cavalry, prefer: Indian horse, weight: 1000}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_near, distance_m: 200, order: melee_attack}
center:
  - slots:
      - {category: chariots_and_elephants, prefer: Elephants, weight: 32.5}
      - {category: chariots_and_elephants, prefer: Elephants, weight: 32.5}
      - {category: chariots_and_elephants, prefer: Elephants, weight: 32.5}
      - {category: chariots_and_elephants, prefer: Elephants, weight: 32.5}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}
  - slots:
      - {category: melee_infantry, prefer: Swordsmen, weight: 3750}
      - {category: melee_infantry, prefer: Swordsmen, weight: 3750}
      - {category: melee_infantry, prefer: Swordsmen, weight: 3750}
      - {category: melee_infantry, prefer: Swordsmen, weight: 3750}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: melee_attack}
  - slots:
      - {category: ranged_infantry, prefer: Bowmen, weight: 3750}
      - {category: ranged_infantry, prefer: Bowmen, weight: 3750}
      - {category: ranged_infantry, prefer: Bowmen, weight: 3750}
      - {category: ranged_infantry, prefer: Bowmen, weight: 3750}
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: chariots_and_elephants, prefer: Chariots, weight: 75}
      - {category: chariots_and_elephants, prefer: Chariots, weight: 75}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Indian horse, weight: 1000}
      - {category: melee_cavalry, prefer: Indian horse, weight: 1000}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_near, distance_m: 200, order: melee_attack}

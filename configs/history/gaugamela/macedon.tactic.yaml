format: 1
name: The wedge
description: >-
  Guard both flanks, screen the chariots with light troops, and drive the guards and the Companions at the Persian
  center.
left:
  - slots:
      - {category: melee_infantry, prefer: Greek and Thracian foot, weight: 6}
      - {category: melee_infantry, prefer: Greek and Thracian foot, weight: 6}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 550}
  - slots:
      - {category: melee_cavalry, prefer: Thessalians, weight: 8}
      - {category: melee_cavalry, prefer: Allied horse, weight: 6}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 550}
      - {priority: 2, when: enemy_retreat, of: melee_infantry, order: melee_attack, target: melee_infantry}
center:
  - slots:
      - {category: ranged_infantry, prefer: Javelinmen, weight: 2}
      - {category: ranged_infantry, prefer: Javelinmen, weight: 2}
      - {category: ranged_infantry, prefer: Archers, weight: 3}
      - {category: ranged_infantry, prefer: Javelinmen, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry, prefer: Phalanx, weight: 9}
      - {category: melee_infantry, prefer: Phalanx, weight: 9}
      - {category: melee_cavalry, prefer: Companions, weight: 8}
      - {category: melee_infantry, prefer: Hypaspists, weight: 6}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack, target: melee_cavalry}
  - slots:
      - {category: melee_infantry, prefer: Greek and Thracian foot, weight: 4}
      - {category: melee_infantry, prefer: Greek and Thracian foot, weight: 4}
      - {category: melee_infantry, prefer: Greek and Thracian foot, weight: 4}
      - {category: melee_infantry, prefer: Greek and Thracian foot, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 650}
      - {priority: 2, when: enemy_retreat, of: melee_infantry, order: melee_attack, target: melee_infantry}
right:
  - slots:
      - {category: melee_infantry, prefer: Greek and Thracian foot, weight: 5}
      - {category: melee_infantry, prefer: Greek and Thracian foot, weight: 5}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 650}
  - slots:
      - {category: melee_cavalry, prefer: Allied horse, weight: 3}
      - {category: melee_cavalry, prefer: Allied horse, weight: 3}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 650}
      - {priority: 2, when: enemy_retreat, of: melee_infantry, order: melee_attack, target: melee_infantry}

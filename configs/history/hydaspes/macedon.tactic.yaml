format: 1
name: The horse goes first
description: >-
  Beat the Indian horse from two sides, away from the elephants, and only then send in the foot.
left:
  - slots:
      - {category: melee_cavalry, prefer: Horse of Coenus, weight: 750}
      - {category: melee_cavalry, prefer: Horse of Coenus, weight: 750}
    rules:
      - {priority: 1, when: battle_start, order: flank_attack, target: melee_cavalry}
center:
  - slots:
      - {category: ranged_infantry, prefer: Archers, weight: 1000}
      - {category: ranged_infantry, prefer: Javelinmen, weight: 1250}
      - {category: ranged_infantry, prefer: Javelinmen, weight: 1250}
      - {category: ranged_infantry, prefer: Archers, weight: 1000}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: skirmish, target: chariots_and_elephants}
  - slots:
      - {category: melee_infantry, prefer: Phalanx, weight: 2500}
      - {category: melee_infantry, prefer: Phalanx, weight: 2500}
      - {category: melee_infantry, prefer: Phalanx, weight: 2500}
      - {category: melee_infantry, prefer: Hypaspists, weight: 3000}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, after_s: 120, order: melee_attack}
right:
  - slots:
      - {category: ranged_cavalry, prefer: Dahae, weight: 500}
      - {category: ranged_cavalry, prefer: Dahae, weight: 500}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_cavalry, prefer: Companions, weight: 1250}
      - {category: melee_cavalry, prefer: Companions, weight: 1250}
    rules:
      - {priority: 1, when: battle_start, order: flank_attack, target: melee_cavalry}

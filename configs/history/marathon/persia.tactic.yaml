format: 1
name: Stand and shoot
description: Receive the attack behind a screen of spears, with the best troops in the middle.
left:
  - slots:
      - {category: melee_infantry, prefer: Subject spears, weight: 4}
      - {category: melee_infantry, prefer: Subject spears, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: ranged_infantry, prefer: Subject bows, weight: 7}
      - {category: ranged_infantry, prefer: Subject bows, weight: 7}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: melee_infantry, prefer: Persian and Saka spears, weight: 3}
      - {category: melee_infantry, prefer: Persian and Saka spears, weight: 3}
      - {category: melee_infantry, prefer: Persian and Saka spears, weight: 3}
      - {category: melee_infantry, prefer: Persian and Saka spears, weight: 3}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: melee_attack}
  - slots:
      - {category: ranged_infantry, prefer: Persian and Saka bows, weight: 4}
      - {category: ranged_infantry, prefer: Persian and Saka bows, weight: 4}
      - {category: ranged_infantry, prefer: Persian and Saka bows, weight: 4}
      - {category: ranged_infantry, prefer: Persian and Saka bows, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: melee_infantry, prefer: Subject spears, weight: 4}
      - {category: melee_infantry, prefer: Subject spears, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: ranged_infantry, prefer: Subject bows, weight: 7}
      - {category: ranged_infantry, prefer: Subject bows, weight: 7}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}

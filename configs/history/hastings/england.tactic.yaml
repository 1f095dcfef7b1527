format: 1
name: The shield wall
description: Hold the ridge on foot, and do not move.
center:
  - slots:
      - {category: melee_infantry, prefer: Fyrd, weight: 2}
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Fyrd, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: defend}

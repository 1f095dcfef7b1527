format: 1
name: Housecarls in front
description: >-
  Put steady troops along the whole front, where a feint cannot tempt them, and keep the fyrd behind to fill the gaps.
center:
  - slots:
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Housecarls}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_infantry, prefer: Fyrd, weight: 2}
      - {category: melee_infantry, prefer: Fyrd, weight: 2}
      - {category: melee_infantry, prefer: Fyrd, weight: 2}
      - {category: melee_infantry, prefer: Fyrd, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: defend}

format: 1
name: Shoot, and hold for Norfolk
description: >-
  Sting the enemy into attacking, hold the line, and strike their left when Norfolk arrives.
center:
  - slots:
      - {category: ranged_infantry, prefer: Archers, weight: 2000}
      - {category: ranged_infantry, prefer: Archers, weight: 2000}
      - {category: ranged_infantry, prefer: Archers, weight: 2000}
      - {category: ranged_infantry, prefer: Archers, weight: 2000}
    rules:
      - {priority: 1, when: battle_start, order: ranged_attack}
      - {priority: 2, when: enemy_near, distance_m: 60, order: withdraw, move_m: 300}
  - slots:
      - {category: melee_infantry, prefer: Billmen, weight: 4500}
      - {category: melee_infantry, prefer: Men-at-arms, weight: 2000}
      - {category: melee_infantry, prefer: Men-at-arms, weight: 2000}
      - {category: melee_infantry, prefer: Billmen, weight: 4500}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: sector_won, order: melee_attack}
right:
  - slots:
      - {category: melee_infantry, prefer: Men of Norfolk, weight: 2000}
      - {category: melee_infantry, prefer: Men of Norfolk, weight: 2000}
    rules:
      - {priority: 1, when: battle_start, order: flank_attack}

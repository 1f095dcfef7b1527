format: 1
name: Stand and shoot
description: Shoot each attack as it climbs, and stop the survivors with men-at-arms on foot.
left:
  - slots:
      - {category: ranged_infantry, prefer: Hobelars and mounted archers, weight: 2}
      - {category: ranged_infantry, prefer: Longbowmen, weight: 5}
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: melee_infantry, prefer: Men-at-arms, weight: 8}
      - {category: ranged_infantry, prefer: Hobelars and mounted archers}
      - {category: ranged_infantry, prefer: Hobelars and mounted archers}
      - {category: melee_infantry, prefer: Men-at-arms, weight: 8}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_infantry, prefer: Spearmen, weight: 7}
      - {category: melee_infantry, prefer: Spearmen, weight: 7}
      - {category: melee_infantry, prefer: Spearmen, weight: 7}
      - {category: melee_infantry, prefer: Spearmen, weight: 7}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - empty
      - {category: melee_infantry, prefer: Men-at-arms, weight: 4}
      - empty
      - empty
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: ranged_infantry, prefer: Longbowmen, weight: 5}
      - {category: ranged_infantry, prefer: Hobelars and mounted archers, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: defend}

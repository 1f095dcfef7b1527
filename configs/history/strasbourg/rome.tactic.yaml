format: 1
name: Two lines
description: >-
  Meet the charge in close order, keep a second line to stop a breach, and put the horse on the right.
left:
  - slots:
      - {category: melee_infantry, prefer: Auxilia, weight: 1000}
      - {category: melee_infantry, prefer: Auxilia, weight: 1000}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, order: melee_attack}
center:
  - slots:
      - {category: melee_infantry, prefer: Legions, weight: 1000}
      - {category: melee_infantry, prefer: Legions, weight: 1000}
      - {category: melee_infantry, prefer: Legions, weight: 1000}
      - {category: melee_infantry, prefer: Legions, weight: 1000}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: sector_won, order: melee_attack}
  - slots:
      - {category: ranged_infantry, prefer: Archers, weight: 500}
      - {category: melee_infantry, prefer: Reserve, weight: 1500}
      - {category: melee_infantry, prefer: Reserve, weight: 1500}
      - {category: ranged_infantry, prefer: Archers, weight: 500}
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: friendly_retreat, in: center, order: melee_attack}
right:
  - slots:
      - {category: melee_cavalry, prefer: Cataphracts, weight: 1000}
      - {category: melee_cavalry, prefer: Roman horse, weight: 2000}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_near, distance_m: 250, order: melee_attack}

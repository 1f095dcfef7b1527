format: 1
name: Hold the river
description: >-
  Defend the bank with the foot, and send all the horse along the shore.
left:
  - slots:
      - {category: ranged_infantry, prefer: Archers, weight: 2000}
      - {category: ranged_infantry, prefer: Archers, weight: 2000}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_infantry, prefer: Cardaces, weight: 6666.67}
      - {category: melee_infantry, prefer: Cardaces, weight: 6666.67}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: melee_infantry, prefer: Greek mercenaries, weight: 5000}
      - {category: melee_infantry, prefer: Royal guard, weight: 2000}
      - {category: melee_infantry, prefer: Greek mercenaries, weight: 5000}
      - {category: melee_infantry, prefer: Cardaces, weight: 6666.67}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_infantry, prefer: Levies, weight: 3250}
      - {category: melee_infantry, prefer: Levies, weight: 3250}
      - {category: melee_infantry, prefer: Levies, weight: 3250}
      - {category: melee_infantry, prefer: Levies, weight: 3250}
    depth: 2
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: melee_cavalry, prefer: Persian horse, weight: 5500}
      - {category: melee_cavalry, prefer: Persian horse, weight: 5500}
    depth: 5
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_near, distance_m: 700, order: melee_attack}

format: 1
name: The wedge
description: >-
  Charge the center in a deep mass, with light foot hidden among the horse and an ambush in the woods.
left:
  - slots:
      - {category: melee_cavalry, prefer: Alamannic horse, weight: 1000}
      - {category: melee_cavalry, prefer: Alamannic horse, weight: 1000}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: ranged_infantry, prefer: Light foot, weight: 500}
      - {category: ranged_infantry, prefer: Light foot, weight: 500}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: own, order: melee_attack}
center:
  - slots:
      - {category: melee_infantry, prefer: Warriors, weight: 5666.67}
      - {category: melee_infantry, prefer: Nobles, weight: 2000}
      - {category: melee_infantry, prefer: Warriors, weight: 5666.67}
      - {category: melee_infantry, prefer: Warriors, weight: 5666.67}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
      - {priority: 2, when: enemy_near, distance_m: 150, order: melee_attack, hurry: true}
right:
  - slots:
      - {category: melee_infantry, prefer: Ambush, weight: 1500}
      - {category: melee_infantry, prefer: Ambush, weight: 1500}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: melee_attack}

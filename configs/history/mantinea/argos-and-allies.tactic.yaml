format: 1
name: A strong right
description: >-
  Charge with the best troops on the right.
left:
  - slots:
      - {category: melee_cavalry, prefer: Athenian horse, weight: 300}
      - {category: melee_infantry, prefer: Athenians, weight: 1000}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
center:
  - slots:
      - {category: melee_infantry, prefer: Argive levy, weight: 1000}
      - {category: melee_infantry, prefer: Argive levy, weight: 1000}
      - {category: melee_infantry, prefer: Argive levy, weight: 1000}
      - {category: melee_infantry, prefer: Argive levy, weight: 1000}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
right:
  - slots:
      - {category: melee_infantry, prefer: The Argive Thousand, weight: 1000}
      - {category: melee_infantry, prefer: Mantineans, weight: 2500}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
      - {priority: 2, when: enemy_near, distance_m: 150, order: melee_attack, hurry: true}

format: 1
name: A steady advance
description: >-
  Advance in step, win in the center and on the right, and then turn to rescue the left.
left:
  - slots:
      - {category: melee_infantry, prefer: Sciritae, weight: 600}
      - {category: melee_infantry, prefer: Veterans and freed helots, weight: 2000}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
center:
  - slots:
      - gap
      - {category: melee_infantry, prefer: Spartans, weight: 1200}
      - {category: melee_infantry, prefer: Spartans, weight: 1200}
      - {category: melee_infantry, prefer: Spartans, weight: 1200}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
right:
  - slots:
      - {category: melee_infantry, prefer: Arcadians, weight: 3000}
      - {category: melee_cavalry, prefer: Spartan horse, weight: 400}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}

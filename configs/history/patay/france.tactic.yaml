format: 1
name: Charge at once
description: >-
  Ride down the archers before they are ready, and keep going.
center:
  - slots:
      - {category: melee_cavalry, prefer: Vanguard, weight: 375}
      - {category: melee_cavalry, prefer: Vanguard, weight: 375}
      - {category: melee_cavalry, prefer: Vanguard, weight: 375}
      - {category: melee_cavalry, prefer: Vanguard, weight: 375}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack, hurry: true}

format: 1
name: "Shoot, and never close"
description: Ride round the square and shoot. The cataphracts wait for whatever comes out of it.
left:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
center:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_near, distance_m: 150, order: melee_attack}
      - {priority: 3, when: sector_won, order: withdraw, move_m: 400}
right:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}

format: 1
name: Shoot, then close
description: >-
  Ride round the crusaders and shoot, and close in when the arrows are spent.
left:
  - slots:
      - {category: ranged_cavalry, prefer: Horse archers, weight: 750}
      - {category: ranged_cavalry, prefer: Horse archers, weight: 750}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: out_of_ammunition, order: flank_attack}
center:
  - slots:
      - {category: ranged_cavalry, prefer: Horse archers, weight: 750}
      - {category: ranged_cavalry, prefer: Horse archers, weight: 750}
      - {category: ranged_cavalry, prefer: Horse archers, weight: 750}
      - {category: ranged_cavalry, prefer: Horse archers, weight: 750}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: out_of_ammunition, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Household, weight: 250}
      - {category: melee_cavalry, prefer: Household, weight: 250}
      - {category: melee_cavalry, prefer: Household, weight: 250}
      - {category: melee_cavalry, prefer: Household, weight: 250}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: melee_attack}
right:
  - slots:
      - {category: ranged_cavalry, prefer: Horse archers, weight: 750}
      - {category: ranged_cavalry, prefer: Horse archers, weight: 750}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: out_of_ammunition, order: flank_attack}

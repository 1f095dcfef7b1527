format: 1
name: Waves of arrows
description: Shoot until the column comes apart, and press hardest on the Hospitallers at its tail.
left:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, order: ranged_attack}
  - slots:
      - {category: melee_cavalry, prefer: Light horse, weight: 25}
      - {category: melee_cavalry, prefer: Light horse, weight: 25}
    depth: 3
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, order: ranged_attack}
  - slots:
      - {category: melee_cavalry, prefer: Saladin's guard, weight: 5}
      - {category: melee_cavalry, prefer: Saladin's guard, weight: 5}
      - {category: melee_cavalry, prefer: Saladin's guard, weight: 5}
      - {category: melee_cavalry, prefer: Saladin's guard, weight: 5}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Askaris, weight: 33}
      - {category: melee_cavalry, prefer: Askaris, weight: 33}
      - {category: melee_cavalry, prefer: Askaris, weight: 33}
      - {category: melee_cavalry, prefer: Askaris, weight: 33}
    depth: 2
    setback_m: 50
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, order: ranged_attack}
  - slots:
      - {category: melee_cavalry, prefer: Askaris, weight: 4}
      - {category: melee_cavalry, prefer: Askaris, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: ranged_phase, after_s: 1000, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Light horse, weight: 25}
      - {category: melee_cavalry, prefer: Light horse, weight: 25}
    depth: 3
    setback_m: 50
    rules:
      - {priority: 1, when: battle_start, order: defend}

format: 1
name: Downhill at once
description: Charge with the wing that is ready, in double depth, and let the other form up behind the crest.
left:
  - slots:
      - {category: melee_infantry, prefer: Left phalanx, weight: 8}
      - {category: melee_infantry, prefer: Left phalanx, weight: 8}
    depth: 2
    setback_m: 250
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 250}
center:
  - slots:
      - gap
      - gap
      - {category: melee_infantry, prefer: Right phalanx, weight: 8}
      - {category: melee_infantry, prefer: Right phalanx, weight: 8}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - gap
      - gap
      - {category: melee_infantry, prefer: Peltasts, weight: 2}
      - {category: melee_infantry, prefer: Peltasts, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
right:
  - slots:
      - {category: ranged_infantry, prefer: Thracians}
      - {category: ranged_infantry, prefer: Illyrians}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry, prefer: Mercenaries, weight: 3}
      - {category: melee_cavalry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}

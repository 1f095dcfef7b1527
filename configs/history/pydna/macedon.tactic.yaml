format: 1
name: Straight ahead
description: >-
  Push with the whole phalanx. The king stays with the horse, and leaves when the day goes badly.
left:
  - slots:
      - {category: ranged_infantry, prefer: Light troops, weight: 2000}
      - {category: ranged_infantry, prefer: Light troops, weight: 2000}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry, prefer: Thracians and mercenaries, weight: 4500}
      - {category: melee_infantry, prefer: Thracians and mercenaries, weight: 4500}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
center:
  - slots:
      - {category: melee_infantry, prefer: Guard, weight: 3000}
      - {category: melee_infantry, prefer: Phalanx, weight: 7000}
      - {category: melee_infantry, prefer: Phalanx, weight: 7000}
      - {category: melee_infantry, prefer: Phalanx, weight: 7000}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
right:
  - slots:
      - {category: ranged_infantry, prefer: Light troops, weight: 2000}
      - {category: melee_cavalry, prefer: Macedonian horse, weight: 4000}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: friendly_retreat, in: center, order: retreat}

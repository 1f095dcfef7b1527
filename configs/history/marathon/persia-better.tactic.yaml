format: 1
name: The best on the wings
description: >-
  Put the Persians opposite the strong Greek wings, the subjects opposite the thin center, and every bow in front.
left:
  - slots:
      - {category: ranged_infantry, prefer: Persian and Saka bows, weight: 4}
      - {category: ranged_infantry, prefer: Persian and Saka bows, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry, prefer: Persian and Saka spears, weight: 3}
      - {category: melee_infantry, prefer: Persian and Saka spears, weight: 3}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}
center:
  - slots:
      - {category: ranged_infantry, prefer: Subject bows, weight: 7}
      - {category: ranged_infantry, prefer: Subject bows, weight: 7}
      - {category: ranged_infantry, prefer: Subject bows, weight: 7}
      - {category: ranged_infantry, prefer: Subject bows, weight: 7}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry, prefer: Subject spears, weight: 4}
      - {category: melee_infantry, prefer: Subject spears, weight: 4}
      - {category: melee_infantry, prefer: Subject spears, weight: 4}
      - {category: melee_infantry, prefer: Subject spears, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}
right:
  - slots:
      - {category: ranged_infantry, prefer: Persian and Saka bows, weight: 4}
      - {category: ranged_infantry, prefer: Persian and Saka bows, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry, prefer: Persian and Saka spears, weight: 3}
      - {category: melee_infantry, prefer: Persian and Saka spears, weight: 3}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}

format: 1
name: Stakes and mud
description: >-
  Let the French come through the mud under the arrows, and have the archers join the melee from the sides.
left:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: out_of_ammunition, order: melee_attack}
      - {priority: 3, when: melee_phase, in: center, after_s: 60, order: melee_attack}
center:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: out_of_ammunition, order: melee_attack}
      - {priority: 3, when: melee_phase, in: center, after_s: 60, order: melee_attack}

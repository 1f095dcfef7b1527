format: 1
name: Horns of the bull
description: The horse sweeps round both ends at once, and the foot follows straight up the middle.
left:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: out_of_ammunition, order: flank_attack}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, after_s: 120, order: flank_attack}
center:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: ranged_attack}
right:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: out_of_ammunition, order: flank_attack}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, after_s: 120, order: flank_attack}

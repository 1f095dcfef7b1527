format: 1
name: Three lines
description: Skirmishers open, the first line wears the enemy out, and a fresh second line finishes the work.
left:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 120, order: melee_attack}
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: melee_phase, in: center, order: flank_attack}
center:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - name: First line
    slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    spread: 1.5
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - name: Second line
    slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, to: {friend: First line, ahead_m: -100}, order: defend}
      - {priority: 2, when: lull, in: center, line: 2, order: flank_attack}
right:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 120, order: melee_attack}
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: melee_phase, in: center, order: flank_attack}

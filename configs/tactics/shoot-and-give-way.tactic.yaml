format: 1
name: Shoot and give way
description: Wear the enemy down with every missile, and close only when they are spent.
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
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: flank_attack}
center:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    setback_m: 200
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: out_of_ammunition, in: center, line: 1, order: melee_attack}
      - {priority: 3, when: battle_start, after_s: 2400, order: melee_attack}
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
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: flank_attack}

format: 1
name: Hammer and anvil
description: The foot stands and pins the enemy. The horse keeps back until then, and rides round both ends.
left:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    setback_m: 150
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 60, order: flank_attack}
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: skirmish}
center:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, in: center, after_s: 240, order: melee_attack}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    setback_m: 150
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 60, order: flank_attack}
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: skirmish}

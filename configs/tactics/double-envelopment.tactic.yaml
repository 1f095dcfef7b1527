format: 1
name: Double envelopment
description: The center steps forward and then gives ground, and both wings close in on whoever follows it.
left:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: pushed_back, in: center, distance_m: 30, order: flank_attack}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 240, order: flank_attack}
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: out_of_ammunition, order: flank_attack}
center:
  - name: Bait
    slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 100}
      - {priority: 2, when: battle_start, after_s: 2400, order: melee_attack}
      - {priority: 3, when: melee_phase, in: own, order: fall_back, move_m: 120}
      - {priority: 4, when: enemy_retreat, in: center, of: melee_infantry, order: melee_attack}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: pushed_back, in: center, distance_m: 30, order: flank_attack}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 240, order: flank_attack}
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: out_of_ammunition, order: flank_attack}

format: 1
name: Double envelopment
description: >-
  The center gives ground between two columns of Africans, while the heavy horse wins its wing and closes the ring
  from behind.
left:
  - name: Hasdrubal
    slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    depth: 5
    rules:
      - {priority: 1, when: battle_start, order: melee_attack, target: melee_cavalry}
      - {priority: 2, when: enemy_retreat, in: left, after_s: 240, to: {enemy: rear, ahead_m: 300, right_m: -300}, order: defend, target: melee_infantry}
      - {priority: 3, when: melee_phase, in: center, line: 2, after_s: 1400, order: flank_attack, signal: horn, target: melee_infantry}
  - name: Left Africans
    slots:
      - {category: melee_infantry, prefer: Africans, weight: 5}
      - {category: melee_infantry, prefer: Africans, weight: 5}
    depth: 5
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: pushed_back, in: center, line: 2, distance_m: 140, order: flank_attack}
center:
  - name: Screen
    slots:
      - {category: ranged_infantry, prefer: Slingers, weight: 3}
      - {category: ranged_infantry, prefer: Javelinmen, weight: 5}
      - {category: ranged_infantry, prefer: Javelinmen, weight: 5}
      - {category: ranged_infantry, prefer: Slingers, weight: 3}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: enemy_near, in: center, line: 2, distance_m: 200, order: withdraw, move_m: 450}
      - {priority: 3, when: signal, name: horn, after_s: 1400, order: flank_attack}
  - name: Crescent
    slots:
      - {category: melee_infantry, prefer: Gauls and Iberians, weight: 11}
      - {category: melee_infantry, prefer: Gauls and Iberians, weight: 11}
      - {category: melee_infantry, prefer: Gauls and Iberians, weight: 11}
      - {category: melee_infantry, prefer: Gauls and Iberians, weight: 11}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, line: 2, order: fall_back, move_m: 350}
      - {priority: 3, when: signal, name: horn, after_s: 1700, order: melee_attack}
right:
  - name: Numidians
    slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: signal, name: horn, order: flank_attack}
  - name: Right Africans
    slots:
      - {category: melee_infantry, prefer: Africans, weight: 5}
      - {category: melee_infantry, prefer: Africans, weight: 5}
    depth: 5
    setback_m: 50
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: pushed_back, in: center, line: 2, distance_m: 140, order: flank_attack}

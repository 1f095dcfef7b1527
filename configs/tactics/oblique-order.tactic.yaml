format: 1
name: Oblique order
description: The best troops strike one end of the enemy in depth, while the rest hang back out of reach.
align: right
left:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    setback_m: 200
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
center:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - name: Refused line
    slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    setback_m: 250
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, in: right, order: melee_attack}
right:
  - name: Strong wing
    slots:
      - {category: melee_infantry, weight: 2}
      - {category: melee_infantry, weight: 2}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: right, order: flank_attack}

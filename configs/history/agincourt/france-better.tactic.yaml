format: 1
name: Bows first
description: >-
  Use the crossbowmen, and send the men on foot against the archers together with them. The horse waits for a gap.
left:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
center:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: melee_cavalry, prefer: French horse, weight: 6}
      - {category: melee_cavalry, prefer: Rearguard, weight: 5}
      - {category: melee_cavalry, prefer: Rearguard, weight: 5}
      - {category: melee_cavalry, prefer: French horse, weight: 6}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, order: melee_attack}
right:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}

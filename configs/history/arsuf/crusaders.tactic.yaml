format: 1
name: One charge
description: >-
  Keep the knights behind spears and crossbows until the enemy is close and tired, charge together, and rally short.
left:
  - slots:
      - {category: melee_infantry, weight: 4}
      - {category: melee_infantry, weight: 4}
    depth: 4
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: melee_infantry, weight: 3}
      - {category: melee_infantry, weight: 3}
      - {category: melee_infantry, weight: 3}
      - {category: melee_infantry, weight: 3}
    spread: 1
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Hospitallers}
      - {category: melee_cavalry, prefer: Royal knights}
      - {category: melee_cavalry, prefer: Royal knights}
      - {category: melee_cavalry, prefer: Templars}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: ranged_phase, after_s: 1500, for_s: 1800, order: melee_attack, target: melee_cavalry, hurry: true}
right:
  - slots:
      - {category: melee_infantry, weight: 4}
      - {category: melee_infantry, weight: 4}
    depth: 4
    rules:
      - {priority: 1, when: battle_start, order: defend}

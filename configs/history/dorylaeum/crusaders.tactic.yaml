format: 1
name: Hold until help comes
description: >-
  Stand in close order under the arrows, until the knights of the main army fall on the Turks.
left:
  - slots:
      - {category: melee_cavalry, prefer: Knights of the main army, weight: 875}
      - {category: melee_cavalry, prefer: Knights of the main army, weight: 875}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: flank_attack}
center:
  - slots:
      - {category: melee_infantry, prefer: Foot, weight: 4000}
      - {category: melee_infantry, prefer: Dismounted knights, weight: 1250}
      - {category: melee_infantry, prefer: Dismounted knights, weight: 1250}
      - {category: melee_infantry, prefer: Foot, weight: 4000}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, order: melee_attack}
  - slots:
      - {category: ranged_infantry, prefer: Bowmen, weight: 500}
      - {category: ranged_infantry, prefer: Bowmen, weight: 500}
      - {category: ranged_infantry, prefer: Bowmen, weight: 500}
      - {category: ranged_infantry, prefer: Bowmen, weight: 500}
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: melee_cavalry, prefer: Knights of the main army, weight: 875}
      - {category: melee_cavalry, prefer: Knights of the main army, weight: 875}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: flank_attack}

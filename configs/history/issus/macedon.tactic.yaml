format: 1
name: Break the left, and turn inwards
description: >-
  Hold by the sea, cross the river on the right at speed, and turn on the Persian center.
left:
  - slots:
      - {category: melee_cavalry, prefer: Thessalians and allies, weight: 1200}
      - {category: melee_cavalry, prefer: Thessalians and allies, weight: 1200}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: ranged_infantry, prefer: Thracians, weight: 3000}
      - {category: ranged_infantry, prefer: Thracians, weight: 3000}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: melee_infantry, prefer: Phalanx, weight: 4000}
      - {category: melee_infantry, prefer: Phalanx, weight: 4000}
      - {category: melee_infantry, prefer: Phalanx, weight: 4000}
      - {category: melee_infantry, prefer: Hypaspists, weight: 3000}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: melee_infantry, prefer: Greek foot, weight: 2250}
      - {category: melee_infantry, prefer: Greek foot, weight: 2250}
      - {category: melee_infantry, prefer: Greek foot, weight: 2250}
      - {category: melee_infantry, prefer: Greek foot, weight: 2250}
    rules:
      - {priority: 1, when: battle_start, order: advance, move_m: 500}
      - {priority: 2, when: line_ahead_broken, order: melee_attack}
right:
  - slots:
      - {category: melee_cavalry, prefer: Companions, weight: 1800}
      - {category: melee_cavalry, prefer: Scouts, weight: 900}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
      - {priority: 2, when: sector_won, order: flank_attack, target: melee_infantry}
  - slots:
      - {category: ranged_infantry, prefer: Agrianians and archers, weight: 1000}
      - {category: ranged_infantry, prefer: Agrianians and archers, weight: 1000}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}

format: 1
name: Oblique order
description: >-
  Clear the way with the horse, strike the king's wing with one deep column, and keep the rest out of the fight.
align: left
left:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack, target: melee_cavalry}
      - {priority: 2, when: sector_won, order: withdraw, move_m: 150}
      - {priority: 3, when: melee_phase, in: left, line: 2, after_s: 200, order: flank_attack}
  - slots:
      - {category: melee_infantry, prefer: Sacred Band, weight: 3}
      - {category: melee_infantry, prefer: Theban hoplites, weight: 32}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 120, order: melee_attack}
center:
  - slots:
      - {category: melee_infantry, prefer: Boeotian hoplites, weight: 5}
      - {category: melee_infantry, prefer: Boeotian hoplites, weight: 5}
      - {category: melee_infantry, prefer: Boeotian hoplites, weight: 5}
      - {category: melee_infantry, prefer: Boeotian hoplites, weight: 5}
    setback_m: 300
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: melee_infantry, prefer: Boeotian hoplites, weight: 5}
      - {category: melee_infantry, prefer: Boeotian hoplites, weight: 5}
    setback_m: 450
    rules:
      - {priority: 1, when: battle_start, order: defend}

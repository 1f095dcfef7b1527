format: 1
name: A rearguard in the hedges
description: >-
  Hold the road with picked archers, while the main body goes back to join the advance guard.
center:
  - slots:
      - empty
      - {category: ranged_infantry, prefer: Archers of Talbot, weight: 500}
      - empty
      - empty
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: ranged_infantry, prefer: Archers of the main body, weight: 1250}
      - {category: melee_infantry, prefer: Men-at-arms, weight: 1000}
      - {category: ranged_infantry, prefer: Archers of the main body, weight: 1250}
      - empty
    depth: 2
    setback_m: 250
    rules:
      - {priority: 1, when: battle_start, order: withdraw, move_m: 400}
  - slots:
      - empty
      - {category: ranged_infantry, prefer: Advance guard, weight: 500}
      - {category: ranged_infantry, prefer: Advance guard, weight: 500}
      - empty
    setback_m: 500
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: friendly_retreat, order: retreat}

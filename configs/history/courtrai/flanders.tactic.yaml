format: 1
name: Behind the streams
description: >-
  Stand a little behind the water, so that the knights arrive slow and in disorder, then push them back into it.
left:
  - slots:
      - {category: ranged_infantry, weight: 63}
      - {category: ranged_infantry, weight: 63}
    setback_m: -50
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: melee_phase, order: withdraw}
  - slots:
      - {category: melee_infantry, prefer: Town militia, weight: 1063}
      - {category: melee_infantry, prefer: Town militia, weight: 1063}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, in: own, after_s: 120, order: melee_attack}
center:
  - slots:
      - {category: ranged_infantry, weight: 63}
      - {category: ranged_infantry, weight: 63}
      - {category: ranged_infantry, weight: 62}
      - {category: ranged_infantry, weight: 62}
    setback_m: -50
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: melee_phase, order: withdraw}
  - slots:
      - {category: melee_infantry, prefer: Town militia, weight: 1063}
      - {category: melee_infantry, prefer: Town militia, weight: 1063}
      - {category: melee_infantry, prefer: Town militia, weight: 1062}
      - {category: melee_infantry, prefer: Town militia, weight: 1062}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, in: own, after_s: 120, order: melee_attack}
  - slots:
      - empty
      - {category: melee_infantry, prefer: Men-at-arms, weight: 400}
      - empty
      - empty
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: friendly_retreat, in: center, line: 2, order: melee_attack}
right:
  - slots:
      - {category: ranged_infantry, weight: 62}
      - {category: ranged_infantry, weight: 62}
    setback_m: -50
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: melee_phase, order: withdraw}
  - slots:
      - {category: melee_infantry, prefer: Town militia, weight: 1062}
      - {category: melee_infantry, prefer: Town militia, weight: 1062}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, in: own, after_s: 120, order: melee_attack}

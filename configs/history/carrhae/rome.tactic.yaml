format: 1
name: The hollow square
description: Stand on all four sides until the arrows run out. When they do not, send Publius to force a fight.
left:
  - slots:
      - {category: melee_infantry, prefer: Legions, weight: 24}
      - {category: melee_infantry, prefer: Legions, weight: 24}
    depth: 7
    rules:
      - {priority: 1, when: battle_start, order: defend}
center:
  - slots:
      - {category: melee_infantry, prefer: Legions, weight: 19}
      - {category: melee_infantry, prefer: Legions, weight: 19}
      - {category: melee_infantry, prefer: Legions, weight: 19}
      - {category: melee_infantry, prefer: Legions, weight: 19}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Horse, weight: 27}
      - {category: ranged_infantry, prefer: Light foot, weight: 7}
      - {category: ranged_infantry, prefer: Light foot, weight: 7}
      - {category: melee_cavalry, prefer: Horse, weight: 27}
    setback_m: 50
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_infantry, prefer: Legions, weight: 19}
      - {category: melee_infantry, prefer: Legions, weight: 19}
      - {category: melee_infantry, prefer: Legions, weight: 19}
      - {category: melee_infantry, prefer: Legions, weight: 19}
    setback_m: 150
    rules:
      - {priority: 1, when: battle_start, face: rear, order: defend}
right:
  - slots:
      - {category: melee_infantry, prefer: Legions, weight: 24}
      - {category: melee_infantry, prefer: Legions, weight: 24}
    depth: 7
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Horse of Publius, weight: 26}
      - {category: ranged_infantry, prefer: Archers of Publius, weight: 2}
    depth: 4
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: ranged_phase, after_s: 900, order: melee_attack, signal: horn}
  - slots:
      - {category: melee_infantry, prefer: Cohorts of Publius, weight: 16}
      - {category: melee_infantry, prefer: Cohorts of Publius, weight: 16}
    depth: 3
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, order: melee_attack}

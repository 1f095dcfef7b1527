format: 1
name: Three lines
description: Scatter the archers with the mounted wings, then crush the English men-at-arms on foot.
left:
  - slots:
      - {category: melee_cavalry, prefer: French horse, weight: 6}
      - {category: melee_cavalry, prefer: French horse, weight: 6}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack, target: ranged_infantry}
center:
  - slots:
      - {category: melee_infantry, prefer: French vanguard, weight: 8}
      - {category: melee_infantry, prefer: French vanguard, weight: 8}
      - {category: melee_infantry, prefer: French vanguard, weight: 8}
      - {category: melee_infantry, prefer: French vanguard, weight: 8}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 90, order: melee_attack, target: melee_infantry}
  - slots:
      - {category: melee_infantry, prefer: French main body, weight: 5}
      - {category: melee_infantry, prefer: French main body, weight: 5}
      - {category: melee_infantry, prefer: French main body, weight: 5}
      - {category: melee_infantry, prefer: French main body, weight: 5}
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 120, order: melee_attack}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Rearguard, weight: 5}
      - {category: melee_cavalry, prefer: Rearguard, weight: 5}
      - {category: melee_cavalry, prefer: Rearguard, weight: 5}
      - {category: melee_cavalry, prefer: Rearguard, weight: 5}
    setback_m: 50
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: line_ahead_broken, in: center, line: 2, order: retreat}
right:
  - slots:
      - {category: melee_cavalry, prefer: French horse, weight: 6}
      - {category: melee_cavalry, prefer: French horse, weight: 6}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: melee_attack, target: ranged_infantry}

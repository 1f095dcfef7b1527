format: 1
name: The French go first
description: >-
  The French charge at once. The main body follows too far behind to help, and its wings have no heart for the fight.
left:
  - slots:
      - {category: melee_cavalry, prefer: Wallachians, weight: 6}
      - {category: melee_cavalry, prefer: Wallachians, weight: 6}
    setback_m: 600
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: line_ahead_broken, in: center, line: 1, order: retreat}
center:
  - slots:
      - {category: melee_cavalry, prefer: French knights, weight: 5}
      - {category: melee_cavalry, prefer: French knights, weight: 5}
      - {category: melee_cavalry, prefer: French knights, weight: 5}
      - {category: melee_cavalry, prefer: French knights, weight: 5}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Sigismund's horse, weight: 12}
      - {category: melee_cavalry, prefer: Sigismund's horse, weight: 12}
      - {category: melee_cavalry, prefer: Sigismund's horse, weight: 12}
      - {category: melee_cavalry, prefer: Sigismund's horse, weight: 12}
    setback_m: 550
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: line_ahead_broken, order: melee_attack}
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: line_ahead_broken, in: center, line: 1, order: melee_attack}
right:
  - slots:
      - {category: melee_cavalry, prefer: Transylvanians, weight: 6}
      - {category: melee_cavalry, prefer: Transylvanians, weight: 6}
    setback_m: 600
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: line_ahead_broken, in: center, line: 1, order: retreat}

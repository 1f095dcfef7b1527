format: 1
name: Straight off the march
description: Send the crossbowmen first, and then each body of horse as it comes up.
center:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: ranged_attack}
  - slots:
      - {category: melee_cavalry, prefer: Alençon's knights, weight: 6}
      - {category: melee_cavalry, prefer: Alençon's knights, weight: 6}
      - {category: melee_cavalry, prefer: Alençon's knights, weight: 6}
      - {category: melee_cavalry, prefer: Alençon's knights, weight: 6}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: friendly_retreat, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Lorraine's knights, weight: 5}
      - {category: melee_cavalry, prefer: Lorraine's knights, weight: 5}
      - {category: melee_cavalry, prefer: Lorraine's knights, weight: 5}
      - {category: melee_cavalry, prefer: Lorraine's knights, weight: 5}
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, after_s: 120, order: melee_attack, signal: horn}
  - slots:
      - {category: melee_cavalry, prefer: The king's knights, weight: 5}
      - {category: melee_cavalry, prefer: The king's knights, weight: 5}
      - {category: melee_cavalry, prefer: The king's knights, weight: 5}
      - {category: melee_cavalry, prefer: The king's knights, weight: 5}
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, after_s: 180, order: melee_attack}
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    depth: 2
    setback_m: 50
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: line_ahead_broken, order: melee_attack}

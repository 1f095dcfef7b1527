format: 1
name: Reach round the left
description: The horse screens the king's wing, which leads the advance. The allies follow with no great will.
left:
  - slots:
      - {category: melee_infantry, prefer: Allied hoplites, weight: 13}
      - {category: melee_infantry, prefer: Allied hoplites, weight: 13}
    setback_m: 50
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, after_s: 180, order: advance, move_m: 150}
      - {priority: 3, when: line_ahead_broken, in: right, line: 2, order: retreat}
center:
  - slots:
      - {category: melee_infantry, prefer: Allied hoplites, weight: 13}
      - {category: melee_infantry, prefer: Allied hoplites, weight: 13}
      - {category: melee_infantry, prefer: Allied hoplites, weight: 13}
      - {category: melee_infantry, prefer: Allied hoplites, weight: 13}
    setback_m: 50
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, after_s: 120, order: advance, move_m: 150}
      - {priority: 3, when: line_ahead_broken, in: right, line: 2, order: retreat}
right:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: melee_infantry, prefer: Lacedaemonians, weight: 15}
      - {category: melee_infantry, prefer: Spartiates, weight: 7}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 240, order: melee_attack, signal: horn}

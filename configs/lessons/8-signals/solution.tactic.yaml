format: 1
name: On the horn
center:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, to: {enemy: center}, order: defend}
      - {priority: 2, when: in_place, order: melee_attack, signal: horn}
right:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: signal, name: horn, order: flank_attack}

format: 1
name: Charge
center:
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}

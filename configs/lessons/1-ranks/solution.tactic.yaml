format: 1
name: Steel on the left
left:
  - slots:
      - {category: melee_infantry, rank: 5}
      - {category: melee_infantry, rank: 5}
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: melee_infantry, rank: 4}
      - {category: melee_infantry, rank: 4}
    rules:
      - {priority: 1, when: battle_start, order: defend}

format: 1
name: Hold the ford
center:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, to: {landmark: Ford End}, order: defend}

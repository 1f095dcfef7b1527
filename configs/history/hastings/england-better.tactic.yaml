format: 1
name: Charge the first wave
description: Do not stand all day under the arrows. Let the Normans climb, and then charge down on them together.
left:
  - slots:
      - {category: melee_infantry, prefer: Fyrd}
      - {category: melee_infantry, prefer: Fyrd}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_near, distance_m: 60, order: melee_attack}
center:
  - slots:
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Housecarls}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_near, distance_m: 60, order: melee_attack}
right:
  - slots:
      - {category: melee_infantry, prefer: Fyrd}
      - {category: melee_infantry, prefer: Fyrd}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_near, distance_m: 60, order: melee_attack}

format: 1
name: Charge the first wave
description: Do not stand all day under the arrows. Let the Normans climb, and then charge down on them together.
center:
  - slots:
      - {category: melee_infantry, prefer: Fyrd, weight: 2}
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Housecarls}
      - {category: melee_infantry, prefer: Fyrd, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: flank_attack}

format: 1
name: "Bows, foot, horse, and again"
description: Attack in waves, and let the horse pretend to flee so as to draw the English off the ridge.
left:
  - slots:
      - {category: ranged_infantry, weight: 188}
      - {category: ranged_infantry, weight: 188}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: battle_start, after_s: 600, for_s: 420, every_s: 2700, order: withdraw, move_m: 200}
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 420, for_s: 1500, every_s: 2700, order: melee_attack}
      - {priority: 3, when: battle_start, after_s: 1920, for_s: 300, every_s: 2700, order: withdraw, move_m: 200}
      - {priority: 4, when: enemy_retreat, in: center, after_s: 4800, order: melee_attack}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 1980, for_s: 300, every_s: 2700, order: melee_attack}
      - {priority: 3, when: battle_start, after_s: 2280, for_s: 420, every_s: 2700, order: feign_retreat, move_m: 200}
      - {priority: 4, when: enemy_retreat, in: center, after_s: 4800, order: melee_attack}
center:
  - slots:
      - {category: ranged_infantry, weight: 188}
      - {category: ranged_infantry, weight: 188}
      - {category: ranged_infantry, weight: 187}
      - {category: ranged_infantry, weight: 187}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: battle_start, after_s: 600, for_s: 420, every_s: 2700, order: withdraw, move_m: 200}
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 420, for_s: 1500, every_s: 2700, order: melee_attack}
      - {priority: 3, when: battle_start, after_s: 1920, for_s: 300, every_s: 2700, order: withdraw, move_m: 200}
      - {priority: 4, when: enemy_retreat, in: center, after_s: 4800, order: melee_attack}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 1980, for_s: 300, every_s: 2700, order: melee_attack}
      - {priority: 3, when: battle_start, after_s: 2280, for_s: 420, every_s: 2700, order: feign_retreat, move_m: 200}
      - {priority: 4, when: enemy_retreat, in: center, after_s: 4800, order: melee_attack}
right:
  - slots:
      - {category: ranged_infantry, weight: 187}
      - {category: ranged_infantry, weight: 187}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: battle_start, after_s: 600, for_s: 420, every_s: 2700, order: withdraw, move_m: 200}
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 420, for_s: 1500, every_s: 2700, order: melee_attack}
      - {priority: 3, when: battle_start, after_s: 1920, for_s: 300, every_s: 2700, order: withdraw, move_m: 200}
      - {priority: 4, when: enemy_retreat, in: center, after_s: 4800, order: melee_attack}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 1980, for_s: 300, every_s: 2700, order: melee_attack}
      - {priority: 3, when: battle_start, after_s: 2280, for_s: 420, every_s: 2700, order: feign_retreat, move_m: 200}
      - {priority: 4, when: enemy_retreat, in: center, after_s: 4800, order: melee_attack}

format: 1
name: Hammer and anvil
description: The foot stands and pins the enemy, and all the horse rides round one end to strike from behind.
center:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, in: center, after_s: 240, order: melee_attack}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots: [{category: melee_cavalry, rank: 5}, {category: melee_cavalry, rank: 4}]
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 120, order: flank_attack, target: melee_infantry}

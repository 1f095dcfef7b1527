format: 1
name: Make way for the knights
description: Open with the foot, then call it back and decide the day on horseback.
left:
  - slots:
      - {category: ranged_infantry, prefer: Light foot, weight: 7}
      - {category: ranged_infantry, prefer: Light foot, weight: 7}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: signal, name: horn, order: withdraw, move_m: 500}
  - slots:
      - {category: melee_cavalry, weight: 294}
      - {category: melee_cavalry, weight: 294}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, after_s: 60, order: melee_attack}
center:
  - slots:
      - {category: melee_infantry}
      - {category: ranged_infantry, prefer: Crossbowmen, weight: 4}
      - {category: ranged_infantry, prefer: Crossbowmen, weight: 4}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: ranged_phase, after_s: 300, order: withdraw, move_m: 500, signal: horn}
  - slots:
      - {category: melee_cavalry, weight: 294}
      - {category: melee_cavalry, weight: 294}
      - {category: melee_cavalry, weight: 294}
      - {category: melee_cavalry, weight: 294}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, after_s: 60, order: melee_attack}
  - slots:
      - empty
      - {category: melee_cavalry, weight: 200}
      - {category: melee_cavalry, weight: 200}
      - empty
    setback_m: 150
    rules:
      - {priority: 1, when: battle_start, order: defend}
right:
  - slots:
      - {category: ranged_infantry, prefer: Light foot, weight: 7}
      - {category: ranged_infantry, prefer: Light foot, weight: 7}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
      - {priority: 2, when: signal, name: horn, order: withdraw, move_m: 500}
  - slots:
      - {category: melee_cavalry, weight: 293}
      - {category: melee_cavalry, weight: 293}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, after_s: 60, order: melee_attack}

format: 1
name: Sigismund's advice
description: >-
  Keep the army together. The foot takes the stakes and the archers, and the horse guards its flanks and waits for the
  reserve.
left:
  - slots:
      - {category: melee_cavalry, prefer: Sigismund's horse, weight: 12}
      - {category: melee_cavalry, prefer: Sigismund's horse, weight: 12}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Wallachians, weight: 6}
      - {category: melee_cavalry, prefer: Wallachians, weight: 6}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: flank_attack}
center:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: French knights, weight: 5}
      - {category: melee_cavalry, prefer: French knights, weight: 5}
      - {category: melee_cavalry, prefer: French knights, weight: 5}
      - {category: melee_cavalry, prefer: French knights, weight: 5}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, after_s: 120, order: melee_attack}
right:
  - slots:
      - {category: melee_cavalry, prefer: Sigismund's horse, weight: 12}
      - {category: melee_cavalry, prefer: Sigismund's horse, weight: 12}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Transylvanians, weight: 6}
      - {category: melee_cavalry, prefer: Transylvanians, weight: 6}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, order: flank_attack}

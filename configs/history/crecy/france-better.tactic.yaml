format: 1
name: Wait for the army
description: Rest until the foot is up, let it draw the arrows, and then charge with all the horse at once.
left:
  - slots:
      - {category: melee_cavalry, prefer: Alençon's knights, weight: 12}
      - {category: melee_cavalry, prefer: Alençon's knights, weight: 12}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 4200, order: flank_attack}
center:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 3600, order: melee_attack}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 3600, order: ranged_attack}
  - slots:
      - {category: melee_cavalry, prefer: The king's knights, weight: 5}
      - {category: melee_cavalry, prefer: The king's knights, weight: 5}
      - {category: melee_cavalry, prefer: The king's knights, weight: 5}
      - {category: melee_cavalry, prefer: The king's knights, weight: 5}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 4300, order: melee_attack}
right:
  - slots:
      - {category: melee_cavalry, prefer: Lorraine's knights, weight: 10}
      - {category: melee_cavalry, prefer: Lorraine's knights, weight: 10}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 4200, order: flank_attack}

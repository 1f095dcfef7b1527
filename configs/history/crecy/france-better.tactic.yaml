format: 1
name: Wait for the army
description: Rest until the foot is up, let it draw the arrows, and then charge with all the horse at once.
left:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 3600, order: melee_attack, target: ranged_infantry}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 3800, order: melee_attack}
center:
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 3600, order: skirmish}
right:
  - slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 3600, order: melee_attack, target: ranged_infantry}
  - slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 3800, order: melee_attack}

format: 1
name: Shield wall
description: Stand in one long line with the bows behind it, and keep the horse back for whatever gets round.
center:
  - name: Wall
    slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    spread: 1.4
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, in: center, of: melee_infantry, order: melee_attack}
      - {priority: 3, when: battle_start, after_s: 2400, order: melee_attack}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: ranged_cavalry}
      - {category: melee_cavalry}
      - {category: melee_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: flanked, in: center, order: melee_attack}
      - {priority: 3, when: enemy_retreat, in: center, of: melee_infantry, order: melee_attack}

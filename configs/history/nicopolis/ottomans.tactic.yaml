format: 1
name: "Stakes, arrows and a reserve"
description: Draw the knights onto the stakes and the bows, and meet them with fresh horse when they are spent.
left:
  - slots:
      - {category: melee_cavalry, prefer: Sipahis, weight: 4}
      - {category: melee_cavalry, prefer: Sipahis, weight: 4}
    setback_m: 850
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, after_s: 280, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Serbian knights, weight: 2}
      - {category: melee_cavalry, prefer: Serbian knights, weight: 2}
    setback_m: 150
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: enemy_retreat, after_s: 1400, order: flank_attack}
center:
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: skirmish}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    setback_m: 250
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Household horse}
      - {category: melee_cavalry, prefer: Household horse}
      - {category: melee_cavalry, prefer: Household horse}
      - {category: melee_cavalry, prefer: Household horse}
    setback_m: 400
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, after_s: 420, order: melee_attack, signal: horn}
right:
  - slots:
      - {category: melee_cavalry, prefer: Sipahis, weight: 4}
      - {category: melee_cavalry, prefer: Sipahis, weight: 4}
    setback_m: 850
    depth: 2
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, after_s: 280, order: melee_attack}

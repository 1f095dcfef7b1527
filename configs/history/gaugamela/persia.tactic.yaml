format: 1
name: Chariots and both wings
description: Break up the pikes with chariots, then wrap the horse round both ends of the shorter line.
left:
  - slots:
      - {category: chariots_and_elephants, prefer: Scythed chariots, weight: 10}
      - {category: chariots_and_elephants, prefer: Scythed chariots, weight: 10}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Horse of the left, weight: 18}
      - {category: melee_cavalry, prefer: Bactrian and Scythian horse, weight: 14}
    depth: 4
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, after_s: 750, order: melee_attack}
center:
  - slots:
      - {category: chariots_and_elephants, prefer: Scythed chariots, weight: 5}
      - empty
      - empty
      - {category: chariots_and_elephants, prefer: Scythed chariots, weight: 5}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: melee_infantry, prefer: Greek mercenaries, weight: 2}
      - {category: melee_cavalry, prefer: Royal kinsmen, weight: 2}
      - {category: melee_infantry, prefer: Royal guard, weight: 4}
      - {category: melee_infantry, prefer: Greek mercenaries, weight: 2}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_cavalry, prefer: Horse of the center, weight: 3}
      - {category: ranged_infantry}
      - {category: chariots_and_elephants, prefer: Elephants, weight: 3}
      - {category: melee_cavalry, prefer: Horse of the center, weight: 3}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: melee_infantry, prefer: Levies, weight: 25}
      - {category: melee_infantry, prefer: Levies, weight: 25}
      - {category: melee_infantry, prefer: Levies, weight: 25}
      - {category: melee_infantry, prefer: Levies, weight: 25}
    depth: 6
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, after_s: 300, order: melee_attack}
right:
  - slots:
      - {category: chariots_and_elephants, prefer: Scythed chariots, weight: 5}
      - {category: chariots_and_elephants, prefer: Scythed chariots, weight: 5}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
  - slots:
      - {category: melee_cavalry, prefer: Horse of Mazaeus, weight: 15}
      - {category: melee_cavalry, prefer: Horse of Mazaeus, weight: 15}
    depth: 4
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, after_s: 900, order: melee_attack}

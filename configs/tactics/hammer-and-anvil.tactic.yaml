format: 1
name: Hammer and anvil
description: >-
  The foot stands in one wide line and pins the enemy. The horse keeps back until then, and rides round both ends.
  If the enemy has not come in 40 minutes, the foot goes to him.
left:
  - name: Left foot
    slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, order: melee_attack}
  - name: Left hammer
    slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: flank_attack}
      - {priority: 3, when: enemy_retreat, in: center, after_s: 120, order: melee_attack}
center:
  - name: Anvil
    slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: battle_start, after_s: 2400, order: melee_attack, signal: horn}
      - {priority: 3, when: enemy_retreat, in: center, after_s: 120, order: melee_attack, signal: horn}
  - slots:
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
      - {category: ranged_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
  - slots:
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
      - {category: ranged_cavalry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: flank_attack}
right:
  - name: Right foot
    slots:
      - {category: melee_infantry}
      - {category: melee_infantry}
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: signal, name: horn, order: melee_attack}
  - name: Right hammer
    slots:
      - {category: melee_cavalry}
      - {category: melee_cavalry}
    setback_m: 100
    rules:
      - {priority: 1, when: battle_start, order: defend}
      - {priority: 2, when: melee_phase, in: center, order: flank_attack}
      - {priority: 3, when: enemy_retreat, in: center, after_s: 120, order: melee_attack}

format: 1
name: "Strong wings, thin center"
description: >-
  Match the enemy's width by thinning the center, run through the arrows, win on both wings and turn inwards.
left:
  - slots:
      - {category: melee_infantry, prefer: Plataean hoplites, weight: 2}
      - {category: melee_infantry, prefer: Athenian hoplites, weight: 4}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
      - {priority: 2, when: enemy_near, distance_m: 140, order: melee_attack, hurry: true}
      - {priority: 3, when: sector_won, order: flank_attack, target: melee_infantry}
center:
  - slots:
      - {category: melee_infantry, prefer: Athenian hoplites}
      - {category: melee_infantry, prefer: Athenian hoplites}
      - {category: melee_infantry, prefer: Athenian hoplites}
      - {category: melee_infantry, prefer: Athenian hoplites}
    spread: 1.5
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
      - {priority: 2, when: enemy_near, distance_m: 140, order: melee_attack, hurry: true}
right:
  - slots:
      - {category: melee_infantry, prefer: Athenian hoplites, weight: 3}
      - {category: melee_infantry, prefer: Athenian hoplites, weight: 3}
    rules:
      - {priority: 1, when: battle_start, order: melee_attack}
      - {priority: 2, when: enemy_near, distance_m: 140, order: melee_attack, hurry: true}
      - {priority: 3, when: sector_won, order: flank_attack, target: melee_infantry}

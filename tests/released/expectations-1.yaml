format: 1
expectations:
  - {text: Pikes stop horse., winner: pikemen, loser: knights, winner_order: defend, loser_order: melee_attack, ground: woods, at_least: 0.7}
no_best_buy: true
none_useless: true

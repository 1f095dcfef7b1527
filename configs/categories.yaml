# The roles that a tactic's slots name, so that one tactic fits any army.
categories:
  melee_infantry: {name: Melee infantry, icon: swordsmen}
  ranged_infantry: {name: Ranged infantry, icon: archers}
  melee_cavalry: {name: Melee cavalry, icon: heavy_cavalry, mobility: horse}
  ranged_cavalry: {name: Ranged cavalry, icon: horse_archers, mobility: horse}
  chariots_and_elephants: {name: Chariots and elephants, icon: elephants, mobility: horse}
  artillery: {name: Artillery, icon: catapults, mobility: wheels}

# The kinds of harm. Each armour resists each of them differently.
damage_types:
  cut: {name: Cut}
  thrust: {name: Thrust}
  crush: {name: Crush, fear: 1.1}
  arrow: {name: Arrow}
  bolt: {name: Heavy point}
  stone: {name: Sling stone, fear: 1.1}
  siege: {name: Engine shot, fear: 2.5}

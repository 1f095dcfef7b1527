# Lethality is in unarmoured men killed: by one fighter in a minute of melee, or by one shot at close range.
weapons:
  knife: {name: Knife, damage_type: cut, lethality: 0.012}
  sidearm: {name: Sidearm, damage_type: cut, lethality: 0.018}
  maul: {name: Maul and hatchet, damage_type: crush, lethality: 0.017}
  sword: {name: Sword, damage_type: cut, lethality: 0.028, brace: 0.3}
  gladius: {name: Short sword, damage_type: thrust, lethality: 0.028, brace: 0.6}
  spear: {name: Spear, damage_type: thrust, lethality: 0.02, guard: 0.15, brace: 0.85}
  pike: {name: Pike, damage_type: thrust, lethality: 0.012, guard: 0.5, brace: 1}
  poleaxe: {name: Poleaxe, damage_type: crush, lethality: 0.025, guard: 0.05, brace: 0.8}
  lance: {name: Lance and sword, damage_type: thrust, lethality: 0.045}
  sabre: {name: Rider's spear or sword, damage_type: cut, lethality: 0.039}
  scythes: {name: Scythed wheels, damage_type: cut, lethality: 0.04}
  tusks: {name: Tusks and feet, damage_type: crush, lethality: 0.5}

  javelin: {name: Javelin, damage_type: bolt, lethality: 0.014, range_m: 40, shots_per_minute: 1.5, ammunition: 6}
  pilum: {name: Pilum, damage_type: bolt, lethality: 0.022, range_m: 30, shots_per_minute: 6, ammunition: 1}
  sling: {name: Sling, damage_type: stone, lethality: 0.005, range_m: 150, shots_per_minute: 4, ammunition: 40}
  bow:
    {name: Bow, damage_type: arrow, lethality: 0.008, range_m: 150, shots_per_minute: 5, ammunition: 30, overhead: true}
  composite_bow:
    name: Composite bow
    damage_type: arrow
    lethality: 0.011
    range_m: 160
    shots_per_minute: 4
    ammunition: 40
    overhead: true
  longbow:
    name: Longbow
    damage_type: bolt
    lethality: 0.011
    range_m: 180
    shots_per_minute: 7
    ammunition: 48
    overhead: true
  crossbow:
    name: Crossbow
    damage_type: bolt
    lethality: 0.025
    range_m: 170
    shots_per_minute: 2
    ammunition: 30
    overhead: true
  ballista: {name: Ballista, damage_type: siege, lethality: 0.35, range_m: 400, shots_per_minute: 2, ammunition: 50}
  catapult:
    name: Catapult
    damage_type: siege
    lethality: 1
    range_m: 350
    shots_per_minute: 0.6
    ammunition: 25
    overhead: true

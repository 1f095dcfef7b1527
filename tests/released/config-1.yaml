format: 1
damage_types:
  cut:
    name: Cut
  thrust:
    name: Thrust
  crush:
    name: Crush
    fear: 1.1
  arrow:
    name: Arrow
  bolt:
    name: Heavy point
  stone:
    name: Sling stone
    fear: 1.1
  siege:
    name: Engine shot
    fear: 2.5
armour:
  none:
    name: None
    burden: 0.8
  light:
    name: Padding or a small shield
    resists: {arrow: 0.3, bolt: 0.2, crush: 0.1, cut: 0.2, stone: 0.25, thrust: 0.15}
    burden: 0.9
  shield:
    name: Shield and helmet
    resists: {arrow: 0.74, bolt: 0.45, crush: 0.2, cut: 0.35, stone: 0.5, thrust: 0.3}
  bronze:
    name: Great shield and bronze
    resists: {arrow: 0.85, bolt: 0.6, crush: 0.3, cut: 0.5, stone: 0.65, thrust: 0.45}
    burden: 1.15
  mail:
    name: Mail and shield
    resists: {arrow: 0.8, bolt: 0.6, crush: 0.25, cut: 0.55, stone: 0.6, thrust: 0.45}
    burden: 1.15
  barded:
    name: Mail for horse and rider
    resists: {arrow: 0.88, bolt: 0.7, crush: 0.3, cut: 0.65, stone: 0.7, thrust: 0.55}
    burden: 1.6
  plate:
    name: Plate
    resists: {arrow: 0.9, bolt: 0.78, crush: 0.35, cut: 0.7, stone: 0.8, thrust: 0.6}
    burden: 1.6
weapons:
  knife:
    name: Knife
    damage_type: cut
    lethality: 0.012
  sidearm:
    name: Sidearm
    damage_type: cut
    lethality: 0.018
  maul:
    name: Maul and hatchet
    damage_type: crush
    lethality: 0.017
  sword:
    name: Sword
    damage_type: cut
    lethality: 0.028
    brace: 0.4
  gladius:
    name: Short sword
    damage_type: thrust
    lethality: 0.028
    brace: 0.6
  spear:
    name: Spear
    damage_type: thrust
    lethality: 0.02
    guard: 0.15
    brace: 0.85
  pike:
    name: Pike
    damage_type: thrust
    lethality: 0.016
    guard: 0.45
    brace: 1
  poleaxe:
    name: Poleaxe
    damage_type: crush
    lethality: 0.025
    guard: 0.05
    brace: 0.8
  lance:
    name: Lance and sword
    damage_type: thrust
    lethality: 0.04
  sabre:
    name: Rider's spear or sword
    damage_type: cut
    lethality: 0.035
  scythes:
    name: Scythed wheels
    damage_type: cut
    lethality: 0.04
  tusks:
    name: Tusks and feet
    damage_type: crush
    lethality: 0.5
  javelin:
    name: Javelin
    damage_type: bolt
    lethality: 0.014
    range_m: 40
    shots_per_minute: 1.5
    ammunition: 6
  pilum:
    name: Pilum
    damage_type: bolt
    lethality: 0.022
    range_m: 30
    shots_per_minute: 6
    ammunition: 1
  sling:
    name: Sling
    damage_type: stone
    lethality: 0.005
    range_m: 150
    shots_per_minute: 4
    ammunition: 40
  bow:
    name: Bow
    damage_type: arrow
    lethality: 0.008
    range_m: 150
    shots_per_minute: 5
    ammunition: 30
    overhead: true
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
  ballista:
    name: Ballista
    damage_type: siege
    lethality: 0.35
    range_m: 400
    shots_per_minute: 2
    ammunition: 50
  catapult:
    name: Catapult
    damage_type: siege
    lethality: 1
    range_m: 350
    shots_per_minute: 0.6
    ammunition: 25
    overhead: true
categories:
  melee_infantry:
    name: Melee infantry
    icon: swordsmen
  ranged_infantry:
    name: Ranged infantry
    icon: archers
  melee_cavalry:
    name: Melee cavalry
    icon: heavy_cavalry
    mobility: horse
  ranged_cavalry:
    name: Ranged cavalry
    icon: horse_archers
    mobility: horse
  chariots_and_elephants:
    name: Chariots and elephants
    icon: elephants
    mobility: horse
  artillery:
    name: Artillery
    icon: catapults
    mobility: wheels
types:
  levy_spearmen:
    name: Levy spearmen
    category: melee_infantry
    cost: 7.7
    block_size: 500
    front: 100
    melee_weapon: spear
    armour: light
    skill: 0.8
    steadiness: 0.8
    charge: 0.05
    walk_mps: 0.9
    run_mps: 2.1
    charge_mps: 2.3
    turn_deg_s: 4
  spearmen:
    name: Spearmen
    category: melee_infantry
    cost: 10.1
    block_size: 500
    front: 100
    melee_weapon: spear
    armour: shield
    charge: 0.08
    walk_mps: 0.95
    run_mps: 2.2
    charge_mps: 2.3
    turn_deg_s: 4
  hoplites:
    name: Hoplites
    category: melee_infantry
    cost: 10.3
    block_size: 500
    front: 100
    melee_weapon: spear
    armour: bronze
    skill: 1.15
    charge: 0.15
    walk_mps: 1
    run_mps: 2.2
    charge_mps: 2.4
    turn_deg_s: 3.5
    rough_ground: 1.2
  pikemen:
    name: Pikemen
    category: melee_infantry
    cost: 5.9
    block_size: 890
    front: 150
    melee_weapon: pike
    armour: light
    charge: 0.12
    walk_mps: 0.8
    run_mps: 1.7
    charge_mps: 1.7
    turn_deg_s: 2.5
    rough_ground: 1.8
  swordsmen:
    name: Swordsmen
    category: melee_infantry
    cost: 10
    block_size: 500
    front: 90
    melee_weapon: sword
    armour: shield
    charge: 0.12
    walk_mps: 1
    run_mps: 2.3
    charge_mps: 2.6
    turn_deg_s: 6
    rough_ground: 0.7
  legionaries:
    name: Legionaries
    category: melee_infantry
    cost: 11.9
    block_size: 440
    front: 80
    melee_weapon: gladius
    missile_weapon: pilum
    armour: mail
    steadiness: 1.15
    charge: 0.12
    walk_mps: 1
    run_mps: 2.3
    charge_mps: 2.5
    turn_deg_s: 6
    rough_ground: 0.6
    shoots_moving: true
  warband:
    name: Warband
    category: melee_infantry
    cost: 10.1
    block_size: 500
    front: 90
    melee_weapon: sword
    armour: light
    skill: 1.1
    steadiness: 0.9
    charge: 0.3
    walk_mps: 1.1
    run_mps: 2.5
    charge_mps: 3
    turn_deg_s: 6
    rough_ground: 0.5
  men_at_arms:
    name: Men-at-arms
    category: melee_infantry
    cost: 11.2
    block_size: 500
    front: 90
    melee_weapon: poleaxe
    armour: plate
    skill: 1.15
    steadiness: 1.1
    charge: 0.1
    walk_mps: 0.85
    run_mps: 1.8
    charge_mps: 2
    turn_deg_s: 5
  skirmishers:
    name: Skirmishers
    category: ranged_infantry
    cost: 6.5
    block_size: 400
    front: 60
    melee_weapon: knife
    missile_weapon: javelin
    armour: light
    steadiness: 0.7
    walk_mps: 1.2
    run_mps: 2.9
    charge_mps: 2.9
    turn_deg_s: 15
    rough_ground: 0.2
    shoots_moving: true
  slingers:
    name: Slingers
    category: ranged_infantry
    cost: 7.4
    block_size: 300
    front: 50
    melee_weapon: knife
    missile_weapon: sling
    armour: none
    steadiness: 0.75
    walk_mps: 1.2
    run_mps: 2.8
    charge_mps: 2.8
    turn_deg_s: 15
    rough_ground: 0.2
  archers:
    name: Archers
    category: ranged_infantry
    cost: 6.8
    block_size: 400
    front: 70
    melee_weapon: sidearm
    missile_weapon: bow
    armour: light
    skill: 0.8
    steadiness: 0.75
    walk_mps: 1.1
    run_mps: 2.6
    charge_mps: 2.6
    turn_deg_s: 10
    rough_ground: 0.4
  longbowmen:
    name: Longbowmen
    category: ranged_infantry
    cost: 9.8
    block_size: 500
    front: 80
    melee_weapon: maul
    missile_weapon: longbow
    armour: light
    steadiness: 0.85
    walk_mps: 1.1
    run_mps: 2.5
    charge_mps: 2.5
    turn_deg_s: 10
    rough_ground: 0.3
  crossbowmen:
    name: Crossbowmen
    category: ranged_infantry
    cost: 8.3
    block_size: 400
    front: 70
    melee_weapon: sidearm
    missile_weapon: crossbow
    armour: light
    steadiness: 0.8
    walk_mps: 1
    run_mps: 2.3
    charge_mps: 2.3
    turn_deg_s: 10
    rough_ground: 0.5
  light_cavalry:
    name: Light cavalry
    category: melee_cavalry
    cost: 18
    block_size: 200
    front: 40
    melee_weapon: sabre
    armour: light
    steadiness: 0.9
    charge: 0.6
    target_size: 1.5
    walk_mps: 1.9
    run_mps: 4
    charge_mps: 7.2
    turn_deg_s: 20
    mounted: true
  heavy_cavalry:
    name: Heavy cavalry
    category: melee_cavalry
    cost: 22.5
    block_size: 220
    front: 45
    melee_weapon: lance
    armour: shield
    charge: 1
    target_size: 1.5
    walk_mps: 1.7
    run_mps: 3.4
    charge_mps: 6.2
    turn_deg_s: 14
    mounted: true
  knights:
    name: Knights
    category: melee_cavalry
    cost: 27.5
    block_size: 220
    front: 45
    melee_weapon: lance
    armour: mail
    skill: 1.2
    steadiness: 1.15
    charge: 1.4
    target_size: 1.5
    walk_mps: 1.7
    run_mps: 3.1
    charge_mps: 6
    turn_deg_s: 12
    mounted: true
  cataphracts:
    name: Cataphracts
    category: melee_cavalry
    cost: 24.5
    block_size: 220
    front: 50
    melee_weapon: lance
    armour: barded
    skill: 1.1
    steadiness: 1.15
    charge: 1.3
    target_size: 1.5
    walk_mps: 1.6
    run_mps: 2.8
    charge_mps: 5.4
    turn_deg_s: 10
    mounted: true
  horse_archers:
    name: Horse archers
    category: ranged_cavalry
    cost: 14.5
    block_size: 200
    front: 40
    melee_weapon: sabre
    missile_weapon: composite_bow
    armour: light
    skill: 0.7
    steadiness: 0.85
    charge: 0.35
    target_size: 1.5
    walk_mps: 1.9
    run_mps: 4.6
    charge_mps: 7.2
    turn_deg_s: 25
    mounted: true
    shoots_moving: true
  javelin_cavalry:
    name: Javelin cavalry
    category: ranged_cavalry
    cost: 15
    block_size: 200
    front: 40
    melee_weapon: sabre
    missile_weapon: javelin
    armour: light
    skill: 0.8
    steadiness: 0.85
    charge: 0.4
    target_size: 1.5
    walk_mps: 1.9
    run_mps: 4.6
    charge_mps: 7.2
    turn_deg_s: 25
    mounted: true
    shoots_moving: true
  chariots:
    name: Chariots
    category: chariots_and_elephants
    mobility: wheels
    cost: 91
    block_size: 20
    front: 10
    melee_weapon: scythes
    armour: light
    steadiness: 0.7
    charge: 1.3
    toughness: 3
    target_size: 2.5
    walk_mps: 1.7
    run_mps: 3.4
    charge_mps: 6
    turn_deg_s: 6
    trample: 0.1
    mounted: true
  elephants:
    name: Elephants
    category: chariots_and_elephants
    cost: 1700
    block_size: 5
    front: 5
    melee_weapon: tusks
    armour: shield
    charge: 1.6
    toughness: 40
    target_size: 3
    walk_mps: 1.4
    run_mps: 2.6
    charge_mps: 4.5
    turn_deg_s: 8
    rough_ground: 0.6
    terror: 0.15
    trample: 0.4
  ballistae:
    name: Ballistae
    category: artillery
    cost: 240
    block_size: 10
    front: 10
    melee_weapon: sidearm
    missile_weapon: ballista
    armour: light
    steadiness: 0.6
    toughness: 4
    walk_mps: 0.6
    run_mps: 0.9
    charge_mps: 0.9
    turn_deg_s: 4
  catapults:
    name: Catapults
    category: artillery
    cost: 160
    block_size: 6
    front: 6
    melee_weapon: sidearm
    missile_weapon: catapult
    armour: light
    steadiness: 0.6
    toughness: 8
    walk_mps: 0.4
    run_mps: 0.6
    charge_mps: 0.6
    turn_deg_s: 2
terrain:
  grass:
    name: Grass
    letter: "."
  woods:
    name: Woods
    letter: w
    look: woods
    cover: 0.6
    sight_m: 60
    foot: {speed: 0.55, tiring: 1.3, disorder: 0.04, footing: 0.7, charge: 0.4}
    horse: {speed: 0.3, tiring: 1.5, disorder: 0.08, footing: 0.45, charge: 0.1}
    wheels: {speed: 0}
  mud:
    name: Mud or marsh
    letter: m
    look: marsh
    foot: {speed: 0.55, tiring: 3, disorder: 0.03, footing: 0.75, charge: 0.4}
    horse: {speed: 0.45, tiring: 3, disorder: 0.05, footing: 0.6, charge: 0.3}
    wheels: {speed: 0.2, tiring: 3, disorder: 0.1, footing: 0.4, charge: 0.1}
  rough:
    name: Rough ground
    letter: d
    look: rough
    cover: 0.2
    foot: {speed: 0.75, tiring: 1.3, disorder: 0.04, footing: 0.8, charge: 0.7}
    horse: {speed: 0.55, tiring: 1.5, disorder: 0.07, footing: 0.7, charge: 0.45}
    wheels: {speed: 0.3, tiring: 2, disorder: 0.15, footing: 0.4, charge: 0.1}
  stakes:
    name: Stakes
    letter: s
    look: stakes
    foot: {speed: 0.7, tiring: 1.3, disorder: 0.08, footing: 0.8, charge: 0.3}
    horse: {speed: 0.3, tiring: 2, disorder: 0.35, footing: 0.35, charge: 0.05}
    wheels: {speed: 0.1, tiring: 2, disorder: 0.5, footing: 0.2, charge: 0}
  ford:
    name: River or ditch
    letter: r
    look: shallows
    foot: {speed: 0.35, tiring: 2.5, disorder: 0.12, footing: 0.6, charge: 0.1}
    horse: {speed: 0.3, tiring: 2.5, disorder: 0.2, footing: 0.5, charge: 0.1}
    wheels: {speed: 0.15, tiring: 3, disorder: 0.3, footing: 0.3, charge: 0}
  road:
    name: Road or bridge
    letter: "="
    look: road
    foot: {tiring: 0.8}
    horse: {tiring: 0.8}
    wheels: {tiring: 0.6}
  water:
    name: Deep water
    letter: "~"
    look: water
    passable: false
  mountain:
    name: Mountain
    letter: ^
    look: rock
    passable: false
    sight_m: 0
combat:
  open_ground: grass
  stakes_ground: stakes
  experience:
    raw: {skill: 0.85, steadiness: 0.75, rashness: 0.6, cost: 0.7}
    trained: {skill: 1, steadiness: 1, rashness: 0, cost: 1}
    veteran: {skill: 1.15, steadiness: 1.2, rashness: 0, cost: 1.35}
    elite: {skill: 1.35, steadiness: 1.5, rashness: 0, cost: 1.9}
  faces:
    front: {losses_taken: 1, losses_given: 1, missiles: 1, shock: 1, cohesion_per_minute: 0}
    flank: {losses_taken: 1.5, losses_given: 0.4, missiles: 1.3, shock: 1.6, cohesion_per_minute: 0.09}
    rear: {losses_taken: 2, losses_given: 0.25, missiles: 1.6, shock: 2, cohesion_per_minute: 0.16}
  orders:
    last_stretch_s: 25
    charge_s: 15
    useful_range: 0.7
    keep_away_m: 70
    evade_s: 6
    threat_m: 120
    defend_reach_m: 25
    flank_room_m: 110
    go_round_m: 300
    move_m: 200
    fall_back_speed: 0.35
    sidestep_speed: 0.5
    chase_s: 150
    pursue_m: 150
    hidden_m: 150
    stakes_s: 120
  target:
    per_100_m: 10
    obstructed: 12
    about_turn: 20
    retreating: 20
    attacking: 3
    last_target: 2
    preferred: 60
  missiles:
    at_full_range: 0.35
    overhead: 0.5
    moving: 0.6
    loose_target: 0.5
    cohesion: 2.1
  shock:
    lasts_s: 6
    run_up_s: 24
    losses: 0.08
    cohesion: 0.3
    recoil: 0.8
    loose_target: 1.5
  melee:
    cohesion: 10
    winning_relief: 0.5
    shaken_skill: 0.6
    brace_losses: 0.8
    support: 0.25
    push_mps: 0.1
  thin:
    weight: 0.7
    steadiness: 0.25
  pursuit:
    reach_m: 40
    lethality: 0.2
    scatter_m: 400
    flight_speed: 1.1
    cut_off_m: 25
    surrender_per_minute: 0.25
  cohesion:
    breaks_at: 0.2
    steady_at: 0.7
    recovery_per_minute: 0.015
    lasting_losses: 1.8
    panic_m: 150
    panic_per_minute: 0.12
    terror_m: 120
    army_bears: 0.34
    army_relief: 0.5
    army_per_minute: 1
  commander:
    reach_m: 300
    steadiness: 1.15
    risk: 0.5
    fall: 0.42
  tiredness:
    per_minute:
      walk: 0.004
      run: 0.03
      charge: 0.12
    melee_per_minute: 0.015
    rest_per_minute: 0.01
    per_metre_climbed: 0.003
    speed: 0.35
    skill: 0.45
    cohesion: 0.5
  slope:
    speed: 4
    melee: 2
    charge: 5
    range: 1.5
    steepest: 0.2
  luck:
    army: 0.2
    contingent: 0.12
    block: 0.15
  ending:
    stalemate_s: 300
    nightfall_margin: 0.15

# The numbers in the battle's formulas. docs/reference.md says what each one means.
combat:
  open_ground: grass
  stakes_ground: stakes
  experience:
    raw: {skill: 0.85, steadiness: 0.75, rashness: 0.6, cost: 0.72}
    trained: {skill: 1, steadiness: 1, rashness: 0.05, cost: 1}
    veteran: {skill: 1.2, steadiness: 1.25, rashness: 0, cost: 1.33}
    elite: {skill: 1.35, steadiness: 1.5, rashness: 0, cost: 1.65}
  faces:
    front: {losses_taken: 1, losses_given: 1, missiles: 1, shock: 1, cohesion_per_minute: 0}
    flank: {losses_taken: 1.3, losses_given: 0.4, missiles: 1.3, shock: 1.4, cohesion_per_minute: 0.05}
    rear: {losses_taken: 1.6, losses_given: 0.25, missiles: 1.6, shock: 1.7, cohesion_per_minute: 0.09}
  formations:
    line: {form_s: 40, speed: 1, blows: 1, charge: 1, missiles: 1}
    square: {form_s: 60, speed: 0.4, blows: 0.8, charge: 0, missiles: 1.4}
    wedge: {form_s: 40, speed: 1, blows: 0.8, charge: 1.4, missiles: 1}
    loose: {form_s: 20, speed: 1, blows: 0.75, charge: 0.5, missiles: 1}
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
    flank_help_m: 200
    recoil_s: 70
    bend_back_m: 300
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
    disorder: 1.1
    slowed: 0.8
  shock:
    lasts_s: 6
    run_up_s: 24
    losses: 0.08
    cohesion: 0.42
    recoil: 0.8
    loose_target: 1.5
    fade: 0.7
    turning_back: 0.05
    dodge: 0.97
  melee:
    cohesion: 4.8
    winning_relief: 0.35
    shaken_skill: 0.6
    brace_losses: 0.8
    support: 0.06
    push_mps: 0.1
    depth: 0.06
    flank_fade_s: 45
    bout_s: 150
    lull_chance: 0.4
    turned_ranks: 0.8
    losing_strain: 0.45
  thin:
    weight: 0.9
    steadiness: 0.25
  pursuit:
    reach_m: 40
    lethality: 0.2
    scatter_m: 400
    flight_speed: 1.1
    cut_off_m: 25
    surrender_per_minute: 0.25
    beyond_field: 1.5
    ring_m: 800
    ring_share: 0.8
  cohesion:
    breaks_at: 0.2
    steady_at: 0.7
    recovery_per_minute: 0.012
    lasting_losses: 1.5
    panic_m: 150
    panic_per_minute: 0.036
    terror_m: 120
    army_bears: 0.43
    army_relief: 0.5
    army_per_minute: 1
    wavers_at: 0.4
    rally_clear_m: 200
    rally_per_minute: 0.2
    rallies_with: 0.5
  commander:
    reach_m: 300
    steadiness: 1.15
    risk: 0.5
    fall: 0.42
  tiredness:
    per_minute: {walk: 0.004, run: 0.03, charge: 0.12}
    melee_per_minute: 0.02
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
    contingent: 0.08
    block: 0.15
    bout: 0.6
  ending:
    stalemate_s: 300
    nightfall_margin: 0.15
  prices:
    missiles: 0.4
    stakes: 0.15
    commander: 0.05

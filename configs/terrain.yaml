# The kinds of ground. A key that is left out has no effect, as on grass.
terrain:
  grass: {name: Grass, letter: "."}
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
  water: {name: Deep water, letter: "~", look: water, passable: false}
  mountain: {name: Mountain, letter: ^, look: rock, passable: false, sight_m: 0}

format: 1
weapons:
  longbow: {range_m: 220}
categories:
  camelry: {name: Camelry, mobility: horse}
types:
  camels: {based_on: light_cavalry, category: camelry, terror: 0.1}
  slingers: {remove: true}
combat:
  luck: {army: 0.125}

format: 1
about: {name: Sengoku, author: The Acies developers, version: "1.0"}
from_nothing: true
damage_types:
  ball: {name: Lead ball, fear: 1.8}
armour:
  lacquered:
    name: Lacquered plates
    resists: {cut: 0.55, thrust: 0.45, crush: 0.3, arrow: 0.8, ball: 0.15}
    burden: 1.1
weapons:
  teppo: {name: Matchlock, damage_type: ball, lethality: 0.018, range_m: 100, shots_per_minute: 1.5, ammunition: 25, look: shot}
types:
  yari_ashigaru:
    based_on: pikemen
    name: Yari ashigaru
    cost: 5.12
    armour: light
    figure: {shield: none, head: cap}
  samurai:
    based_on: men_at_arms
    name: Samurai
    cost: 10.3
    armour: lacquered
    icon: kabuto
    figure: {arm: spear, shield: none, head: crested}
  arquebusiers:
    based_on: crossbowmen
    name: Arquebusiers
    cost: 11.7
    missile_weapon: teppo
    icon: matchlock
    figure: {arm: gun, head: cap}
  mounted_samurai:
    based_on: knights
    name: Mounted samurai
    cost: 16.9
    armour: lacquered
    figure: {shield: none, head: crested}
terrain:
  paddy:
    based_on: mud
    name: Paddy field
    letter: p
    colour: 93b79b
    picture: rice
translations:
  yari_ashigaru: {name: Yari ashigaru, pt: Ashigaru com yari}
  samurai: {name: Samurai, pt: Samurais}
  arquebusiers: {name: Arquebusiers, pt: Arcabuzeiros}
  mounted_samurai: {name: Mounted samurai, pt: Samurais a cavalo}
  paddy: {name: Paddy field, pt: Arrozal}
  ball: {name: Lead ball, pt: Bala de chumbo}
  lacquered: {name: Lacquered plates, pt: Placas laqueadas}
  teppo: {name: Matchlock, pt: Arcabuz de mecha}
  battle: {name: Across the paddies, pt: Pelos arrozais}
  briefing:
    name: The Takeda have the better horse, but they must cross the rice fields to reach your guns.
    pt: Os Takeda têm a melhor cavalaria, mas precisam cruzar os arrozais para chegar às suas armas de fogo.
pictures:
  matchlock:
    svg: |
      <svg viewBox="0 0 32 32">
      <path d="M12 17.5L29.5 5l1.2 1.7L15 20.5 8 24l-2.5 5.5L1 27l3.5-6.5z"/>
      <path d="M11 16C8 13 9 10 12.5 10M13.5 22l1.5 3" fill="none" stroke="#000" stroke-width="1.6" stroke-linecap="round"/>
      </svg>
  kabuto:
    svg: |
      <svg viewBox="0 0 32 32">
      <path d="M8 21a8 8 0 0 1 16 0zM7 22.5h18l5 6h-9l-1-3.5h-8l-1 3.5H2z"/>
      <path d="M16 14C8 13 5 8 6 2c2 5 5 8 10 8s8-3 10-8c1 6-2 11-10 12z"/>
      </svg>
  rice:
    svg: |
      <svg viewBox="0 0 50 50" fill="none" stroke="#000" stroke-linecap="round">
      <path d="M0 .7h50M.7 0v50" stroke-width="1.4" stroke-opacity=".7"/>
      <path d="M11 12l2 6 2-6M23 12l2 6 2-6M35 12l2 6 2-6M11 31l2 6 2-6M23 31l2 6 2-6M35 31l2 6 2-6"/>
      </svg>

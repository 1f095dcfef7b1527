format: 1
package: mod
mod: |
  format: 1
  about:
    name: Sengoku
    author: The Acies developers
    version: "1.0"
  damage_types:
    ball:
      name: Lead ball
      fear: 1.8
    siege:
      remove: true
  armour:
    lacquered:
      name: Lacquered plates
      resists: {arrow: 0.8, ball: 0.15, crush: 0.3, cut: 0.55, thrust: 0.45}
      burden: 1.1
    none:
      remove: true
    shield:
      remove: true
    bronze:
      remove: true
    mail:
      remove: true
    barded:
      remove: true
    plate:
      remove: true
  weapons:
    teppo:
      name: Matchlock
      damage_type: ball
      lethality: 0.018
      range_m: 100
      shots_per_minute: 1.5
      ammunition: 25
      look: shot
    knife:
      remove: true
    maul:
      remove: true
    sword:
      remove: true
    gladius:
      remove: true
    spear:
      remove: true
    sabre:
      remove: true
    scythes:
      remove: true
    tusks:
      remove: true
    javelin:
      remove: true
    pilum:
      remove: true
    sling:
      remove: true
    bow:
      remove: true
    composite_bow:
      remove: true
    longbow:
      remove: true
    crossbow:
      remove: true
    ballista:
      remove: true
    catapult:
      remove: true
  types:
    yari_ashigaru:
      name: Yari ashigaru
      category: melee_infantry
      icon: pikemen
      cost: 5.12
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
      figure: {shield: none, head: cap}
    samurai:
      name: Samurai
      category: melee_infantry
      icon: kabuto
      cost: 10.3
      block_size: 500
      front: 90
      melee_weapon: poleaxe
      armour: lacquered
      skill: 1.15
      steadiness: 1.1
      charge: 0.1
      walk_mps: 0.85
      run_mps: 1.8
      charge_mps: 2
      turn_deg_s: 5
      figure: {arm: spear, shield: none, head: crested}
    arquebusiers:
      name: Arquebusiers
      category: ranged_infantry
      icon: matchlock
      cost: 11.7
      block_size: 400
      front: 70
      melee_weapon: sidearm
      missile_weapon: teppo
      armour: light
      steadiness: 0.8
      walk_mps: 1
      run_mps: 2.3
      charge_mps: 2.3
      turn_deg_s: 10
      rough_ground: 0.5
      figure: {arm: gun, head: cap}
    mounted_samurai:
      name: Mounted samurai
      category: melee_cavalry
      icon: knights
      cost: 16.9
      block_size: 220
      front: 45
      melee_weapon: lance
      armour: lacquered
      skill: 1.2
      steadiness: 1.15
      charge: 1.55
      target_size: 1.5
      walk_mps: 1.7
      run_mps: 3.1
      charge_mps: 6
      turn_deg_s: 12
      impetuosity: 6
      mounted: true
      figure: {shield: none, head: crested}
    levy_spearmen:
      remove: true
    spearmen:
      remove: true
    hoplites:
      remove: true
    pikemen:
      remove: true
    swordsmen:
      remove: true
    legionaries:
      remove: true
    warband:
      remove: true
    men_at_arms:
      remove: true
    skirmishers:
      remove: true
    slingers:
      remove: true
    archers:
      remove: true
    longbowmen:
      remove: true
    crossbowmen:
      remove: true
    light_cavalry:
      remove: true
    heavy_cavalry:
      remove: true
    knights:
      remove: true
    cataphracts:
      remove: true
    horse_archers:
      remove: true
    javelin_cavalry:
      remove: true
    chariots:
      remove: true
    elephants:
      remove: true
    ballistae:
      remove: true
    catapults:
      remove: true
  terrain:
    paddy:
      name: Paddy field
      letter: p
      look: marsh
      colour: "93b79b"
      picture: rice
      foot: {speed: 0.55, tiring: 3, disorder: 0.03, footing: 0.75, charge: 0.4}
      horse: {speed: 0.45, tiring: 3, disorder: 0.05, footing: 0.6, charge: 0.3}
      wheels: {speed: 0.2, tiring: 3, disorder: 0.1, footing: 0.4, charge: 0.1}
  pictures:
    matchlock:
      name: matchlock
      svg: |
        <svg viewBox="0 0 32 32">
        <path d="M12 17.5L29.5 5l1.2 1.7L15 20.5 8 24l-2.5 5.5L1 27l3.5-6.5z"/>
        <path d="M11 16C8 13 9 10 12.5 10M13.5 22l1.5 3" fill="none" stroke="#000" stroke-width="1.6" stroke-linecap="round"/>
        </svg>
    kabuto:
      name: kabuto
      svg: |
        <svg viewBox="0 0 32 32">
        <path d="M8 21a8 8 0 0 1 16 0zM7 22.5h18l5 6h-9l-1-3.5h-8l-1 3.5H2z"/>
        <path d="M16 14C8 13 5 8 6 2c2 5 5 8 10 8s8-3 10-8c1 6-2 11-10 12z"/>
        </svg>
    rice:
      name: rice
      svg: |
        <svg viewBox="0 0 50 50" fill="none" stroke="#000" stroke-linecap="round">
        <path d="M0 .7h50M.7 0v50" stroke-width="1.4" stroke-opacity=".7"/>
        <path d="M11 12l2 6 2-6M23 12l2 6 2-6M35 12l2 6 2-6M11 31l2 6 2-6M23 31l2 6 2-6M35 31l2 6 2-6"/>
        </svg>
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
    briefing: {name: "The Takeda have the better horse, but they must cross the rice fields to reach your guns.", pt: "Os Takeda têm a melhor cavalaria, mas precisam cruzar os arrozais para chegar às suas armas de fogo."}
battles:
  - name: Across the paddies
    briefing: "The Takeda have the better horse, but they must cross the rice fields to reach your guns."
    field:
      columns: 44
      rows: 30
      ground: |
        ............................................
        ............................................
        ............................................
        ............................................
        ............................................
        ............................................
        .wwwww......................................
        .wwwww......................................
        wwwwwww.....................................
        wwwwwww.....................................
        wwwwwww.....................................
        wwwwwww.....................................
        wwwwwww.....................................
        .wwwww...................ppppppp............
        .wwwww...ppppppppppp...pppppppppppp.........
        .........ppppppppppp...pppppppppppp.........
        .........ppppppppppp...pppppppppppp.........
        .........ppppppppppp...pppppppppppp.....www.
        ............ppppppp....................wwwww
        .......................................wwwww
        ......................................wwwwww
        ......................................wwwwww
        ......................................wwwwww
        .......................................wwwww
        .......................................wwwww
        ........................................www.
        ............................................
        ............................................
        ............................................
        ............................................
    sides:
      - name: Oda
        army:
          contingents:
            - {type: yari_ashigaru, soldiers: 3000}
            - {type: arquebusiers, soldiers: 2400}
            - {type: samurai, soldiers: 1000}
            - {type: mounted_samurai, soldiers: 440}
        tactic:
          name: Shield wall
          description: "Stand in one long line with the bows behind it, and keep the horse back for whatever gets round."
          center:
            - name: Wall
              slots:
                - {category: melee_infantry}
                - {category: melee_infantry}
                - {category: melee_infantry}
                - {category: melee_infantry}
              rules:
                - {priority: 1, when: battle_start, order: defend}
                - {priority: 2, when: enemy_retreat, in: center, of: melee_infantry, order: melee_attack}
                - {priority: 3, when: battle_start, after_s: 2400, order: melee_attack}
              spread: 1.4
            - slots:
                - {category: ranged_infantry}
                - {category: ranged_infantry}
                - {category: ranged_infantry}
                - {category: ranged_infantry}
              rules:
                - {priority: 1, when: battle_start, order: defend}
            - slots:
                - {category: ranged_cavalry}
                - {category: melee_cavalry}
                - {category: melee_cavalry}
                - {category: ranged_cavalry}
              rules:
                - {priority: 1, when: battle_start, order: defend}
                - {priority: 2, when: flanked, in: center, order: melee_attack}
                - {priority: 3, when: enemy_retreat, in: center, of: melee_infantry, order: melee_attack}
      - name: Takeda
        army:
          contingents:
            - {type: yari_ashigaru, soldiers: 2000}
            - {type: arquebusiers, soldiers: 800}
            - {type: samurai, soldiers: 1500}
            - {type: mounted_samurai, soldiers: 1100}
        tactic:
          name: Straight ahead
          description: "The archers shoot first, then everyone attacks what is in front of them."
          left:
            - slots:
                - {category: melee_cavalry}
                - {category: melee_cavalry}
              rules:
                - {priority: 1, when: battle_start, order: defend}
                - {priority: 2, when: melee_phase, in: center, order: melee_attack}
            - slots:
                - {category: ranged_cavalry}
                - {category: ranged_cavalry}
              rules:
                - {priority: 1, when: battle_start, order: skirmish}
                - {priority: 2, when: melee_phase, in: center, order: melee_attack}
          center:
            - slots:
                - {category: ranged_infantry}
                - {category: ranged_infantry}
                - {category: ranged_infantry}
                - {category: ranged_infantry}
              rules:
                - {priority: 1, when: battle_start, order: skirmish}
                - {priority: 2, when: melee_phase, in: center, order: flank_attack}
            - slots:
                - {category: melee_infantry}
                - {category: melee_infantry}
                - {category: melee_infantry}
                - {category: melee_infantry}
              rules:
                - {priority: 1, when: battle_start, order: defend}
                - {priority: 2, when: ranged_phase, order: melee_attack}
          right:
            - slots:
                - {category: melee_cavalry}
                - {category: melee_cavalry}
              rules:
                - {priority: 1, when: battle_start, order: defend}
                - {priority: 2, when: melee_phase, in: center, order: melee_attack}
            - slots:
                - {category: ranged_cavalry}
                - {category: ranged_cavalry}
              rules:
                - {priority: 1, when: battle_start, order: skirmish}
                - {priority: 2, when: melee_phase, in: center, order: melee_attack}
periods:
  - name: The warring provinces
    places:
      hills:
        - Crane Hill
        - Shrine Ridge
        - Pine Mountain
      woods:
        - The Cedar Wood
        - The Bamboo Grove
      rivers:
        - The Willow River
        - The Ane
    army_lists:
      - name: Oda
        troops:
          - {type: yari_ashigaru, least: 0.3, most: 0.4}
          - {type: arquebusiers, least: 0.25, most: 0.4}
          - {type: samurai, least: 0.15, most: 0.25}
          - {type: mounted_samurai, least: 0.1, most: 0.15}
      - name: Takeda
        troops:
          - {type: yari_ashigaru, least: 0.2, most: 0.35}
          - {type: arquebusiers, least: 0.05, most: 0.15}
          - {type: samurai, least: 0.2, most: 0.3}
          - {type: mounted_samurai, least: 0.3, most: 0.45}

format: 1
name: "Gaugamela, 331 BC"
briefing: >-
  Darius has chosen a wide plain and had it cleared for his chariots. His line overlaps both of Alexander's wings. The
  Macedonian left must hold for as long as it takes the Companions to reach the Great King.


  The Macedonian total, the chariots and the elephants come from ancient writers. Everything else about the Persian
  army, and the sizes of the Macedonian units, are estimates.
sides:
  - name: Macedon
    tactic: macedon.tactic.yaml
    offset_m: 150
    army:
      contingents:
        - {name: Companions, type: heavy_cavalry, soldiers: 2000, experience: elite, commander: true}
        - {name: Thessalians, type: heavy_cavalry, soldiers: 2000, experience: elite}
        - {name: Allied horse, type: light_cavalry, soldiers: 3000, experience: elite}
        - {name: Hypaspists, type: hoplites, soldiers: 3000, experience: elite}
        - {name: Phalanx, type: pikemen, soldiers: 9000, experience: veteran}
        - {name: Greek and Thracian foot, type: hoplites, soldiers: 19000, experience: veteran}
        - {name: Javelinmen, type: skirmishers, soldiers: 6000, experience: veteran}
        - {name: Archers, type: archers, soldiers: 3000, experience: veteran}
  - name: Persia
    tactic: persia.tactic.yaml
    army:
      contingents:
        - {name: Royal kinsmen, type: heavy_cavalry, soldiers: 1000, commander: true}
        - {name: Royal guard, type: spearmen, soldiers: 2000, experience: veteran}
        - {name: Greek mercenaries, type: hoplites, soldiers: 2000}
        - {name: Mardian archers, type: archers, soldiers: 1500}
        - {name: Levies, type: levy_spearmen, soldiers: 50000, experience: raw, tiredness: 0.5}
        - {name: Bactrian and Scythian horse, type: heavy_cavalry, soldiers: 7000, experience: raw, tiredness: 0.3}
        - {name: Horse of the left, type: light_cavalry, soldiers: 9000, experience: raw, tiredness: 0.3}
        - {name: Horse of the center, type: light_cavalry, soldiers: 3000, experience: raw}
        - {name: Horse of Mazaeus, type: light_cavalry, soldiers: 15000, experience: raw, tiredness: 0.3}
        - {name: Scythed chariots, type: chariots, soldiers: 200}
        - {name: Elephants, type: elephants, soldiers: 15, experience: raw}
history:
  year: -331
  winner: 0
  difficulty: [easy, hard]
  losses: [{least: 0.005, most: 0.03}, {least: 0.2, most: 0.5}]
  course:
    - text: Light troops shoot at the chariots, which are beaten off before any Macedonian heavy foot has run.
      happens:
        - {event: first_volley, side: 0, other: chariots}
        - {event: retreat, side: 1, troops: chariots, share: 0.75}
      before:
        - {event: retreat, side: 0, troops: melee_infantry}
    - text: The Macedonian left is attacked, but does not break.
      happens:
        - {event: shock, side: 0, sector: left, share: 0.25}
      never:
        - {event: retreat, side: 0, sector: left, share: 0.5}
field:
  gap_m: 700
  columns: 130
  rows: 100
  landmarks:
    - {name: The cleared ground, x_m: 0, y_m: 0}

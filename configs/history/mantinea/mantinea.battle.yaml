format: 1
name: "Mantinea, 418 BC"
briefing: >-
  Sparta meets Argos, Mantinea and Athens on an open plain. Both lines edge to their right, and when King Agis stretches
  his left to match, a gap opens that nobody fills.


  The order of battle and the dead follow Thucydides. The size of each contingent is a modern estimate, and the Spartan
  horse is a guess.
sides:
  - name: Sparta
    tactic: sparta.tactic.yaml
    offset_m: 100
    army:
      contingents:
        - {name: Sciritae, type: hoplites, soldiers: 600}
        - {name: Veterans and freed helots, type: hoplites, soldiers: 2000}
        - {name: Spartans, type: hoplites, soldiers: 3600, experience: elite, commander: true}
        - {name: Arcadians, type: hoplites, soldiers: 3000}
        - {name: Spartan horse, type: light_cavalry, soldiers: 400}
  - name: Argos and allies
    tactic: argos-and-allies.tactic.yaml
    offset_m: 100
    army:
      contingents:
        - {name: Athenians, type: hoplites, soldiers: 1000}
        - {name: Athenian horse, type: light_cavalry, soldiers: 300}
        - {name: Argive levy, type: hoplites, soldiers: 4000, experience: raw}
        - {name: The Argive Thousand, type: hoplites, soldiers: 1000, experience: veteran}
        - {name: Mantineans, type: hoplites, soldiers: 2500}
history:
  year: -418
  winner: 0
  difficulty: [easy, hard]
  losses: [{least: 0.02, most: 0.05}, {least: 0.11, most: 0.16}]
  course:
    - text: The Spartan left breaks.
      happens:
        - {event: retreat, side: 0, sector: left, troops: melee_infantry, share: 0.3}
    - text: The Argive levy runs before the Mantineans do.
      happens:
        - {event: retreat, side: 1, troops: Argive levy, share: 0.5}
      before:
        - {event: retreat, side: 1, troops: Mantineans, share: 0.5}
field:
  columns: 70
  rows: 60
  gap_m: 500
  landmarks:
    - {name: Plain of Mantinea, x_m: 0, y_m: 0}

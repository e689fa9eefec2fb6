# Suits do not matter in a run. Runs are compared by their lowest cards, and a 2 in one does not cut.
rules:
  base: president
  runs: any
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5♥ 6♣ 7♠
        expect: lead
      - Bruno: 4 5 6
        expect: too-low
      - Bruno: K A 2
        expect: higher
        next: Chloé

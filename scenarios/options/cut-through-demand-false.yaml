# "7 or nothing" means a 7: even a 2 is refused.
rules:
  base: president
  cut-through-demand: false
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
      - Chloé: 2
        expect: or-nothing
      - Chloé: pass
        expect: missed-turn
      - Alice: 2
        expect: cut

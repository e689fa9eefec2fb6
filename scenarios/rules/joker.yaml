# One joker beats three kings and closes the trick, but only in turn.
rules:
  base: president
  jokers: 2
  joker: beats-all
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K K K
      - Chloé: Joker
        expect: out-of-turn
      - Bruno: Joker
        expect: joker
        next: Bruno

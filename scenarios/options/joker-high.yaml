# Jokers are the strongest rank, and stand in for nothing.
rules:
  base: president
  jokers: 2
  joker: high
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: A A
      - Bruno: A Joker
        expect: mixed-ranks
      - Bruno: Joker Joker
        expect: higher
        next: Chloé

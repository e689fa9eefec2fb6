# Of all the 3s, only the spade beats a lone joker. It closes the trick.
rules:
  base: president
  jokers: 2
  three-beats-joker: true
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: K
      - Bruno: Joker
        expect: higher
      - Chloé: 3♥
        expect: too-low
      - Chloé: 3♠
        expect: three-beats-joker
        next: Chloé

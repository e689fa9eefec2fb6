# A 2 takes the rank of the cards beside it, or the rank that its player declares.
rules:
  base: president
  twos: wild
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 9 9
      - Bruno: K 2
        expect: higher
      - Chloé: 2 2=5
        expect: too-low
      - Chloé: 2 2=A
        expect: higher

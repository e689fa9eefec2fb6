# Alice and Bruno finish on a 2, and keep their places.
rules:
  base: president
  finish-on-two: allowed
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 2
      Bruno: 2
      Chloé: 5
      David: 6 7
    moves:
      - Alice: 2
        expect: cut
      - Bruno: 2
        expect: cut
      - Chloé: 5
    order: [Alice, Bruno, Chloé, David]

# A match binds the next player to that same rank.
rules:
  base: president
  equal: or-nothing
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - Alice: 7
      - Bruno: 7
        expect: equal
        next: Chloé
      - Chloé: 9
        expect: or-nothing
      - Chloé: 7
        expect: equal

# A player can only play cards that are in their hand.
players: [Alice, Bruno, Chloé]
rounds:
  - position:
      Alice: 5 5 8
      Bruno: 4 9 9 K
      Chloé: 6 J
    moves:
      - Alice: 5 5
      - Bruno: K K
        expect: not-in-hand
      - Bruno: 9 9
        expect: higher

# A player's last card stays on the table, to be beaten.
rules:
  base: president
  going-out: continues
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 5
      Bruno: 6
      Chloé: 7 9
      David: 8 10
    moves:
      - Alice: 5
        next: Bruno
      - Bruno: 6
        expect: higher
      - Chloé: 7
        expect: higher

# A player's last card closes the trick, and the next player leads.
rules:
  base: president
  going-out: closes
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
        expect: lead
      - Chloé: 7
        expect: lead

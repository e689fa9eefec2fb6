# Nobody plays on the president's last card. The others' last cards close nothing.
rules:
  base: president
  going-out: president-closes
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
        expect: higher

# Bruno has gone out and two players have passed. Alice is the only one in, but has not won the trick: the king is
# still there to beat.
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 5 6 A
      Bruno: K
      Chloé: 4 9
      David: 7 8
    moves:
      - Alice: 5
      - Bruno: K
      - Chloé: pass
      - David: pass
        next: Alice
      - Alice: 6
        expect: too-low
      - Alice: A
        expect: higher
        next: Alice
      - Alice: 6
        expect: lead

# Chloé cuts with a last card and cannot lead. David leads, though folded in the trick just closed.
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 5 9
      Bruno: 6 10
      Chloé: 7 2
      David: 4 8
    moves:
      - Alice: 5
      - Bruno: 6
      - Chloé: 7
      - David: pass
      - Alice: pass
      - Bruno: pass
      - Chloé: 2
        expect: cut
        next: David
      - David: 4
        expect: lead
      - Alice: 9
      - Bruno: 10
    order: [Alice, Bruno, David, Chloé]

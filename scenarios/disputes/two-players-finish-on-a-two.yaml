# Both are demoted, and the first to do it comes last. David, left holding a 2, loses nothing by it.
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 5 2
      Bruno: 6 2
      Chloé: 7 9
      David: 4 2
    moves:
      - Alice: 5
      - Bruno: 6
      - Chloé: 7
      - David: pass
      - Alice: 2
        expect: cut
        next: Bruno
      - Bruno: 2
        expect: cut
        next: Chloé
      - Chloé: 9
    order: [Chloé, David, Bruno, Alice]

# Bruno goes out on a king that nobody beats. The lead goes to the next player after Bruno, not to the last to pass.
players: [Alice, Bruno, Chloé, David]
rounds:
  - position:
      Alice: 5 6
      Bruno: K
      Chloé: 4 9
      David: 7 8
    moves:
      - Alice: 5
      - Bruno: K
        next: Chloé
      - Chloé: pass
        next: David
      - David: pass
        next: Alice
      - Alice: pass
        next: Chloé
      - Alice: 6
        expect: out-of-turn
      - Chloé: 4
        expect: lead

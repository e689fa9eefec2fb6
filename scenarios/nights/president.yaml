# Président as it is written down at a table: the plays are seen, the hands are not.
format: 1
title: Crêpes and cards at Alice's
date: 2026-02-06
note: A made-up night. Four friends, four rounds, and the last loser washes up.
rules: president
players: [Alice, Bruno, Chloé, David]
youngest: Bruno
rounds:
  - moves:
      - Bruno: 4
      - Chloé: 4
      - David: 4
        note: A third one! Nobody expected that.
      - Alice: 4
      - Bruno: pass
      - Chloé: 5
      - David: 5
      - Alice: 5
      - Bruno: 5
      - Chloé: pass
      - David: 9
      - Alice: 9
      - Bruno: pass
      - Chloé: K
      - David: K
      - Alice: pass
      - Bruno: Q
        expect: too-low
        note: One eye on the cards and one on the cake.
      - Bruno: K
      - Chloé: pass
      - David: A
      - Alice: A
      - Bruno: A
      - Chloé: pass
      - David: 2

      - David: 3
      - Alice: 7
      - Bruno: 10
      - Chloé: Q
      - David: pass
      - Alice: pass
      - Bruno: Q
      - Chloé: Q
      - Bruno: pass

      - Chloé: 3
      - David: J
      - Alice: pass
      - Bruno: J
      - Chloé: pass
      - David: pass
      - Chloé: Q
      - Bruno: K
      - Chloé: 2

      - Chloé: 6
      - David: pass
      - Alice: pass
      - Bruno: 6
      - Chloé: pass

      - Bruno: 9 9
      - Chloé: pass
      - David: pass
      - Alice: J J
      - Bruno: pass

      - Alice: 3 3
      - Bruno: pass
      - Chloé: 7 7
      - David: pass
      - Alice: 10 10
      - Chloé: pass

      - Alice: 2

      - Alice: 10
      - Bruno: 2

      - Bruno: A
      - all pass

      - Chloé: 7
      - David: pass

      - Chloé: 8
    order: [Alice, Bruno, Chloé, David]

  - note: Alice takes the armchair. David gets the stool, and deals.
    exchange:
      David: A 2
      Alice: 3 4
      Chloé: 2
      Bruno: 3
    moves:
      - David: 3
      - Alice: 3
      - Bruno: pass
      - Chloé: 5
      - David: 6
      - Alice: 7
      - Bruno: 8
      - Chloé: 8
      - David: 9
        expect: or-nothing
        note: The whole table shouts "ou rien !"
      - David: 8
      - Alice: pass
      - Bruno: Q
      - Chloé: Q
      - David: pass
      - Alice: Q
      - Bruno: pass
      - Chloé: Q
      - David: pass
      - Alice: K
      - Bruno: K
      - Chloé: pass
      - David: K
      - Alice: K
      - Bruno: pass
      - Chloé: pass
      - David: A
      - Alice: A
      - Bruno: A
      - David: pass
      - Alice: A
      - Bruno: pass
      - David: pass
      - Bruno: 2

      - Bruno: 5
      - Chloé: 6
      - David: 8
      - Alice: 10
      - Bruno: pass
      - Chloé: J
      - David: pass
      - Alice: 2

      - Alice: 9 9
      - Bruno: pass
      - Chloé: pass
      - David: J J
      - Alice: pass

      - David: 4 4
      - Alice: pass
      - Bruno: 6 6
      - all pass

      - Bruno: 7 7
      - all pass

      - Bruno: 10 10 10
      - all pass

      - Chloé: 3 3
      - David: 5 5
      - all pass

      - David: 9
      - Alice: 2

      - Alice: J
    order: [Bruno, David, Alice, Chloé]

  - exchange:
      Chloé: A 2
      Bruno: 3 4
      Alice: 2
      David: 6
    moves:
      - Chloé: 3
      - David: K
      - Alice: A
      - Bruno: A
      - Chloé: pass
      - David: A
      - Alice: pass
      - Bruno: A
      - Chloé: pass
      - David: 2

      - David: 3 3
      - Alice: J
        expect: wrong-count
        note: Alice had not seen the second card under the first.
      - Alice: 5 5
      - Bruno: Q Q
      - Chloé: Q Q
      - David: pass
      - Alice: pass
      - Bruno: K K
      - all pass

      - Bruno: 5
      - Chloé: 5
      - David: pass
      - Alice: 7
      - Bruno: 9
      - Chloé: 10
      - David: K
      - Alice: pass
      - Bruno: 2

      - Bruno: 6
      - Chloé: 6
      - David: pass
      - Alice: 9
      - Bruno: 2

      - Bruno: 10
      - Chloé: J
      - David: pass
      - Alice: pass
      - Bruno: J
      - Chloé: pass

      - Chloé: 4 4 4
      - all pass

      - Chloé: 7
      - all pass

      - Chloé: 9 9
      - David: 10 10
      - Alice: J J
      - David: pass

      - Alice: 3
      - David: 2

      - David: 7 7
      - Alice: 8 8
      - David: 8 8
    order: [Bruno, Chloé, David, Alice]

  - note: Last round. Alice has already been handed the sponge.
    exchange:
      Alice: A 2
      Bruno: 3 6
      David: 2
      Chloé: 3
    moves:
      - Alice: 3 3
      - Bruno: 4 4
      - Chloé: 5 5
      - David: 5 5
      - Alice: pass
      - Bruno: 9 9
      - Chloé: 10 10
      - David: K K
      - Alice: pass
      - Bruno: A A
      - Chloé: A A
      - all pass

      - Chloé: 6 6
      - David: 7 7
      - Alice: 9 9
      - Bruno: 10 10
      - Chloé: 2 2
        note: Groans all round.

      - Chloé: 8
      - David: Q
      - Alice: Q
      - Bruno: pass
      - Chloé: Q
      - David: pass
      - Alice: K
      - Bruno: K
      - Chloé: pass
      - David: 2

      - David: 3 3
      - Alice: 6 6
      - Bruno: pass
      - Chloé: pass
      - David: 8 8
      - Alice: pass

      - David: 4
      - Alice: 4
      - Bruno: pass
      - Chloé: Q
      - all pass

      - Alice: 7
      - Bruno: 7
      - Alice: pass

      - Bruno: 8
      - Alice: J
      - Bruno: 2

      - Bruno: J
    order: [David, Chloé, Bruno, Alice]

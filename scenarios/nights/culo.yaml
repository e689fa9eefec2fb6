# Culo as it is written down at a table: the plays are seen, the hands are not.
format: 1
title: After dinner on Bea's terrace
date: 2026-07-18
note: A made-up night. Four cousins start, and a fifth turns up with ice cream.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - moves:
      - Bea: 5
      - Carlos: 5
      - Ana: 6
      - Bea: 6
      - Diego: 7
      - Ana: 7
      - Carlos: Q
      - Diego: A
      - Ana: A
      - Carlos: 2
      - Diego: 2
      - Bea: 2
      - Diego: pass
      - Ana: 2
      - Carlos: pass

      - Ana: 4
      - Bea: Q
      - Carlos: K
      - Diego: pass
      - Ana: 3
      - Bea: K
        expect: too-low
        note: A king looks grander, but in Culo the 3 is above it.
      - Bea: A
      - Carlos: pass
      - Ana: Ao

      - Ana: J
      - Bea: K
      - Carlos: K
      - Ana: pass
      - Bea: K
      - Diego: pass

      - Bea: 3 3 3

      - Carlos: 4
      - Diego: J
      - Ana: Q
      - all pass

      - Ana: Q

      - Carlos: 7 7
      - Diego: pass

      - Carlos: J J
    order: [Bea, Ana, Carlos, Diego]

  - note: Bea gets the only chair with a cushion.
    exchange:
      Diego: Ao
      Bea: 4
    moves:
      - Diego: 4 4 4
      - Ana: pass
      - Bea: pass
      - Carlos: 5 5 2
      - Diego: K K 2
      - Carlos: pass

      - Diego: 7
      - Ana: 7
      - Bea: J
        expect: skipped
        note: Bea had the card ready and everything.
      - Carlos: 7
      - Ana: A
      - Bea: pass
      - Carlos: A
      - Ana: pass

      - Carlos: 6 6
      - Diego: 3 2
      - Ana: 3 3
      - all pass

      - Ana: 4
      - Bea: 6
      - Carlos: Q
      - Diego: A

      - Ana: 6
      - Bea: 7
      - Carlos: K
      - Ana: pass
      - Bea: K

      - Bea: 5 5
      - Carlos: pass
      - Ana: J J
      - Bea: J J

      - Bea: Q
      - Carlos: 2

      - Ana: Q Q
    order: [Diego, Carlos, Ana, Bea]

  - exchange:
      Bea: 2
      Diego: 4
    moves:
      - Bea: 4
      - Carlos: 7
      - Diego: K
      - Ana: K
      - Carlos: 3
      - Diego: 2
      - Ana: pass
      - Bea: pass
      - Carlos: 2

      - Carlos: 6 6
      - Diego: Q
        expect: wrong-count
        note: Diego had not seen the second card under the first.
      - Diego: 7 7
      - Ana: 7 2
      - Carlos: Ao
        note: Carlos has been waiting all round to do this.

      - Carlos: J J J
      - Diego: Q Q 2
      - all pass

      - Diego: 4
      - Ana: Q
      - Bea: Q
      - Diego: pass
      - Ana: 3
      - Bea: 3
      - Ana: A
      - Bea: A
      - Ana: pass

      - Bea: 6 6
      - all pass

      - Bea: J
      - Carlos: 3

      - Diego: 5 5

      - Ana: 4 4
      - Bea: K K
      - Ana: pass

      - Bea: A
    order: [Carlos, Diego, Bea, Ana]

  - note: Elena joins, in the middle of the ranking. With five players there are vices.
    players: [Ana, Bea, Carlos, Diego, Elena]
    exchange:
      Ana: 3 Ao
      Carlos: 7 J
      Bea: 2
      Diego: 7
    moves:
      - Ana: 4 4 4
      - Bea: 6 6 2
      - Carlos: 3 3 2
      - all pass

      - Carlos: Q
      - Diego: K
      - Elena: A
      - Ana: pass
      - Bea: pass
      - Carlos: A
      - Elena: pass

      - Carlos: Ao

      - Carlos: A 2

      - Diego: 5 5
      - Elena: 5 5
      - Bea: pass
      - Diego: 6 6
      - Elena: 3 3
      - all pass

      - Elena: 7
      - Ana: Q
      - Bea: Q
      - Elena: Q
      - Bea: K
      - Diego: K
      - all pass

      - Diego: K 2

      - Elena: J

      - Ana: 7 7
      - Bea: pass

      - Ana: J J
    order: [Carlos, Diego, Elena, Ana, Bea]

  - exchange:
      Bea: A 2
      Carlos: 6 7
      Ana: 2
      Diego: 4
    moves:
      - Bea: 6
      - Carlos: 3
      - Diego: 2
      - Elena: pass
      - Ana: pass
      - Bea: pass
      - Carlos: 2

      - Carlos: 4 4
      - Diego: 5 5
      - Elena: 6 6
      - Ana: J J
      - Bea: J J
      - Diego: K K
      - Elena: K 2
      - Bea: pass
      - Carlos: A 2
      - Diego: pass
      - Elena: Ao

      - Elena: 4
      - Ana: 4
      - Carlos: 5
      - Diego: Q
      - Elena: 3
      - Ana: 3
      - all pass

      - Ana: 6
      - Bea: Q
      - Carlos: pass
      - Diego: Q
      - Ana: 3
      - all pass

      - Ana: A A

      - Bea: 7 7 7
      - all pass

      - Bea: K

      - Carlos: 5

      - Diego: Q
    order: [Ana, Bea, Carlos, Diego, Elena]

# Culo with every hand known, as dealt. Suits: o coins, c cups, e swords, b batons.
format: 1
title: The slow train to Almería
date: 2026-08-02
note: A made-up night. Five friends, a suitcase for a table, and every hand copied down.
rules: culo
players: [Ana, Bea, Carlos, Diego, Elena]
rounds:
  - hands:
      Ana: 4e 5o 6b 7b 7o Qb Qe 3o
      Bea: 6o Kb Kc 3e Ab Ac 2b 2c
      Carlos: 4b 4c 5c 7c Qc Ke Ae 2e
      Diego: 4o 6e 7e Jb Jo Qo 3b 2o
      Elena: 5b 5e 6c Jc Je Ko 3c Ao
    moves:
      - Diego: 4o
      - Elena: 6c
      - Ana: 6b
      - Carlos: 7c
      - Diego: 7e
      - Ana: 3o
      - Bea: Kb
        expect: too-low
        note: A king looks grander, but in Culo the 3 is above it.
      - Bea: 3e
      - Diego: 3b
      - Ana: pass
      - Bea: Ab
      - Carlos: Ae
      - Elena: Ao

      - Elena: 5b 5e
      - Ana: 7b 7o
      - Bea: Kb Kc
      - Carlos: Ke 2e
      - Elena: pass
      - Ana: pass
      - Bea: Ac 2b
      - Carlos: pass
      - Diego: pass

      - Bea: 6o 2c

      - Carlos: 4b 4c
      - Diego: Jb Jo
      - Elena: Jc Je
      - Carlos: pass
      - Diego: Qo 2o
      - Elena: pass
      - Ana: Qb Qe

      - Ana: 4e
      - Carlos: 5c
      - Diego: 6e

      - Elena: Ko
      - Ana: pass
      - Carlos: pass

      - Elena: 3c

      - Ana: 5o
    order: [Bea, Diego, Elena, Ana, Carlos]

  - note: Bea claims the window seat.
    hands:
      Ana: 4c 4o 5e 5o 7e 7o Jb 2c
      Bea: 6c 7b 7c Qc Kb Ko 2e 2o
      Carlos: 5c 6e Jc Je Qe Qo 3b 3e
      Diego: 5b 6b Jo Ke 3o Ab Ac Ao
      Elena: 4b 4e 6o Qb Kc 3c Ae 2b
    exchange:
      Carlos: 3b 3e
      Bea: 6c Qc
      Ana: 2c
      Diego: 5b
    moves:
      - Carlos: 5c
      - Diego: 6b
      - Elena: 6o
      - Bea: Kb
      - Carlos: pass
      - Diego: Ke
      - Elena: 3c
        expect: skipped
        note: Elena had the card ready and everything.
      - Ana: pass
      - Bea: Ko
      - Elena: Kc
      - Diego: 3o
      - Elena: 3c
      - Diego: Ab
      - Elena: Ae
      - Diego: Ac
      - Bea: 2e
      - Diego: 2c
      - Bea: 2o
      - Elena: 2b
      - Diego: Ao

      - Diego: Jo

      - Elena: 4b 4e
      - Ana: 4c 4o
      - Carlos: 6c 6e
      - Elena: pass
      - Ana: 7e 7o
      - Bea: 7b 7c
      - Ana: pass

      - Bea: 3b 3e

      - Carlos: Jc Je
      - Elena: pass
      - Ana: pass

      - Carlos: Qc Qe Qo

      - Elena: Qb
    order: [Diego, Bea, Carlos, Elena, Ana]

  - hands:
      Ana: 4c 4e 7b 7e Jb Jo Ab 2b
      Bea: 5e 6o Je Qb Kb Ac 2o Ao
      Carlos: 4b 6e 7c Jc Qc Qo 3o 2e
      Diego: 4o 5b 5c 6b 6c Ke Ko 2c
      Elena: 5o 7o Qe Kc 3b 3c 3e Ae
    exchange:
      Ana: Ab 2b
      Diego: 4o 5b
      Elena: Ae
      Bea: 5e
    moves:
      - Ana: 4c 4e 4o
      - Bea: Ac Ae 2o
      - Carlos: pass
      - Diego: pass
      - Elena: pass
      - Ana: pass

      - Bea: 6o
      - Carlos: 6e
      - Elena: 7o
      - Ana: pass
      - Ana: Jb
        expect: folded
        note: Second thoughts, a little too late.
      - Bea: Je
      - Carlos: Jc
      - Elena: Qe
      - Bea: Qb
      - Diego: Ab
      - Elena: pass
      - Bea: Ao

      - Bea: Kb

      - Carlos: 4b
      - Diego: 5c
      - Elena: Kc
      - Ana: pass
      - Carlos: 3o
      - Diego: 2b
      - Elena: pass
      - Carlos: 2e

      - Carlos: 7c
      - Diego: Ke
      - Elena: 3b
      - Ana: pass
      - Carlos: pass
      - Diego: 2c
      - Elena: pass

      - Diego: 6b 6c
      - Elena: 3c 3e
      - Ana: pass
      - Carlos: pass
      - Diego: pass

      - Elena: 5e 5o

      - Ana: 5b
      - Carlos: Qc
      - Diego: Ko

      - Ana: 7b 7e
      - Carlos: pass

      - Ana: Jb Jo
    order: [Bea, Elena, Diego, Ana, Carlos]

  - note: One more before the station. Carlos wants revenge.
    hands:
      Ana: 5c 6e 6o Jb Jo Ke 3b Ae
      Bea: 5b 5e 5o 7o Jc Qe Qo Ko
      Carlos: 6c 7b 7c 7e Je Ab 2c 2e
      Diego: 4e Qb Qc Kb 3c 3o Ac 2o
      Elena: 4b 4c 4o 6b Kc 3e 2b Ao
    exchange:
      Carlos: 2c 2e
      Bea: 7o Jc
      Ana: Ae
      Elena: 6b
    moves:
      - Carlos: 6c
      - Diego: Kb
      - Elena: Kc
      - Bea: Ko
      - Diego: Ac
      - Elena: Ae
      - Bea: 2c
      - Carlos: pass
      - Diego: 2o
      - Ana: pass
      - Bea: 2e
      - Elena: 2b
      - Diego: pass

      - Elena: 4b 4c 4o
      - Ana: 6b 6e 6o
      - Bea: pass
      - Carlos: pass
      - Diego: pass
      - Elena: Ao
        note: Elena has been waiting all round to do this.

      - Elena: 3e

      - Ana: 5c
      - Bea: pass
      - Carlos: Ab
      - Diego: pass
      - Ana: pass

      - Carlos: 7b 7c 7e 7o
      - Diego: pass
      - Ana: pass
      - Bea: pass

      - Carlos: Jc Je

      - Diego: 4e
      - Ana: Ke
      - Bea: pass
      - Diego: 3c
      - Ana: 3b

      - Ana: Jb Jo

      - Bea: 5b 5e 5o
      - Diego: pass

      - Bea: Qe Qo
    order: [Elena, Carlos, Ana, Bea, Diego]

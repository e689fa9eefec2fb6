# The best two cards are the ace of coins and the 2. A plain ace will not do in place of either.
rules: culo
players: [Ana, Bea, Carlos, Diego, Elena]
rounds:
  - order: [Ana, Bea, Carlos, Diego, Elena]
  - hands:
      Elena: 4 5 6 7 K A 2 Ao
    exchange:
      Elena: Ao 2
      Ana: 4 4
    order: [Ana, Bea, Carlos, Diego, Elena]
  - hands:
      Elena: 4 5 6 7 K A 2 Ao
    exchange:
      Elena: Ao A
      Ana: 4 4
    order: [Ana, Bea, Carlos, Diego, Elena]
    expect: [exchange-best]
  - hands:
      Elena: 4 5 6 7 K A 2 Ao
    exchange:
      Elena: 2 A
      Ana: 4 4
    expect: [exchange-best]

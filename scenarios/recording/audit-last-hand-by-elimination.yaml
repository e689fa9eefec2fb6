# Diego gives a 3 as the best of the hand, and never plays a better card. But when the round ends one
# ace has not been seen, and only Diego has cards.
rules: culo
players: [Ana, Bea, Carlos, Diego]
rounds:
  - order: [Ana, Bea, Carlos, Diego]
  - exchange:
      Diego: 3
      Ana: 4
    moves:
      - Diego: 4 4 4 4
      - Ana: 3 3 3 3
      - all pass
      - Ana: 2 2 2 2
      - all pass
      - Ana: 5 5
      - Bea: 6 6 6 6
      - all pass
      - Bea: K K K K
      - all pass
      - Bea: A A
      - Carlos: 7 7 7 7
      - all pass
      - Carlos: Q Q Q Q
      - all pass
      - Carlos: Ao
      - Carlos: 5 # until now, the ace could have been this card
        expect: lead
    expect: [kept-best]

# Nobody owes a card, not even the loser.
rules:
  base: president
  exchange: none
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - exchange:
      David: 2 A
    expect: [no-exchange]

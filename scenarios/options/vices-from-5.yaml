# With four players there are no vices, so Chloé owes nothing.
rules:
  base: president
  vices-from: 5
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - exchange:
      Chloé: K
    expect: [no-exchange]

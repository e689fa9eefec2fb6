# Chloé is the vice-loser, and owes nothing.
rules:
  base: president
  vice-exchange: false
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - exchange:
      Chloé: K
    expect: [no-exchange]

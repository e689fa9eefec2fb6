# The loser and the president trade cards. Bruno, in the middle, owes none.
players: [Alice, Bruno, Chloé]
rounds:
  - order: [Alice, Bruno, Chloé]
  - exchange:
      Chloé: 2 A
      Alice: 3 4
    order: [Alice, Bruno, Chloé]
  - exchange:
      Bruno: K
    expect: [no-exchange]

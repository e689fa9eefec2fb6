# The table has its own names for the roles. Those left out keep the usual ones.
players: [Alice, Bruno, Chloé, David]
titles:
  president: Captain
  loser: Deckhand
rounds:
  - order: [Alice, Bruno, Chloé, David]
  - exchange:
      David: 2 A
      Alice: 3 4
    order: [David, Alice, Bruno, Chloé]

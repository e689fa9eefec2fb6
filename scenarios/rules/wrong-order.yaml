# The result must fit the moves. In the second round Chloé goes out first, so cannot be last.
players: [Alice, Bruno, Chloé]
rounds:
  - position:
      Alice: 5
      Bruno: 6 9
      Chloé: 7 8
    moves:
      - Alice: 5
    order: [Alice, Bruno, Chloé]
  - position:
      Alice: 6 9
      Bruno: 7 8
      Chloé: 5
    moves:
      - Chloé: 5
    order: [Alice, Bruno, Chloé]
    expect: [wrong-order]

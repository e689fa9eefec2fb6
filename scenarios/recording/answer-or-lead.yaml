# As an answer to Alice's last card, Bruno's 4 would demand a 4. Chloé's 8 shows that both had passed, and that he led it.
players: [Alice, Bruno, Chloé]
passes: implied
rounds:
  - position: {Alice: 4, Bruno: 4 9, Chloé: 8 K}
    moves:
      - Alice: 4
      - Bruno: 4
      - Chloé: 8

# Chloé may lead her 4 only if Bruno was the first out. So Alice finished on a 2 while nobody was recording.
rules: {going-out: president-closes}
players: [Alice, Bruno, Chloé, David]
rounds:
  - moves:
      - gap
      - Alice: out
      - Bruno: 9
      - Bruno: out
      - Chloé: 4
      - Chloé: out
    order: [Bruno, Chloé, David, Alice]

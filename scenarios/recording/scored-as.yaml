# The first result was noted wrongly, and only put right later. The points follow `scored-as`; the second
# round keeps the roles that it was really played with.
players: [Alice, Bruno, Chloé, David]
rounds:
  - order: [Alice, Bruno, Chloé, David]
    scored-as: [Bruno, Alice, David, Chloé]
  - exchange:
      David: 2 A
      Alice: 3 4
    moves:
      - David: 3
        expect: lead
    order: [David, Chloé, Alice, Bruno]

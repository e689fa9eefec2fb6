# 8s close the trick, if they are a legal answer. An 8 in a run does not.
rules:
  base: president
  eight-closes: sets
  runs: any
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 5 5
      - Bruno: 8
        expect: wrong-count
      - Bruno: 8 8
        expect: eight-closes
        next: Bruno
      - Bruno: 7 8 9
        expect: lead
        next: Chloé

# The table let a single 2 cut a pair. `president rules --infer` on this file names the house rule.
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: 9 9
      - Bruno: 2
        stands: true
        next: Bruno
      - Bruno: 4 4 4
      - Chloé: 2
        expect: wrong-count

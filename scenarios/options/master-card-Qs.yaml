# The queen of spades does all that the golden ace does in Culo, and is no longer a queen.
rules:
  base: president
  master-card: Qs
players: [Alice, Bruno, Chloé]
rounds:
  - moves:
      - Alice: J J
      - Bruno: Q♥ Q♠
        expect: golden-ace-alone
      - Bruno: Q♠
        expect: golden-ace
        next: Bruno

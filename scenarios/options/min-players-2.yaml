# Two players get 26 cards each. One pass ends a trick.
rules:
  base: president
  min-players: 2
players: [Alice, Bruno]
rounds:
  - moves:
      - Alice: 5
      - Bruno: pass
        next: Alice
    order: [Bruno, Alice]

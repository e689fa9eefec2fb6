# Tycoon with the hands hidden. The match is three rounds.
format: 1
title: Waiting for the pizza
date: 2026-09-25
note: A made-up night. The pizza comes during the third round, so it has only its result.
rules: tycoon
players: [Emma, Leo, Mia, Noah]
rounds:
  - extra-card: [Emma, Leo]
    moves:
      - Emma: 4 4 4 Joker
        note: Four at once! The small cards are suddenly the big ones.
      - Leo: pass
      - Mia: pass
      - Noah: pass
      - Emma: K
      - Leo: Q
      - Mia: 10
      - Noah: 9
      - Emma: 8
      - Emma: Q Q Q
      - Leo: 10 10 Joker
      - Mia: pass
      - Noah: pass
      - Emma: pass
      - Leo: 2
      - Mia: K
      - Noah: J
      - Emma: 7
      - Leo: 6
      - Mia: 4
      - Noah: 3
      - Emma: pass
      - Leo: pass
      - Mia: pass
      - Noah: 2
      - Emma: 5
      - Leo: 3
      - Mia: pass
      - Noah: pass
      - Emma: pass
      - Leo: A
      - Mia: 9
      - Noah: 8
      - Noah: A
      - Emma: 3
      - Leo: pass
      - Mia: pass
      - Noah: pass
      - Emma: 9 9
      - Leo: 8 8
      - Leo: J
      - Mia: 7
      - Noah: 6
      - Leo: 5
      - Mia: pass
      - Noah: 3
      - Leo: pass
      - Mia: pass
      - Noah: K K
      - Leo: 7 7
      - Mia: 6 6
      - Noah: 5 5
      - Mia: pass
      - Noah: 10
    order: [Emma, Leo, Noah, Mia]
  - extra-card: [Emma, Leo]
    exchange:
      Mia: 2 Joker
      Emma: 6 7
      Noah: Joker
      Leo: 3
    moves:
      - Mia: 6 6 6 6
      - Noah: 4 4 4 4
      - Emma: pass
      - Leo: 5 5 5 5
      - Mia: pass
      - Noah: pass
      - Emma: pass
      - Leo: A
      - Mia: Q
      - Noah: J
      - Emma: 8
      - Emma: 2 2
      - Leo: K K
      - Mia: 10 10
      - Noah: pass
      - Emma: 9 9
      - Leo: 8 Joker
      - Leo: J J
      - Mia: 8 8
      - Mia: 9
      - Noah: 3
      - Emma: Joker
      - Leo: pass
      - Mia: 3♠
        note: The smallest spade was kept for just this.
      - Mia: 7
      - Noah: pass
      - Emma: pass
      - Leo: 3
      - Mia: pass
      - Noah: pass
      - Emma: pass
      - Leo: 10
      - Mia: 3
        note: Somebody else is out first, and the crown falls.
      - Noah: pass
      - Leo: pass
      - Noah: 2 2
      - Leo: pass
      - Noah: A
      - Leo: 7
    order: [Mia, Leo, Noah, Emma]
  - order: [Mia, Emma, Leo, Noah]

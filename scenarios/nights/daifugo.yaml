# Daifugō with every hand known, as dealt. The match is four rounds.
format: 1
title: Tea and mandarins at Hana's
date: 2026-01-03
note: A made-up night. Every hand is copied down for two rounds, and two bare results follow.
rules: daifugo
players: [Aiko, Ben, Hana, Ren]
rounds:
  - hands:
      Aiko: 5♠ 6♥ 7♠ 7♥ 8♦ 9♠ 9♣ 10♠ 10♦ J♠ K♣ A♥ Joker
      Ben: 3♠ 3♥ 4♥ 4♦ 5♥ 6♠ 6♦ 7♣ 8♣ 8♥ 9♥ 9♦ K♠
      Hana: 4♠ 5♦ 6♣ 10♥ J♦ Q♠ Q♣ Q♥ K♦ A♠ A♣ 2♣ 2♦
      Ren: 3♣ 3♦ 4♣ 5♣ 7♦ 8♠ 10♣ J♣ Q♦ K♥ 2♠ 2♥ Joker
    moves:
      - Aiko: 5♠ Joker 7♠
        note: The joker fills the hole in the run.
      - Ben: pass
      - Hana: pass
      - Ren: K♥ Joker 2♥
      - Aiko: pass
      - Ren: 3♣ 4♣ 5♣
      - Aiko: 9♠ 10♠ J♠
      - Ben: pass
      - Hana: pass
      - Ren: pass
      - Aiko: 6♥
      - Ben: 7♣
      - Hana: 10♥
      - Ren: J♣
      - Aiko: K♣
        note: Same suit twice, so the others must follow it.
      - Ben: pass
      - Hana: A♣
      - Ren: pass
      - Aiko: pass
      - Hana: 4♠
      - Ren: 7♦
      - Aiko: 8♦
      - Aiko: 7♥
      - Ben: K♠
      - Hana: A♠
      - Ren: 2♠
      - Aiko: pass
      - Ben: pass
      - Hana: pass
      - Ren: 3♦
      - Aiko: 9♣
      - Ben: pass
      - Hana: J♦
      - Ren: Q♦
      - Aiko: pass
      - Hana: K♦
      - Ren: pass
      - Hana: 5♦
      - Ren: 8♠
      - Ren: 10♣
      - Aiko: A♥
      - Ben: pass
      - Hana: 2♣
      - Aiko: pass
      - Hana: 6♣
      - Aiko: 10♦
      - Ben: pass
      - Hana: 2♦
      - Hana: Q♠ Q♣ Q♥
    order: [Ren, Aiko, Hana, Ben]
  - hands:
      Aiko: 4♣ 4♥ 7♥ 8♥ 8♦ 9♠ 9♥ K♣ K♦ A♠ A♣ A♥ A♦
      Ben: 3♦ 4♠ 4♦ 5♣ 5♥ 7♣ 7♦ 8♣ 10♦ Q♦ K♠ K♥ 2♣
      Hana: 3♣ 5♠ 6♠ 6♥ 8♠ 9♣ J♠ J♥ Q♥ 2♠ 2♥ 2♦ Joker
      Ren: 3♠ 5♦ 6♣ 6♦ 7♠ 9♦ 10♠ 10♣ 10♥ J♣ J♦ Q♠ Q♣
    exchange:
      Ben: K♥ 2♣
      Ren: 3♠ 5♦
      Hana: Joker
      Aiko: 4♣
    moves:
      - Ben: 3♦ 4♦ 5♦
      - Hana: pass
      - Ren: 10♣ J♣ Q♣
      - Aiko: pass
      - Ben: pass
      - Ren: 6♣ 6♦
      - Aiko: 8♥ 8♦
      - Aiko: 7♥ Joker 9♥
      - Ben: pass
      - Hana: pass
      - Ren: pass
      - Aiko: A♠ A♣ A♥ A♦
        note: Four at once! The small cards are suddenly the big ones.
      - Ben: pass
      - Hana: pass
      - Ren: pass
      - Aiko: K♣ K♦
      - Ben: 7♣ 7♦
      - Hana: pass
      - Ren: pass
      - Aiko: pass
      - Ben: K♠
      - Hana: Q♥
      - Ren: J♦
      - Aiko: 9♠
      - Ben: 8♣
      - Ben: Q♦
      - Hana: 9♣
      - Ren: 7♠
      - Aiko: 4♥
        note: Somebody else is out first, and the crown falls.
      - Ben: 3♠
      - Hana: pass
      - Ben: 10♦
      - Hana: 8♠
      - Hana: 2♠ 2♥ 2♦
      - Ben: pass
      - Hana: J♠ J♥
      - Ben: 5♣ 5♥
      - Hana: pass
      - Ben: 4♠
    order: [Aiko, Ben, Hana, Ren]
  - order: [Aiko, Hana, Ren, Ben]
  - order: [Hana, Ben, Ren, Aiko]

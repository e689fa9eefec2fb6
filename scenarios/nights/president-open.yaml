# Président with every hand known, as dealt.
format: 1
title: A rainy Sunday at the lake
date: 2026-04-12
note: A made-up night. Each hand is copied down after the deal, to argue over later.
rules: president
players: [Alice, Bruno, Chloé, David]
youngest: Bruno
rounds:
  - hands:
      Alice: 3♠ 3♥ 4♣ 5♣ 5♥ 5♦ 6♠ 9♠ J♥ K♣ A♥ A♦ 2♦
      Bruno: 3♦ 4♥ 4♦ 6♦ 7♦ 8♥ 10♥ J♠ J♦ A♠ A♣ 2♠ 2♣
      Chloé: 4♠ 6♥ 7♣ 8♠ 8♣ 9♣ 9♥ 9♦ J♣ Q♥ Q♦ K♠ K♦
      David: 3♣ 5♠ 6♣ 7♠ 7♥ 8♦ 10♠ 10♣ 10♦ Q♠ Q♣ K♥ 2♥
    moves:
      - Bruno: 3♦
      - Chloé: 4♠
      - David: 5♠
      - Alice: 6♠
      - Bruno: 6♦
      - Chloé: 6♥
        note: A third one! Nobody expected that.
      - David: 6♣
      - Alice: pass
      - Bruno: 7♦
      - Chloé: 7♣
      - David: pass
      - Alice: 9♠
      - Bruno: 10♥
      - Chloé: J♣
      - David: K♥
      - Alice: K♣
      - Bruno: pass
      - Chloé: Q♥
        expect: too-low
        note: One eye on the cards and one on the cake.
      - Chloé: K♠
      - David: pass
      - Alice: A♥
      - Bruno: A♠
      - Chloé: pass
      - David: pass
      - Alice: A♦
      - Bruno: A♣
      - Chloé: pass
      - Alice: 2♦

      - Alice: 3♠ 3♥
      - Bruno: 4♥ 4♦
      - Chloé: 8♠ 8♣
      - David: Q♠ Q♣
      - Alice: pass
      - Bruno: 2♠ 2♣
        note: Groans all round.

      - Bruno: 8♥
      - Chloé: K♦
      - David: 2♥

      - David: 3♣
      - Alice: 4♣
      - Bruno: J♠
      - Chloé: Q♥
      - David: pass
      - Alice: pass
      - Bruno: pass

      - Chloé: 9♣ 9♥ 9♦
      - David: 10♠ 10♣ 10♦
      - Alice: pass
      - Bruno: pass
      - Chloé: pass

      - David: 7♠ 7♥
      - Alice: pass
      - Bruno: pass
      - Chloé: pass

      - David: 8♦
      - Alice: J♥
      - Bruno: J♦
      - Chloé: pass
      - Alice: pass
      - Chloé: Q♦
    order: [David, Bruno, Chloé, Alice]

  - note: David promises to be a kind president.
    hands:
      Alice: 3♣ 5♦ 6♥ 6♦ 7♥ 8♠ 9♠ 9♣ 9♥ 10♠ Q♠ Q♦ K♦
      Bruno: 3♠ 4♦ 6♣ 8♦ 10♣ 10♥ J♣ K♠ A♠ A♣ A♦ 2♥ 2♦
      Chloé: 3♥ 4♠ 5♣ 5♥ 6♠ 7♣ 7♦ 8♣ J♠ J♦ Q♥ A♥ 2♠
      David: 3♦ 4♣ 4♥ 5♠ 7♠ 8♥ 9♦ 10♦ J♥ Q♣ K♣ K♥ 2♣
    exchange:
      Alice: Q♦ K♦
      David: 3♦ 5♠
      Chloé: 2♠
      Bruno: 3♠
    moves:
      - Alice: 3♣ 3♦
      - Bruno: 10♣ 10♥
      - Chloé: J♠ J♦
      - David: Q♣ Q♦
      - Alice: pass
      - Bruno: A♠ A♣
      - Chloé: pass
      - David: pass

      - Bruno: 4♦
      - Chloé: 4♠
      - David: 7♠
        expect: or-nothing
        note: The whole table shouts "ou rien !"
      - David: 4♣
      - Alice: pass
      - Bruno: 6♣
      - Chloé: 6♠
      - David: pass
      - Alice: 7♥
      - Bruno: 8♦
      - Chloé: 8♣
      - David: 8♥
      - Alice: 8♠
      - Bruno: pass
      - Chloé: Q♥
      - David: K♣
      - Alice: pass
      - Bruno: K♠
      - Chloé: pass
      - David: K♥
      - Bruno: pass
      - Chloé: A♥
      - David: pass
      - Bruno: 2♠

      - Bruno: J♣
      - Chloé: pass
      - David: J♥
      - Alice: pass
      - Bruno: 2♥

      - Bruno: 2♦

      - Bruno: A♦
      - Chloé: pass
      - David: pass
      - Alice: pass

      - Chloé: 3♠ 3♥
      - David: pass
      - Alice: 5♠ 5♦
      - Chloé: 5♣ 5♥
      - Alice: pass

      - Chloé: 7♣ 7♦
      - David: pass
      - Alice: pass

      - David: 4♥
      - Alice: 10♠
      - David: 10♦
      - Alice: pass

      - David: 7♠
      - Alice: Q♠
      - David: 2♣

      - David: 9♦
      - Alice: pass

      - David: K♦
    order: [Bruno, Chloé, David, Alice]

  - note: Still raining. Alice makes the hot chocolate.
    hands:
      Alice: 5♠ 5♣ 6♠ 6♦ 7♥ 8♣ 8♥ 9♥ 10♠ Q♠ Q♥ Q♦ K♥
      Bruno: 4♠ 4♣ 4♥ 5♥ 6♣ 6♥ 7♠ 7♦ 8♠ 8♦ 9♣ 10♥ 2♥
      Chloé: 7♣ 9♠ 9♦ 10♣ J♣ Q♣ K♠ K♦ A♠ A♣ A♥ A♦ 2♦
      David: 3♠ 3♣ 3♥ 3♦ 4♦ 5♦ 10♦ J♠ J♥ J♦ K♣ 2♠ 2♣
    exchange:
      Alice: Q♦ K♥
      Bruno: 4♠ 5♥
      David: 2♣
      Chloé: 7♣
    moves:
      - Alice: 4♠
      - Bruno: 9♣
      - Chloé: 10♣
      - David: 10♦
      - Alice: 10♠
      - Bruno: 10♥
      - Chloé: pass
      - David: K♣
      - Alice: pass
      - Bruno: K♥
      - Chloé: pass
      - David: pass
      - Chloé: K♠
      - Bruno: pass

      - Chloé: 9♠ 9♦
      - David: pass
      - Alice: Q♠ Q♥
      - Bruno: pass
      - Chloé: A♠ A♣
      - Alice: pass

      - Chloé: J♣
      - David: pass
      - Alice: pass
      - Bruno: Q♦
      - Chloé: Q♣
      - Bruno: pass

      - Chloé: K♦
      - David: pass
      - Alice: pass
      - Bruno: 2♥

      - Bruno: 4♣ 4♥
      - Chloé: 2♣ 2♦

      - Chloé: A♥ A♦
      - David: pass
      - Alice: pass
      - Bruno: pass

      - David: 3♠ 3♣ 3♥ 3♦
      - Alice: pass
      - Bruno: pass

      - David: 4♦
      - Alice: 7♥
      - Bruno: pass
      - Bruno: 8♠
        expect: folded
        note: Second thoughts, a little too late.
      - David: 7♣
      - Alice: pass

      - David: 5♦
      - Alice: 9♥
      - Bruno: pass
      - David: 2♠

      - David: J♠ J♥ J♦
      - Alice: pass
      - Bruno: pass

      - Alice: 5♠ 5♣ 5♥
      - Bruno: pass

      - Alice: 6♠ 6♦
      - Bruno: 6♣ 6♥
      - Alice: pass

      - Bruno: 7♠ 7♦
      - Alice: 8♣ 8♥
    order: [Chloé, David, Alice, Bruno]

  - hands:
      Alice: 4♣ 6♣ 7♥ 7♦ J♠ J♦ Q♠ Q♣ K♠ K♣ K♥ A♠ A♣
      Bruno: 3♣ 4♠ 4♥ 5♦ 8♣ 9♥ 9♦ 10♣ 10♦ J♥ Q♦ A♦ 2♠
      Chloé: 3♠ 4♦ 5♠ 5♣ 6♦ 7♠ 8♠ 8♥ 8♦ 10♥ J♣ Q♥ K♦
      David: 3♥ 3♦ 5♥ 6♠ 6♥ 7♣ 9♠ 9♣ 10♠ A♥ 2♣ 2♥ 2♦
    exchange:
      Bruno: A♦ 2♠
      Chloé: 3♠ 4♦
      Alice: A♣
      David: 5♥
    moves:
      - Bruno: 3♠ 3♣
      - Chloé: 5♠ 5♣
      - David: 6♠ 6♥
      - Alice: 7♥ 7♦
      - Bruno: 9♥ 9♦
      - Chloé: pass
      - David: 9♠ 9♣
      - Alice: pass
      - Bruno: 10♣ 10♦
      - David: A♣ A♥
      - Alice: pass
      - Bruno: pass

      - David: 3♥ 3♦
      - Alice: J♠ J♦
      - Bruno: pass
      - Chloé: pass
      - David: 2♣ 2♥

      - David: 7♣
      - Alice: Q♠
      - Bruno: Q♦
      - Chloé: Q♥
      - David: pass
      - Alice: Q♣
      - Bruno: pass
      - Chloé: K♦
      - David: 2♦

      - David: 10♠
      - Alice: A♠
      - Bruno: pass
      - Chloé: A♦
      - Alice: pass

      - Chloé: 6♦
      - Alice: 6♣
      - Bruno: pass
      - Chloé: 7♠
      - Alice: K♠
      - Bruno: pass
      - Chloé: 2♠

      - Chloé: 8♠ 8♥ 8♦
      - Alice: pass
      - Bruno: pass

      - Chloé: 10♥
      - Alice: K♣
      - Bruno: pass
      - Chloé: pass

      - Alice: 4♣
      - Bruno: 5♦
      - Chloé: J♣
      - Alice: K♥
      - Bruno: pass

      - Alice: 5♥
    order: [David, Chloé, Alice, Bruno]

# How many sequences of 1, 2, 3... legal moves there are from a position (perft). The first hand leads.
# A move is a pass, or some cards with what they are played as. Suits make a difference only for the ranks where a rule
# reads them, and must then be given. `last-order` lists the seats, from 0, as the round before ended: it also sets the leader.
# Completions out of turn count. For a new position, give a 0 for each depth: `cargo test --lib perft` prints the counts.

# Full deals
- game: president
  hands: [3 3 5 7 7 9 10 10 J Q K A 2, 3 4 4 5 7 8 9 10 J J K A 2, 4 5 6 6 7 8 8 9 Q Q K A 2, 3 4 5 6 6 8 9 10 J Q K A 2]
  counts: [13, 79, 437, 2574, 15514, 90239]
- game: culo
  hands: [4 4 5 6 7 J Q K 3 2, 4 5 5 6 7 J Q K A Ao, 4 6 7 J J Q 3 3 A 2, 5 6 7 Q K K 3 A 2 2]
  counts: [28, 132, 1237, 9427, 51314]

# Endgames, which reach going out and the end of the round
- game: president
  hands: [5 5 K 2, 5 9 9 2, 5 K A]
  counts: [4, 11, 28, 69, 143, 309, 693, 1435, 2617, 4976, 9457, 15677]
- game: culo
  hands: [5 5 3 2, 5 K Ao, 5 K A 2]
  counts: [16, 43, 223, 848, 2435, 7107, 21144, 52800]

# House rules
- game: president
  set: [revolution=true]
  hands: [6 6 6 6 3 K, 9 9 9 9 2, 3 4 K 2]
  counts: [6, 13, 34, 76, 170, 423, 919, 2010, 4308]
- game: president
  set: [four-in-a-row=anytime]
  hands: [7 7 9 K, 7 9 9 2, 7 K K, 9 K A]
  counts: [4, 11, 25, 62, 134, 270, 506, 1133, 2404]
- game: president
  set: [cut-count=one-less, cut-through-demand=true, must-play=on-demand]
  hands: [5 5 5 8 8, 8 8 2 K, 2 2 K 5]
  counts: [5, 15, 42, 104, 224, 515, 1127, 2220, 4122, 7997]
- game: president
  set: [trick-ends=last-standing, pass=stays-in, going-out=president-closes]
  hands: [4 8 8 A, 4 8 K, 4 K 2]
  counts: [4, 9, 22, 46, 96, 224, 391, 797, 1682, 2707, 4556]
- game: president
  set: [seven-forces-eight=true, ten-forces-lower=true, missed-turn=folded]
  hands: [7 10 4 K, 7 8 10, 8 10 5 2]
  counts: [4, 10, 33, 88, 198, 496, 1069, 2217, 4313, 7851, 14567]
- game: culo
  set: [golden-ace=with-aces]
  hands: [K K A 2, A A Ao 4, K 3 3 2]
  counts: [16, 51, 191, 683, 2169, 5777, 16048]
- game: culo
  set: [deck=48, twos=low, equal=forbidden, seven-forces-eight=true, ten-forces-lower=true]
  hands: [2 7 J 3, 7 8 J Ao, 2 8 9 A]
  counts: [4, 14, 41, 105, 278, 629, 1514, 3343, 6309, 13874, 26359]

# The named games
- game: scum
  hands: [3 3 5 7 7 9 10 10 J Q K A 2, 3 4 4 5 7 8 9 10 J J K A 2, 4 5 6 6 7 8 8 9 Q Q K A 2, 3 4 5 6 6 8 9 10 J Q K A 2]
  counts: [13, 60, 228, 777, 2628, 7876]
- game: daifugo
  hands:
    - 3♠ 4♥ 5♥ 6♥ 8♣ 8♦ 9♠ 10♦ J♣ Q♣ K♣ A♦ Joker
    - 3♥ 4♣ 4♦ 5♠ 7♥ 7♣ 8♥ 9♥ 10♠ J♦ Q♥ K♠ 2♣
    - 3♦ 4♠ 5♣ 6♣ 6♦ 7♠ 9♣ 10♥ J♥ Q♠ K♥ A♥ 2♥
    - 3♣ 5♦ 6♠ 7♦ 8♠ 9♦ 10♣ J♠ Q♦ K♦ A♠ 2♦ Joker
  counts: [44, 259, 1059, 4719, 20880]
- game: daifugo
  last-order: [1, 3, 2, 0]
  hands: [5♥ 6♥ Joker, 3♠ 7♥ 2♥, 8♥ 9♥ 10♥, 6♣ 6♦ K♣]
  counts: [7, 12, 27, 37, 72, 144, 261, 465, 828, 1339, 2238]
- game: tycoon
  last-order: [2, 1, 3, 0]
  hands: [6♥ 6♣ 6♦ K♥ Joker, 3♠ 3♥ 8♣ 2♥, 4♥ 4♣ Joker, 8♥ 9♣ 9♥]
  counts: [9, 13, 22, 37, 87, 181, 343, 629]

# The rules of the UEC computer Daihinmin tournament
- game: president
  set: &uecda [jokers=1, deal=all, later-lead=as-first, equal=forbidden, twos=high, finish-on-two=allowed, runs=suited, runs-overlap=false,
    suit-lock=true, eight-closes=always, three-beats-joker=true, revolution=with-runs, trick-ends=all-passed]
  hands:
    - 3♦ 4♦ 5♦ 7♦ 7♣ 9♥ 9♠ J♣ K♥ 2♠ Joker
    - 3♠ 4♥ 6♣ 6♥ 8♦ 9♣ 10♣ J♦ Q♠ A♥ A♣
    - 3♥ 5♣ 5♠ 7♥ 8♠ 10♦ J♥ Q♥ Q♦ K♦ A♦
    - 3♣ 4♠ 6♦ 6♠ 8♥ 9♦ 10♥ Q♣ K♣ 2♥
    - 4♣ 5♥ 7♠ 8♣ 10♠ J♠ K♠ A♠ 2♣ 2♦
  counts: [34, 106, 402, 1395, 5198]
- game: president
  set: *uecda
  hands: [3♦ 4♦ 5♦ 6♦ Joker, 3♠ 7♦ 8♦ 9♦, 4♥ 10♦ J♦ Q♦]
  counts: [25, 46, 103, 247, 495, 1039, 2444, 5355]

# The wider house rules
- game: president
  set: [deck=32, jokers=2, joker=any-card, jack-back=true, revolution=true, more-cards=true]
  hands: [J J J 7 Joker, 8 8 A J, 7 9 A A]
  counts: [17, 47, 115, 433, 1215, 3041, 7172]
- game: culo
  set: [packs=2, jokers=2, runs=any, master-card=Kc, golden-ace=with-aces]
  hands: [5 6 2 Kc, 7 J Q Joker, Q K 3 Kc]
  counts: [18, 84, 337, 1104, 3339]
- game: president
  set: [min-players=2, jokers=1, joker=beats-all, master-card=7h, golden-ace=on-singles, ranks=A K Q J 10 9 8 7 6 5 4 3]
  hands: [A A 7h 7 4 2, K K 5 5 3 Joker]
  counts: [6, 26, 103, 364, 1199, 3670, 9960, 25308, 57464]

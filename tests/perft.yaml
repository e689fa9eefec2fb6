# How many sequences of 1, 2, 3... legal moves there are from a position (perft). The first hand leads.
# A move is a pass, or some ranks with the rank that they are played as; suits make no difference.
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

# Every lesson. docs/learning.md describes the keys. Ids are stable: saved progress names them.
#
# The learner has seat 0. A lesson for both decks keeps to 4 5 6 Q K A, whose order never changes
# and which set off no demand.

- id: goal
  cases:
    - {says: goal, hand: Kh 2s 9c, ask: strongest}

- id: deck
  teaches: deck
  cases:
    - {when: [deck=48], says: deck-48, hand: 9e 10b 8c, ask: strongest, shows: [jack]}
    - {says: deck, hand: 7e 11c 10b, ask: strongest}

- id: order
  cases:
    - {says: order, hand: 12e 3c 7b, ask: strongest, shows: [three]}

- id: opener
  teaches: first-lead
  cases:
    - {when: [first-lead=youngest], says: opener-youngest, ask: {who: opener}, shows: [seat-2]}
    - {says: opener-card, ask: {who: opener}, shows: [seat-2]}

- id: lead
  cases:
    - {says: lead, hand: 4c 6h Ks, ask: {move: any}, shows: [lead, must-lead]}

- id: answer
  cases:
    - when: [equal=forbidden]
      says: answer-stronger
      from: 2
      trick: [6s]
      hand: 4h 6c Ks
      ask: {move: play}
      shows: [higher, equal-forbidden, too-low]
    - {says: answer, from: 2, trick: [6s], hand: 4h 6c Qd Ks, ask: {move: play}, shows: [higher, equal, too-low]}

- id: sets
  cases:
    - {says: sets, from: 2, trick: [5h 5s], hand: 4c 4d Qh Qs Kc, ask: {move: play}, shows: [wrong-count, mixed-ranks]}

- id: pass
  cases:
    - {when: [must-play=always], says: pass-only, from: 2, trick: [Ks], hand: 4c 5h 6d, ask: {move: any}, shows: [pass]}
    - {says: pass, from: 2, trick: [Ks], hand: 4c 5h 6d, ask: {move: any}, shows: [pass, too-low]}

- id: folded
  teaches: pass
  cases:
    - when: [pass=folds]
      says: folded
      from: 1
      trick: [4c, pass, 5h, 6s]
      ask: {legal: [2, K]}
      shows: [folded]
    - {from: 1, trick: [4c, pass, 5h, 6s], ask: {legal: [2, K]}, shows: [higher]}

- id: trick
  teaches: trick-ends
  cases:
    - when: [trick-ends=all-folded]
      says: trick
      from: 1
      trick: [5c, Qh, pass, pass]
      ask: {who: next}
      shows: [closes, seat-2]
    - when: [trick-ends=back-to-owner]
      says: trick-lap
      from: 1
      trick: [5c, Qh, pass, pass]
      ask: {who: next}
      shows: [closes, seat-2]
    - {from: 1, trick: [5c, Qh, pass, pass], ask: {who: next}, shows: [closes, seat-2]}

- id: or-nothing
  teaches: equal
  cases:
    - when: [equal=or-nothing]
      says: or-nothing
      from: 1
      trick: [6h, 6s]
      hand: 4c 6d Kh
      ask: {move: any}
      shows: [or-nothing, equal]

- id: skip
  teaches: equal
  cases:
    - {when: [equal=skips], says: skip, from: 2, trick: [6s], hand: 4c 6d Kh, ask: {move: equal}, shows: [skips]}

- id: equal
  teaches: equal
  cases:
    - {when: [equal=allowed], from: 2, trick: [6s], hand: 4c 6d Kh, ask: {move: equal}, shows: [no-skips, no-demands]}
    - {when: [equal=forbidden], from: 2, trick: [Qs], hand: 4c Qd Kh, ask: {move: play}, shows: [equal-forbidden]}

- id: cut
  teaches: twos
  cases:
    - {when: [twos=cut], says: cut, from: 2, trick: [Ac], hand: 4c 6h 2s, ask: {move: cut}, shows: [closes]}

- id: cut-count
  teaches: cut-count
  cases:
    - when: [twos=cut, cut-count=same]
      says: cut-count
      from: 2
      trick: [Kc Ks]
      hand: 5h 2c 2s
      ask: {move: cut}
      shows: [closes, short-cut-refused]
    - {when: [twos=cut], from: 2, trick: [Kc Ks], hand: 4c 5h 2s, ask: {move: cut}, shows: [closes]}

- id: wild
  teaches: twos
  cases:
    - {when: [twos=wild], says: wild, from: 2, trick: [5c 5s], hand: 4c 6h 2s, ask: {move: wild}, shows: [higher]}

- id: twos
  teaches: twos
  cases:
    - {when: [twos=high], from: 2, trick: [Ac], hand: 4c Kh 2s, ask: {move: play}, shows: [higher, no-closes]}
    - {when: [twos=low], from: 2, trick: [4c], hand: 2s Kh, ask: {move: play}, shows: [too-low]}

- id: golden-ace
  teaches: golden-ace
  cases:
    - when: [deck=40|48, golden-ace=alone]
      says: golden-ace
      from: 2
      trick: [12c 12e]
      hand: 4c 1c 1o
      ask: {move: golden-ace}
      shows: [closes, golden-ace-alone]
    - when: [deck=40|48]
      from: 2
      trick: [12c 12e]
      hand: 4c 1c 1o
      ask: {move: play}
      shows: [golden-ace, higher, no-golden-ace-alone]

- id: going-out
  teaches: going-out
  cases:
    - {when: [going-out=closes], says: going-out, from: 1, trick: [Kc out], ask: {legal: [2, "4"]}, shows: [lead]}
    - {when: [going-out=continues], from: 1, trick: [Kc out], ask: {legal: [2, "4"]}, shows: [too-low]}
    - {from: 1, trick: [Kc out], ask: {legal: [2, "4"]}, shows: [lead]}

- id: last-two
  teaches: finish-on-two
  cases:
    - {when: [finish-on-two=first-loses], says: last-two, hand: 6h 2s, ask: {move: safe}, shows: [risk]}
    - {when: [finish-on-two=latest-loses], hand: 6h 2s, ask: {move: safe}, shows: [risk]}

- id: last-card
  teaches: finish-on-two
  cases:
    - {when: [finish-on-two=allowed], says: last-card, hand: 2s, ask: {move: any}, shows: [goes-out, no-risk]}

- id: roles
  cases:
    - {says: roles, order: [2, 0, 3, 4, 1], ask: {who: loser}, shows: [seat-1]}

- id: vices
  teaches: vices-from
  cases:
    - {when: [vices-from=4, max-players=4|5|6|7|8], order: [2, 3, 0, 1], ask: {who: vice}, shows: [seat-3]}
    - {when: [max-players=5|6|7|8], order: [2, 3, 0, 4, 1], ask: {who: vice}, shows: [seat-3]}
    - {order: [2, 3, 0, 1], ask: {who: loser}, shows: [seat-1]}

- id: exchange
  teaches: exchange
  cases:
    - {when: [exchange=none], order: [1, 2, 3, 0], ask: {count: gift}, shows: [count-0]}
    - {when: [exchange=two], says: exchange-two, order: [1, 2, 3, 0], hand: 4c 6h Ks 2s Ah, ask: gift, shows: [best-2]}
    - {when: [exchange=one], order: [1, 2, 3, 0], hand: 4c 6h Ks 2s Ah, ask: gift, shows: [best-1]}
    - {says: exchange-by-size, order: [1, 2, 0], hand: 4c 6h Ks 2s Ah, ask: gift, shows: [best-1]}

- id: give-back
  teaches: gives-back
  cases:
    - when: [exchange=one|two|two-with-vices, gives-back=any]
      says: give-back
      order: [0, 2, 1]
      hand: 4c 5h Qs Qd Ac 2s
      ask: gift
      shows: [free]
    - {when: [exchange=one|two|two-with-vices], order: [0, 2, 1], hand: 4c 5h Qs Qd Ac 2s, ask: gift, shows: [worst]}

- id: later-lead
  teaches: later-lead
  cases:
    - {when: [later-lead=loser], says: later-lead, order: [1, 0, 2], ask: {who: opener}, shows: [seat-2]}
    - {order: [1, 0, 2], ask: {who: opener}, shows: [seat-1]}

- id: seven
  teaches: seven-forces-eight
  cases:
    - when: [seven-forces-eight=true, deck=40]
      from: 2
      trick: [7s]
      hand: 5c Jd Kh
      ask: {move: play}
      shows: [seven-forces-eight]
    - {when: [seven-forces-eight=true], from: 2, trick: [7s], hand: 5c 8d Kh, ask: {move: play}, shows: [seven-forces-eight]}
    - when: [deck=40]
      tries: seven-forces-eight=true
      says: seven
      from: 2
      trick: [7s]
      hand: 5c Jd Kh
      ask: {move: play}
      shows: [seven-forces-eight]

- id: ten
  teaches: ten-forces-lower
  cases:
    - {when: [ten-forces-lower=true], from: 2, trick: [10s], hand: 5c Kh, ask: {move: play}, shows: [ten-forces-lower, lower]}
    - when: [deck=40]
      tries: ten-forces-lower=true
      says: ten
      from: 2
      trick: [10s]
      hand: 5c Kh
      ask: {move: play}
      shows: [ten-forces-lower, lower]

# The lessons below are in no course until a house rule calls for them.

- id: deal
  teaches: deal
  cases:
    - {when: [deal=all], ask: {count: spare}, shows: [count-0]}
    - {ask: {count: spare}}

- id: missed-turn
  teaches: missed-turn
  cases:
    - {when: [equal=or-nothing], from: 1, trick: [6h, 6s, pass, Qc, Kd], ask: {legal: [0, A]}, shows: [missed-turn]}
    - {when: [equal=skips], from: 1, trick: [6h, 6s, Qc, Kd], ask: {legal: [0, A]}, shows: [skips]}
    - {when: [seven-forces-eight=true], from: 2, trick: [7s, pass, Qc, Kd], ask: {legal: [0, A]}, shows: [missed-turn]}
    - {when: [ten-forces-lower=true], from: 2, trick: [10s, pass, Qc, Kd], ask: {legal: [0, A]}, shows: [missed-turn]}

- id: must-play
  teaches: must-play
  cases:
    - {when: [must-play=always], from: 2, trick: [6s], hand: 4c Kh, ask: {legal: [0, pass]}, shows: [must-play]}
    - {when: [equal=or-nothing], from: 1, trick: [6h, 6s], hand: 4c 6d, ask: {legal: [0, pass]}, shows: [must-play]}
    - {when: [ten-forces-lower=true], from: 2, trick: [10s], hand: 4c Kh, ask: {legal: [0, pass]}, shows: [must-play]}
    - {from: 2, trick: [6s], hand: 4c Kh, ask: {legal: [0, pass]}, shows: [pass]}

- id: cut-through
  teaches: cut-through-demand
  cases:
    - {when: [twos=cut, equal=or-nothing], from: 1, trick: [6h, 6s], hand: 4c Kh 2s, ask: {move: cut}, shows: [demands]}
    - {when: [twos=cut, seven-forces-eight=true], from: 2, trick: [7s], hand: 4c Kh 2s, ask: {move: cut}, shows: [demands]}
    - {when: [twos=cut, ten-forces-lower=true], from: 2, trick: [10s], hand: 4c Kh 2s, ask: {move: cut}, shows: [demands]}

- id: four
  teaches: four-in-a-row
  cases:
    - {when: [four-in-a-row=closes], hand: 4c 6h 6c 6s 6d, ask: {move: four-in-a-row}, shows: [closes]}
    - {when: [four-in-a-row=anytime], from: 1, trick: [6h 6s], ask: {legal: [0, 6 6]}, shows: [four-in-a-row]}

- id: revolution
  teaches: revolution
  cases:
    - {when: [revolution=true], from: 2, trick: [Qh Qc Qs Qd], hand: 9c 4h Ks, ask: strongest, shows: [reverses, four]}

- id: seats
  teaches: max-players
  cases:
    - {ask: {count: seats}}

- id: points
  teaches: points
  cases:
    - {order: [0, 2, 1], ask: {count: points}}

- id: round
  cases:
    - {when: [deck=52], says: round, hand: 4c 6h 6s Kd 2h, others: [5c 6c 9h 9s Ac, 4s 5h 5s Jc Qd], ask: round}
    - {says: round, hand: 4c 6o 6e 3b 2o 1o, others: [5c 6c 11o 11e 12b 1c, 4e 5o 5e 7c 10b 12c], ask: round}

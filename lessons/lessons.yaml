# Every lesson. docs/learning.md describes the keys. Ids are stable: saved progress names them.
#
# The learner has seat 0. A lesson for both decks keeps to 4 5 6 Q K A, whose order is the same in
# each and which set off no demand. Where a table lacks those cards or orders them otherwise, others take
# their parts: see src/teach/lessons/cast.rs.

- id: goal
  cases:
    - {says: goal, hand: Kh 2s 9c, ask: strongest}

- id: deck
  teaches: deck
  cases:
    - {when: [deck=32], title: deck-32, says: deck-32, hand: 7c 2h Ks, ask: strongest}
    - {when: [deck=40|48, ranks!=usual], says: deck-figures, hand: 7e 11c 10b, ask: strongest}
    - {when: [deck=48], says: deck-48, hand: 9e 10b 8c, ask: strongest, shows: [jack]}
    - {when: [deck=40], says: deck, hand: 7e 11c 10b, ask: strongest}

- id: order
  cases:
    - {when: [ranks=usual, master-card=Ao], says: order, hand: 12e 3c 7b, ask: strongest, shows: [three]}
    - {when: [ranks=usual], says: order-plain, hand: 12e 3c 7b, ask: strongest, shows: [three]}

- id: ranks
  teaches: ranks
  cases:
    - {when: [ranks!=usual], says: ranks, hand: Qh Ks, ask: strongest, shows: [surprise]}

- id: deal
  teaches: deal
  cases:
    - {when: [deal=all], says: deal-all, ask: {count: spare}, shows: [count-0]}
    - {when: [deal=even], says: deal-even, players: 5, ask: {count: spare}}
    - {ask: {count: hand}}

- id: opener
  teaches: first-lead
  cases:
    - {when: [first-lead=youngest], says: opener-youngest, ask: {who: opener}, shows: [seat-2]}
    - {when: [first-lead=anyone], says: opener-anyone, opens: true, ask: {legal: [1, "4"]}, shows: [lead]}
    - {when: [play-opening-card=true], says: opener-holder, ask: {who: opener}, shows: [seat-2]}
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
    - when: [suit-lock=false, runs!=suited, three-beats-joker=false, master-card=none|Ao]
      says: answer
      from: 2
      trick: [6s]
      hand: 4h 6c Qd Ks
      ask: {move: play}
      shows: [higher, equal, too-low]
    - {says: answer-plain, from: 2, trick: [6s], hand: 4h 6c Qd Kh, ask: {move: play}, shows: [higher, equal, too-low]}

- id: sets
  cases:
    - {when: [more-cards=true], says: sets-or-more, from: 2, trick: [5h 5s], hand: 4c 4d Qh Qd Kc, ask: {move: play}, shows: [wrong-count]}
    - {when: [packs=2], says: sets-several, from: 2, trick: [5h 5s], hand: 4c 4d Qh Qd Kc, ask: {move: play}, shows: [wrong-count]}
    - {when: [suit-lock=true], says: sets, from: 2, trick: [5h 5s], hand: 4c 4d Qh Qd Kc, ask: {move: play}, shows: [wrong-count, no-locks]}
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
    - {when: [trick-ends=all-passed], says: trick-all-passed, from: 1, trick: [5c, Qh, pass, pass], ask: {legal: [2, K]}, shows: [higher]}
    - {from: 1, trick: [5c, Qh, pass, pass], ask: {who: next}, shows: [closes, seat-2]}

- id: must-lead
  cases:
    - {says: must-lead, hand: 4c 6h, ask: {legal: [0, pass]}, shows: [must-lead]}

- id: or-nothing
  teaches: equal
  cases:
    - {when: [equal=or-nothing, deck=32], from: 1, trick: [6h, 6s], hand: 4c 6d Kh, ask: {move: any}, shows: [or-nothing, equal]}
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
    - {when: [equal=skips, deck=32], from: 2, trick: [6s], hand: 4c 6d Kh, ask: {move: equal}, shows: [skips]}
    - {when: [equal=skips], says: skip, from: 2, trick: [6s], hand: 4c 6d Kh, ask: {move: equal}, shows: [skips]}

- id: equal
  teaches: equal
  cases:
    - {when: [equal=allowed], from: 2, trick: [6s], hand: 4c 6d Kh, ask: {move: equal}, shows: [no-skips, no-demands]}
    - {when: [equal=forbidden], from: 2, trick: [Qs], hand: 4c Qd Kh, ask: {move: play}, shows: [equal-forbidden]}

- id: missed-turn
  teaches: missed-turn
  cases:
    - when: [equal=or-nothing, missed-turn=skipped, pass=folds]
      says: missed-turn
      from: 1
      trick: [6h, 6s, pass, Qc, Kd]
      ask: {legal: [0, A]}
      shows: [missed-turn, higher]
    - when: [equal=skips, missed-turn=skipped, pass=folds]
      says: skipped-turn
      from: 1
      trick: [6h, 6s, Qc, Kd]
      ask: {legal: [0, A]}
      shows: [skips, higher]
    - {when: [equal=or-nothing], from: 1, trick: [6h, 6s, pass, Qc, Kd], ask: {legal: [0, A]}, shows: [missed-turn]}
    - {when: [equal=skips], from: 1, trick: [6h, 6s, Qc, Kd], ask: {legal: [0, A]}, shows: [skips]}
    - {when: [seven-forces-eight=true], from: 2, keeps: "7", trick: [7s, pass, Qc, Kd], ask: {legal: [0, A]}, shows: [missed-turn]}
    - {when: [ten-forces-lower=true], from: 2, keeps: "10", trick: [10s, pass, Qc, Kd], ask: {legal: [0, A]}, shows: [missed-turn]}

- id: cut
  teaches: twos
  cases:
    - {when: [twos=cut, deck=32], from: 2, trick: [Ac], hand: 4c 6h 2s, ask: {move: cut}, shows: [closes]}
    - {when: [twos=cut], says: cut, from: 2, trick: [Ac], hand: 4c 6h 2s, ask: {move: cut}, shows: [closes]}

- id: cut-count
  teaches: cut-count
  cases:
    - {when: [twos=cut, cut-count=same, deck=32], from: 2, trick: [Kc Ks], hand: 5h 2c 2s, ask: {move: cut}, shows: [closes, short-cut-refused]}
    - when: [twos=cut, cut-count=same, deck!=32]
      says: cut-count
      from: 2
      trick: [Kc Ks]
      hand: 5h 2c 2s
      ask: {move: cut}
      shows: [closes, short-cut-refused]
    - {when: [twos=cut], from: 2, trick: [Kc Ks], hand: 4c 5h 2s, ask: {move: cut}, shows: [closes]}

- id: cut-through
  teaches: cut-through-demand
  cases:
    - when: [twos=cut, cut-through-demand=false, equal=or-nothing, deck!=32]
      title: no-cut
      says: no-cut
      from: 1
      trick: [6h, 6s]
      ask: {legal: [0, "2"]}
      shows: [or-nothing]
    - {when: [twos=cut, cut-through-demand=false, equal=or-nothing], title: no-cut, from: 1, trick: [6h, 6s], ask: {legal: [0, "2"]}, shows: [or-nothing]}
    - {when: [twos=cut, cut-through-demand=true, equal=or-nothing], from: 1, trick: [6h, 6s], hand: 4c Kh 2s, ask: {move: cut}, shows: [demands]}
    - {when: [twos=cut, cut-through-demand=true, seven-forces-eight=true], from: 2, keeps: "7", trick: [7s], hand: 4c Kh 2s, ask: {move: cut}, shows: [demands]}
    - {when: [twos=cut, cut-through-demand=true, ten-forces-lower=true], from: 2, keeps: "10", trick: [10s], hand: 4c Kh 2s, ask: {move: cut}, shows: [demands]}

- id: wild
  teaches: twos
  cases:
    - {when: [twos=wild, jokers!=0], title: twos, says: wild-two, from: 2, trick: [5c 5s], hand: 4c 6h 2s, ask: {move: play}, shows: [higher]}
    - {when: [twos=wild], says: wild, from: 2, trick: [5c 5s], hand: 4c 6h 2s, ask: {move: wild}, shows: [higher]}

- id: declare
  cases:
    - when: [twos=wild, equal=skips, ranks=usual, seven-forces-eight=false]
      says: declare
      keeps: "7"
      from: 2
      trick: [7s]
      hand: 4c Kh 2s
      ask: {move: equal}
      shows: [skips]
    - {when: [twos=wild], says: declare, from: 2, trick: [5s], ask: {legal: [0, 2=K]}, shows: [higher]}

- id: twos
  teaches: twos
  cases:
    - {when: [twos=high, deck=32], title: strongest, from: 2, trick: [Ac], hand: 4c Kh 2s, ask: {move: play}, shows: [higher, no-closes]}
    - {when: [twos=high], from: 2, trick: [Ac], hand: 4c Kh 2s, ask: {move: play}, shows: [higher, no-closes]}
    - {when: [twos=low], from: 2, trick: [4c], hand: 2s Kh, ask: {move: play}, shows: [too-low]}

- id: golden-ace
  teaches: golden-ace
  cases:
    - when: [master-card=Ao, golden-ace=alone]
      says: golden-ace
      from: 2
      trick: [12c 12e]
      hand: 4c 1c 1o
      ask: {move: golden-ace}
      shows: [closes, golden-ace-alone]
    - {when: [master-card=Ao, golden-ace=on-singles], from: 2, trick: [Kc Ks], ask: {legal: [0, Ah]}, shows: [wrong-count]}
    - when: [master-card=Ao]
      from: 2
      trick: [12c 12e]
      hand: 4c 1c 1o
      ask: {move: play}
      shows: [golden-ace, higher, no-golden-ace-alone]
    - {when: [master-card!=none, golden-ace=on-singles], title: master-power, from: 2, trick: [Kc Ks], ask: {legal: [0, Ah]}, shows: [wrong-count]}
    - {when: [master-card!=none], title: master-power, from: 2, trick: [Kc Ks], hand: 4c 4d Ah, ask: {move: golden-ace}, shows: [closes]}

- id: going-out
  teaches: going-out
  cases:
    - {when: [going-out=closes], says: going-out, from: 1, trick: [Kc out], ask: {legal: [2, "4"]}, shows: [lead]}
    - {when: [going-out=continues], says: going-out-continues, from: 1, trick: [Kc out], ask: {legal: [2, "4"]}, shows: [too-low]}
    - {from: 1, trick: [Kc out], ask: {legal: [2, "4"]}, shows: [lead]}

- id: out-lead
  cases:
    - when: [going-out=continues, trick-ends=all-folded|back-to-owner]
      says: out-lead
      from: 1
      trick: [Kc out, pass, pass]
      ask: {who: next}
      shows: [closes, seat-2]

- id: last-two
  teaches: finish-on-two
  cases:
    - {when: [finish-on-two!=allowed, deck=32], title: last-strongest, hand: 6h 2s, ask: {move: safe}, shows: [risk]}
    - {when: [finish-on-two=first-loses], says: last-two, hand: 6h 2s, ask: {move: safe}, shows: [risk]}
    - {when: [finish-on-two=latest-loses], hand: 6h 2s, ask: {move: safe}, shows: [risk]}

- id: last-card
  teaches: finish-on-two
  cases:
    - {when: [finish-on-two=allowed, deck=32], hand: 2s, ask: {move: any}, shows: [goes-out, no-risk]}
    - {when: [finish-on-two=allowed], says: last-card, hand: 2s, ask: {move: any}, shows: [goes-out, no-risk]}

- id: roles
  cases:
    - {says: roles, order: [2, 0, 3, 4, 1], ask: {who: loser}, shows: [seat-1]}

- id: vices
  teaches: vices-from
  cases:
    - {when: [vices-from=4, max-players!=3], order: [2, 3, 0, 1], ask: {who: vice}, shows: [seat-3]}
    - {when: [max-players!=3|4], order: [2, 3, 0, 4, 1], ask: {who: vice}, shows: [seat-3]}
    - {order: [2, 3, 0, 1], ask: {who: loser}, shows: [seat-1]}

- id: exchange
  teaches: exchange
  cases:
    - {when: [exchange=none], order: [1, 2, 3, 0], ask: {count: gift}, shows: [count-0]}
    - {when: [exchange=one, vice-exchange=false], says: exchange-one-pair, order: [1, 2, 3, 0], hand: 4c 6h Ks 2s Ah, ask: gift, shows: [best-1]}
    - {when: [vice-exchange=false], order: [1, 2, 0], hand: 4c 6h Ks 2s Ah, ask: gift}
    - {when: [exchange=two], says: exchange-two, order: [1, 2, 3, 0], hand: 4c 6h Ks 2s Ah, ask: gift, shows: [best-2]}
    - {when: [exchange=one], order: [1, 2, 3, 0], hand: 4c 6h Ks 2s Ah, ask: gift, shows: [best-1]}
    - {says: exchange-by-size, order: [1, 2, 0], hand: 4c 6h Ks 2s Ah, ask: gift, shows: [best-1]}

- id: give-back
  teaches: gives-back
  cases:
    - when: [exchange!=none, gives-back=any]
      says: give-back
      order: [0, 2, 1]
      hand: 4c 5h Qs Qd Ac 2s
      ask: gift
      shows: [free]
    - {when: [exchange!=none, gives-back=dealt], says: give-back-dealt, order: [0, 2, 1], hand: 4c 5h Qs Qd Ac 2s, ask: gift, shows: [dealt]}
    - {when: [exchange!=none], order: [0, 2, 1], hand: 4c 5h Qs Qd Ac 2s, ask: gift, shows: [worst]}

- id: later-lead
  teaches: later-lead
  cases:
    - {when: [later-lead=loser], says: later-lead, order: [1, 0, 2], ask: {who: opener}, shows: [seat-2]}
    - {when: [later-lead=president], order: [1, 0, 2], ask: {who: opener}, shows: [seat-1]}
    - {when: [first-lead=anyone], order: [0, 2, 1], opens: true, ask: {legal: [2, "4"]}, shows: [lead]}
    - {order: [0, 2, 1], ask: {who: opener}, shows: [seat-2]}

- id: seven
  teaches: seven-forces-eight
  cases:
    - when: [seven-forces-eight=true, deck=40]
      from: 2
      keeps: "7"
      trick: [7s]
      hand: 5c Jd Kh
      ask: {move: play}
      shows: [seven-forces-eight]
    - {when: [seven-forces-eight=true], from: 2, keeps: "7", trick: [7s], hand: 5c 8d Kh, ask: {move: play}, shows: [seven-forces-eight]}
    - when: [deck=40]
      tries: seven-forces-eight=true
      says: seven
      from: 2
      keeps: "7"
      trick: [7s]
      hand: 5c Jd Kh
      ask: {move: play}
      shows: [seven-forces-eight]

- id: ten
  teaches: ten-forces-lower
  cases:
    - {when: [ten-forces-lower=true], from: 2, keeps: "10", trick: [10s], hand: 5c Kh, ask: {move: play}, shows: [ten-forces-lower, lower]}
    - when: [deck=40]
      tries: ten-forces-lower=true
      says: ten
      from: 2
      keeps: "10"
      trick: [10s]
      hand: 5c Kh
      ask: {move: play}
      shows: [ten-forces-lower, lower]

# The lessons below are in no course until a house rule or a named game calls for them.

- id: must-play
  teaches: must-play
  cases:
    - {when: [must-play=always], from: 2, trick: [6s], hand: 4c Kh, ask: {legal: [0, pass]}, shows: [must-play]}
    - {when: [equal=or-nothing], from: 1, trick: [6h, 6s], hand: 4c 6d, ask: {legal: [0, pass]}, shows: [must-play]}
    - {when: [ten-forces-lower=true], from: 2, keeps: "10", trick: [10s], hand: 4c Kh, ask: {legal: [0, pass]}, shows: [must-play]}
    - {from: 2, trick: [6s], hand: 4c Kh, ask: {legal: [0, pass]}, shows: [pass]}

- id: four
  teaches: four-in-a-row
  cases:
    - {when: [four-in-a-row=closes], hand: 4c 6h 6c 6s 6d, ask: {move: four-in-a-row}, shows: [closes]}
    - {when: [four-in-a-row=anytime], from: 1, trick: [6h 6s], ask: {legal: [0, 6 6]}, shows: [four-in-a-row]}

- id: revolution
  teaches: revolution
  cases:
    - {when: [revolution!=false, base=daifugo|tycoon], says: revolution, from: 2, trick: [Qh Qc Qs Qd], hand: 9c 4h Ks, ask: strongest, shows: [reverses, weakest-wins]}
    - {when: [revolution=true], from: 2, trick: [Qh Qc Qs Qd], hand: 9c 4h Ks, ask: strongest, shows: [reverses, weakest-wins]}
    - {when: [revolution=with-runs], says: revolution, from: 2, trick: [Qh Qc Qs Qd], hand: 9c 4h Ks, ask: strongest, shows: [reverses, weakest-wins]}

- id: run-revolution
  teaches: revolution
  cases:
    - when: [revolution=with-runs, runs!=none]
      says: run-revolution
      from: 2
      trick: [5h 6h 7h 8h 9h]
      hand: 6c 9s Kd
      ask: strongest
      shows: [run, reverses, weakest-wins]

- id: last-three
  cases:
    - when: [revolution!=false, finish-on-two!=allowed, deck=52, ranks=usual, master-card=none, trick-ends=all-folded, four-in-a-row=nothing]
      says: last-three
      keeps: "3"
      trick: [Qh Qc Qs Qd, pass, pass]
      hand: Qh Qc Qs Qd 6h 3c
      ask: {move: safe}
      shows: [reverses, risk]

- id: seats
  teaches: max-players
  cases:
    - {ask: {count: seats}}

- id: points
  teaches: points
  cases:
    - {order: [0, 2, 1], ask: {count: points}}

- id: packs
  teaches: packs
  cases:
    - {when: [packs=2], says: packs, ask: {legal: [0, Q Q Q Q Q]}, shows: [no-impossible-card]}

- id: fewest
  teaches: min-players
  cases:
    - {when: [min-players=2], ask: {count: fewest}, shows: [count-2]}

- id: opening-card
  teaches: play-opening-card
  cases:
    - when: [play-opening-card=true, first-lead!=youngest|anyone]
      says: opening-card
      opens: true
      hand: 6d Ks
      ask: {move: any}
      shows: [opening-card]

- id: more-cards
  teaches: more-cards
  cases:
    - {when: [more-cards=true], says: more-cards, from: 2, trick: [5s], ask: {legal: [0, Q Q]}, shows: [higher]}

- id: runs-suited
  teaches: runs
  cases:
    - {when: [runs=suited], says: runs-suited, hand: 4h 5h 6h 7c Ks, ask: {move: run}}

- id: runs-any
  teaches: runs
  cases:
    - {when: [runs=any], says: runs-any, hand: 4h 5c 6s Kd, ask: {move: run}}

- id: run-on-run
  teaches: runs-overlap
  cases:
    - when: [runs!=none, runs-overlap=true]
      says: run-on-run
      from: 2
      trick: [4c 5c 6c]
      hand: 5h 6h 7h Ks
      ask: {move: play}
      shows: [run, higher]
    - when: [runs!=none]
      says: run-above-run
      from: 2
      trick: [4c 5c 6c]
      ask: {legal: [0, 5h 6h 7h]}
      shows: [run, too-low]

- id: run-shape
  cases:
    - {when: [runs!=none], says: run-shape, from: 2, trick: [4c 5c 6c], ask: {legal: [0, K K K]}, shows: [run, wrong-shape]}

- id: suit-lock
  teaches: suit-lock
  cases:
    - when: [suit-lock=true]
      says: suit-lock
      from: 1
      trick: [5h, 6h]
      hand: 4h Qc Kh
      ask: {move: play}
      shows: [locks, suit-lock, higher]

- id: eight
  teaches: eight-closes
  cases:
    - {when: [eight-closes!=never, deck!=40, ranks!=usual], says: eight, keeps: "8", hand: 8h Kd, ask: {move: eight-closes}}
    - {when: [eight-closes!=never, deck!=40], says: eight, keeps: "8", from: 2, trick: [6s], hand: 8h Kd, ask: {move: eight-closes}}

- id: eight-in-run
  teaches: eight-closes
  cases:
    - when: [eight-closes=always, deck!=40, runs!=none]
      says: eight-in-run
      keeps: "8"
      from: 2
      trick: [7h 8h 9h]
      ask: {who: next}
      shows: [run, closes, seat-2]

- id: jack-back
  teaches: jack-back
  cases:
    - {when: [jack-back=true], says: jack-back, keeps: J, from: 2, trick: [Js], hand: 4c Kh, ask: {move: play}, shows: [jack-back, too-low]}

- id: jokers
  teaches: jokers
  cases:
    - {when: [jokers!=0], says: jokers, hand: Ks Joker 2c, ask: strongest, shows: [joker]}

- id: joker-wild
  teaches: joker
  cases:
    - {when: [jokers!=0, joker=wild|any-card], says: joker-wild, from: 2, trick: [5c 5s], hand: 4c 6h Joker, ask: {move: wild}, shows: [higher]}

- id: joker-in-run
  cases:
    - {when: [jokers!=0, joker=wild|any-card, runs!=none], says: joker-in-run, hand: 4h 6h Ks Joker, ask: {move: run}}

- id: joker-any-card
  teaches: joker
  cases:
    - {when: [jokers!=0, joker=any-card], says: joker-any-card, from: 2, trick: [Qs], ask: {legal: [0, Joker=K]}, shows: [higher]}

- id: joker-high
  teaches: joker
  cases:
    - {when: [jokers!=0, joker=high], says: joker-high, from: 2, trick: [5c 5s], ask: {legal: [0, K Joker]}, shows: [mixed-ranks]}

- id: joker-beats-all
  teaches: joker
  cases:
    - when: [jokers!=0, joker=beats-all]
      says: joker-beats-all
      from: 2
      trick: [Kc Ks]
      hand: 4c Ad Joker
      ask: {move: joker}
      shows: [closes, joker-alone]

- id: three-beats-joker
  teaches: three-beats-joker
  cases:
    - when: [three-beats-joker=true, jokers!=0, joker!=beats-all, deck!=32, master-card!=3s|3e]
      says: three-beats-joker
      keeps: "3"
      from: 2
      trick: [Joker]
      hand: 3s 6c Kh
      ask: {move: three-beats-joker}
      shows: [closes, too-low]

- id: master-card
  teaches: master-card
  cases:
    - {when: [master-card!=none|Ao], says: master-card, from: 2, trick: [Ks], hand: 4c 6d Ah, ask: {move: golden-ace}, shows: [closes]}

- id: banned-finish
  teaches: banned-finish
  cases:
    - {when: [banned-finish=any-power, finish-on-two!=allowed, jokers!=0], says: banned-finish, hand: 6h Joker, ask: {move: safe}, shows: [risk]}
    - {when: [banned-finish=any-power, finish-on-two!=allowed, master-card!=none], says: banned-finish, hand: 6d Ah, ask: {move: safe}, shows: [risk]}
    - when: [banned-finish=any-power, finish-on-two!=allowed, eight-closes!=never, deck!=40]
      says: banned-finish
      keeps: "8"
      hand: 6h 8s
      ask: {move: safe}
      shows: [risk]

- id: downfall
  teaches: downfall
  cases:
    - {when: [downfall=true], says: downfall, order: [1, 0, 2], from: 2, trick: [Kc out], ask: {who: last}, shows: [falls, seat-1]}

- id: vice-exchange
  teaches: vice-exchange
  cases:
    - {when: [vice-exchange=false, exchange!=none, vices-from=4, max-players!=3], order: [1, 2, 0, 3], ask: {count: gift}, shows: [count-0]}
    - {when: [vice-exchange=false, exchange!=none, max-players!=3|4], order: [1, 2, 3, 0, 4], ask: {count: gift}, shows: [count-0]}

- id: seating
  teaches: seating
  cases:
    - {when: [seating=by-rank], order: [1, 0, 2], ask: {who: neighbour}, shows: [seat-2]}
    - {when: [seating=by-rank-reversed], order: [2, 0, 1], ask: {who: neighbour}, shows: [seat-2]}

- id: match
  teaches: match-ends
  cases:
    - {when: [match-ends!=never], ask: {count: target}}

- id: round
  cases:
    - {when: [deck=32], says: round, hand: 7c 8h 9h 10h 10s Ad, others: [7d 9c Jh Js Qc Kc, 7s 8s 9s Jc Qd Kd], ask: round}
    - {when: [deck=52, jokers!=0], says: round, hand: 4h 5h 6h 8s Kd Joker, others: [3s 5c 9h 9s Qc Ac, 4s 6s 7d Jc Qd 2h], ask: round}
    - {when: [deck=52, runs!=none], says: round, hand: 4h 5h 6h 8s Kd 2c, others: [3s 5c 9h 9s Qc Ac, 4s 6s 7d Jc Qd 2h], ask: round}
    - {when: [jokers!=0], says: round, hand: 4c 6o 6e 3b 2o Joker, others: [5c 6c 11o 11e 12b 1c, 4e 5o 5e 7c 10b 12c], ask: round}
    - {when: [deck=52], says: round, hand: 4c 6h 6s Kd 2h, others: [5c 6c 9h 9s Ac, 4s 5h 5s Jc Qd], ask: round}
    - {says: round, hand: 4c 6o 6e 3b 2o 1o, others: [5c 6c 11o 11e 12b 1c, 4e 5o 5e 7c 10b 12c], ask: round}

# Playing well. A `figure` or a proof stands behind each of these.

- id: lead-low
  figure: showy
  cases:
    - {says: lead-low, hand: 4c 6h Js Kd Ac, ask: {move: best}, like: greedy}

- id: lead-sets
  figure: stingy
  cases:
    - {says: lead-sets, hand: 5c 5h 5s Qd Kc Ac, ask: {move: best}, like: greedy}

- id: save-twos
  figure: hasty
  cases:
    - {when: [twos=cut], says: save-twos, from: 2, trick: [5s], hand: 4c 4h 6h 2s 2c, ask: {move: best}, like: greedy, shows: [higher]}
    - {when: [twos=wild], says: save-wilds, from: 2, trick: [5c 5s], hand: 4c Jh Js Kd 2s, ask: {move: best}, like: greedy, shows: [higher]}

- id: keep-sets
  figure: tidy
  cases:
    - {when: [must-play!=always], says: keep-sets, from: 2, trick: [6s], hand: 4c 5h Jc Jh Js, ask: {move: best}, like: tidy, shows: [passes]}

- id: good-gift
  figure: generous
  cases:
    - {when: [exchange!=none, gives-back=any], says: good-gift, order: [0, 2, 1], hand: 4c 5h Qs Qd Ac 2s, ask: gift, like: greedy}

- id: count-top
  cases:
    - {says: count-top, hand: 4c Qh Ks, others: [6s, 5d Jc], ask: {move: win}, shows: [keep-the-lead]}

- id: stop-one-card
  cases:
    - {says: stop-one-card, hand: 5c 5h Js, others: [Kd, 6s Qc], ask: {move: win}, shows: [lead-what-they-cannot-answer]}

- id: shed-two
  cases:
    - when: [twos=cut, finish-on-two!=allowed]
      says: shed-two
      from: 2
      trick: [5s]
      hand: 6c 6h 2s
      others: [Qd, 5s Jc]
      ask: {move: win}
      shows: [shed-the-two]

- id: spend-wild
  cases:
    - {when: [twos=wild], says: spend-wild, hand: 5c Jh 2s, others: [Kd, 6s Qc], ask: {move: win}, shows: [spend-a-wild]}

- id: split
  cases:
    - {says: split, from: 2, trick: [6s], hand: 5c 5h Js Ac Ad, others: [Kd, 6s Qc], ask: {move: win}, shows: [split-a-set]}

- id: hinder
  cases:
    - {when: [equal=or-nothing], title: bind, says: bind, from: 1, trick: [6s, pass], hand: 6h Qc, others: [6s Kd, 4c 5d], ask: {move: win}, shows: [bind-or-skip]}
    - {when: [equal=skips], says: hinder, from: 1, trick: [6s, pass], hand: 6h Qc, others: [6s Kd, 4c 5d], ask: {move: win}, shows: [bind-or-skip]}

- id: keep-answer
  cases:
    - {says: keep-answer, hand: 4c 6h Ac, others: [Qs Kd, 5s Jc], ask: {move: win}, shows: [keep-an-answer]}

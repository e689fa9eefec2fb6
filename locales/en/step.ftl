## Stepping through a record

step-welcome = Press Enter for the next move. “back” goes back, “help” lists the rest, and “quit” leaves.
step-prompt = Move { $number }/{ $count }
step-hand = { $name } holds { $cards }
step-hand-in-part = { $name } holds at least { $cards }
step-back-to = Back to just after this move:
step-at-start = This is the start of the night.
step-at-end = This is the end of the night. You can still go back.
step-no-move = No move has been shown in this round yet.
step-no-table = The deal of this round is wrong, so there is no table to look at.
step-bad-stride = “{ $text }” does not say how far. Try “back 3”, “back trick” or “forward round”.
step-no-trick = There is no trick “{ $text }”. This round has { $count }.
step-no-moment = There is no move “{ $text }”. This round has { $count }.

verb-forward = forward, f
verb-forward-help = Enter, forward 3, forward trick, forward round: go on
verb-back = back, b
verb-back-help = back, back 3, back trick, back round: go back
verb-move = move
verb-move-help = move 12: go to that move of this round
verb-trick = trick, tricks
verb-trick-help = trick: see the rest of the trick; trick 3: go to the start of that one
verb-round = round, rounds
verb-round-help = round: go to the next round; round 2: go to that one

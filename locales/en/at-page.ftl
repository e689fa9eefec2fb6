## The group has no file to mend, and no use for an id. at-page-ID takes the place of ID in what is sent to it.

at-page-notice = { CAPITAL($level) }: { $text }
at-page-gift-supplied = { $from } owes { $to } { $owed }, so gives { $cards }.
at-page-gift-left-out-help = Without those cards, the rest of the round cannot be followed.
at-page-deal-extra-cards = the extra card is given to { $named ->
    [one] one player
   *[other] { $named } players
} instead of { $due }
at-page-fault-check-typing = It may only have been written down wrong.
at-page-finding-help = It may only have been written down wrong, so blame nobody yet.
at-page-fault-runs-off-why = These cards would be a run, but this table plays without runs.
at-page-lack-jokers-why = This table plays without them.
at-page-notice-cannot-stand = No table can let such a move stand.
at-page-notice-excused-why = Nobody wrote that pass down.
at-page-notice-excused-help = It is taken to have happened.
at-page-notice-other-verdict = the note on this move does not agree with the rules
at-page-notice-fault-not-found = a fault was noted that this round does not have
at-page-notice-other-roles-help = Whoever kept the score can put that right.
at-page-notice-unknown-counts-help = Till then they show no count.
at-page-notice-wrong-order-help = The order that was written down still gets the points.
at-page-result-untold = The round is over, but the moves fit more than one finishing order.
at-page-result-unsure = This result takes it that nothing that was missed changed the places, as finishing on a 2 would.
at-page-result-unsure-plain = This result takes it that nothing that was missed changed the places.
at-page-table-on-turn = to play

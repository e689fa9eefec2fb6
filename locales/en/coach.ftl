## Hints. $advice, $other, $played and $better are hint-play or hint-pass.

hint-play = play { $play }
hint-pass = pass
hint-give = give { $cards }
hint-places = { $number } { $count ->
    [one] place
   *[other] places
}
hint-move = Hint for { $name }: { $advice }.
hint-about-as-good = About as good: { $moves }.
hint-a-little-worse = A little worse: { $moves }.
hint-much-worse = Much worse: { $moves }.
hint-rather-than-about-as-good = Why not { $other }? It is about as good.
hint-rather-than-a-little-worse = Why not { $other }? It is a little worse.
hint-rather-than-much-worse = Why not { $other }? It is much worse.
hint-for-the-advice = As for the hint: { $reason }
hint-mean-place = Average place
hint-method = The figures come from many trial games between bots, with the unseen cards dealt afresh each time.
nth-place = { $number ->
    [1] first place
    [2] second place
    [3] third place
   *[other] place { $number }
}
plan-sure = This makes sure of { $place }, whatever the others hold.
plan-last = The plan, if the others pass: go out with { $last }.
plan-line = The plan, if the others pass: lead { $plays }, and go out with { $last }.
plan-then = { $first }, then { $next }
hint-check-suits = Some suits are not known, so check that the real ones allow this.

## Why a move is good. Each follows a sentence that names the move. $two is “a 2”, or “a 3” in a revolution.

reason-cannot-play = Nothing in this hand can be played here.
reason-only-move = It is the only move that the rules allow.
reason-goes-out = That empties the hand: { $name } goes out.
reason-then-out = Nobody can play on that. { $name } then leads { $last } and goes out.
reason-avoids-last-two = { $left ->
    [0] To { $other } would be finishing on { $two }, and that sends a player to the bottom.
    [1] To { $other } would leave only { $two } to finish on, and finishing on { $two } sends a player to the bottom.
   *[other] To { $other } would leave only { $twos } to finish on, and finishing on { $two } sends a player to the bottom.
}
reason-sheds-two = Few cards are left, and finishing on { $card } sends a player to the bottom. After this, that danger is gone.
reason-closes = That ends the trick at once, and { $name } leads the next one.
reason-unbeatable = With the cards that are left, nobody in this trick can play on that. { $name } will lead the next one.
reason-shuts-out = { $rival } has only { $left ->
    [one] one card
   *[other] { $left } cards
} left, and cannot play on that.
reason-hampers = { $rival } has only { $left ->
    [one] one card
   *[other] { $left } cards
} left, so make it hard: fewer cards can answer this.
reason-saves-best = That keeps the strongest rank of the hand for later, when it may be needed more.
reason-skips = It is the same rank, so { $rival } is skipped.
reason-binds = It is the same rank, so { $rival } must play { $set } too, or miss a turn.
reason-sheds-weakest = { $count ->
    [one] It is the weakest card
   *[other] They are the weakest cards
} in the hand, and weak cards are the hardest to get rid of.
reason-keeps-set = That keeps { $set } together, to be played in one go.
reason-saves-wilds = That saves a wild 2 for later, when it can stand for any rank.
reason-saves-strong = That saves { $card } for later: a strong card can win a trick when it matters more.
reason-cheapest = It is the weakest rank in the hand that will do, so the stronger cards stay for later.
reason-sheds-lone = It is { $card } on its own, so no pair is broken.
reason-sheds-set = That gets rid of { $count } cards in one go, and leaves none of that rank behind.
reason-sheds-run = A run gets rid of { $count } cards in one go.
reason-keeps-run = That keeps { $run } together, to be played in one go.
reason-saves-joker = That saves { $card } for later, when it can stand for a card that is missing.
reason-locks = That locks the suits of this trick, so fewer cards can follow.
reason-sheds-while-reversed = The order is upside down for this trick only. It is a chance to get rid of what is otherwise weakest in the hand.
reason-avoids-banned-finish = To { $other } would leave only cards that send a player to the bottom for finishing on them.
reason-sheds-more = That gets rid of more cards: { $count } in one go.
reason-lone-first = That gets rid of a card that is on its own, and keeps { $set } to be played in one go later.
reason-keeps-stronger = That keeps { $card } for later, and the stronger a card, the easier it is to play.
reason-keeps-some = That still leaves { $card } in the hand, for another trick.
reason-harder-to-beat = Fewer of the unseen cards can answer it than { $other }, so it is likelier to win the trick.
reason-sheds-rather-than-pass = That gets rid of { $cards } and breaks up no set. Passing gets rid of nothing.
reason-contests = That may win the trick, and the next lead with it. Passing cannot.
reason-trials = There is no simple reason: it just did best when the rest of the round was tried many times.

## Why there is no hint

hint-over = the round is over, so there is no move to suggest
hint-over-fix = “president review” shows the moves that could have been better.
hint-broken = a fault stops this round, so there is no move to suggest
hint-broken-fix = “president check” shows what to mend.
hint-nobody = the record does not show whose turn it is
hint-nobody-fix = Write down the next play first. In a first round, “youngest” in the record can say who opens.
hint-who-opens = { $names } may open this round, and I cannot tell whom the hint is for
hint-who-opens-fix = Name the player, like this: --player "{ $first }"
hint-not-on-turn = it is not { $name }’s turn
hint-not-on-turn-fix = Name a player who may play now, or leave out --player.
hint-no-player = nobody in this round is called “{ $text }”
hint-no-player-fix = Name { $names }.
hint-no-opening-card = { $name } must open with { $card }, which is not in that hand
help-hint-player = Whom to advise, when several players may open the round
hint-no-hand = it is { $name }’s turn, but the record does not show that hand
hint-no-hand-fix = Add the cards held now, like this: { $example }
hint-wrong-size = { $name } has { $left ->
    [one] one card
   *[other] { $left } cards
} left, not { $told }
hint-too-many = { $name } cannot hold { $told } cards, having been dealt at most { $most }
hint-wrong-size-fix = Give the whole hand as it is now, without the cards already played.

## Reviews

review-nothing = There is no move to weigh: that takes a hand that is known, and a choice.
review-weighed = { $count ->
    [one] One move was
   *[other] { $count } moves were
} weighed, on what the player could know at the time.
review-weighed-gifts = { $count ->
    [one] One move
   *[other] { $count } moves
} and { $gifts ->
    [one] one gift
   *[other] { $gifts } gifts
} were weighed, on what the player could know at the time.
review-found = { $count ->
    [0] No clear mistake was found.
    [one] One could clearly have been better.
   *[other] { $count } could clearly have been better.
}
review-shown = { $count ->
    [one] Here is the one
   *[other] Here are the { $count }
} that cost most.
review-move = Round { $round }, line { $line }: { $name } could have done { $margin }
review-a-little-worse = a little better
review-much-worse = much better
review-cost = On average, that finishes { $cost } lower.
review-giving = { $name } held { $cards } and had cards to give back.
review-facing = { $name } held { $cards } and had to answer { $top }.
review-leading = { $name } held { $cards } and had the lead.
review-demand = The demand was { $wanted }.
review-reversed = A revolution was on.
review-jack-back = A jack had turned the order round for this trick.
review-locked = The trick was locked to { $suits }.
review-may-fall = { $name } had to finish first, or fall.
review-counts = Cards left: { $counts }.
review-played = { $name } chose to { $played }.
review-better = Better: { $better }.
review-rounds = { $count ->
    [one] round
   *[other] rounds
} { $numbers }
review-unknown = Not weighed: { $name } in { $rounds }, where the record does not reveal the whole hand.
review-cut-short = Not weighed: what follows the fault in { $rounds }. “president check” shows what to mend.
review-caveat = This goes by many trial games between bots, not by what happened that night.
review-no-player = nobody in this record is called “{ $text }”
debrief-praise = Well played!
debrief-slip = The costliest slip:
debrief-tip = A tip:
debrief-no-slip = I saw no clear slip in this round.
debrief-retry = Type “retry” to play again from there.
help-hint-figures = Compare the advice with each other choice, with the figures behind it
help-review-figures = Also say how many places each mistake costs on average

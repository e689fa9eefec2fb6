## The first line of a verdict. It answers the question as it was put; $clause says what is so.

verdict-legal = Legal: { $clause }.
verdict-illegal = Illegal: { $clause }.
verdict-yes = Yes: { $clause }.
verdict-no = No: { $clause }.
verdict-no-but-legal = No, but it is allowed: { $clause }.
verdict-yes-legal = Yes, it is allowed: { $clause }.
verdict-no-illegal = No, it is not allowed: { $clause }.
verdict-no-legal = No, it is allowed: { $clause }.
verdict-yes-illegal = Yes, it is illegal: { $clause }.

## Clauses about cards alone. $play and $top are like "a pair of kings"; $count is the size of $play.

verdict-lead = a trick can start with { $play }
verdict-beats = { $play } { $count ->
    [1] beats
    [2] beats
   *[other] beat
} { $top }
verdict-cuts = { $play } { $count ->
    [1] cuts
    [2] cuts
   *[other] cut
} { $top }
verdict-goes-on = { $play } can go on { $top }
verdict-cannot-go-on = { $play } cannot go on { $top }
verdict-does-not-beat = { $play } { $count ->
    [1] does
    [2] does
   *[other] do
} not beat { $top }
verdict-cut-count = cutting { $top } takes { $needed }, not { $play }
verdict-not-now = { $clause } just now
verdict-mixed = { $cards } cannot be played together
verdict-no-jokers = there are no { $jokers } in this game
verdict-too-late = nothing goes on { $top } here, because the trick is over

## The reason, and what follows

verdict-count-why = The trick is played { $count ->
    [1] one card
   *[other] { $count } cards
} at a time.
verdict-or-nothing-why = The same rank has just been played twice, so it is “{ $wanted } or nothing”.
verdict-demand-why = At this table, after { $top } the next player must play { $wanted }.
verdict-ladder = From weak to strong: { $ladder }.
verdict-ladder-reversed = This is a revolution. From strong to weak: { $ladder }.
verdict-no-runs-why = This game has no runs: cards that are played together must be of the same rank.
verdict-too-late-why = Whoever ended it starts a new trick, and may lead { $play }.
verdict-after-skip = The same rank has just been played twice, so one player is skipped. This is about the player after them.
verdict-then-skip = Same rank, so the next player is skipped.
verdict-then-demand = The next player must then play { $wanted }, or miss a turn.
verdict-then-lead = The same player leads again.

## A dispute

judge-legal = Legal: { $text }
judge-table = { $game }; players, in order: { $names }.
judge-earlier = The trick so far is already wrong at its move { $number }, so the last move is not judged.
judge-also = Even on turn it would be illegal: { $fault }.
judge-next = Next: { $name }.
judge-ruling = Our ruling, where the written rules are unclear: { $text }
judge-other-game = In { $game }: { $text }
judge-other-game-legal = In { $game } it would be legal: { $text }
judge-other-game-illegal = In { $game } it would be illegal: { $text }.
judge-other-game-same = { $game } gives the same verdict.
judge-bad-players = cannot use “{ $text }” as the table
judge-bad-players-fix = Give a number from 2 to { $most }, or that many different names, in playing order: --players Ana,Bea,Carl. The option max-players allows up to { $limit }.
judge-stranger = “{ $name }” is not at the table
judge-stranger-fix = The players are { $names }. Give them all with --players.
judge-namesakes = “{ $one }” and “{ $other }” would be two different players
judge-namesakes-fix = Write only the name, then the cards or “pass”. If they are two people, give every name with --players.
judge-bad-hand = this hand cannot be: { $fault }
judge-bad-role = there is no role “{ $text }”
judge-bad-role-fix = The roles are { $roles }.
judge-yes = Yes: { $text }
judge-legal-lead = Legal only as a new trick: { $text }
judge-had-ended = The trick had already ended with { $play }.
judge-table-size = { $game }, with { $players } players.
judge-read-as = Read as { $short }.
judge-for-example = Judged on an example, as the rank makes no difference: { $short }.
judge-move = Move of { $name }: { $typed }.
judge-at-the-table = Add a move to judge it on this trick: judge 7. Or ask a whole question: judge queen on king.
judge-but-now = On the trick in play it is different. { $text }

## Other tables. $rule is a house rule in words, then its flag.

judge-our-reading = The written rules are unclear here: at some tables { $rule }.
judge-other-reading = At some tables { $rule }.
judge-would-be-legal = It is legal at tables where { $rule }.
judge-would-be-illegal = It is illegal at tables where { $rule }.
judge-would-be-other-turn = It is someone else’s turn at tables where { $rule }.
judge-otherwise = Where { $rule }: { $text }
judge-legal-in = In { $game } it would be legal.
judge-illegal-in = In { $game } it would be illegal.
judge-other-turn-in = In { $game } it would be someone else’s turn.

## What the question leaves open. $flags switches on what it speaks of; $clause says what is so with them.

judge-wider = Some tables play with { $extras ->
    [jokers] { $jokers }
    [runs] runs
   *[both] { $jokers } and runs
} ({ $flags }).
judge-wider-legal = There it is allowed: { $clause }.
judge-wider-illegal = Even there it is not allowed: { $clause }.
judge-wider-wild-legal = There, if { $jokers } are wild, it is allowed: { $clause }.
judge-wider-wild-illegal = There, if { $jokers } are wild, it is not allowed: { $clause }.
judge-revolution-legal = During a revolution it would be legal.
judge-revolution-illegal = During a revolution it would be illegal.
judge-if-opening = But where the holder of { $card } opens the round, the very first lead must hold that card.
judge-if-first-out = If { $name } is the first out and is not { $title }, the { $title } falls and is out too.
judge-if-locked = But the suits are locked in this trick, so the cards must follow them.
judge-if-one-suit = But the cards of a run must all be of one suit.
judge-if-received = But a card that was only just received may not be given back.

## A question that gets no verdict

unsure-word = no verdict, because I do not understand “{ $text }” here
unsure-cards = no verdict, because I cannot tell exactly which cards were played
unsure-table = no verdict, because I see only one play, and not what it goes on
unsure-order = no verdict, because I cannot tell which play came first, or which is in question
unsure-trick = no verdict, because the plays before the last do not make one legal trick
unsure-turn = no verdict, because it depends on who else is at the table
unsure-turn-fix = Name every player and every pass: judge Ana K / Bea pass / Carl pass / Ana 7
unsure-game = no verdict, because it depends on the game: { $games }
unsure-understood = I understood: { $plays }.
unsure-fix = Give the table first, then the move. For { $play } on { $top }: judge { $short }
unsure-not-a-name = no verdict, because “{ $text }” is neither cards nor a name that I am sure of
unsure-not-a-name-fix = Give the table first, then the move: judge 7 / K. If it is a name, put a colon after it.

## The short questions that a terminal asks

interview-game = Which game? 1 Président, 2 Culo. Enter is { $game }.
interview-game-prompt = game
interview-table = What is on the table? Such as “a pair of 7s”, or “7 / 7” if the same rank was played twice. Enter if nothing.
interview-table-prompt = table
interview-move = What is played on { $top }?
interview-lead = What is led?
interview-move-prompt = move

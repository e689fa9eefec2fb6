## The rulebook. $president, $vice, $viceloser and $loser are the table's titles.
## The other arguments are in src/explain/rules/terms.rs.

book-house-rule = (house rule)
book-goal = The goal
book-goal-text = Be the first to get rid of all your cards. The first becomes { $president }, and the last { $loser }.
book-cards = The cards
book-ladder = From weak to strong: { $ladder }. { $suits ->
    [none] Suits do not matter.
    [master] Suits do not matter, but for { $master }.
   *[rules] Suits matter only where a rule below says so.
}
book-start = Starting
book-direction-president = Play goes to the left.
book-direction-culo = Play goes to the right.
book-trick = A trick
book-lead = { $runs ->
    [none] The leader puts down one card, or several of the same rank, and cannot pass.
   *[some] The leader puts down one card, several of the same rank, or a run, and cannot pass.
}
book-answer = In turn, each player passes or puts down { $more ->
    [true] at least as many cards
   *[false] the same number of cards
}, of one rank that is { $equal ->
    [forbidden] stronger
   *[other] not weaker
}.
book-answer-run = On a run, it takes a run of the same length instead. Runs are compared by their weakest cards.
book-special = Special cards
book-finish = Finishing
book-exchange = Roles and exchange
book-rulings = Our rulings
book-rulings-text = The written rules leave these points open. This is how we read them.
book-source = Where these rules come from
book-source-scum = This is President as pagat.com gives it, also called Asshole or Arschloch. We seat a newcomer in the middle, where pagat.com seats them last.
book-source-daifugo = This follows the Japan Daifugō Federation’s game for four. Unlike theirs, ours may set a joker aside, waits for the passes after an unbeatable play, and has no bonus for the last round. The neutral’s points are our addition.
book-source-tycoon = This is the game in Persona 5 Royal, from players’ accounts. They disagree on who opens and on passing, so we chose. The neutral’s points are our addition.

## Rulings

ruling-opening-card = Whoever holds the opening card need not play it.
ruling-free-pass = Anyone but the leader may pass, even with a card that would do.
ruling-skip-costs-one-turn = A skipped player loses one turn, and stays in the trick.
ruling-skips-anyone = A skip hits the next player even if they hold that rank.
ruling-demand-binds-one = A demand binds only the next player. If they miss their turn, it is lifted.
ruling-second-chance = The trick goes on past its owner, so whoever missed a turn gets another.
ruling-one-lap = The trick ends when the turn gets back to its owner, even if someone only missed a turn.
ruling-last-rival-misses = When the only rival left misses a turn or is skipped, the trick ends.
ruling-cut-count = { $top ->
    [two] It takes as many 2s to cut as there are cards to beat.
   *[other] A cut takes { $two } for each card to beat.
}
ruling-no-cut-on-demand = { CAPITAL($two) } does not answer a demand.
ruling-leading-twos = Leading { $twos } ends the trick at once, and you lead again.
ruling-large-sets = With wild 2s, a set may have more than four cards.
ruling-twos-alone = 2s on their own count as 2s, above the plain aces.
ruling-golden-ace-alone = { $crown ->
    [card] { CAPITAL($master) } is always played with no other card, on any number of cards.
   *[golden] The golden ace is always played alone, on any number of cards.
}
ruling-seven-demand = A 7 demands the rank just above it, in the same number of cards.
ruling-ten-demand = The card printed 10 demands a lower rank, which then becomes the play to beat.
ruling-play-on-last-card = The others may still answer the last cards of a player who has gone out.
ruling-lead-after-out = When the winner of a trick has gone out, the next player with cards leads.
ruling-first-offender-last = If several players finish on { $bans ->
    [more] a forbidden card
   *[two] { $two }
}, the first of them comes last.
ruling-vices-at-four = Four players are enough for the two vice roles.
ruling-give-back-any = The cards given back may be the very ones just received.
ruling-newcomers = Newcomers start in the middle of the order, and those who stay keep theirs.
ruling-master-at-finish = Among other cards { $master } is a plain card, except in a last play, where it is still the master card.
ruling-four-with-two-packs = With two packs, four in a row still takes only four cards.
ruling-run-of-wilds = A run needs at least one card that is not wild.
ruling-run-on-run = Cards of one rank never answer a run, however strong they are. Only a card that beats any number of cards does.
ruling-equal-runs = Two runs of the same ranks count as the same rank played twice.
ruling-more-jacks = Once jacks have reversed the ranks, more jacks in that trick change nothing.
ruling-shared-win = Players who tie for the highest total share the win.

## One page for each rule id

rule-sitting-out = A player who is already out of the trick, or has just been skipped, may still say “pass”. It changes nothing.
rule-missed-turn = Passing when a rank is demanded of you is a missed turn. It lifts the demand.
rule-pass = On your turn you may pass instead of answering. You then sit out of the trick.
rule-golden-ace = In Culo the ace of coins beats any number of cards, on your turn, and ends the trick.
rule-cut = Where 2s cut, they end the trick at once, and whoever played them leads again.
rule-four-in-a-row = At some tables, four cards of one rank in a row end the trick.
rule-lead = A trick starts with any card, or several cards of the same rank.
rule-equal = You may answer with the same rank. At most tables that has a cost for the next player.
rule-lower = Where a 10 forces a lower card, that lower play is legal, and becomes the one to beat.
rule-higher = The usual answer: the same number of cards, of a stronger rank.
rule-round-over = The round ends as soon as only one player has cards. Nobody moves after that.
rule-no-cards-left = A player who has gone out takes no more turns in that round.
rule-not-in-deck = Only the cards of the deck in use can be played or given. The 40-card deck has no 8 or 9.
rule-skipped = Where the same rank skips the next player, that player cannot play, even with that rank.
rule-folded = A player who has passed cannot play again until the trick is over.
rule-out-of-turn = Players move one after the other, in the order of their seats.
rule-must-lead = The player with the lead has to play. There is nothing to pass on.
rule-must-play = At some tables, a player who can play may not pass. This is judged only when the hand is known.
rule-not-in-hand = You can only play or give cards that you hold.
rule-impossible-card = Even with hidden hands some cards cannot be: a fifth king, or the same card twice.
rule-golden-ace-alone = The golden ace cannot join other cards, not even aces.
rule-mixed-ranks = All the cards of a play have the same rank. Only a wild 2 may stand in.
rule-bad-wild = Only a wild 2 can be given a rank. That rank must be in the deck, agree with the other cards, and not be the golden ace.
rule-wrong-count = The lead sets the number of cards for the whole trick: pairs go on pairs.
rule-or-nothing = After two plays of the same rank, the next player must play that rank too, or miss a turn.
rule-seven-forces-eight = At some tables a 7 must be answered with the rank just above, or the turn is missed.
rule-ten-forces-lower = At some tables a 10 must be answered with a lower rank, or the turn is missed.
rule-too-low = An answer cannot be weaker than the play on the table.
rule-equal-forbidden = At some tables the same rank is not enough, and each answer must be stronger.
rule-bad-deal = Every hand has the right number of cards, and they all come from one deck.
rule-no-exchange = Only the top and bottom roles give cards, and nobody does in the first round.
rule-exchange-count = A gift has exactly the number of cards that is owed.
rule-exchange-best = The bottom roles give the strongest cards that they were dealt, 2s and the golden ace included.
rule-exchange-worst = At some tables, the top roles must give back their weakest cards.
rule-kept-best = With hidden hands, later cards can prove that a giver kept a better card. The move that proves it is legal, and play goes on.
rule-kept-worst = With hidden hands, later cards can prove that a giver kept a worse card, where the worst must go back. Play goes on.
rule-wrong-opener = Where the holder of a card opens, later play can prove that someone else held it. Play goes on.
rule-wrong-order = A written finishing order must agree with the moves that were recorded.
rule-joker = At some tables a joker, played alone on your turn, beats any number of cards and ends the trick.
rule-three-beats-joker = At some tables the 3 of spades (of swords, in a Spanish deck) beats a joker played alone, and ends the trick.
rule-eight-closes = At some tables 8s end the trick at once, and whoever played them leads again. They must still be a legal answer.
rule-joker-alone = Where a joker beats everything, it is played alone: it joins no other card, not even a joker.
rule-opening-card = At some tables, whoever opens because they hold a certain card must put that card in their first play.
rule-wrong-shape = Where runs are played, a run goes only on a run, and cards of one rank go only on cards of one rank.
rule-suit-lock = At some tables, two plays in a row with the same suits lock the trick: every later play must have those suits too.

## A rule where the table’s cards make its general sentence untrue

here-golden-ace-alone = { CAPITAL($master) } cannot join other cards, not even those of its printed rank.
here-mixed-ranks = All the cards of a play have the same rank{ $runs ->
    [none] .
   *[some] , unless they make a run.
} { $wilds ->
    [none] No card may stand in for another.
    [twos] Only a wild 2 may stand in.
    [jokers] Only { $joker } may stand in.
   *[both] Only { $joker } or a wild 2 may stand in.
}
here-bad-wild = Only a wild card can be given a rank. It must be a plain rank of the deck, and fit the other cards.
here-wrong-count = An answer never has fewer cards than the play on the table. It may have more, but not for a run or a demanded rank.
here-higher = The usual answer: something stronger than the play on the table.
here-impossible-card = Even with hidden hands some cards cannot be: a ninth king, or the same card three times.
here-bad-deal = Every hand has the right number of cards, and they all come from the two packs.
here-exchange-best = The bottom roles give the strongest cards that they were dealt, whatever their powers.

## Why a card’s power ends the trick, by rule id

closed-cut = Cutting with { $cards } ends the trick at once.
closed-golden-ace = Nothing beats the golden ace, so the trick ends.
closed-joker = The joker beats everything, so the trick ends.
closed-three-beats-joker = That 3 beats the joker, and ends the trick.
closed-eight-closes = An 8 ends the trick at once.

## The pages of “president rules”

rules-example = Example
rules-option = Option
rules-in-force = In force
rules-values = Values
rules-common = What tables change most
rules-named-games = --rules takes the name of a game: { $games }.
rules-options-help = Change one with --set OPTION=VALUE, or under “rules” in a record. “president rules OPTION” explains its values.
rules-option-heading = The option { $option }
rules-value-in-force = { $value } (in force): { $text }
rules-value = { $value }: { $text }
rules-value-refused = { $value }: does not go with these rules.
rules-value-needs = { $value } (with { $other }): { $text }
rules-ids = Rule ids: { $ids }.
rules-same = These two rule sets are the same.
rules-difference = { $one } against { $other }
rules-unknown = there is no rule or option “{ $text }”
rules-unknown-fix = “president rules --options” lists them all.

## What players call the other rules

called-or-nothing = that rank or nothing, demand
called-cut = cutting, clear, burn
called-lead = leading
called-wrong-count = pair, pairs, triple, triples, number of cards
called-higher = order, card order, ranking
called-opening-card = first card
called-wrong-shape = shape, run on a set

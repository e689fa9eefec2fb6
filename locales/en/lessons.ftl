## Courses

course-president = Président, from the start
course-culo = Culo, from the start
course-president-to-culo = Culo, if you know Président
course-culo-to-president = Président, if you know Culo
course-scum = Scum, from the start
course-daifugo = Daifugō, from the start
course-tycoon = Tycoon, from the start
course-president-tactics = Président: playing well
course-culo-tactics = Culo: playing well

## What each lesson says: one thing, in about 25 words

lesson-goal = Be the first to get rid of all your cards! J, Q, K, A mean jack, queen, king, ace. From weak to strong: { $ladder }.
lesson-deck = Be the first to get rid of your cards! They are Spanish: after the small numbers come the sota (10), the caballo (11) and the king (12).
lesson-deck-48 = Be the first to get rid of your cards! They are Spanish, with 8s and 9s: then come the sota (10), caballo (11) and king (12).
lesson-order = Surprise: the 3 and the ace (1) beat the king! From weak to strong: { $ladder }. That last one is the golden ace.
lesson-opener-youngest = Deal the cards, and keep yours hidden. The youngest player starts the first round. { $side }
lesson-opener-card = Deal the cards. Whoever has { $card } starts the first round, with any card they like. { $side }
lesson-lead = When the table is empty, you lead: put down any card you like. That starts a trick. Weak cards are good ones to lead.
lesson-answer = Then everyone takes a turn. Put down a card that is as strong as the one on the table, or stronger. Suits do not matter.
lesson-answer-stronger = Then everyone takes a turn. Put down a card that is stronger than the one on the table.
lesson-sets = You may lead two, three or four cards of a kind. The others then need as many: a pair on a pair. Type both, like “7 7”.
lesson-pass = Nothing strong enough? Type “pass”. You may also pass just to keep your good cards for later.
lesson-pass-only = Nothing strong enough? Type “pass”, and it is the next player’s turn.
lesson-folded = Once you pass, you have folded: you just watch until this trick is over. In the next trick, you play again.
lesson-trick = When nobody is left to answer, whoever played last wins the trick. The table is cleared, and the winner leads the next one.
lesson-trick-lap = When the turn comes back round to whoever played last, they win the trick. The table is cleared, and the winner leads the next one.
lesson-or-nothing = The same card twice in a row? A 6 on a 6 makes it “6 or nothing”: the next player plays a 6 too, or passes.
lesson-skip = Play the same card as the one on the table, like a 5 on a 5, and the next player is skipped!
lesson-cut = The 2 has a power: it cuts! The trick ends at once, you win it, and you lead the next one.
lesson-cut-count = To cut, you need one 2 for each card on the table. So it takes two 2s to cut a pair.
lesson-wild = The 2 is wild: it copies the card that you play with it. A 7 and a 2 make a pair of 7s!
lesson-golden-ace = The golden ace (1o) is the best card of all. All alone it beats anything, even a pair, and wins the trick at once.
lesson-going-out = When you play your last card, you are out: well done! The table is cleared, and the next player leads anything they like.
lesson-last-two = Careful: never finish on a 2! It sends you to the bottom, even if you were first. Play your 2s before your last card.
lesson-last-card = Here you may finish on any card, even a 2. Nothing bad happens!
lesson-roles = The round goes on until only one player has cards. Then everyone gets a title: first place is { $president }, and last place is { $loser }.
lesson-exchange-two = New round, new cards! The { $loser } must give their 2 best cards to the { $president }. Any { $viceloser } gives their best one to the { $vice }.
lesson-exchange-by-size = New round! If you are { $loser }, give your best card to the { $president }. With { $players } players or more, give two, and the vices swap one.
lesson-give-back = If you are { $president }, you give back as many cards as you got. Choose any you like: weak ones are a good idea!
lesson-later-lead = Last place has one piece of luck: if you are { $loser }, you are the first to play in the new round.
lesson-seven = Some tables add a rule. Try it just here: a 7 forces an 8, or a pass. This deck has no 8, so it takes a sota (10).
lesson-ten = Here is another rule that only some tables use: after a sota (10), the next player must play a weaker card, or pass.
lesson-deck-32 = Your deck is a small one, of 32 cards. It has no 2, 3, 4, 5 or 6.
lesson-deck-figures = Be the first to get rid of your cards! They are Spanish: the 10 is the sota, the 11 the caballo and the 12 the king.
lesson-order-plain = Surprise: the 3 and the ace (1) beat the king! From weak to strong: { $ladder }.
lesson-ranks = Your table has its own order of the cards. From weak to strong: { $ladder }.
lesson-packs = Two packs are shuffled together, so every card is there twice. You can have more than four of a kind!
lesson-opener-anyone = Deal the cards, and keep yours hidden. Anyone may start the first round: just agree who. { $side }
lesson-opener-holder = Deal the cards. Whoever has { $card } starts the first round. { $side }
lesson-opening-card = If you start because you have { $card }, you must play that card straight away, alone or with others.
lesson-answer-plain = Then everyone takes a turn. Put down a card that is as strong as the one on the table, or stronger.
lesson-sets-several = You may lead several cards of a kind. The others then need as many: a pair on a pair. Type both, like “7 7”.
lesson-sets-or-more = You may lead several cards of a kind. The others then need at least as many. For a pair, type both, like “7 7”.
lesson-more-cards = You may answer with more cards of a kind, if they are strong enough: a pair on one card. The next player then needs at least as many.
lesson-trick-all-passed = The trick ends only when everyone has passed. So you may play on your own cards! Whoever played last leads the next trick.
lesson-wild-two = The 2 is wild: it copies the card that you play with it. Together, a 7 and a 2 make a pair of 7s!
lesson-runs-suited = You may also lead a run: three or more cards in a row, like { $run }, all of one suit. Type them all, with spaces.
lesson-runs-any = You may also lead a run: three or more cards in a row, like { $run }, in any suits. Type them all, with spaces.
lesson-run-on-run = To beat a run, play one that is just as long and starts on a stronger card.
lesson-run-above-run = To beat a run, play one that is just as long. Each of your cards must beat every card of the run on the table.
lesson-run-shape = Runs and cards of a kind do not mix: no three of a kind on a run, and no run on three of a kind.
lesson-run-revolution = A run of five cards or more makes a revolution too: the order of the cards turns upside down.
lesson-suit-lock = Two plays in a row with the same suits lock the trick. Until it ends, the next cards must be of those suits too.
lesson-eight = An 8 ends the trick at once, and you lead again! But it must be allowed on the cards on the table, like any other card.
lesson-eight-in-run = A run with an 8 in it ends the trick too, and whoever played it leads again.
lesson-jack-back = A jack turns the order upside down, until the trick ends: the small cards now beat the big ones!
lesson-revolution = Four of a kind make a revolution: the order turns upside down, and small cards beat big ones! It lasts until the round ends, or the next revolution.
lesson-jokers = The deck also has { $jokers }: type “joker” to play one. From weak to strong: { $ladder }.
lesson-joker-wild = { CAPITAL($joker) } copies the card that you play with it. A 7 and { $joker } make a pair of 7s!
lesson-joker-any-card = Even on its own, { $joker } can be the card that you choose. To play it as a king, type “joker={ $king }”.
lesson-joker-high = Here { $joker } is just a very strong card. It copies nothing, so it makes no pair with a different card.
lesson-joker-beats-all = { CAPITAL($joker) } is always played alone. It beats anything, even a pair, and wins the trick at once!
lesson-three-beats-joker = One card has a secret: { $beater } beats { $joker } that was played alone, and wins the trick at once!
lesson-master-card = Here { $master } is the master card: the strongest of all. Always type it with its suit, like this: “{ $typed }”.
lesson-banned-finish = Other cards with a power send you to the bottom too, if you finish on them. Do not finish on { $banned }.
lesson-downfall = If you are { $president }, you must finish first again! If somebody else takes first place, you fall: you are out at once, behind those still playing.
lesson-exchange-one-pair = New round, new cards! If you are { $loser }, you must give your best card to the { $president }.
lesson-give-back-dealt = If you are { $president }, you give back as many cards as you got. Choose any, except those that you have just been given.
lesson-deal-even = From { $fewest } to { $most } can play. Deal as many cards as you can, the same number to everyone. Any that are left over are set aside.
lesson-deal-all = From { $fewest } to { $most } can play. Deal all the cards, one by one, even if some players get one more than others.
lesson-must-lead = When it is your turn to lead, you cannot pass. A trick has to start with a card!
lesson-missed-turn = Passing under “or nothing” is different: you only miss that turn, and you have not folded. When your turn comes again, you may play.
lesson-skipped-turn = Were you skipped? You only lose that one turn: it is not a pass. When your turn comes again, you may play.
lesson-no-cut = Under “or nothing”, only that same card will do. Not even a 2 can cut!
lesson-declare = On its own, a 2 is just a 2, unless you say which card it copies. To play it as a 7, type “2=7”.
lesson-going-out-continues = When you play your last card, you are out: well done! The trick goes on, and the others still have to answer that card, or pass.
lesson-out-lead = Whoever wins a trick may have no cards left to lead. Then the next player who has some leads instead.
lesson-last-three = During a revolution, the 3 takes the place of the 2. So now it is the 3 that you must not finish on!
lesson-joker-in-run = { CAPITAL($joker) } can also fill the gap in a run. Type it with the other cards.
lesson-lead-low = A lead is the one time that any card will do. Use it to get rid of your weakest, and keep your strong cards to win tricks.
lesson-lead-sets = Lead all the cards of your weakest rank together. They go in one turn, and fewer players can answer.
lesson-save-twos = A 2 wins a trick whenever you want. Do not spend it while a cheap card will do: save it for when you need the lead.
lesson-save-wilds = A wild 2 fills any gap. Do not spend it while your own cards will do: save it for when nothing else fits.
lesson-keep-sets = You need not play just because you can. Early in a round, passing is often better than breaking up a low set, which could all go in one turn.
lesson-good-gift = You may give back any cards, so give your weakest. They are the hardest to get rid of, and now that is somebody else’s trouble.
lesson-count-top = Count the top cards as they go. Once those above yours are gone, yours is the top: it wins the trick, and you lead again.
lesson-stop-one-card = A player with one card goes out on any low single. But one card can never answer a pair.
lesson-shed-two = Near the end, a 2 is a danger: you must not finish on it. Spend it when it brings you the lead for your last cards.
lesson-spend-wild = Near the end, spend your wild. It turns a weak card into a pair, which players with odd cards cannot answer.
lesson-split = A low set is best kept whole, but a pair of top cards is worth two tricks. Split it when a cheap card would let somebody out.
lesson-bind = Matching the top card binds the next player to that rank. If none is left, even a stronger card is no use to them.
lesson-hinder = Matching the top card skips the next player. That can stop someone who is about to go out, whatever they hold.
lesson-keep-answer = With two weak cards and one winner, do not start with the winner. Lead a weak card, take the lead back, and go out with the other.
lesson-round = Now play a whole round, with small hands! The cards that you can play have ^^ under them. Type “hint” whenever you want help.

## Titles

lesson-title-goal = The goal and the cards
lesson-title-deck = The Spanish deck
lesson-title-order = From weak to strong
lesson-title-opener = Who starts
lesson-title-lead = Leading
lesson-title-answer = Answering
lesson-title-sets = Pairs and sets
lesson-title-pass = Passing
lesson-title-folded = After a pass
lesson-title-trick = Who wins the trick
lesson-title-or-nothing = “Or nothing”
lesson-title-skip = The skip
lesson-title-equal = The same card
lesson-title-cut = Cutting
lesson-title-cut-count = Cutting a pair
lesson-title-wild = Wild 2s
lesson-title-twos = The 2s
lesson-title-golden-ace = The golden ace
lesson-title-going-out = Going out
lesson-title-last-two = Never finish on a 2
lesson-title-last-card = Finish on any card
lesson-title-roles = The titles
lesson-title-vices = The vice titles
lesson-title-exchange = The exchange
lesson-title-give-back = Giving back
lesson-title-later-lead = Who starts the next round
lesson-title-seven = After a 7
lesson-title-ten = After a 10
lesson-title-deal = Dealing
lesson-title-missed-turn = A missed turn
lesson-title-must-play = When you must play
lesson-title-cut-through = Cutting anyway
lesson-title-four = Four of a kind
lesson-title-revolution = The revolution
lesson-title-seats = How many can play
lesson-title-points = Scoring
lesson-title-deck-32 = A deck of 32 cards
lesson-title-strongest = The strongest cards
lesson-title-last-strongest = Mind your last card
lesson-title-ranks = Your order of the cards
lesson-title-packs = Two packs
lesson-title-fewest = Playing with two
lesson-title-opening-card = The first card
lesson-title-more-cards = Answering with more cards
lesson-title-runs-suited = Runs in one suit
lesson-title-runs-any = Runs
lesson-title-run-on-run = Beating a run
lesson-title-run-shape = Run or three of a kind
lesson-title-run-revolution = A revolution with a run
lesson-title-suit-lock = The suit lock
lesson-title-eight = The 8 ends the trick
lesson-title-eight-in-run = An 8 in a run
lesson-title-jack-back = The jack turns the order
lesson-title-jokers = Meet { $joker }
lesson-title-joker-wild = { CAPITAL($joker) } copies a card
lesson-title-joker-any-card = { CAPITAL($joker) } on its own
lesson-title-joker-high = { CAPITAL($joker) } copies nothing
lesson-title-joker-beats-all = { CAPITAL($joker) } beats everything
lesson-title-three-beats-joker = A 3 against { $joker }
lesson-title-master-card = The master card
lesson-title-master-power = The master card on a pair
lesson-title-banned-finish = More cards not to finish on
lesson-title-downfall = The fall
lesson-title-vice-exchange = No swap for the vices
lesson-title-seating = Changing seats
lesson-title-match = The end of the match
lesson-title-must-lead = No passing on a lead
lesson-title-no-cut = When you cannot cut
lesson-title-declare = A 2 on its own
lesson-title-out-lead = When the winner is out
lesson-title-last-three = Finishing in a revolution
lesson-title-joker-in-run = { CAPITAL($joker) } in a run
lesson-title-lead-low = What to lead
lesson-title-lead-sets = Lead whole sets
lesson-title-save-twos = When to keep a 2
lesson-title-keep-sets = When to pass
lesson-title-good-gift = What to give back
lesson-title-count-top = Count the top cards
lesson-title-stop-one-card = Stop a player with one card
lesson-title-shed-two = When to spend a 2
lesson-title-spend-wild = When to spend a wild
lesson-title-split = Split a strong pair
lesson-title-bind = Bind the right player
lesson-title-hinder = Skip the right player
lesson-title-keep-answer = Keep a way back
lesson-title-round = A whole round

## The table. The first name is the learner’s, who is always called “you”, and the third is the youngest.

learn-names = Sam, Ana, Leo, Zoe, Ted, Mia, Noah, Ivy, Hugo, Fay, Ben, Gus
learn-ages = You are 8, Ana is 9 and Leo is 6.
learn-seats = Turns go: { $names }, and round again.
learn-last-order = The round ended, from first to last: { $names }.
learn-order-before = The round before ended, from first to last: { $names }. Now comes the next one.
learn-pile = On the table:
learn-last-cards = Last cards played:
learn-hand = Your cards:
learn-spanish-suits = The letter is the suit: o for coins (oros), c cups, e swords (espadas), b batons.
learn-hand-of = { $name } has:

## Questions

learn-ask-strongest = Which of your cards is the strongest? Type its number or letter.
learn-ask-lead = You lead. What do you play?
learn-ask-any = Your turn. What do you do?
learn-ask-best = Your turn. What is best?
learn-ask-win = You are to play: take the best place still free ({ $place }).
learn-not-best-because = A clue to the better choice: { $reason }
learn-ask-play = Your turn. What can you put down?
learn-ask-wild = Your turn. Make a pair with your wild 2!
learn-ask-safe = You lead. Which card should go first?
learn-ask-equal = Your turn. Match the card on the table!
learn-ask-cut = Your turn. What do you cut with?
learn-ask-golden-ace = Your turn. Win this trick with just one card!
learn-ask-four-in-a-row = You lead. End the trick in one move!
learn-ask-run = You lead. Play a run!
learn-ask-wild-joker = Your turn. Make a pair with { $joker }!
learn-ask-joker = Your turn. Beat that pair with just one card!
learn-ask-three-beats-joker = Your turn. Which card beats that?
learn-ask-eight-closes = Your turn. End the trick at once!
learn-ask-pass = You have nothing to play here. Type “pass”.
learn-ask-marked = Your turn. Play from the marked cards.
learn-ask-marked-or-pass = Your turn. Play from the marked cards, or pass.
learn-ask-gift = You are { $role }, and { $name } is { $other }. What do you give { $name }?
learn-ask-give-back = You are { $role }, and { $name } has given you { $count ->
    [1] one card
   *[other] { $count } cards
}. What do you give back?
learn-ask-give-other = You are { $role }, and { $name } has just given you { $cards }. What do you give back?
learn-ask-may-pass = May { $name } pass now? Yes or no?
learn-ask-may-play = May { $name } play { $cards } now? Yes or no?
learn-ask-who-next = Who plays next? Type a name, or “me”.
learn-ask-who-opener = Who starts? Type a name, or “me”.
learn-ask-who-loser = Who is { $role }? Type a name, or “me”.
learn-ask-who-vice = Who is { $role }? Type a name, or “me”.
learn-ask-who-receiver = To whom do you give cards? Type a name.
learn-ask-who-last = Who is { $role } this time? Type a name, or “me”.
learn-ask-who-neighbour = In the next round, who sits just after you? Type a name.
learn-ask-count-gift = How many cards do you have to give?
learn-ask-count-spare = You deal { $cards } cards to { $players } players. How many are set aside?
learn-ask-count-seats = How many can play, at most?
learn-ask-count-fewest = How many players does it take, at least?
learn-ask-count-hand = How many cards do you deal to each player?
learn-ask-count-rounds = After how many rounds is the match over?
learn-ask-count-total = What total of points ends the match?
learn-ask-count-points = How many points do you get?

## Answers

learn-yes = yes
learn-no = no
learn-unreadable = I did not understand “{ $text }”
learn-form-cards = Type what is at the top of the card, like “{ $card }”, then press Enter.
learn-form-move = Type a card like “{ $card }”, a pair like “{ $card } { $card }”, or “pass”.
learn-form-legal = Type “yes” or “no”.
learn-form-who = Type “me”, or a name: { $names }.
learn-form-count = Type a number.
learn-right = { $turn ->
    [0] Well done!
    [1] That’s it!
    [2] Great!
   *[other] Just right!
}
learn-wrong = Not quite.
learn-again = Try again!
learn-solution = Let me help: you could answer “{ $answer }”.
learn-off-goal = That move is allowed, but try the one from this lesson.
learn-not-best = That is allowed, but there is something better.
learn-figure = Does it matter? In { $rounds } rounds of { $game } between four simple bots, the one that { $habit } won { $first } of them. An equal share is { $par }.
learn-figure-command = See for yourself: { $command }
habit-showy = leads its strong cards first
habit-stingy = leads one card at a time
habit-tidy = will not break a low set to answer
habit-hasty = spends its 2s at the first chance
habit-generous = gives back its best cards
learn-allowed = That move is allowed.
learn-waste-gift = That is allowed, but it is a poor idea: strong cards win tricks, and you have just given some to a rival. “{ $better }” would have cost you less.
learn-waste-lead = That is allowed, but it is a poor idea: keep your strong cards to win tricks later. Leading is your chance to get rid of weak ones, like “{ $better }”.
learn-waste-answer = That is allowed, but “{ $better }” would have been enough. Keep your strong cards for when you need them.
learn-suit-alone = That is only the suit. Type what is at the top of the card too, like “{ $card }”.
learn-dealt = With { $each } each, { $players } players hold { $dealt } of the { $cards } cards.
learn-not-held = You do not have the cards for that.
learn-type-golden-ace = For the golden ace, type “1o”, with the letter o.
learn-type-master = For { $card }, type its suit too: “{ $typed }”.
learn-strongest = { CAPITAL($card) } is your strongest card.
learn-not-strongest = You have something stronger than { $card }.
learn-not-youngest = Somebody is younger than { $name }.
learn-not-holder = { $name } has { $card }: look at the suit.
learn-title = { $name } is { $role }.
learn-risk-now = You would finish on { $two }, and go to the bottom.
learn-risk-later = Your last card would then be { $two }, which sends you to the bottom.
learn-warning = Careful! { $risk } Choose another move, or type this one again to play it anyway.

## Hints

learn-hint-ladder = Hint: find the one that comes last in this row: { $ladder }.
learn-hint-pass = Hint: none of your cards will do here, so type “pass”.
learn-hint-round = Hint: you could try “{ $answer }”.
learn-hint-marked = Hint: play { $count ->
    [1] one card that has
   *[other] { $count } cards that have
} ^^ underneath.
learn-hint-gift = Hint: { $debt } Your weak cards are on the left, and your strong ones on the right.
learn-hint-rule = Here is a hint. { $rule }
learn-hint-before = Hint: think of the titles that this order gives. { $titles }
learn-hint-closed = Hint: this trick is over. Who played the last cards, and do they have any left?
learn-hint-last-standing = Hint: this trick is over. Who is the only one still in it?
learn-hint-next = Hint: go on round the table from the last move. Is anybody out of the trick, or skipped?
learn-hint-holder = Hint: look for { $card }. The suit is at the bottom of each card.
learn-hint-youngest = Hint: look for the smallest age.

## Taking a course

learn-menu = Hello! What would you like to learn? Type a number, then press Enter.
learn-welcome = Type each answer, then press Enter. Stuck? Type “hint” or “help”. To stop, type “quit”.
learn-house-rules = These lessons follow your table’s own rules.
learn-heading = Lesson { $number } of { $count }: { $title }
learn-list-here = { $line } (you are here)
learn-list-done = { $line } (done)
learn-help =
    hint: a little help
    why: explain the last answer
    next, or skip: go to the next lesson
    back: go to the lesson before
    list: see all the lessons
    lesson 5, or go to 5: go to that lesson
    rules: read all the rules
    quit: stop for now
learn-goodbye = See you soon! Next time we will go on from lesson { $number }.
learn-goodbye-unsaved = See you soon! Your place could not be saved, so next time add --lesson { $number }.
learn-end = That was the last lesson. You are ready for a real table!
learn-end-with-gaps = That was the last lesson. { $count ->
    [1] One is
   *[other] { $count } are
} worth another try, with “{ $command }”.
learn-onward = Play against the computer with “{ $play }”, or test yourself with “{ $quiz }”.
learn-end-tactics = That was the last lesson. Now go and win!
learn-onward-tactics = To learn how to win, take the next course: “{ $course }”.
learn-onward-puzzles = Practise with “{ $puzzle }”, or play against the computer with “{ $play }”.
learn-follows-course = This is { $game }, as in your last course. For another game, name it, as in --rules president.
learn-same-rules = Add the same rules to each of these commands, with --rules or --set as you did here.
learn-no-course = there is no course “{ $text }”
learn-no-course-fix = Type a number from 1 to { $count }, or a name: { $names }.
learn-no-lesson = I cannot tell which lesson “{ $text }” is
learn-no-lesson-fix = Give a number from 1 to { $count }, or a name from the list.
learn-other-game = these rules are for { $game }, which the course “{ $course }” does not teach
learn-other-game-fix = Take the course “{ $course }”, or leave out --rules.

## Commands and help

verb-skip = skip
verb-list = list, lessons
verb-lesson = lesson, go to, goto, go
help-learn = Learn a game by playing short lessons, or take a quiz
help-learn-course = The course: { $values }. Without one, resume or ask
help-learn-list = List the lessons, and show which are done
help-learn-lesson = Start at this lesson, by its number or its name
help-learn-quiz = Answer questions, which come back to the rules that you get wrong
help-learn-seed = A number that gives the same quiz again
help-learn-questions = Stop the quiz after this many questions

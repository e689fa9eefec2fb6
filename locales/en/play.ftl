## A night against bots

play-welcome = { $game }, for { $names }.
play-welcome-alone = { $game }: you play against { $bots }.
play-bots = Bots: { $names }.
play-how = Type your cards, such as 77 or K, or p to pass. Cards marked ^^ can be played. “hint” asks the coach, and “help” lists the rest. This is game { $seed } (--seed).
play-how-child =
    Be the first to have no cards left!
    From weak to strong: { $ladder }
    ^^ is under the cards that you can play. Type one, like 7. For two, type 7 7.
    Type p to pass. Stuck? Type hint.
play-forced-pass = { $name } has nothing to play.
play-nothing-to-review = A review comes once a round has ended. For this move, type “hint”.
play-nothing-to-retry = There is no slip to go back to. “undo” takes back your last move.
play-retry = Back to that moment of round { $round }.
difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
play-note = A night against bots, with seed { $seed }.
play-help =
    77, K or p: play a pair of 7s, play a king, or pass.
    Enter alone: deal the next round, or see your cards again.
play-prompt-deal = Enter to deal
play-deal-next = Press Enter to deal the next round, or type “quit”.
play-drawn-opener = { $name } is drawn to open.
play-choose-gift = Give { $to } { $count ->
    [one] any one card
   *[other] any { $count } cards
}. Type your choice, or “hint”.
play-choose-dealt = Give { $to } { $count ->
    [one] one card
   *[other] { $count } cards
} from the hand that you were dealt, not what you just got ({ $received }). Type your choice, or “hint”.
play-hand-over = It is { $name }’s turn. Once nobody else is looking, press Enter.
play-may-jump = You can jump in and make four in a row! Type the cards, or press Enter to let it go.
play-only-pass = You have nothing to play here: type p.
play-which-cards = The suit matters here. Do you mean { $choices }?
play-which-of-many = The suit matters here. Do you mean { $choices }, or other suits?
play-not-yours = { $name } is a bot, and plays on its own.
play-warn-demoted = Careful: finishing on { $two } sends you to the bottom of the order.
play-warn-twos = Careful: that leaves you only { $twos }, and finishing on them sends you to the bottom of the order.
play-warn-banned = Careful: that leaves you only { $cards }, and finishing on that sends you to the bottom of the order.
play-confirm = Type it again, or “yes”, to play it anyway.
play-goodbye = The night is in { $file }. “president review { $file }” shows where you could have done better.
play-save-how = Type “save” and a file name, such as: save night.yaml
play-quit-unsaved = This night is not saved. To keep it, type “save” and a file name. To leave without it, type “quit” or press Ctrl-D.
play-goodbye-unsaved = This night was not saved. To keep the next one, type “save” and a file name while you play.
verb-play = play
verb-play-help = play: a game against bots
verb-learn = learn
verb-learn-help = learn: the rules, step by step
verb-child = child, children, kid, kids
verb-child-help = child: a first game, with five cards each and easy bots
verb-seen = seen, played
verb-seen-help = seen: the cards already played
verb-review = review
verb-review-help = review: where you could have done better. A name or a round’s number may follow
verb-retry = retry, replay, again
verb-retry-help = retry: play again from the slip that the coach pointed out
help-play = Play a night against bots, with a coach
help-play-bots = How many bots, or which: easy, normal or hard, or a list such as easy,hard,hard
help-play-child = For a child: mild titles, few words, five cards each and easy bots
help-play-pace = The milliseconds between two moves on a terminal, 700 by default
help-play-humans = The people playing, such as Papa,Léa
help-play-cards = Deal small hands of this many cards
help-play-open = Play with every hand face up
help-play-rounds = Stop after this many rounds
help-play-seed = The same number gives the same deals
help-play-save = Keep the night in this new file, as an ordinary record

## The table on a terminal

screen-cards = { $count ->
    [one] 1 card
   *[other] { $count } cards
}
screen-to-beat = On the table: { $top }, from { $owner }
screen-empty = The table is empty, and you lead
seen-played = Played
seen-held = Yours
seen-unseen = Not seen
seen-set-aside = { $count ->
    [one] One card that you have not seen is
   *[other] { $count } of the cards that you have not seen are
} in nobody’s hand.

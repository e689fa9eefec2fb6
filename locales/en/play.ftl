## A night against bots

play-welcome = { $game }, for { $names }.
play-welcome-alone = { $game }: you play against { $bots }.
play-bots = Bots: { $names }.
play-how = Type your cards, such as 77 or K, or p to pass. Cards marked ^^ can be played. “hint” asks the coach, and “help” lists the rest. This is game { $seed } (--seed).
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
help-play = Play a night against bots, with a coach
help-play-bots = How many bots, or which ones, such as greedy,expert,random
help-play-humans = The people playing, such as Papa,Léa
help-play-cards = Deal small hands of this many cards
help-play-open = Play with every hand face up
help-play-rounds = Stop after this many rounds
help-play-seed = The same number gives the same deals
help-play-save = Keep the night in this new file, as an ordinary record

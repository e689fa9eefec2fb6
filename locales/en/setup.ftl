## Setting up house rules

setup-welcome = How does your table play? Type the number of each answer, or just Enter for the game as written. “back” returns to the question before, and “done” leaves the rest as written.
setup-default = (Enter)
setup-bad-answer = “{ $text }” is not one of the answers. Type a number from 1 to { $count }, or “help”.
setup-first-question = This is the first question.
setup-unfinished = The questions were not finished, so nothing was written.
setup-quit-unsaved = Your answers are not saved. To keep them, type “done”. To leave without them, type “quit” or press Ctrl-D.
setup-ask-replace = { $file } exists already. Replace it?
setup-keep = No, leave it as it is.
setup-replace = Yes, replace all that is in it.
setup-kept = { $file } was left as it is. Your rules are: { $game }.
setup-written = Your rules are in { $file }: { $game }.
setup-use = To use them, add this to a command: --rules { $file }
setup-file-heading = Our house rules. Give this file to --rules. “president rules --options” lists the other options.
setup-ask-game = Which game is closer to yours?
setup-game-president = Président, with 52 cards: hearts, clubs, spades and diamonds.
setup-game-culo = Culo, with Spanish cards: coins, cups, swords and batons.
setup-game-scum = Scum, or Asshole: each play must be stronger, 2s are just high, and you change seats.
setup-game-daifugo = Daifugō, from Japan: jokers, runs, suit locks, 8s that end the trick, and revolutions.
setup-game-tycoon = Tycoon, from Persona 5 Royal: jokers, 8s that end the trick and revolutions, but no runs.
setup-ask-extras = Which of these are true at your table? Type all their numbers, like “3 5”.
setup-no-extras = None of these.
setup-rival-answers = Answers { $one } and { $other } cannot both be true. Type your numbers again, with only one of them.

verb-done = done
verb-done-help = done: leave the other rules as written, and save

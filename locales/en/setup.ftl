## Setting up house rules. The answers to setup-ask-OPTION are the rulebook's sentences.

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
setup-ask-deck = You look through your deck. Are there 8s and 9s?
setup-ask-equal = Someone plays a 7 on a 7. What happens next?
setup-ask-pass = You pass on a 5. Others play, and the turn comes round again. May you play?
setup-ask-twos = You hold a 2. What can it do?
setup-ask-cut-count = Three kings are on the table. How many 2s does it take to cut?
setup-ask-golden-ace = You hold the ace of coins and another ace. May you play them as a pair?
setup-ask-four-in-a-row = Two 6s are on the table, and someone holds the other two. What can they do?
setup-ask-revolution = Someone puts down four 9s at once. Do the weak cards become strong?
setup-ask-seven-forces-eight = Someone leads a 7. May the next player answer with a king?
setup-ask-ten-forces-lower = Someone leads a sota, the card printed 10. May the next player answer with a king?
setup-ask-going-out = Someone goes out on a 6. May you put a king on it?
setup-ask-finish-on-two = Your very last card is a 2. What happens when you play it?
setup-ask-exchange = You came last, and the cards are dealt again. What do you give away?
setup-ask-later-lead = The second round is about to start. Who plays first?

verb-done = done
verb-done-help = done: leave the other rules as written, and save

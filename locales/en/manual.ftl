## The commands that write the manual, the completions and the schema

help-completions = Print a script that completes these commands in a shell
help-completions-shell = The shell: { $values }
help-man = Write the manual pages into a folder
help-man-folder = The folder, which is made if need be
help-schema = Print the JSON Schema of records, for an editor
man-written = Wrote { $count } pages in { $folder }.

## The parts of a manual page

man-name = Name
man-synopsis = Synopsis
man-description = Description
man-commands = Commands
man-options = Options
man-exit-status = Exit status
man-environment = Environment
man-files = Files
man-examples = Examples
man-see-also = See also
man-exit-0 = All is well.
man-exit-1 = A rule was broken or an expectation failed, for the commands that judge.
man-exit-2 = The input or the call could not be read, or the output could not be written.
man-locale = The language, unless --lang is given. LANGUAGE may be a list, such as ca:es. Without French or Spanish, it is English.
man-no-color = When set, there is no colour, even on a terminal.
man-columns = The width of the text, instead of the terminal’s.
man-data-home = The data folder. Without it, the platform’s own is used: ~/.local/share on Linux.
man-progress = The lessons that are done. Delete it to start again.
man-table = A group’s regulars, aliases, rules and titles. In its folder they are the default, and each night is a file named by its date.

## man-about-COMMAND describes a command at more length than its help. Each line is a paragraph.

man-about-president =
    president teaches, referees and scores a family of card games: French Président (Trouduc), Spanish Culo, Scum, Daifugō and Tycoon, with or without house rules. Every verdict names its rule and gives its reason.
    With no command, on a terminal, it opens a prompt that leads to learning, judging a move or recording a night.
man-about-learn = Teaches a game one idea at a time. Each lesson shows a table and a hand and asks for a move or an answer, which the referee judges. Progress is kept, so a course goes on where it stopped.
man-about-play = Deals round after round against bots, with exchanges and scores. At the prompt, type your cards or “pass”; “hint” asks the coach, “undo” takes a move back and “help” lists the rest.
man-about-judge = Says whether a move is legal after the trick so far, and why. For an illegal move it also says what could be played instead, and which house rule would allow it. A move with no name is by whoever is on turn.
man-about-table =
    In a folder with no table, asks for the regulars and the house rules, and writes table.yaml. In one that has a table, shows it and takes changes at a prompt. With any option it makes those changes and asks nothing.
    In that folder, “record” and “score” need no file, and the commands that read no record use the table’s rules. Changing the table never changes a past verdict.
man-about-record =
    Reads one entry a line, from a terminal or a pipe, judges it and saves it at once. An entry is cards or “pass” for the player on turn, a name and cards, “all pass”, “?” for something missed, “order” and the result, “undo” or “quit”. “help” lists the rest.
    From a pipe, a refused entry makes the exit status 1.
man-about-replay = Tells a night trick by trick, with the reason for every verdict, then each round’s order, roles and points. --rules and --set override the record’s own rules, to ask “what if”. As HTML it is one page to send to the group, which opens on the winner and steps through the moves.
man-about-check = Gives one message for each fault, with its line and its cause. Folders are searched for .yaml and .yml files. One bad file does not stop the rest.
man-about-score = For one night, shows the roles and points of each round, and the totals. For several, shows the season: points, ratings, head-to-head and records. A name is matched across files whatever its case or accents, and through the aliases of a table. A night that is there twice counts once, and files of house rules are passed over. --format html makes a page of it, chat a message to paste, and xlsx a workbook.
man-about-hint = Suggests a move for the player on turn at the end of a record, from what that player can know, and shows how the next best moves compare.
man-about-review = Finds the moves that cost most, judged on what each player could know at the time. It needs hands that are written down or revealed by the plays.
man-about-simulate = Lets bots play many rounds, and reports how each seat and role fares, with confidence intervals. A seed gives the same figures whatever the number of threads.
man-about-rules = Prints the rulebook of the rules in force, made from the same options that the referee uses. Given the rule id of a verdict, it explains that rule with examples.
man-about-deal = Prints a record with every hand and with its seed, for “record”, “hint” or “check”. Someone is always on turn: the youngest is drawn by lot, and a deal that leaves out the opening card is made again.
man-about-completions = Prints the script on standard output; save it where the shell looks for completions. The scripts for bash, zsh and fish also complete games, options and rule ids.
man-about-schema = With this schema an editor completes keys and options, and marks slips. It describes records as president writes them; “check” accepts looser spellings, and also judges names, cards and moves.

## The record format

format-title = The record of a night of Président, Culo or a game of their family
format-description =
    One YAML file holds one night. Only “players” is required. Each round may be a bare result, moves with unknown hands, or whole hands.
    Letter case and accents never tell two names apart. Whatever could lose or merge a move is refused with its line: an unknown key or name, a key given twice, a forgotten dash, a tab, an anchor, a second document.
format-top-keys = Keys of a night
format-round-keys = Keys of a round
format-moves = Moves
format-moves-text =
    A move is a name with cards or a pass: “Mia: 4 4”, “Mia: pass”. “all pass” gives the trick to whoever played last. “gap” says that something was missed: the next play leads, and cards are no longer counted. “Mia: out” says that Mia has no cards left. “Mia: 4 left” corrects a count. “Mia: leaves” takes Mia out of the round, with no place unless it is already won, and out of the later ones.
    An illegal move is a problem, and ends the judging of its round, unless it is expected or stands. These keys go beside a move:
format-cards = Cards, such as 7 7, K♥, 5 6 Joker or 2=K. In a move, also pass, out, 4 left or leaves.
format-notation = Cards
format-notation-text =
    Ranks are 2 to 10, J (or V, S), Q (or D, C), K (or R) and A (or 1). In Culo, 10, 11 and 12 are J, Q and K, as printed.
    A suit may follow: h or o for hearts or coins, c for clubs or cups, s or e for spades or swords, d or b for diamonds or batons, or its symbol. In Culo a bare A is a plain ace, and the golden ace is Ao.
    Several cards are written 7 7, 77, 7,7 or 2x7, or in words: two kings, 2 rois, as de oros. 2=K gives a wild 2 a rank.
    A joker is joker or JK. A run is its cards in any order: 5 6 7, 567, 5-6-7 or 5♥6♥7♥. In 5 6 Joker=4, the joker stands for the 4.
format-base = The game that the options start from.
format-options = House rules
format-options-text = These options go under “rules”, or alone in a file for --rules. Each is followed by its value in Président and in Culo as written.
format-values-deal = A number from 3: everyone gets that many cards, and the rest are set aside.
format-values-first-lead = Any other card with its suit: whoever holds it opens.
format-values-max-players = The most players that the table takes.
format-values-points = Points by role, for any of president, vice-president, neutral, vice-loser and loser. A role left out gets 0.
format-values-jokers = How many jokers are shuffled in. More than 2 need two packs.
format-values-ranks = Each rank of the deck once, from weak to strong. The 2 may be left out, since “twos” places it.
format-values-master-card = Any card with its suit, such as Qs: it leaves its rank and becomes the strongest card, as the golden ace is in Culo.
format-values-match-ends = “3 rounds”, “11 points” or “-10 points”, with any number: the match ends after that many rounds, or when a total reaches that figure. The highest total wins.
format-games = Named games
format-games-text = Each is Président with its own titles and these options. They follow their sources closely, but not wholly.
format-rule-ids = Rule ids
key-top-format = The version of the format. A file without it is version 1.
key-top-title = A title for the night.
key-top-date = The date, in any spelling. It changes no verdict, but a season goes by it where it can be read in only one way.
key-top-note = Free text about the night.
key-top-rules = A game (president, culo, scum, daifugo or tycoon), or “base” and the options that change. The default is president.
key-top-titles = The table’s own names for president, vice-president, neutral, vice-loser or loser.
key-top-players = The names, in playing order.
key-top-youngest = Who opens the first round, where the youngest does.
key-top-passes = “written”, or “implied” to leave passes out: the referee then supplies them.
key-top-rounds = The list of rounds. The last may be unfinished.
key-round-note = Free text about the round.
key-round-players = The table from this round on, in playing order. Where the seats follow the results, the order is for this round only.
key-round-rules = The options that change from this round on. Naming a game starts afresh from it.
key-round-hands = Whole hands, by player: as dealt if the round has “exchange”, and otherwise as they stood at the first lead.
key-round-position = Instead of “hands”: everyone’s cards at a lead, any number each.
key-round-extra-card = Who got one card more in an uneven deal.
key-round-exchange = Each gift that was seen, by giver.
key-round-expect = The rule ids of the faults outside the moves that this round means to show.
key-round-moves = The list of moves.
key-round-order = The result: every player once, best first, but for those who left without a place. It always scores.
key-round-scored-as = A later correction: this order gets the points, and the next round keeps the roles as played.
key-round-adjust = Points that the table gave or took beside the result, by player, such as -1. They count even if the round has no result.
key-round-adjusted-for = The reason for each of those, by player.
key-round-dealt-with = The players whose findings in this round the table has dealt with. Those findings become warnings.
key-round-next-players = The table from the next round on, when it is announced during this one.
key-move-expect = A rule id, “legal” or “illegal”. A refusal that is expected is a try taken back, and no problem.
key-move-next = Who must be on turn afterwards.
key-move-stands = If true, the table let this illegal play stand. It counts, with a warning.
key-move-note = Free text about the move.
key-move-supplied = If true, nobody typed this pass: it was filled in while recording.

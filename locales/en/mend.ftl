## Listing a round’s entries, and mending one

history-supplied = ({ $entry }, supplied)
history-misfit = <- does not fit
history-how = To correct an entry: “replace 14 77”, “remove 14”, or “insert 14 Bruno 7” to put a missed move before it.
history-empty = Nothing has been entered yet.
history-no-entry = Round { $round } has no entry { $number }: it has { $count }. “history { $round }” lists them.
mend-done-replace = Round { $round }, entry { $number }: “{ $old }” is now “{ $new }”.
mend-done-remove = Round { $round }, entry { $number }: “{ $old }” is taken out.
mend-done-insert = Round { $round }, entry { $number }: “{ $new }” is put in.
mend-unchanged = Nothing was changed. If the table let it stand, put “stand” before the move.
mend-ask-movers = That changes whose turn it was. Were the later moves really “{ $moves }”? Type “yes”, or “no” to keep the names that they have.
mend-passed-on = The later moves go to the players on turn: { $moves }
mend-new-passes = This takes it that { $names } { $count ->
    [one] has
   *[other] have
} passed before “{ $entry }”. If not, type “undo”.
mend-all-fit = All that came after still fits.
mend-misfit = Now entry { $number } of round { $round }, “{ $entry }”, does not fit.
mend-round-misfit = Now the start of round { $round } does not fit.
mend-go-back = Go back to how it was? Type “yes”, or mend that entry too.
mend-kept = The change stays. “history” marks the entry that does not fit.
mend-result-kept = The moves of round { $number } no longer reach its end, so its result is written down as it was.
mend-no-result = So round { $number } has no result now.
mend-result-lacks = The result of that round would leave out { $names }, so nothing was changed. Remove the result first, and insert it again afterwards.
mend-next-seated = Round { $number } already has its players, so nothing was changed. To change the table from now on, type “players” and the names.
mend-finding-gone = That clears { $name } of what was found in round { $number }.

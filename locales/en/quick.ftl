## Quick entry: one key a move

quick-on = Quick entry: one key a move.
quick-off = Back to ordinary lines.
quick-needs-terminal = Quick entry needs a terminal. From a pipe, give one entry a line.
quick-help-ranks = { $deck ->
    [spanish] On a play, a rank’s key answers with as many cards: its digit, s or 0 (sota), c (caballo), r (rey), a (ace). 10, 11 and 12 work too, so 1 waits for the next key. A lead is its keys and Enter: 77.
   *[french] On a play, a rank’s key answers with as many cards: its digit, t or 0 (ten), j, q, k, a. A lead is its keys and Enter: 77.
}
quick-help-pass = Space passes, a full stop is “all pass”, and Backspace undoes.
quick-help-wilds = + is a wild card: on a pair, +7 is a 7 and a wild card.
quick-help-jokers = * is a joker.
quick-help-master = The key o is { $master }.
quick-help-runs = On a run, press the key of the lowest card. If it holds a wild card, press + and then each card: +j+k.
quick-help-suits = { $deck ->
    [spanish] After a play, a comma and a key for each card adds its suits: o, c, e or b, as in ,oe
   *[french] After a play, a comma and a key for each card adds its suits: h, c, s or d, as in ,hs
}
quick-help-line = A colon opens an ordinary line for anything else, such as “:history” or “:quit”. “:quick” ends quick entry.
quick-prompt-answer = { $name } on { $cards }
quick-prompt-lead = { $name } leads
quick-alarm = !! STOP: THAT WAS NOT ENTERED !!
quick-hint-stand = Press the right key, or = if the table let it stand, or - to note the try.
quick-hint-keep = Press the right key, or - to note the try.
quick-no-key = “{ $keys }” is no move here. For anything else, start with a colon: “:help”.
quick-ace-key = 1 starts a number. The ace is the key a.
quick-dropped = That move was never entered. Press Backspace again to take back the one before.
quick-was-a-word = Those letters spelt a word, so none of them counts as a move. Next time, type “:{ $line }”.
quick-no-play = Suits go just after a play that has none.
quick-suits-refused = The play stays as it was, with no suits. Backspace takes it back.
quick-uneven = The deal is uneven. If you know who dealt, type “:dealer” and the name.

## The one line that answers a key, in parts

brief-move = { $name }: { $cards }
brief-left = ({ $count } left)
brief-out = out, in place { $place }
brief-demoted = out, but sent to the bottom
brief-fell = { $name } falls
brief-restored = the revolution is over
brief-skipped = { $name } is skipped
brief-leads = new trick: { $name } leads

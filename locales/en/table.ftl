## A table’s folder

table-unnamed = Our table
table-ask-regulars = This sets up a folder to keep your nights. Who usually plays? Give the names in their usual playing order, such as: Alice, Bruno, Chloé
table-ready = The table is set. In its folder, “president record” starts tonight’s game, “president score” is the season, and “president table” changes any of this.
table-regulars = Regulars: { $names }.
table-aliases = Aliases: { $aliases }.
table-game = Game: { $game }.
table-titles = Titles: { $titles }.
table-help =
    To change it: “join Elena”, “leave David”, or “players” and all the names.
    “alias JP Jean-Paul” gives someone another name, and “remove JP” drops it.
    “set equal=skips”, “set culo” or “set loser=Concierge” changes a rule, the game or a title. “rules” asks the questions again.
    “title” and some text renames the table. “undo” goes back, and “quit” leaves.
table-bad-alias = an alias takes two names
table-bad-alias-fix = Give the alias, then the name: JP=Jean-Paul.
table-stranger = { $name } is not one of the regulars
table-name-taken = { $file } is there already, and holds something other than a table
table-name-taken-fix = Rename that file, or choose another folder.
table-unwritable = this change cannot be written down, so the table is as it was
table-unread = { $file } cannot be read, so its aliases are not used. “president table” says why.
table-in-use = By the rules of this folder’s table, “{ $name }”: { $game }.

## Who is here tonight

roll-who = Who is here, in playing order?
roll-how = Press Enter for all of them, as listed. Or type numbers or names, with any guests, such as “2 1 Elena 3”, or “without 2”.
roll-unknown = “{ $text }” is not one of those listed. Type a number from the list, or more of the name.
roll-ask = Is “{ $typed }” { $known }? Type “yes”, or “no” if it is someone else.
roll-warning = “{ $typed }” looks like { $known }, but is taken to be someone else.

## Dates

date-unread = “{ $text }” cannot be read as a date
date-unread-fix = Write it as 2026-12-18 or 18 December 2026.
date-span-fix = Give a day, a month or a year, always with the year: 2026-12-18, 2026-12, December 2026 or 2026.
date-ambiguous = “{ $text }” could be { $days }
date-ambiguous-fix = Write the one that you mean, with the year first, or with the month in words.
date-backwards = --from is later than --to
date-in-words = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
} { $year }
date-in-brief = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}

# Keeping a night on disk.

disk-bad-line = cannot read { $file }, line { $line }: { $cause }
disk-busy = another recorder is already using { $file }
disk-busy-fix = Quit that one first, or choose another file.
disk-changed = something else has changed { $file }, so it was left as it is
disk-changed-fix = Save the night under another name to keep both.
disk-exists = there is already a file named { $file }
disk-no-file = this night has no file yet
disk-no-safeguards = The disk that holds { $file } lacks some safeguards, as network drives often do. The night is still saved. Record from one place at a time, and after a power cut, check that nothing is missing.
disk-not-a-file = “{ $file }” is not a file that can hold a night
disk-other-name = Choose another name.
disk-read-only = the file { $file } is read-only
disk-read-only-fix = Allow changes to it, or save the night under another name.
io-too-large = the file would be larger than is allowed here

## --output

output-written = Written to { $file }.
output-not-written = So { $file } was not written.
output-is-a-record = { $file } holds a night or a table’s settings, which --output never replaces
output-no-format = the name { $file } does not end as one of this command’s formats does
output-no-format-fix = End it in { $endings }, or add --format.
output-binary = a workbook cannot be shown on the screen
output-binary-fix = Name a file for it, as in “--output season.xlsx”.
output-at-a-prompt = --output cannot be used with a prompt

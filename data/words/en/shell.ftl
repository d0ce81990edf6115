### The words that every place shares. docs/interface.md explains the files.

## The settings

settings-title = Settings
settings-music = Music
settings-effects = Sounds
settings-motion = Motion
settings-full-screen = Full screen
settings-language = Language
settings-recording = Save a bug report
settings-export = Export
settings-import = Import
settings-start-over = Start over
languages-title = Language

## Questions

start-over-title = Start over?
start-over-text = Everything that you have won goes into the bin, and you meet the cat afresh.
start-over-confirm = Start over
import-title = Use this save?
import-text = The progress in the file takes the place of the progress on this device.
import-confirm = Use it
question-decline = Keep mine

## Notes

import-newer = That save comes from a newer Matchy Cat. Update the game, then import it again.
import-too-large = That file is too large to be a Matchy Cat save. Choose one that the game has exported.
import-damaged = That file is not a Matchy Cat save, or it is damaged. Choose one that the game has exported.
export-done = Your progress is in { $file }.
door-stuck = That door is stuck.

## Names of buttons that show only a picture. A screen reader says these.

label-album = Album
label-close = Close
label-back = Back
label-next = Continue
label-next-page = Next page
label-previous-page = Previous page
label-door = Door to { $place }
place-care = the cat's rooms
place-cafe = the café
place-toast = the toast's corner

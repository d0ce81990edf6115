### German, model-translated from the English in ../en/shell.ftl.

## The settings

settings-title = Einstellungen
settings-music = Musik
settings-effects = Geräusche
settings-motion = Bewegung
settings-full-screen = Vollbild
settings-language = Sprache
settings-recording = Fehlerbericht speichern
settings-export = Exportieren
settings-import = Importieren
settings-start-over = Neu anfangen
languages-title = Sprache

## Questions

start-over-title = Neu anfangen?
start-over-text = Alles, was du gewonnen hast, landet im Müll, und du lernst die Katze neu kennen.
start-over-confirm = Neu anfangen
import-title = Spielstand laden?
import-text = Der Fortschritt aus der Datei ersetzt den Fortschritt auf diesem Gerät.
import-confirm = Laden
question-decline = Meinen behalten

## Notes

import-newer = Der Spielstand ist aus einem neueren Matchy Cat. Aktualisiere das Spiel und importiere ihn erneut.
import-too-large = Die Datei ist zu groß für einen Matchy-Cat-Spielstand. Wähle eine, die das Spiel exportiert hat.
import-damaged = Die Datei ist beschädigt oder kein Matchy-Cat-Spielstand. Wähle eine, die das Spiel exportiert hat.
export-done = Dein Fortschritt liegt in { $file }.
door-stuck = Die Tür klemmt.

## Names of buttons that show only a picture. A screen reader says these.

label-album = Album
label-close = Schließen
label-back = Zurück
label-next = Weiter
label-next-page = Nächste Seite
label-previous-page = Vorherige Seite
label-door = Tür { $place }
# A place brings its own preposition, for label-door.
place-care = zu den Zimmern der Katze
place-cafe = zum Café
place-toast = zur Toastecke

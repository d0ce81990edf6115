### German, model-translated from the English in ../en/cafe.ftl.

## The room

day = Tag { $day }
day-and-hour = Tag { $day } · { $hour }
day-titled = Tag { $day }: { $title }
hour-morning = Morgen
hour-afternoon = Nachmittag
hour-evening = Abend
hour-night = Nacht
title-note = Tippe zum Öffnen. Erzählt wird auf Englisch.
end-heading = Ende
end-note = Tippe, um wieder zu öffnen.

## Talk

owner = Du
named = { $name }: { $words }
reading-auto = Automatisch weiter
reading-skip = Gelesenes überspringen
log-title = Das Gespräch
find-topic = Thema: { $name }
find-recipe = Rezept: { $name }
find-keepsake = Andenken: { $name }
find-special = Lieblingsgetränk: { $name }
find-ending = Ende: { $name }
notice-noted = Im Tagebuch notiert
notice-restarted = Die Szene ist neu und beginnt von vorn.

## The counter

counter-hint = Tippe auf eine Station oder zieh die Tasse hin.
counter-book = Rezepte
counter-undo = Zurück
counter-pour-away = Ausgießen
counter-serve = Servieren
station-machine = Kaffee
station-kettle = Tee
station-steamer = Milch
station-ice = Eis
station-syrups = Aroma
station-toppings = Obenauf
taste-sweet = Süß
taste-rich = Satt
taste-lively = Munter
taste-soothing = Sanft
book-title = Rezepte
book-note = Tippe eines an. Neue Mischungen und Gäste bringen dir weitere bei.

## The journal and the day's end

journal-neighbours = Nachbarn
journal-days = Was bisher geschah
journal-recipes = Rezepte
journal-finds = Themen, Andenken
journal-endings = Enden
journal-no-special = Lieblingsgetränk: noch nicht gefunden
journal-unseen = Noch nicht gesehen
journal-empty = Noch nichts. Warte einen Tag.
journal-recipes-known = { $known } von { $all }
journal-served = Zuletzt serviert: { $drink }
day-end-title = Ende von Tag { $day }
day-end-tomorrow = Morgen neu
day-end-close = Abschließen

## The menu

stories-title = Geschichten
stories-new = Neue Geschichte
stories-replay = Tag wiederholen
stories-speed = Texttempo
stories-size = Textgröße
speed-slow = Langsam
speed-steady = Normal
speed-fast = Schnell
speed-instant = Sofort
size-normal = Normal
size-large = Groß
size-largest = Sehr groß
replay-note = Der Tag beginnt auf einem freien Platz neu. Diese Geschichte bleibt erhalten.
replay-full = Dafür braucht es einen freien Platz. Lösche zuerst eine Geschichte.
erase-text = Diese Geschichte kommt in den Eimer. Die anderen und die Katze bleiben.
erase-confirm = Löschen

## What a screen reader says

label-journal = Tagebuch
label-cat = Deine Katze
label-erase = Geschichte { $slot } löschen
label-taste = Süß { $sweet }, satt { $rich }, munter { $lively }, sanft { $soothing }

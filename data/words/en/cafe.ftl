### The café's words. Its story and its tables are in data/cafe. docs/interface.md explains the files.

## The room

day = Day { $day }
day-and-hour = Day { $day } · { $hour }
day-titled = Day { $day }: { $title }
hour-morning = Morning
hour-afternoon = Afternoon
hour-evening = Evening
hour-night = Night
title-note = Tap to open the café.
end-heading = The end
end-note = Tap to open the café again.

## Talk

owner = You
named = { $name }: { $words }
reading-auto = Go on by itself
reading-skip = Skip what you have read
log-title = What was said
find-topic = Topic: { $name }
find-recipe = Recipe: { $name }
find-keepsake = Keepsake: { $name }
find-special = Special drink: { $name }
find-ending = Ending: { $name }
notice-noted = Noted in your journal
notice-restarted = This scene has changed, so it starts again.

## The counter

counter-hint = Tap a station, or drag the cup to one.
counter-book = Recipes
counter-undo = Undo
counter-pour-away = Pour away
counter-serve = Serve
station-machine = Coffee
station-kettle = Tea
station-steamer = Milk
station-ice = Ice
station-syrups = Flavour
station-toppings = On top
taste-sweet = Sweet
taste-rich = Rich
taste-lively = Lively
taste-soothing = Soothing
book-title = Recipes
book-note = Tap one to make it. New mixes and visitors teach you more.

## The journal and the day's end

journal-neighbours = Neighbours
journal-days = The story so far
journal-recipes = Recipes
journal-finds = Topics and keepsakes
journal-endings = Endings
journal-no-special = Special drink: not found yet
journal-unseen = Not seen yet
journal-empty = Nothing yet. Give it a day.
journal-recipes-known = { $known } of { $all } found
journal-served = Last served: { $drink }
day-end-title = The end of day { $day }
day-end-tomorrow = New tomorrow
day-end-close = Lock up

## The menu

stories-title = Stories
stories-new = New story
stories-replay = Replay a day
stories-speed = Text speed
stories-size = Text size
speed-slow = Slow
speed-steady = Steady
speed-fast = Fast
speed-instant = All at once
size-normal = Normal
size-large = Large
size-largest = Largest
replay-note = The day starts again in a free slot. This story stays as it is.
replay-full = A replay needs a free slot. Erase a story first.
erase-text = This story goes into the bin. The other stories and the cat stay as they are.
erase-confirm = Erase it

## What a screen reader says

label-journal = Journal
label-cat = Your cat
label-erase = Erase story { $slot }
label-taste = Sweet { $sweet }, rich { $rich }, lively { $lively }, soothing { $soothing }

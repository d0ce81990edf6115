### The words of the cat's rooms. docs/interface.md explains the files.

## The star levels and the helper cats

levels-title = Star levels
levels-days = { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
levels-day = Day { $day } of { $days }
levels-best = Best { $points }
levels-home = Go home
levels-collection = Helper cats
restart-title = Start { $level } again from its first day?
restart-confirm = Start again

collection-title = Helper cats
collection-deck = Your deck
collection-count = { $owned } of { $all } met

card-add = Add to deck
card-replace = Swap for { $name }
card-remove = Take out of deck
card-locked = Finish { $level } to meet
kind-reactive = Reactive
kind-reactive-manner = Joins in on its cue
kind-combo-manner = A trick or an unwanted match resets it
kind-passive = Passive
kind-passive-manner = Always helping
kind-active = Active
kind-active-manner = Tap to use. Rests { $cooldown } { $cooldown ->
        [one] turn
       *[other] turns
    } after, or if it joins late

victory-title = { $level } done!
victory-points = { $points } points
victory-best = Your best is { $points }
victory-new_best = A new best!
victory-awards = New helpers! Tap one to meet it.
victory-continue = Continue

level-house_cat = House Cat
level-garden_party = Garden Party
level-attic_nights = Attic Nights
level-grand_tour = Grand Tour
level-top_of_the_tree = Top of the Tree

helper-finn-name = Finn
helper-finn-description = Every fish match: +{ $points } points.
helper-finn-flavour = The one that got away is in his mouth.

helper-duchess-name = Duchess
helper-duchess-description = Always adds { $multiplier } to the multiplier.
helper-duchess-flavour = Her being here is help enough.

helper-dash-name = Dash
helper-dash-description = Slashes away the row that you pick.
helper-dash-flavour = You never saw him. The curtains did.

helper-echo-name = Echo
helper-echo-description = One colour twice running: +{ $multiplier } multiplier.
helper-echo-flavour = Plays it again. Plays it again.

helper-clover-name = Clover
helper-clover-description = Every care: +{ $points } points, { $turns } calm { $turns ->
        [one] turn
       *[other] turns
    }.
helper-clover-flavour = Prescribes a nap, whatever the trouble.

helper-biscuit-name = Biscuit
helper-biscuit-description = Milk, then a cupcake: +{ $points } points.
helper-biscuit-flavour = Kneads the dough. And your lap.

helper-aria-name = Aria
helper-aria-description = A lullaby: { $turns } calm { $turns ->
        [one] turn
       *[other] turns
    }, +{ $multiplier } multiplier until the chain breaks.
helper-aria-flavour = Performs nightly, at four in the morning.

helper-magpie-name = Magpie
helper-magpie-description = Can, bowl and box: +{ $points } points, { $turns } calm { $turns ->
        [one] turn
       *[other] turns
    }.
helper-magpie-flavour = It was under the sofa, so it is hers.

helper-merlin-name = Merlin
helper-merlin-description = Turns the tile that you pick into a wildcard.
helper-merlin-flavour = Can also make a vase leave a shelf.

helper-mochi-name = Mochi
helper-mochi-description = Adds { $multiplier } multiplier, and { $turns } { $turns ->
        [one] turn
       *[other] turns
    } between tricks.
helper-mochi-flavour = Naps so hard that it is catching.

helper-tango-name = Tango
helper-tango-description = Every third box match: +{ $points } points.
helper-tango-flavour = Slow, slow, pounce.

helper-chomp-name = Chomp
helper-chomp-description = Eats every tile of the colour that you pick.
helper-chomp-flavour = Has never been fed. Just ask him.

## Names of things that show only as pictures. A screen reader says these.

label-levels = Star levels
label-loadout = Choose how to charm the cat
label-board = Board. The arrow keys move, and Enter and an arrow key swap two tiles.
label-cell = { $tile }, row { $row }, column { $column }
label-cell-held = { $tile } picked up. Press an arrow key to swap it.
label-cat = The cat
label-station = Carry the cat to { $station }
label-generator-ready = { $generator }, ready
label-generator-lacking = { $generator }, still needs { $colours }
label-amount = { $tile }: { $amount }
label-helper-resting = { $helper }, resting for { $turns } more { $turns ->
        [one] turn
       *[other] turns
    }
label-locked = Not found yet
label-own-coat = The cat's own coat
label-status = { $need }: { $level }. Willingness: { $willingness } of { $cost }.
label-score = Score: { $points }.
label-trick = The cat plays a trick in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
label-won = The cat is happy. You have won!
label-save-warning = Your progress is not being saved.

need-hunger = Hunger
need-thirst = Thirst
need-hygiene = Scruffiness
need-play = Boredom
station-hunger = its food
station-thirst = its water
station-hygiene = its brush
station-play = its toy

tile-green_tuna = Green can
tile-orange_bowl = Orange bowl
tile-purple_food_box = Purple box
tile-blue_milk = Blue milk
tile-red_fish = Red fish
tile-yellow_cupcake = Yellow cupcake
tile-wild = Wildcard
tile-blocker = Hairball

generator-pat_head = Pat its head
generator-scratch_chin = Scratch its chin
generator-wiggle_mouse = Wiggle the mouse
generator-roll_ball = Roll the ball
generator-offer_box = Offer a box

outfit-ginger = Ginger coat
outfit-midnight = Midnight coat
outfit-snow = Snow coat
outfit-bow = Bow
outfit-glasses = Glasses
outfit-bandana = Bandana
outfit-party_hat = Party hat
outfit-flower = Flower
outfit-crown = Crown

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
map-home = Home
map-days = Days
map-today = Today
map-cat = My cat
map-helpers = Helpers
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
level-front_step = Front Step
level-milk_round = Milk Round
level-wool_shop = Wool Shop
level-bell_tower = Bell Tower
level-rooftops = Rooftops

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

helper-dot-name = Dot
helper-dot-description = Lasers fire both ways. +{ $multiplier } multiplier.
helper-dot-flavour = Has caught the red dot. Will not say where it is.

helper-snip-name = Snip
helper-snip-description = Parcels lose two layers at a time. +{ $multiplier } multiplier.
helper-snip-flavour = Opens your post. It was probably for him.

helper-puddle-name = Puddle
helper-puddle-description = A match on milk pays triple. +{ $multiplier } multiplier.
helper-puddle-flavour = Never cries over it. Too busy.

helper-pickle-name = Pickle
helper-pickle-description = The jar fills twice as fast. +{ $multiplier } multiplier.
helper-pickle-flavour = Got her head in. Is working on the rest.

helper-bobbin-name = Bobbin
helper-bobbin-description = Yarn never spreads, and a match beside it snaps it. +{ $multiplier } multiplier.
helper-bobbin-flavour = Knit one, purr one.

helper-minty-name = Minty
helper-minty-description = Catnip bursts wider. +{ $multiplier } multiplier.
helper-minty-flavour = Has been looking at that wall since Tuesday.

helper-jingle-name = Jingle
helper-jingle-description = Bells fill twice as much. +{ $multiplier } multiplier.
helper-jingle-flavour = Has never once surprised a bird.

helper-quill-name = Quill
helper-quill-description = Each feather brings a second. +{ $multiplier } multiplier.
helper-quill-flavour = Knows nothing about the pillow.

## The days, and what each asks for

day-green_paws = Green Paws
day-the_fish = The Fish
day-spilt_saucer = Spilt Saucer
day-special_delivery = Special Delivery
day-moulting = Moulting
day-hairball_hour = Hairball Hour
day-loose_end = A Loose End
day-quick_brush = A Quick Brush
day-ding_dong = Ding Dong
day-two_shelves = Two Shelves
day-better_together = Better Together
day-gift_wrapped = Gift Wrapped
day-the_paw = The Paw
day-keep_off = Keep Off
day-bell_money = Bell Money
day-bath_time = Bath Time
day-the_tree = The Tree
day-the_doormat = The Doormat
day-letterbox = The Letterbox
day-dash_for_it = A Dash for It
day-signed_for = Signed For
day-the_bottle = The Bottle
day-crates = Crates
day-puddle_jumping = Puddle Jumping
day-sour_mood = A Sour Mood
day-shop_window = Shop Window
day-the_mitten = The Mitten
day-cast_off = Cast Off
day-back_room = The Back Room
day-the_jumper = The Jumper
day-the_stairs = The Stairs
day-the_belfry = The Belfry
day-tangled_ropes = Tangled Ropes
day-on_the_hour = On the Hour
day-too_loud = Too Loud
day-chimney_pots = Chimney Pots
day-pigeon_loft = Pigeon Loft
day-the_gutter = The Gutter
day-crescent_moon = Crescent Moon
day-cats_whiskers = The Cat's Whiskers

demand-shape = Tiles fall past the gaps, but no line crosses one.
demand-lasers = Four in a line leave a laser dot. Tap it or swap it.
demand-catnip = An L or a T leaves catnip. Tap it or swap it.
demand-feathers = A square of four leaves a feather. Tap it or swap it.
demand-pairs = Swap two toys together for something bigger.
demand-milk = A match on spilt milk pays double.
demand-parcels = Match beside a parcel to rip it open.
demand-wrapped = One colour is all in the parcels. Rip them open.
demand-yarn = Match a tile to free it, before the yarn spreads.
demand-bells = Bring a bell to the bottom for the colour that you need.
demand-paid_in_bells = One colour never falls. Only bells can pay it.
demand-tricks = Match on the red paw marks to foil the cat.
demand-tantrum = Each trick fills the signed cells with parcels.
demand-sprint = One care wins it. Be quick!

today-title = Today's board
today-number = No. { $number }: { $day }
today-unplayed = The same board for everyone, with no helpers.
today-result = { $turns } { $turns ->
        [one] turn
       *[other] turns
    }, { $points } points
today-shared = Matchy Cat No. { $number }: { $result }
today-play = Play
today-copy = Copy result
today-copied = Copied

## Notes on the badges

note-trick-title = A trick in { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
note-trick = { $trick }
note-foil = { $trick } Match on its paw marks to foil it.
trick-convert = It repaints tiles that you need.
trick-block = It coughs up hairballs.
trick-steal = It steals from a full meter.
trick-shuffle = It muddles part of the board.
trick-sulk = It sulks, and a card costs more.
trick-crave = It gets a craving, and one colour pays more.
note-craving-title = A craving
note-craving = This colour pays { $times } times over, until the next trick.
note-sulk-title = A sulk
note-sulk = This card costs more, until you use it or the next trick comes.
note-free-title = A free turn
note-free = Using this card takes no turn.
note-jar-title = The jar
note-jar = What spills from a full meter goes in here. A full jar drops a toy.
note-paws-title = Paws
note-paws = Win in { $three } turns for three paws, or in { $two } for two.
note-score-title = Your score
note-score = Each useful match in a row raises the multiplier.

## The cat's own page

household-title = Your cat
household-rename = Name
bond-wary = Puts up with you
bond-warm = Rather likes you
bond-devoted = Adores you
anchor-floor = On the floor
anchor-corner = In the corner
furniture-rug = Rug
furniture-cushion = Cushion
furniture-cat_tree = Cat tree
furniture-basket = Basket
furniture-window_seat = Window seat
naming-done = Done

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
label-paws = Paws: { $paws }. Turns used: { $turns }.
label-day = { $day }. Paws: { $paws }.
label-wear = Put the gift on, or take it off
label-space = Space
label-delete = Delete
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
tile-hole = Gap
tile-row_laser = Laser dot for its row
tile-column_laser = Laser dot for its column
tile-catnip = Catnip
tile-feather = Feather
tile-bell = Bell
tile-parcel = Parcel, layers: { $layers }
tile-yarn = held by yarn
tile-milk = on spilt milk
tile-marked = marked for a trick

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

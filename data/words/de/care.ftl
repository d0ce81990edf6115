### German, model-translated from the English in ../en/care.ftl.

## The star levels and the helper cats

levels-title = Sternelevel
levels-days = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
levels-day = Tag { $day } von { $days }
levels-best = Rekord { $points }
levels-home = Nach Hause
levels-collection = Helferkatzen
map-home = Zuhause
map-days = Tage
map-today = Heute
map-cat = Mieze
map-helpers = Helfer
restart-title = { $level } am ersten Tag neu beginnen?
restart-confirm = Neu beginnen

collection-title = Helferkatzen
collection-deck = Dein Team
collection-count = { $owned } von { $all }

card-add = Ins Team holen
card-replace = Gegen { $name } tauschen
card-remove = Aus dem Team nehmen
card-locked = Schaffe „{ $level }“
kind-reactive = Reaktiv
kind-reactive-manner = Springt aufs Stichwort ein
kind-combo-manner = Streich oder nutzlose Reihe setzt zurück
kind-passive = Passiv
kind-passive-manner = Hilft immer mit
kind-active = Aktiv
kind-active-manner = Antippen. Ruht { $cooldown } { $cooldown ->
        [one] Zug
       *[other] Züge
    }, auch bei spätem Einstieg

victory-title = „{ $level }“ geschafft!
victory-points = { $points } Punkte
victory-best = Dein Rekord: { $points }
victory-new_best = Neuer Rekord!
victory-awards = Neue Helfer! Tipp sie an und sag Hallo.
victory-continue = Weiter

level-house_cat = Stubentiger
level-garden_party = Gartenfest
level-attic_nights = Nachts unterm Dach
level-grand_tour = Große Runde
level-top_of_the_tree = Hoch im Wipfel
level-front_step = Vorm Haus
level-milk_round = Milchrunde
level-wool_shop = Wollladen
level-bell_tower = Glockenturm
level-rooftops = Hohe Dächer

helper-finn-name = Finn
helper-finn-description = Jede Fisch-Kombi: +{ $points } Punkte.
helper-finn-flavour = Fischers Fritz fischt. Finn frisst.

helper-duchess-name = Duchess
helper-duchess-description = Erhöht den Multiplikator immer um { $multiplier }.
helper-duchess-flavour = Sie ist anwesend. Das muss genügen.

helper-dash-name = Dash
helper-dash-description = Fetzt die Reihe weg, die du auswählst.
helper-dash-flavour = Du hast ihn nie gesehen. Die Gardine schon.

helper-echo-name = Echo
helper-echo-description = Zweimal hintereinander dieselbe Farbe: Multiplikator +{ $multiplier }.
helper-echo-flavour = Wiederholt sich nie. Wiederholt sich nie.

helper-clover-name = Clover
helper-clover-description = Jedes Umsorgen: +{ $points } Punkte und { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } Ruhe.
helper-clover-flavour = Verschreibt ein Nickerchen, egal was fehlt.

helper-biscuit-name = Biscuit
helper-biscuit-description = Erst Milch, dann ein Cupcake: +{ $points } Punkte.
helper-biscuit-flavour = Knetet den Teig. Und deinen Schoß.

helper-aria-name = Aria
helper-aria-description = Ein Schlaflied: { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } Ruhe und Multiplikator +{ $multiplier }, solange die Kette hält.
helper-aria-flavour = Katzenmusik vom Feinsten, täglich um vier Uhr früh.

helper-magpie-name = Magpie
helper-magpie-description = Dose, Napf und Schachtel: +{ $points } Punkte und { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } Ruhe.
helper-magpie-flavour = Es lag unterm Sofa, also gehört es ihr.

helper-merlin-name = Merlin
helper-merlin-description = Verzaubert den Stein, den du auswählst, in einen Joker.
helper-merlin-flavour = Lässt auch Vasen aus dem Regal verschwinden.

helper-mochi-name = Mochi
helper-mochi-description = Multiplikator +{ $multiplier } und { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } mehr zwischen den Streichen.
helper-mochi-flavour = Schläft so tief, dass es ansteckt.

helper-tango-name = Tango
helper-tango-description = Jede dritte Schachtel-Kombi: +{ $points } Punkte.
helper-tango-flavour = Schritt, Wiegeschritt, Katzensprung.

helper-chomp-name = Chomp
helper-chomp-description = Frisst alle Steine der Farbe, die du auswählst.
helper-chomp-flavour = Wurde noch nie gefüttert. Frag ihn ruhig.

helper-dot-name = Dot
helper-dot-description = Laser feuern in beide Richtungen. Multiplikator +{ $multiplier }.
helper-dot-flavour = Hat den roten Punkt gefangen. Verrät nicht, wo er ist.

helper-snip-name = Snip
helper-snip-description = Pakete verlieren zwei Lagen auf einmal. Multiplikator +{ $multiplier }.
helper-snip-flavour = Öffnet deine Post. War bestimmt für ihn.

helper-puddle-name = Puddle
helper-puddle-description = Eine Kombi auf Milch zählt dreifach. Multiplikator +{ $multiplier }.
helper-puddle-flavour = Weint verschütteter Milch nicht nach. Hat zu tun.

helper-pickle-name = Pickle
helper-pickle-description = Das Glas füllt sich doppelt so schnell. Multiplikator +{ $multiplier }.
helper-pickle-flavour = Der Kopf ist drin. Am Rest arbeitet sie noch.

helper-bobbin-name = Bobbin
helper-bobbin-description = Wolle wuchert nie, und eine Kombi daneben zerreißt sie. Multiplikator +{ $multiplier }.
helper-bobbin-flavour = Eine links, eine rechts, eine schnurren.

helper-minty-name = Minty
helper-minty-description = Katzenminze platzt in größerem Umkreis. Multiplikator +{ $multiplier }.
helper-minty-flavour = Schaut seit Dienstag diese Wand an.

helper-jingle-name = Jingle
helper-jingle-description = Glöckchen füllen doppelt so viel. Multiplikator +{ $multiplier }.
helper-jingle-flavour = Hat noch nie einen Vogel überrascht.

helper-quill-name = Quill
helper-quill-description = Jede Feder bringt eine zweite mit. Multiplikator +{ $multiplier }.
helper-quill-flavour = Kissen? Welches Kissen?

## The days, and what each asks for

day-green_paws = Die grüne Pfote
day-the_fish = Der Fisch
day-spilt_saucer = Milch verschüttet
day-special_delivery = Eilzustellung
day-moulting = Fellwechsel
day-hairball_hour = Haarige Stunde
day-loose_end = Faden verloren
day-quick_brush = Katzenwäsche
day-ding_dong = Klingeling
day-two_shelves = Zwei Regale
day-better_together = Besser zu zweit
day-gift_wrapped = Hübsch verpackt
day-the_paw = Die Pfote
day-keep_off = Pfoten weg
day-bell_money = Klingende Münze
day-bath_time = Badetag
day-the_tree = Der Baum
day-the_doormat = Die Fußmatte
day-letterbox = Der Briefkasten
day-dash_for_it = Ein Katzensprung
day-signed_for = Per Einschreiben
day-the_bottle = Die Flasche
day-crates = Kisten
day-puddle_jumping = Pfützenhüpfen
day-sour_mood = Ganz schön sauer
day-shop_window = Schaufenster
day-the_mitten = Der Fäustling
day-cast_off = Die letzte Masche
day-back_room = Das Hinterzimmer
day-the_jumper = Der Pulli
day-the_stairs = Die Treppe
day-the_belfry = Der Glockenstuhl
day-tangled_ropes = Seilsalat
day-on_the_hour = Schlag zwölf
day-too_loud = Viel zu laut
day-chimney_pots = Schornsteine
day-pigeon_loft = Taubenschlag
day-the_gutter = Die Dachrinne
day-crescent_moon = Mondsichel
day-cats_whiskers = Alles für die Katz

demand-shape = Steine fallen an Lücken vorbei, aber keine Reihe führt darüber.
demand-lasers = Vier in einer Reihe ergeben einen Laserpunkt. Tipp ihn an oder tausch ihn.
demand-catnip = Ein L oder ein T ergibt Katzenminze. Tipp sie an oder tausch sie.
demand-feathers = Vier im Quadrat ergeben eine Feder. Tipp sie an oder tausch sie.
demand-pairs = Tausch zwei Spielzeuge miteinander, dann passiert Größeres.
demand-milk = Eine Kombi auf verschütteter Milch zählt doppelt.
demand-parcels = Eine Kombi neben einem Paket reißt es auf.
demand-wrapped = Eine Farbe steckt nur in den Paketen. Reiß sie auf.
demand-yarn = Befrei einen Stein mit einer Kombi, bevor die Wolle weiterwuchert.
demand-bells = Bring ein Glöckchen nach ganz unten, dann gibt es die Farbe, die du brauchst.
demand-paid_in_bells = Eine Farbe fällt nie. Nur Glöckchen bringen sie dir.
demand-tricks = Eine Kombi auf den roten Pfotenspuren vereitelt den Streich.
demand-tantrum = Jeder Streich füllt die beschilderten Felder mit Paketen.
demand-sprint = Einmal umsorgen, schon gewonnen. Beeil dich!

today-title = Spielfeld des Tages
today-number = Nr. { $number }: { $day }
today-unplayed = Dasselbe Spielfeld für alle, ohne Helfer.
today-result = { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    }, { $points } Punkte
today-shared = Matchy Cat Nr. { $number }: { $result }
today-play = Spielen
today-copy = Ergebnis kopieren
today-copied = Kopiert

## Notes on the badges

note-trick-title = Ein Streich in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    }
note-trick = { $trick }
note-foil = { $trick } Eine Kombi auf den Pfotenspuren verhindert das.
trick-convert = Sie färbt Steine um, die du brauchst.
trick-block = Sie würgt Haarballen hoch.
trick-steal = Sie klaut aus einer vollen Anzeige.
trick-shuffle = Sie wirbelt einen Teil des Spielfelds durcheinander.
trick-sulk = Sie schmollt, und eine Karte kostet mehr.
trick-crave = Sie kriegt Heißhunger, und eine Farbe zählt mehr.
note-craving-title = Heißhunger
note-craving = Diese Farbe zählt bis zum nächsten Streich { $times }-fach.
note-sulk-title = Sie schmollt
note-sulk = Diese Karte kostet mehr, bis du sie nutzt oder der nächste Streich kommt.
note-free-title = Ein Gratiszug
note-free = Diese Karte kostet dich keinen Zug.
note-jar-title = Das Glas
note-jar = Was aus einer vollen Anzeige überläuft, landet hier. Ein volles Glas wirft ein Spielzeug ab.
note-paws-title = Pfoten
note-paws = Gewinn in { $three } Zügen für drei Pfoten oder in { $two } für zwei.
note-score-title = Deine Punkte
note-score = Jede nützliche Kombi in Folge erhöht den Multiplikator.

## The cat's own page

household-title = Deine Katze
household-rename = Name
bond-wary = Duldet dich
bond-warm = Mag dich ganz gern
bond-devoted = Himmelt dich an
anchor-floor = Auf dem Boden
anchor-corner = In der Ecke
furniture-rug = Teppich
furniture-cushion = Kissen
furniture-cat_tree = Kratzbaum
furniture-basket = Körbchen
furniture-window_seat = Fensterplatz
naming-done = Fertig

## Names of things that show only as pictures. A screen reader says these.

label-levels = Sternelevel
label-loadout = Wähle, wie du die Katze um den Finger wickelst
label-board = Spielfeld. Mit den Pfeiltasten bewegst du dich, mit Eingabe und einer Pfeiltaste tauschst du zwei Steine.
label-cell = { $tile }, Reihe { $row }, Spalte { $column }
label-cell-held = { $tile } aufgenommen. Drück zum Tauschen eine Pfeiltaste.
label-cat = Die Katze
label-station = Die Katze zu { $station } tragen
label-generator-ready = { $generator }, bereit
label-generator-lacking = { $generator }, es fehlt noch: { $colours }
label-amount = { $tile }: { $amount }
label-helper-resting = { $helper }, ruht noch { $turns } { $turns ->
        [one] Zug
       *[other] Züge
    } lang
label-locked = Noch nicht entdeckt
label-own-coat = Das eigene Fell der Katze
label-status = { $need }: { $level }. Bereitschaft: { $willingness } von { $cost }.
label-score = Punkte: { $points }.
label-trick = Die Katze spielt dir in { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } einen Streich.
label-paws = Pfoten: { $paws }. Verbrauchte Züge: { $turns }.
label-day = { $day }. Pfoten: { $paws }.
label-wear = Das Geschenk anziehen oder ausziehen
label-space = Leerzeichen
label-delete = Löschen
label-won = Die Katze ist glücklich. Du hast gewonnen!
label-save-warning = Dein Fortschritt wird gerade nicht gespeichert.

need-hunger = Hunger
need-thirst = Durst
need-hygiene = Struppigkeit
need-play = Langeweile
# These are in the dative, for label-station.
station-hunger = ihrem Futter
station-thirst = ihrem Wasser
station-hygiene = ihrer Bürste
station-play = ihrem Spielzeug

tile-green_tuna = Grüne Dose
tile-orange_bowl = Oranger Napf
tile-purple_food_box = Lila Schachtel
tile-blue_milk = Blaue Milch
tile-red_fish = Roter Fisch
tile-yellow_cupcake = Gelber Cupcake
tile-wild = Joker
tile-blocker = Haarballen
tile-hole = Lücke
tile-row_laser = Laserpunkt für seine Reihe
tile-column_laser = Laserpunkt für seine Spalte
tile-catnip = Katzenminze
tile-feather = Feder
tile-bell = Glöckchen
tile-parcel = Paket, Lagen: { $layers }
tile-yarn = in Wolle verheddert
tile-milk = auf verschütteter Milch
tile-marked = für einen Streich markiert

generator-pat_head = Den Kopf streicheln
generator-scratch_chin = Das Kinn kraulen
generator-wiggle_mouse = Mit der Maus wackeln
generator-roll_ball = Den Ball rollen
generator-offer_box = Einen Karton anbieten

outfit-ginger = Rotes Fell
outfit-midnight = Nachtschwarzes Fell
outfit-snow = Schneeweißes Fell
outfit-bow = Schleife
outfit-glasses = Brille
outfit-bandana = Halstuch
outfit-party_hat = Partyhut
outfit-flower = Blume
outfit-crown = Krone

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
level-attic_nights = Dachbodennächte
level-grand_tour = Große Runde
level-top_of_the_tree = Hoch im Wipfel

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

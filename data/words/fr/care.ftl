### French, model-translated from the English in ../en/care.ftl.

## The star levels and the helper cats

levels-title = Niveaux étoilés
levels-days = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
levels-day = Jour { $day } sur { $days }
levels-best = Record { $points }
levels-home = Rentrer
levels-collection = Chats complices
restart-title = Recommencer { $level } au premier jour ?
restart-confirm = Recommencer

collection-title = Chats complices
collection-deck = Ton équipe
collection-count = { $owned } sur { $all }

card-add = Ajouter à l’équipe
card-replace = Échanger contre { $name }
card-remove = Retirer de l’équipe
card-locked = Termine «{ $level }»
kind-reactive = Réactif
kind-reactive-manner = Entre en scène à son signal
kind-combo-manner = Une bêtise ou une ligne inutile l'annule
kind-passive = Passif
kind-passive-manner = Donne toujours un coup de patte
kind-active = Actif
kind-active-manner = Touche-le. Dort { $cooldown } { $cooldown ->
        [one] tour
       *[other] tours
    } après, ou s'il arrive tard

victory-title = «{ $level }», c’est gagné!
victory-points = { $points } points
victory-best = Ton record est de { $points }
victory-new_best = Nouveau record!
victory-awards = Des complices! Touche-les pour les saluer.
victory-continue = Continuer

level-house_cat = Chat de salon
level-garden_party = Fête au jardin
level-attic_nights = Nuits au grenier
level-grand_tour = Le grand tour
level-top_of_the_tree = Chat perché

helper-finn-name = Finn
helper-finn-description = Chaque alignement de poissons: +{ $points } points.
helper-finn-flavour = Il ne noie jamais le poisson. Il le mange.

helper-duchess-name = Duchess
helper-duchess-description = Ajoute toujours { $multiplier } au multiplicateur.
helper-duchess-flavour = Elle daigne être là. C’est déjà beaucoup.

helper-dash-name = Dash
helper-dash-description = Efface d’un coup de griffe la ligne de ton choix.
helper-dash-flavour = Tu ne l’as pas vu passer. Les rideaux, si.

helper-echo-name = Echo
helper-echo-description = Deux fois de suite la même couleur: multiplicateur +{ $multiplier }.
helper-echo-flavour = Ne se répète jamais. Ne se répète jamais.

helper-clover-name = Clover
helper-clover-description = Chaque soin: +{ $points } points et { $turns } { $turns ->
        [one] tour
       *[other] tours
    } de calme.
helper-clover-flavour = Son ordonnance: sieste matin, midi et soir.

helper-biscuit-name = Biscuit
helper-biscuit-description = Du lait, puis un cupcake: +{ $points } points.
helper-biscuit-flavour = Met la patte à la pâte. Et pétrit tes genoux.

helper-aria-name = Aria
helper-aria-description = Une berceuse: { $turns } { $turns ->
        [one] tour
       *[other] tours
    } de calme et multiplicateur +{ $multiplier } tant que la chaîne tient.
helper-aria-flavour = En concert chaque nuit, à quatre heures du matin.

helper-magpie-name = Magpie
helper-magpie-description = Conserve, gamelle et boîte: +{ $points } points et { $turns } { $turns ->
        [one] tour
       *[other] tours
    } de calme.
helper-magpie-flavour = C’était sous le canapé, donc c’est à elle.

helper-merlin-name = Merlin
helper-merlin-description = Change la tuile de ton choix en joker.
helper-merlin-flavour = Fait aussi disparaître les vases des étagères.

helper-mochi-name = Mochi
helper-mochi-description = Ajoute { $multiplier } au multiplicateur et { $turns } { $turns ->
        [one] tour
       *[other] tours
    } entre les bêtises.
helper-mochi-flavour = Dort si bien que c’en est contagieux.

helper-tango-name = Tango
helper-tango-description = Tous les trois alignements de boîtes: +{ $points } points.
helper-tango-flavour = Un pas, deux pas, et entrechat.

helper-chomp-name = Chomp
helper-chomp-description = Dévore toutes les tuiles de la couleur de ton choix.
helper-chomp-flavour = On ne l’a jamais nourri. Demande-lui.

## Names of things that show only as pictures. A screen reader says these.

label-levels = Niveaux étoilés
label-loadout = Choisis comment amadouer le chat
label-board = Plateau. Déplace-toi avec les flèches. Entrée puis une flèche échangent deux tuiles.
label-cell = { $tile }, ligne { $row }, colonne { $column }
label-cell-held = En main: { $tile }. Appuie sur une flèche pour l’échanger.
label-cat = Le chat
label-station = Porter le chat jusqu’à { $station }
label-generator-ready = { $generator }, disponible
label-generator-lacking = { $generator }, il manque encore { $colours }
label-amount = { $tile }: { $amount }
label-helper-resting = { $helper }, se repose encore { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
label-locked = Encore à découvrir
label-own-coat = Le pelage naturel du chat
label-status = { $need }: { $level }. Bonne volonté: { $willingness } sur { $cost }.
label-score = Score: { $points }.
label-trick = Le chat fera une bêtise dans { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
label-won = Le chat est content. Tu as gagné!
label-save-warning = Ta progression n’est pas sauvegardée.

need-hunger = Faim
need-thirst = Soif
need-hygiene = Poil en bataille
need-play = Ennui
station-hunger = son repas
station-thirst = son eau
station-hygiene = sa brosse
station-play = son jouet

tile-green_tuna = Conserve verte
tile-orange_bowl = Gamelle orange
tile-purple_food_box = Boîte violette
tile-blue_milk = Lait bleu
tile-red_fish = Poisson rouge
tile-yellow_cupcake = Cupcake jaune
tile-wild = Joker
tile-blocker = Boule de poils

generator-pat_head = Lui caresser la tête
generator-scratch_chin = Lui gratter le menton
generator-wiggle_mouse = Agiter la souris
generator-roll_ball = Faire rouler la balle
generator-offer_box = Lui offrir un carton

outfit-ginger = Pelage roux
outfit-midnight = Pelage de minuit
outfit-snow = Pelage de neige
outfit-bow = Nœud
outfit-glasses = Lunettes
outfit-bandana = Bandana
outfit-party_hat = Chapeau de fête
outfit-flower = Fleur
outfit-crown = Couronne

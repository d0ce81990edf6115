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
map-home = Maison
map-days = Jours
map-today = Du jour
map-cat = Mon chat
map-helpers = Complices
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
level-front_step = Le perron
level-milk_round = Voie lactée
level-wool_shop = La mercerie
level-bell_tower = Le clocher
level-rooftops = Les toits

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

helper-dot-name = Dot
helper-dot-description = Les lasers tirent en croix. Multiplicateur +{ $multiplier }.
helper-dot-flavour = A attrapé le point rouge. Ne dira pas où il est.

helper-snip-name = Snip
helper-snip-description = Les colis perdent deux couches à la fois. Multiplicateur +{ $multiplier }.
helper-snip-flavour = Ouvre ton courrier. C’était sûrement pour lui.

helper-puddle-name = Puddle
helper-puddle-description = Un alignement sur du lait vaut triple. Multiplicateur +{ $multiplier }.
helper-puddle-flavour = Lait renversé? Pas de quoi fouetter un chat.

helper-pickle-name = Pickle
helper-pickle-description = Le bocal se remplit deux fois plus vite. Multiplicateur +{ $multiplier }.
helper-pickle-flavour = La tête est entrée. Elle travaille sur le reste.

helper-bobbin-name = Bobbin
helper-bobbin-description = La laine ne s’étend plus, et un alignement voisin la casse. Multiplicateur +{ $multiplier }.
helper-bobbin-flavour = Une maille à l’endroit, un miaou à l’envers.

helper-minty-name = Minty
helper-minty-description = L’herbe à chat éclate plus loin. Multiplicateur +{ $multiplier }.
helper-minty-flavour = Fixe ce mur depuis mardi.

helper-jingle-name = Jingle
helper-jingle-description = Les grelots remplissent deux fois plus. Multiplicateur +{ $multiplier }.
helper-jingle-flavour = N’a jamais surpris le moindre oiseau.

helper-quill-name = Quill
helper-quill-description = Chaque plume en amène une autre. Multiplicateur +{ $multiplier }.
helper-quill-flavour = L’oreiller? Quel oreiller?

## The days, and what each asks for

day-green_paws = La patte verte
day-the_fish = Le poisson
day-spilt_saucer = Soucoupe renversée
day-special_delivery = Livraison spéciale
day-moulting = À un poil près
day-hairball_hour = De mauvais poil
day-loose_end = Du fil à retordre
day-quick_brush = Un coup de brosse
day-ding_dong = Drelin drelin
day-two_shelves = Deux étagères
day-better_together = Les deux font la paire
day-gift_wrapped = Paquet cadeau
day-the_paw = La patte
day-keep_off = Bas les pattes
day-bell_money = Espèces sonnantes
day-bath_time = À l’eau, le chat
day-the_tree = L’arbre
day-the_doormat = Le paillasson
day-letterbox = La boîte aux lettres
day-dash_for_it = À toutes pattes
day-signed_for = En recommandé
day-the_bottle = La bouteille
day-crates = Les caisses
day-puddle_jumping = De flaque en flaque
day-sour_mood = Soupe au lait
day-shop_window = Lèche-vitrine
day-the_mitten = La moufle
day-cast_off = La dernière maille
day-back_room = L’arrière-boutique
day-the_jumper = Le pull
day-the_stairs = L’escalier
day-the_belfry = Le beffroi
day-tangled_ropes = Sac de nœuds
day-on_the_hour = À l’heure pile
day-too_loud = Quel boucan!
day-chimney_pots = Les cheminées
day-pigeon_loft = Le pigeonnier
day-the_gutter = Chat de gouttière
day-crescent_moon = Croissant de lune
day-cats_whiskers = Chat alors!

demand-shape = Les tuiles tombent au-delà des trous, mais aucun alignement ne les traverse.
demand-lasers = Quatre tuiles alignées laissent un point laser. Touche-le ou échange-le.
demand-catnip = Un L ou un T laisse de l’herbe à chat. Touche-la ou échange-la.
demand-feathers = Un carré de quatre laisse une plume. Touche-la ou échange-la.
demand-pairs = Échange deux jouets entre eux pour un plus grand effet.
demand-milk = Un alignement sur du lait renversé vaut double.
demand-parcels = Aligne des tuiles à côté d’un colis pour le déchirer.
demand-wrapped = Une couleur n’est que dans les colis. Déchire-les.
demand-yarn = Aligne une tuile pour la libérer, avant que la laine ne s’étende.
demand-bells = Fais descendre un grelot tout en bas pour gagner la couleur qu’il te faut.
demand-paid_in_bells = Une couleur ne tombe jamais. Seuls les grelots en donnent.
demand-tricks = Aligne des tuiles sur les empreintes rouges pour déjouer le chat.
demand-tantrum = Chaque bêtise remplit de colis les cases signalées.
demand-sprint = Un seul soin suffit pour gagner. Fais vite!

today-title = Plateau du jour
today-number = N° { $number }: { $day }
today-unplayed = Le même plateau pour tous, sans complices.
today-result = { $turns } { $turns ->
        [one] tour
       *[other] tours
    }, { $points } points
today-shared = Matchy Cat n° { $number }: { $result }
today-play = Jouer
today-copy = Copier le résultat
today-copied = Copié

## Notes on the badges

note-trick-title = Une bêtise dans { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
note-trick = { $trick }
note-foil = { $trick } Aligne des tuiles sur ses empreintes pour le déjouer.
trick-convert = Il repeint des tuiles dont tu as besoin.
trick-block = Il crache des boules de poils.
trick-steal = Il chipe dans une jauge pleine.
trick-shuffle = Il mélange une partie du plateau.
trick-sulk = Il boude, et une carte coûte plus cher.
trick-crave = Il a une envie, et une couleur vaut plus.
note-craving-title = Une envie
note-craving = Cette couleur vaut { $times } fois plus, jusqu’à la prochaine bêtise.
note-sulk-title = Une bouderie
note-sulk = Cette carte coûte plus cher, jusqu’à ce que tu la joues ou jusqu’à la prochaine bêtise.
note-free-title = Un tour gratuit
note-free = Jouer cette carte ne prend pas de tour.
note-jar-title = Le bocal
note-jar = Ce qui déborde d’une jauge pleine finit ici. Un bocal plein lâche un jouet.
note-paws-title = Pattes
note-paws = Gagne en { $three } tours pour trois pattes, ou en { $two } pour deux.
note-score-title = Ton score
note-score = Chaque alignement utile d’affilée augmente le multiplicateur.

## The cat's own page

household-title = Ton chat
household-rename = Nom
bond-wary = Te tolère
bond-warm = T’aime plutôt bien
bond-devoted = T’adore
anchor-floor = Par terre
anchor-corner = Dans le coin
furniture-rug = Tapis
furniture-cushion = Coussin
furniture-cat_tree = Arbre à chat
furniture-basket = Panier
furniture-window_seat = Coin fenêtre
naming-done = Terminé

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
label-paws = Pattes: { $paws }. Tours joués: { $turns }.
label-day = { $day }. Pattes: { $paws }.
label-wear = Lui mettre le cadeau, ou le lui enlever
label-space = Espace
label-delete = Effacer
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
tile-hole = Trou
tile-row_laser = Point laser pour sa ligne
tile-column_laser = Point laser pour sa colonne
tile-catnip = Herbe à chat
tile-feather = Plume
tile-bell = Grelot
tile-parcel = Colis, couches: { $layers }
tile-yarn = dans la laine emmêlée
tile-milk = sur du lait renversé
tile-marked = cible d’une bêtise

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

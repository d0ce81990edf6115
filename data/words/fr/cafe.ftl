### French, model-translated from the English in ../en/cafe.ftl.

## The room

day = Jour { $day }
day-and-hour = Jour { $day } · { $hour }
day-titled = Jour { $day } : { $title }
hour-morning = Matin
hour-afternoon = Après-midi
hour-evening = Soir
hour-night = Nuit
title-note = Touche pour ouvrir. Le récit est en anglais.
end-heading = Fin
end-note = Touche pour rouvrir le café.

## Talk

owner = Toi
named = { $name } : { $words }
reading-auto = Avancer tout seul
reading-skip = Passer ce qui est déjà lu
log-title = Ce qui s'est dit
find-topic = Sujet : { $name }
find-recipe = Recette : { $name }
find-keepsake = Souvenir : { $name }
find-special = Boisson fétiche : { $name }
find-ending = Fin : { $name }
notice-noted = Noté dans ton journal
notice-restarted = La scène a changé et recommence.

## The counter

counter-hint = Touche un poste, ou fais-y glisser la tasse.
counter-book = Recettes
counter-undo = Annuler
counter-pour-away = Vider
counter-serve = Servir
station-machine = Café
station-kettle = Thé
station-steamer = Lait
station-ice = Glace
station-syrups = Arôme
station-toppings = Dessus
taste-sweet = Sucré
taste-rich = Riche
taste-lively = Vif
taste-soothing = Apaisant
book-title = Recettes
book-note = Touches-en une pour la préparer. Essais et visiteurs t'en apprennent d'autres.

## The journal and the day's end

journal-neighbours = Voisins
journal-days = Jusqu'ici
journal-recipes = Recettes
journal-finds = Sujets et souvenirs
journal-endings = Fins
journal-no-special = Boisson fétiche : pas encore trouvée
journal-unseen = Pas encore vue
journal-empty = Rien encore. Attends un jour.
journal-recipes-known = { $known } sur { $all }
journal-served = Dernière boisson : { $drink }
day-end-title = Fin du jour { $day }
day-end-tomorrow = Nouveau demain
day-end-close = Fermer

## The menu

stories-title = Histoires
stories-new = Nouvelle histoire
stories-replay = Rejouer un jour
stories-speed = Vitesse du texte
stories-size = Taille du texte
speed-slow = Lente
speed-steady = Normale
speed-fast = Rapide
speed-instant = D'un coup
size-normal = Normale
size-large = Grande
size-largest = Très grande
replay-note = Le jour reprend dans un emplacement libre. Cette histoire ne change pas.
replay-full = Il faut un emplacement libre. Efface d'abord une histoire.
erase-text = Cette histoire part à la poubelle. Les autres et le chat ne changent pas.
erase-confirm = Effacer

## What a screen reader says

label-journal = Journal
label-cat = Ton chat
label-erase = Effacer l'histoire { $slot }
label-taste = Sucré { $sweet }, riche { $rich }, vif { $lively }, apaisant { $soothing }

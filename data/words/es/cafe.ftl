### Spanish, model-translated from the English in ../en/cafe.ftl.

## The room

day = Día { $day }
day-and-hour = Día { $day } · { $hour }
day-titled = Día { $day }: { $title }
hour-morning = Mañana
hour-afternoon = Tarde
hour-evening = Atardecer
hour-night = Noche
title-note = Toca para abrir. La historia está en inglés.
end-heading = Fin
end-note = Toca para volver a abrir el café.

## Talk

owner = Tú
named = { $name }: { $words }
reading-auto = Avanzar solo
reading-skip = Saltar lo ya leído
log-title = Lo que se dijo
find-topic = Tema: { $name }
find-recipe = Receta: { $name }
find-keepsake = Recuerdo: { $name }
find-special = Bebida especial: { $name }
find-ending = Final: { $name }
notice-noted = Anotado en tu diario
notice-restarted = La escena cambió y empieza de nuevo.

## The counter

counter-hint = Toca un puesto o arrastra la taza hasta él.
counter-book = Recetas
counter-undo = Deshacer
counter-pour-away = Vaciar
counter-serve = Servir
station-machine = Café
station-kettle = Té
station-steamer = Leche
station-ice = Hielo
station-syrups = Sabor
station-toppings = Encima
taste-sweet = Dulce
taste-rich = Intenso
taste-lively = Vivo
taste-soothing = Sedante
book-title = Recetas
book-note = Toca una para prepararla. Las mezclas y las visitas te enseñan más.

## The journal and the day's end

journal-neighbours = Vecinos
journal-days = Hasta ahora
journal-recipes = Recetas
journal-finds = Temas y recuerdos
journal-endings = Finales
journal-no-special = Bebida especial: aún sin descubrir
journal-unseen = Aún sin ver
journal-empty = Nada todavía. Dale un día.
journal-recipes-known = { $known } de { $all }
journal-served = Última bebida: { $drink }
day-end-title = Fin del día { $day }
day-end-tomorrow = Mañana llega
day-end-close = Cerrar

## The menu

stories-title = Historias
stories-new = Nueva historia
stories-replay = Repetir un día
stories-speed = Velocidad del texto
stories-size = Tamaño del texto
speed-slow = Lenta
speed-steady = Normal
speed-fast = Rápida
speed-instant = De golpe
size-normal = Normal
size-large = Grande
size-largest = Muy grande
replay-note = El día empieza de nuevo en un hueco libre. Esta historia no cambia.
replay-full = Hace falta un hueco libre. Borra antes una historia.
erase-text = Esta historia irá a la papelera. Las demás y el gato se quedan como están.
erase-confirm = Borrarla

## What a screen reader says

label-journal = Diario
label-cat = Tu gato
label-erase = Borrar la historia { $slot }
label-taste = Dulce { $sweet }, intenso { $rich }, vivo { $lively }, sedante { $soothing }

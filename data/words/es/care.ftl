### Spanish, model-translated from the English in ../en/care.ftl.

## The star levels and the helper cats

levels-title = Niveles estrella
levels-days = { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
levels-day = Día { $day } de { $days }
levels-best = Récord { $points }
levels-home = Volver a casa
levels-collection = Gatos ayudantes
map-home = Casa
map-days = Días
map-today = Hoy
map-cat = Mi gato
map-helpers = Ayudantes
restart-title = ¿Empezar { $level } de nuevo desde el primer día?
restart-confirm = Reiniciar

collection-title = Gatos ayudantes
collection-deck = Tu equipo
collection-count = { $owned } de { $all }

card-add = Añadir al equipo
card-replace = Cambiar por { $name }
card-remove = Sacar del equipo
card-locked = Supera «{ $level }»
kind-reactive = Reactivo
kind-reactive-manner = Entra en acción a su señal
kind-combo-manner = Una travesura o una línea inútil lo reinicia
kind-passive = Pasivo
kind-passive-manner = Siempre echa una pata
kind-active = Activo
kind-active-manner = Tócalo. Descansa { $cooldown } { $cooldown ->
        [one] turno
       *[other] turnos
    }, y si entra tarde

victory-title = ¡Superaste «{ $level }»!
victory-points = { $points } puntos
victory-best = Tu récord es { $points }
victory-new_best = ¡Nuevo récord!
victory-awards = ¡Más ayudantes! Toca uno y salúdalo.
victory-continue = Continuar

level-house_cat = Gato casero
level-garden_party = Fiesta de jardín
level-attic_nights = Noches de desván
level-grand_tour = La gran gira
level-top_of_the_tree = En lo más alto
level-front_step = El portal
level-milk_round = Ruta lechera
level-wool_shop = La mercería
level-bell_tower = El campanario
level-rooftops = Los tejados

helper-finn-name = Finn
helper-finn-description = Cada combinación de peces: +{ $points } puntos.
helper-finn-flavour = Por la boca muere el pez. Por la de Finn.

helper-duchess-name = Duchess
helper-duchess-description = Siempre suma { $multiplier } al multiplicador.
helper-duchess-flavour = Con su presencia ya ayuda bastante.

helper-dash-name = Dash
helper-dash-description = Borra de un zarpazo la fila que elijas.
helper-dash-flavour = Tú no lo viste pasar. Las cortinas, sí.

helper-echo-name = Echo
helper-echo-description = Un color dos veces seguidas: +{ $multiplier } al multiplicador.
helper-echo-flavour = Nunca se repite. Nunca se repite.

helper-clover-name = Clover
helper-clover-description = Cada cuidado: +{ $points } puntos y { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } de calma.
helper-clover-flavour = Duela lo que duela, receta una siesta.

helper-biscuit-name = Biscuit
helper-biscuit-description = Leche y luego un pastelito: +{ $points } puntos.
helper-biscuit-flavour = Siempre con las patas en la masa. O en tu regazo.

helper-aria-name = Aria
helper-aria-description = Una nana: { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } de calma y +{ $multiplier } al multiplicador mientras dure la cadena.
helper-aria-flavour = Función diaria, a las cuatro de la madrugada.

helper-magpie-name = Magpie
helper-magpie-description = Lata, cuenco y caja: +{ $points } puntos y { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } de calma.
helper-magpie-flavour = Estaba debajo del sofá, así que es suyo.

helper-merlin-name = Merlin
helper-merlin-description = Convierte la ficha que elijas en un comodín.
helper-merlin-flavour = Nada por aquí, nada por allá… ¿Y el jarrón?

helper-mochi-name = Mochi
helper-mochi-description = Suma { $multiplier } al multiplicador y { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } entre travesuras.
helper-mochi-flavour = Duerme tan a gusto que se contagia.

helper-tango-name = Tango
helper-tango-description = Cada tercera combinación de cajas: +{ $points } puntos.
helper-tango-flavour = Un pasito, otro pasito y ¡zas!

helper-chomp-name = Chomp
helper-chomp-description = Se come todas las fichas del color que elijas.
helper-chomp-flavour = Jamás le han dado de comer. Pregúntale.

helper-dot-name = Dot
helper-dot-description = Los láseres disparan en cruz. +{ $multiplier } al multiplicador.
helper-dot-flavour = Atrapó el punto rojo. No piensa decir dónde está.

helper-snip-name = Snip
helper-snip-description = Los paquetes pierden dos capas a la vez. +{ $multiplier } al multiplicador.
helper-snip-flavour = Te abre el correo. Seguro que era para él.

helper-puddle-name = Puddle
helper-puddle-description = Combinar sobre leche vale el triple. +{ $multiplier } al multiplicador.
helper-puddle-flavour = No llora por la leche derramada. Se la bebe.

helper-pickle-name = Pickle
helper-pickle-description = El tarro se llena el doble de rápido. +{ $multiplier } al multiplicador.
helper-pickle-flavour = Ya metió la cabeza. Lo demás está en camino.

helper-bobbin-name = Bobbin
helper-bobbin-description = La lana no se extiende y se rompe al combinar a su lado. +{ $multiplier } al multiplicador.
helper-bobbin-flavour = Uno del derecho, uno del ronrevés.

helper-minty-name = Minty
helper-minty-description = La hierba gatera estalla más lejos. +{ $multiplier } al multiplicador.
helper-minty-flavour = Lleva mirando esa pared desde el martes.

helper-jingle-name = Jingle
helper-jingle-description = Los cascabeles llenan el doble. +{ $multiplier } al multiplicador.
helper-jingle-flavour = Alguien le puso el cascabel. Los pájaros, encantados.

helper-quill-name = Quill
helper-quill-description = Cada pluma trae otra más. +{ $multiplier } al multiplicador.
helper-quill-flavour = No sabe nada de lo de la almohada.

## The days, and what each asks for

day-green_paws = Patas verdes
day-the_fish = El pez
day-spilt_saucer = Platito volcado
day-special_delivery = Entrega especial
day-moulting = Pelillos a la mar
day-hairball_hour = Hora peliaguda
day-loose_end = Un cabo suelto
day-quick_brush = Cepillado exprés
day-ding_dong = Tilín, tilín
day-two_shelves = Dos estantes
day-better_together = Mejor juntos
day-gift_wrapped = Para regalo
day-the_paw = La pata
day-keep_off = Prohibido pasar
day-bell_money = Contante y sonante
day-bath_time = Gato al agua
day-the_tree = El árbol
day-the_doormat = El felpudo
day-letterbox = El buzón
day-dash_for_it = A la carrera
day-signed_for = Firme aquí
day-the_bottle = La botella
day-crates = Cajas y más cajas
day-puddle_jumping = De charco en charco
day-sour_mood = De mala leche
day-shop_window = El escaparate
day-the_mitten = La manopla
day-cast_off = Punto final
day-back_room = La trastienda
day-the_jumper = El jersey
day-the_stairs = La escalera
day-the_belfry = Entre campanas
day-tangled_ropes = Lío de cuerdas
day-on_the_hour = En punto
day-too_loud = ¡Qué escándalo!
day-chimney_pots = Chimeneas
day-pigeon_loft = El palomar
day-the_gutter = El canalón
day-crescent_moon = Luna creciente
day-cats_whiskers = El no va miau

demand-shape = Las fichas caen a través de los huecos, pero ninguna línea los cruza.
demand-lasers = Cuatro en línea dejan un punto láser. Tócalo o intercámbialo.
demand-catnip = Una L o una T dejan hierba gatera. Tócala o intercámbiala.
demand-feathers = Un cuadrado de cuatro deja una pluma. Tócala o intercámbiala.
demand-pairs = Intercambia dos juguetes entre sí para lograr algo más grande.
demand-milk = Combinar sobre leche derramada vale el doble.
demand-parcels = Combina junto a un paquete para abrirlo.
demand-wrapped = Un color solo está en los paquetes. Ábrelos a zarpazos.
demand-yarn = Combina una ficha para soltarla antes de que la lana se extienda.
demand-bells = Lleva un cascabel hasta abajo y te dará el color que necesitas.
demand-paid_in_bells = Un color no cae nunca. Solo lo dan los cascabeles.
demand-tricks = Combina sobre las huellas rojas para frustrar la travesura.
demand-tantrum = Cada travesura llena de paquetes las casillas señalizadas.
demand-sprint = Con un solo cuidado ganas. ¡Date prisa!

today-title = Tablero de hoy
today-number = N.º { $number }: { $day }
today-unplayed = El mismo tablero para todos, sin ayudantes.
today-result = { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }, { $points } puntos
today-shared = Matchy Cat n.º { $number }: { $result }
today-play = Jugar
today-copy = Copiar resultado
today-copied = Copiado

## Notes on the badges

note-trick-title = Travesura en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }
note-trick = { $trick }
note-foil = { $trick } Combina sobre sus huellas para impedirlo.
trick-convert = Repinta fichas que necesitas.
trick-block = Escupe bolas de pelo.
trick-steal = Roba de un medidor lleno.
trick-shuffle = Revuelve parte del tablero.
trick-sulk = Se enfurruña y una carta cuesta más.
trick-crave = Le da un antojo y un color vale más.
note-craving-title = Un antojo
note-craving = Este color vale { $times } veces más hasta la próxima travesura.
note-sulk-title = Un berrinche
note-sulk = Esta carta cuesta más hasta que la uses o llegue la próxima travesura.
note-free-title = Un turno gratis
note-free = Usar esta carta no gasta turno.
note-jar-title = El tarro
note-jar = Lo que rebosa de un medidor lleno cae aquí. Un tarro lleno suelta un juguete.
note-paws-title = Patitas
note-paws = Gana en { $three } turnos para lograr tres patitas, o en { $two } para lograr dos.
note-score-title = Tus puntos
note-score = Cada combinación útil seguida sube el multiplicador.

## The cat's own page

household-title = Tu gato
household-rename = Nombre
bond-wary = Te tolera
bond-warm = Le caes bastante bien
bond-devoted = Te adora
anchor-floor = En el suelo
anchor-corner = En el rincón
furniture-rug = Alfombra
furniture-cushion = Cojín
furniture-cat_tree = Rascador
furniture-basket = Cesta
furniture-window_seat = Banco mirador
naming-done = Listo

## Names of things that show only as pictures. A screen reader says these.

label-levels = Niveles estrella
label-loadout = Elige cómo conquistar al gato
label-board = Tablero. Muévete con las flechas. Con Intro y una flecha intercambias dos fichas.
label-cell = { $tile }, fila { $row }, columna { $column }
label-cell-held = Tienes en la mano: { $tile }. Pulsa una flecha para intercambiar la ficha.
label-cat = El gato
label-station = Llevar al gato hasta { $station }
label-generator-ready = { $generator }, disponible
label-generator-lacking = { $generator }, aún necesita { $colours }
label-amount = { $tile }: { $amount }
label-helper-resting = { $helper }, descansa { $turns } { $turns ->
        [one] turno
       *[other] turnos
    } más
label-locked = Aún por descubrir
label-own-coat = El pelaje natural del gato
label-status = { $need }: { $level }. Ganas de colaborar: { $willingness } de { $cost }.
label-score = Puntos: { $points }.
label-trick = El gato hará una travesura en { $turns } { $turns ->
        [one] turno
       *[other] turnos
    }.
label-paws = Patitas: { $paws }. Turnos usados: { $turns }.
label-day = { $day }. Patitas: { $paws }.
label-wear = Ponerle o quitarle el regalo
label-space = Espacio
label-delete = Borrar
label-won = El gato está feliz. ¡Ganaste!
label-save-warning = Tu progreso no se está guardando.

need-hunger = Hambre
need-thirst = Sed
need-hygiene = Desaliño
need-play = Aburrimiento
station-hunger = su comida
station-thirst = su agua
station-hygiene = su cepillo
station-play = su juguete

tile-green_tuna = Lata verde
tile-orange_bowl = Cuenco naranja
tile-purple_food_box = Caja morada
tile-blue_milk = Leche azul
tile-red_fish = Pez rojo
tile-yellow_cupcake = Pastelito amarillo
tile-wild = Comodín
tile-blocker = Bola de pelo
tile-hole = Hueco
tile-row_laser = Punto láser para su fila
tile-column_laser = Punto láser para su columna
tile-catnip = Hierba gatera
tile-feather = Pluma
tile-bell = Cascabel
tile-parcel = Paquete, capas: { $layers }
tile-yarn = con lana enredada
tile-milk = sobre leche derramada
tile-marked = con marca de travesura

generator-pat_head = Acariciarle la cabeza
generator-scratch_chin = Rascarle la barbilla
generator-wiggle_mouse = Menear el ratón
generator-roll_ball = Hacer rodar la pelota
generator-offer_box = Ofrecerle una caja

outfit-ginger = Pelaje naranja
outfit-midnight = Pelaje de medianoche
outfit-snow = Pelaje de nieve
outfit-bow = Lazo
outfit-glasses = Gafas
outfit-bandana = Pañuelo
outfit-party_hat = Gorro de fiesta
outfit-flower = Flor
outfit-crown = Corona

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

### Brazilian Portuguese, model-translated from the English in ../en/care.ftl.

## The star levels and the helper cats

levels-title = Fases de estrelas
levels-days = { $days ->
        [one] { $days } dia
       *[other] { $days } dias
    }
levels-day = Dia { $day } de { $days }
levels-best = Melhor { $points }
levels-home = Ir para casa
levels-collection = Gatos ajudantes
restart-title = Recomeçar { $level } do primeiro dia?
restart-confirm = Recomeçar

collection-title = Gatos ajudantes
collection-deck = Seu time
collection-count = { $owned } de { $all }

card-add = Pôr no time
card-replace = Trocar por { $name }
card-remove = Tirar do time
card-locked = Conclua “{ $level }”
kind-reactive = Reativo
kind-reactive-manner = Entra em cena na sua deixa
kind-combo-manner = Uma travessura ou linha inútil o reinicia
kind-passive = Passivo
kind-passive-manner = Sempre dá uma patinha
kind-active = Ativo
kind-active-manner = Toque. Descansa { $cooldown } { $cooldown ->
        [one] jogada
       *[other] jogadas
    }, e se entrar tarde

victory-title = Você venceu “{ $level }”!
victory-points = { $points } pontos
victory-best = Seu recorde é { $points }
victory-new_best = Novo recorde!
victory-awards = Novos ajudantes! Toque para conhecer.
victory-continue = Continuar

level-house_cat = Gato Caseiro
level-garden_party = Festa no Jardim
level-attic_nights = Noites no Sótão
level-grand_tour = Grande Turnê
level-top_of_the_tree = Topo da Árvore

helper-finn-name = Finn
helper-finn-description = Cada combinação de peixes: +{ $points } pontos.
helper-finn-flavour = Caiu na rede, é peixe. Caiu no chão, é dele.

helper-duchess-name = Duchess
helper-duchess-description = Sempre soma { $multiplier } ao multiplicador.
helper-duchess-flavour = A presença dela já é ajuda de sobra.

helper-dash-name = Dash
helper-dash-description = Limpa com uma patada a linha que você escolher.
helper-dash-flavour = Você nem viu ele passar. A cortina viu.

helper-echo-name = Echo
helper-echo-description = A mesma cor duas vezes seguidas: +{ $multiplier } no multiplicador.
helper-echo-flavour = Nunca se repete. Nunca se repete.

helper-clover-name = Clover
helper-clover-description = Cada cuidado: +{ $points } pontos e { $turns } { $turns ->
        [one] jogada
       *[other] jogadas
    } de sossego.
helper-clover-flavour = Seja qual for o mal, receita uma soneca.

helper-biscuit-name = Biscuit
helper-biscuit-description = Leite, depois um cupcake: +{ $points } pontos.
helper-biscuit-flavour = Amassa pãozinho. De preferência no seu colo.

helper-aria-name = Aria
helper-aria-description = Canção de ninar: { $turns } { $turns ->
        [one] jogada
       *[other] jogadas
    } de sossego e +{ $multiplier } no multiplicador enquanto durar a corrente.
helper-aria-flavour = Show toda noite, às quatro da madrugada.

helper-magpie-name = Magpie
helper-magpie-description = Lata, tigela e caixa: +{ $points } pontos e { $turns } { $turns ->
        [one] jogada
       *[other] jogadas
    } de sossego.
helper-magpie-flavour = Achado embaixo do sofá não é roubado.

helper-merlin-name = Merlin
helper-merlin-description = Transforma a peça que você escolher em um curinga.
helper-merlin-flavour = Também faz vaso sumir da prateleira.

helper-mochi-name = Mochi
helper-mochi-description = Soma { $multiplier } ao multiplicador e { $turns } { $turns ->
        [one] jogada
       *[other] jogadas
    } entre as travessuras.
helper-mochi-flavour = Cochila tão gostoso que o sono pega.

helper-tango-name = Tango
helper-tango-description = A cada três combinações de caixas: +{ $points } pontos.
helper-tango-flavour = Dois pra lá, dois pra cá, e o bote.

helper-chomp-name = Chomp
helper-chomp-description = Come todas as peças da cor que você escolher.
helper-chomp-flavour = Nunca ganhou comida na vida. Pergunte a ele.

## Names of things that show only as pictures. A screen reader says these.

label-levels = Fases de estrelas
label-loadout = Escolha como conquistar o gato
label-board = Tabuleiro. Use as setas para se mover. Enter e uma seta trocam duas peças.
label-cell = { $tile }, linha { $row }, coluna { $column }
label-cell-held = Você pegou: { $tile }. Aperte uma seta para trocar a peça.
label-cat = O gato
label-station = Levar o gato até { $station }
label-generator-ready = { $generator }, disponível
label-generator-lacking = { $generator }, ainda precisa de { $colours }
label-amount = { $tile }: { $amount }
label-helper-resting = { $helper }, descansando por mais { $turns } { $turns ->
        [one] jogada
       *[other] jogadas
    }
label-locked = Ainda por descobrir
label-own-coat = A pelagem natural do gato
label-status = { $need }: { $level }. Boa vontade: { $willingness } de { $cost }.
label-score = Pontos: { $points }.
label-trick = O gato vai aprontar em { $turns } { $turns ->
        [one] jogada
       *[other] jogadas
    }.
label-won = O gato está feliz. Você venceu!
label-save-warning = Seu progresso não está sendo salvo.

need-hunger = Fome
need-thirst = Sede
need-hygiene = Pelo bagunçado
need-play = Tédio
station-hunger = a comida
station-thirst = a água
station-hygiene = a escova
station-play = o brinquedo

tile-green_tuna = Lata verde
tile-orange_bowl = Tigela laranja
tile-purple_food_box = Caixa roxa
tile-blue_milk = Leite azul
tile-red_fish = Peixe vermelho
tile-yellow_cupcake = Cupcake amarelo
tile-wild = Curinga
tile-blocker = Bola de pelo

generator-pat_head = Fazer cafuné
generator-scratch_chin = Coçar o queixo dele
generator-wiggle_mouse = Balançar o ratinho
generator-roll_ball = Rolar a bola
generator-offer_box = Oferecer uma caixa

outfit-ginger = Pelagem laranja
outfit-midnight = Pelagem meia-noite
outfit-snow = Pelagem de neve
outfit-bow = Laço
outfit-glasses = Óculos
outfit-bandana = Bandana
outfit-party_hat = Chapéu de festa
outfit-flower = Flor
outfit-crown = Coroa

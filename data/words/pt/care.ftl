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
map-home = Casa
map-days = Dias
map-today = Hoje
map-cat = Meu gato
map-helpers = Ajudantes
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
level-front_step = Na Soleira
level-milk_round = Via Láctea
level-wool_shop = Armarinho
level-bell_tower = Campanário
level-rooftops = Nos Telhados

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

helper-dot-name = Dot
helper-dot-description = Os lasers disparam em cruz. +{ $multiplier } no multiplicador.
helper-dot-flavour = Pegou o pontinho vermelho. Não conta onde está.

helper-snip-name = Snip
helper-snip-description = Os pacotes perdem duas camadas por vez. +{ $multiplier } no multiplicador.
helper-snip-flavour = Abre suas cartas. Deviam ser para ele.

helper-puddle-name = Puddle
helper-puddle-description = Combinar sobre o leite vale o triplo. +{ $multiplier } no multiplicador.
helper-puddle-flavour = Não chora o leite derramado. Não dá tempo.

helper-pickle-name = Pickle
helper-pickle-description = O pote enche duas vezes mais rápido. +{ $multiplier } no multiplicador.
helper-pickle-flavour = A cabeça já entrou. O resto ela está vendo.

helper-bobbin-name = Bobbin
helper-bobbin-description = A lã não se espalha e arrebenta ao combinar ao lado. +{ $multiplier } no multiplicador.
helper-bobbin-flavour = Um ponto meia, um ponto miau.

helper-minty-name = Minty
helper-minty-description = A erva-de-gato estoura mais longe. +{ $multiplier } no multiplicador.
helper-minty-flavour = Está olhando aquela parede desde terça.

helper-jingle-name = Jingle
helper-jingle-description = Os guizos enchem o dobro. +{ $multiplier } no multiplicador.
helper-jingle-flavour = Nunca pegou um passarinho de surpresa.

helper-quill-name = Quill
helper-quill-description = Cada pena traz mais uma. +{ $multiplier } no multiplicador.
helper-quill-flavour = Não sabe de travesseiro nenhum.

## The days, and what each asks for

day-green_paws = Pata Verde
day-the_fish = O Peixe
day-spilt_saucer = Pires Entornado
day-special_delivery = Entrega Especial
day-moulting = Troca de Pelo
day-hairball_hour = Hora da Bola de Pelo
day-loose_end = Ponta Solta
day-quick_brush = Escovada Rápida
day-ding_dong = Blém-Blém
day-two_shelves = Duas Prateleiras
day-better_together = Melhor a Dois
day-gift_wrapped = Para Presente
day-the_paw = A Pata
day-keep_off = Tira a Pata
day-bell_money = Pago em Guizos
day-bath_time = Banho de Gato
day-the_tree = A Árvore
day-the_doormat = O Capacho
day-letterbox = A Caixa de Correio
day-dash_for_it = Pulo do Gato
day-signed_for = Assine Aqui
day-the_bottle = A Garrafa
day-crates = Engradados
day-puddle_jumping = Pulando Poças
day-sour_mood = Humor Azedo
day-shop_window = A Vitrine
day-the_mitten = A Luva
day-cast_off = Ponto Final
day-back_room = Nos Fundos
day-the_jumper = O Suéter
day-the_stairs = A Escada
day-the_belfry = Entre os Sinos
day-tangled_ropes = Cama de Gato
day-on_the_hour = Em Ponto
day-too_loud = Que Barulheira
day-chimney_pots = Chaminés
day-pigeon_loft = O Pombal
day-the_gutter = A Calha
day-crescent_moon = Lua Crescente
day-cats_whiskers = Fino do Bigode

demand-shape = As peças caem pelos vãos, mas nenhuma linha passa por eles.
demand-lasers = Quatro em linha deixam um ponto de laser. Toque nele ou troque-o.
demand-catnip = Um L ou um T deixa erva-de-gato. Toque nela ou troque-a.
demand-feathers = Um quadrado de quatro deixa uma pena. Toque nela ou troque-a.
demand-pairs = Troque dois brinquedos entre si para um efeito maior.
demand-milk = Combinar sobre leite derramado vale o dobro.
demand-parcels = Combine ao lado de um pacote para rasgá-lo.
demand-wrapped = Uma das cores está toda nos pacotes. Rasgue todos.
demand-yarn = Combine uma peça para soltá-la, antes que a lã se espalhe.
demand-bells = Leve um guizo até embaixo para ganhar a cor de que você precisa.
demand-paid_in_bells = Uma das cores nunca cai. Só os guizos dão essa cor.
demand-tricks = Combine sobre as pegadas vermelhas para impedir a travessura.
demand-tantrum = Cada travessura enche de pacotes as casas sinalizadas.
demand-sprint = Um só cuidado e você vence. Depressa!

today-title = Tabuleiro de hoje
today-number = Nº { $number }: { $day }
today-unplayed = O mesmo tabuleiro para todos, sem ajudantes.
today-result = { $turns } { $turns ->
        [one] jogada
       *[other] jogadas
    }, { $points } pontos
today-shared = Matchy Cat nº { $number }: { $result }
today-play = Jogar
today-copy = Copiar resultado
today-copied = Copiado

## Notes on the badges

note-trick-title = Travessura em { $turns } { $turns ->
        [one] jogada
       *[other] jogadas
    }
note-trick = { $trick }
note-foil = { $trick } Combine sobre as pegadas para impedir.
trick-convert = Ele repinta peças de que você precisa.
trick-block = Ele cospe bolas de pelo.
trick-steal = Ele rouba de um medidor cheio.
trick-shuffle = Ele bagunça parte do tabuleiro.
trick-sulk = Ele fica emburrado, e uma carta custa mais.
trick-crave = Ele fica com desejo, e uma cor vale mais.
note-craving-title = Um desejo
note-craving = Esta cor vale { $times } vezes mais até a próxima travessura.
note-sulk-title = Uma birra
note-sulk = Esta carta custa mais até você usá-la ou até a próxima travessura.
note-free-title = Uma jogada grátis
note-free = Usar esta carta não gasta jogada.
note-jar-title = O pote
note-jar = O que transborda de um medidor cheio cai aqui. Um pote cheio solta um brinquedo.
note-paws-title = Patinhas
note-paws = Vença em { $three } jogadas para ganhar três patinhas, ou em { $two } para ganhar duas.
note-score-title = Seus pontos
note-score = Cada combinação útil seguida aumenta o multiplicador.

## The cat's own page

household-title = Seu gato
household-rename = Nome
bond-wary = Atura você
bond-warm = Até que gosta de você
bond-devoted = Adora você
anchor-floor = No chão
anchor-corner = No canto
furniture-rug = Tapete
furniture-cushion = Almofada
furniture-cat_tree = Arranhador
furniture-basket = Cesta
furniture-window_seat = Banco de janela
naming-done = Pronto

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
label-paws = Patinhas: { $paws }. Jogadas usadas: { $turns }.
label-day = { $day }. Patinhas: { $paws }.
label-wear = Pôr ou tirar o presente
label-space = Espaço
label-delete = Apagar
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
tile-hole = Vão
tile-row_laser = Ponto de laser para a linha
tile-column_laser = Ponto de laser para a coluna
tile-catnip = Erva-de-gato
tile-feather = Pena
tile-bell = Guizo
tile-parcel = Pacote, camadas: { $layers }
tile-yarn = com lã enrolada
tile-milk = sobre leite derramado
tile-marked = com marca de travessura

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

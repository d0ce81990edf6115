### Portuguese, model-translated from the English in ../en/cafe.ftl.

## The room

day = Dia { $day }
day-and-hour = Dia { $day } · { $hour }
day-titled = Dia { $day }: { $title }
hour-morning = Manhã
hour-afternoon = Tarde
hour-evening = Anoitecer
hour-night = Noite
title-note = Toque para abrir. A história está em inglês.
end-heading = Fim
end-note = Toque para reabrir o café.

## Talk

owner = Você
named = { $name }: { $words }
reading-auto = Avançar sozinho
reading-skip = Pular o que já foi lido
log-title = O que foi dito
find-topic = Assunto: { $name }
find-recipe = Receita: { $name }
find-keepsake = Lembrança: { $name }
find-special = Bebida especial: { $name }
find-ending = Final: { $name }
notice-noted = Anotado no seu diário
notice-restarted = A cena mudou e recomeça.

## The counter

counter-hint = Toque numa estação ou arraste a xícara até ela.
counter-book = Receitas
counter-undo = Desfazer
counter-pour-away = Esvaziar
counter-serve = Servir
station-machine = Café
station-kettle = Chá
station-steamer = Leite
station-ice = Gelo
station-syrups = Sabor
station-toppings = Por cima
taste-sweet = Doce
taste-rich = Intenso
taste-lively = Vivo
taste-soothing = Calmante
book-title = Receitas
book-note = Toque numa para prepará-la. Misturas e visitas ensinam outras.

## The journal and the day's end

journal-neighbours = Vizinhos
journal-days = Até agora
journal-recipes = Receitas
journal-finds = Assuntos e lembranças
journal-endings = Finais
journal-no-special = Bebida especial: ainda por descobrir
journal-unseen = Ainda não visto
journal-empty = Nada ainda. Espere um dia.
journal-recipes-known = { $known } de { $all }
journal-served = Última bebida: { $drink }
day-end-title = Fim do dia { $day }
day-end-tomorrow = Novo amanhã
day-end-close = Fechar

## The menu

stories-title = Histórias
stories-new = Nova história
stories-replay = Repetir um dia
stories-speed = Velocidade do texto
stories-size = Tamanho do texto
speed-slow = Lenta
speed-steady = Normal
speed-fast = Rápida
speed-instant = De uma vez
size-normal = Normal
size-large = Grande
size-largest = Muito grande
replay-note = O dia recomeça num espaço livre. Esta história fica como está.
replay-full = É preciso um espaço livre. Apague antes uma história.
erase-text = Esta história vai para o lixo. As outras e o gato ficam como estão.
erase-confirm = Apagar

## What a screen reader says

label-journal = Diário
label-cat = O seu gato
label-erase = Apagar a história { $slot }
label-taste = Doce { $sweet }, intenso { $rich }, vivo { $lively }, calmante { $soothing }

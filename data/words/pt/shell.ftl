### Brazilian Portuguese, model-translated from the English in ../en/shell.ftl.

## The settings

settings-title = Ajustes
settings-music = Música
settings-effects = Sons
settings-motion = Movimento
settings-full-screen = Tela cheia
settings-language = Idioma
settings-recording = Relatório de erro
settings-export = Exportar
settings-import = Importar
settings-start-over = Recomeçar
languages-title = Idioma

## Questions

start-over-title = Recomeçar do zero?
start-over-text = Tudo o que você ganhou vai para o lixo, e você conhece o gato de novo.
start-over-confirm = Recomeçar
import-title = Usar este jogo salvo?
import-text = O progresso do arquivo fica no lugar do progresso deste aparelho.
import-confirm = Usar
question-decline = Ficar com o meu

## Notes

import-newer = Esse jogo salvo é de um Matchy Cat mais novo. Atualize o jogo e importe outra vez.
import-too-large = Esse arquivo é grande demais para ser do Matchy Cat. Escolha um exportado pelo jogo.
import-damaged = Esse arquivo não é do Matchy Cat ou está danificado. Escolha um exportado pelo jogo.
export-done = Seu progresso está em { $file }.
door-stuck = Essa porta emperrou.

## Names of buttons that show only a picture. A screen reader says these.

label-album = Álbum
label-close = Fechar
label-back = Voltar
label-next = Continuar
label-next-page = Próxima página
label-previous-page = Página anterior
label-door = Porta para { $place }
place-care = os cômodos do gato
place-cafe = o café
place-toast = o cantinho da torrada

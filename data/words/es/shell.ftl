### Spanish, model-translated from the English in ../en/shell.ftl.

## The settings

settings-title = Ajustes
settings-music = Música
settings-effects = Sonidos
settings-motion = Movimiento
settings-full-screen = Pantalla completa
settings-language = Idioma
settings-recording = Guardar informe
settings-export = Exportar
settings-import = Importar
settings-start-over = Reiniciar
languages-title = Idioma

## Questions

start-over-title = ¿Empezar de cero?
start-over-text = Todo lo que has ganado se irá a la basura y conocerás al gato de nuevo.
start-over-confirm = Empezar de cero
import-title = ¿Usar esta partida?
import-text = El progreso del archivo sustituirá al de este dispositivo.
import-confirm = Usarla
question-decline = Seguir con la mía

## Notes

import-newer = Esa partida es de un Matchy Cat más reciente. Actualiza el juego y vuelve a importarla.
import-too-large = Ese archivo es muy grande para ser una partida de Matchy Cat. Elige uno exportado por el juego.
import-damaged = Ese archivo no es una partida de Matchy Cat o está dañado. Elige uno exportado por el juego.
export-done = Tu progreso está en { $file }.
door-stuck = Esa puerta está atascada.

## Names of buttons that show only a picture. A screen reader says these.

label-album = Álbum
label-close = Cerrar
label-back = Atrás
label-next = Continuar
label-next-page = Página siguiente
label-previous-page = Página anterior
label-door = Puerta hacia { $place }
place-care = las habitaciones del gato
place-cafe = el café
place-toast = el rincón de la tostada

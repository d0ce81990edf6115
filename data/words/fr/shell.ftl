### French, model-translated from the English in ../en/shell.ftl.

## The settings

settings-title = Réglages
settings-music = Musique
settings-effects = Sons
settings-motion = Animations
settings-full-screen = Plein écran
settings-language = Langue
settings-recording = Rapport de bug
settings-export = Exporter
settings-import = Importer
settings-start-over = Recommencer
languages-title = Langue

## Questions

start-over-title = Tout recommencer?
start-over-text = Tout ce que tu as gagné part à la poubelle, et tu refais connaissance avec le chat.
start-over-confirm = Recommencer
import-title = Charger cette partie?
import-text = La progression du fichier remplace celle de cet appareil.
import-confirm = La charger
question-decline = Garder ma partie

## Notes

import-newer = Cette sauvegarde vient d’un Matchy Cat plus récent. Mets le jeu à jour, puis réimporte-la.
import-too-large = Ce fichier est trop gros pour une sauvegarde Matchy Cat. Choisis-en un exporté par le jeu.
import-damaged = Ce fichier est abîmé ou n’est pas une sauvegarde Matchy Cat. Choisis-en un exporté par le jeu.
export-done = Ta progression est dans { $file }.
door-stuck = Cette porte est coincée.

## Names of buttons that show only a picture. A screen reader says these.

label-album = Album
label-close = Fermer
label-back = Retour
label-next = Continuer
label-next-page = Page suivante
label-previous-page = Page précédente
label-door = Porte vers { $place }
place-care = le domaine du chat
place-cafe = le café
place-toast = le coin du toast

### French, model-translated from the English in ../en/page.ftl.

loading = Chargement
stuck = Le chat est coincé
slow = C’est plus long que prévu.
try-again = Réessayer
rescue = Exporter ma progression
go-back = Revenir
not-arrived = Cette partie du jeu n’est pas arrivée. Vérifie ta connexion.
offline = Tu es hors ligne, et cet endroit n’est pas encore sur cet appareil. Vas-y une fois en ligne, et il y restera.
outdated = Une partie de ta progression vient d’un Matchy Cat plus récent, et elle est en sécurité. Mets le jeu à jour pour la reprendre. D’ici là, cette partie n’est pas sauvegardée.
update = Mettre à jour
not-now = Plus tard
needs-webgl = Matchy Cat a besoin de WebGL 2, que ce navigateur ne propose pas.
unreadable-file = Impossible de lire ce fichier.
too-old = Ce navigateur est trop ancien pour Matchy Cat. Il faut Safari 16.4, Firefox 113, Chrome 96 ou une version plus récente.
tap-for-sound = Touche l’écran pour activer le son.
may-not-last = Ce navigateur peut oublier ta progression, par exemple après une semaine d’absence. Exporte-la pour en garder une copie. Tu peux aussi le faire dans les réglages.

### German, model-translated from the English in ../en/page.ftl.

loading = Wird geladen
stuck = Die Katze steckt fest
slow = Das dauert länger, als es sollte.
try-again = Noch mal versuchen
rescue = Meinen Fortschritt exportieren
go-back = Zurück
not-arrived = Dieser Teil des Spiels ist nicht angekommen. Prüf deine Verbindung.
offline = Du bist offline, und dieser Ort ist noch nicht auf diesem Gerät. Besuch ihn einmal, wenn du online bist, dann bleibt er da.
outdated = Ein Teil deines Fortschritts stammt aus einem neueren Matchy Cat und ist sicher. Aktualisiere das Spiel, um damit weiterzuspielen. Bis dahin wird dieser Teil nicht gespeichert.
update = Aktualisieren
not-now = Jetzt nicht
needs-webgl = Matchy Cat braucht WebGL 2, aber dieser Browser bietet es nicht an.
unreadable-file = Diese Datei lässt sich nicht lesen.
too-old = Dieser Browser ist zu alt für Matchy Cat. Nötig ist Safari 16.4, Firefox 113, Chrome 96 oder eine neuere Version.
tap-for-sound = Tippe irgendwohin, um den Ton einzuschalten.
may-not-last = Dieser Browser kann deinen Fortschritt vergessen, etwa nach einer Woche Pause. Exportiere ihn, um eine Kopie zu behalten. Das geht auch in den Einstellungen.

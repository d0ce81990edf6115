### Spanish, model-translated from the English in ../en/page.ftl.

loading = Cargando
stuck = El gato se atascó
slow = Esto está tardando más de la cuenta.
try-again = Reintentar
rescue = Exportar mi progreso
go-back = Volver
not-arrived = Esa parte del juego no ha llegado. Revisa tu conexión.
offline = No tienes conexión y ese lugar aún no está en este dispositivo. Visítalo una vez con conexión y se quedará guardado.
outdated = Parte de tu progreso viene de un Matchy Cat más reciente y está a salvo. Actualiza el juego para retomarla. Hasta entonces, esa parte no se guarda.
update = Actualizar
not-now = Ahora no
needs-webgl = Matchy Cat necesita WebGL 2, y este navegador no lo ofrece.
unreadable-file = No se puede leer ese archivo.
too-old = Este navegador es demasiado antiguo para Matchy Cat. Hace falta Safari 16.4, Firefox 113, Chrome 96 o una versión posterior.
tap-for-sound = Toca en cualquier sitio para activar el sonido.
may-not-last = Este navegador puede olvidar tu progreso, por ejemplo tras una semana sin jugar. Expórtalo para guardar una copia. También puedes hacerlo en los ajustes.

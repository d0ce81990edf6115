### What the web page says by itself, before the game runs or while it waits. These are plain
### sentences, with no variable and no choice in them.

loading = Loading
stuck = The cat is stuck
slow = This is taking longer than it should.
try-again = Try again
rescue = Export my progress
go-back = Go back
not-arrived = That part of the game has not arrived. Check your connection.
offline = You are offline, and that place is not on this device yet. Go there once while you are online, and it stays.
outdated = Some of your progress is from a newer Matchy Cat, and is safe. Update the game to carry on with it. Until then, that part is not saved.
update = Update
not-now = Not now
needs-webgl = Matchy Cat needs WebGL 2, which this browser does not offer.
unreadable-file = That file cannot be read.
too-old = This browser is too old for Matchy Cat. It needs Safari 16.4, Firefox 113, Chrome 96 or a later version.
tap-for-sound = Tap anywhere to turn the sound on.
may-not-last = This browser may forget your progress, for example after a week away. Export it to keep a copy. You can also do that in the settings.

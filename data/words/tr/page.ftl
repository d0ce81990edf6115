### Turkish, model-translated from the English in ../en/page.ftl.

loading = Yükleniyor
stuck = Kedi mahsur kaldı
slow = Bu iş beklenenden uzun sürüyor.
try-again = Tekrar dene
rescue = İlerlememi dışa aktar
go-back = Geri dön
not-arrived = Oyunun bu kısmı gelmedi. Bağlantını kontrol et.
offline = Çevrimdışısın ve orası henüz bu cihazda yok. Çevrimiçiyken bir kez uğra, cihazında kalsın.
outdated = İlerlemenin bir kısmı daha yeni bir Matchy Cat sürümünden geliyor ve güvende. Ona devam etmek için oyunu güncelle. O zamana dek o kısım kaydedilmez.
update = Güncelle
not-now = Şimdi değil
needs-webgl = Matchy Cat için WebGL 2 gerekiyor ama bu tarayıcı onu desteklemiyor.
unreadable-file = Bu dosya okunamıyor.
too-old = Bu tarayıcı Matchy Cat için çok eski. Safari 16.4, Firefox 113, Chrome 96 ya da daha yeni bir sürüm gerekiyor.
tap-for-sound = Sesi açmak için herhangi bir yere dokun.
may-not-last = Bu tarayıcı ilerlemeni unutabilir, örneğin bir hafta ara verirsen. Bir kopyasını saklamak için dışa aktar. Bunu ayarlardan da yapabilirsin.

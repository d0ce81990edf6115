### Turkish, model-translated from the English in ../en/shell.ftl.

## The settings

settings-title = Ayarlar
settings-music = Müzik
settings-effects = Sesler
settings-motion = Hareket
settings-full-screen = Tam ekran
settings-language = Dil
settings-recording = Hata kaydını indir
settings-export = Dışa aktar
settings-import = İçe aktar
settings-start-over = Baştan başla
languages-title = Dil

## Questions

start-over-title = Baştan başlansın mı?
start-over-text = Kazandığın her şey çöpe gider, kediyle yeniden tanışırsın.
start-over-confirm = Baştan başla
import-title = Bu kayıt yüklensin mi?
import-text = Dosyadaki ilerleme, bu cihazdaki ilerlemenin yerini alır.
import-confirm = Yükle
question-decline = Benimki kalsın

## Notes

import-newer = Bu kayıt daha yeni bir Matchy Cat sürümünden. Oyunu güncelle, sonra yeniden içe aktar.
import-too-large = Bu dosya bir Matchy Cat kaydı için fazla büyük. Oyunun dışa aktardığı bir dosya seç.
import-damaged = Bu dosya bir Matchy Cat kaydı değil ya da bozuk. Oyunun dışa aktardığı bir dosya seç.
export-done = İlerlemen { $file } dosyasında.
door-stuck = Bu kapı sıkışmış.

## Names of buttons that show only a picture. A screen reader says these.

label-album = Albüm
label-close = Kapat
label-back = Geri
label-next = Devam
label-next-page = Sonraki sayfa
label-previous-page = Önceki sayfa
label-door = { $place } açılan kapı
# A place is in the dative, for label-door.
place-care = Kedinin odalarına
place-cafe = Kafeye
place-toast = Tostun köşesine

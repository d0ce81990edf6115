### Turkish, model-translated from the English in ../en/cafe.ftl.

## The room

day = { $day }. gün
day-and-hour = { $day }. gün · { $hour }
day-titled = { $day }. gün: { $title }
hour-morning = Sabah
hour-afternoon = Öğlen
hour-evening = Akşam
hour-night = Gece
title-note = Açmak için dokun. Hikâye İngilizcedir.
end-heading = Son
end-note = Kafeyi yeniden açmak için dokun.

## Talk

owner = Sen
named = { $name }: { $words }
reading-auto = Kendiliğinden ilerle
reading-skip = Okunanları atla
log-title = Konuşulanlar
find-topic = Konu: { $name }
find-recipe = Tarif: { $name }
find-keepsake = Hatıra: { $name }
find-special = Özel içecek: { $name }
find-ending = Son: { $name }
notice-noted = Günlüğüne yazıldı
notice-restarted = Sahne değişti, baştan başlıyor.

## The counter

counter-hint = Bir tezgâha dokun ya da fincanı oraya sürükle.
counter-book = Tarifler
counter-undo = Geri al
counter-pour-away = Dök
counter-serve = Sun
station-machine = Kahve
station-kettle = Çay
station-steamer = Süt
station-ice = Buz
station-syrups = Aroma
station-toppings = Üstüne
taste-sweet = Tatlı
taste-rich = Yoğun
taste-lively = Canlı
taste-soothing = Dingin
book-title = Tarifler
book-note = Hazırlamak için dokun. Yeni karışımlar ve konuklar fazlasını öğretir.

## The journal and the day's end

journal-neighbours = Komşular
journal-days = Şimdiye kadar
journal-recipes = Tarifler
journal-finds = Konular ve hatıralar
journal-endings = Sonlar
journal-no-special = Özel içecek: henüz bulunmadı
journal-unseen = Henüz görülmedi
journal-empty = Henüz bir şey yok. Bir gün bekle.
journal-recipes-known = { $known } / { $all }
journal-served = Son içecek: { $drink }
day-end-title = { $day }. günün sonu
day-end-tomorrow = Yarın gelenler
day-end-close = Kapıyı kilitle

## The menu

stories-title = Hikâyeler
stories-new = Yeni hikâye
stories-replay = Bir günü tekrarla
stories-speed = Yazı hızı
stories-size = Yazı boyutu
speed-slow = Yavaş
speed-steady = Normal
speed-fast = Hızlı
speed-instant = Anında
size-normal = Normal
size-large = Büyük
size-largest = Çok büyük
replay-note = Gün boş bir yuvada yeniden başlar. Bu hikâye olduğu gibi kalır.
replay-full = Boş bir yuva gerekli. Önce bir hikâyeyi sil.
erase-text = Bu hikâye çöpe gider. Diğerleri ve kedi olduğu gibi kalır.
erase-confirm = Sil

## What a screen reader says

label-journal = Günlük
label-cat = Kedin
label-erase = { $slot }. hikâyeyi sil
label-taste = Tatlı { $sweet }, yoğun { $rich }, canlı { $lively }, dingin { $soothing }

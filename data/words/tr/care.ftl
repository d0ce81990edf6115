### Turkish, model-translated from the English in ../en/care.ftl.

## The star levels and the helper cats

levels-title = Yıldızlı bölümler
levels-days = { $days } gün
levels-day = Gün { $day }/{ $days }
levels-best = Rekor { $points }
levels-home = Eve dön
levels-collection = Yardımcı kediler
restart-title = { $level } ilk günden yeniden başlasın mı?
restart-confirm = Baştan başla

collection-title = Yardımcı kediler
collection-deck = Takımın
collection-count = { $owned }/{ $all } kedi

card-add = Takıma al
card-replace = { $name } ile değiştir
card-remove = Takımdan çıkar
card-locked = Önce bitir: { $level }
kind-reactive = Tetikte
kind-reactive-manner = Sırası gelince devreye girer
kind-combo-manner = Yaramazlık ya da boş eşleşme sıfırlar
kind-passive = Pasif
kind-passive-manner = Hep yardım eder
kind-active = Aktif
kind-active-manner = Dokun. Sonra ya da geç katılırsa { $cooldown } hamle dinlenir

victory-title = { $level } tamamlandı!
victory-points = { $points } puan
victory-best = Rekorun: { $points }
victory-new_best = Yeni rekor!
victory-awards = Yeni yardımcılar! Dokun ve tanış.
victory-continue = Devam

level-house_cat = Ev Kedisi
level-garden_party = Bahçe Partisi
level-attic_nights = Çatıda Geceler
level-grand_tour = Büyük Tur
level-top_of_the_tree = Ağacın Tepesi

helper-finn-name = Finn
helper-finn-description = Her balık eşleşmesi: +{ $points } puan.
helper-finn-flavour = Kaçan balık büyük olur. Ondan hiç kaçmadı.

helper-duchess-name = Duchess
helper-duchess-description = Çarpana her zaman { $multiplier } ekler.
helper-duchess-flavour = Teşrif etmiş ya, daha ne yapsın?

helper-dash-name = Dash
helper-dash-description = Seçtiğin satırı bir pençede siler.
helper-dash-flavour = Sen onu görmedin. Bir de perdelere sor.

helper-echo-name = Echo
helper-echo-description = Üst üste iki kez aynı renk: +{ $multiplier } çarpan.
helper-echo-flavour = Lafını hiç tekrarlamaz. Hiç tekrarlamaz.

helper-clover-name = Clover
helper-clover-description = Her bakım: +{ $points } puan, { $turns } sakin hamle.
helper-clover-flavour = Derdin ne olursa olsun, reçetesi şekerleme.

helper-biscuit-name = Biscuit
helper-biscuit-description = Önce süt, sonra kek: +{ $points } puan.
helper-biscuit-flavour = Hamur yoğurur. Hamur yoksa kucağını.

helper-aria-name = Aria
helper-aria-description = Bir ninni: { $turns } sakin hamle, +{ $multiplier } çarpan (zincir sürdükçe).
helper-aria-flavour = Her gece sahnede, sabahın dördünde.

helper-magpie-name = Magpie
helper-magpie-description = Konserve, kâse ve kutu: +{ $points } puan, { $turns } sakin hamle.
helper-magpie-flavour = Koltuğun altındaysa artık onundur.

helper-merlin-name = Merlin
helper-merlin-description = Seçtiğin taşı jokere dönüştürür.
helper-merlin-flavour = Hokus pokus! Raftaki vazo artık yok.

helper-mochi-name = Mochi
helper-mochi-description = Çarpana { $multiplier }, yaramazlıkların arasına { $turns } hamle ekler.
helper-mochi-flavour = Öyle tatlı uyur ki seni de esnetir.

helper-tango-name = Tango
helper-tango-description = Her üçüncü kutu eşleşmesi: +{ $points } puan.
helper-tango-flavour = İki ileri, bir geri, hop!

helper-chomp-name = Chomp
helper-chomp-description = Seçtiğin renkteki bütün taşları yer.
helper-chomp-flavour = Ömründe mama yüzü görmemiş. İnanmazsan sor.

## Names of things that show only as pictures. A screen reader says these.

label-levels = Yıldızlı bölümler
label-loadout = Kedinin gönlünü nasıl alacağını seç
label-board = Oyun tahtası. Ok tuşlarıyla gezin. İki taşın yerini değiştirmek için Enter’a, sonra bir ok tuşuna bas.
label-cell = { $tile }, satır { $row }, sütun { $column }
label-cell-held = { $tile } elinde. Yerini değiştirmek için bir ok tuşuna bas.
label-cat = Kedi
label-station = Kediyi { $station } götür
label-generator-ready = { $generator }, hazır
label-generator-lacking = { $generator }, hâlâ gerekenler: { $colours }
label-amount = { $tile }: { $amount }
label-helper-resting = { $helper }, { $turns } hamle daha dinlenecek
label-locked = Henüz bulunmadı
label-own-coat = Kedinin kendi tüyleri
label-status = { $need }: { $level }. İsteklilik: { $cost } üzerinden { $willingness }.
label-score = Puan: { $points }.
label-trick = Kedi { $turns } hamle sonra yaramazlık yapacak.
label-won = Kedi mutlu. Kazandın!
label-save-warning = İlerlemen kaydedilmiyor.

need-hunger = Açlık
need-thirst = Susuzluk
need-hygiene = Pasaklılık
need-play = Can sıkıntısı
# These are in the dative, for label-station.
station-hunger = mamasına
station-thirst = suyuna
station-hygiene = fırçasına
station-play = oyuncağına

tile-green_tuna = Yeşil konserve
tile-orange_bowl = Turuncu kâse
tile-purple_food_box = Mor kutu
tile-blue_milk = Mavi süt
tile-red_fish = Kırmızı balık
tile-yellow_cupcake = Sarı kek
tile-wild = Joker
tile-blocker = Tüy yumağı

generator-pat_head = Başını okşa
generator-scratch_chin = Çenesini kaşı
generator-wiggle_mouse = Fareyi oynat
generator-roll_ball = Topu yuvarla
generator-offer_box = Bir kutu ver

outfit-ginger = Sarman tüyler
outfit-midnight = Gece karası tüyler
outfit-snow = Kar beyazı tüyler
outfit-bow = Fiyonk
outfit-glasses = Gözlük
outfit-bandana = Bandana
outfit-party_hat = Parti şapkası
outfit-flower = Çiçek
outfit-crown = Taç

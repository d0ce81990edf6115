### Turkish, model-translated from the English in ../en/care.ftl.

## The star levels and the helper cats

levels-title = Yıldızlı bölümler
levels-days = { $days } gün
levels-day = Gün { $day }/{ $days }
levels-best = Rekor { $points }
levels-home = Eve dön
levels-collection = Yardımcı kediler
map-home = Ev
map-days = Günler
map-today = Bugün
map-cat = Kedim
map-helpers = Dostlar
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
level-front_step = Kapı Önü
level-milk_round = Sütçü Turu
level-wool_shop = Yün Dükkânı
level-bell_tower = Çan Kulesi
level-rooftops = Damlarda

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

helper-dot-name = Dot
helper-dot-description = Lazerler iki yönde de ateş eder. +{ $multiplier } çarpan.
helper-dot-flavour = Kırmızı noktayı yakaladı. Yerini söylemiyor.

helper-snip-name = Snip
helper-snip-description = Paketler ikişer kat açılır. +{ $multiplier } çarpan.
helper-snip-flavour = Postanı açar. Kesin ona gelmiştir.

helper-puddle-name = Puddle
helper-puddle-description = Süt üstünde eşleşme üç kat kazandırır. +{ $multiplier } çarpan.
helper-puddle-flavour = Süt dökmüş kediye hiç benzemez. Keyfi yerinde.

helper-pickle-name = Pickle
helper-pickle-description = Kavanoz iki kat hızlı dolar. +{ $multiplier } çarpan.
helper-pickle-flavour = Kafasını soktu. Gerisi için uğraşıyor.

helper-bobbin-name = Bobbin
helper-bobbin-description = İp hiç yayılmaz, yanındaki eşleşme onu koparır. +{ $multiplier } çarpan.
helper-bobbin-flavour = Bir ters, bir düz, bir mırr.

helper-minty-name = Minty
helper-minty-description = Kedi otu daha geniş patlar. +{ $multiplier } çarpan.
helper-minty-flavour = Salıdan beri şu duvara bakıyor.

helper-jingle-name = Jingle
helper-jingle-description = Ziller iki kat doldurur. +{ $multiplier } çarpan.
helper-jingle-flavour = Bugüne dek tek bir kuşu gafil avlayamadı.

helper-quill-name = Quill
helper-quill-description = Her kuş tüyü bir tane daha getirir. +{ $multiplier } çarpan.
helper-quill-flavour = Yastık mı? Ne yastığı?

## The days, and what each asks for

day-green_paws = Yeşil Patiler
day-the_fish = Balık
day-spilt_saucer = Devrilen Tabak
day-special_delivery = Özel Teslimat
day-moulting = Tüy Mevsimi
day-hairball_hour = Tüy Yumağı Saati
day-loose_end = İpin Ucu
day-quick_brush = Şipşak Fırça
day-ding_dong = Şıngır Mıngır
day-two_shelves = İki Raf
day-better_together = İki Patinin Sesi Var
day-gift_wrapped = Hediye Paketi
day-the_paw = Pati
day-keep_off = Çek Patini
day-bell_money = Zil Parası
day-bath_time = Banyo Vakti
day-the_tree = Ağaç
day-the_doormat = Paspas
day-letterbox = Posta Kutusu
day-dash_for_it = Bir Koşu
day-signed_for = İadeli Taahhütlü
day-the_bottle = Şişe
day-crates = Kasalar
day-puddle_jumping = Şapır Şupur
day-sour_mood = Ekşi Surat
day-shop_window = Vitrin
day-the_mitten = Eldiven
day-cast_off = Son İlmek
day-back_room = Arka Oda
day-the_jumper = Kazak
day-the_stairs = Merdivenler
day-the_belfry = Çan Odası
day-tangled_ropes = Arapsaçı
day-on_the_hour = Saat Başı
day-too_loud = Kafam Şişti
day-chimney_pots = Bacalar
day-pigeon_loft = Güvercinlik
day-the_gutter = Yağmur Oluğu
day-crescent_moon = Hilal
day-cats_whiskers = Bıyık Altından

demand-shape = Taşlar boşluklardan geçip düşer ama boşluk sırayı böler.
demand-lasers = Dörtlü sıra bir lazer noktası bırakır. Dokun ya da yerini değiştir.
demand-catnip = L ya da T şekli kedi otu bırakır. Dokun ya da yerini değiştir.
demand-feathers = Dörtlü kare bir kuş tüyü bırakır. Dokun ya da yerini değiştir.
demand-pairs = Daha büyük bir etki için iki oyuncağı birbiriyle değiştir.
demand-milk = Dökülmüş süt üstünde eşleşme iki kat kazandırır.
demand-parcels = Paketi yırtmak için yanında eşleşme yap.
demand-wrapped = Renklerden biri yalnızca paketlerde. Yırt, aç.
demand-yarn = İp yayılmadan taşı eşleştirip kurtar.
demand-bells = Zili en alta indir, gereken rengi kazan.
demand-paid_in_bells = Renklerden biri hiç düşmez. Onu yalnızca ziller verir.
demand-tricks = Kediyi engellemek için kırmızı pati izlerinde eşleşme yap.
demand-tantrum = Her yaramazlık, tabelalı kareleri paketlerle doldurur.
demand-sprint = Kazanmak için tek bakım yeter. Çabuk ol!

today-title = Günün tahtası
today-number = No. { $number }: { $day }
today-unplayed = Herkese aynı tahta, yardımcı yok.
today-result = { $turns } hamle, { $points } puan
today-shared = Matchy Cat No. { $number }: { $result }
today-play = Oyna
today-copy = Sonucu kopyala
today-copied = Kopyalandı

## Notes on the badges

note-trick-title = { $turns } hamle sonra yaramazlık
note-trick = { $trick }
note-foil = { $trick } Engellemek için pati izlerinde eşleşme yap.
trick-convert = Sana gereken taşları başka renge boyar.
trick-block = Tüy yumağı çıkarır.
trick-steal = Dolu bir göstergeden aşırır.
trick-shuffle = Tahtanın bir kısmını karıştırır.
trick-sulk = Küser ve bir kart pahalanır.
trick-crave = Canı bir şey çeker ve bir renk daha çok kazandırır.
note-craving-title = Canı çekti
note-craving = Bu renk, sonraki yaramazlığa dek { $times } kat kazandırır.
note-sulk-title = Küstü
note-sulk = Bu kart, sen kullanana ya da sonraki yaramazlığa dek daha pahalı.
note-free-title = Bedava hamle
note-free = Bu kartı kullanmak hamle harcamaz.
note-jar-title = Kavanoz
note-jar = Dolu göstergeden taşanlar burada birikir. Kavanoz dolunca bir oyuncak düşer.
note-paws-title = Patiler
note-paws = Üç pati için { $three }, iki pati için { $two } hamlede kazan.
note-score-title = Puanın
note-score = Üst üste gelen her yararlı eşleşme çarpanı artırır.

## The cat's own page

household-title = Kedin
household-rename = İsim
bond-wary = Sana katlanıyor
bond-warm = Sana epey ısındı
bond-devoted = Sana bayılıyor
anchor-floor = Yerde
anchor-corner = Köşede
furniture-rug = Kilim
furniture-cushion = Minder
furniture-cat_tree = Kedi ağacı
furniture-basket = Sepet
furniture-window_seat = Cam kenarı
naming-done = Tamam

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
label-paws = Pati: { $paws }. Kullanılan hamle: { $turns }.
label-day = { $day }. Pati: { $paws }.
label-wear = Hediyeyi tak ya da çıkar
label-space = Boşluk
label-delete = Sil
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
tile-hole = Boşluk
tile-row_laser = Satır için lazer noktası
tile-column_laser = Sütun için lazer noktası
tile-catnip = Kedi otu
tile-feather = Kuş tüyü
tile-bell = Zil
tile-parcel = Paket, kat sayısı: { $layers }
tile-yarn = ipe dolanmış
tile-milk = dökülmüş süt üstünde
tile-marked = yaramazlık için işaretli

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

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Surefoot hakkında</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Asla tahmin gerektirmeyen Mayın Tarlası.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Qt ile yapılmış, MIT lisanslı özgür yazılım.
Çevirileri bir yapay zekâ modeli yapmıştır.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>3BV aralığı</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Yalnızca bu aralıktaki tahtaları ver</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>En az</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>En çok</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Bu tahta boyutu için geçerlidir. Bu oyunlar işaretlenir ve en iyi süreleri ayrı tutulur.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Bloklar</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>Maraton başlangıç &amp;seviyesi:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>Basılı tuşun yineleme ge&amp;cikmesi:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>Yineleme &amp;aralığı:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Anında</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>&amp;Yavaş indirme hızı:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Arkadaşına meydan oku</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Arkadaşın kodu Surefoot’a yapıştırır ya da dosyayı açar ve bu tahtada seninle yarışır. Dosyada oyun kaydın da bulunur.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Adın:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Meydan okuma kodu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Dosyaya kaydet…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Kodu kopyala</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Tespitler</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Kalıp</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Adet</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Olağan süre</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Kolaya göre</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Kayıp süre</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Gidişat</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Tüm antrenmanlar</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tuşlar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Değiştir</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ekle</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>K&amp;aldır</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>Tümünü &amp;sıfırla</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>&amp;Görünüm ve ses</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>T&amp;ema:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>&amp;Dil:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>&amp;Hareketi azalt: parçacık, dalga ve sarsıntı olmasın</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Ses düzeyi:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Sesi k&amp;apat</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>Mü&amp;zik:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Koç</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Rekorlar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosya</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Oyna</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>Oy&amp;unlar</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>Ko&amp;laylıklar</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>&amp;Sayıya tıklayınca, hepsi kesin mayınsa komşularına bayrak koy</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>T&amp;amamlanan sayıları soluklaştır</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>&amp;Fazla bayrağı olan sayıyı işaretle</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>Ü&amp;zerine gelinen sayının komşularını göster</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Bunlar yalnızca senin gördüklerini kullanır, yani en iyi sürelerin yine sayılır.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Sabit &amp;hücre boyutu:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Hücre boyutu</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>&amp;Pencereyi tahtaya göre daralt</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Kontroller</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>&amp;Sayıya sol tık, çevresindeki hücreleri açar</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>Orta tuş ya da iki tuş birlikte her zaman açar.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Ba&amp;yrağa sol tık, bayrağı kaldırır</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Kapalıyken hiçbir şey yapmaz. Hiçbir durumda kazmaz.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>İkinci sağ tık, so&amp;ru işareti koyar</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>Yalnızca kendine bir not: hücre yine de kazılabilir.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Dışa aktarılan kayıtlardaki adın:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Mayın Tarlası</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Zorluk:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>G&amp;enişlik:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Yükseklik:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>M&amp;ayın:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>&amp;Uzun tahtalar:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>M&amp;od:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>Gele&amp;neksel ilk tık: güvenli, ama 3×3 boş alan yok</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>Izga&amp;ra:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Tahta ve mod</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Veri</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Yalnızca galibiyetler</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>&amp;Bayraksız</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Tahta aç</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Okuma biçimi</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>Tahtanın okunan hâli</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>Tahtadaki toplam &amp;mayın:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;En iyiler</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Tahta ve mod</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>&amp;Bayraksız</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>En iyi oyunlar</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>İ&amp;statistikler</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geçmiş</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Deneme türü</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Geçmiş</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>&amp;CSV olarak aktar…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>B&amp;aşarımlar</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Başarımlar</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>Günlü&amp;k</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Günün tahtaları</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>En iyi ilk denemeler</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>İ&amp;zle</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>İ&amp;ncele</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Yeniden dene</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Dışa aktar…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>Si&amp;l</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Hız verileri</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>İlk denemelerin, en hızlısından başlayarak. Geçmiş günler işaretlenir ama sıralamaya girmez.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>Her 3BV için en iyisi</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Veri</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>En az</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>En çok</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Yarış</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Önceki hamle (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← ve → hamleler arasında gezer. ↑ ve ↓ tahminden tahmine atlar.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamleler</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Sonraki hamle (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Oynat veya duraklat (Boşluk)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oynat</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Hız (+ ve −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Boyut ve mayınlar</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Genişlik:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Yükseklik:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>Tahtadaki toplam &amp;mayın:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>I&amp;zgara:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Keşfetmek için oynamaya devam et.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Gizli</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Geçmişi yedekle</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Geçmiş dosyaları (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Oyunları içe aktar</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Geçmiş dosyaları ve oyun kayıtları (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>İçe aktarma durduruldu. Kalanları eklemek için aynı dosyaları yeniden içe aktar.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Oyun seç</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Henüz sıralamaya giren oyun yok</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Gösterilecek oyun yok</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Devam eden oyun sona erecek.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>satır %L1, sütun %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>sol üst: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>üst: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>sağ üst: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>sol: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>sağ: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>sol alt: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>alt: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>sağ alt: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Tüm tahtalar</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tüm sonuçlar</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Tüm denemeler</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Geçmişi dışa aktar</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Hesap tablosu (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln oyun</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>Geçmiş okunamıyor.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Dışa aktarılamıyor</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Tüm veriler</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Tüm oyunlar</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Bu tuşun görevi değiştirilemez</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>“%1” için de kullanılıyor</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Bir komut seç, önce Boşluk tuşuna, sonra istediğin tuşa bas.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>“%1” için bir tuşa bas. Vazgeçmek için Esc tuşuna bas.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Şunlardan biri: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>Aynı tohum ve aynı ilk kazı, aynı tahtayı verir.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Asla tahmin gerektirmeyen Mayın Tarlası.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Çayır</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek karşıtlık</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Sisteme göre açık veya koyu</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Sistemle aynı</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Başarım: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Ayarlar kaydedilemiyor</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>%1 dosyasına yazılamıyor; değişiklikler sen çıkana kadar geçerli.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Tahta açılamıyor</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Oyun kaydı</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>Geçen saniye</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Hız verileri</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Bu yardımı gösterir.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Sürümü gösterir.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Beklenmeyen argüman: “%1”.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 eksik.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1, %2 ile %3 arasında bir tam sayı alır; “%4” geçersiz.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 şunlardan birini alır: %2. “%3” geçersiz.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Bkz. “%1 --help”.</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Yeniden hoş geldin</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Devam etmek için tıkla veya %1 tuşuna bas</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Henüz sıralamaya giren oyun yok</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Yeterli bellek yok.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>Oyun oyun: %1</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Son %L1 oyunun ortalaması</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Tek oyun</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>3BV’ye göre saniye</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>Bu 3BV ve üzerinde en iyi</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>Yenilgilerin nedenleri</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>Bitmemiş</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Kazanıldı</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kaybedildi</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Terk edildi</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>İlk deneme</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Bilinen tahta</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pratik</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Yardımlı</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Rekorun!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>Sıra: %L1/%L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Puan: %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Yeni kişisel rekor!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>İçe aktarılmış</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Devam eden oyun sona erecek.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>Bu oyun artık geçmişte yer almıyor.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Bu oyun başka bir pencerede oynanıyor.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Bugünün tahtasını oyna</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Seçili günün tahtasını oyna</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Kazanılan: %L1/%L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Günlük seri</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>En uzun günlük seri</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Tamamlanan gün</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>De&amp;vam et</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>İ&amp;zle</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>%Ln oyun silinsin mi? Bu işlem geri alınamaz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Oyun oynanırken ya da geçmişe yazılamıyorken silme yapılamaz.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>İle&amp;rleme</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Bu kayıtlar içe aktarıldı ve yalnızca kendi aralarında sıralanır.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Yalnızca yeni bir tahtadaki yardımsız ilk denemeler sayılır.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Yeni tahtalardaki ilk denemelere göre. Terk edilen oyun, kazanılmamış sayılır.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Her deneme sayılır. Yalnızca yardımsız galibiyetler sıralanır.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Yeni bir oyun başlayacak.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>“%1” sayfasına bak.</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Oynanan</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Kazanma oranı</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>En uzun seri</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>En iyi</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Ortanca</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Oynama süresi</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 dk</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 sa</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>Grafik dışı: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Haftalara göre süreler (saniye)</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Haftalara göre puanlar</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Süre dağılımı (saniye)</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Puan dağılımı</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Ustalık</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Klasörü göster</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Önceki bir geçmiş kenara ayrıldı</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>İçinde hâlâ okunabilen oyunlar şimdiki geçmişe eklenebilir.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Oyunları kurtar</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Kalsın</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Günlük seri</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Yeni oyun</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>Bu oyunu yeniden d&amp;ene</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Duraklat</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Zorluk</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>İ&amp;pucu</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>&amp;Kaydı izle</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Hız verileri</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Çalış</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Bulmaca</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorlar</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>&amp;En iyi oyunlar</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>İ&amp;statistikler</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Geçmiş</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Başarımlar</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>Günlük &amp;takvim</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>&amp;Yedekle…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>İçe &amp;aktar…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Tam &amp;ekran</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Dil</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Sesi kapat</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ayarlar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Çı&amp;k</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Nasıl oynanır</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>Surefoot &amp;hakkında</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>İ&amp;lerleme</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>&amp;Klasörü içe aktar…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>%1 oyununa geçmek için yeniden Esc tuşuna bas.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Oyunun saklandı. %1 ile geri dönebilirsin.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Bu oyunu dene</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Kalan saniye</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İncele</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Özet</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Sonraki</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>Maraton</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Seviye %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Kalan satır</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Sonsuz, %L1. seviyeden başlar</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>Zamana karşı 40 satır</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 dakikada en yüksek puan</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Başlangıç seviyesini ayarla…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Kaydır</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Döndür</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Yavaş indir</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hızlı düşür</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sakla</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Sprint bitti!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Süre doldu!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Oyun bitti</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Saniyede parça</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Parça</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Bloklar</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Bu parça nereye konsa boşluk bırakıyor; onu sakla ve diğerini oyna.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Her yerde boşluk kalıyor. Bundan daha az boşluk bırakan yer yok.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Buraya koyarsan bir boşluktan kurtulursun.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Burada boşluk bırakmaz. Boşluk bırakmayan yerler: %L1/%L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Temizlediği satır: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Yüzeyi düzleştirir, böylece sıradaki parçalar daha kolay oturur.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Hiçbir parça gereksiz yere boşluk bırakmadı.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Gereksiz boşluk</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Tuş basışı</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Boşa basış</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>%L1. parça</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Kazı</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pratik</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>Zamana karşı 10 satır moloz</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Yer çekimi yok; geri alma ve ipucu var</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Yarım tur</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Dibe ulaştın!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Daha temiz bir yer görmek için bir parça seç, sonra hepsini sırayla gez.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>Çarpıların yerinde boş bir hücreyi örttü. Halkaların yerinde hiçbirini örtmezdi.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Duvar ustası</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Toplam 1.000 satır temizle.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Bir vuruşta dört</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Tek parçayla dört satır temizle.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Kıvrak hareket</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>T-spin ile iki satır temizle.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Hız kesmeden</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Art arda 5 parçayla satır temizle.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Bitiş çizgisi</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Bir Sprint bitir.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Tertemiz</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Oyun alanını boşalt.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Sola kaydır</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa kaydır</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Sağa döndür</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Sola döndür</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Yavaş indir</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hızlı düşür</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sakla</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Düşen parçaları kaydır ve döndür. Parçanın gölgesi nereye ineceğini gösterir. Bir parçayı sonrası için saklayabilirsin.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klavye</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Fare veya dokunma</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Kaydır</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Yana sürükle</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Döndür</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Dokun</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Aşağı sürükle</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Aşağı fırlat</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Yukarı fırlat</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Yarım tur</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri al</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Dolan satır temizlenir. Aynı anda ne kadar çok satır temizlersen o kadar çok puan alırsın. Her on satırda parçalar hızlanır.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>T parçasını döndürerek dar bir aralığa sokarsan T-spin olur: böyle temizlenen iki satır, düz bir dörtlüden fazla puan getirir. Peş peşe zor temizlemeler ve kombolar ek puan kazandırır.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Seviye %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Peş peşe</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Mini T-spin</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Tekli</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>İkili</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Üçlü</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Dörtlü</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Kombo ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>Tam temizlik!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Saklanan</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Sıradaki</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Seviye</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Satır</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Peş peşe</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Parça/sn</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Fark</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>%L1 şeker patlat: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Şekere dokun, patlayıp kutuya girsin. Tek seferde ne kadar çoksa bonus o kadar büyük!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Bu ikisini takas et. Birbirine değen üç aynı meyve, şekli ne olursa olsun şekere dönüşür.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Şeker yerinde kalır. Yeni bir takasla daha fazlasını yap; en iyisi hemen yanına.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>Beş takas içinde hedefte yaklaşık %L1/%L2 düzeyine ulaştırabilir.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>Beş takas içinde yaklaşık %L1 puan daha getirebilir.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Takas: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Hedefe ulaştırır.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Dörtlü grup, bütün satırını götüren çizgili şekeri oluşturur.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Beşli grup, satırını ve sütununu götüren yıldızlı şekeri oluşturur.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Altılı grup, aynı türden bütün meyveleri götüren gökkuşağı şekerini oluşturur.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Ayrı şekerleri birleştirip %L1 şekerlik tek bir küme yapar.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>Kümeyi %L1 şekere çıkarır; her şeker bir öncekinden fazla puan getirir.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Büyütebileceğin yeni bir şeker kümesi başlatır.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Yapılabilecek takas yok; bu hamle yeni meyvelere yer açar.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>Ardından düşenler bedavaya yeni şeker oluşturur: en az %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Takas harcamaz ve bekleyen meyvelerin düşmesini sağlar.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>Beş takas içinde hedefe ulaştırabilir.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>Süreli</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 saniye</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Süre doldu!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamleli</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 takas</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>Bu son takastı!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>Dilediğin kadar</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>İyi oynadın!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Kalan takas</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Şeker yapmak için meyveleri takas edip en az üçlü gruplar kur.
Bitişik şekerleri dilediğin an patlat: ne kadar çoksa o kadar puan.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>Takas başına %1</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Dilediğin zaman bitir. 30 takastan itibaren oyun, takas başına puanla sıralamaya girer.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Bitir</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Kutudaki</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>En büyük patlatma</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Takas başına</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Takas</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>Ş&amp;eker</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Seviyeler</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Hedefler ve yıldızlar</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Takas hakkın bitti</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Seviye %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>İlk kurallar</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Sonraki seviye</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Seviye seç</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Siparişi tamamla: %1. Her şeker, yapıldığı meyve sayılır.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Yanlarında şeker patlatarak ya da özel şekerle vurarak bütün kasaları kır.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Patlatmadan %L1 şekerlik tek bir küme yap.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln takas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Rekorun</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Toplam yıldız</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Biraz şeker patlat, yeni meyveler düşsün.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Hedefe ulaştın!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Sipariş</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Kasalar</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Tek şeker</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>İpucu alırsan galibiyet tek yıldız getirir.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Hiçbir takas grup oluşturmuyor</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Artan takaslar için</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Şekerci</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Toplam 2.000 şeker kutula.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Beklemeye değdi</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Tek seferde 15 şeker patlat.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Şeker coşkusu</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Acil sipariş</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Süreli bir oyunda 1.000 puan yap.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Acelesi yok</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Tek bir Zen oyununda 100 takas yap.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Bir taşla iki kuş</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Tek takasla iki grup oluştur.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Tek seferde 30 şeker patlat.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>İnce çizgi</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Çizgili şeker yap.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Kayan yıldız</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Yıldızlı şeker yap.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Gökkuşağının ötesinde</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Gökkuşağı şekeri yap.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Zincirleme tepkime</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Tek seferde 4 özel şeker patlat.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Armut piş, ağzıma düş</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Tek düşüşte 15 şeker yap.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Büyük plan</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Hamleli bir oyunda 6.000 puan yap.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Kasa kıran</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Toplam 100 kasa kır.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Siftah</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Bir seviyeyi geç.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Yok satıyor</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Bütün seviyeleri geç.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Yıldız pastacı</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Seviyelerde 60 yıldız kazan.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Kırıntı bile kalmadı</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Bütün tepsiyi tek seferde patlat.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Ucu ucuna</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Bir seviyeyi son takasla geç.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Sola git</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa git</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Yukarı git</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Aşağı git</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Seç veya patlat</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Komşuları sesli oku</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Yan yana iki meyveyi, aynı türden en az üçü birbirine değecek biçimde takas et. Her şekil geçerli.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Meyveler oldukları yerde şekere dönüşür. Henüz hiçbir şey düşmez, yani yanlarına başka şekerler ekleyebilirsin.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Bir şekere dokununca ona bitişik bütün şekerler patlayıp kutuya girer. Beklemek bonusu büyütür ama tepside yerini daraltır.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klavye</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Fare veya dokunma</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Gezin</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Takas et</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Sürükle veya iki meyveye de dokun</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Patlat</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Şekere dokun</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Se&amp;viye</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri al</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Dörtlü, beşli ve altılı gruplar özel şeker oluşturur. Bunlar bir satırı, satırla sütunu ya da aynı türden bütün meyveleri götürür. Yanında şeker patlayan kasa kırılır.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Yapılabilecek takas yok: karıştırıldı</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln takas</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Daha iyi bir hamle bulunamadı.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Beş takas ilerisine bakan yaklaşık bir hesaba göre en çok bu hamleler kaybettirdi.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>En iyi hamleler</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>%L1. hamle</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>hedeften %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln yedek takas</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Kayıp: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>Beş takas içinde her birinin yaklaşık getirisi:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>Seninki (×)</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>Altın renkli</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Takas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puan</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Hedef</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>duraklatıldı</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>şeker, %L1 tane bitişik, değeri %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>çilek</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>portakal</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>muz</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>armut</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>yaban mersini</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>üzüm</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, seçili</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Grup oluşmadı. Yerlerine döndüler.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Yeni şeker: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Patlatılan: %L1. Puan: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Yapılabilecek takas yok: karıştırıldı</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>%1 konumundaki şekeri patlat.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>%1 ile %2 konumlarındaki meyveleri takas et.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>kasa</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>hücre yok</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>çizgili</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>yıldızlı</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>gökkuşağı</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>Bu sütunda düşmeyi bekleyenler: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Art arda pozisyonlar ya da standart girdi için -.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o kesin güvenli, * kesin mayın demektir.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Olasılıklar tam hesaplanıp yuvarlanmıştır.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Olasılıklar yaklaşıktır: pozisyon sayılamayacak kadar karışık.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Açılacak hücreyi de söyler.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>%1 hücresini aç.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>Tahta temizlendi: yapacak bir şey kalmadı.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>%1 hücresine bayrak koy.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Tahmin olarak %1 hücresini aç.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>%2 konumundaki %1 sayısına bak.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Her hücrenin mayın olasılığını verir.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Sıradaki adımı ve gerekçesini verir.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: güvenli %%2, kazanma %%3</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>en iyisiyle başa baş</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>bilgi vermez</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Düşünmeye değer hamleleri de kazanma olasılığına göre listeler.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Bu olasılık tam hesaplanamadığında oynanacak dizilim sayısı. Varsayılan: 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Oyun sayısı.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>İlk kazı. Varsayılan olarak oyuncu seçer.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (varsayılan) ilk hücreyi, opening ise çevresindeki 3×3 alanı mayınsız tutar.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>%L2 oyunda %L1 galibiyet: %%L3, standart hata %L4, süre %L5 sn.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Rastgele tahtalar oynar ve galibiyetleri sayar.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Surefoot’un Mayın Tarlası motoru. Komutlar:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>“%1” diye bir komut yok. Komutlar: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Bir komut belirt: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>Pozisyon, mayınların yerini belirtmez.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>En az tık: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Bulunan en az tık (kanıtlanmadı): %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Bir tahtayı temizlemeye yeten en az tıkı bulur.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Dizilimler, bir oyun kaydı ya da standart girdi için -.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Herhangi bir biçimde tahta veya oyun kaydı ya da standart girdi için -.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>%L1 saniyede kazanıldı.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>%L1 saniye sonra kaybedildi.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>%L1 saniye sonra yarım bırakıldı.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Biçim: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Tahta: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Paylaşım kodu: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>Yazılacak dosya: .txt, .mbf veya .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Bir tahta veya oyun kaydı hakkında bilgi verir.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Bir tahtayı veya oyun kaydını başka biçimde yazar.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Oyuncu: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>İlk kazı. Varsayılan: tahtanın ortası.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Tahta sayısı. Varsayılan: 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (varsayılan) veya classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>classic için: opening (varsayılan) başlangıcın çevresindeki 3×3 alanı, safe ise yalnızca başlangıcı mayınsız tutar.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe için --mode classic gerekir.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>%2 konumundan başlayan, tahmin gerektirmeyen bir %1 tahta bulunamadı. Daha az mayınla veya --mode classic ile dene.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Tahta üretir.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>Gereken en zor mantık: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>--grade yalnızca tahminsiz tahtalarda kullanılır.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Derecesi %2 olan bir %1 tahta bulunamadı. Başka bir dereceyle ya da derecesiz dene.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Sayılara tek tek bakmanın en az kaç kez yetersiz kalacağı.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Tahtanın gerektireceği kalıp: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>Tahtanın 3BV aralığı, örneğin 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv, 100-120 gibi bir aralık alır; “%1” geçersiz.</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>--stalls ve --pattern yalnızca tahminsiz tahtalarda kullanılır.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>İsteğe uyan bir %1 tahta bulunamadı. Koşulları gevşet veya boyutu değiştir.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Kalıplar yalnızca kare ızgara içindir.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty yalnızca --puzzle ile kullanılır.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>açılan %1/%2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>puan %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Saklanan oyunları eskiden yeniye listeler.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Yazılacak dosya.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Bütün geçmişi tek dosyaya yazar.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Bir geçmiş dosyası, oyun kaydı, kayıt paketi ya da bunları içeren bir klasör.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Yedekleri ve oyun kayıtlarını geçmişe ekler.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>adım: %L1, olağan süre: %2, kayıp süre: %3, hata: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Bütün oyunlarında hangi kalıpların sana zaman kaybettirdiğini gösterir.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Yalnızca bu adla içe aktarılan oyun kayıtları.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Çıktı yazılamıyor: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1/%L2 tamamlandı</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Aranıyor: sınırın %%L1 kadarı kullanıldı</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Bulmaca üretir. --size gerekmez.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>Bulmacanın zorluğu, 1 ile 5 arasında. Varsayılan: 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>Bulmacalarda --%1 kullanılmaz.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Bir bulmacada en çok %1 hücre olur ve bunların en az ikisi güvenlidir.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Böyle bir bulmaca bulunamadı. Koşulları gevşet veya boyutu değiştir.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Serüvendeki bulmacaları yazdırır.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>Toplu aç %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Aç %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Herhangi bir biçimde oyun kaydı ya da standart girdi için -.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>Bu bir tahta, yani incelenecek hamle yok.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Bir oyun kaydındaki her kazıyı ve toplu açmayı değerlendirir.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Her satıra bir JSON nesnesi yazdırır.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Kullanılacak çekirdek sayısı. Varsayılan: tümü.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>Tahta, örneğin 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>Aynı tohum aynı tahtaları verir.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Bir tahmin üzerinde ne kadar düşünüleceği: 0 (yalnızca en düşük olasılık) ile %1 arasında. Varsayılan: %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Kalan bayrak</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Kalıp</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Doğru!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>O hücrenin güvenli olduğu kanıtlanabilir.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>O hücrenin mayın olduğu kanıtlanabilir.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Bu tahmin olur: sayılara göre orada mayın olabilir de olmayabilir de.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Bu kez olmadı</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Kanıtlanabileni bul</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Kesin güvenli bir hücreyi kaz ya da kesin mayın olan birine bayrak koy. Tahtadaki bayraklar doğru.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>O da kanıtlı, ama vurgulanan hücrelerde daha zor bir adım var.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Vurgulanan hücrelere bak.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Yanıtı göster</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Kanıtı göster</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Buna uyan dizilim yok</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>Mayın sayısı, tahtadaki sayılarla uyuşmuyor. İkisinden birini düzelt.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>İşaretli sayıların hepsi birden doğru olamaz.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Boyut ve mayınlar…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Bir tahta çiz veya yapıştır.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Bir hücrenin üzerine gelip sayısına, bayrak için F tuşuna, kapatmak için Delete tuşuna bas. Aşağıdaki düğmelerle de boyayabilirsin.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Güvenli hücre: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Tahta temizlendi.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Güvenli hücre yok</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Güvenli hücre bulunamadı</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Bu pozisyon, hamleleri karşılaştırılamayacak kadar karışık.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>Oyunun tamamını kazanmanın kesin olasılığı:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>Sonuna dek oynatılan oyunlara göre kazanma olasılığı:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Başa baş</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Bilgi vermez</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Tahmin gerekmiyor</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Tahmin gerekiyor</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Tahminsiz bir yol bulunamadı</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>Halkalı hücreden başlayınca mantıkla temizleniyor.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>Halkalı hücreden başlayınca mantık, vurgulanan hücrelerde tıkanıyor.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Bu tahtayı oyna</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Mantık derecesi</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>İşaretli hücreleri kontrol et</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Yanlış okunmuş olabilirler. Birini düzeltirsen aynı görünenlerin hepsi düzelir.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Hepsi doğru</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Resmi kapat</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>En iyi hamle</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Tahta açılamıyor</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>Düzenleyici en çok %1×%1 boyutunda tahta alır. Bunu Oyna sekmesinde aç.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopyalandı</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Yapıştıran herkes bu tahtayı alır.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Kalan bayrak</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mayın</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Pozisyon</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Dizilim</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Boyut ve mayınlar…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Aynı görünenler de değişti</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Değişen hücre: %L1. %2 ile geri alabilirsin.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Bir tahta veya oyun kaydı en çok %1 MiB olabilir.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>Bu, bilinen biçimlerde bir tahta veya oyun kaydı değil.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>Bu bir kayıt paketi. İçe aktar ve kayıtları geçmişten aç.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>Dosya adı tahta için .txt veya .mbf, oyun kaydı için .evf ile bitmeli.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Pozisyon dönüştürülemez, çünkü mayınların yerini belirtmez.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Burada ikinci bir tahta başlıyor. Her dosyada tek tahta olmalı.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>Tahtada dizilime ait mayınlar (*) ile pozisyona ait sayılar veya bayraklar bir arada.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>Bağlantı yanlış yazılmış veya eksik: mayınları boyutuna uymuyor.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>Bu kimlikte yalnızca tohum var. O oyunda bir hücre kaz, sonra Game → Specific altındaki kimliği kopyala.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Tahta veya oyun kaydı aç</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Tahtalar ve oyun kayıtları (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Pano</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>Bırakılan metin</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Tahta açılamıyor</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Tahta aç</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Bu tahtayı açarsan devam eden oyun sona erer.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aç</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>Bırakılan resim</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln hücre açıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>duraklatıldı</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>boş</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>kapalı</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bayrak</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>soru işareti</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>buradan başla</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mayın</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>yanlış bayrak</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, mayın olasılığı %%2</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Konan bayrak: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, bayrak fazla</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Metin olarak dizilim (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Tahta (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Oyun kaydı (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Dışa aktar</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Dışa aktarılamıyor</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Pozisyon (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>3×3 boş başlangıç için mayın çok fazla: en çok %Ln tane sığar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Güvenli başlangıç için mayın çok fazla: en çok %Ln tane sığar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Yoğunluk %%1. 0 ile %Ln arasında mayın sığar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Kenarlar 1 ile %L1 arasında olmalı.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Pencereye göre döndür</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Her zaman dikey</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Her zaman yatay</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Başlıkta %n satır belirtilmiş, ama daha fazlası var.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>“%1”, “9x9/10” veya “9x9/10 start 4,4” gibi bir başlık değil.</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Burada tahta yok. Tahtalar “9x9/10” gibi bir satırla başlar.</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>Tahta %n satırda bitiyor, ama başlığında %1 yazıyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>Satırda %n hücre var, ama başlıkta %1 yazıyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>%2 konumundaki “%1” bir hücre değil: yalnızca “%3” kullanılabilir.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Bayraklı</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mayın</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Mayınsız</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>İlk kazı</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1, bayt %2: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>Bu meydan okuma için daha yeni bir Surefoot sürümü gerekiyor.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>Meydan okuma bozuk veya eksik. Yeniden gönderilmesini iste.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChoiceWords</name>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games. No move was found to win more, so the rest is luck.</source>
        <translation>Bu hamleyle böyle oyunlarda kazanma oranın %1 olur. Daha çok kazandıran bir hamle bulunamadı; gerisi şans.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Böyle oyunlarda kazanma oranın bu hamleyle %1, en iyi hamleyle %2 olur.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Reytingin</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Karışık alıştırmalar</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Bu alıştırma</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>yaklaşık %%L1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Bir sayı</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>İki sayı</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Uzun zincirler</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Mayın sayısı</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Güvenli olduğu kanıtlanabilen hücre yok, tahmin etmen gerekecek.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Güvenli hücre bulunamadı, ama pozisyon çok karışık olduğundan hiç olmadığı da kesin değil.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Kaç mayın kaldığına bak.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Vurgulanan %Ln sayıya ve kaç mayın kaldığına bak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Vurgulanan sayıya ve çevresindeki hücrelere bak.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Vurgulanan %Ln sayıya birlikte bak.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>En iyi tahmin</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Bu hücrede mayın var</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Bu bayrak yanlış</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Bu hücre güvenli</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>En iyi tahmin bu hücre: mayın olasılığı %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>Üzerindeki bayrak yanlış.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Ayrıca %1 konumundaki bayrak yanlış.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%2 konumundaki %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>%Ln sayı daha</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>mayın sayısı (%Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>Bu pozisyon olanaksız. Şunlara uyan dizilim yok: %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Kanıtlı</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Zorunlu tahmin</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Gereksiz tahmin</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Kesin mayın</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Bu hamlenin mayına denk gelmesi olanaksızdı.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>%1 risk aldın, oysa onay işaretli hücre güvenliydi.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Orada mayın olduğu kanıtlanabilirdi; onay işaretli hücre ise güvenliydi.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Orada mayın olduğu kanıtlanabilirdi.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Şanssızlık.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>Şanssızlık değil.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Ayrıca üzeri çizili bayrak yanlış.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Ayrıca “!” işaretli sayının çevresinde fazla bayrak var.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Ayrıca %1 konumundaki sayının çevresinde fazla bayrak var.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Güvenli olduğu kanıtlanabilen hücre yoktu.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Güvenli hücre bulunamadı.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Aldığın %1 risk, olabileceklerin en düşüğüydü.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Aldığın risk %1, en düşük risk ise %2 idi.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>Kısmen şanssızlık.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>Yanındaki onay işaretli hücre kesin güvenliydi; herhâlde onu açmak istemiştin.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>El kayması.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>El kayması</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Veri beklenenden erken bitiyor.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>“%1” eksik.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>“%1” değeri burada geçerli değil.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>Bu, %1 biçiminde değil ya da bozuk veya yarım kalmış.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>%2 biçiminin %1 sürümü tanınmıyor.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>%1 olay kodu tanınmıyor.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>%1 konumundaki mayın tahtanın dışında veya iki kez yazılmış.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Bu oyun, Surefoot’ta bulunmayan kurallarla oynanmış.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>Oyun, kayıt dosyasına sığmayacak kadar uzun.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Oyun kaydına konacak hamle yok. Tahta için .mbf veya .txt kullan.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>%1 biçiminde kenarlar en çok %2 olabilir, bu tahta ise %3×%4. Bunun için .txt kullan.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>İlk kazıdan beri geçen saniye</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>Tahtayı toplu açma olmadan temizlemeye yeten en az kazı</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>Saniye başına tamamlanan 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Tık</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>İşe yarasın yaramasın her kazı, işaret ve toplu açma</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Verim</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>Tık başına tamamlanan 3BV (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Öngörülen süre</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>Bu hızla bütün tahtanın alacağı süre</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>En az tık</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>Mayınların yerini bilen biri için gerçek alt sınır</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>En az tıkın açgözlü yöntemle bulunan yaklaşık değeri</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>İnsan ZiNi</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Aynı hesabın, önce açıklıklar kazılarak yapılanı</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Açıklık</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Boş hücre grupları</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Ada</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Hiçbir açıklığa değmeyen sayı grupları</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Sol tık</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>İşe yarasın yaramasın kazılar</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Sağ tık</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>İşe yarasın yaramasın konan veya kaldırılan işaretler</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Toplu açma</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>İşe yarasın yaramasın toplu açmalar</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Tık/sn</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Saniye başına tık</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Yol</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>İşaretçinin aldığı yol (bir hücre 16 birim)</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Etkili tık</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Hücre açan veya bir mayına ilk kez bayrak koyan tıklar</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Doğruluk</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>Etkili tıkların bütün tıklara oranı</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Üretkenlik</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>Etkili tık başına tamamlanan 3BV</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Üç klasik seviyeyi karşılaştırmaya yarayan hız puanı</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Şans</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Atlatılan riskler: 1 onda bir, 2 yüzde bir şans demektir</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 sn</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%%1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FileBytes</name>
    <message>
        <source>No data comes from this pipe or device.</source>
        <translation>Bu kanaldan (pipe) veya aygıttan veri gelmiyor.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Dosya yazılamıyor: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Bir mayın bul</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Her sayı, çevresindeki sekiz hücrede kaç mayın olduğunu gösterir. Bir 1 yalnızca tek bir kapalı hücreye değiyorsa o hücre mayındır. Sağ tıkla, uzun basışla veya %1 ile oraya bayrak koy.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Güvenli bir hücre bul</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Bir sayının çevresinde gösterdiği kadar bayrak varsa diğer hücreleri güvenlidir. Onlardan birini kaz.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Birkaçını birden aç</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Bayrakları tamam olan bir sayıya tıklarsan diğer hücreleri birlikte açılır. Buna toplu açma denir.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Rehberi atla</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Mayın olmayan bütün hücreleri aç. İlk kazı her zaman güvenlidir; sonrasında rehber sana yol gösterecek.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Şimdi kendin devam et. Güvenli olduğunu kanıtlayabileceğin bir hücre her zaman vardır. %1 ile ipucu alabilirsin.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Yerini göster</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Önce bir mayın</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Önce güvenli bir hücre</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>Bu modda o hücre güvenli hâle getirilir.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Adım %L1/%L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Önceki adım</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Sonraki adım</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Hamleyi yap</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Bir sayı</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>İki eşit sayı</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>İki farklı sayı</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Birkaç sayı</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Kalan mayınlar</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>İndirgenmiş %1</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Hepsi mayın</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Hepsi güvenli</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Oyuk %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Üçgen %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>%1 köşesi</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>T kalıbı</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Bağımlılık zinciri</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Mayın sayma</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinasyonlar</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 sn</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Yavaşlıyor</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Hızlanıyor</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Sabit</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Belirgin biçimde yavaş kaldığın veya hata yaptığın bir kalıp yok; en çok karışık alıştırmalar işine yarar.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>“%1” kalıbına çalış: %L3 denemede %L2 kez hata yaptın.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>“%1” kalıbına çalış: kolay bir adımda %3 harcarken bunda %2 harcıyorsun.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Değerlendirmek için yeterli oyun yok: %Ln oyun daha oyna.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>İncelenen oyun</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Kolay bir adım</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Oyun başına kayıp</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Oyunların taranıyor: %%1</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Çalış: “%1”</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Karışık alıştırmalar</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>Satırlarda %n mayın var, ama başlıkta %1 yazıyor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Bütün hücreler mayın, yani kazılacak yer yok.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>Başlangıç hücresi (%1) mayın.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>İlk 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Her sayı, çaprazlar dâhil kaç mayına değdiğini gösterir. Yalnızca tek bir kapalı hücreye köşeden değen 1’i bul ve o mayına bayrak koy. Bayrağa değen her 1 böylece tamamlanır; onların diğer hücrelerini kaz.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Mayınların hepsi bulundu</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Bir sayının bütün mayınları bulunduysa çevresindeki diğer hücreler güvenlidir. Buradaki bayraklar doğru. Gösterdiği kadar bayrağı olan bir sayı bul ve diğer hücrelerini kaz.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Fazladan hücre yok</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Bir sayı tam gösterdiği kadar kapalı hücreye değiyorsa hepsi mayındır. Yalnızca iki kapalı hücresi olan bir 2 bul ve ikisine de bayrak koy. Sonra hangi sayıların tamamlandığına bak.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Toplu açma</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Bir sayının çevresinde gösterdiği kadar bayrak olunca, toplu açmayla diğer hücrelerini tek seferde açabilirsin. Önce tahtanın ortasındaki bir 1’de, sonra ortaya çıkan sayılarda dene. Toplu açma senin bayraklarına güvenir; doğru olduklarından emin ol.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>Kenardan 1-1</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>Tahtanın kenarındaki 1’in mayını iki hücreden birinde. Yanındaki 1 bu hücrelerin ikisine de değiyor, yani aynı mayın onun da mayını. Öyleyse üçüncü hücresi güvenli.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 kalıbı</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Yan yana duran 1 ile 2’ye bak. Ortak iki hücrelerinde yalnızca bir mayın olabilir, yani 2’nin üçüncü hücresi mayın olmak zorunda. Oraya bayrak koy ve ardından ne çıktığına bak.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 kalıbı</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Düz bir kapalı hücre sırası boyunca 1-2-1, iki yandan uygulanan 1-2 kalıbıdır. Her 1’in önünde mayın vardır, 2’nin önündeki hücre ise güvenlidir.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 kalıbı</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Düz bir kapalı hücre sırası boyunca 1-2-2-1’in tek çözümü vardır. Her 2’nin önünde mayın bulunur; bu dört sayının çevresindeki diğer hücreler güvenlidir.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Bayrakları çıkar</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>Bir bayrağa değen 2’ye yalnızca bir mayın daha gerekir, yani 1 gibi davranır. Bayrağı yanındaki sayılardan çıkar ve tahtanın kenarından başlayan bir 1-1 ara.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Sayı zinciri</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>Bazen bir şeyi kanıtlamak için üç veya daha çok sayı gerekir. Bir hücrenin mayın olduğunu varsay ve bunun neleri zorunlu kıldığını sayıdan sayıya izle. Sonunda bir sayının mayını fazla ya da eksik kalıyorsa o hücre güvenlidir.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Mayınları say</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>Kalan mayın sayısı da bilgi verir. Burada yalnızca bir mayın kaldı ve 3’ün hâlâ bir mayını eksik. Öyleyse 3’e değmeyen her hücre güvenli.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>Son söz mayın sayısının</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Buradaki sayılar iki dizilime izin veriyor: ya ortadaki hücrede tek mayın ya da iki yanında birer mayın. Kaç mayın kaldığına bak. Yalnızca bir dizilim tam o kadar mayın kullanıyor.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Halkalı 1’lerden birinin mayını iki hücreden birinde. Öteki 1 hem bu ikisine hem de üç hücreye daha değiyor. Aynı mayın onun da mayını olduğundan o üç hücre güvenli.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>1, 4 ile ortak iki hücresinde yalnızca bir mayına izin veriyor. 4’e üç mayın daha gerekiyor ve geriye tam üç hücresi kalıyor. Üçü de mayın.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1, 2 ile ortak hücrelerinde bir mayına izin veriyor. Öyleyse 2’nin hem kendi hücresi hem de ortak hücrelerden biri mayın. Böylece 1 tamamlanır ve kendi hücresi güvenli olur.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1, 4 ile ortak hücrelerinde bir mayına izin veriyor. Öyleyse 4’ün hem kendi üç hücresi hem de ortak hücrelerden biri mayın. Böylece 1 tamamlanır ve kendi hücresi güvenli olur.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>Halkalı 3 bir bayrağa değiyor, yani 2 gibi davranıyor. Yanındaki 1 ile 1-2 kalıbını oluşturuyor; üçüncü hücresi mayın.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Dıştaki 2’ler birer bayrağa değiyor, yani 1 gibi davranıyor. Böylece bu sıra 1-2-1 oluyor: dıştaki her 2’nin önünde mayın var.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>Alttaki halkalı 1’in mayını oyuğun ya solunda ya sağında. Oyuktaki 1 bu hücrelerin ikisine de değiyor, yani ötesindeki üç hücre güvenli.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Bu oyuk daha derin. Ağzındaki 1’in mayını ya solda ya sağda. Ötesindeki 1 bu hücrelerin ikisine de değiyor, yani diğer üç hücresi güvenli.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Halkalı 1’ler birbirine değmiyor ama iki ortak hücreleri var. Alttaki 1’in başka hücresi olmadığından mayını orada. Üstteki 1’in çevresindeki diğer bütün hücreler güvenli.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Halkalı 1’lerin üç ortak hücresi var. Alttaki 1’in başka hücresi olmadığından mayını bu üçünden birinde. Üstteki 1’in çevresindeki diğer bütün hücreler güvenli.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1, 2 ile ortak üç hücresinde bir mayına izin veriyor. Öyleyse 2’nin hem dördüncü hücresi hem de ortak hücrelerden biri mayın. Böylece 1 tamamlanır ve diğer hücreleri güvenli olur.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>2, 3 ile ortak üç hücresinde iki mayına izin veriyor. Öyleyse 3’ün hem dördüncü hücresi hem de ortak hücrelerden ikisi mayın. Böylece 2 tamamlanır ve diğer hücreleri güvenli olur.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>2, 4 ile ortak üç hücresinde iki mayına izin veriyor. Öyleyse 4’ün hem kendi iki hücresi hem de ortak hücrelerden ikisi mayın. Böylece 2 tamamlanır ve kendi hücreleri güvenli olur.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1, 2 ile ortak iki hücresinde bir mayına izin veriyor. Öyleyse 2’nin hem üçüncü hücresi hem de ortak hücrelerden biri mayın. Böylece 1 tamamlanır ve diğer hücreleri güvenli olur.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>3’ün her 1 ile bir çift ortak hücresi var ve her çiftte en çok bir mayın olabilir. Öyleyse üçüncü mayını köşedeki hücrede, çiftlerde de birer mayın var. Her 1’in ötesindeki hücre güvenli.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Dıştaki her 2’nin üç hücresi var, yani ortadaki 2 ile ortak çiftine en az bir mayın düşüyor. Böylece ortadaki 2 tamamlanır ve köşedeki hücre güvenli olur. Dıştaki her 2’nin ötesindeki hücre mayın.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>2’nin iki çift hücresi var ve her çift bir 1 ile ortak. Hiçbir çiftte iki mayın olamayacağından her birinde bir tane var. Böylece iki 1 de tamamlanır ve diğer bütün hücreleri güvenli olur.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Halkalı her 1, bir hücre çiftinde bir mayın olduğunu gösteriyor. Bu çiftleri bayrakmış gibi çıkarırsan 3, 2 gibi; 2 de 1 gibi davranır. Bu yine 1-2 kalıbı.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>Bir sayının birkaç hücre hakkında söylediği, yanındaki sayıya ve oradan sıra boyunca aktarılabilir. Bir uçtan başla ve öbür uçtaki 1’e ne kaldığına bak. İpucu her adımı gösterir.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Biten ders</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>Sol tık kazar, sayının üzerinde ise toplu açar. Sağ tık bayrak koyar.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Orası mayındı. Bir daha bak.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Aferin!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Aferin! Bütün dersleri bitirdin.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Sonraki ders</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Alıştırma yap</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan başla</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>standart girdi</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Böyle bir dosya yok.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Bu bir dosya değil, klasör.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Dosya açılamıyor: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, satır %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Bu bir metin dosyası değil.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>Satır %n karakterden uzun.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>Bir tahtanın metni en çok %1 MiB olabilir.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Okuma başarısız oldu: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Kilitli</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Başlandı</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Hatasız ve ipucusuz çözüldü</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>İlk kazma</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Bir tahta temizle.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Müdavim</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>10 tahta temizle.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Tarla bekçisi</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>100 tahta temizle.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Hafriyatçı</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Toplam 10.000 3BV’ye ulaş.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Emin adımlarla</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Art arda 5 tahta temizle.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>Yolun yarısı</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Orta düzey bir tahta temizle.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Zirve</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Uzman tahtasını temizle.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Her şeye rağmen</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Klasik modda Uzman tahtasını temizle.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Çevik adım</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Başlangıç tahtasını 15 saniyenin altında temizle.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>Koşar adım</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Orta düzey bir tahtayı 60 saniyenin altında temizle.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>Tam gaz</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Uzman tahtasını 150 saniyenin altında temizle.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Eli çabuk</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>En az 30 3BV’lik bir tahtayı 2 3BV/s hızla temizle.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Hepsi akıldan</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>En az 30 3BV’lik bir tahtayı bayraksız temizle.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Boşa tık yok</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>En az 30 3BV’lik bir tahtayı yüzde 100’ün üzerinde verimle temizle.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Muhasebeci</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Mayın saymayı gerektiren bir tahta temizle.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Uçsuz bucaksız</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>En az 500 3BV’lik bir tahta temizle.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Günaydın</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Günün tahtasını bir kez temizle.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Yollarda bir hafta</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Günün tahtasını 7 gün üst üste temizle.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Tek atış</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Bir tahtayı tek kazıyla temizle.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Az kalmıştı</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Tek güvenli hücre kalmışken kaybet.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Kuşatma</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Bir 7 veya 8 aç.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Dokuz canlı</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Bir oyunda 3 kez affedil.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Çalışkan arı</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Altıgen ızgarada Orta düzey bir tahta temizle.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Dünya turu</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Torus ızgarasında Orta düzey bir tahta temizle.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Süvari</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>At hamlesi ızgarasında Orta düzey bir tahta temizle.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>İlk parça</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Bir bulmaca çöz.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Yeni bir sayfa</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Bir bölümün tamamını çöz.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Kitap kurdu</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Serüvende 60 bulmaca çöz.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>Baştan sona</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Serüvenin tamamını çöz.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Yıldız avcısı</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Serüvende 30 yıldız kazan.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Yedi sabah</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Günün bulmacalarından 7 tane çöz.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Derin düşünür</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Zorluğu 5 olan yeni bir bulmacayı hatasız ve ipucusuz çöz.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Sola git</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sağa git</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Yukarı git</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Aşağı git</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Kaz veya toplu aç</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bayrak koy</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Komşuları sesli oku</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kaz</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Dokunma veya tık kazar</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Dokunma veya tık bayrak koyar</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>&amp;Olasılıkları göster</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Olasılıklar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri al</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>O&amp;yunu incele</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>&amp;Günün tahtası</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Mod</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>M&amp;antık derecesi</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Tahta veya oyun kaydı aç…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Dışa aktar…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>&amp;Paylaşım kodunu kopyala</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>Po&amp;zisyonu kopyala</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>Kod veya tahta &amp;yapıştır</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Yakınlaştır</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Uzaklaştır</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>Yakınlaştırmayı sı&amp;fırla</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>&amp;Pencereyi tahtaya göre daralt</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Mayın tarlası</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Kanıtın ön&amp;ceki adımı</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>Kanıtın &amp;sonraki adımı</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>&amp;Rehberli oyun</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>&amp;Tüm antrenmanlar</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Tüm antrenmanlar</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>İ&amp;steğe göre tahta</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>&amp;En az tık</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>İki kayıt yan yana</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>S&amp;ayaçları seç…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>A&amp;dların…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Bu oyunla yarış</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>&amp;3BV aralığı…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>Arkadaşına &amp;meydan oku…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>&amp;Günün sonucunu kopyala</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Bu pozisyonu analiz et</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Analiz’deki tahtayı oyna</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Tahtayı resim olarak kopyala</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Resim kopyalandı</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Tüm bulmacalar</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Varsayım dene</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Izgara</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Şunlardan biri: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Oynanacak bir dizilim, analiz edilecek bir pozisyon veya izlenecek bir oyun kaydı.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Özel tahta, örneğin 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>FILE açılamasa da başlar ve nedenini pencerede gösterir.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Ya --level ya da --size ver; ikisi birden olmaz.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>O ızgarada yalnızca beginner, intermediate ve expert seviyeleri var.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Mayın olmayan bütün hücreleri aç. Her sayı, çevresindeki sekiz hücreden kaçının mayın olduğunu gösterir. Emin olduğun mayınlara bayrak koy.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Bir sayının çevresinde gösterdiği kadar bayrak olunca, toplu açmayla diğer bütün komşularını tek seferde açabilirsin.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>Tahminsiz modda, güvenli olduğunu kanıtlayabileceğin bir hücre her zaman vardır. Takılırsan açtığın alanın bütün sınırına bak ve kalan mayınları say.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Fare</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klavye</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Dokunma</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kaz</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Sol tık</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Dokun</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bayrak koy</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Sağ tık veya Ctrl+tık</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Basılı tut veya iki parmakla dokun</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Toplu aç</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Sayıya tıkla</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Sayıya dokun</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Gezin</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Tekerlek veya orta tuşla sürükleme</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Sürükle</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Yakınlaştır</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+tekerlek</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>İki parmakla sıkıştır</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Olasılıklar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Başlangıç 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Orta düzey</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Özel</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Tahminsiz</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Affedici</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiz</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Sabit tahta</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Herhangi bir derece</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln mayın</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>Bu tahtayı temizlemek için mantık yeter.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Mayınlar rastgele dizilir, yani tahmin etmen gerekebilir.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Güvenli hücre yoksa tutma olasılığı olan her tahmin tutar.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Olasılıklar ve ipuçlarıyla üzerinde çalışılacak bir pozisyon. Kazılamaz.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Bu tahta verildiği gibi oynanır, yani tahmin etmen gerekebilir.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Açılan tahta</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Günün tahtası</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Şeytani</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Katı</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Baştan sona zor</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>En zayıf olduğum kalıp</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Herhangi bir tahta</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Bu tahtayı temizlemek için mantık yeter; her tahmin mayına denk gelir.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Adsız</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Kare</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Altıgen</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>At hamlesi</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Burada bir sayı yalnızca bir at hamlesi uzaktaki hücrelere değer. Görmek için sayının üzerine gel.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>Karşılıklı kenarlar birleşiktir; sayılar öbür kenardaki mayınları da sayar.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>Pozisyonda mayın sayısı yazmıyor. --mines ile belirt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Yardımlı</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>%1 tarihli tahta</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Yalnızca bu ilk deneme sıralamaya girer. Serini korumak için bugün herhangi bir denemede temizlemen yeter.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>Geçmiş bir günün tahtası takvimde işaretlenir, ama sıralamaya ve seriye sayılmaz.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Sıralamaya giren denemen bitti. Aynı tahtayı bugün temizlersen serin yine de sürer.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>Yeni misin? Çalış sekmesinde kısa dersler var; %1 de kuralları gösterir.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Mantık derecesi</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Rekorun</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Mayınlar döşeniyor…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Çubuk dolana kadar tahta bulunamazsa arama biter.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Başlamak için işaretli hücreyi kaz.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Başlamak için istediğin yeri kaz.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>İlk kazı bile mayına denk gelebilir.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Olasılıklar yaklaşıktır: bu pozisyon tam hesaplanamayacak kadar karışık.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Bu tahmin affedildi: hücre güvenli olsun diye mayınlar yeniden dizildi.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Her değer, tam hesaplanıp yuvarlanmış mayın olasılığı yüzdesidir.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%%1 temizlendi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Tarlayı temizledin!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>Önceki rekorundan %1 daha hızlı</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Mayına bastın</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Bu tahtayı yeniden dene</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İncele</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Bu tahtayı oyna</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Affedildi</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Mayına basıldı</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Hamle %L1/%L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Buradan yeniden dene</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Tahta bulunamadı</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Mayın çok fazla</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Denenen bütün tahtalar tahmin gerektiriyor.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Boş bir başlangıç alanıyla en çok %Ln tane sığar.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Denenen tahtaların hiçbiri istediğin mantık derecesinde değil.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Derece fark etmez</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>%Ln mayın, derece fark etmez</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>%Ln mayınla oyna</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Klasik oyna</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>İsteğe göre</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Denenen tahtaların hiçbiri isteğine uymuyor. Daha büyük bir tahtada bulmak daha kolay olur.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Tahta fark etmez</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Bu hamle kanıtlı değildi</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>Bu modda her tahminin altından mayın çıkar.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>Onay işaretli hücre kesin güvenliydi.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Hata yok</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln hata</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Düşünme</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>İmleç hareketi</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Molalar</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>#%L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Özet</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Kalıp</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>O hamleyi geri al</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Çalış: “%1”</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Kimse bu tahtayı %L1 tıktan azıyla temizleyemezdi.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>%Ln tık yapıldı; %L1 tık yeterdi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>%Ln tık yaptın; %L1 tık yeterdi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Yan yana</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>En az tık</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Bu oyunla yarış</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Sonucu kopyala</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Arkadaşına meydan oku</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Temizlenmedi</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Yarış</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Yarışa hazırlan</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>Geri sayım bitince işaretli hücre senin yerine kazılır.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Kodda yalnızca süre bulunur, bu yüzden hayalet sabit hızla ilerler.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 sn önde</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 sn geride</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Yarışı kaybettin</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Yarışı kazandın!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 daha yavaş</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 daha hızlı</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Yeniden yarış</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Kazanılan süre</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Kayıp süre</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Bulunan en az tık</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Bu tahta, daha azının yetmeyeceği kanıtlanamayacak kadar büyük.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Mayınların yerini bilen biri için ideal oyun budur.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Kazı</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bayrak</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Toplu açma</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>İşaretli tıklar gereksizdi.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Boşa giden tık</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Dolambaçlı yol</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>İdeal oyunu izle</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Izgara</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Mayın Tarlası</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Paylaşım kodu kopyalandı</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Yapıştıran herkes bu tahtayı alır.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Kod mayınların yerini içerdiğinden bu oyun yardımlı sayılır.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Kalan bayrak</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Özel boyut ayarla…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Uzun düşünme</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>Analiz’deki tahta</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Yalnızca ilk hücre güvenli</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Mod %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>İlk kazı</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Yanlış bayrak</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>El kayması</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>Seni bekleyen</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Bunu öğrendin.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Birkaç dakika sonra yine karşına çıkacak.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>%Ln gün sonra yine karşına çıkacak.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Oyunların taranıyor…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Şimdilik tekrar edilecek bir şey yok</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Oyunlarındaki her yanlış hamle ve uzun düşünme, döndürülmüş veya aynalanmış olarak buraya gelir. Sen hızlanana kadar da karşına çıkmayı sürdürür.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Bir oyun oyna</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Karışık alıştırmalar</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>%1 tarihli oyunundan</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Biten: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>Okunan resim</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Bir resim en çok %1 MiB olabilir.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Bir resmin kenarı en çok %1 piksel, tamamı en çok %2 milyon piksel olabilir. Resmi yalnızca tahta kalacak biçimde kırp.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Resim bozuk veya yarım kalmış.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>Bu resimde tahta bulunamadı. Tahtanın tamamı düz görünmeli; hücreler kare ve 16 ile 100 piksel arasında olmalı.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Hücreden çok mayın var.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Şu hücreler yanlış okunmuş olabilir: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>Bugünkü seni bekliyor</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Bugün temizlendi</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Henüz temizlenmedi</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Bu, mayınları gösteren bir dizilim. Yalnızca pozisyonlar analiz edilebilir.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>Kanıt gösterilemeyecek kadar uzun: uyan bütün dizilimleri denemek gerekiyor.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Oyuncular buna “%1” der.</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Bilinen mayınları çıkarınca %1 dizisi %2 gibi davranır.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>Sonucu mayın sayısı belirliyor: kapalı hücre kadar mayın var.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>Sonucu mayın sayısı belirliyor: bulunacak mayın kalmadı, yani diğer bütün hücreler güvenli.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Boş hücre hiçbir mayına değmez, yani çevresindeki bütün hücreler güvenli.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Bu %n zaten %n mayına değiyor, yani diğer hücreleri güvenli.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Bu %n yalnızca %n kapalı hücreye değiyor, yani orası mayınlı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Güvenli olduğu kanıtlananları saymazsan bu %n yalnızca %n hücreye değiyor. Yani orası mayınlı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>Bütün tahtada %Ln mayın kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>Hâlâ belirsiz olan bütün hücreler %1&#xa0;grubunu oluşturuyor.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Ortak hücreleri yok ve birlikte %1&#xa0;grubunu oluşturuyorlar.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Bu grubun her hücresi güvenli.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Bu grubun her hücresi mayın.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Bu %1 için %n mayın gerekiyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Bu %1 zaten bilinen %n mayına değiyor, yani %2 gibi davranıyor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Öyleyse çevresindeki %1&#xa0;grubunda tam %n mayın var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>%1&#xa0;grubu onun hücrelerinin bir bölümü, yani bu grupta en çok %n mayın var.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>%1&#xa0;grubunun geri kalanı %2&#xa0;grubu.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Geriye %1&#xa0;grubunun kalan %Ln hücresi için %Ln mayın kalıyor, yani orası mayınlı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Geriye mayın kalmıyor, yani %1&#xa0;grubunun kalan %Ln hücresi güvenli.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Buna %1&#xa0;grubu diyelim.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Bu hücrenin mayın olduğunu varsayalım.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Bu hücrenin güvenli olduğunu varsayalım.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>%1 hücresinin de mayın olduğunu varsayalım.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>%1 hücresinin de güvenli olduğunu varsayalım.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>O zaman %1 nedeniyle %2 hücresi mayın olur.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>O zaman %1 nedeniyle %2 hücresi güvenli olur.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>mayın sayısı</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>“?” işaretli diğer hücrelerin de çizildiği gibi olduğunu varsayalım.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>O zaman harfli sayılar, noktalı işaretleri sırayla zorunlu kılar.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>Mayın olmasının hiçbir yolu kalmadı, yani güvenli.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>Güvenli olmasının hiçbir yolu kalmadı, yani mayın.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Bunun için kalandan daha çok mayın gerekir.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Bu durumda kalan mayınlara yeterli yer kalmaz.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Bu durumda %1 için mayınlar fazla gelir.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Bu durumda %1 için mayınlar eksik kalır.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>%1&#xa0;grubunda tam %Ln mayın var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>%1&#xa0;grubunda en çok %Ln mayın var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>%1&#xa0;grubunda en az %Ln mayın var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Öyleyse %1&#xa0;grubunda tam %Ln mayın var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Öyleyse %1&#xa0;grubunda en çok %Ln mayın var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Öyleyse %1&#xa0;grubunda en az %Ln mayın var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Yalnızca %Ln hücresi %1&#xa0;grubunun dışında.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (konumu: %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>%1&#xa0;grubuna %L2 mayın düşüyor.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>%1&#xa0;grubuna en çok %L2 mayın düşüyor.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>%1&#xa0;grubuna en az %L2 mayın düşüyor.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>%3&#xa0;grubunun her hücresi %1 veya %2&#xa0;grubunda. Bu ikisinin başka bir ortak hücresinde mayın olsaydı ikisinden de birer mayın eksilir, %3&#xa0;grubuna yeterince mayın kalmazdı. Öyleyse o hücreler güvenli.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Bu toplamın tutması için bütün kapalı hücreleri mayın olmalı.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Bu toplamın bütün mayınları bulundu, yani diğer hücreleri güvenli.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Hamleyi yap</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Diyelim ki</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Bu olamaz</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Dilediğin gibi kaz ve bayrak koy. Hiçbiri sayılmaz, hiçbir şey açığa çıkmaz.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>Mayın sayısı tutmazdı.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>“!” işaretli koşul sağlanamazdı.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Bu hamle kanıtlı değildi</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Hata sayılır. Hücre olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>İkisi de olabilir. Noktalı mayınlar bütün koşullara uyuyor ve o durumda hamlen yanlış oluyor.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>hücre yok</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>güvenli, üzerinde sayı yok</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Kalem %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>mayın varsayıldı</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>güvenli varsayıldı</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>bu satırdaki mayın: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>bu sütundaki mayın: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>%1 bölgesindeki mayın: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>%1 bölgesi</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Yeni bir şey</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Açmak için önceki bölümün yarısını çöz.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>İlk adımlar</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>İkişer ikişer</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Sessiz hücreler</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Satırlar ve sütunlar</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Renkler</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Her mayın önemli</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Uzun zincirler</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Hepsi bir arada</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Yalnızca kanıtlayabildiğin yeri kaz veya oraya bayrak koy.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Ortak hücreleri olan iki sayıyı karşılaştır.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>“?” güvenlidir ama bilgi vermez.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Her toplam, kendi sırasındaki mayınları sayar.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Her hücrenin altı komşusu var.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Her toplam, kendi rengindeki mayınları sayar.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>Mayın sayısı da bilgi verir.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Bir sayıdan öğrendiğini sonrakine taşı.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Öğrendiğin her şeyi kullan.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Günün bulmacası</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Yeni bulmaca</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Zorluk %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Bir sayı, bir at hamlesi uzaktaki mayınları sayar.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Kalem %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Varsayım dene</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Bulmaca bulunamadı. Yeniden dene.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Bu bulmacada yaptıkların silinecek.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Bulmaca %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Kalan bayrak</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Tüm bulmacalar</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Sonraki bulmaca</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>Bu pozisyonda mayın sayısı yazmıyor. Bayraklı olanları da say.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Bu metin birden çok biçimde okunabilir. Hangisi doğru?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>Pozisyon (analiz için)</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>Dizilim (oynamak için)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Kalan saniye</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>%L1. sıra</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Hız turu</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Üç dakika boyunca her tahtada bir hücreyi kanıtla. Tahtalar giderek zorlaşır. Art arda beş doğru beş saniye kazandırır, her yanlış on saniye götürür.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Bir hücreyi kanıtla</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Yanlış: on saniye kaybettin.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Art arda beş doğru: beş saniye kazandın.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>En iyi hız turun!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Süre doldu</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>Sıra: %L1/%L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Yine oyna</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>%L1 puandan devam et</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>Paylaşım kodu yanlış yazılmış veya eksik.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>Bu paylaşım kodu için daha yeni bir Surefoot sürümü gerekiyor.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size, 30x16/99 gibi GENİŞLİKxYÜKSEKLİK/MAYIN biçiminde değer alır; “%1” geçersiz.</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start, 0,0 gibi X,Y biçiminde değer alır; “%1” geçersiz.</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>Mayın sayısı (pozisyonda yazmıyorsa).</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>Izgara: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Tahta %1×%2 olamaz: kenarları 1 ile %3 arasında olmalı.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 tahtasında hücreden çok mayın var.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>Başlangıç hücresi (%1) tahtanın dışında; tahta 0,0 ile %2 arasında uzanır.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 tahtasında 3×3 boş başlangıç için mayın çok fazla: en çok %2 tane sığar.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 tahtasında güvenli başlangıç için mayın çok fazla: en çok %2 tane sığar.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>“%1” diye bir ızgara yok. Seçenekler: square, hex, torus ve knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Torusun kenarları en az 3 olmalı.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 yalnızca kare ızgarayı destekler, bu tahtanın ızgarası ise farklı. Metin ve paylaşım kodları her ızgarayı destekler.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Sayaçlar</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Bunlar tahtanın yanında ve rekorlarda görünür. Oynarken yalnızca tahtayı ele vermeyenler gösterilir.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Adların</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Henüz oyun kaydı içe aktarılmadı. Kayıtların olduğu bir klasörü pencereye bırak.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Bu oyunculardan hangileri sensin? Tespitler ve Hataların, o kayıtları da kullanacak.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: çoğu tahtanın 3BV değeri %L2 ile %L3 arasındadır.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Meydan okuma kopyalandı</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Yapıştıran herkes bu tahtada seninle yarışır.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Arkadaşına meydan oku</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Meydan okuma (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Dışa aktarılamıyor</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Sonuç kopyalandı</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>Tahta hakkında hiçbir şeyi ele vermez.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Sen</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>Hayalet</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Yardımlı</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Satırların uzunlukları farklı: 1. satır %1, %2. satır ise %3 uzunluğunda.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Satırlar %1×%2 boyutunda bir tahta oluşturuyor, ama başlıkta %3×%4 yazıyor.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Burada birden çok tahta var.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Tahtanın satırları arasında yazı var.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>“%1” bir satıra benziyor, ama çok fazla türde simge içeriyor.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Çalış: “%1”</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Rehberli oyun</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Kuralları kolay bir oyunda, rehber eşliğinde öğren.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Dilediğin zaman</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Buradan başla</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Dersler</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Oyuncuların kullandığı bütün kalıplar, küçük birer tahtada.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1/%L2 tamamlandı</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Alıştırmalar</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Seviyene uygun, sınırsız sayıda pozisyonda kesin hamleleri bul.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Reyting %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Henüz reyting yok</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Hız turu</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Üç dakikada çözebildiğin kadar alıştırma.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Henüz puan yok</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>En iyi puan: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Hataların</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Kendi oyunlarında yanlış yaptığın veya uzun düşündüğün hamleler.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Bekleyen yok</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Tespitler</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Hangi kalıplarda zaman kaybediyorsun, sırada neye çalışmalısın?</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>İncelenen oyun: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Bekleyen: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Bunların hepsi birden kapalı hücre anlamına gelemez: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Kurallar birden çok okuma biçimine izin veriyor: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>boşluk</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>Hangi simgenin mayın anlamına geldiği belli değil.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>Hem %1 hem de %2 kapalı hücre anlamına geliyor gibi.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>%1 konumundaki sayı, çevresindeki mayınlarla uyuşmuyor.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 sıfır demek</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 mayın demek</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Hücreden çok mayın var.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Bir sayının çevresinde gösterdiğinden az kapalı hücre var.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 kapalı hücre demek</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1, geçmiş dosyasının kendisi. Başka bir dosya seç.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 daha yeni bir Surefoot sürümüne ait olduğundan değiştirilmedi.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>%1 dosyasında geçmişe ait tablolar eksik.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Başka bir program %1 dosyasına yazıyor.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Bu oyun kaydedilmedi: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Bu oyunun son hamleleri kaydedilmedi: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 bozuk. Okunamayan oyun: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 bir geçmiş dosyası değil ya da içindeki hiçbir oyun okunamıyor.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>%1 klasörü okunamıyor.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 ne oyun kaydı ne de geçmiş dosyası.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Bu oyun daha yeni bir Surefoot sürümüyle kaydedilmiş.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>Bu oyunun kaydı bozuk.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Yedeklenen oyun: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Eklenen oyun: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Geçmişte zaten bulunan: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>Geçmiş dosyası bozulmuştu</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Oyunlar kaydedilemiyor</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Son oyuna devam edilemiyor</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Kurtarılan oyun: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>Eski dosya şu adla saklandı: %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>Bunlardan oyun kaydı olmayan: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Atlanan: %L1.</translation>
    </message>
</context>
</TS>

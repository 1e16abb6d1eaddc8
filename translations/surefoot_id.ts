<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="id" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Tentang Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Minesweeper tanpa perlu menebak.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Perangkat lunak bebas berlisensi MIT, dibuat dengan Qt.
Terjemahannya dibuat oleh model AI.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>Rentang 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Hanya buat papan dalam rentang ini</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Maksimal</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Berlaku untuk ukuran papan ini. Permainannya diberi tanda dan punya waktu terbaik sendiri.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Balok</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>&amp;Level awal Maraton:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>Tombol yang ditahan ber&amp;ulang setelah:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>Lalu s&amp;etiap:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Seketika</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>Ke&amp;cepatan soft drop:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Tantang teman</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Temanmu tinggal menempel kodenya di Surefoot atau membuka berkasnya, lalu balapan denganmu di papan ini. Berkasnya juga memuat replay-mu.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Namamu:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Kode tantangan</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Simpan berkas…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>Salin &amp;kode</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Wawasan</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Muncul</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Waktu biasa</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Vs. mudah</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Waktu hilang</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Salah</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tren</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Semua materi</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tombol</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tombol</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Ubah</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>T&amp;ambah</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>Ha&amp;pus</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>&amp;Reset semua</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>Tampilan dan &amp;suara</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>T&amp;ema:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>B&amp;ahasa:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>Ku&amp;rangi gerakan: tanpa partikel, riak, atau guncangan</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Se&amp;nyapkan</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>M&amp;usik:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Tampilan</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Bantuan</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Pelatih</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Rekor</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>Ber&amp;kas</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Main</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Game</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>Kemuda&amp;han</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>Klik angka untuk memasang ben&amp;dera di sekitarnya jika semuanya pasti ranjau</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>&amp;Redupkan angka yang sudah beres</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>Ta&amp;ndai angka yang kelebihan bendera</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>Tampilkan tetangga &amp;angka yang ditunjuk</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Semuanya hanya memakai yang terlihat, jadi waktu terbaikmu tetap dihitung.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>&amp;Ukuran petak tetap:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Ukuran petak</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Paskan &amp;jendela dengan papan</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Kontrol</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>Klik kiri pada &amp;angka membuka petak di sekitarnya</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>Klik tengah, atau kiri dan kanan bersamaan, selalu bisa dipakai.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Klik kiri pada ben&amp;dera mencabutnya</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Jika nonaktif, klik itu diabaikan. Petaknya tidak akan tergali.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Klik kanan kedua memberi tanda tan&amp;ya</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>Sekadar pengingat: petaknya tetap bisa digali.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Namamu di replay yang diekspor:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Minesweeper</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>K&amp;esulitan:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Lebar:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>Tin&amp;ggi:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>&amp;Ranjau:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>&amp;Papan tinggi:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>M&amp;ode:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>Klik pertama tra&amp;disional: aman, tetapi tanpa 3×3 bebas ranjau</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>K&amp;isi:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Papan dan mode</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Indikator</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Hanya yang menang</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Tanpa ben&amp;dera</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Tutup</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Buka papan</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Cara baca</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>Papan hasil pembacaan</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Ranjau di seluruh papan:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Rekor</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>Terba&amp;ik</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Papan dan mode</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Tanpa ben&amp;dera</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Permainan terbaik</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Ri&amp;wayat</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Jenis percobaan</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Riwayat</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Ekspor ke CS&amp;V…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>Pe&amp;ncapaian</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Pencapaian</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Harian</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Papan harian</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Percobaan pertama terbaik</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>T&amp;onton</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>U&amp;las</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Coba lagi</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Ekspor…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>Hap&amp;us</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Data kecepatan</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>Percobaan pertamamu, mulai dari yang tercepat. Hari yang sudah lewat mendapat tanda, tetapi tanpa peringkat.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>Terbaik untuk tiap 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Indikator</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minimal</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Maksimal</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Balapan</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Langkah sebelumnya (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Langkah sebelumnya</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← dan → untuk menelusuri langkah. ↑ dan ↓ untuk melompat antartebakan.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Langkah berikutnya (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Langkah berikutnya</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Putar atau jeda (Spasi)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Kecepatan (+ dan −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Kecepatan</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Pengaturan</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Ukuran dan ranjau</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Lebar:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Tinggi:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Ranjau di seluruh papan:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Kisi:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Teruslah bermain untuk menemukannya.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Tersembunyi</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Cadangkan riwayat</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Riwayat (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Impor permainan</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Riwayat dan replay (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>Impor dihentikan. Impor lagi berkas yang sama untuk menambahkan sisanya.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Pilih game</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Belum ada permainan berperingkat</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Tidak ada permainan</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Permainan yang sedang berjalan akan berakhir.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>baris %L1, kolom %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>kiri atas: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>atas: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>kanan atas: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>kiri: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>kanan: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>kiri bawah: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>bawah: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>kanan bawah: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Semua papan</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Semua hasil</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Semua percobaan</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Ekspor riwayat</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Lembar kerja (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln permainan</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>Riwayat tidak bisa dibaca.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Gagal mengekspor</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Semua indikator</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Semua game</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Fungsi tombol ini tidak bisa diubah</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>Juga dipakai untuk “%1”</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Pilih perintah, tekan Spasi, lalu tekan tombol yang kamu inginkan.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Tekan tombol untuk “%1”, atau Esc untuk batal.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Salah satu dari: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>Seed dan galian pertama yang sama menghasilkan papan yang sama.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Minesweeper tanpa perlu menebak.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Padang rumput</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Gelap</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Kontras tinggi</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Terang atau gelap, ikuti sistem</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Ikuti sistem</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Pencapaian: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Pengaturan tidak bisa disimpan</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>%1 tidak bisa ditulisi, jadi perubahan hanya berlaku sampai kamu keluar.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Gagal membuka papan</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>Detik bermain</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Data kecepatan</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Tampilkan bantuan ini.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Tampilkan versi.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argumen tak terduga “%1”.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 belum diberikan.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 harus berupa bilangan bulat dari %2 sampai %3, bukan “%4”.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 harus salah satu dari %2, bukan “%3”.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Lihat “%1 --help”.</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Dijeda</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Selamat datang kembali</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Klik atau tekan %1 untuk lanjut</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Belum ada permainan berperingkat</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Memori tidak cukup.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1, per permainan</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Rata-rata %L1 terakhir</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Satu permainan</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Detik terhadap 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>Terbaik pada 3BV ini ke atas</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>Penyebab kekalahan</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>Belum selesai</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Menang</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kalah</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Ditinggalkan</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Percobaan pertama</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Papan yang sudah dikenal</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Dibantu</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Rekormu!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>Peringkat %L1 dari %L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tanggal</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Hasil</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Skor %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Rekor pribadi baru!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Hasil impor</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Permainan yang sedang berjalan akan berakhir.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>Permainan ini sudah tidak ada di riwayat.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekor</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Permainan ini sedang dimainkan di jendela lain.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Mainkan papan hari ini</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Mainkan papan tanggal ini</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Diraih: %L1 dari %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Hari beruntun</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Hari beruntun terbanyak</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Hari tuntas</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>L&amp;anjutkan</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>T&amp;onton</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Hapus %Ln permainan? Tindakan ini tidak bisa diurungkan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Hapus</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Permainan tidak bisa dihapus saat sedang dimainkan, atau saat riwayat tidak bisa ditulisi.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Kema&amp;juan</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Replay ini hasil impor dan punya peringkat tersendiri.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Yang dihitung hanya percobaan pertama di papan baru, tanpa bantuan.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Dari percobaan pertama di papan baru. Permainan yang ditinggalkan dihitung tidak menang.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Setiap percobaan dihitung. Hanya kemenangan tanpa bantuan yang diperingkat.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Permainan baru akan dimulai.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>Lihat halaman “%1”.</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Dimainkan</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Rasio menang</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Beruntun</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Beruntun terpanjang</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Terbaik</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Lama bermain</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 mnt</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 jam</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>Di luar grafik: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Waktu per minggu, dalam detik</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Skor per minggu</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Sebaran waktu, dalam detik</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Sebaran skor</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Penguasaan</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>Oke</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Tampilkan folder</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Riwayat lama telah disisihkan</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>Permainan yang masih terbaca di sana bisa ditambahkan ke riwayat ini.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Selamatkan</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Biarkan</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Hari beruntun</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>Permainan &amp;baru</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>&amp;Ulangi permainan ini</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Jeda</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Kesulitan</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Petunjuk</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>&amp;Tonton replay</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Data kecepatan</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Main</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Belajar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Teka-teki</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Analisis</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekor</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>Permainan &amp;terbaik</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Riwayat</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Pencapaian</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>Kalender &amp;harian</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>&amp;Cadangkan…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Impor…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Layar penuh</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Bahasa</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Senyapkan</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Pengaturan…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Keluar</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cara bermain</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>&amp;Tentang Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Kemajuan</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Impor &amp;folder…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Tekan Esc sekali lagi untuk pindah ke %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Permainanmu tersimpan. Tekan %1 untuk kembali.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Coba permainan ini</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Sisa detik</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Berpikir…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Ringkasan</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Berikutnya</translation>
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
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Sisa baris</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Tanpa akhir, dari level %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 baris, secepat mungkin</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 menit, kejar skor</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Atur level awal…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Soft drop</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard drop</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Sprint selesai!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Waktu habis!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Permainan berakhir</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Balok per detik</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Balok</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Balok</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Di mana pun ditaruh, balok ini menyisakan lubang. Simpan dulu dan mainkan yang satunya.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Semua tempat menyisakan lubang. Di sinilah yang paling sedikit.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Di sini, satu lubang bisa dihilangkan.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Di sini tidak timbul lubang. Tempat tanpa lubang: %L1 dari %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Baris yang terhapus: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Permukaannya jadi lebih rata, sehingga balok berikutnya lebih mudah pas.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Tidak ada lubang yang sebenarnya bisa dihindari.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Lubang tak perlu</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Tekanan tombol</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Tekanan sia-sia</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Balok ke-%L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Gali</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Latihan</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 baris puing, secepat mungkin</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Tanpa gravitasi, bisa diurungkan, ada petunjuk</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Putar 180°</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Tembus!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Pilih balok untuk melihat tempat yang lebih rapi, lalu telusuri semuanya.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>Di tanda silang, ia menutupi sel kosong. Di lingkaran, tidak ada yang tertutup.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Tukang bata</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Hapus total 1.000 baris.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Sekali tepuk empat</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Hapus empat baris dengan satu balok.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Jurus putar</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Hapus dua baris dengan T-spin.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Tak terbendung</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Hapus baris dengan 5 balok berturut-turut.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Garis finis</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Selesaikan satu Sprint.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Sapu bersih</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Kosongkan arena.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Geser ke kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Geser ke kanan</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Putar ke kanan</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Putar ke kiri</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Soft drop</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard drop</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Geser dan putar tiap balok selagi jatuh. Bayangannya menunjukkan tempatnya mendarat, dan kamu bisa menyimpan satu balok untuk nanti.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Keyboard</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mouse atau sentuh</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Seret ke samping</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Putar</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Ketuk</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Seret ke bawah</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Usap cepat ke bawah</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Usap cepat ke atas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Putar 180°</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Baris yang penuh akan terhapus. Makin banyak baris sekaligus, makin besar poinnya. Setiap sepuluh baris, balok jatuh lebih cepat.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Putar balok T ke celah sempit untuk T-spin: dua baris pun bernilai lebih dari empat baris biasa. Ada bonus untuk hapusan sulit yang beruntun (back-to-back) dan untuk kombo.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>T-spin mini</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Single</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Double</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quad</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Kombo ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>Bersih total!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Simpan</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Berikut</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Baris</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Kombo</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Balok/dtk</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Selisih</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>Hancurkan %L1: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Ketuk permen untuk menghancurkannya ke dalam kotak. Makin banyak sekaligus, makin besar bonusnya!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Tukar dua buah ini. Tiga buah sejenis yang bersentuhan, apa pun bentuknya, berubah jadi permen.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Permen tetap di tempatnya. Tukar lagi untuk menambahnya, paling bagus tepat di sebelahnya.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>Dalam lima tukaran, target bisa mencapai sekitar %L1 dari %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>Dalam lima tukaran, skor bisa bertambah sekitar %L1 poin.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Tukar: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Langkah ini mencapai target.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Kelompok berisi empat menghasilkan permen belang, yang menyapu seluruh barisnya.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Kelompok berisi lima menghasilkan permen bintang, yang menyapu baris dan kolomnya.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Kelompok berisi enam menghasilkan permen pelangi, yang menyapu semua buah sejenisnya.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Permen yang terpisah jadi satu gugus berisi %L1.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>Gugus permen membesar jadi %L1, dan tiap tambahan makin tinggi nilainya.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Terbentuk gugus permen baru yang bisa diperbesar.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Tidak ada lagi yang bisa ditukar, dan langkah ini memberi ruang untuk buah baru.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>Buah yang jatuh lalu menjadi permen gratis: minimal %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Jatah tukaran tidak berkurang, dan buah yang mengantre bisa jatuh.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>Dalam lima tukaran, target bisa tercapai.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>Kejar waktu</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 detik</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Waktu habis!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Langkah</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 tukaran</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>Itu tukaran terakhir!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>Main sepuasnya</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Mainmu bagus!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Sisa tukaran</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Tukar buah hingga berkelompok tiga atau lebih untuk membuat permen.
Hancurkan gugus permen kapan saja: makin banyak sekaligus, makin besar poinnya.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 per tukaran</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Akhiri kapan saja. Mulai 30 tukaran, peringkat dihitung dari skor per tukaran.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Akhiri</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Dalam kotak</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Hancuran terbesar</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Per tukaran</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Pertukaran</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>&amp;Permen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Target dan bintang</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Tukaran habis</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Aturan lama</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Level berikutnya</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Pilih level</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Penuhi pesanan: %1. Permen dihitung sebagai buah asalnya.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Pecahkan semua peti dengan menghancurkan permen di sebelahnya atau mengenainya dengan permen spesial.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Buat satu gugus berisi %L1 permen tanpa menghancurkannya.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln tukaran</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Rekormu</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Total bintang</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 dari %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cara bermain</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Hancurkan permen agar buah baru jatuh.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Target tercapai!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Pesanan</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Peti</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Satu permen</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Dengan petunjuk, menang hanya mendapat satu bintang.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Tak ada tukaran yang membentuk kelompok</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Bonus sisa tukaran</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Juragan permen</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Kemas total 2.000 permen.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Buah kesabaran</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Hancurkan 15 permen sekaligus.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Mabuk gula</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Pesanan kilat</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Raih skor 1.000 di mode Kejar waktu.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Santai saja</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Lakukan 100 tukaran dalam satu permainan Zen.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Sekali dayung</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Buat dua kelompok dengan satu tukaran.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Hancurkan 30 permen sekaligus.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>Si belang</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Buat permen belang.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Bintang jatuh</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Buat permen bintang.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Di ujung pelangi</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Buat permen pelangi.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Reaksi berantai</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Hancurkan 4 permen spesial sekaligus.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Durian runtuh</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Buat 15 permen dalam sekali jatuh.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Rencana matang</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Raih skor 6.000 di mode Langkah.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Bongkar muatan</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Pecahkan total 100 peti.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Buka toko</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Menangkan satu level.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Laris manis</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Menangkan semua level.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Koki bintang</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Raih 60 bintang di mode Level.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Ludes</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Hancurkan seisi nampan sekaligus.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Pas sekali</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Menangkan level dengan tukaran terakhir.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Ke kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ke kanan</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Ke atas</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ke bawah</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Pilih atau hancurkan</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Bacakan petak tetangga</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Tukar dua buah yang bersebelahan agar tiga atau lebih buah sejenis bersentuhan. Bentuknya bebas.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Buah itu berubah jadi permen di tempatnya. Belum ada yang jatuh, jadi kamu bisa menambah permen di sebelahnya.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Ketuk permen untuk menghancurkan seluruh gugusnya ke dalam kotak. Jika menunggu, bonusnya lebih besar, tetapi nampan makin sesak.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Keyboard</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mouse atau sentuh</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Pindah</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tukar</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Seret, atau ketuk kedua buah</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Hancurkan</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Ketuk permen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Kelompok berisi empat, lima, dan enam menghasilkan permen spesial yang menyapu satu baris, baris dan kolom, atau semua buah sejenis. Peti pecah jika permen di sebelahnya dihancurkan.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Tidak ada yang bisa ditukar: diacak ulang</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln tukaran</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Tidak ditemukan langkah yang lebih baik.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Inilah langkah yang paling merugikan, menurut perkiraan lima tukaran ke depan.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Langkah terbaik</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 dari %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Langkah %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 dari target</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln sisa tukaran</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Rugi: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>Dalam lima tukaran, hasilnya kira-kira:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>Langkahmu (×)</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>Yang emas</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Pertukaran</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Target</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>dijeda</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>permen, gugus berisi %L1, bernilai %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>stroberi</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>jeruk</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>pisang</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pir</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>bluberi</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>anggur</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, dipilih</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Tidak jadi kelompok. Buah kembali ke tempatnya.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Permen baru: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Dihancurkan: %L1. Poin: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Tidak ada yang bisa ditukar: diacak ulang</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Hancurkan permen di %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Tukar %1 dengan %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>peti</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>tidak ada petak</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>belang</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>bintang</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>pelangi</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>Yang akan jatuh di kolom ini: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Satu atau beberapa posisi berurutan, atau - untuk masukan standar.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o terbukti aman, dan * terbukti ranjau.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Peluang dihitung persis, lalu dibulatkan.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Peluang ini hanya perkiraan: posisinya terlalu rumit untuk dihitung.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Sebutkan juga petak yang sebaiknya dibuka.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Buka %1.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>Papan sudah tuntas: tidak ada lagi yang perlu dilakukan.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Pasang bendera di %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Tebak %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>Lihat angka %1 di %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Tampilkan peluang ranjau di setiap petak.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Tampilkan langkah berikutnya beserta alasannya.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: aman %2%, menang %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>setara dengan yang terbaik</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>tidak memberi informasi</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Tampilkan juga langkah yang layak dipertimbangkan, menurut peluang menangnya.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Jumlah susunan yang disimulasikan jika peluang itu tidak persis. Bawaannya 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Jumlah permainan.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>Galian pertama. Bawaannya dipilih oleh pemain.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (bawaan) membebaskan petak pertama dari ranjau, sedangkan opening membebaskan area 3×3-nya.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>Menang %L1 dari %L2: %L3% dengan galat baku %L4, dalam %L5 dtk.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Mainkan papan acak dan hitung kemenangannya.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Mesin Minesweeper milik Surefoot. Daftar perintah:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>Tidak ada perintah “%1”. Daftar perintah: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Sebutkan satu perintah: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>Posisi tidak memuat letak ranjau.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Klik minimum: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Klik paling sedikit yang ditemukan, belum terbukti: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Cari klik minimum untuk menuntaskan papan.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Susunan atau replay, atau - untuk masukan standar.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Papan atau replay dalam format apa pun, atau - untuk masukan standar.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Menang dalam %L1 dtk.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Kalah setelah %L1 dtk.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Ditinggalkan setelah %L1 dtk.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Format: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Papan: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Kode berbagi: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>Berkas tujuan: .txt, .mbf, atau .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Tampilkan rincian papan atau replay.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Tulis papan atau replay dalam format lain.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Pemain: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>Galian pertama. Bawaannya di tengah.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Jumlah papan. Bawaannya 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (bawaan) atau classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Untuk classic: opening (bawaan) membebaskan area 3×3 di titik awal dari ranjau, sedangkan safe hanya titik awalnya.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe memerlukan --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>Tidak ditemukan papan %1 tanpa tebakan yang dimulai dari %2. Coba kurangi ranjau, atau pakai --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Buat papan.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>Logika tersulit yang diperlukan: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>--grade hanya untuk papan tanpa tebakan.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Tidak ditemukan papan %1 dengan tingkat %2. Coba tingkat lain, atau tanpa tingkat.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Logika satu angka harus buntu minimal sekian kali.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Pola yang harus diperlukan di papan: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>Rentang 3BV papan, misalnya 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv harus berupa rentang seperti 100-120, bukan “%1”.</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>--stalls dan --pattern hanya untuk papan tanpa tebakan.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>Tidak ditemukan papan %1 yang sesuai pesanan. Longgarkan syaratnya atau ubah ukurannya.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Pola hanya berlaku untuk kisi persegi.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty hanya untuk --puzzle.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>terbuka %1 dari %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>skor %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Tampilkan permainan tersimpan, mulai dari yang terlama.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Berkas tujuan.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Tulis seluruh riwayat ke satu berkas.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Riwayat, replay, kumpulan replay, atau folder yang memuatnya.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Tambahkan cadangan dan replay ke riwayat.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>langkah: %L1, waktu biasa: %2, waktu hilang: %3, kesalahan: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Tampilkan pola yang menyita waktumu di semua permainanmu.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Hanya replay yang diimpor dengan nama ini.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Keluaran tidak bisa ditulis: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 dari %L2 selesai</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Mencari: %L1% dari batas terpakai</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Buat teka-teki. Tidak perlu --size.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>Untuk teka-teki, dari 1 sampai 5. Bawaannya 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>Teka-teki tidak memakai --%1.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Teka-teki berisi maksimal %1 petak, dan minimal dua di antaranya aman.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Teka-teki seperti itu tidak ditemukan. Longgarkan syaratnya atau ubah ukurannya.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Cetak teka-teki petualangan.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>Chord %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Buka %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Replay dalam format apa pun, atau - untuk masukan standar.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>Ini papan, jadi tidak ada langkah untuk diulas.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Nilai setiap galian dan chord dalam replay.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Cetak satu objek JSON per baris.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Jumlah inti prosesor yang dipakai. Bawaannya semua.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>Papan, misalnya 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>Seed yang sama menghasilkan papan yang sama.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Seberapa dalam tebakan dipikirkan, dari 0 (hanya peluang terendah) sampai %1. Bawaannya %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Sisa bendera</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Benar!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>Petak itu terbukti aman.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>Petak itu terbukti ranjau.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Itu berarti menebak: menurut angkanya, petak itu bisa ranjau, bisa juga aman.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Belum tepat</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Berikutnya</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Cari yang bisa dibuktikan</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Gali satu petak yang pasti aman, atau pasang bendera di satu petak yang pasti ranjau. Bendera di papan sudah benar.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>Itu juga terbukti, tetapi ada langkah yang lebih sulit di antara petak yang disorot.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Cari di antara petak yang disorot.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lihat jawaban</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Lihat bukti</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Berpikir…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Berpikir…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Tidak ada susunan yang cocok</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>Jumlah ranjau tidak cocok dengan angkanya. Perbaiki salah satunya.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>Angka yang ditandai tidak mungkin benar semua.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Ukuran dan ranjau…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Gambar atau tempel papan.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Tunjuk petak, lalu tekan angkanya, F untuk bendera, atau Delete untuk menutupnya. Bisa juga menggambar dengan tombol di bawah.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Petak aman: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Kenapa?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Papan sudah tuntas.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Tidak ada petak aman</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Petak aman tidak ditemukan</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Posisi ini terlalu rumit untuk menimbang langkahnya.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>Peluang persis untuk memenangkan seluruh permainan:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>Peluang menang menurut simulasi:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Setara</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Tanpa info baru</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Tidak perlu menebak</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Perlu menebak</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Cara tanpa menebak tidak ditemukan</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>Dari petak yang dilingkari, papan bisa dituntaskan dengan logika.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>Dari petak yang dilingkari, logika buntu di petak yang disorot.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Mainkan papan ini</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Tingkat logika</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Periksa petak yang ditandai</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Mungkin salah terbaca. Betulkan satu, dan semua yang serupa ikut berubah.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Sudah benar</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Tutup gambar</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Langkah terbaik</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Gagal membuka papan</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>Editor hanya menerima papan hingga %1×%1. Buka papan ini di bagian Main.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Disalin</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Siapa pun yang menempelnya akan mendapat papan ini.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Sisa bendera</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Ranjau</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posisi</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Susunan</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Ukuran dan ranjau…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Semua yang serupa ikut berubah</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Petak yang berubah: %L1. Tekan %2 untuk mengurungkan.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Ukuran papan atau replay maksimal %1 MiB.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>Ini bukan papan atau replay dalam format yang dikenal.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>Ini kumpulan replay. Impor dulu, lalu buka dari riwayat.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>Nama harus berakhiran .txt atau .mbf untuk papan, atau .evf untuk replay.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Posisi tidak bisa dikonversi karena tidak memuat letak ranjau.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Papan kedua dimulai di sini. Satu berkas hanya untuk satu papan.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>Papan ini mencampur ranjau (*) dari susunan dengan angka atau bendera dari posisi.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>Tautan salah ketik atau tidak lengkap: ranjaunya tidak sesuai dengan ukurannya.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>ID ini hanya memuat seed. Gali satu petak di game itu, lalu salin ID dari Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Buka papan atau replay</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Papan dan replay (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Semua berkas (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Papan klip</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>Teks yang diseret</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Gagal membuka papan</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Buka papan</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Membuka papan ini akan mengakhiri permainan yang sedang berjalan.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Buka</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>Gambar yang diseret</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln petak terbuka.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>dijeda</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>kosong</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>tertutup</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bendera</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>tanda tanya</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>mulai di sini</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>ranjau</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bendera salah</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, peluang ranjau %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Bendera terpasang: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, kelebihan bendera</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Susunan teks (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Papan (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Replay (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Ekspor</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Gagal mengekspor</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Posisi (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Ranjau terlalu banyak untuk awal 3×3 bebas ranjau: maksimal %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Ranjau terlalu banyak untuk awal yang aman: maksimal %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Kepadatan %1%. Muat 0 sampai %Ln ranjau.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Panjang sisi dari 1 sampai %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Sesuaikan dengan jendela</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Selalu tegak</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Selalu mendatar</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Jumlah baris melebihi %n yang tertulis di header.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>“%1” bukan header seperti “9x9/10” atau “9x9/10 start 4,4”.</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Tidak ada papan di sini. Papan diawali baris seperti “9x9/10”.</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>Papan berakhir setelah %n baris, padahal di header tertulis %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>Baris ini berisi %n petak, padahal di header tertulis %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>“%1” di %2 bukan petak: yang diizinkan hanya “%3”.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Tertutup</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Berbendera</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Ranjau</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Bukan ranjau</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Galian pertama</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1, byte %2: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>Tantangan ini memerlukan Surefoot versi lebih baru.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>Tantangan ini rusak atau tidak lengkap. Mintalah lagi.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChoiceWords</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games. No move was found to win more, so the rest is luck.</source>
        <translation>Dengan langkah ini, peluang menangmu %1. Tidak ditemukan langkah yang lebih baik, jadi sisanya soal keberuntungan.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Dengan langkah ini, peluang menangmu %1, sedangkan dengan langkah terbaik %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Rating kamu</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Soal campuran</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Soal ini</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>sekitar %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Satu angka</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dua angka</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Rantai panjang</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Jumlah ranjau</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Tidak ada petak yang terbukti aman, jadi kamu harus menebak.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Petak aman tidak ditemukan, tetapi posisi ini terlalu rumit untuk memastikan memang tidak ada.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Perhatikan sisa ranjaunya.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Perhatikan %Ln angka yang disorot dan sisa ranjaunya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Perhatikan angka yang disorot dan petak di sekitarnya.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Perhatikan %Ln angka yang disorot sekaligus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Tebakan terbaik</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Petak ini ranjau</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Bendera ini salah</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Petak ini aman</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Petak ini tebakan terbaik: peluang ranjaunya %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>Bendera di atasnya salah.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Selain itu, bendera di %1 salah.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>angka %1 di %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>%Ln angka lainnya</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>total %Ln ranjau</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>Posisi ini mustahil: tidak ada susunan yang cocok dengan %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Terbukti</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Tebakan terpaksa</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Tebakan tak perlu</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Pasti ranjau</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Langkah ini tidak mungkin kena ranjau.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Kamu mengambil risiko %1, padahal petak yang dicentang aman.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Petak itu terbukti ranjau, sedangkan petak yang dicentang aman.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Petak itu terbukti ranjau.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Sedang sial.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>Bukan karena sial.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Selain itu, bendera yang disilang salah.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Selain itu, angka bertanda “!” kelebihan bendera.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Selain itu, angka di %1 kelebihan bendera.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Tidak ada petak yang terbukti aman.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Petak aman tidak ditemukan.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Risikomu %1, dan itu sudah yang terendah.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Risikomu %1, sedangkan yang terendah %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>Sebagian karena sial.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>Petak yang dicentang di sebelahnya terbukti aman, dan mungkin itu yang kamu maksud.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>Salah klik.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Salah klik</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Datanya terputus sebelum selesai.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>“%1” tidak ada.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>Nilai “%1” tidak valid di sini.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>Ini bukan format %1, atau datanya rusak atau terpotong.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>Format %2 versi %1 tidak dikenal.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>Kode peristiwa %1 tidak dikenal.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>Ranjau di %1 berada di luar papan atau tercantum dua kali.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Permainan ini memakai aturan yang tidak ada di Surefoot.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>Permainan ini terlalu panjang untuk berkas replay.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Tidak ada langkah untuk dijadikan replay. Pakai .mbf atau .txt untuk papan.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>Format %1 hanya memuat sisi hingga %2, sedangkan papan ini %3×%4. Pakai .txt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Waktu</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>Detik sejak galian pertama</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>Galian minimum untuk menuntaskan papan tanpa chord</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>3BV yang diselesaikan per detik</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klik</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Semua galian, tanda, dan chord, berguna atau tidak</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efisiensi</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>3BV yang diselesaikan per klik (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Estimasi waktu</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>Waktu untuk seluruh papan dengan kecepatan ini</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Klik minimum</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>Minimum sebenarnya, jika letak ranjau diketahui</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Perkiraan klik minimum dengan metode greedy</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi manusia</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Perkiraan yang sama, dengan bukaan digali lebih dulu</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Bukaan</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Kelompok petak kosong</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Pulau</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Kelompok angka yang tidak menyentuh bukaan</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Klik kiri</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Galian, berguna atau tidak</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Klik kanan</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Tanda yang dipasang atau dicabut, berguna atau tidak</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Chord, berguna atau tidak</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Klik/dtk</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Klik per detik</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Lintasan</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>Jarak tempuh penunjuk, dihitung 16 per petak</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Klik efektif</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Klik yang membuka petak atau pertama kali memasang bendera di ranjau</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Ketepatan</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>Porsi klik yang efektif</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Throughput</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>3BV yang diselesaikan per klik efektif</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Skor kecepatan untuk membandingkan tiga level klasik</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Keberuntungan</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Risiko yang berhasil dilewati: 1 berarti peluang 1 dari 10, dan 2 berarti 1 dari 100</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 dtk</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FileBytes</name>
    <message>
        <source>No data comes from this pipe or device.</source>
        <translation>Tidak ada data dari pipe atau perangkat ini.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Berkas tidak bisa ditulis: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Cari ranjau</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Angka menunjukkan jumlah ranjau di delapan petak sekitarnya. Jika angka 1 hanya menyentuh satu petak tertutup, petak itu ranjau. Pasang bendera dengan klik kanan, tekan lama, atau %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Cari petak aman</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Jika bendera di sekitar suatu angka sudah sebanyak angka itu, petak lainnya aman. Gali salah satunya.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Buka beberapa sekaligus</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Klik angka yang benderanya sudah lengkap, dan petak lainnya terbuka sekaligus. Ini disebut chord.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Lewati panduan</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Buka semua petak yang tidak berisi ranjau. Galian pertama selalu aman, lalu kamu akan dipandu.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Sekarang lanjutkan sendiri. Selalu ada petak yang bisa dibuktikan aman. Tekan %1 untuk petunjuk.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tunjukkan</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Tunjukkan letaknya</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Pertama, satu ranjau</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Pertama, satu petak aman</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>Di mode ini, petaknya akan dibuat aman.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Tahap %L1 dari %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Tahap sebelumnya</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Tahap berikutnya</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tunjukkan</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Mainkan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Satu angka</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Dua angka sama</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Dua angka berbeda</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Beberapa angka</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Sisa ranjau</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>Reduksi %1</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Semua ranjau</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Semua aman</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Lubang %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Segitiga %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>Sudut %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>Pola T</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Rantai ketergantungan</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Hitung ranjau</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinasi</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 dtk</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Melambat</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Makin cepat</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stabil</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Tidak ada pola yang tampak lambat atau rawan bagimu, jadi soal campuran akan paling membantu.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Latih “%1”: kamu salah %L2 dari %L3 kali.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Latih “%1”: kamu butuh %2, padahal langkah mudah hanya %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Permainanmu masih terlalu sedikit untuk dinilai: main %Ln kali lagi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Permainan ditelaah</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Langkah mudah</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Hilang per permainan</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Menelaah permainanmu: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Latih “%1”</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Soal campuran</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>Baris-barisnya berisi %n ranjau, padahal di header tertulis %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Semua petak berisi ranjau, jadi tidak ada yang bisa digali.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>Titik awal %1 berisi ranjau.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>Angka 1 pertama</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Angka menunjukkan berapa ranjau yang menyentuhnya, termasuk secara diagonal. Cari angka 1 yang hanya menyentuh satu petak tertutup di sudutnya, lalu pasang bendera di ranjau itu. Setiap angka 1 yang menyentuh bendera itu kini terpenuhi, jadi gali petak lainnya.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Semua ranjau ketemu</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Jika suatu angka sudah menyentuh semua ranjaunya, petak lain di sekitarnya aman. Bendera di sini sudah benar. Cari angka yang benderanya sudah lengkap, lalu gali petak lainnya.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Petaknya pas</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Jika petak tertutup di sekitar suatu angka persis sebanyak angka itu, semuanya ranjau. Cari angka 2 yang hanya punya dua petak tertutup, dan pasang bendera di keduanya. Lalu lihat angka mana yang ranjaunya sudah lengkap.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Memakai chord</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Begitu bendera di sekitar suatu angka sudah lengkap, lakukan chord padanya untuk membuka semua petak lainnya sekaligus. Coba pada angka 1 di tengah papan, lalu pada angka yang muncul. Chord mengandalkan benderamu, jadi pastikan benar.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 dari tepi</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>Ranjau milik angka 1 di tepi papan ada di salah satu dari dua petak. Angka 1 di sebelahnya menyentuh kedua petak itu, jadi ranjaunya sama. Petak ketiganya pasti aman.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Pola 1-2</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Perhatikan angka 1 di sebelah angka 2. Dua petak bersama mereka hanya bisa berisi satu ranjau, jadi petak ketiga milik angka 2 pasti ranjau. Pasang bendera, lalu lihat kelanjutannya.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Pola 1-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Di sepanjang deretan lurus petak tertutup, 1-2-1 adalah pola 1-2 dari dua sisi. Ada ranjau di depan tiap angka 1, dan petak di depan angka 2 aman.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Pola 1-2-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Di sepanjang deretan lurus petak tertutup, 1-2-2-1 hanya punya satu jawaban. Ada ranjau di depan tiap angka 2, dan petak lain di sekitar keempat angka ini aman.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Kurangi dengan bendera</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>Angka 2 yang menyentuh satu bendera hanya butuh satu ranjau lagi, jadi berlaku seperti angka 1. Kurangi angka-angka di sebelah bendera itu dengan satu, lalu cari pola 1-1 yang dimulai dari tepi papan.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Rantai angka</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>Kadang perlu tiga angka atau lebih untuk membuktikan sesuatu. Andaikan suatu petak berisi ranjau, lalu telusuri akibatnya dari angka ke angka. Jika ada angka yang jadi kelebihan atau kekurangan ranjau, petak itu aman.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Hitung ranjaunya</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>Sisa ranjau juga memberi keterangan. Di sini ranjaunya tinggal satu, dan angka 3 masih butuh satu. Jadi, semua petak yang tidak menyentuh angka 3 aman.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>Jumlah jadi penentu</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Menurut angkanya, ada dua kemungkinan: satu ranjau di petak tengah, atau satu ranjau di tiap sisinya. Perhatikan sisa ranjaunya. Hanya satu kemungkinan yang jumlahnya pas.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Ranjau milik salah satu angka 1 yang dilingkari ada di salah satu dari dua petak. Angka 1 lainnya menyentuh kedua petak itu, ditambah tiga petak lagi. Ranjaunya sama, jadi ketiga petak itu aman.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>Angka 1 hanya membolehkan satu ranjau di dua petak yang juga disentuh angka 4. Angka 4 butuh tiga lagi, dan petak lainnya tinggal tiga. Ketiganya ranjau.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Angka 1 hanya membolehkan satu ranjau di petak yang juga disentuh angka 2. Jadi, petak milik angka 2 sendiri pasti ranjau, ditambah satu petak bersama. Angka 1 pun terpenuhi, sehingga petaknya sendiri aman.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Angka 1 hanya membolehkan satu ranjau di petak yang juga disentuh angka 4. Jadi, ketiga petak milik angka 4 sendiri pasti ranjau, ditambah satu petak bersama. Angka 1 pun terpenuhi, sehingga petaknya sendiri aman.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>Angka 3 yang dilingkari menyentuh satu bendera, jadi berlaku sebagai 2. Dengan angka 1 di sebelahnya, terbentuk pola 1-2, dan petak ketiganya ranjau.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Tiap angka 2 di ujung menyentuh satu bendera, jadi berlaku sebagai 1. Deretan ini pun menjadi 1-2-1, dengan ranjau di depan tiap angka 2 di ujung.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>Ranjau milik angka 1 bawah yang dilingkari ada di kiri atau kanan lubang. Angka 1 di dalam lubang menyentuh kedua petak itu, jadi tiga petak di baliknya aman.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Lubang ini lebih dalam. Ranjau milik angka 1 di lehernya ada di kiri atau kanan. Angka 1 di baliknya menyentuh kedua petak itu, jadi tiga petak lainnya aman.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Kedua angka 1 yang dilingkari tidak bersentuhan, tetapi berbagi dua petak. Angka 1 bawah tidak punya petak lain, jadi ranjaunya ada di situ. Semua petak lain di sekitar angka 1 atas aman.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Kedua angka 1 yang dilingkari berbagi tiga petak. Angka 1 bawah tidak punya petak lain, jadi ranjaunya ada di salah satu dari ketiganya. Semua petak lain di sekitar angka 1 atas aman.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Angka 1 hanya membolehkan satu ranjau di tiga petak yang juga disentuh angka 2. Jadi, petak keempat milik angka 2 pasti ranjau, ditambah satu petak bersama. Angka 1 pun terpenuhi, sehingga petak lainnya aman.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>Angka 2 hanya membolehkan dua ranjau di tiga petak yang juga disentuh angka 3. Jadi, petak keempat milik angka 3 pasti ranjau, ditambah dua petak bersama. Angka 2 pun terpenuhi, sehingga petak lainnya aman.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>Angka 2 hanya membolehkan dua ranjau di tiga petak yang juga disentuh angka 4. Jadi, kedua petak milik angka 4 sendiri pasti ranjau, ditambah dua petak bersama. Angka 2 pun terpenuhi, sehingga petaknya sendiri aman.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Angka 1 hanya membolehkan satu ranjau di dua petak yang juga disentuh angka 2. Jadi, petak ketiga milik angka 2 pasti ranjau, ditambah satu petak bersama. Angka 1 pun terpenuhi, sehingga petak lainnya aman.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>Angka 3 berbagi sepasang petak dengan tiap angka 1, dan tiap pasang hanya bisa berisi satu ranjau. Jadi, petak sudut adalah ranjau ketiganya, dan tiap pasang memang berisi satu. Petak setelah tiap angka 1 aman.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Tiap angka 2 di ujung punya tiga petak, jadi ada minimal satu ranjau di sepasang petak yang juga disentuh angka 2 tengah. Angka 2 tengah pun terpenuhi, sehingga petak sudut aman. Petak setelah tiap angka 2 di ujung berisi ranjau.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>Angka 2 punya dua pasang petak, dan tiap pasang juga disentuh satu angka 1. Tidak ada pasangan yang bisa berisi dua ranjau, jadi masing-masing berisi satu. Kedua angka 1 pun terpenuhi, sehingga semua petak lainnya aman.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Tiap angka 1 yang dilingkari memastikan ada satu ranjau di sepasang petak. Kurangkan pasangan itu seperti bendera, maka angka 3 berlaku sebagai 2 dan angka 2 sebagai 1. Lagi-lagi pola 1-2.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>Informasi dari satu angka tentang beberapa petak bisa diteruskan ke angka berikutnya, begitu seterusnya sepanjang deretan. Mulailah dari satu ujung, lalu lihat apa yang tersisa untuk angka 1 di ujung lain. Petunjuk menampilkan tiap tahapnya.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Pelajaran selesai</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>Klik kiri untuk menggali, atau chord pada angka. Klik kanan untuk memasang bendera.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Itu ranjau. Coba perhatikan lagi.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bagus!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Bagus! Semua pelajaran sudah selesai.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Pelajaran berikutnya</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Latih pola ini</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mulai ulang</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>masukan standar</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Berkas tidak ditemukan.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Ini folder, bukan berkas.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Berkas tidak bisa dibuka: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, baris %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Ini bukan berkas teks.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>Panjang baris melebihi %n karakter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>Ukuran teks satu papan maksimal %1 MiB.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Gagal membaca: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Terkunci</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Sudah dimulai</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Terpecahkan</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Terpecahkan tanpa kesalahan atau petunjuk</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Cangkulan pertama</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Tuntaskan satu papan.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Langganan</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Tuntaskan 10 papan.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Tukang kebun</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Tuntaskan 100 papan.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Buldoser</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Gali total 10.000 3BV.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Langkah mantap</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Tuntaskan 5 papan berturut-turut.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>Setengah pendakian</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Tuntaskan level Menengah.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Sampai puncak</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Tuntaskan level Ahli.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Melawan nasib</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Tuntaskan level Ahli di mode Klasik.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Langkah gesit</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Tuntaskan level Pemula di bawah 15 detik.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>Melaju kencang</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Tuntaskan level Menengah di bawah 60 detik.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>Tancap gas</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Tuntaskan level Ahli di bawah 150 detik.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Tangan kilat</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Tuntaskan 30 3BV atau lebih dengan kecepatan 2 3BV/s.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Di luar kepala</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Tuntaskan 30 3BV atau lebih tanpa bendera.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Hemat klik</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Tuntaskan 30 3BV atau lebih dengan efisiensi di atas 100%.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Juru hitung</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Tuntaskan papan yang memerlukan hitungan jumlah ranjau.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Terbuka lebar</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Tuntaskan 500 3BV atau lebih di satu papan.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Selamat pagi</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Tuntaskan satu papan harian.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Sepekan menjelajah</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Tuntaskan papan harian 7 hari berturut-turut.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Sekali jadi</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Tuntaskan papan dengan satu galian.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Nyaris!</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Kalah saat petak aman tinggal satu.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Terkepung</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Temukan angka 7 atau 8.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Banyak nyawa</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Dimaafkan 3 kali dalam satu permainan.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Lebah pekerja</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Tuntaskan level Menengah di kisi segi enam.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Keliling dunia</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Tuntaskan level Menengah di kisi torus.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Kesatria berkuda</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Tuntaskan level Menengah di kisi langkah kuda.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Keping pertama</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Pecahkan satu teka-teki.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Lembaran baru</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Selesaikan satu bab penuh.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Kutu buku</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Pecahkan 60 teka-teki petualangan.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>Tamat</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Selesaikan seluruh petualangan.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Pengamat bintang</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Raih 30 bintang dalam petualangan.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Tujuh pagi</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Pecahkan 7 teka-teki harian.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Pemikir ulung</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Pecahkan teka-teki baru dengan kesulitan 5 tanpa kesalahan atau petunjuk.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Ke kiri</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Ke kanan</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Ke atas</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Ke bawah</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Gali atau chord</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bendera</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Bacakan petak tetangga</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Gali</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Ketuk atau klik untuk menggali</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Ketuk atau klik untuk memasang bendera</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Tampilkan p&amp;eluang</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Urungkan</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>U&amp;las permainan</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>Papan &amp;hari ini</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Mode</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>Tingkat &amp;logika</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Buka papan atau replay…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Ekspor…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>Salin k&amp;ode berbagi</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>&amp;Salin posisi</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>&amp;Tempel kode atau papan</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Perbesar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Per&amp;kecil</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Reset zoom</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Paskan &amp;jendela dengan papan</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Ladang ranjau</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Tahap bukti &amp;sebelumnya</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>Tahap bukti &amp;berikutnya</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Permainan terpan&amp;du</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>Semua &amp;materi</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Semua materi</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>Papan &amp;pesanan</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>&amp;Klik minimum</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>Kedua replay berdampingan</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>Pilih &amp;indikator…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>&amp;Namamu…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Lawan permainan ini</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>Rentang &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>Tantang te&amp;man…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>Salin hasil &amp;harian</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Terapkan lagi</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Analisis posisi ini</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Mainkan papan dari Analisis</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Salin papan sebagai gambar</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Gambar disalin</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Semua teka-teki</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Coba pengandaian</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Kisi</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Salah satu dari: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Susunan untuk dimainkan, posisi untuk dianalisis, atau replay untuk ditonton.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Papan kustom, misalnya 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Jika FILE tidak bisa dibuka, tetap jalankan dan tampilkan alasannya di jendela.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Pakai --level atau --size, jangan keduanya.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>Kisi itu hanya punya level beginner, intermediate, dan expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Buka semua petak yang tidak berisi ranjau. Angka menunjukkan jumlah ranjau di delapan petak sekitarnya. Pasang bendera di petak yang kamu yakini berisi ranjau.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Begitu bendera di sekitar suatu angka sudah sebanyak angka itu, lakukan chord padanya untuk membuka semua tetangga lainnya sekaligus.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>Di mode Tanpa tebakan, selalu ada petak yang bisa dibuktikan aman. Jika buntu, telusuri seluruh tepi area yang terbuka dan hitung sisa ranjaunya.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Keyboard</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Sentuh</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Gali</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Klik kiri</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Ketuk</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bendera</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Klik kanan, atau Ctrl+klik</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Tahan, atau ketuk dua jari</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Klik angkanya</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Ketuk angkanya</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Geser</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Roda, atau seret tombol tengah</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Seret</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+roda</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>Cubit</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Peluang</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Urungkan</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>Mudah</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Sedang</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Sulit</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Pemula</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Pemula 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Menengah</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ahli</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Kustom</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Tanpa tebakan</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Pemaaf</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analisis</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Papan tetap</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Tingkat apa saja</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln ranjau</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>Papan ini bisa dituntaskan dengan logika saja.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Ranjau tersebar acak, jadi kamu mungkin harus menebak.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Saat tidak ada petak aman, tebakan yang mungkin benar akan dibuat benar.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Posisi untuk dipelajari dengan peluang dan petunjuk. Tidak bisa digali.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Papan ini dimainkan apa adanya, jadi kamu mungkin harus menebak.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Papan dari luar</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Papan harian</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Neraka</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Ketat</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Sulit sampai akhir</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Pola terlemahku</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Papan apa saja</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Papan ini bisa dituntaskan dengan logika saja, dan setiap tebakan pasti kena ranjau.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Tanpa nama</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Persegi</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Segi enam</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Langkah kuda</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Di sini, angka hanya menyentuh petak yang berjarak satu langkah kuda catur. Tunjuk angkanya untuk melihat petak itu.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>Tepi yang berseberangan tersambung, jadi angka juga menghitung petak di seberang.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>Posisi ini tidak menyebutkan jumlah ranjau. Tentukan dengan --mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Dibantu</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Papan tanggal %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Hanya percobaan pertama ini yang masuk peringkat. Tuntaskan hari ini, di percobaan mana pun, agar hari beruntunmu tidak putus.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>Papan hari yang sudah lewat mendapat tanda di kalender, tetapi tidak dihitung untuk peringkat atau hari beruntun.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Percobaan berperingkatmu sudah usai. Tuntaskan papan yang sama hari ini agar hari beruntunmu tidak putus.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>Baru pertama main? Ada pelajaran singkat di bagian Belajar, dan %1 menampilkan aturannya.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Papan</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Tingkat logika</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Rekormu</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Menanam ranjau…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Berpikir…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Jika papan belum ditemukan saat bilah penuh, pencarian berhenti.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Batal</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Gali petak yang ditandai untuk mulai.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Gali di mana saja untuk mulai.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Galian pertama pun bisa kena ranjau.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Peluang ini hanya perkiraan: posisinya terlalu rumit untuk dihitung persis.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Tebakan itu dimaafkan: ranjau diacak ulang agar petaknya aman.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Tiap nilai adalah peluang ranjau yang dihitung persis, dibulatkan ke persen terdekat.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% tuntas</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Ladang sudah bersih!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>%1 lebih cepat dari rekormu</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Kamu kena ranjau</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Permainan baru</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Ulangi papan ini</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ulasan</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Mainkan papan ini</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Dimaafkan</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Kena ranjau</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Langkah %L1 dari %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Coba lagi dari sini</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Papan tidak ditemukan</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Ranjau terlalu banyak</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Semua papan yang dicoba memerlukan tebakan.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Dengan area awal bebas ranjau, hanya muat %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Dari papan yang dicoba, tidak ada yang sesuai dengan tingkat logika pilihanmu.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Tingkat apa saja</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>Pakai %Ln ranjau, tingkat apa saja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>Pakai %Ln ranjau</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Main mode Klasik</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>Pesanan</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Dari papan yang dicoba, tidak ada yang sesuai pesananmu. Papan yang lebih besar memberi lebih banyak ruang.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Papan apa saja</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Itu belum terbukti</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>Di mode ini, setiap tebakan dijadikan ranjau.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>Petak yang dicentang terbukti aman.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Kenapa?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Tanpa kesalahan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln kesalahan</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Berpikir</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Gerak penunjuk</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Jeda</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>#%L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Ringkasan</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Urungkan langkah itu</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Latih “%1”</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Papan ini mustahil dituntaskan dengan kurang dari %L1 klik.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Dituntaskan dengan %Ln klik, padahal %L1 sudah cukup.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Kamu memakai %Ln klik, padahal %L1 sudah cukup.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Berdampingan</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Klik minimum</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Lawan permainan ini</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Salin hasil</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Tantang teman</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Tidak tuntas</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Balapan</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Bersiap untuk balapan</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>Petak yang ditandai akan digali otomatis saat hitung mundur selesai.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Kode hanya memuat waktu, jadi bayangan melaju dengan kecepatan tetap.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>Unggul %1 dtk</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>Tertinggal %1 dtk</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Kamu kalah balapan</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Kamu menang balapan!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 lebih lambat</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 lebih cepat</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Balapan lagi</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Waktu dihemat</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Waktu hilang</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Klik paling sedikit yang ditemukan</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Papan ini terlalu besar untuk membuktikan bahwa itu sudah minimum.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Inilah permainan ideal, jika letak ranjau sudah diketahui.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Gali</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bendera</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>Klik yang ditandai sebenarnya tidak diperlukan.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Klik sia-sia</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Jalan memutar</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Tonton permainan ideal</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Kisi</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Minesweeper</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Kode berbagi disalin</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Siapa pun yang menempelnya akan mendapat papan ini.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Kode ini memuat letak ranjau, jadi permainan ini dianggap dibantu.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Sisa bendera</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Atur ukuran kustom…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Berpikir lama</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>Papan dari Analisis</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Awal sekadar aman</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Mode %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Galian pertama</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bendera salah</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Salah klik</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>Menunggumu</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Yang ini sudah kamu kuasai.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Akan muncul lagi dalam beberapa menit.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Akan muncul lagi dalam %Ln hari.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Menelaah permainanmu…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Belum ada yang perlu diulang</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Setiap langkah yang salah atau lama kamu pikirkan masuk ke sini, diputar atau dicerminkan. Soalnya terus muncul sampai kamu lancar.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Mulai bermain</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Soal campuran</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>Dari permainanmu pada %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Lewati</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Selesai: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>Gambar yang dibaca</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Ukuran gambar maksimal %1 MiB.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Gambar maksimal %1 piksel per sisi dan total %2 juta piksel. Pangkas hingga tinggal papannya.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Gambar rusak atau terpotong.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>Tidak ditemukan papan di gambar ini. Gambar harus menampilkan papan utuh dan tegak, dengan petak persegi berukuran 16 sampai 100 piksel.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Ranjau lebih banyak daripada petak.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Petak ini mungkin salah terbaca: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>Papan hari ini menanti</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Tuntas hari ini</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Belum tuntas</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Ini susunan, yang memperlihatkan ranjaunya. Hanya posisi yang bisa dianalisis.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>Buktinya terlalu panjang untuk ditampilkan: semua susunan yang cocok harus dicoba.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Pemain menyebutnya “%1”.</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Setelah dikurangi ranjau yang diketahui, %1 berlaku sebagai %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>Jumlah ranjau jadi penentu: ranjaunya persis sebanyak petak tertutup.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>Jumlah ranjau jadi penentu: semua ranjau sudah ditemukan, jadi petak lainnya aman.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Petak kosong tidak menyentuh ranjau, jadi semua petak di sekitarnya aman.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Angka %n ini sudah menyentuh %n ranjau, jadi petak lainnya aman.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Angka %n ini hanya menyentuh %n petak tertutup, jadi itu pasti ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Di luar petak yang terbukti aman, angka %n ini hanya menyentuh %n petak. Jadi, itu pasti ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>Tersisa %Ln ranjau di seluruh papan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>Kelompok&#xa0;%1 adalah semua petak yang belum pasti.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Kelompok-kelompok itu tidak tumpang-tindih, dan gabungannya adalah kelompok&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Semua petaknya aman.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Semua petaknya ranjau.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Angka %1 ini butuh %n ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Angka %1 ini sudah menyentuh %n ranjau yang diketahui, jadi berlaku sebagai %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Jadi, petaknya, yaitu kelompok&#xa0;%1, berisi tepat %n ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>Kelompok&#xa0;%1 adalah sebagian petaknya, jadi berisi paling banyak %n ranjau.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>Sisa kelompok&#xa0;%1 adalah kelompok&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Tersisa %Ln ranjau untuk %Ln petak lain di kelompok&#xa0;%1, jadi itu pasti ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Tidak ada ranjau tersisa, jadi %Ln petak lain di kelompok&#xa0;%1 aman.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Sebut saja kelompok&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Andaikan petak ini ranjau.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Andaikan petak ini aman.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Andaikan juga %1 ranjau.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Andaikan juga %1 aman.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>Maka, menurut %1, petak %2 pasti ranjau.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>Maka, menurut %1, petak %2 pasti aman.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>jumlah ranjau</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Andaikan petak lain yang bertanda “?” sesuai dengan gambarnya.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Angka-angka berhuruf lalu memastikan tanda bergaris putus-putus satu per satu.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>Petak ini tidak mungkin ranjau, jadi pasti aman.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>Petak ini tidak mungkin aman, jadi pasti ranjau.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Akibatnya, ranjau yang dibutuhkan melebihi sisanya.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Akibatnya, tidak cukup tempat untuk sisa ranjau.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Akibatnya, angka %1 kelebihan ranjau.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Akibatnya, angka %1 kekurangan ranjau.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Kelompok&#xa0;%1 berisi tepat %Ln ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Kelompok&#xa0;%1 berisi paling banyak %Ln ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Kelompok&#xa0;%1 berisi paling sedikit %Ln ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Jadi, kelompok&#xa0;%1 berisi tepat %Ln ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Jadi, kelompok&#xa0;%1 berisi paling banyak %Ln ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Jadi, kelompok&#xa0;%1 berisi paling sedikit %Ln ranjau.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Hanya %Ln petaknya yang berada di luar kelompok&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (di %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>Dari jumlah itu, kelompok&#xa0;%1 berisi %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>Dari jumlah itu, kelompok&#xa0;%1 berisi paling banyak %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>Dari jumlah itu, kelompok&#xa0;%1 berisi paling sedikit %L2.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Tiap petak kelompok&#xa0;%3 termasuk kelompok&#xa0;%1 atau %2. Ranjau di petak lain milik keduanya akan memakai satu jatah dari masing-masing, sehingga kelompok&#xa0;%3 kekurangan ranjau. Jadi, petak-petak itu aman.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Total ini membutuhkan semua petak tertutupnya, jadi semuanya ranjau.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Ranjau untuk total ini sudah lengkap, jadi petak lainnya aman.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Mainkan</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Selesai</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Tunjukkan</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Andaikan saja</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Itu mustahil</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Gali dan pasang bendera sesukamu. Tidak ada yang dihitung atau diungkap.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>Jumlah ranjaunya tidak akan cocok.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>Keterangan bertanda “!” tidak akan terpenuhi.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Urungkan</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Itu belum terbukti</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Ini dihitung sebagai kesalahan. Petaknya tidak berubah.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Kenapa?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>Bisa ranjau, bisa aman. Ranjau bergaris putus-putus cocok dengan semua keterangan, dan dalam susunan itu langkahmu salah.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>tidak ada petak</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>aman, tanpa angka</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Pensil %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>diandaikan ranjau</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>diandaikan aman</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>ranjau di baris ini: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>ranjau di kolom ini: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>ranjau di wilayah %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>wilayah %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Yang baru</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Selesaikan separuh bab sebelumnya untuk membukanya.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Langkah awal</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Dua sekaligus</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Petak bisu</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Baris dan kolom</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Warna</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Tiap ranjau berarti</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Rantai panjang</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Semua jadi satu</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Gali atau pasang bendera hanya jika bisa kamu buktikan.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Bandingkan dua angka yang berbagi petak.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Petak “?” aman, tetapi tidak memberi informasi.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Total menunjukkan jumlah ranjau di baris atau kolomnya.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Tiap petak punya enam tetangga.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Total menunjukkan jumlah ranjau di warnanya.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>Jumlah ranjau juga memberi keterangan.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Teruskan informasi dari satu angka ke angka berikutnya.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Pakai semua yang sudah kamu pelajari.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Teka-teki harian</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Teka-teki baru</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Kesulitan %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Angka menghitung ranjau sejauh satu langkah kuda.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Pensil %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Coba pengandaian</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Teka-teki tidak ditemukan. Coba lagi.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mulai ulang</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Kemajuanmu di teka-teki ini akan dihapus.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Teka-teki %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Sisa bendera</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Kesalahan</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Terpecahkan</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Petunjuk</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Semua teka-teki</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Teka-teki berikutnya</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Berpikir…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>Posisi ini tidak menyebutkan jumlah ranjau. Hitung juga yang sudah berbendera.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Teks ini bisa dibaca dengan beberapa cara. Mana yang benar?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>Posisi, untuk dianalisis</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>Susunan, untuk dimainkan</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Sisa detik</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>Ke-%L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Kuis kilat</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Buktikan satu petak di tiap papan selama tiga menit. Papannya makin sulit. Lima kali benar berturut-turut menambah lima detik, dan jawaban salah mengurangi sepuluh detik.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Mulai</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Mulai ulang</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Buktikan satu petak</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Salah: waktu berkurang sepuluh detik.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Lima berturut-turut: tambah lima detik.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>Kuis kilat terbaikmu!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Waktu habis</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>Ke-%L1 dari %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Main lagi</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Lanjut dari skor %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>Kode berbagi salah ketik atau tidak lengkap.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>Kode berbagi ini memerlukan Surefoot versi lebih baru.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size harus berupa LEBARxTINGGI/RANJAU, misalnya 30x16/99, bukan “%1”.</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start harus berupa X,Y, misalnya 0,0, bukan “%1”.</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>Jumlah ranjau, untuk posisi yang tidak menyebutkannya.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>Kisi: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Papan tidak bisa berukuran %1×%2: sisinya harus dari 1 sampai %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>Ranjau di %1 lebih banyak daripada petaknya.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>Titik awal %1 berada di luar papan, yang membentang dari 0,0 sampai %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>Ranjau di %1 terlalu banyak untuk awal 3×3 bebas ranjau: maksimal %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>Ranjau di %1 terlalu banyak untuk awal yang aman: maksimal %2.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>“%1” bukan jenis kisi. Pilihannya square, hex, torus, dan knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Panjang sisi torus minimal 3.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 hanya mengenal kisi persegi, sedangkan papan ini memakai kisi lain. Teks dan kode berbagi mendukung semua kisi.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Indikator</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Indikator ini tampil di samping papan dan di Rekor. Selama bermain, hanya yang tidak membocorkan isi papan yang tampil.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Namamu</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Belum ada replay yang diimpor. Seret folder berisi replay ke jendela ini.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Kamu pemain yang mana? Wawasan dan Kesalahanmu akan memakai replay itu juga.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: sebagian besar papan punya 3BV antara %L2 dan %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Tantangan disalin</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Siapa pun yang menempelnya akan balapan denganmu di papan ini.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Tantang teman</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Tantangan (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Gagal mengekspor</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Hasil disalin</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>Isi papan tidak akan bocor.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Kamu</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>Bayangan</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Dibantu</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Panjang baris tidak sama: baris 1 berisi %1, sedangkan baris %2 berisi %3.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Baris-barisnya membentuk papan %1×%2, padahal di header tertulis %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Ada lebih dari satu papan di sini.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Ada kata-kata di sela baris papan.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>“%1” tampak seperti baris, tetapi jenis simbolnya terlalu banyak.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Latih “%1”</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Permainan terpandu</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Pelajari aturannya lewat permainan mudah sambil dipandu.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Kapan saja</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Mulai di sini</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Pelajaran</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Semua pola yang dipakai pemain, masing-masing di papan kecil.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 dari %L2 selesai</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Latihan soal</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Cari langkah pasti dalam posisi yang selalu baru, sesuai kemampuanmu.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Belum ada rating</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Kuis kilat</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Kerjakan soal sebanyak mungkin dalam tiga menit.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Belum ada skor</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Skor terbaik: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Kesalahanmu</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Langkah yang salah atau makan waktu lama dalam permainanmu sendiri.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Tidak ada antrean</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Wawasan</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Pola mana yang menyita waktumu, dan apa yang perlu dilatih berikutnya.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Permainan ditelaah: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Antrean: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Tidak mungkin semua ini melambangkan petak tertutup: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Menurut aturan, ada lebih dari satu cara baca: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>spasi</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>Tidak jelas simbol mana yang melambangkan ranjau.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>%1 dan %2 tampaknya sama-sama melambangkan petak tertutup.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>Angka di %1 tidak cocok dengan ranjau di sekitarnya.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 berarti nol</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 berarti ranjau</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Ranjau lebih banyak daripada petak.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Ada angka yang lebih besar daripada jumlah petak tertutup di sekitarnya.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 berarti tertutup</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 adalah riwayat itu sendiri. Pilih berkas lain.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 berasal dari Surefoot versi lebih baru, jadi dibiarkan apa adanya.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>Tabel riwayat di %1 tidak lengkap.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Program lain sedang menulis ke %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Permainan ini tidak tersimpan: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Langkah-langkah terakhir permainan ini tidak tersimpan: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 rusak. Permainan yang tidak terbaca: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 bukan riwayat, atau tidak ada permainannya yang terbaca.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Folder %1 tidak bisa dibaca.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 bukan replay maupun riwayat.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Permainan ini disimpan oleh Surefoot versi lebih baru.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>Data permainan ini rusak.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Permainan dicadangkan: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Permainan ditambahkan: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Sudah ada di riwayat: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>Riwayat rusak</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Permainan tidak bisa disimpan</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Permainan terakhir tidak bisa dilanjutkan</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Permainan diselamatkan: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>Berkas lama disimpan sebagai %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>Di antaranya, tanpa replay: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Dilewati: %L1.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>O grze Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Saper, w którym nigdy nie trzeba zgadywać.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Wolne oprogramowanie na licencji MIT, stworzone w Qt.
Tłumaczenia przygotował model językowy.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>Zakres 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Losuj tylko plansze z tego zakresu</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Co najmniej</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Najwyżej</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Dotyczy tego rozmiaru planszy. Takie gry są oznaczane i mają osobne najlepsze czasy.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Klocki</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>&amp;Poziom startowy Maratonu:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>&amp;Opóźnienie powtarzania klawisza:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>Powtarzanie &amp;co:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Natychmiast</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>Szy&amp;bkość opuszczania:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Rzuć wyzwanie</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Druga osoba wkleja kod do Surefoot albo otwiera plik i ściga się z tobą na tej planszy. Plik zawiera też twoją powtórkę.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Twój &amp;nick:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Kod wyzwania</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Zapisz plik…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Kopiuj kod</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Wnioski</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Schemat</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Ile razy</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Typowy czas</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Wobec łatwego</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Strata czasu</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Błędy</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Cały trening</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>K&amp;lawisze</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Zmień</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Dodaj</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>&amp;Przywróć domyślne</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>&amp;Wygląd i dźwięk</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Motyw:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>&amp;Język:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>&amp;Ogranicz animacje: bez cząsteczek, fal i wstrząsów</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Głośność:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Wy&amp;cisz</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>Mu&amp;zyka:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Pomo&amp;c</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Trener</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>W&amp;yniki</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Graj</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>G&amp;ry</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>Uł&amp;atwienia</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>Kliknięcie cyfry stawia wokół niej &amp;flagi, gdy wszędzie muszą być miny</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>&amp;Przygaszaj rozwiązane cyfry</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>&amp;Oznaczaj cyfry z nadmiarem flag</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>Pokazuj sąsiednie pola po &amp;najechaniu na cyfrę</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Korzystają tylko z tego, co widzisz, więc twoje najlepsze czasy nadal się liczą.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Stały &amp;rozmiar pola:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Rozmiar pola</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>&amp;Dopasuj okno do planszy</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>S&amp;terowanie</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>Lewy klik na &amp;cyfrze odkrywa pola wokół niej</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>Środkowy przycisk lub oba naraz robią to zawsze.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Lewy klik na fla&amp;dze zdejmuje ją</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>W przeciwnym razie nic nie robi. Nigdy nie odkrywa pola.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Drugi prawy klik stawia &amp;znak zapytania</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>To tylko notatka: pole nadal można odkryć.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Twój nick w eksportowanych powtórkach:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Saper</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>Tru&amp;dność:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>Sz&amp;erokość:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>W&amp;ysokość:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>&amp;Miny:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>Wysokie &amp;plansze:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>T&amp;ryb:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>Trady&amp;cyjny pierwszy klik: bezpieczny, ale bez wolnego obszaru 3×3</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>S&amp;iatka:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Plansza i tryb</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Wskaźnik</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Tylko wygrane</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Bez &amp;flag</translation>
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
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Otwórz planszę</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Odczyt</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>Odczytana plansza</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Miny na całej planszy:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Najlepsze</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Plansza i tryb</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Bez &amp;flag</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Najlepsze gry</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>St&amp;atystyki</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Rodzaj próby</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Eksportuj do CS&amp;V…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>Os&amp;iągnięcia</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Osiągnięcia</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>Ka&amp;lendarz</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Plansze dnia</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Najlepsze pierwsze próby</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>O&amp;bejrzyj</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Pr&amp;zegląd</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Od nowa</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Eksportuj…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Usuń</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Wskaźniki tempa</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>Twoje pierwsze próby, od najszybszej. Za wcześniejszy dzień dostajesz znaczek, ale nie miejsce w rankingu.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>Najlepsze dla każdego 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Wskaźnik</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Co najmniej</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Najwyżej</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Wyścig</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Poprzedni ruch (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← i → przechodzą po kolejnych ruchach. ↑ i ↓ przeskakują między strzałami.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Następny ruch (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Odtwórz lub wstrzymaj (Spacja)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Odtwórz</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Szybkość (+ i −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Szybkość</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Rozmiar i miny</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Szerokość:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Wysokość:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Miny na całej planszy:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>S&amp;iatka:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Graj dalej, żeby je odkryć.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ukryte</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Kopia zapasowa historii</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Historie gier (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importuj gry</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Historie gier i powtórki (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>Import został przerwany. Zaimportuj te same pliki ponownie, żeby dodać resztę.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Wybierz grę</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Brak gier w rankingu</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Brak gier do pokazania</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>To zakończy trwającą grę.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>wiersz %L1, kolumna %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>u góry po lewej: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>u góry: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>u góry po prawej: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>po lewej: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>po prawej: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>u dołu po lewej: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>u dołu: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>u dołu po prawej: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Wszystkie plansze</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Każdy rezultat</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Każda próba</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Eksportuj historię</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Arkusz kalkulacyjny (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln gra</numerusform>
            <numerusform>%Ln gry</numerusform>
            <numerusform>%Ln gier</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>Nie można odczytać historii.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Nie można wyeksportować</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Dowolny wskaźnik</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Ten klawisz ma stałą funkcję</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>Przypisany też do „%1”</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Wybierz polecenie, naciśnij spację, a potem nowy klawisz.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Naciśnij klawisz dla „%1” albo Esc, żeby nic nie zmieniać.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Do wyboru: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>To samo ziarno i pierwszy ruch dają tę samą planszę.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Saper, w którym nigdy nie trzeba zgadywać.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Łąka</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Klasyczny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Jasny lub ciemny, jak w systemie</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Jak w systemie</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Osiągnięcie: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Nie można zapisać ustawień</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>Nie można zapisać pliku %1, więc zmiany znikną po wyjściu z programu.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Nie można otworzyć planszy</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>Czas gry w sekundach</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Wskaźniki tempa</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Pokaż tę pomoc.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Pokaż wersję.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Nieoczekiwany argument „%1”.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Nie podano: %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 przyjmuje liczbę całkowitą od %2 do %3, a nie „%4”.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 przyjmuje jedną z wartości %2, a nie „%3”.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Zobacz „%1 --help”.</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Witaj ponownie</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Kliknij lub naciśnij %1, żeby grać dalej</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Brak gier w rankingu</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Za mało pamięci.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1, gra po grze</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Średnia z ostatnich %L1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Jedna gra</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Sekundy względem 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>Rekord dla tego lub większego 3BV</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>Przyczyny przegranych</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>Niedokończona</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Porzucona</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Ukończona</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Pierwsza próba</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Znana plansza</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Gra próbna</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Twój rekord!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>Miejsce %L1 z %L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Rezultat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Punkty: %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Nowy rekord życiowy!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Z importu</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>To zakończy trwającą grę.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>Tej gry nie ma już w historii.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Ta gra toczy się w innym oknie.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Zagraj na dzisiejszej planszy</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Zagraj na planszy z tego dnia</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Zdobyte: %L1 z %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Dni z rzędu</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Najwięcej dni z rzędu</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Zaliczone dni</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Kontynuuj</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>O&amp;bejrzyj</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Usunąć %Ln grę? Nie da się tego cofnąć.</numerusform>
            <numerusform>Usunąć %Ln gry? Nie da się tego cofnąć.</numerusform>
            <numerusform>Usunąć %Ln gier? Nie da się tego cofnąć.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Nie można usunąć gry, która właśnie trwa, ani wtedy, gdy nie da się zapisać historii.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Po&amp;stępy</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Te powtórki pochodzą z importu i mają osobny ranking.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Liczą się tylko pierwsze próby na nowej planszy, bez pomocy.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Dotyczy pierwszych prób na nowej planszy. Porzucona gra liczy się jako niewygrana.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Liczy się każda próba. Do rankingu trafiają tylko wygrane bez pomocy.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>To rozpocznie nową grę.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>Zobacz kartę „%1”.</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Rozegrane</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Odsetek wygranych</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seria</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Najdłuższa seria</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Rekord</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Czas gry</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 godz.</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>Poza wykresem: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Czasy według tygodni, w sekundach</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Punkty według tygodni</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Rozkład czasów, w sekundach</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Rozkład punktów</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Mistrzostwo</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Pokaż folder</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Wcześniejszą historię odłożono na bok</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>Gry, które da się z niej jeszcze odczytać, można dodać do obecnej.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Odzyskaj je</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Zostaw</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Dni z rzędu</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nowa gra</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>&amp;Ta gra od nowa</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pauza</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>Tr&amp;udność</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Podpowiedź</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>&amp;Obejrzyj powtórkę</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Wskaźniki tempa</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Zagadki</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Wyniki</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>&amp;Najlepsze gry</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statystyki</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historia</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Osiągnięcia</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>&amp;Kalendarz plansz dnia</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>Kopia &amp;zapasowa…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importuj…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Pełny &amp;ekran</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Motyw</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Wy&amp;cisz</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Ustawienia…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Wyj&amp;dź</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Jak grać</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>&amp;O grze Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Postępy</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Importuj &amp;folder…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Naciśnij Esc jeszcze raz, żeby przejść do gry %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Twoja gra czeka. Wrócisz do niej, naciskając %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Spróbuj tej gry</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Zagraj jeszcze raz</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Pozostałe sekundy</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Dalej</translation>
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
        <translation>Poziom %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Pozostałe linie</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Bez końca, od poziomu %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 linii na czas</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 minuty na punkty</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Ustaw poziom startowy…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Obrót</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Opuszczanie</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Zrzut</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Schowek</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Sprint ukończony!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Koniec czasu!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Klocki na sekundę</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Klocki</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Klocki</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Ten klocek wszędzie zostawi dziurę, więc schowaj go i zagraj drugim.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>W każdym miejscu powstanie dziura. Nigdzie nie będzie ich mniej niż tutaj.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Tutaj pozwala pozbyć się dziury.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Tutaj nie zostawia dziury. Takie miejsca: %L1 z %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Usuwane linie: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Wyrównuje stos, więc łatwiej dopasować kolejne klocki.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Żaden klocek nie zrobił dziury, której dało się uniknąć.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Zbędne dziury</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Naciśnięcia klawiszy</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Zbędne naciśnięcia</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Klocek %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Wykop</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Gra próbna</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 linii gruzu na czas</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Bez grawitacji, z cofaniem i podpowiedziami</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Półobrót</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Przekopane!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Wybierz klocek, aby zobaczyć lepsze miejsce, a potem przejrzyj kolejne.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>Na krzyżykach przykrył puste pole. Na kółkach nie przykryłby żadnego.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Murarz</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Usuń łącznie 1000 linii.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Cztery za jednym zamachem</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Usuń cztery linie jednym klockiem.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Z piruetem</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Usuń dwie linie T-spinem.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Na fali</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Usuń linie 5 klockami z rzędu.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Na mecie</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Ukończ Sprint.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Na błysk</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Opróżnij planszę.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Obrót w prawo</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Obrót w lewo</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Opuszczanie</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Zrzut</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Schowek</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Przesuwaj i obracaj spadające klocki. Cień pokazuje, gdzie klocek wyląduje. Jeden klocek możesz schować na później.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mysz lub dotyk</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Przeciągnij w bok</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Obrót</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Stuknij</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Przeciągnij w dół</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Machnij w dół</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Machnij w górę</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Półobrót</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Pełna linia znika. Im więcej linii naraz, tym więcej punktów, a co dziesięć linii klocki przyspieszają.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Wkręć klocek T w ciasną lukę, a wyjdzie T-spin: dwie linie dadzą wtedy więcej niż zwykłe cztery. Premię dostajesz też za trudne zagrania jedno po drugim oraz za usuwanie linii kolejnymi klockami.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Poziom %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Back-to-back</translation>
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
        <translation>Jedna linia</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dwie linie</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Trzy linie</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Cztery linie</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Kombo ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>Do czysta!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Schowek</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Następne</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linie</translation>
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
        <translation>Klocki/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>Zbicie %L1: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Stuknij cukierki, żeby zbić je do pudełka. Im więcej naraz, tym większa premia!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Zamień te dwa owoce. Trzy takie same, stykające się w dowolnym kształcie, zmienią się w cukierki.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Cukierki zostają na miejscu. Kolejną zamianą zrób ich więcej, najlepiej tuż obok.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>W ciągu pięciu zamian postęp może dojść do około %L1 z %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>W ciągu pięciu zamian może to dać jeszcze około %L1 pkt.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Zamiana: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Ten ruch pozwala osiągnąć cel.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Grupa czterech daje cukierek w paski, który zbija cały swój wiersz.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Grupa pięciu daje cukierek z gwiazdką, który zbija swój wiersz i kolumnę.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Grupa sześciu daje tęczowy cukierek, który zbija wszystkie owoce swojego rodzaju.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Ten ruch łączy osobne cukierki w jedną bryłę z %L1 sztuk.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>Ten ruch powiększa bryłę do %L1 cukierków, a każdy kolejny jest wart więcej.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Ten ruch zaczyna nową bryłę cukierków do rozbudowy.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Nie ma już czego zamienić, a ten ruch robi miejsce na nowe owoce.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>Z tego, co spadnie, powstaną za darmo nowe cukierki: co najmniej %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Ten ruch nie zużywa zamiany, a wpuszcza czekające owoce.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>W ciągu pięciu zamian można tak osiągnąć cel.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>Na czas</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 sekund</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Koniec czasu!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Na ruchy</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 zamian</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>To była ostatnia zamiana!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>Tak długo, jak chcesz</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Dobra gra!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Pozostałe zamiany</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Zamieniaj owoce, tworząc grupy po trzy lub więcej, a powstaną cukierki.
Połączone cukierki zbijaj, kiedy chcesz: im więcej naraz, tym więcej punktów.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 na zamianę</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Zakończ, kiedy chcesz. Od 30 zamian gra trafia do rankingu według punktów na zamianę.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>W pudełku</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Największe zbicie</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Na zamianę</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Zamiany</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>&amp;Cukierki</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Cele i gwiazdki</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Koniec zamian</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Poziom %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Dawne zasady</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Następny poziom</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Wybierz poziom</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Zrealizuj zamówienie: %1. Cukierek liczy się jak owoc, z którego powstał.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Rozbij wszystkie skrzynki, zbijając cukierki obok nich lub trafiając je cukierkiem specjalnym.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Połącz cukierki w jedną bryłę z %L1 sztuk, nie zbijając jej.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln zamiana</numerusform>
            <numerusform>%Ln zamiany</numerusform>
            <numerusform>%Ln zamian</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Twój rekord</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Gwiazdki łącznie</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Zbij cukierki, a spadną nowe owoce.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Cel osiągnięty!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Zamówienie</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Skrzynki</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Jedna grupa</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Z podpowiedzią wygrana daje jedną gwiazdkę.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Żadna zamiana nie tworzy grupy</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Za zapas zamian</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Cukiernik</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Zapakuj łącznie 2000 cukierków.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Warto było czekać</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Zbij 15 cukierków naraz.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Zastrzyk cukru</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Pilne zamówienie</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Zdobądź 1000 punktów w grze na czas.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Bez pośpiechu</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Wykonaj 100 zamian w jednej grze Zen.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Dwa w jednym</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Utwórz dwie grupy jedną zamianą.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Zbij 30 cukierków naraz.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>W prążki</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Zrób cukierek w paski.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Spadająca gwiazda</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Zrób cukierek z gwiazdką.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Na końcu tęczy</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Zrób tęczowy cukierek.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Reakcja łańcuchowa</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Zbij 4 cukierki specjalne naraz.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Manna z nieba</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Zrób 15 cukierków jednym spadnięciem owoców.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Mistrzowski plan</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Zdobądź 6000 punktów w grze na ruchy.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Rozpakowane</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Rozbij łącznie 100 skrzynek.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Wielkie otwarcie</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Przejdź poziom.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Wyprzedane</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Przejdź wszystkie poziomy.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Gwiazda cukierni</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Zdobądź 60 gwiazdek na poziomach.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Ani okruszka</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Zbij całą tacę naraz.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Rzutem na taśmę</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Przejdź poziom ostatnią zamianą.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Wybierz lub zbij</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Odczytaj sąsiednie pola</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Zamień dwa sąsiednie owoce tak, żeby zetknęły się co najmniej trzy takie same. Kształt jest dowolny.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Zmienią się w cukierki i zostaną na miejscu. Nic jeszcze nie spada, więc możesz dokładać obok kolejne.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Stuknij cukierek, żeby zbić do pudełka całą połączoną bryłę. Czekanie zwiększa premię, ale na tacy robi się ciasno.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mysz lub dotyk</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Zamiana</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Przeciągnij lub stuknij oba owoce</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Zbicie</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Stuknij cukierek</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>P&amp;oziom</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Grupy czterech, pięciu i sześciu dają cukierki specjalne, które zbijają wiersz, krzyż albo wszystkie owoce jednego rodzaju. Skrzynka pęka od zbicia tuż obok.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Nie ma czego zamienić: przetasowano</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln zamiana</numerusform>
            <numerusform>%Ln zamiany</numerusform>
            <numerusform>%Ln zamian</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Nie znaleziono lepszego ruchu.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Te ruchy kosztowały najwięcej według szacunku na pięć zamian naprzód.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Najlepsze ruchy</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Ruch %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 do celu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln zamiana zapasu</numerusform>
            <numerusform>%Ln zamiany zapasu</numerusform>
            <numerusform>%Ln zamian zapasu</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Strata: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>W pięciu zamianach dają mniej więcej:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>Twój, przekreślony</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>Złoty</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Zamiany</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkty</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Cel</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>pauza</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>cukierek, połączonych: %L1, wartość: %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>truskawka</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>pomarańcza</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banan</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>gruszka</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>borówki</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>winogrona</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, wybrano</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Brak grupy. Owoce wróciły na miejsce.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Nowe cukierki: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Zbite: %L1. Punkty: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Nie ma czego zamienić: przetasowano</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Zbij cukierek na polu: %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Zamień pola: %1 oraz %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>skrzynka</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>brak pola</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>w paski</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>z gwiazdką</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>tęczowy</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>W tej kolumnie spadną teraz: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Pozycje jedna po drugiej albo - dla standardowego wejścia.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o to pole na pewno bezpieczne, a * to mina.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Prawdopodobieństwa obliczono dokładnie i zaokrąglono.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Prawdopodobieństwa są szacunkowe: pozycja jest zbyt zawiła, żeby je obliczyć.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Wskaż też pole do odkrycia.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Odkryj %1.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>Plansza jest rozminowana: nie ma już nic do zrobienia.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Postaw flagę na %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Zaryzykuj pole %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>Spójrz na cyfrę %1 na polu %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Podaj ryzyko miny dla każdego pola.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Podaj następny krok wraz z uzasadnieniem.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: bezpieczne w %2%, wygrywa w %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>na równi z najlepszym</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>nic nie wnosi</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Wypisz też ruchy warte rozważenia, według szansy na wygraną.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Ile układów rozegrać, gdy tej szansy nie da się obliczyć dokładnie. Domyślnie 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Liczba gier.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>Pierwszy ruch. Domyślnie wybiera go gracz.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (domyślnie) zostawia bez miny pierwsze pole, a opening cały jego obszar 3×3.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>Wygrane: %L1 z %L2, czyli %L3% przy błędzie standardowym %L4, w %L5 s.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Rozegraj losowe plansze i policz wygrane.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Silnik Sapera z gry Surefoot. Polecenia:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>Nie ma polecenia „%1”. Polecenia: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Podaj polecenie: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>Pozycja nie określa, gdzie są miny.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Najmniej kliknięć: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Najmniej kliknięć, jakie znaleziono (bez dowodu): %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Znajdź najmniejszą liczbę kliknięć potrzebną do rozminowania planszy.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Układy lub powtórka albo - dla standardowego wejścia.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Plansza lub powtórka w dowolnym formacie albo - dla standardowego wejścia.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Wygrana w %L1 s.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Przegrana po %L1 s.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Przerwana po %L1 s.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Format: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Plansza: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Kod planszy: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>Plik do zapisania: .txt, .mbf lub .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Opisz planszę lub powtórkę.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Zapisz planszę lub powtórkę w innym formacie.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Gracz: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>Pierwszy ruch. Domyślnie środek planszy.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Liczba plansz. Domyślnie 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (domyślnie) lub classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Dla classic: opening (domyślnie) zostawia bez min obszar 3×3 wokół startu, a safe tylko pole startowe.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe wymaga --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>Nie znaleziono planszy %1 bez zgadywania ze startem na polu %2. Zmniejsz liczbę min lub użyj --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Wygeneruj plansze.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>Najtrudniejsza potrzebna logika: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>--grade dotyczy tylko plansz bez zgadywania.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Nie znaleziono planszy %1 o stopniu %2. Wybierz inny stopień albo go pomiń.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Co najmniej tyle razy pojedyncze cyfry mają nie wystarczyć.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Schemat, którego ma wymagać plansza: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>Zakres 3BV planszy, np. 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv przyjmuje zakres, np. 100-120, a nie „%1”.</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>--stalls i --pattern dotyczą tylko plansz bez zgadywania.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>Nie znaleziono planszy %1 zgodnej z zamówieniem. Zmniejsz wymagania lub zmień rozmiar.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Schematy dotyczą siatki kwadratowej.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty działa tylko z --puzzle.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>odkryto %1 z %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>punkty: %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Wypisz zapisane gry, od najstarszej.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Plik do zapisania.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Zapisz całą historię w jednym pliku.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Historia, powtórka, zestaw powtórek lub folder z nimi.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Dodaj do historii kopie zapasowe i powtórki.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>kroki: %L1, typowy czas: %2, strata czasu: %3, błędy: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Pokaż na podstawie wszystkich gier, na których schematach tracisz czas.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Tylko powtórki zaimportowane pod tym nickiem.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Nie można zapisać danych wyjściowych: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Gotowe: %L1 z %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Szukanie: wykorzystano %L1% limitu</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Wygeneruj zagadki. Nie wymagają --size.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>Trudność zagadki, od 1 do 5. Domyślnie 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>--%1 nie dotyczy zagadek.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Zagadka ma do %1 pól, z czego co najmniej dwa są bezpieczne.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Nie znaleziono takiej zagadki. Zmniejsz wymagania lub zmień rozmiar.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Wypisz zagadki z kampanii.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>Akord %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Odkrycie %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Powtórka w dowolnym formacie albo - dla standardowego wejścia.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>To jest plansza, więc nie ma ruchów do przejrzenia.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Oceń każde odkrycie i akord w powtórce.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Wypisuj po jednym obiekcie JSON w wierszu.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Liczba używanych rdzeni. Domyślnie wszystkie.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>Plansza, np. 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>To samo ziarno daje te same plansze.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Jak dokładnie rozważać strzał: od 0 (po prostu najniższe ryzyko) do %1. Domyślnie %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Pozostałe flagi</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Schemat</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Dobrze!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>To pole jest na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>Na tym polu na pewno jest mina.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>To byłby strzał: według cyfr mina może tam być, ale nie musi.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Nie tym razem</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Znajdź pewny ruch</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Odkryj jedno pole, które musi być bezpieczne, albo postaw flagę tam, gdzie musi być mina. Flagi na planszy są poprawne.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>To też pewny ruch, ale wśród podświetlonych pól kryje się trudniejszy.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Szukaj wśród podświetlonych pól.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Pokaż odpowiedź</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Pokaż dowód</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Nie pasuje żaden układ</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>Liczba min nie zgadza się z cyframi. Popraw jedno albo drugie.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>Zaznaczone cyfry przeczą sobie nawzajem.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Rozmiar i miny…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Narysuj lub wklej planszę.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Wskaż pole i naciśnij cyfrę, F (flaga) lub Delete (zakrycie). Możesz też malować przyciskami poniżej.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Bezpieczne pola: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Plansza jest rozminowana.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Brak bezpiecznych pól</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Nie znaleziono bezpiecznego pola</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Ta pozycja jest zbyt zawiła, żeby ocenić ruchy.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>Dokładna szansa na wygranie całej gry:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>Szansa na wygraną według symulacji:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Na równi</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Nic nie wnosi</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Nie trzeba zgadywać</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Trzeba zgadywać</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Nie znaleziono drogi bez zgadywania</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>Od pola w kółku da się ją rozminować samą logiką.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>Przy starcie od pola w kółku logika zawodzi na podświetlonych polach.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Zagraj na tej planszy</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Stopień logiki</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Sprawdź zaznaczone pola</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Mogły zostać źle odczytane. Popraw jedno, a zmienią się wszystkie wyglądające tak samo.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Są poprawne</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Zamknij obraz</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Najlepszy ruch</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Nie można otworzyć planszy</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>Edytor obsługuje plansze do %1×%1. Tę otwórz w sekcji Graj.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Skopiowano</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Kto to wklei, dostanie tę planszę.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Pozostałe flagi</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Miny</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Pozycja</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Układ</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Rozmiar i miny…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Zmieniono też pola wyglądające tak samo</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Zmienione pola: %L1. %2 cofa zmianę.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Plansza lub powtórka może zajmować do %1 MiB.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>To nie jest plansza ani powtórka w żadnym znanym formacie.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>To zestaw powtórek. Zaimportuj go i otwieraj je z historii.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>Nazwa musi się kończyć na .txt lub .mbf (plansza) albo .evf (powtórka).</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Pozycji nie da się przekonwertować: nie określa, gdzie są miny.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Tu zaczyna się druga plansza. W pliku może być tylko jedna.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>Plansza łączy miny z układu (*) z cyframi lub flagami z pozycji.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>Link jest błędny lub niepełny: miny nie pasują do rozmiaru planszy.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>Ten identyfikator zawiera tylko ziarno. Odkryj pole w tamtej grze, a potem skopiuj identyfikator z menu Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Otwórz planszę lub powtórkę</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Plansze i powtórki (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Schowek</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>Upuszczony tekst</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Nie można otworzyć planszy</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Otwórz planszę</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Otwarcie tej planszy zakończy trwającą grę.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>Upuszczony obraz</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>Odkryto %Ln pole.</numerusform>
            <numerusform>Odkryto %Ln pola.</numerusform>
            <numerusform>Odkryto %Ln pól.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pauza</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>puste</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>zakryte</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>flaga</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>znak zapytania</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>zacznij tutaj</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>błędna flaga</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, ryzyko miny %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Postawione flagi: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, za dużo flag</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Układ tekstowy (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Plansza (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Powtórka (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Nie można wyeksportować</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Pozycja (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Za dużo min na start z wolnym obszarem 3×3: zmieści się najwyżej %Ln.</numerusform>
            <numerusform>Za dużo min na start z wolnym obszarem 3×3: zmieszczą się najwyżej %Ln.</numerusform>
            <numerusform>Za dużo min na start z wolnym obszarem 3×3: zmieści się najwyżej %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Za dużo min na bezpieczny start: zmieści się najwyżej %Ln.</numerusform>
            <numerusform>Za dużo min na bezpieczny start: zmieszczą się najwyżej %Ln.</numerusform>
            <numerusform>Za dużo min na bezpieczny start: zmieści się najwyżej %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Gęstość %1%. Zmieści się od 0 do %Ln miny.</numerusform>
            <numerusform>Gęstość %1%. Zmieści się od 0 do %Ln min.</numerusform>
            <numerusform>Gęstość %1%. Zmieści się od 0 do %Ln min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Bok może mieć od 1 do %L1 pól.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Dopasuj do okna</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Zawsze pionowo</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Zawsze poziomo</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Wierszy jest więcej niż %n podany w nagłówku.</numerusform>
            <numerusform>Wierszy jest więcej niż %n podane w nagłówku.</numerusform>
            <numerusform>Wierszy jest więcej niż %n podanych w nagłówku.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>„%1” nie jest nagłówkiem w rodzaju „9x9/10” lub „9x9/10 start 4,4”.</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Nie ma tu planszy. Plansza zaczyna się od wiersza w rodzaju „9x9/10”.</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>Plansza kończy się po %n wierszu, a nagłówek podaje %1.</numerusform>
            <numerusform>Plansza kończy się po %n wierszach, a nagłówek podaje %1.</numerusform>
            <numerusform>Plansza kończy się po %n wierszach, a nagłówek podaje %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>Wiersz ma %n pole, a nagłówek podaje %1.</numerusform>
            <numerusform>Wiersz ma %n pola, a nagłówek podaje %1.</numerusform>
            <numerusform>Wiersz ma %n pól, a nagłówek podaje %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>„%1” w miejscu %2 nie oznacza pola: dozwolone są tylko „%3”.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Zakryte</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Z flagą</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Bez miny</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Pierwszy ruch</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1, bajt %2: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>To wyzwanie wymaga nowszej wersji Surefoot.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>Wyzwanie jest uszkodzone lub niepełne. Poproś o nie jeszcze raz.</translation>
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
        <translation>Ten ruch wygrywa %1 takich gier. Lepszego nie znaleziono, więc reszta to kwestia szczęścia.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Ten ruch wygrywa %1 takich gier, a najlepszy %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Twoja ocena</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Ćwiczenia mieszane</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>To ćwiczenie</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>około %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Jedna cyfra</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dwie cyfry</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Dłuższe łańcuchy</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Liczba min</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Żadne pole nie jest na pewno bezpieczne, więc trzeba zgadywać.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Nie znaleziono bezpiecznego pola, ale pozycja jest zbyt zawiła, żeby je wykluczyć.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Spójrz, ile min zostało.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Spójrz na %Ln podświetloną cyfrę i na to, ile min zostało.</numerusform>
            <numerusform>Spójrz na %Ln podświetlone cyfry i na to, ile min zostało.</numerusform>
            <numerusform>Spójrz na %Ln podświetlonych cyfr i na to, ile min zostało.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Spójrz na podświetloną cyfrę i pola wokół niej.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Spójrz na %Ln podświetloną cyfrę.</numerusform>
            <numerusform>Zestaw ze sobą %Ln podświetlone cyfry.</numerusform>
            <numerusform>Zestaw ze sobą %Ln podświetlonych cyfr.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Najlepszy strzał</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Tu jest mina</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Ta flaga jest błędna</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>To pole jest bezpieczne</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Najlepiej zaryzykować to pole: ryzyko miny wynosi %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>Flaga na nim jest błędna.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Poza tym flaga na polu %1 jest błędna.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>cyfry %1 na polu %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>jeszcze %Ln cyfry</numerusform>
            <numerusform>jeszcze %Ln cyfr</numerusform>
            <numerusform>jeszcze %Ln cyfr</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>liczby min (%Ln)</numerusform>
            <numerusform>liczby min (%Ln)</numerusform>
            <numerusform>liczby min (%Ln)</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>Ta pozycja jest niemożliwa: żaden układ nie pasuje do %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Pewny ruch</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Wymuszony strzał</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Zbędny strzał</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Pewna mina</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Ten ruch nie mógł trafić na minę.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Ryzyko wynosiło %1, a pole z ptaszkiem było bezpieczne.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Dało się dowieść, że tam jest mina, a pole z ptaszkiem było bezpieczne.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Dało się dowieść, że tam jest mina.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Pech.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>To nie pech.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Poza tym przekreślona flaga jest błędna.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Poza tym cyfra oznaczona „!” ma za dużo flag.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Poza tym cyfra na polu %1 ma za dużo flag.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Żadne pole nie było na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Nie znaleziono bezpiecznego pola.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Twoje ryzyko, %1, było najniższe z możliwych.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Twoje ryzyko wynosiło %1, a najniższe %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>Po części pech.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>Sąsiednie pole z ptaszkiem było na pewno bezpieczne i zapewne o nie ci chodziło.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>Omsknęła ci się ręka.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Omsknięcie ręki</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Dane kończą się za wcześnie.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Brakuje „%1”.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>Wartość „%1” jest tu niedozwolona.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>To nie jest format %1 albo dane są uszkodzone lub ucięte.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>Nieznana wersja %1 formatu %2.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>Nieznany kod zdarzenia %1.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>Mina na polu %1 leży poza planszą lub jest podana dwa razy.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Grę rozegrano według zasad, których Surefoot nie obsługuje.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>Gra jest za długa na plik powtórki.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Nie ma ruchów do zapisania w powtórce. Planszę zapisz jako .mbf lub .txt.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>Format %1 obsługuje boki do %2 pól, a ta plansza ma wymiary %3×%4. Zapisz ją jako .txt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>Sekundy od pierwszego ruchu</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>Najmniejsza liczba odkryć potrzebna do rozminowania planszy bez akordów</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>Wykonane 3BV na sekundę</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Kliknięcia</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Wszystkie odkrycia, oznaczenia i akordy, także zbędne</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Wydajność</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>Wykonane 3BV na kliknięcie (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Prognoza</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>Czas całej planszy przy tym tempie</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Najmniej kliknięć</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>Prawdziwe minimum dla kogoś, kto wie, gdzie są miny</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Minimum kliknięć oszacowane metodą zachłanną</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Ludzkie ZiNi</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Ten sam szacunek, gdy najpierw odkrywa się otwarcia</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Otwarcia</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Grupy pustych pól</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Wyspy</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Grupy cyfr niestykające się z żadnym otwarciem</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Lewe kliknięcia</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Odkrycia, także zbędne</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Prawe kliknięcia</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Postawione i zdjęte oznaczenia, także zbędne</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Akordy</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Akordy, także zbędne</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Kliknięcia/s</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Kliknięcia na sekundę</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Droga</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>Droga przebyta przez kursor, po 16 na pole</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Skuteczne kliknięcia</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Kliknięcia, które odkryły pole lub po raz pierwszy oznaczyły minę</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Poprawność</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>Odsetek skutecznych kliknięć</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Przepustowość</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>Wykonane 3BV na skuteczne kliknięcie</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Miara szybkości pozwalająca porównać trzy klasyczne poziomy</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Szczęście</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Przetrwane ryzyko: 1 to szansa jedna na 10, a 2 to jedna na 100</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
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
        <translation>Z tego potoku lub urządzenia nie płyną żadne dane.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Nie można zapisać pliku: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Znajdź minę</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Cyfra mówi, ile min jest na ośmiu polach wokół niej. Jeśli jedynka styka się tylko z jednym zakrytym polem, to jest tam mina. Postaw na niej flagę prawym kliknięciem, przytrzymaniem lub klawiszem %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Znajdź bezpieczne pole</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Gdy cyfra ma wokół tyle flag, ile wskazuje, jej pozostałe pola są bezpieczne. Odkryj jedno z nich.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Odkryj kilka naraz</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Kliknij cyfrę, która ma komplet flag, a jej pozostałe pola odkryją się naraz. To tak zwany akord.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Pomiń samouczek</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Odkryj wszystkie pola bez min. Pierwszy ruch jest zawsze bezpieczny, a dalej poprowadzi cię samouczek.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Dalej graj samodzielnie. Zawsze da się znaleźć na pewno bezpieczne pole, a klawisz %1 daje podpowiedź.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Pokaż gdzie</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Najpierw mina</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Najpierw bezpieczne pole</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>W tym trybie okaże się bezpieczne.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Krok %L1 z %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Poprzedni krok</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Następny krok</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Wykonaj ruch</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Jedna cyfra</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Dwie równe cyfry</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Dwie różne cyfry</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Kilka cyfr</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Pozostałe miny</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 po redukcji</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Same miny</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Same bezpieczne</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Dziura %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Trójkąt %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>Narożnik %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>Schemat T</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Łańcuch zależności</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Liczenie min</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinacje</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Wolniej</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Żaden schemat nie sprawia ci wyraźnych kłopotów, więc najwięcej dadzą ćwiczenia mieszane.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Poćwicz „%1”. Błędy: %L2 na %L3.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Poćwicz „%1”: zajmuje ci %2, a łatwy krok tylko %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Za mało gier, żeby wyciągać wnioski: rozegraj jeszcze %Ln grę.</numerusform>
            <numerusform>Za mało gier, żeby wyciągać wnioski: rozegraj jeszcze %Ln gry.</numerusform>
            <numerusform>Za mało gier, żeby wyciągać wnioski: rozegraj jeszcze %Ln gier.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Zbadane gry</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Łatwy krok</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Strata na grę</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Przeglądam twoje gry: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Poćwicz „%1”</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Ćwiczenia mieszane</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>Wiersze zawierają %n minę, a nagłówek podaje %1.</numerusform>
            <numerusform>Wiersze zawierają %n miny, a nagłówek podaje %1.</numerusform>
            <numerusform>Wiersze zawierają %n min, a nagłówek podaje %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Na każdym polu jest mina, więc nie ma czego odkrywać.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>Na polu startowym %1 jest mina.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>Pierwsza jedynka</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Cyfra mówi, ile min się z nią styka, także po skosie. Znajdź jedynkę, która styka się rogiem z jednym jedynym zakrytym polem, i postaw tam flagę. Każda jedynka przy tej fladze ma już komplet, więc odkryj jej pozostałe pola.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Komplet min</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Gdy cyfra styka się już ze wszystkimi swoimi minami, pozostałe pola wokół niej są bezpieczne. Flagi są tu poprawne. Poszukaj cyfry, która ma tyle flag, ile wskazuje, i odkryj jej pozostałe pola.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Ani pola w zapasie</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Gdy cyfra ma wokół tylko tyle zakrytych pól, ile wskazuje, na każdym jest mina. Znajdź dwójkę z dwoma zakrytymi polami i postaw flagi na obu. Potem sprawdź, które cyfry mają już komplet min.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Akordy</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Gdy cyfra ma wokół tyle flag, ile wskazuje, zrób na niej akord, żeby odkryć naraz jej pozostałe pola. Spróbuj na jedynce pośrodku planszy, a potem na cyfrach, które się pojawią. Akord ufa twoim flagom, więc stawiaj tylko pewne.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 od ściany</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>Jedynka przy krawędzi planszy ma minę na jednym z dwóch pól. Następna jedynka styka się z oboma, więc to także jej mina. Jej trzecie pole musi być bezpieczne.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Schemat 1-2</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Spójrz na jedynkę obok dwójki. Na ich dwóch wspólnych polach może być tylko jedna mina, więc druga musi leżeć na trzecim polu dwójki. Postaw tam flagę i zobacz, co z tego wynika.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Schemat 1-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Wzdłuż prostego rzędu zakrytych pól 1-2-1 to schemat 1-2 z obu stron. Przed każdą jedynką jest mina, a pole przed dwójką jest bezpieczne.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Schemat 1-2-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Wzdłuż prostego rzędu zakrytych pól 1-2-2-1 ma tylko jedno rozwiązanie. Przed każdą dwójką jest mina, a pozostałe pola wokół tych czterech cyfr są bezpieczne.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Odejmij flagi</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>Dwójce przy jednej fladze brakuje już tylko jednej miny, więc działa jak jedynka. Odejmij flagę od sąsiednich cyfr i poszukaj schematu 1-1, który zaczyna się przy krawędzi planszy.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Łańcuch cyfr</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>Czasem do dowodu potrzeba trzech lub więcej cyfr. Załóż, że na polu jest mina, i prześledź, co to wymusza przy kolejnych cyfrach. Jeśli którejś wyjdzie za dużo lub za mało min, pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Policz miny</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>Liczba pozostałych min to też wskazówka. Została tu tylko jedna mina, a trójce wciąż jednej brakuje. Każde pole, które nie styka się z trójką, jest więc bezpieczne.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>Decyduje liczba min</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Cyfry dopuszczają tu dwie możliwości: jedną minę na środkowym polu albo po minie z obu jego stron. Spójrz, ile min zostało. Tylko w jednym przypadku potrzeba dokładnie tylu.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Jedna z jedynek w kółkach ma minę na jednym z dwóch pól. Druga styka się z oboma i jeszcze z trzema innymi. To także jej mina, więc te trzy pola są bezpieczne.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>Jedynka dopuszcza tylko jedną minę na dwóch polach wspólnych z czwórką. Czwórce brakuje jeszcze trzech, a ma tylko trzy inne pola. Na wszystkich trzech są miny.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Jedynka dopuszcza jedną minę na polach wspólnych z dwójką. Dwójka musi więc mieć minę na własnym polu i na jednym wspólnym. Jedynka ma wtedy komplet, więc jej własne pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Jedynka dopuszcza jedną minę na polach wspólnych z czwórką. Czwórka musi więc mieć miny na wszystkich trzech własnych polach i na jednym wspólnym. Jedynka ma wtedy komplet, więc jej własne pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>Trójka w kółku styka się z jedną flagą, więc działa jak dwójka. Z sąsiednią jedynką tworzy schemat 1-2, zatem na jej trzecim polu jest mina.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Każda ze skrajnych dwójek styka się z flagą, więc działa jak jedynka. Ten rząd to zatem 1-2-1, z miną przed każdą skrajną dwójką.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>Dolna jedynka w kółku ma minę po lewej lub po prawej stronie dziury. Jedynka w dziurze styka się z oboma tymi polami, więc trzy pola za nią są bezpieczne.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Ta dziura jest głębsza. Jedynka w jej przewężeniu ma minę po lewej lub po prawej. Jedynka za nią styka się z oboma tymi polami, więc jej pozostałe trzy są bezpieczne.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Jedynki w kółkach się nie stykają, ale mają dwa wspólne pola. Dolna nie ma innych, więc tam leży jej mina. Wszystkie pozostałe pola wokół górnej jedynki są bezpieczne.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Jedynki w kółkach mają trzy wspólne pola. Dolna nie ma innych, więc jej mina leży na jednym z tych trzech. Wszystkie pozostałe pola wokół górnej jedynki są bezpieczne.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Jedynka dopuszcza jedną minę na trzech polach wspólnych z dwójką. Dwójka musi więc mieć minę na swoim czwartym polu i na jednym wspólnym. Jedynka ma wtedy komplet, więc jej pozostałe pola są bezpieczne.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>Dwójka dopuszcza dwie miny na trzech polach wspólnych z trójką. Trójka musi więc mieć miny na swoim czwartym polu i na dwóch wspólnych. Dwójka ma wtedy komplet, więc jej pozostałe pola są bezpieczne.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>Dwójka dopuszcza dwie miny na trzech polach wspólnych z czwórką. Czwórka musi więc mieć miny na obu własnych polach i na dwóch wspólnych. Dwójka ma wtedy komplet, więc jej własne pola są bezpieczne.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Jedynka dopuszcza jedną minę na dwóch polach wspólnych z dwójką. Dwójka musi więc mieć minę na swoim trzecim polu i na jednym wspólnym. Jedynka ma wtedy komplet, więc jej pozostałe pola są bezpieczne.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>Trójka dzieli parę pól z każdą jedynką, a w każdej parze może być tylko jedna mina. Trzecia mina leży więc w narożniku, a w obu parach jest po jednej. Pole za każdą jedynką jest bezpieczne.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Każda skrajna dwójka ma trzy pola, więc co najmniej jedna jej mina leży w parze wspólnej ze środkową dwójką. Środkowa ma wtedy komplet, więc pole w narożniku jest bezpieczne. Na polu za każdą skrajną dwójką jest mina.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>Dwójka ma dwie pary pól i każdą dzieli z jedynką. W żadnej parze nie może być dwóch min, więc w obu jest po jednej. Obie jedynki mają wtedy komplet, więc wszystkie ich pozostałe pola są bezpieczne.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Każda jedynka w kółku ma swoją minę w parze pól. Odejmij te pary tak jak flagi, a trójka zadziała jak dwójka, dwójka zaś jak jedynka. To znów schemat 1-2.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>To, co jedna cyfra mówi o kilku polach, można przenieść na następną i dalej wzdłuż rzędu. Zacznij z jednego końca i zobacz, co zostanie dla jedynki na drugim. Podpowiedź pokaże każdy krok.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Ukończone lekcje</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>Lewy klik odkrywa pole, a na cyfrze robi akord. Prawy klik stawia flagę.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Tam była mina. Przyjrzyj się jeszcze raz.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Brawo!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Brawo! To już wszystkie lekcje.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Następna lekcja</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Poćwicz to</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Zacznij od nowa</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>standardowe wejście</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>To folder, a nie plik.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Nie można otworzyć pliku: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, wiersz %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>To nie jest plik tekstowy.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>Wiersz ma więcej niż %n znak.</numerusform>
            <numerusform>Wiersz ma więcej niż %n znaki.</numerusform>
            <numerusform>Wiersz ma więcej niż %n znaków.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>Tekst jednej planszy może zajmować do %1 MiB.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Odczyt się nie powiódł: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Zablokowana</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Rozpoczęta</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązana</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Rozwiązana bez błędów i podpowiedzi</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Pierwsza łopata</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Rozminuj planszę.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stały bywalec</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Rozminuj 10 plansz.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Ogrodnik</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Rozminuj 100 plansz.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Koparka</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Uzbieraj łącznie 10 000 3BV.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Pewnym krokiem</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Rozminuj 5 plansz z rzędu.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>W połowie drogi</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Wygraj na poziomie Zaawansowany.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Na szczycie</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Wygraj na poziomie Ekspert.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Na przekór losowi</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Wygraj na poziomie Ekspert w trybie klasycznym.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Żwawy krok</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Wygraj na poziomie Początkujący w mniej niż 15 sekund.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>W biegu</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Wygraj na poziomie Zaawansowany w mniej niż 60 sekund.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>Pełną parą</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Wygraj na poziomie Ekspert w mniej niż 150 sekund.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Szybkie ręce</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Rozminuj planszę o 3BV co najmniej 30 w tempie 2 3BV/s.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Wszystko w głowie</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Rozminuj planszę o 3BV co najmniej 30 bez flag.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Liczy się każdy klik</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Rozminuj planszę o 3BV co najmniej 30 z wydajnością ponad 100%.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Rachmistrz</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Rozminuj planszę, która wymaga liczenia min.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Szerokie horyzonty</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Rozminuj planszę o 3BV co najmniej 500.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Dzień dobry</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Rozminuj planszę dnia.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Tydzień na szlaku</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Rozminuj planszę dnia przez 7 dni z rzędu.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Za jednym zamachem</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Rozminuj planszę jednym ruchem.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>O włos</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Przegraj, gdy zostało jedno bezpieczne pole.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>W okrążeniu</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Odkryj siódemkę lub ósemkę.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Pod szczęśliwą gwiazdą</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Uzyskaj 3 wybaczenia w jednej grze.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Pracowita pszczółka</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Wygraj na poziomie Zaawansowany na sześciokątach.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Dookoła świata</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Wygraj na poziomie Zaawansowany na torusie.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Konia z rzędem</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Wygraj na poziomie Zaawansowany z ruchami skoczka.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Pierwszy element</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Rozwiąż zagadkę.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Nowy rozdział</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Rozwiąż cały rozdział.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Mól książkowy</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Rozwiąż 60 zagadek z kampanii.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>Od deski do deski</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Ukończ całą kampanię.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Astronom</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Zdobądź 30 gwiazdek w kampanii.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Siedem poranków</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Rozwiąż 7 zagadek dnia.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Tęga głowa</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Rozwiąż losową zagadkę o trudności 5 bez błędów i podpowiedzi.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>W lewo</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>W prawo</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>W dół</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Odkrycie lub akord</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Odczytaj sąsiednie pola</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Odkrywanie</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Stuknięcie lub kliknięcie odkrywa pole</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Stuknięcie lub kliknięcie stawia flagę</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Pokaż &amp;ryzyko</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ryzyko</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Cofnij</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>Prze&amp;gląd gry</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>Plansza &amp;dnia</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>T&amp;ryb</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>Stopień &amp;logiki</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Otwórz planszę lub powtórkę…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Eksportuj…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>Kopiuj &amp;kod planszy</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>Kopiuj &amp;pozycję</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>&amp;Wklej kod lub planszę</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Powiększ</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Pom&amp;niejsz</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Resetuj powiększenie</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>&amp;Dopasuj okno do planszy</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Pole minowe</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Poprz&amp;edni krok dowodu</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>&amp;Następny krok dowodu</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>&amp;Samouczek</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>Cały &amp;trening</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Cały trening</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>Plansza na &amp;zamówienie</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>Naj&amp;mniej kliknięć</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>Obie powtórki obok siebie</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>Wybierz &amp;liczniki…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>&amp;Twoje nicki…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Ścigaj się z tą grą</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>Zakres &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>&amp;Rzuć wyzwanie…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>Kopiuj w&amp;ynik dnia</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Analizuj tę pozycję</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Zagraj na planszy z Analizy</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Kopiuj planszę jako obraz</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Skopiowano obraz</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Wszystkie zagadki</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Sprawdź założenie</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Siatka</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Do wyboru: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Układ do rozegrania, pozycja do analizy lub powtórka do obejrzenia.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Własna plansza, np. 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Jeśli nie da się otworzyć pliku FILE, uruchom grę mimo to i podaj przyczynę w oknie.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Podaj --level albo --size, ale nie oba naraz.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>Ta siatka ma tylko poziomy beginner, intermediate i expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Odkryj wszystkie pola bez min. Cyfra mówi, ile min jest na ośmiu polach wokół niej. Tam, gdzie na pewno jest mina, postaw flagę.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Gdy cyfra ma wokół tyle flag, ile wskazuje, zrób na niej akord, żeby odkryć naraz pozostałe sąsiednie pola.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>W trybie Bez zgadywania zawsze da się znaleźć na pewno bezpieczne pole. Jeśli utkniesz, przejrzyj cały brzeg odkrytego obszaru i policz pozostałe miny.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mysz</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Klawiatura</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Dotyk</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Odkrywanie</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Lewy klik</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Stuknij</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Prawy klik lub Ctrl+klik</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Przytrzymaj lub stuknij dwoma palcami</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Akord</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Kliknij cyfrę</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Stuknij cyfrę</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Przesuwanie</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Kółko lub przeciąganie środkowym</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Przeciągnij</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Powiększenie</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+kółko</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>Rozsuń palce</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Ryzyko</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Początkujący</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Początkujący 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Zaawansowany</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Własny</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Bez zgadywania</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Klasyczny</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Łagodny</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analiza pozycji</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Stała plansza</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Dowolny stopień</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln mina</numerusform>
            <numerusform>%1×%2, %Ln miny</numerusform>
            <numerusform>%1×%2, miny:&#xa0;%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>Tę planszę rozminujesz samą logiką.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Miny leżą losowo, więc czasem trzeba zgadywać.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Gdy nie ma bezpiecznego pola, uda się każdy strzał, który może się udać.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Pozycja do badania z podglądem ryzyka i podpowiedziami. Nie można w niej odkrywać pól.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Ta plansza jest taka, jak ją wczytano, więc może trzeba będzie zgadywać.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Wczytana plansza</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Plansza dnia</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Piekielny</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Surowy</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Trudna do końca</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Mój najsłabszy schemat</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Dowolna plansza</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Tę planszę rozminujesz samą logiką, a każdy strzał trafi na minę.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Bez nicku</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Kwadraty</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sześciokąty</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Ruchy skoczka</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Tutaj cyfra dotyczy tylko pól odległych o ruch skoczka. Najedź na nią, żeby je zobaczyć.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>Przeciwległe krawędzie są połączone, więc cyfry liczą też miny po drugiej stronie.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>Pozycja nie określa liczby min. Podaj ją opcją --mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Plansza z dnia %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Do rankingu liczy się tylko ta pierwsza próba. Żeby utrzymać serię, wystarczy wygrać dziś w dowolnej.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>Plansza z wcześniejszego dnia daje znaczek w kalendarzu, ale nie liczy się do rankingu ani serii.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Próba rankingowa już za tobą. Rozminuj dziś tę samą planszę, a utrzymasz serię.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>Dopiero zaczynasz? W Treningu są krótkie lekcje, a %1 pokazuje zasady.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Stopień logiki</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Twój rekord</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Rozkładam miny…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Jeśli plansza nie znajdzie się, zanim pasek się zapełni, szukanie się zakończy.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Na początek odkryj zaznaczone pole.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Na początek odkryj dowolne pole.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Nawet pierwszy ruch może trafić na minę.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Ryzyko jest szacunkowe: ta pozycja jest zbyt zawiła, żeby obliczyć je dokładnie.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Strzał wybaczony: miny rozlosowano na nowo, żeby pole było bezpieczne.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Każda liczba to dokładne ryzyko miny, zaokrąglone do procenta.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Odkryto %1%</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Teren rozminowany!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>O %1 szybciej niż dotąd</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Bum! To była mina</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Zagraj jeszcze raz</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Ta plansza od nowa</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Zagraj na tej planszy</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Wybaczone</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Wejście na minę</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Ruch %L1 z %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Spróbuj od tego miejsca</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Nie znaleziono planszy</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Za dużo min</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Wszystkie sprawdzone plansze wymagają zgadywania.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Przy wolnym obszarze startowym zmieści się najwyżej %Ln.</numerusform>
            <numerusform>Przy wolnym obszarze startowym zmieszczą się najwyżej %Ln.</numerusform>
            <numerusform>Przy wolnym obszarze startowym zmieści się najwyżej %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Żadna ze sprawdzonych plansz nie ma wybranego stopnia logiki.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Weź dowolny stopień</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>Ustaw %Ln minę i dowolny stopień</numerusform>
            <numerusform>Ustaw %Ln miny i dowolny stopień</numerusform>
            <numerusform>Ustaw %Ln min i dowolny stopień</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>Ustaw %Ln minę</numerusform>
            <numerusform>Ustaw %Ln miny</numerusform>
            <numerusform>Ustaw %Ln min</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Graj klasycznie</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>Na zamówienie</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Żadna ze sprawdzonych plansz nie spełnia zamówienia. Na większej będzie o to łatwiej.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Weź dowolną planszę</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>To nie był pewny ruch</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>W tym trybie każdy strzał trafia na minę.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>Pole z ptaszkiem było na pewno bezpieczne.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Bez błędów</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln błąd</numerusform>
            <numerusform>%Ln błędy</numerusform>
            <numerusform>%Ln błędów</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Namysł</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Ruch kursora</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Przerwy</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>nr %L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Schemat</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Cofnij ten ruch</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Poćwicz „%1”</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Nie da się jej rozminować mniejszą liczbą kliknięć niż %L1.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Gra zajęła %Ln kliknięcie, a dało się zejść do %L1.</numerusform>
            <numerusform>Gra zajęła %Ln kliknięcia, a dało się zejść do %L1.</numerusform>
            <numerusform>Gra zajęła %Ln kliknięć, a dało się zejść do %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Masz %Ln kliknięcie, a dało się zejść do %L1.</numerusform>
            <numerusform>Masz %Ln kliknięcia, a dało się zejść do %L1.</numerusform>
            <numerusform>Masz %Ln kliknięć, a dało się zejść do %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Obok siebie</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Najmniej kliknięć</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Ścigaj się z tą grą</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Rzuć wyzwanie</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Nie ukończono</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Wyścig</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Przygotuj się do wyścigu</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>Po odliczaniu zaznaczone pole odkryje się samo.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Kod zawiera tylko czas, więc duch idzie równym tempem.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s przewagi</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s straty</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Wyścig przegrany</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Wyścig wygrany!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>O %1 wolniej</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>O %1 szybciej</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Zysk czasu</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Strata czasu</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Znalezione minimum kliknięć</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Ta plansza jest za duża, żeby dowieść, że mniej się nie da.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>To gra idealna dla kogoś, kto wie, gdzie są miny.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Odkrycie</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flaga</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Akord</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>Zaznaczone kliknięcia nie były do niczego potrzebne.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Zbędne kliknięcia</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Okrężna droga</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Obejrzyj grę idealną</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Siatka</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Saper</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Skopiowano kod planszy</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Kto go wklei, dostanie tę planszę.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Zawiera układ min, więc ta gra liczy się jako gra z pomocą.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Pozostałe flagi</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Ustaw własny rozmiar…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Długi namysł</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>Plansza z Analizy</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Start tylko bezpieczny</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Tryb %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Pierwszy ruch</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Błędna flaga</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Omsknięcie ręki</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>Czeka na ciebie</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>To już umiesz.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Wróci za kilka minut.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Wróci za %Ln dzień.</numerusform>
            <numerusform>Wróci za %Ln dni.</numerusform>
            <numerusform>Wróci za %Ln dni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Przeglądam twoje gry…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Na razie nie ma czego powtarzać</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Trafia tu każdy błędny ruch i długi namysł z twoich gier, po obróceniu lub odbiciu planszy. Wraca, dopóki nie zaczniesz radzić sobie z nim szybko.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Zagraj</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Ćwiczenia mieszane</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>Z twojej gry z dnia %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Zrobione: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>Odczytany obraz</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Obraz może zajmować do %1 MiB.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Obraz może mieć do %1 pikseli na bok i do %2 mln łącznie. Przytnij go do samej planszy.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Obraz jest uszkodzony lub ucięty.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>Na tym obrazie nie znaleziono planszy. Musi być widoczna w całości, ustawiona prosto, z kwadratowymi polami od 16 do 100 pikseli.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Min jest więcej niż pól.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Te pola mogły zostać źle odczytane: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>Dzisiejsza już czeka</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Dziś rozminowana</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Jeszcze nierozminowana</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>To układ, w którym widać miny. Analizować można tylko pozycję.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>Dowód jest za długi, żeby go pokazać: wymaga sprawdzenia wszystkich pasujących układów.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Gracze mówią na to „%1”.</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Po odjęciu znanych min %1 działa jak %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>Decyduje liczba min: jest ich dokładnie tyle, ile zakrytych pól.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>Decyduje liczba min: wszystkie są już znalezione, więc pozostałe pola są bezpieczne.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Puste pole nie styka się z żadną miną, więc wszystkie pola wokół niego są bezpieczne.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Ta jedynka styka się już ze swoją miną, więc jej pozostałe pola są bezpieczne.</numerusform>
            <numerusform>Ta cyfra %n ma już wokół swoje %n miny, więc jej pozostałe pola są bezpieczne.</numerusform>
            <numerusform>Ta cyfra %n ma już wokół swoich %n min, więc jej pozostałe pola są bezpieczne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Ta jedynka styka się tylko z jednym zakrytym polem, więc jest tam mina.</numerusform>
            <numerusform>Ta cyfra %n styka się tylko z %n zakrytymi polami, więc na każdym jest mina.</numerusform>
            <numerusform>Ta cyfra %n styka się tylko z %n zakrytymi polami, więc na każdym jest mina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Pomiń pola na pewno bezpieczne, a tej jedynce zostanie tylko jedno pole. Jest więc na nim mina.</numerusform>
            <numerusform>Pomiń pola na pewno bezpieczne, a tej cyfrze %n zostaną tylko %n pola. Na każdym jest więc mina.</numerusform>
            <numerusform>Pomiń pola na pewno bezpieczne, a tej cyfrze %n zostanie tylko %n pól. Na każdym jest więc mina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>Na całej planszy została %Ln mina.</numerusform>
            <numerusform>Na całej planszy zostały %Ln miny.</numerusform>
            <numerusform>Na całej planszy zostało %Ln min.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>Grupa&#xa0;%1 to wszystkie wciąż niepewne pola.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Nie mają wspólnych pól, a razem tworzą grupę&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Każde pole tej grupy jest bezpieczne.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Na każdym polu tej grupy jest mina.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Ta cyfra %1 potrzebuje %n miny.</numerusform>
            <numerusform>Ta cyfra %1 potrzebuje %n min.</numerusform>
            <numerusform>Ta cyfra %1 potrzebuje %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Ta cyfra %1 styka się już z %n znaną miną, więc działa jak %2.</numerusform>
            <numerusform>Ta cyfra %1 styka się już z %n znanymi minami, więc działa jak %2.</numerusform>
            <numerusform>Ta cyfra %1 styka się już z %n znanymi minami, więc działa jak %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Jej pola, czyli grupa&#xa0;%1, kryją więc dokładnie %n minę.</numerusform>
            <numerusform>Jej pola, czyli grupa&#xa0;%1, kryją więc dokładnie %n miny.</numerusform>
            <numerusform>Jej pola, czyli grupa&#xa0;%1, kryją więc dokładnie %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>Grupa&#xa0;%1 to część jej pól, więc kryje najwyżej %n minę.</numerusform>
            <numerusform>Grupa&#xa0;%1 to część jej pól, więc kryje najwyżej %n miny.</numerusform>
            <numerusform>Grupa&#xa0;%1 to część jej pól, więc kryje najwyżej %n min.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>Reszta grupy&#xa0;%1 to grupa&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Zostaje %Ln mina na ostatnie pole grupy&#xa0;%1, więc leży właśnie tam.</numerusform>
            <numerusform>Zostają %Ln miny na %Ln pozostałe pola grupy&#xa0;%1, więc na każdym jest mina.</numerusform>
            <numerusform>Zostaje %Ln min na %Ln pozostałych pól grupy&#xa0;%1, więc na każdym jest mina.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Nie zostaje żadna mina, więc ostatnie pole grupy&#xa0;%1 jest bezpieczne.</numerusform>
            <numerusform>Nie zostaje żadna mina, więc %Ln pozostałe pola grupy&#xa0;%1 są bezpieczne.</numerusform>
            <numerusform>Nie zostaje żadna mina, więc %Ln pozostałych pól grupy&#xa0;%1 jest bezpiecznych.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Nazwijmy to grupą&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Załóżmy, że na tym polu jest mina.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Załóżmy, że to pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Załóżmy też, że na polu %1 jest mina.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Załóżmy też, że pole %1 jest bezpieczne.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>Wtedy %1 wymusza minę na polu %2.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>Wtedy %1 wyklucza minę na polu %2.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>liczba min</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Załóżmy, że pozostałe pola oznaczone „?” są takie, jak je narysowano.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Cyfry oznaczone literami wymuszają wtedy po kolei kropkowane znaki.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>Mina w żaden sposób tu nie pasuje, więc pole jest bezpieczne.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>To pole w żaden sposób nie może być bezpieczne, więc jest na nim mina.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Trzeba by na to więcej min, niż zostało.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Zabrakłoby wtedy miejsca na pozostałe miny.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Cyfra %1 miałaby wtedy za dużo min.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Cyfra %1 miałaby wtedy za mało min.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Grupa&#xa0;%1 kryje dokładnie %Ln minę.</numerusform>
            <numerusform>Grupa&#xa0;%1 kryje dokładnie %Ln miny.</numerusform>
            <numerusform>Grupa&#xa0;%1 kryje dokładnie %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Grupa&#xa0;%1 kryje najwyżej %Ln minę.</numerusform>
            <numerusform>Grupa&#xa0;%1 kryje najwyżej %Ln miny.</numerusform>
            <numerusform>Grupa&#xa0;%1 kryje najwyżej %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Grupa&#xa0;%1 kryje co najmniej %Ln minę.</numerusform>
            <numerusform>Grupa&#xa0;%1 kryje co najmniej %Ln miny.</numerusform>
            <numerusform>Grupa&#xa0;%1 kryje co najmniej %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Zatem grupa&#xa0;%1 kryje dokładnie %Ln minę.</numerusform>
            <numerusform>Zatem grupa&#xa0;%1 kryje dokładnie %Ln miny.</numerusform>
            <numerusform>Zatem grupa&#xa0;%1 kryje dokładnie %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Zatem grupa&#xa0;%1 kryje najwyżej %Ln minę.</numerusform>
            <numerusform>Zatem grupa&#xa0;%1 kryje najwyżej %Ln miny.</numerusform>
            <numerusform>Zatem grupa&#xa0;%1 kryje najwyżej %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Zatem grupa&#xa0;%1 kryje co najmniej %Ln minę.</numerusform>
            <numerusform>Zatem grupa&#xa0;%1 kryje co najmniej %Ln miny.</numerusform>
            <numerusform>Zatem grupa&#xa0;%1 kryje co najmniej %Ln min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Tylko %Ln z jej pól leży poza grupą&#xa0;%1.</numerusform>
            <numerusform>Tylko %Ln z jej pól leżą poza grupą&#xa0;%1.</numerusform>
            <numerusform>Tylko %Ln z jej pól leży poza grupą&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (na polu %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>Z tego na grupę&#xa0;%1 przypada %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>Z tego na grupę&#xa0;%1 przypada najwyżej %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>Z tego na grupę&#xa0;%1 przypada co najmniej %L2.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Każde pole grupy&#xa0;%3 należy do grupy&#xa0;%1 lub %2. Mina na innym wspólnym polu tych dwóch grup liczyłaby się do obu i dla grupy&#xa0;%3 zostałoby za mało min. Te pola są więc bezpieczne.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Ta suma wymaga wszystkich swoich zakrytych pól, więc na każdym jest mina.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Ta suma ma już komplet min, więc jej pozostałe pola są bezpieczne.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Wykonaj ruch</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Co by było, gdyby</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>To niemożliwe</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Odkrywaj i stawiaj flagi do woli. Nic się nie liczy i nic się nie odsłoni.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>Liczba min by się nie zgadzała.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>Nie dałoby się spełnić wskazówki oznaczonej „!”.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Wycofaj</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>To nie był pewny ruch</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Liczy się to jako błąd. Pole pozostaje bez zmian.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>Może być tak albo tak. Kropkowane miny pasują do wszystkich wskazówek, a przy nich twój ruch jest błędny.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>brak pola</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>bezpieczne, bez cyfry</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Ołówek %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>z założenia mina</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>z założenia bezpieczne</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>miny w tym wierszu: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>miny w tej kolumnie: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>miny w obszarze %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>obszar %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Coś nowego</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Żeby go odblokować, rozwiąż połowę poprzedniego rozdziału.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Pierwsze kroki</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Po dwie naraz</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Nieme pola</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Wiersze i kolumny</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Kolory</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Liczy się każda mina</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Długie łańcuchy</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Wszystko naraz</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Odkrywaj i oznaczaj tylko to, czego umiesz dowieść.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Porównuj dwie cyfry, które mają wspólne pola.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Pole „?” jest bezpieczne, ale nic nie mówi.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Suma podaje liczbę min w swojej linii.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Każde pole ma sześciu sąsiadów.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Suma podaje liczbę min na swoim kolorze.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>Liczba min to też wskazówka.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Przenoś wnioski z jednej cyfry na następną.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Wykorzystaj wszystko, co już umiesz.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Zagadka dnia</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Losowa zagadka</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Trudność %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Liczba wskazuje miny odległe o ruch skoczka.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Ołówek %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Sprawdź założenie</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Nie znaleziono zagadki. Spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>To usunie twoje postępy w tej zagadce.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Zagadka %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Pozostałe flagi</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Błędy</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Rozwiązana</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Podpowiedzi</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Wszystkie zagadki</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Następna zagadka</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Myślę…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>Ta pozycja nie określa liczby min. Wlicz także te oznaczone flagami.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Ten tekst można odczytać na kilka sposobów. Który jest właściwy?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>Pozycja do analizy</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>Układ do rozegrania</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Pozostałe sekundy</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>Miejsce %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Przez trzy minuty znajduj po jednym pewnym ruchu na każdej planszy. Plansze są coraz trudniejsze. Pięć dobrych odpowiedzi z rzędu dodaje pięć sekund, a błędna kosztuje dziesięć.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Znajdź jeden pewny ruch</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Źle: tracisz dziesięć sekund.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Pięć z rzędu: zyskujesz pięć sekund.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>Twój najlepszy blitz!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Koniec czasu</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>Miejsce %L1 z %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Zagraj jeszcze raz</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Kontynuuj od %L1 pkt</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>Kod planszy jest błędny lub niepełny.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>Ten kod planszy wymaga nowszej wersji Surefoot.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size przyjmuje SZEROKOŚĆxWYSOKOŚĆ/MINY, np. 30x16/99, a nie „%1”.</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start przyjmuje X,Y, np. 0,0, a nie „%1”.</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>Liczba min dla pozycji, która jej nie podaje.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>Siatka: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Plansza nie może mieć wymiarów %1×%2: bok ma od 1 do %3 pól.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>Plansza %1 ma więcej min niż pól.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>Pole startowe %1 leży poza planszą, która sięga od 0,0 do %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>Plansza %1 ma za dużo min na start z wolnym obszarem 3×3: maksimum to %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>Plansza %1 ma za dużo min na bezpieczny start: maksimum to %2.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>Nie ma siatki „%1”. Do wyboru są square, hex, torus i knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Boki torusa muszą mieć co najmniej 3 pola.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 obsługuje tylko siatkę kwadratową, a ta plansza ma inną. Dowolną siatkę zapiszesz jako tekst lub kod planszy.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Liczniki</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Widać je obok planszy i w wynikach. W trakcie gry pokazują się tylko te, które niczego nie zdradzają.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Twoje nicki</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Nie zaimportowano jeszcze żadnych powtórek. Upuść folder z nimi na okno.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Które z tych nicków są twoje? Wnioski i Twoje błędy uwzględnią też te powtórki.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: większość plansz ma 3BV od %L2 do %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Skopiowano wyzwanie</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Kto je wklei, będzie się z tobą ścigać na tej planszy.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Rzuć wyzwanie</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Wyzwanie (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Nie można wyeksportować</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Skopiowano wynik</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>Nie zdradza niczego o planszy.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>Duch</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Z pomocą</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Wiersze różnią się długością: wiersz 1 ma %1, a wiersz %2 ma %3.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Wiersze tworzą planszę %1×%2, a nagłówek podaje %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Jest tu więcej niż jedna plansza.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Między wierszami planszy są słowa.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>„%1” wygląda na wiersz planszy, ale ma za dużo różnych symboli.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Poćwicz „%1”</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Samouczek</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Poznaj zasady krok po kroku w łatwej grze.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Kiedy chcesz</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Zacznij tutaj</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lekcje</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Wszystkie schematy używane przez graczy, każdy na małej planszy.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Ukończono %L1 z %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ćwiczenia</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Szukaj pewnych ruchów w coraz to nowych pozycjach na swoim poziomie.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Ocena %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Jeszcze bez oceny</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Jak najwięcej ćwiczeń w trzy minuty.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Jeszcze bez wyniku</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Rekord: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Twoje błędy</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Ruchy z twoich gier, które się nie udały lub zajęły dużo czasu.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Nic nie czeka</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Wnioski</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Na których schematach tracisz czas i co teraz ćwiczyć.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Zbadane gry: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Czeka: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Te symbole nie mogą wszystkie oznaczać zakrytego pola: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Zasady dopuszczają więcej niż jeden odczyt: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>spacja</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>Nie wiadomo, który symbol oznacza minę.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>Wygląda na to, że zarówno %1, jak i %2 oznacza zakryte pole.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>Cyfra na polu %1 nie zgadza się z minami wokół niej.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 to zero</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 to mina</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Min jest więcej niż pól.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Jedna z cyfr ma wokół mniej zakrytych pól, niż wskazuje.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 to zakryte pole</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 to właśnie plik historii. Wybierz inny.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>Plik %1 pochodzi z nowszej wersji Surefoot i pozostanie bez zmian.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>W pliku %1 brakuje tabel historii.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Inny program zapisuje plik %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Ta gra nie została zapisana: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Ostatnie ruchy tej gry nie zostały zapisane: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>Plik %1 jest uszkodzony. Gry, których nie da się odczytać: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>Plik %1 nie jest historią albo nie da się odczytać z niego żadnej gry.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Nie można odczytać folderu %1.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>Plik %1 nie jest ani powtórką, ani historią.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Tę grę zapisano w nowszej wersji Surefoot.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>Zapis tej gry jest uszkodzony.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Gry w kopii zapasowej: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Dodane gry: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Już w historii: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>Historia była uszkodzona</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Nie można zapisywać gier</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Nie można wznowić ostatniej gry</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Odzyskane gry: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>Stary plik zachowano jako %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>W tym bez powtórki: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Pominięte: %L1.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Über Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Minesweeper, bei dem du nie raten musst.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt.
Die Übersetzungen stammen von einem KI-Modell.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>3BV-Bereich</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Nur Bretter in diesem Bereich erzeugen</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Der Bereich gilt für diese Brettgröße. Solche Spiele werden gekennzeichnet und haben eigene Bestzeiten.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blöcke</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>Start&amp;level im Marathon:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>Tastenwiederholung &amp;nach:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>Und dann &amp;alle:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>Soft-&amp;Drop-Tempo:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Jemanden herausfordern</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Wer den Code in Surefoot einfügt oder die Datei öffnet, tritt auf diesem Brett gegen dich an. Die Datei enthält auch dein Replay.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Dein &amp;Name:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Code der Herausforderung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Datei speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Code kopieren</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Übliche Zeit</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Zeitfaktor</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Zeitverlust</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Alle Übungen</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasten</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>&amp;Optik und Ton</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>S&amp;prache:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>&amp;Weniger Bewegung: keine Partikel, Wellen oder Wackler</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Lautstärke:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Ton &amp;aus</translation>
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
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Rekorde</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Spiele</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>Kom&amp;fort</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>&amp;Klick auf eine Zahl setzt Flaggen, wenn alle verdeckten Nachbarn Minen sind</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>&amp;Erledigte Zahlen abblenden</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>Zahl mit zu &amp;vielen Flaggen hervorheben</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>&amp;Zeigen auf eine Zahl hebt ihre Nachbarn hervor</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Sie nutzen nur, was du siehst. Deine Bestzeiten zählen also weiter.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Feste Feld&amp;größe:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Feldgröße</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Fenster eng &amp;um das Brett legen</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Steuerung</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>Linksklick auf eine &amp;Zahl deckt die Felder ringsum auf</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>Mit der mittleren oder beiden Maustasten geht das immer.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Linksklick auf eine &amp;Flagge entfernt sie</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Sonst passiert nichts. Aufgedeckt wird dabei nie.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Zweiter Rechtsklick setzt ein F&amp;ragezeichen</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>Nur eine Notiz: Das Feld lässt sich trotzdem aufdecken.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Dein Name in exportierten Replays:</translation>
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
        <translation>Sch&amp;wierigkeit:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>B&amp;reite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>M&amp;inen:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>Hoh&amp;e Bretter:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>Mo&amp;dus:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>Traditioneller erster &amp;Klick: sicher, aber ohne freies 3×3</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Gitter:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Brett und Modus</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Nur Siege</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Ohne &amp;Flaggen</translation>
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
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Brett öffnen</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesart</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>Das Brett, wie es gelesen wurde</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Minen auf dem ganzen Brett:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Bestenliste</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Brett und Modus</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Ohne &amp;Flaggen</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Beste Spiele</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Versuchsart</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Erfolge</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Tagesbrett</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Tagesbretter</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Beste Erstversuche</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Rückblick</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Nochmal</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Tempowerte</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>Deine ersten Versuche, die schnellsten zuerst. Ein früherer Tag bringt ein Häkchen, aber keinen Platz in der Wertung.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>Bestzeit je 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Voriger Zug (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Voriger Zug</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← und → gehen Zug für Zug. ↑ und ↓ springen zwischen geratenen Zügen.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Nächster Zug (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Tempo (+ und −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Größe und Minen</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>B&amp;reite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Minen auf dem ganzen Brett:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Gitter:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Spiel weiter, um ihn zu entdecken.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Geheim</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Verlauf sichern</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Verläufe (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Spiele importieren</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Verläufe und Replays (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>Der Import wurde abgebrochen. Importiere dieselben Dateien erneut, um den Rest hinzuzufügen.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Spiel wählen</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Noch keine gewerteten Spiele</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Keine Spiele vorhanden</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Damit endet das laufende Spiel.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>Zeile %L1, Spalte %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>oben links: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>oben: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>oben rechts: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>links: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>rechts: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>unten links: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>unten: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>unten rechts: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Alle Bretter</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Alle Versuche</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Verlauf exportieren</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Tabelle (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln Spiel</numerusform>
            <numerusform>%Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>Der Verlauf lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export nicht möglich</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Beliebige Kennzahl</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Alle Spiele</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Diese Taste ist fest belegt</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>Auch belegt mit „%1“</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Wähle einen Befehl, drücke die Leertaste und dann die gewünschte Taste.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Drücke eine Taste für „%1“ oder Esc, um nichts zu ändern.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>Gleicher Seed und gleiches Startfeld ergeben das gleiche Brett.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Minesweeper, bei dem du nie raten musst.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Wiese</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Hell oder dunkel, wie das System</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Erfolg: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Die Einstellungen lassen sich nicht speichern</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>%1 lässt sich nicht schreiben. Änderungen gelten nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Brett lässt sich nicht öffnen</translation>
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
        <translation>Replay</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>Gespielte Sekunden</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Tempowerte</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Unerwartetes Argument „%1“.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Siehe „%1 --help“.</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Willkommen zurück</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Weiter mit Klick oder %1</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Noch keine gewerteten Spiele</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1, Spiel für Spiel</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Mittel der letzten %L1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Ein Spiel</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Sekunden nach 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>Bestzeit ab diesem 3BV</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>Woran die Niederlagen lagen</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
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
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Erstversuch</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Bekanntes Brett</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Dein Rekord!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>Platz %L1 von %L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Punkte: %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Neue persönliche Bestleistung!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Damit endet das laufende Spiel.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>Das Spiel ist nicht mehr im Verlauf.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Dieses Spiel läuft in einem anderen Fenster.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Heutiges Brett spielen</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Brett dieses Tages spielen</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Erreicht: %L1 von %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Meiste Tage in Folge</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Geschaffte Tage</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>Fortset&amp;zen</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ansehen</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>%Ln Spiel löschen? Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>%Ln Spiele löschen? Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Ein Spiel lässt sich nicht löschen, solange es läuft oder der Verlauf nicht beschreibbar ist.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>F&amp;ortschritt</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Diese Replays wurden importiert und werden nur untereinander gewertet.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Es zählen nur Erstversuche ohne Hilfe auf einem neuen Brett.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Aus Erstversuchen auf neuen Brettern. Aufgegebene Spiele gelten als nicht gewonnen.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Jeder Versuch zählt. Gewertet werden nur Siege ohne Hilfe.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Damit beginnt ein neues Spiel.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>Siehe die Seite „%1“.</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Spielzeit</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 Min.</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 Std.</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>Außerhalb der Skala: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Zeiten nach Woche, in Sekunden</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Punkte nach Woche</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Verteilung der Zeiten, in Sekunden</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Verteilung der Punkte</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Siege aus 100</translation>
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
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Ein früherer Verlauf wurde beiseitegelegt</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>Die noch lesbaren Spiele daraus können zu diesem hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Spiele retten</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>So lassen</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Tage in Folge</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Neues Spiel</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>Dieses Spiel &amp;erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Schwierigkeit</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>Replay &amp;ansehen</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Tempowerte</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Training</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>&amp;Beste Spiele</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Verlauf</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Erfolge</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>Tagesbrett-&amp;Kalender</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>S&amp;ichern…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>I&amp;mportieren…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Ton aus</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>Über &amp;Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>F&amp;ortschritt</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Ordne&amp;r importieren…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Drücke noch einmal Esc, um zu %1 zu wechseln.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Dein Spiel bleibt erhalten. Mit %1 kehrst du zurück.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Selbst spielen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Übrige Sekunden</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>Marathon</translation>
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
        <translation>Übrige Reihen</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Endlos, ab Level %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 Reihen, gegen die Uhr</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 Minuten, auf Punkte</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Startlevel wählen…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Soft Drop</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard Drop</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Sprint geschafft!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spiel vorbei</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Steine pro Sekunde</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Steine</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blöcke</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Dieser Stein hinterlässt überall ein Loch. Halte ihn und spiele den anderen.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Überall entsteht ein Loch. Weniger Löcher als hier gibt es nirgends.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Hier beseitigt er ein Loch.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Hier hinterlässt er kein Loch. Plätze ohne Loch: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Abgeräumte Reihen: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Die Oberfläche wird flacher, so passen danach mehr Steine.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Kein Stein hat ein vermeidbares Loch hinterlassen.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Unnötige Löcher</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Tastendrücke</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Davon überflüssig</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Stein %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Graben</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 Reihen Geröll, gegen die Uhr</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Ohne Schwerkraft, mit Rückgängig und Tipps</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Durchgegraben!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Wähle einen Stein, um einen besseren Platz zu sehen. „Weiter“ zeigt alle.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>Bei den Kreuzen hat er eine leere Zelle verdeckt. Bei den Ringen wäre das nicht passiert.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Maurermeister</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Räume insgesamt 1.000 Reihen ab.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Vier auf einen Streich</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Räume vier Reihen mit einem Stein ab.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Den Dreh raus</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Räume zwei Reihen mit einem T-Spin ab.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Läuft bei dir</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Räume mit 5 Steinen in Folge Reihen ab.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Im Ziel</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Schaffe einen Sprint.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Blitzblank</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Leere den Schacht.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Soft Drop</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Hard Drop</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Bewege und drehe jeden Stein im Fallen. Sein Schatten zeigt, wo er landet, und einen Stein kannst du für später halten.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Maus oder Touch</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Seitwärts ziehen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Nach unten ziehen</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Nach unten wischen</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Nach oben wischen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Eine volle Reihe verschwindet. Je mehr auf einmal, desto mehr Punkte, und alle zehn Reihen fallen die Steine schneller.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Drehe ein T in eine enge Lücke: Mit diesem T-Spin bringen zwei Reihen mehr als sonst vier. Back-to-Back und Combos bringen Extrapunkte.</translation>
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
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Mini-T-Spin</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-Spin</translation>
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
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>Alles leer!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Steine/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Abstand</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>%L1 knacken: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Tippe die Bonbons an, um sie zu knacken. Je mehr auf einmal in der Schachtel landen, desto größer der Bonus!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Tausche diese beiden. Drei gleiche Früchte, die sich berühren, werden zu Bonbons. Die Form ist egal.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Bonbons bleiben liegen. Tausche weiter, um mehr zu machen, am besten gleich daneben.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>So kommst du in fünf Zügen auf etwa %L1 von %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>In fünf Zügen kann das etwa %L1 weitere Punkte bringen.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Tauschen: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Damit erreichst du das Ziel.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Vier in einer Gruppe ergeben ein Streifenbonbon, das seine ganze Zeile mitnimmt.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Fünf in einer Gruppe ergeben ein Sternbonbon, das Zeile und Spalte mitnimmt.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Sechs in einer Gruppe ergeben ein Regenbogenbonbon, das alle Früchte seiner Sorte mitnimmt.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Das verbindet getrennte Bonbons zu einer Gruppe aus %L1.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>Die Gruppe wächst auf %L1, und jedes Bonbon bringt mehr als das vorige.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>So entsteht eine neue Gruppe, an die du anbauen kannst.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Es geht kein Tausch mehr, und das schafft Platz für neue Früchte.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>Was dann fällt, ergibt gratis neue Bonbons: mindestens %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Das kostet keinen Zug und lässt die wartenden Früchte fallen.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>In fünf Zügen kann das zum Ziel führen.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>Auf Zeit</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 Sekunden</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 Züge</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>Das war der letzte Zug!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>So lange du willst</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Gut gespielt!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Übrige Züge</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Tausche Früchte zu Gruppen ab drei, so entstehen Bonbons.
Knacke verbundene Bonbons, wann du willst: je mehr auf einmal, desto mehr Punkte.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 pro Zug</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Hör auf, wann du willst. Ab 30 Zügen wird nach Punkten pro Zug gewertet.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Verpackt</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Größte Gruppe</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Pro Zug</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>B&amp;onbons</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Ziele und Sterne</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Alte Regeln</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Level wählen</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Erfülle die Bestellung: %1. Ein Bonbon zählt als seine Frucht.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Zerbrich jede Kiste: Knacke Bonbons daneben oder triff sie mit einem Spezialbonbon.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Verbinde %L1 Bonbons zu einer Gruppe, ohne sie zu knacken.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Deine Bestleistung</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Sterne gesamt</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Knacke Bonbons, dann fallen neue Früchte nach.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Ziel erreicht!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Bestellung</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Kisten</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Eine Gruppe</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Mit Tipp gibt es für den Sieg einen Stern.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Kein Tausch bildet eine Gruppe</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Für übrige Züge</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Zuckerbäcker</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Verpacke insgesamt 2.000 Bonbons.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Warten lohnt sich</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Knacke 15 Bonbons auf einmal.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Zuckerschock</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Eilauftrag</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Hole 1.000 Punkte im Modus „Auf Zeit“.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Nur die Ruhe</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Mache 100 Züge in einem Zen-Spiel.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Zwei Fliegen, eine Klappe</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Bilde zwei Gruppen mit einem Zug.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Knacke 30 Bonbons auf einmal.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>Nadelstreifen</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Mache ein Streifenbonbon.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Sternschnuppe</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Mache ein Sternbonbon.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Über dem Regenbogen</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Mache ein Regenbogenbonbon.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Kettenreaktion</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Knacke 4 Spezialbonbons auf einmal.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Fallobst</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Lass beim Nachfallen 15 Bonbons auf einmal entstehen.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Meisterplan</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Erreiche 6.000 Punkte im Modus „Züge“.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Ausgepackt</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Zerbrich insgesamt 100 Kisten.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Der Laden öffnet</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Gewinne ein Level.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Ausverkauft</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Gewinne jedes Level.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Sternekonditor</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Verdiene 60 Sterne in den Leveln.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Kein Krümel</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Knacke das ganze Tablett auf einmal.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Gerade noch</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Gewinne ein Level mit dem letzten Zug.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Wählen oder knacken</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Nachbarn vorlesen</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Tausche zwei benachbarte Früchte, sodass sich mindestens drei gleiche berühren. Jede Form zählt.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Sie werden an Ort und Stelle zu Bonbons. Noch fällt nichts, du kannst also weitere Bonbons anlegen.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Tippe ein Bonbon an, um alle verbundenen zu knacken: ab in die Schachtel! Warten bringt mehr Bonus, aber auf dem Tablett wird es eng.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Maus oder Touch</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Ziehen oder beide Früchte antippen</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Knacken</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Bonbon antippen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Gruppen aus vier, fünf und sechs ergeben Spezialbonbons, die eine Zeile, ein Kreuz oder eine ganze Sorte mitnehmen. Eine Kiste zerbricht, wenn du daneben knackst.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Kein Zug möglich: neu gemischt</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Es wurde kein besserer Zug gefunden.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Diese Züge kosteten am meisten, geschätzt auf fünf Züge voraus.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Beste Züge</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Zug %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 vom Ziel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln Zug Reserve</numerusform>
            <numerusform>%Ln Züge Reserve</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Verlust: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>In fünf Zügen führen sie etwa zu:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>Deiner, durchgekreuzt</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>Der goldene</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>Bonbon, %L1 verbunden, Wert %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>Birne</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>Blaubeeren</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>Trauben</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, gewählt</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Keine Gruppe. Sie sind zurückgerutscht.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Neue Bonbons: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Geknackt: %L1. Punkte: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Kein Zug möglich: neu gemischt</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Knacke das Bonbon in %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Tausche %1 mit %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>kein Feld</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>gestreift</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>mit Stern</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>In dieser Spalte fällt als Nächstes: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Eine Stellung nach der anderen, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o ist nachweislich sicher, * eine Mine.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Die Risiken sind genau berechnet und dann gerundet.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Die Risiken sind geschätzt: Die Stellung ist zu verzwickt zum Auszählen.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Auch das aufzudeckende Feld nennen.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Decke %1 auf.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>Das Brett ist geräumt: Es gibt nichts mehr zu tun.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Setze eine Flagge auf %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Rate bei %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>Siehe die %1 bei %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Das Minenrisiko für jedes Feld angeben.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Den nächsten Schritt samt Begründung angeben.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: sicher %2 %, gewinnt %3 %</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>gleichauf mit dem besten</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>verrät nichts</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Auch die Züge auflisten, die in Frage kommen, nach ihrer Gewinnchance.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Wie viele Minenpläne durchgespielt werden, wo diese Chance nicht exakt ist. Standard ist 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Anzahl der Spiele.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>Das Startfeld. Standardmäßig wählt es der Spieler.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (Standard) hält das erste Feld frei, opening dessen 3×3.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>%L1 von %L2 gewonnen: %L3 % bei einem Standardfehler von %L4, in %L5 s.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Zufällige Bretter spielen und die Siege zählen.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Die Minesweeper-Engine von Surefoot. Die Befehle:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>Den Befehl „%1“ gibt es nicht. Die Befehle: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Gib einen Befehl an: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>Eine Stellung verrät nicht, wo die Minen liegen.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Wenigste Klicks: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Wenigste gefundene Klicks, unbewiesen: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Die wenigsten Klicks finden, die ein Brett räumen.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Minenpläne oder ein Replay, oder - für die Standardeingabe.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Ein Brett oder Replay in beliebigem Format, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Gewonnen in %L1 s.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Verloren nach %L1 s.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Nach %L1 s abgebrochen.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Format: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Brett: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Brett-Code: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>Die Zieldatei: .txt, .mbf oder .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Ein Brett oder Replay beschreiben.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Ein Brett oder Replay in einem anderen Format speichern.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Spieler: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>Das Startfeld. Standard ist die Mitte.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Anzahl der Bretter. Standard ist 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (Standard) oder classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Für classic: opening (Standard) hält das 3×3 um den Start frei, safe nur das Startfeld.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe erfordert --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>Kein Brett %1 gefunden, das ab %2 ohne Raten lösbar ist. Versuche weniger Minen oder --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Bretter erzeugen.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>Die schwerste nötige Logik: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>--grade gibt es nur für no-guess-Bretter.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Kein Brett %1 mit der Stufe %2 gefunden. Versuche eine andere Stufe oder keine.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>So oft muss es mindestens vorkommen, dass einzelne Zahlen nicht ausreichen.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Ein Muster, das das Brett verlangt: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>Der Bereich für das 3BV des Bretts, etwa 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv erwartet einen Bereich wie 100-120, nicht „%1“.</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>--stalls und --pattern gibt es nur für no-guess-Bretter.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>Kein Brett %1 gefunden, das deinem Wunsch entspricht. Verlange weniger oder ändere die Größe.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Muster gibt es nur im Quadratgitter.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty gibt es nur mit --puzzle.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>%1 von %2 aufgedeckt</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Die gespeicherten Spiele auflisten, älteste zuerst.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Den ganzen Verlauf in eine Datei schreiben.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Ein Verlauf, ein Replay, eine Replay-Sammlung oder ein Ordner damit.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Sicherungen und Replays zum Verlauf hinzufügen.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>Schritte: %L1, übliche Zeit: %2, Zeitverlust: %3, Fehler: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Anhand aller deiner Spiele zeigen, welche Muster dich Zeit kosten.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Nur die Replays, die unter diesem Namen importiert wurden.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Die Ausgabe lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 von %L2 fertig</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Suche: %L1 % des Limits verbraucht</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Rätsel erzeugen. Sie brauchen kein --size.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>Die Schwierigkeit eines Rätsels, von 1 bis 5. Standard ist 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>Für Rätsel gibt es --%1 nicht.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Ein Rätsel hat bis zu %1 Felder, und mindestens zwei davon sind sicher.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Kein solches Rätsel gefunden. Verlange weniger oder ändere die Größe.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Die Rätsel der Kampagne ausgeben.</translation>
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
        <translation>Aufdecken %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Ein Replay in beliebigem Format, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>Das ist ein Brett, es gibt also keine Züge für einen Rückblick.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Jedes Aufdecken und jeden Chord eines Replays bewerten.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Anzahl der genutzten Kerne. Standard: alle.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>Das Brett, etwa 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>Der gleiche Seed ergibt die gleichen Bretter.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Denkaufwand beim Raten, von 0 (einfach das kleinste Risiko) bis %1. Standard ist %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Übrige Flaggen</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Richtig!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>Dieses Feld ist nachweislich sicher.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>Dieses Feld ist nachweislich eine Mine.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Das wäre geraten: Nach den Zahlen kann dort eine Mine liegen oder auch nicht.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Diesmal nicht</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Finde, was beweisbar ist</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Decke ein Feld auf, das sicher sein muss, oder setze eine Flagge, wo eine Mine liegen muss. Die Flaggen auf dem Brett stimmen.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>Auch das ist bewiesen, aber in den leuchtenden Feldern steckt ein schwierigerer Schritt.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Suche in den leuchtenden Feldern.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Beweis zeigen</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Dazu passt kein Minenplan</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>Die Minenzahl passt nicht zu den Zahlen. Ändere das eine oder das andere.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>Die markierten Zahlen können nicht alle stimmen.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Größe und Minen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Zeichne ein Brett oder füge eines ein.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Zeige auf ein Feld und drücke seine Zahl, F für eine Flagge oder Entf zum Verdecken. Oder male mit den Knöpfen unten.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Sichere Felder: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Das Brett ist geräumt.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Kein Feld ist sicher</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Kein sicheres Feld gefunden</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Diese Stellung ist zu verzwickt, um ihre Züge abzuwägen.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>Die exakte Chance, das ganze Spiel zu gewinnen:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>Die Gewinnchance, aus simulierten Spielen:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Gleichauf</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Verrät nichts</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Kein Raten nötig</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Hier muss geraten werden</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Kein Weg ohne Raten gefunden</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>Vom umrandeten Feld aus lässt es sich allein mit Logik räumen.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>Vom umrandeten Feld aus kommst du mit Logik nur bis zu den leuchtenden Feldern.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Brett spielen</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Logikstufe</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Prüfe die markierten Felder</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Sie wurden vielleicht falsch erkannt. Korrigiere eines, dann ändern sich alle mit, die genauso aussehen.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Sie stimmen</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Bild schließen</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Bester Zug</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Brett lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>Der Editor erlaubt Bretter bis %1×%1. Öffne dieses unter „Spielen“.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Wer ihn einfügt, bekommt dieses Brett.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Übrige Flaggen</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minen</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Stellung</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Minenplan</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Größe und Minen…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Gleich aussehende Felder mitgeändert</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Geänderte Felder: %L1. %2 macht das rückgängig.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Ein Brett oder Replay darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>Das ist kein Brett oder Replay in einem bekannten Format.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>Das ist eine Replay-Sammlung. Importiere sie und öffne die Replays im Verlauf.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>Der Name muss für ein Brett auf .txt oder .mbf enden, für ein Replay auf .evf.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Eine Stellung lässt sich nicht umwandeln: Sie verrät nicht, wo die Minen liegen.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Hier beginnt ein zweites Brett. Pro Datei ist nur eines erlaubt.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>Das Brett mischt Minen (*) eines Minenplans mit Zahlen oder Flaggen einer Stellung.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>Der Link ist fehlerhaft oder unvollständig: Die Minen passen nicht zur Brettgröße.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>Diese ID enthält nur einen Seed. Decke in jenem Spiel ein Feld auf und kopiere dann die ID unter Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Brett oder Replay öffnen</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Bretter und Replays (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Die Zwischenablage</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>Der abgelegte Text</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Brett lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Brett öffnen</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Wenn du dieses Brett öffnest, endet das laufende Spiel.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>Das abgelegte Bild</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln Feld aufgedeckt.</numerusform>
            <numerusform>%Ln Felder aufgedeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>hier starten</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>falsche Flagge</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, %2 % Minenrisiko</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Gesetzte Flaggen: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, zu viele Flaggen</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Minenplan als Text (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Brett (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Replay (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export nicht möglich</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Stellung (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Zu viele Minen für einen freien 3×3-Start: Höchstens %Ln passt.</numerusform>
            <numerusform>Zu viele Minen für einen freien 3×3-Start: Höchstens %Ln passen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Zu viele Minen für einen sicheren Start: Höchstens %Ln passt.</numerusform>
            <numerusform>Zu viele Minen für einen sicheren Start: Höchstens %Ln passen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Dichte %1 %. Platz für 0 bis %Ln Mine.</numerusform>
            <numerusform>Dichte %1 %. Platz für 0 bis %Ln Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Seitenlängen von 1 bis %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Passend zum Fenster drehen</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Immer hochkant</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Immer quer</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Es gibt mehr Zeilen als die eine, die die Kopfzeile angibt.</numerusform>
            <numerusform>Es gibt mehr Zeilen als die %n, die die Kopfzeile angibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>„%1“ ist keine Kopfzeile wie „9x9/10“ oder „9x9/10 start 4,4“.</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Hier ist kein Brett. Ein Brett beginnt mit einer Zeile wie „9x9/10“.</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>Das Brett endet nach %n Zeile, die Kopfzeile nennt aber %1.</numerusform>
            <numerusform>Das Brett endet nach %n Zeilen, die Kopfzeile nennt aber %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>Die Zeile hat %n Feld, die Kopfzeile nennt aber %1.</numerusform>
            <numerusform>Die Zeile hat %n Felder, die Kopfzeile nennt aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>„%1“ bei %2 ist kein Feld: Erlaubt sind nur „%3“.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Mit Flagge</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Keine Mine</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Erster Klick</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1, Byte %2: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>Die Herausforderung braucht eine neuere Version von Surefoot.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>Die Herausforderung ist beschädigt oder unvollständig. Lass sie dir noch einmal schicken.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChoiceWords</name>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games. No move was found to win more, so the rest is luck.</source>
        <translation>Damit würdest du %1 solcher Spiele gewinnen. Es wurde kein Zug gefunden, der öfter gewinnt; der Rest ist Glück.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Damit würdest du %1 solcher Spiele gewinnen, mit dem besten Zug %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Deine Wertung</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Gemischte Aufgaben</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Diese Aufgabe</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>etwa %L1 %</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Zwei Zahlen</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Längere Ketten</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Minenzahl</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Kein Feld ist nachweislich sicher, du musst also raten.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Kein sicheres Feld gefunden, aber die Stellung ist zu verzwickt, um eines auszuschließen.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Schau, wie viele Minen übrig sind.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Schau auf die leuchtende Zahl und darauf, wie viele Minen übrig sind.</numerusform>
            <numerusform>Schau auf die %Ln leuchtenden Zahlen und darauf, wie viele Minen übrig sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Schau auf die leuchtende Zahl und die Felder ringsum.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Schau auf die leuchtende Zahl.</numerusform>
            <numerusform>Betrachte die %Ln leuchtenden Zahlen zusammen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Die beste Wahl zum Raten</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Dieses Feld ist eine Mine</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Diese Flagge ist falsch</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Dieses Feld ist sicher</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Wenn du raten musst, dann hier: Das Minenrisiko beträgt %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>Die Flagge darauf ist falsch.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Außerdem ist die Flagge bei %1 falsch.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>der %1 bei %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>%Ln weiteren Zahl</numerusform>
            <numerusform>%Ln weiteren Zahlen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>der Anzahl von %Ln Mine</numerusform>
            <numerusform>der Anzahl von %Ln Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>Die Stellung ist unmöglich: Kein Minenplan passt zu %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Bewiesen</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Raten war nötig</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Unnötig geraten</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Eindeutige Mine</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Dieser Zug konnte keine Mine treffen.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Du bist ein Risiko von %1 eingegangen, dabei war das Feld mit Haken sicher.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Dort lag nachweislich eine Mine, und das Feld mit Haken war sicher.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Dort lag nachweislich eine Mine.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Pech.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>Das war kein Pech.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Außerdem ist die durchgestrichene Flagge falsch.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Außerdem hat die Zahl mit dem „!“ zu viele Flaggen.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Außerdem hat die Zahl bei %1 zu viele Flaggen.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Kein Feld war nachweislich sicher.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Es wurde kein sicheres Feld gefunden.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Dein Risiko von %1 war das kleinstmögliche.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Dein Risiko betrug %1, das kleinste %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>Zum Teil Pech.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>Das Feld mit Haken daneben war nachweislich sicher. Vermutlich wolltest du dieses treffen.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>Nur verklickt.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Verklickt</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Die Daten enden zu früh.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>Der Wert „%1“ ist hier ungültig.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>Die Daten sind nicht im Format %1, beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>Version %1 des Formats %2 ist unbekannt.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>Der Ereigniscode %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>Die Mine bei %1 liegt außerhalb des Bretts oder ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Das Spiel lief nach Regeln, die Surefoot nicht kennt.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>Das Spiel ist zu lang für eine Replay-Datei.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Es gibt keine Züge für ein Replay. Nimm .mbf oder .txt für ein Brett.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>Das Format %1 erlaubt Seiten bis %2, dieses Brett misst aber %3×%4. Nimm dafür .txt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>Sekunden ab dem ersten Aufdecken</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>Die wenigsten Klicks, die das Brett ohne Chords räumen</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>Geschaffte 3BV pro Sekunde</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Jedes Aufdecken, Markieren und jeder Chord, nützlich oder nicht</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>Geschaffte 3BV pro Klick (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Hochgerechnet</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>Die Zeit für das ganze Brett bei diesem Tempo</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Wenigste Klicks</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>Das wahre Minimum, wenn man die Minen kennt</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Die Mindestzahl an Klicks, geschätzt mit einem Greedy-Verfahren</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Diese Schätzung, wenn zuerst die Öffnungen aufgedeckt werden</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Öffnungen</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Gruppen leerer Felder</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Gruppen von Zahlen, die an keine Öffnung grenzen</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Linksklicks</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Aufdeck-Klicks, nützlich oder nicht</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Rechtsklicks</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Gesetzte oder entfernte Markierungen, nützlich oder nicht</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Chords, nützlich oder nicht</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Klicks/s</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Klicks pro Sekunde</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Mausweg</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>Der Weg des Zeigers, 16 je Feld</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Wirksame Klicks</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Klicks, die ein Feld aufdeckten oder eine Mine erstmals markierten</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Korrektheit</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>Der Anteil der wirksamen Klicks</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>Geschaffte 3BV pro wirksamem Klick</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Eine Tempowertung, die die drei klassischen Stufen vergleichbar macht</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Glück</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Die überstandenen Risiken: 1 steht für eine Chance von 10 %, 2 für 1 %</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FileBytes</name>
    <message>
        <source>No data comes from this pipe or device.</source>
        <translation>Aus dieser Pipe oder diesem Gerät kommen keine Daten.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Finde eine Mine</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Eine Zahl zählt die Minen in den acht Feldern ringsum. Berührt eine 1 nur ein verdecktes Feld, ist dort eine Mine. Markiere sie mit Rechtsklick, langem Drücken oder %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Finde ein sicheres Feld</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Hat eine Zahl so viele Flaggen um sich, wie sie anzeigt, sind ihre übrigen Felder sicher. Decke eines davon auf.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Mehrere auf einmal</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Klicke auf eine Zahl, die alle ihre Flaggen hat, und ihre übrigen Felder werden auf einmal aufgedeckt. Das heißt Chord.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Anleitung überspringen</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Decke alle Felder ohne Mine auf. Das erste ist immer sicher, und von dort führt dich eine Anleitung weiter.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Mach nun allein weiter. Es gibt immer ein nachweislich sicheres Feld, und mit %1 bekommst du einen Tipp.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig’s mir</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Zeig mir, wo</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Zuerst eine Mine</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Zuerst ein sicheres Feld</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>In diesem Modus wird dafür gesorgt, dass es sicher ist.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig’s mir</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Zug machen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Zwei gleiche Zahlen</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Zwei ungleiche Zahlen</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Mehrere Zahlen</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Die übrigen Minen</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 reduziert</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Alles Minen</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Alles sicher</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Loch %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Dreieck %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>%1-Ecke</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>T-Muster</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Abhängigkeitskette</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Minen zählen</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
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
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Bei keinem Muster bist du auffällig langsam oder unsicher, also helfen gemischte Aufgaben am meisten.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Übe „%1“: Es ging in %L2 von %L3 Fällen schief.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Übe „%1“: Du brauchst dafür %2, für einen leichten Schritt %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Für eine Auswertung fehlt noch %Ln Spiel.</numerusform>
            <numerusform>Für eine Auswertung fehlen noch %Ln Spiele.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Untersuchte Spiele</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Ein leichter Schritt</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Zeitverlust pro Spiel</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Deine Spiele werden durchgesehen: %1 %</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>„%1“ üben</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Gemischte Aufgaben</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>Die Zeilen enthalten %n Mine, die Kopfzeile nennt aber %1.</numerusform>
            <numerusform>Die Zeilen enthalten %n Minen, die Kopfzeile nennt aber %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Jedes Feld ist eine Mine, es gibt also nichts aufzudecken.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>Das Startfeld %1 ist eine Mine.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>Die erste 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Eine Zahl verrät, wie viele Minen sie berühren, auch diagonal. Finde die 1, die nur ein verdecktes Feld berührt, über Eck, und setze eine Flagge auf diese Mine. Jede 1 an der Flagge ist dann erfüllt, also decke ihre übrigen Felder auf.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Alle Minen gefunden</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Berührt eine Zahl schon all ihre Minen, ist jedes andere Feld ringsum sicher. Die Flaggen hier stimmen. Suche eine Zahl mit so vielen Flaggen, wie sie anzeigt, und decke ihre übrigen Felder auf.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Kein Feld zu viel</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Berührt eine Zahl nur so viele verdeckte Felder, wie sie anzeigt, sind das alles Minen. Finde eine 2 mit nur zwei verdeckten Feldern und setze auf beide eine Flagge. Schau dann, welche Zahlen all ihre Minen haben.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Chording</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Stehen um eine Zahl so viele Flaggen, wie sie anzeigt, deckt ein Chord auf ihr alle übrigen Felder auf einmal auf. Probiere es an einer 1 in der Brettmitte, dann an den neuen Zahlen. Ein Chord vertraut deinen Flaggen, sie müssen also stimmen.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 am Rand</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>Die Mine der 1 am Brettrand liegt auf einem von zwei Feldern. Die nächste 1 berührt beide, also ist das auch ihre Mine. Ihr drittes Feld muss sicher sein.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Das 1-2-Muster</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Schau auf eine 1 neben einer 2. Auf ihren zwei gemeinsamen Feldern kann nur eine Mine liegen, also muss das dritte Feld der 2 eine Mine sein. Setze dort eine Flagge und schau, was daraus folgt.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Das 1-2-1-Muster</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>An einer geraden Reihe verdeckter Felder ist 1-2-1 das 1-2-Muster von beiden Seiten. Vor jeder 1 liegt eine Mine, und das Feld vor der 2 ist sicher.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Das 1-2-2-1-Muster</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>An einer geraden Reihe verdeckter Felder hat 1-2-2-1 nur eine Lösung. Vor jeder 2 liegt eine Mine, und die übrigen Felder um diese vier Zahlen sind sicher.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Flaggen abziehen</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>Eine 2, die eine Flagge berührt, braucht nur noch eine Mine und wirkt daher wie eine 1. Zieh die Flagge von den Zahlen daneben ab und suche ein 1-1, das am Brettrand beginnt.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Eine Zahlenkette</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>Manchmal braucht ein Beweis drei oder mehr Zahlen. Nimm an, ein Feld sei eine Mine, und verfolge von Zahl zu Zahl, was daraus folgt. Hat am Ende eine Zahl zu viele oder zu wenige Minen, ist das Feld sicher.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Minen zählen</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>Auch die Zahl der übrigen Minen ist ein Hinweis. Hier ist nur eine übrig, und die 3 braucht noch eine. Also ist jedes Feld sicher, das die 3 nicht berührt.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>Die Anzahl entscheidet</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Die Zahlen lassen hier zwei Lösungen zu: eine Mine auf dem mittleren Feld oder je eine zu beiden Seiten. Schau, wie viele Minen übrig sind. Nur eine Lösung braucht genau so viele.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Die Mine der einen umrandeten 1 liegt in einem von zwei Feldern. Die andere 1 berührt beide und noch drei weitere. Diese Mine ist auch ihre, also sind alle drei sicher.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>Die 1 erlaubt nur eine Mine in den zwei Feldern, die sie mit der 4 teilt. Die 4 braucht noch drei und hat nur drei weitere Felder. Alle drei sind Minen.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Die 1 erlaubt eine Mine in den Feldern, die sie mit der 2 teilt. Die 2 braucht also eine Mine in ihrem eigenen Feld und eine in einem gemeinsamen. Damit ist die 1 erfüllt, und ihr eigenes Feld ist sicher.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Die 1 erlaubt eine Mine in den Feldern, die sie mit der 4 teilt. Die 4 braucht also Minen in allen drei eigenen Feldern und eine in einem gemeinsamen. Damit ist die 1 erfüllt, und ihr eigenes Feld ist sicher.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>Die umrandete 3 berührt eine Flagge und wirkt daher wie eine 2. Neben der 1 ist das ein 1-2-Muster, und ihr drittes Feld ist eine Mine.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Jede äußere 2 berührt eine Flagge und wirkt daher wie eine 1. So wird aus dieser Reihe ein 1-2-1, mit einer Mine vor jeder äußeren 2.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>Die Mine der unteren umrandeten 1 liegt links oder rechts vom Loch. Die 1 im Loch berührt beide Felder, also sind die drei dahinter sicher.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Dieses Loch ist tiefer. Die Mine der 1 in seinem Hals liegt links oder rechts. Die 1 dahinter berührt beide Felder, also sind ihre drei übrigen sicher.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Die umrandeten Einsen berühren sich nicht, haben aber zwei gemeinsame Felder. Die untere hat keine anderen, also liegt ihre Mine dort. Alle übrigen Felder um die obere sind sicher.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Die umrandeten Einsen haben drei gemeinsame Felder. Die untere hat keine anderen, also ist eines der drei ihre Mine. Alle übrigen Felder um die obere sind sicher.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Die 1 erlaubt eine Mine in den drei Feldern, die sie mit der 2 teilt. Die 2 braucht also eine Mine in ihrem vierten Feld und eine in einem gemeinsamen. Damit ist die 1 erfüllt, und ihre übrigen Felder sind sicher.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>Die 2 erlaubt zwei Minen in den drei Feldern, die sie mit der 3 teilt. Die 3 braucht also eine Mine in ihrem vierten Feld und zwei in den gemeinsamen. Damit ist die 2 erfüllt, und ihre übrigen Felder sind sicher.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>Die 2 erlaubt zwei Minen in den drei Feldern, die sie mit der 4 teilt. Die 4 braucht also Minen in beiden eigenen Feldern und zwei in den gemeinsamen. Damit ist die 2 erfüllt, und ihre eigenen Felder sind sicher.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Die 1 erlaubt eine Mine in den zwei Feldern, die sie mit der 2 teilt. Die 2 braucht also eine Mine in ihrem dritten Feld und eine in einem gemeinsamen. Damit ist die 1 erfüllt, und ihre übrigen Felder sind sicher.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>Die 3 teilt mit jeder 1 ein Felderpaar, und in jedem Paar liegt höchstens eine Mine. Also ist das Eckfeld ihre dritte Mine, und jedes Paar enthält eine. Das Feld hinter jeder 1 ist sicher.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Jede äußere 2 hat drei Felder, also liegt mindestens eine ihrer Minen in dem Paar, das sie mit der mittleren 2 teilt. Damit ist die mittlere erfüllt, und das Eckfeld ist sicher. Das Feld hinter jeder äußeren 2 ist eine Mine.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>Die 2 hat zwei Felderpaare und teilt jedes mit einer 1. In keinem Paar können zwei Minen liegen, also liegt in jedem eine. Damit sind beide Einsen erfüllt, und all ihre übrigen Felder sind sicher.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Jede umrandete 1 hat ihre Mine in einem Felderpaar. Ziehe diese Paare ab wie Flaggen, dann wirkt die 3 wie eine 2 und die 2 wie eine 1. Das ist wieder das 1-2-Muster.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>Was eine Zahl über einige Felder sagt, lässt sich an die nächste weitergeben, die ganze Reihe entlang. Beginne an einem Ende und sieh, was für die 1 am anderen bleibt. Ein Tipp zeigt jeden Schritt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Erledigte Lektionen</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>Linksklick deckt auf, auf einer Zahl ist er ein Chord. Rechtsklick setzt eine Flagge.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Das war eine Mine. Schau noch mal hin.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Gut gemacht! Das waren alle Lektionen.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Muster üben</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Die Datei lässt sich nicht öffnen: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Das ist keine Textdatei.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>Die Zeile ist länger als %n Zeichen.</numerusform>
            <numerusform>Die Zeile ist länger als %n Zeichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>Der Text eines Bretts darf höchstens %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Lesen fehlgeschlagen: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Ohne Fehler und Tipp gelöst</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Spatenstich</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Räume ein Brett.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Stammgast</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Räume 10 Bretter.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Platzwart</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Räume 100 Bretter.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Bagger</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Decke insgesamt 10.000 3BV auf.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Trittsicher</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Räume 5 Bretter in Folge.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>Auf halber Höhe</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Gewinne auf „Fortgeschritten“.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Der Gipfel</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Gewinne auf „Profi“.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Allem zum Trotz</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Gewinne auf „Profi“ im Modus „Klassisch“.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Flotter Schritt</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Gewinne auf „Anfänger“ in unter 15 Sekunden.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>Gut in Fahrt</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Gewinne auf „Fortgeschritten“ in unter 60 Sekunden.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>Vollgas</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Gewinne auf „Profi“ in unter 150 Sekunden.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Flinke Finger</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Räume mindestens 30 3BV mit 2 3BV/s.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Alles im Kopf</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Räume mindestens 30 3BV ohne Flagge.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Kein Klick zu viel</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Räume mindestens 30 3BV mit über 100 % Effizienz.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Buchhalter</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Räume ein Brett, für das du die Minenzahl brauchst.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Ein weites Feld</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Räume mindestens 500 3BV auf einem Brett.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Guten Morgen</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Räume ein Tagesbrett.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Wanderwoche</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Räume das Tagesbrett 7 Tage in Folge.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Hole-in-one</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Räume ein Brett mit nur einem Aufdecken.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Fast geschafft</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Verliere, wenn nur noch ein sicheres Feld fehlt.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Umzingelt</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Decke eine 7 oder eine 8 auf.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Schutzengel</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Lass dir in einem Spiel 3-mal verzeihen.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Fleißige Biene</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Gewinne auf „Fortgeschritten“ mit Sechsecken.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Einmal um die Welt</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Gewinne auf „Fortgeschritten“ im Torus-Gitter.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Ritterschlag</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Gewinne auf „Fortgeschritten“ mit Springerzügen.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Das erste Teil</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Löse ein Rätsel.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Umgeblättert</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Löse ein ganzes Kapitel.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Belesen</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Löse 60 Rätsel der Kampagne.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>Von vorn bis hinten</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Löse die ganze Kampagne.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Sterngucker</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Verdiene 30 Sterne in der Kampagne.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Sieben Morgen</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Löse 7 Tagesrätsel.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Großer Denker</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Löse ein neues Rätsel der Schwierigkeit 5 ohne Fehler und Tipp.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Nach links</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Aufdecken oder Chord</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Nachbarn vorlesen</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Tippen oder Klicken deckt auf</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Tippen oder Klicken setzt eine Flagge</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Risiko &amp;zeigen</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>Rück&amp;blick aufs Spiel</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>Heutiges &amp;Tagesbrett</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modus</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>&amp;Logikstufe</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>Brett oder Replay ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>Brett-&amp;Code kopieren</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>Stellung &amp;kopieren</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>Code oder Brett e&amp;infügen</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Fenster &amp;eng um das Brett legen</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Minenfeld</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>&amp;Voriger Beweisschritt</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>&amp;Nächster Beweisschritt</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Spiel mit An&amp;leitung</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>Alle &amp;Übungen</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Alle Übungen</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>Brett nach &amp;Wunsch</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>Wenigste &amp;Klicks</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>Beide Replays nebeneinander</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>&amp;Zähler wählen…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>Deine &amp;Namen…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Rennen gegen dieses Spiel</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>&amp;3BV-Bereich…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>&amp;Jemanden herausfordern…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>&amp;Tagesergebnis kopieren</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Diese Stellung analysieren</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Das Brett aus der Analyse spielen</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Brett als Bild kopieren</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Bild kopiert</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Eine Annahme ausprobieren</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Ein Minenplan zum Spielen, eine Stellung zum Analysieren oder ein Replay zum Ansehen.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Ein eigenes Brett, etwa 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Auch starten, wenn sich FILE nicht öffnen lässt, und den Grund im Fenster nennen.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Gib --level oder --size an, nicht beides.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>Dieses Gitter hat nur die Stufen beginner, intermediate und expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Decke alle Felder ohne Mine auf. Eine Zahl verrät, wie viele der acht Felder ringsum Minen sind. Setze Flaggen auf die Minen, bei denen du sicher bist.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Stehen um eine Zahl so viele Flaggen, wie sie anzeigt, deckt ein Chord auf ihr alle übrigen Nachbarn auf einmal auf.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>Im Modus „Ohne Raten“ gibt es immer ein nachweislich sicheres Feld. Steckst du fest, suche den ganzen Rand ab und zähle die übrigen Minen.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastatur</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Touch</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Linksklick</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tippen</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Rechtsklick oder Strg+Klick</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Halten oder mit zwei Fingern tippen</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Zahl anklicken</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Zahl antippen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Mausrad oder mit Mitteltaste ziehen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Strg+Mausrad</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>Mit zwei Fingern zoomen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Risiko</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Anfänger</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Anfänger 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Fortgeschritten</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Profi</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Ohne Raten</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Nachsichtig</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Festes Brett</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Beliebige Stufe</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln Mine</numerusform>
            <numerusform>%1×%2, %Ln Minen</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>Dieses Brett lässt sich allein mit Logik räumen.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Die Minen liegen zufällig, du musst also vielleicht raten.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Ist kein Feld sicher, rätst du immer richtig, sofern das möglich ist.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Eine Stellung zum Studieren mit Risiko und Tipps. Aufdecken geht hier nicht.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Dieses Brett wird wie vorgegeben gespielt, du musst also vielleicht raten.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Geöffnetes Brett</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tagesbrett</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Teuflisch</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Durchweg schwer</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Mein schwächstes Muster</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Beliebiges Brett</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Dieses Brett lässt sich allein mit Logik räumen, und jedes Raten trifft eine Mine.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrate</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Torus</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Springerzüge</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Hier berührt eine Zahl nur die Felder, die einen Springerzug entfernt sind. Zeige auf die Zahl, um diese Felder zu sehen.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>Gegenüberliegende Ränder sind verbunden, Zahlen zählen also darüber hinweg.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>Die Stellung sagt nicht, wie viele Minen es gibt. Gib das mit --mines an.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Brett vom %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Nur dieser erste Versuch wird gewertet. Für deine Serie reicht es, das Brett heute in irgendeinem Versuch zu räumen.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>Das Brett eines früheren Tages bringt ein Häkchen im Kalender, aber keinen Platz in der Wertung und keine Serie.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Dein gewerteter Versuch ist vorbei. Räume dasselbe Brett noch heute, dann zählt deine Serie weiter.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>Neu hier? Unter „Training“ gibt es kurze Lektionen, und %1 zeigt die Regeln.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Logikstufe</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Deine Bestleistung</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Minen werden gelegt…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Ist bis zum Ende des Balkens kein Brett gefunden, endet die Suche.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Decke zum Start das markierte Feld auf.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Decke zum Start irgendein Feld auf.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Schon das erste Feld kann eine Mine sein.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Das Risiko ist geschätzt: Die Stellung ist zu verzwickt für eine genaue Rechnung.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Geraten und verziehen: Die Minen wurden neu verteilt, damit das Feld sicher ist.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Jeder Wert ist das genaue Minenrisiko, auf ganze Prozent gerundet.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1 % geräumt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Alles geräumt!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>%1 schneller als je zuvor</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Du hast eine Mine getroffen</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Dieses Brett noch einmal</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rückblick</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Brett spielen</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Verziehen</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Mine getroffen</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Zug %L1 von %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Ab hier nochmal</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Kein Brett gefunden</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Zu viele Minen</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Bei allen geprüften Brettern müsste man raten.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Mit freiem Start passt höchstens %Ln.</numerusform>
            <numerusform>Mit freiem Start passen höchstens %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Keines der geprüften Bretter hat die gewünschte Logikstufe.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Beliebige Stufe</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>%Ln Mine, beliebige Stufe</numerusform>
            <numerusform>%Ln Minen, beliebige Stufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>%Ln Mine nehmen</numerusform>
            <numerusform>%Ln Minen nehmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Klassisch spielen</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>Nach Wunsch</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Keines der geprüften Bretter entspricht deinem Wunsch. Auf einem größeren Brett ist dafür mehr Platz.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Beliebiges Brett nehmen</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Das war nicht bewiesen</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>In diesem Modus wird jedes geratene Feld zur Mine.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>Das Feld mit Haken war nachweislich sicher.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Keine Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Nachdenken</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Mausweg</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pausen</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>Nr. %L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Zug zurücknehmen</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>„%1“ üben</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Mit weniger Klicks als %L1 geht es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Es war %Ln Klick; %L1 hätten gereicht.</numerusform>
            <numerusform>Es waren %Ln Klicks; %L1 hätten gereicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Du hast %Ln Klick gebraucht; %L1 hätten gereicht.</numerusform>
            <numerusform>Du hast %Ln Klicks gebraucht; %L1 hätten gereicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Wenigste Klicks</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Rennen gegen dieses Spiel</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Jemanden herausfordern</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Nicht geräumt</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Gleich geht das Rennen los</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>Am Ende des Countdowns wird das markierte Feld für dich aufgedeckt.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Ein Code enthält nur die Zeit, daher hält der Geist ein gleichmäßiges Tempo.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s Vorsprung</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s Rückstand</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Rennen verloren</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Gleichstand</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Rennen gewonnen!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Zeitgewinn</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Zeitverlust</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Wenigste gefundene Klicks</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Dieses Brett ist zu groß, um zu beweisen, dass es nicht mit weniger geht.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Das ist das ideale Spiel, wenn man weiß, wo die Minen liegen.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>Die markierten Klicks waren nicht nötig.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Unnötige Klicks</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Umweg</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Ideales Spiel ansehen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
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
        <translation>Brett-Code kopiert</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Wer ihn einfügt, bekommt dieses Brett.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Er enthält die Minen, daher gilt dieses Spiel als „Mit Hilfe“.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Übrige Flaggen</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Eigene Größe wählen…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Lange überlegt</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>Das Brett aus der Analyse</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Nur Startfeld sicher</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Modus %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Erster Klick</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Falsche Flagge</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Verklickt</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>Offene Aufgaben</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Diese Aufgabe sitzt.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Sie kommt in ein paar Minuten wieder.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Sie kommt in %Ln Tag wieder.</numerusform>
            <numerusform>Sie kommt in %Ln Tagen wieder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Deine Spiele werden durchgesehen…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Gerade nichts zu wiederholen</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Jeder falsche Zug und jedes lange Überlegen aus deinen Spielen landet hier als Aufgabe, gedreht oder gespiegelt. Sie kommt wieder, bis du sie schnell löst.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Eine Runde spielen</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Gemischte Aufgaben</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>Aus deinem Spiel vom %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Erledigt: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>Das gelesene Bild</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Ein Bild darf bis zu %1 MiB groß sein.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Ein Bild darf bis zu %1 Pixel je Seite und %2 Millionen insgesamt haben. Schneide es auf das Brett zu.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>In diesem Bild wurde kein Brett gefunden. Es muss ein ganzes Brett zeigen, gerade, mit quadratischen Feldern von 16 bis 100 Pixeln.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Es gibt mehr Minen als Felder.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Diese Felder wurden vielleicht falsch erkannt: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>Heute noch offen</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Heute geräumt</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Noch nicht geräumt</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Das ist ein Minenplan, der seine Minen zeigt. Analysieren lässt sich nur eine Stellung.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>Der Beweis ist zu lang zum Zeigen: Man muss jeden passenden Minenplan durchprobieren.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Spieler nennen das „%1“.</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Ziehe die bekannten Minen ab, dann wirkt %1 wie %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>Die Minenzahl entscheidet: Es gibt genauso viele Minen wie verdeckte Felder.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>Die Minenzahl entscheidet: Alle Minen sind gefunden, also ist jedes andere Feld sicher.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Ein leeres Feld berührt keine Mine, also sind alle Felder ringsum sicher.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Diese %n berührt schon ihre Mine, also sind ihre übrigen Felder sicher.</numerusform>
            <numerusform>Diese %n berührt schon ihre %n Minen, also sind ihre übrigen Felder sicher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Diese %n berührt nur ein verdecktes Feld, also ist es eine Mine.</numerusform>
            <numerusform>Diese %n berührt nur %n verdeckte Felder, also ist jedes eine Mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Ohne die nachweislich sicheren Felder berührt diese %n nur ein Feld. Also ist es eine Mine.</numerusform>
            <numerusform>Ohne die nachweislich sicheren Felder berührt diese %n nur %n Felder. Also ist jedes eine Mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>Auf dem ganzen Brett ist noch %Ln Mine übrig.</numerusform>
            <numerusform>Auf dem ganzen Brett sind noch %Ln Minen übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>Gruppe&#xa0;%1 umfasst alle Felder, die noch unklar sind.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Sie überschneiden sich nicht und bilden zusammen Gruppe&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Jedes ihrer Felder ist sicher.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Jedes ihrer Felder ist eine Mine.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Diese %1 braucht %n Mine.</numerusform>
            <numerusform>Diese %1 braucht %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Diese %1 berührt schon %n bekannte Mine und wirkt daher wie eine %2.</numerusform>
            <numerusform>Diese %1 berührt schon %n bekannte Minen und wirkt daher wie eine %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Ihre Felder, Gruppe&#xa0;%1, enthalten also genau %n Mine.</numerusform>
            <numerusform>Ihre Felder, Gruppe&#xa0;%1, enthalten also genau %n Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>Gruppe&#xa0;%1 ist ein Teil ihrer Felder und enthält daher höchstens %n Mine.</numerusform>
            <numerusform>Gruppe&#xa0;%1 ist ein Teil ihrer Felder und enthält daher höchstens %n Minen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>Der Rest von Gruppe&#xa0;%1 ist Gruppe&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Es bleibt eine Mine für das eine übrige Feld von Gruppe&#xa0;%1.</numerusform>
            <numerusform>Es bleiben %Ln Minen für die %Ln übrigen Felder von Gruppe&#xa0;%1, also ist jedes eine Mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Es bleibt keine Mine übrig, also ist das andere Feld von Gruppe&#xa0;%1 sicher.</numerusform>
            <numerusform>Es bleibt keine Mine übrig, also sind die %Ln anderen Felder von Gruppe&#xa0;%1 sicher.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Nennen wir das Gruppe&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Angenommen, dieses Feld wäre eine Mine.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Angenommen, dieses Feld wäre sicher.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Nimm außerdem an, %1 wäre eine Mine.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Nimm außerdem an, %1 wäre sicher.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>Die %1 macht %2 dann zur Mine.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>Die %1 macht %2 dann sicher.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>Minenzahl</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Nimm an, die anderen Felder mit „?“ wären so wie eingezeichnet.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Die Zahlen mit Buchstaben erzwingen dann der Reihe nach die gepunkteten Zeichen.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>Es kann also keine Mine sein und ist sicher.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>Es kann also nicht sicher sein und ist eine Mine.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Dafür wären mehr Minen nötig, als übrig sind.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Das lässt den übrigen Minen zu wenig Platz.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Damit hat die %1 zu viele Minen.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Damit hat die %1 zu wenige Minen.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Gruppe&#xa0;%1 enthält genau %Ln Mine.</numerusform>
            <numerusform>Gruppe&#xa0;%1 enthält genau %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Gruppe&#xa0;%1 enthält höchstens %Ln Mine.</numerusform>
            <numerusform>Gruppe&#xa0;%1 enthält höchstens %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Gruppe&#xa0;%1 enthält mindestens %Ln Mine.</numerusform>
            <numerusform>Gruppe&#xa0;%1 enthält mindestens %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Also enthält Gruppe&#xa0;%1 genau %Ln Mine.</numerusform>
            <numerusform>Also enthält Gruppe&#xa0;%1 genau %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Also enthält Gruppe&#xa0;%1 höchstens %Ln Mine.</numerusform>
            <numerusform>Also enthält Gruppe&#xa0;%1 höchstens %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Also enthält Gruppe&#xa0;%1 mindestens %Ln Mine.</numerusform>
            <numerusform>Also enthält Gruppe&#xa0;%1 mindestens %Ln Minen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Nur eines ihrer Felder liegt außerhalb von Gruppe&#xa0;%1.</numerusform>
            <numerusform>Nur %Ln ihrer Felder liegen außerhalb von Gruppe&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (bei %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>Davon enthält Gruppe&#xa0;%1 genau %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>Davon enthält Gruppe&#xa0;%1 höchstens %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>Davon enthält Gruppe&#xa0;%1 mindestens %L2.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Jedes Feld von Gruppe&#xa0;%3 liegt in Gruppe&#xa0;%1 oder %2. Eine Mine auf einem anderen Feld, das beide teilen, würde von jeder eine verbrauchen und für Gruppe&#xa0;%3 zu wenige lassen. Also sind diese Felder sicher.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Diese Summe geht nur auf, wenn jedes ihrer verdeckten Felder eine Mine ist.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Alle Minen dieser Summe sind gefunden, also sind ihre übrigen Felder sicher.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Zug machen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig’s mir</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Nur mal angenommen</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Das kann nicht sein</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Decke auf und markiere, wie du willst. Nichts zählt, und nichts wird verraten.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>Die Zahl der Minen ginge nicht auf.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>Der mit „!“ markierte Hinweis ließe sich nicht erfüllen.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Das war nicht bewiesen</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Das zählt als Fehler. Das Feld bleibt, wie es war.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>Beides ist möglich. Die gepunkteten Minen passen zu jedem Hinweis, und mit ihnen ist dein Zug falsch.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>kein Feld</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>sicher, ohne Zahl</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Stift %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>als Mine angenommen</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>als sicher angenommen</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>Minen in dieser Zeile: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>Minen in dieser Spalte: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>Minen im Gebiet %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>Gebiet %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Etwas Neues</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Löse die Hälfte des vorigen Kapitels, um dieses freizuschalten.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Zwei auf einmal</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Stumme Felder</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Zeilen und Spalten</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Jede Mine zählt</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Lange Ketten</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alles zusammen</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Mache nur Züge, die du beweisen kannst.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Vergleiche zwei Zahlen, die sich Felder teilen.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Ein „?“ ist sicher, verrät aber nichts.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Eine Summe zählt die Minen in ihrer Reihe.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Jedes Feld hat sechs Nachbarn.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Eine Summe zählt die Minen auf ihrer Farbe.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>Auch die Zahl der Minen ist ein Hinweis.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Übertrage, was dir eine Zahl verrät, auf die nächste.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Nutze alles, was du gelernt hast.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Schwierigkeit %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Eine Zahl zählt die Minen, die einen Springerzug entfernt sind.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Stift %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Eine Annahme ausprobieren</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Kein Rätsel gefunden. Versuch es noch einmal.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Das löscht, was du in diesem Rätsel gemacht hast.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Rätsel %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Übrige Flaggen</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Alle Rätsel</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denke nach…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>Diese Stellung sagt nicht, wie viele Minen es gibt. Zähle die mit Flagge mit.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Dieser Text lässt sich auf mehrere Arten lesen. Welche stimmt?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>Die Stellung, zum Analysieren</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>Der Minenplan, zum Spielen</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Übrige Sekunden</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>Platz %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Rush</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Du hast drei Minuten: Finde auf jedem Brett ein Feld, das nachweislich sicher oder eine Mine ist. Die Bretter werden schwerer. Fünf Richtige in Folge bringen fünf Sekunden, eine falsche Antwort kostet zehn.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Finde ein eindeutiges Feld</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Falsch: Das kostet zehn Sekunden.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Fünf in Folge: fünf Sekunden mehr.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>Dein bester Rush!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>Platz %L1 von %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Neue Runde</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Weiter ab %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>Der Brett-Code ist fehlerhaft oder unvollständig.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>Der Brett-Code braucht eine neuere Version von Surefoot.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size erwartet BREITExHÖHE/MINEN, etwa 30x16/99, nicht „%1“.</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start erwartet X,Y, etwa 0,0, nicht „%1“.</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>Die Minenzahl für eine Stellung, die sie nicht angibt.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>Das Gitter: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Ein Brett kann nicht %1×%2 groß sein: Die Seiten reichen von 1 bis %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 hat mehr Minen als Felder.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>Das Startfeld %1 liegt außerhalb des Bretts, das von 0,0 bis %2 reicht.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 hat zu viele Minen für einen freien 3×3-Start: Höchstens %2 passen.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 hat zu viele Minen für einen sicheren Start: Höchstens %2 passen.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>„%1“ ist kein Gitter. Es gibt square, hex, torus und knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Die Seiten eines Torus müssen mindestens 3 lang sein.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 kennt nur das Quadratgitter, und dieses Brett hat ein anderes. Text und Brett-Codes eignen sich für jedes Gitter.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Sie stehen neben dem Brett und in den Rekorden. Während des Spiels siehst du nur die, die nichts verraten.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Deine Namen</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Es wurden noch keine Replays importiert. Zieh einen Ordner mit Replays auf das Fenster.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Unter welchen dieser Namen spielst du? „Auswertung“ und „Deine Fehler“ nutzen dann auch diese Replays.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: Die meisten Bretter haben ein 3BV von %L2 bis %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Herausforderung kopiert</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Wer sie einfügt, tritt auf diesem Brett gegen dich an.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Jemanden herausfordern</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Herausforderung (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export nicht möglich</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Ergebnis kopiert</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>Es verrät nichts über das Brett.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>Der Geist</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Mit Hilfe</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Die Zeilen sind verschieden lang: Zeile 1 hat %1, Zeile %2 hat %3.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Die Zeilen ergeben ein Brett von %1×%2, aber die Kopfzeile nennt %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Hier steht mehr als ein Brett.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Zwischen den Zeilen des Bretts stehen Wörter.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>„%1“ sieht wie eine Zeile aus, hat aber zu viele verschiedene Zeichen.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>„%1“ üben</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Spiel mit Anleitung</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Lerne die Regeln in einem leichten Spiel, Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Beginne hier</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Jedes Muster, das Spieler nutzen, auf einem kleinen Brett.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 von %L2 fertig</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Finde sichere Züge in immer neuen Stellungen auf deinem Niveau.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Noch keine Wertung</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Rush</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>So viele Aufgaben, wie du in drei Minuten schaffst.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Bestes Ergebnis: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Deine Fehler</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Die Züge aus deinen Spielen, die schiefgingen oder lange dauerten.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Nichts offen</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Welche Muster dich Zeit kosten und was du üben solltest.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Untersuchte Spiele: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Offen: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Diese können nicht alle für ein verdecktes Feld stehen: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Die Regeln lassen mehrere Lesarten zu: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>ein Leerzeichen</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>Es ist unklar, welches Zeichen für eine Mine steht.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>Sowohl %1 als auch %2 scheinen für ein verdecktes Feld zu stehen.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>Die Zahl bei %1 passt nicht zu den Minen um sie herum.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 ist eine Null</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 ist eine Mine</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Es gibt mehr Minen als Felder.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Eine Zahl hat weniger verdeckte Nachbarn, als sie anzeigt.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 ist verdeckt</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 ist der Verlauf selbst. Wähle eine andere Datei.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 stammt aus einer neueren Version von Surefoot und bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>In %1 fehlen Tabellen eines Verlaufs.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Ein anderes Programm schreibt gerade %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Dieses Spiel wurde nicht gespeichert: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Die letzten Züge dieses Spiels wurden nicht gespeichert: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 ist beschädigt. Nicht lesbare Spiele: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 ist kein Verlauf, oder keines seiner Spiele ist lesbar.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 ist weder ein Replay noch ein Verlauf.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Dieses Spiel wurde von einer neueren Version von Surefoot gespeichert.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>Die Aufzeichnung dieses Spiels ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Gesicherte Spiele: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Hinzugefügte Spiele: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Schon im Verlauf: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>Der Verlauf war beschädigt</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Spiele lassen sich nicht speichern</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Das letzte Spiel lässt sich nicht fortsetzen</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Gerettete Spiele: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>Die alte Datei bleibt erhalten als %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>Davon ohne Replay: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Ausgelassen: %L1.</translation>
    </message>
</context>
</TS>

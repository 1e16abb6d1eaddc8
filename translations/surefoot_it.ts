<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Informazioni su Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Il Campo minato in cui non serve mai tirare a indovinare.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Software libero con licenza MIT, realizzato con Qt.
Le traduzioni sono opera di un modello di IA.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>Intervallo di 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Genera solo campi in questo intervallo</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Massimo</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Vale per i campi di queste dimensioni. Le partite così sono contrassegnate e hanno record a parte.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blocchi</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>&amp;Livello iniziale della Maratona:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>Un tasto premuto si &amp;ripete dopo:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>E poi o&amp;gni:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Subito</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>&amp;Velocità di discesa rapida:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Sfida un amico</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Il tuo amico incolla il codice in Surefoot, o apre il file, e gareggia con te su questo campo. Il file contiene anche il tuo replay.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Il tuo &amp;nome:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Codice della sfida</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Salva un file…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Copia il codice</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Punti deboli</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Volte</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Tempo tipico</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Rispetto a facile</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Tempo perso</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Errori</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendenza</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Allenamenti</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tasti</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>A&amp;ggiungi</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Rimuovi</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>Ri&amp;pristina tutti</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>Aspetto e &amp;suoni</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>T&amp;ema:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>&amp;Lingua:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>&amp;Riduci le animazioni: niente particelle, onde o scosse</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Disattiva audio</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>&amp;Musica:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Record</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Partita</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Giochi</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>&amp;Agevolazioni</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>Un clic su un numero segna le caselle vicine, se sono tutte &amp;mine</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>Attenua i &amp;numeri completi</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>Evidenzia i numeri con t&amp;roppe bandierine</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>Mostra le caselle vicine al numero sotto il &amp;puntatore</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Usano solo ciò che vedi, quindi i tuoi record restano validi.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Dimensione &amp;fissa delle caselle:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Dimensione delle caselle</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Adatta la fin&amp;estra al campo</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>C&amp;omandi</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>Il clic sinistro su un &amp;numero apre le caselle intorno</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>Il pulsante centrale, o i due pulsanti insieme, lo fanno sempre.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Il clic sinistro su una ban&amp;dierina la toglie</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Altrimenti non fa nulla. In nessun caso scava.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Un secondo clic destro mette un &amp;punto interrogativo</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>È solo un promemoria: la casella si può ancora scavare.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Il tuo nome nei replay esportati:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Campo minato</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Difficoltà:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Larghezza:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>Alte&amp;zza:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>&amp;Mine:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>Campi &amp;verticali:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>Modal&amp;ità:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>&amp;Primo clic tradizionale: sicuro, ma senza 3×3 libero</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Griglia:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Campo e modalità</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Solo vittorie</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Senza &amp;bandierine</translation>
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
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Apri un campo</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Interpretazione</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>Il campo come è stato letto</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Mine in tutto il campo:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Migliori</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Campo e modalità</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Senza &amp;bandierine</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Partite migliori</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiche</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Cro&amp;nologia</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Tipo di tentativo</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>&amp;Esporta in CSV…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Trofei</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Trofei</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>Calen&amp;dario</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Campi del giorno</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Migliori primi tentativi</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>G&amp;uarda</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Rev&amp;isione</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Ripr&amp;ova</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Es&amp;porta…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>E&amp;limina</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Dati di velocità</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>I tuoi primi tentativi, dal più veloce. Un giorno passato vale un segno, ma non entra in classifica.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>La migliore per ogni 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Minimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Massimo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Gareggia</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Mossa precedente (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← e → scorrono le mosse. ↑ e ↓ saltano da un azzardo all’altro.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Mossa successiva (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Riproduci o metti in pausa (Spazio)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Riproduci</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Velocità (+ e −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocità</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Dimensioni e mine</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Larghezza:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altezza:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Mine in tutto il campo:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Griglia:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Continua a giocare per scoprirlo.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Segreto</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Backup della cronologia</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Cronologie (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importa partite</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Cronologie e replay (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>L’importazione è stata interrotta. Importa di nuovo gli stessi file per aggiungere il resto.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Scegli un gioco</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Ancora nessuna partita in classifica</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Nessuna partita da mostrare</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>La partita in corso verrà abbandonata.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>riga %L1, colonna %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>in alto a sinistra: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>in alto: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>in alto a destra: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>a sinistra: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>a destra: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>in basso a sinistra: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>in basso: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>in basso a destra: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Tutti i campi</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tutti gli esiti</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Tutti i tentativi</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Esporta la cronologia</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Foglio di calcolo (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partita</numerusform>
            <numerusform>%Ln partite</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>Impossibile leggere la cronologia.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Impossibile esportare</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Qualsiasi dato</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Tutti i giochi</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Questo tasto ha una funzione fissa</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>Usato anche per “%1”</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Scegli un comando e premi Spazio, poi il tasto che vuoi.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Premi un tasto per “%1”, o Esc per non cambiarlo.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Uno tra: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>Con lo stesso seme e lo stesso primo scavo si ottiene lo stesso campo.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Il Campo minato in cui non serve mai tirare a indovinare.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Prato</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contrasto elevato</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Chiaro o scuro, come il sistema</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Come il sistema</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Trofeo: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Impossibile salvare le impostazioni</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>Impossibile scrivere %1: le modifiche valgono solo finché non esci.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Impossibile aprire il campo</translation>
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
        <translation>Secondi di gioco</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Dati di velocità</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argomento inatteso: “%1”.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Manca %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 richiede un numero intero da %2 a %3, non “%4”.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 richiede un valore tra %2, non “%3”.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Vedi “%1 --help”.</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Rieccoti!</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Fai clic o premi %1 per continuare</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Ancora nessuna partita in classifica</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Memoria insufficiente.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1, partita per partita</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Media delle ultime %L1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Singola partita</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Secondi rispetto al 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>Record da questo 3BV in su</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>Cause delle sconfitte</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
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
        <translation>Incompleta</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abbandonata</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminata</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Primo tentativo</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Campo noto</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pratica</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistita</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Il tuo record!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>%L1º posto su %L2</translation>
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
        <translation>Esito</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Punti: %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Nuovo record personale!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importata</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>La partita in corso verrà abbandonata.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>La partita non è più nella cronologia.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Questa partita è in corso in un’altra finestra.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Gioca il campo di oggi</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Gioca il campo di questo giorno</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Ottenuti: %L1 su %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Giorni di fila</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Record di giorni di fila</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Giorni completati</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>&amp;Continua</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>G&amp;uarda</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Eliminare %Ln partita? L’operazione è irreversibile.</numerusform>
            <numerusform>Eliminare %Ln partite? L’operazione è irreversibile.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Non si può eliminare una partita mentre è in corso, né quando la cronologia non è scrivibile.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Pro&amp;gressi</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Questi replay sono importati e hanno una classifica a parte.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Contano solo i primi tentativi su un campo nuovo, senza aiuti.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Si basa sui primi tentativi su un campo nuovo. Una partita abbandonata conta come non vinta.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Ogni tentativo conta. In classifica vanno solo le vittorie senza aiuti.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Inizierà una nuova partita.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>Vedi la scheda “%1”.</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Giocate</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% di vittorie</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Serie più lunga</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Tempo di gioco</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 h</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>Fuori scala: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Tempi per settimana, in secondi</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Punteggi per settimana</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Distribuzione dei tempi, in secondi</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Distribuzione dei punteggi</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Maestria</translation>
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
        <translation>Mostra la cartella</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Una vecchia cronologia è stata messa da parte</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>Le partite ancora leggibili si possono aggiungere a quella attuale.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Recuperale</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Lascia stare</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Giorni di fila</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nuova partita</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>&amp;Riprova questa partita</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Difficoltà</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Suggerimento</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>&amp;Guarda il replay</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Dati di velocità</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Allenati</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Enigmi</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>Partite &amp;migliori</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiche</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Cronologia</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Trofei</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>Ca&amp;lendario</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>Crea un &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importa…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Schermo intero</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Disattiva audio</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Impostazioni…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Come si gioca</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>&amp;Informazioni su Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progressi</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Importa una c&amp;artella…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Premi di nuovo Esc per passare a %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>La partita resta in sospeso. Premi %1 per tornarci.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Prova questa partita</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondi rimasti</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Avanti</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>Maratona</translation>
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
        <translation>Livello %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Linee rimaste</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Senza fine, dal livello %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 linee, a cronometro</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 minuti, a punti</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Scegli il livello iniziale…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Discesa rapida</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Caduta istantanea</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Sprint completato!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fine partita</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linee</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Pezzi al secondo</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pezzi</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blocchi</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Questo pezzo lascia un buco ovunque vada: mettilo in riserva e gioca l’altro.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Ovunque lo metti resta un buco. Nessun posto ne lascia meno di questo.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Qui elimina un buco.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Qui non lascia buchi. Posti che non ne lasciano: %L1 su %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Linee che completa: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Spiana la superficie, così i prossimi pezzi si incastrano meglio.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Nessun pezzo ha lasciato buchi evitabili.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Buchi evitabili</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Tasti premuti</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Tasti sprecati</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pezzo %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Scavo</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Pratica</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 linee di macerie, a cronometro</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Senza gravità, con suggerimenti e mosse annullabili</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Mezzo giro</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Scavo completato!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Scegli un pezzo per vedere un posto migliore, poi scorrili tutti.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>Sulle croci ha coperto una cella vuota. Sui cerchi non ne avrebbe coperta nessuna.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla mossa</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Muratore</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Completa 1.000 linee in tutto.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Quattro in un colpo</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Completa quattro linee con un solo pezzo.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Giro di vite</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Completa due linee con un T-spin.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Inarrestabile</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Completa linee con 5 pezzi di fila.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Al traguardo</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Porta a termine uno Sprint.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Piazza pulita</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Svuota il pozzo.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Sposta a sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sposta a destra</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Ruota a destra</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Ruota a sinistra</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Discesa rapida</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Caduta istantanea</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Sposta e ruota ogni pezzo mentre cade. L’ombra mostra dove atterrerà, e puoi tenere un pezzo di riserva.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mouse o tocco</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Sposta</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Trascina di lato</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tocca</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Trascina in giù</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Scorri veloce in giù</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Scorri veloce in su</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Mezzo giro</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla mossa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla mossa</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Una linea completa sparisce. Più ne completi insieme, più valgono, e ogni dieci linee i pezzi cadono più in fretta.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Ruota una T dentro uno spazio stretto per fare un T-spin: così due linee valgono più di quattro normali. Le giocate difficili in successione (back-to-back) e le combo danno punti extra.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Livello %L1</translation>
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
        <translation>Singola</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppia</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripla</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quadrupla</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>Tutto pulito!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Prossimi</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linee</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Back-to-back</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Pezzi/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Distacco</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>Frantumane %L1: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Tocca le caramelle per frantumarle e mandarle nella scatola. Più sono, più alto è il bonus!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Scambia questi due. Tre frutti uguali che si toccano, in qualsiasi forma, diventano caramelle.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Le caramelle restano dove sono. Fanne altre con un nuovo scambio, meglio se lì accanto.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>Entro cinque scambi può portare l’obiettivo a circa %L1 su %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>Entro cinque scambi può fruttare circa %L1 punti in più.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Scambia: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Raggiunge l’obiettivo.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Un gruppo di quattro crea una caramella a strisce, che porta via tutta la riga.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Un gruppo di cinque crea una caramella stellata, che porta via riga e colonna.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Un gruppo di sei crea una caramella arcobaleno, che porta via tutti i frutti del suo tipo.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Unisce caramelle separate in un gruppo da %L1.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>Porta un gruppo a %L1 caramelle, e ognuna vale più della precedente.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Avvia un nuovo gruppo di caramelle da far crescere.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Non ci sono scambi possibili, e così fai spazio a nuova frutta.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>La frutta che cade crea poi nuove caramelle gratis: almeno %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Non costa scambi e fa cadere la frutta in attesa.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>Entro cinque scambi può raggiungere l’obiettivo.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>A tempo</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 secondi</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Tempo scaduto!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>A mosse</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 scambi</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>Era l’ultimo scambio!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>Finché vuoi</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bella partita!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Scambi rimasti</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Scambia i frutti e forma gruppi di almeno tre per creare caramelle.
Frantuma le caramelle unite quando vuoi: più sono, più valgono.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 a scambio</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Termina quando vuoi. Da 30 scambi in su entri in classifica, in base ai punti per scambio.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Termina</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Nella scatola</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Colpo più grosso</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Per scambio</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Scambi</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>C&amp;aramelle</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Livelli</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Obiettivi e stelle</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Scambi esauriti</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Livello %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Vecchie regole</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Prossimo livello</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Scegli un livello</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Completa l’ordine: %1. Ogni caramella vale come il suo frutto.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Rompi tutte le casse, frantumando caramelle lì accanto o colpendole con una speciale.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Unisci %L1 caramelle in un solo gruppo, senza frantumarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln scambio</numerusform>
            <numerusform>%Ln scambi</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Il tuo record</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Stelle totali</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 su %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Frantuma qualche caramella e cadrà nuova frutta.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Obiettivo raggiunto!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Casse</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Un solo gruppo</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Con un suggerimento, la vittoria vale una stella.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Nessuno scambio forma un gruppo</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Per scambi avanzati</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Arte dolciaria</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Inscatola 2.000 caramelle in tutto.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>L’attesa ripaga</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Frantuma 15 caramelle in un colpo.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Botta di zuccheri</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Ordine urgente</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Fai 1.000 punti in una partita A tempo.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Senza fretta</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Fai 100 scambi in una partita Zen.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Due piccioni con una fava</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Forma due gruppi con un solo scambio.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Frantuma 30 caramelle in un colpo.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>Gessato</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Crea una caramella a strisce.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Stella cadente</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Crea una caramella stellata.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Oltre l’arcobaleno</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Crea una caramella arcobaleno.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Reazione a catena</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Frantuma 4 caramelle speciali in un colpo.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Manna dal cielo</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Crea 15 caramelle con una sola caduta.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Piano perfetto</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Fai 6.000 punti in una partita A mosse.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Rompiscatole</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Rompi 100 casse in tutto.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Si apre bottega</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Supera un livello.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Tutto esaurito</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Supera tutti i livelli.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Pasticceria stellata</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Ottieni 60 stelle nei livelli.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Neanche una briciola</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Frantuma tutto il vassoio in un colpo.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Sul filo di lana</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Supera un livello all’ultimo scambio.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Vai a sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Vai a destra</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Vai su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Vai giù</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Seleziona o frantuma</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Leggi le caselle vicine</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Scambia due frutti vicini in modo che almeno tre uguali si tocchino. Vale qualsiasi forma.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Diventano caramelle sul posto. Per ora non cade nulla, quindi puoi aggiungerne altre accanto.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Tocca una caramella per frantumare tutto il suo gruppo e mandarlo nella scatola. Se aspetti il bonus cresce, ma il vassoio si riempie.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mouse o tocco</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Spostati</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Scambia</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Trascina, o tocca i due frutti</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Frantuma</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Tocca la caramella</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Livello</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla mossa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla mossa</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>I gruppi di quattro, cinque e sei creano caramelle speciali, che portano via una riga, una croce o tutti i frutti di un tipo. Una cassa si rompe se frantumi lì accanto.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Nessuno scambio possibile: si rimescola</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln scambio</numerusform>
            <numerusform>%Ln scambi</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Non sono state trovate mosse migliori.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Queste mosse sono costate di più, secondo una stima che guarda avanti di cinque scambi.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Mosse migliori</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 su %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Mossa %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 dell’obiettivo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln scambio di margine</numerusform>
            <numerusform>%Ln scambi di margine</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perdita: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>In cinque scambi, ciascuna porta circa a:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>La tua, barrata</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>Quella dorata</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Scambi</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Obiettivo</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>in pausa</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>caramella, gruppo da %L1, valore %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fragola</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>arancia</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banana</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>mirtilli</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>uva</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, casella selezionata</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Nessun gruppo. I frutti sono tornati al loro posto.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Nuove caramelle: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Frantumate: %L1. Punti: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Nessuno scambio possibile: si rimescola</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Frantuma la caramella in %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Scambia %1 con %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>cassa</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>nessuna casella</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>a strisce</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>stellata</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arcobaleno</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>In arrivo in questa colonna: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Una posizione dopo l’altra, o - per lo standard input.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o indica una casella certamente sicura, * una mina.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Le probabilità sono esatte, poi arrotondate.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Le probabilità sono stime: la posizione è troppo intricata per calcolarle.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Indica anche la casella da aprire.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Apri %1.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>Il campo è completato: non resta nulla da fare.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Metti una bandierina in %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Azzarda %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>Guarda il numero %1 in %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Indica per ogni casella la probabilità di una mina.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Indica il prossimo passo e il perché.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: sicura %2%, vittorie %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>alla pari con la migliore</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>non rivela nulla</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Elenca anche le mosse da valutare, per probabilità di vittoria.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Quante disposizioni simulare quando quella probabilità non è esatta. Predefinito: 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Quante partite.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>Il primo scavo. Se non è indicato, lo sceglie il giocatore.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (predefinito) lascia libera la prima casella, opening il suo 3×3.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>Vinte %L1 su %L2: %L3% con errore standard di %L4, in %L5 s.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Gioca su campi casuali e conta le vittorie.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Il motore di Campo minato di Surefoot. I comandi:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>Il comando “%1” non esiste. I comandi: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Indica un comando: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>Una posizione non dice dove sono le mine.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Clic minimi: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Clic minimi trovati, non dimostrati: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Trova il minimo di clic per completare un campo.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Disposizioni o un replay, o - per lo standard input.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Un campo o un replay in qualsiasi formato, o - per lo standard input.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Vinta in %L1 s.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Persa dopo %L1 s.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Lasciata incompleta dopo %L1 s.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Formato: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Campo: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Codice di condivisione: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>Il file da scrivere: .txt, .mbf o .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Descrive un campo o un replay.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Scrive un campo o un replay in un altro formato.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Giocatore: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>Il primo scavo. Predefinito: il centro.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Quanti campi. Predefinito: 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (predefinito) o classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Per classic: opening (predefinito) lascia libero il 3×3 di partenza, safe solo la casella di partenza.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe richiede --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>Nessun campo %1 senza azzardi trovato partendo da %2. Prova con meno mine o con --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Genera campi.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>La logica più difficile richiesta: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>--grade vale solo per i campi senza azzardi.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Nessun campo %1 di grado %2 trovato. Prova con un altro grado, o senza indicarlo.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Quante volte, come minimo, i singoli numeri non devono bastare.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Uno schema che il campo deve richiedere: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>L’intervallo di 3BV del campo, ad esempio 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv richiede un intervallo come 100-120, non “%1”.</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>--stalls e --pattern valgono solo per i campi senza azzardi.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>Nessun campo %1 trovato con questi requisiti. Chiedi meno, o cambia le dimensioni.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Gli schemi sono quelli della griglia a quadrati.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty vale solo con --puzzle.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>aperte %1 su %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>punti %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Elenca le partite salvate, dalla più vecchia.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Il file da scrivere.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Scrive tutta la cronologia in un solo file.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Una cronologia, un replay, una raccolta di replay o una cartella che li contiene.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Aggiunge backup e replay alla cronologia.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>passi: %L1, tempo tipico: %2, tempo perso: %3, errori: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Mostra quali schemi ti fanno perdere tempo, su tutte le tue partite.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Solo i replay importati con questo nome.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Impossibile scrivere l’output: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Fatto: %L1 su %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Ricerca in corso: %L1% del limite</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Genera enigmi. Non serve --size.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>Di un enigma, da 1 a 5. Predefinito: 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>--%1 non vale per gli enigmi.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Un enigma ha al massimo %1 caselle, di cui almeno due sicure.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Nessun enigma del genere trovato. Chiedi meno, o cambia le dimensioni.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Stampa gli enigmi della campagna.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>Chord su %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Apri %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Un replay in qualsiasi formato, o - per lo standard input.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>Questo è un campo, quindi non ci sono mosse da rivedere.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Valuta ogni scavo e ogni chord di un replay.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Stampa un oggetto JSON per riga.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Quanti core usare. Predefinito: tutti.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>Il campo, ad esempio 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>Con lo stesso seme si ottengono gli stessi campi.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Quanto ragionare su un azzardo, da 0 (solo la probabilità più bassa) a %1. Predefinito: %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Bandierine rimaste</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Giusto!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>Si può dimostrare che quella casella è sicura.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>Si può dimostrare che lì c’è una mina.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Sarebbe un azzardo: stando ai numeri, lì la mina può esserci o no.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Stavolta no</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Trova ciò che si può dimostrare</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Scava una casella per forza sicura, o segnane una che nasconde per forza una mina. Le bandierine sul campo sono giuste.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>Anche questo si può dimostrare, ma tra le caselle evidenziate c’è un passo più difficile.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Cerca tra le caselle evidenziate.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostra la soluzione</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Vedi la dimostrazione</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Nessuna disposizione possibile</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>Il conteggio delle mine non torna con i numeri. Correggi l’uno o gli altri.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>I numeri evidenziati non possono essere tutti giusti.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Dimensioni e mine…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla modifica</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Disegna un campo o incollane uno.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Indica una casella e premi il suo numero, F per una bandierina o Canc per coprirla. Oppure disegna con i pulsanti qui sotto.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Caselle sicure: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Il campo è completato.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Nessuna casella è sicura</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Nessuna casella sicura trovata</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Questa posizione è troppo intricata per valutarne le mosse.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>Probabilità esatta di vincere la partita:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>Probabilità di vincere, in base a partite simulate:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Alla pari</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Non rivela nulla</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Non servono azzardi</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Serve un azzardo</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Nessuna soluzione senza azzardi trovata</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>Dalla casella cerchiata, basta la logica per completarlo.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>Dalla casella cerchiata, la logica si ferma a quelle evidenziate.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Gioca questo campo</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Grado di logica</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Controlla le caselle evidenziate</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Potrebbero essere state lette male. Correggine una e cambieranno tutte quelle uguali.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Sono giuste</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Chiudi l’immagine</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Mossa migliore</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Impossibile aprire il campo</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>L’editor accetta campi fino a %1×%1. Apri questo da Gioca.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiato</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Chi lo incolla ottiene questo campo.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Bandierine rimaste</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposizione</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Dimensioni e mine…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Corrette anche tutte quelle uguali</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Caselle modificate: %L1. Premi %2 per annullare.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Un campo o un replay può occupare al massimo %1 MiB.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>Non è un campo né un replay in un formato noto.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>Questa è una raccolta di replay. Importala e aprili dalla cronologia.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>Il nome deve finire in .txt o .mbf per un campo, in .evf per un replay.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Una posizione non si può convertire: non dice dove sono le mine.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Qui inizia un secondo campo. Tienine uno solo per file.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>Il campo mescola le mine (*) di una disposizione con i numeri o le bandierine di una posizione.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>Il link è errato o incompleto: le mine non corrispondono alle dimensioni.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>Questo ID contiene solo un seme. Scava una casella in quel gioco, poi copia l’ID da Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Apri un campo o un replay</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Campi e replay (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Appunti</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>Testo trascinato</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Impossibile aprire il campo</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Apri un campo</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Se apri questo campo, abbandoni la partita in corso.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>Immagine trascinata</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln casella aperta.</numerusform>
            <numerusform>%Ln caselle aperte.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>in pausa</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vuota</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>coperta</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandierina</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>punto interrogativo</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>inizia qui</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandierina sbagliata</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, probabilità di mina %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Bandierine messe: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, troppe bandierine</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Disposizione in testo (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Campo (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Replay (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Impossibile esportare</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Posizione (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Troppe mine per partire con un 3×3 libero: ce ne sta al massimo %Ln.</numerusform>
            <numerusform>Troppe mine per partire con un 3×3 libero: ce ne stanno al massimo %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Troppe mine per una partenza sicura: ce ne sta al massimo %Ln.</numerusform>
            <numerusform>Troppe mine per una partenza sicura: ce ne stanno al massimo %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Densità %1%. C’è posto al massimo per %Ln mina.</numerusform>
            <numerusform>Densità %1%. Puoi mettere da 0 a %Ln mine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>I lati vanno da 1 a %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Ruota in base alla finestra</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Sempre in verticale</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Sempre in orizzontale</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>C’è più di %n riga, contrariamente all’intestazione.</numerusform>
            <numerusform>Ci sono più righe delle %n indicate nell’intestazione.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>“%1” non è un’intestazione come “9x9/10” o “9x9/10 start 4,4”.</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Qui non c’è nessun campo. Un campo inizia con una riga come “9x9/10”.</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>Il campo finisce dopo %n riga, ma l’intestazione ne indica %1.</numerusform>
            <numerusform>Il campo finisce dopo %n righe, ma l’intestazione ne indica %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>La riga ha %n casella, ma l’intestazione ne indica %1.</numerusform>
            <numerusform>La riga ha %n caselle, ma l’intestazione ne indica %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>“%1” in %2 non è una casella: sono ammessi solo “%3”.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Coperta</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Bandierina</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Senza mina</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Primo scavo</translation>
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
        <translation>La sfida richiede una versione più recente di Surefoot.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>La sfida è danneggiata o incompleta. Fattela rimandare.</translation>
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
        <translation>Probabilità di vincere con questa mossa: %1. Non ne è stata trovata una migliore, quindi il resto è fortuna.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Probabilità di vincere con questa mossa: %1. Con la migliore: %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Il tuo rating</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Esercizi misti</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Questo esercizio</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>circa %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Un numero</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Due numeri</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Catene lunghe</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Conteggio mine</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Nessuna casella è certamente sicura, quindi dovrai tirare a indovinare.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Non è stata trovata nessuna casella sicura, ma la posizione è troppo intricata per escludere che ce ne siano.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Guarda quante mine restano.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Guarda il numero evidenziato e quante mine restano.</numerusform>
            <numerusform>Guarda i numeri evidenziati (%Ln) e quante mine restano.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Guarda il numero evidenziato e le caselle intorno.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Guarda il numero evidenziato.</numerusform>
            <numerusform>Considera insieme i numeri evidenziati (%Ln).</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>L’azzardo migliore</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Qui c’è una mina</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Questa bandierina è sbagliata</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Questa casella è sicura</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Questa casella è l’azzardo migliore. Probabilità di mina: %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>La sua bandierina è sbagliata.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Inoltre, la bandierina in %1 è sbagliata.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>il numero %1 in %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>%Ln altro numero</numerusform>
            <numerusform>altri %Ln numeri</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>il conteggio di %Ln mina</numerusform>
            <numerusform>il conteggio di %Ln mine</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>La posizione è impossibile: nessuna disposizione soddisfa %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Dimostrata</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Azzardo forzato</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Azzardo inutile</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Mina certa</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Questa mossa non poteva colpire una mina.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Hai corso un rischio (%1), ma la casella con la spunta era sicura.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Si poteva dimostrare che lì c’era una mina, e la casella con la spunta era sicura.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Si poteva dimostrare che lì c’era una mina.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Sfortuna.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>Non è stata sfortuna.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Inoltre, la bandierina barrata è sbagliata.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Inoltre, il numero con “!” ha troppe bandierine.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Inoltre, il numero in %1 ha troppe bandierine.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Nessuna casella era certamente sicura.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Non è stata trovata nessuna casella sicura.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Il tuo rischio (%1) era il più basso possibile.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Il tuo rischio: %1. Il più basso possibile: %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>In parte è stata sfortuna.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>La casella accanto, con la spunta, era certamente sicura: probabilmente miravi a quella.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>Ti è scappato il clic.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Clic scappato</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>I dati finiscono prima del previsto.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Manca “%1”.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>Il valore “%1” qui non è valido.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>Non è in formato %1, oppure è danneggiato o troncato.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>La versione %1 del formato %2 è sconosciuta.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>Il codice evento %1 è sconosciuto.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>La mina in %1 è fuori dal campo, o è elencata due volte.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>La partita è stata giocata con regole che Surefoot non prevede.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>La partita è troppo lunga per un file di replay.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Non ci sono mosse da mettere in un replay. Per un campo usa .mbf o .txt.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>Il formato %1 ammette lati fino a %2, e questo campo è %3×%4. Usa .txt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>Secondi dal primo scavo</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>Il minimo di scavi per completare il campo senza chord</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>Il 3BV completato al secondo</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clic</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Tutti gli scavi, i segni e i chord, utili o no</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficienza</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>Il 3BV completato per clic (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Tempo previsto</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>Il tempo per l’intero campo a questa velocità</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Clic minimi</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>Il vero minimo, per chi sa dove sono le mine</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Una stima greedy dei clic minimi</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi umano</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>La stessa stima, scavando prima le aperture</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aperture</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Gruppi di caselle vuote</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Isole</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Gruppi di numeri che non toccano aperture</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clic sinistri</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Scavi, utili o no</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clic destri</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Segni messi o tolti, utili o no</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Chord, utili o no</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Clic/s</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Clic al secondo</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Percorso</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>La strada fatta dal puntatore, contando 16 per casella</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Clic efficaci</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Clic che hanno aperto una casella o segnato una mina per la prima volta</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Correttezza</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>La quota di clic efficaci</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimento</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>Il 3BV completato per clic efficace</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Un indice di velocità per confrontare i tre livelli classici</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>I rischi scampati: 1 è una possibilità su 10, 2 una su 100</translation>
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
        <translation>Da questa pipe o da questo dispositivo non arrivano dati.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossibile scrivere il file: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Trova una mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Un numero indica quante mine ci sono nelle otto caselle intorno. Se un 1 tocca una sola casella coperta, lì c’è una mina. Mettici una bandierina con un clic destro, una pressione prolungata o %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Trova una casella sicura</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Quando un numero ha intorno tante bandierine quante ne indica, le altre sue caselle sono sicure. Scavane una.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Aprine tante in un colpo</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Fai clic su un numero che ha tutte le sue bandierine: le altre caselle si aprono insieme. Questa mossa si chiama chord.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Salta la guida</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Apri tutte le caselle che non nascondono mine. Il primo scavo è sempre sicuro, poi ti accompagna una guida.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Ora tocca a te. C’è sempre una casella che puoi dimostrare sicura, e con %1 hai un suggerimento.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Fammi vedere</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Mostrami dove</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Prima, una mina</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Prima, una casella sicura</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>In questa modalità verrà resa sicura.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Passo %L1 di %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Passo precedente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Passo successivo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Fammi vedere</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Fai la mossa</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Un numero</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Due numeri uguali</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Due numeri diversi</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Più numeri</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Le mine rimaste</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 ridotto</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Tutte mine</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Tutte sicure</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Buco %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Triangolo %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>Angolo %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>Schema a T</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Catena di dipendenze</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Conteggio delle mine</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinazioni</translation>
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
        <translation>Peggiora</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Migliora</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stabile</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Nessuno schema ti rallenta o ti fa sbagliare più degli altri, quindi ti convengono gli esercizi misti.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Esercitati su “%1”: hai sbagliato %L2 volte su %L3.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Esercitati su “%1”: ci metti %2, contro %3 per un passo facile.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Le partite sono troppo poche per giudicare: giocane ancora %Ln.</numerusform>
            <numerusform>Le partite sono troppo poche per giudicare: giocane altre %Ln.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Partite esaminate</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Un passo facile</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Tempo perso a partita</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Esamino le tue partite: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Esercitati su “%1”</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Esercizi misti</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>Le righe contengono %n mina, ma l’intestazione ne indica %1.</numerusform>
            <numerusform>Le righe contengono %n mine, ma l’intestazione ne indica %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Tutte le caselle sono mine, quindi non c’è nulla da scavare.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>Sulla partenza %1 c’è una mina.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>Il primo 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Un numero dice quante mine lo toccano, diagonali comprese. Trova l’1 che tocca una sola casella coperta, in diagonale, e segna quella mina con una bandierina. Ogni 1 che tocca la bandierina è ora completo: scava le altre sue caselle.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Mine tutte trovate</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Quando un numero tocca già tutte le sue mine, ogni altra casella intorno è sicura. Qui le bandierine sono giuste. Cerca un numero con tante bandierine quante ne indica e scava le altre sue caselle.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Caselle contate</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Quando un numero tocca solo tante caselle coperte quante ne indica, sono tutte mine. Trova un 2 con due sole caselle coperte e metti una bandierina su entrambe. Poi guarda quali numeri hanno tutte le loro mine.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Il chord</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Quando un numero ha intorno tante bandierine quante ne indica, fai un chord su di esso per aprire in un colpo tutte le altre sue caselle. Prova su un 1 al centro del campo, poi sui numeri che compaiono. Il chord si fida delle tue bandierine: controlla che siano giuste.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 dal bordo</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>L’1 sul bordo del campo ha la sua mina in una di due caselle. L’1 successivo le tocca entrambe, quindi quella mina è anche la sua. La sua terza casella è per forza sicura.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Lo schema 1-2</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Guarda un 1 accanto a un 2. Le due caselle in comune possono contenere una sola mina, quindi nella terza casella del 2 deve essercene un’altra. Mettici una bandierina e guarda cosa ne consegue.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Lo schema 1-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Lungo una fila dritta di caselle coperte, 1-2-1 è lo schema 1-2 visto dai due lati. C’è una mina davanti a ogni 1, e la casella davanti al 2 è sicura.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Lo schema 1-2-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Lungo una fila dritta di caselle coperte, 1-2-2-1 ha una sola soluzione. C’è una mina davanti a ogni 2, e le altre caselle intorno ai quattro numeri sono sicure.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Sottrai le bandierine</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>A un 2 che tocca una bandierina manca una sola mina, quindi vale come un 1. Sottrai la bandierina dai numeri accanto e cerca un 1-1 che parte dal bordo del campo.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Una catena di numeri</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>A volte servono tre o più numeri per dimostrare qualcosa. Supponi che in una casella ci sia una mina e segui le conseguenze da un numero all’altro. Se un numero si ritrova con troppe mine o troppo poche, la casella è sicura.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Conta le mine</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>Anche il conteggio delle mine rimaste è un indizio. Qui ne resta una sola, e al 3 ne manca ancora una. Quindi ogni casella che non tocca il 3 è sicura.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>Decide il conteggio</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Qui i numeri ammettono due disposizioni: una mina nella casella centrale, o una per lato. Guarda quante mine restano. Solo una delle due ne usa esattamente quel numero.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Uno degli 1 cerchiati ha la sua mina in una di due caselle. L’altro 1 le tocca entrambe, e ne tocca altre tre. Quella mina è anche la sua, quindi tutte e tre sono sicure.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>L’1 ammette una sola mina nelle due caselle in comune con il 4. Al 4 ne servono altre tre, e ha solo altre tre caselle. Sono tutte e tre mine.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>L’1 ammette una mina nelle caselle in comune con il 2. Quindi il 2 ha una mina nella casella solo sua e una in quelle in comune. Così l’1 è completo, e la casella solo sua è sicura.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>L’1 ammette una mina nelle caselle in comune con il 4. Quindi il 4 ha una mina in tutte e tre le caselle solo sue e una in quelle in comune. Così l’1 è completo, e la casella solo sua è sicura.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>Il 3 cerchiato tocca una bandierina, quindi vale come un 2. Accanto all’1 forma lo schema 1-2, e nella sua terza casella c’è una mina.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Ogni 2 esterno tocca una bandierina, quindi vale come un 1. La fila diventa così un 1-2-1, con una mina davanti a ogni 2 esterno.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>L’1 cerchiato in basso ha la sua mina a sinistra o a destra del buco. L’1 nel buco tocca entrambe quelle caselle, quindi le tre più in là sono sicure.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Questo buco è più profondo. L’1 all’imboccatura ha la sua mina a sinistra o a destra. L’1 più in là tocca entrambe quelle caselle, quindi le altre sue tre sono sicure.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Gli 1 cerchiati non si toccano, ma hanno due caselle in comune. L’1 in basso non ne ha altre, quindi la sua mina è lì. Tutte le altre caselle intorno all’1 in alto sono sicure.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Gli 1 cerchiati hanno tre caselle in comune. L’1 in basso non ne ha altre, quindi la sua mina è in una delle tre. Tutte le altre caselle intorno all’1 in alto sono sicure.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>L’1 ammette una mina nelle tre caselle in comune con il 2. Quindi il 2 ha una mina nella sua quarta casella e una in quelle in comune. Così l’1 è completo, e le altre sue caselle sono sicure.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>Il 2 ammette due mine nelle tre caselle in comune con il 3. Quindi il 3 ha una mina nella sua quarta casella e due in quelle in comune. Così il 2 è completo, e le altre sue caselle sono sicure.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>Il 2 ammette due mine nelle tre caselle in comune con il 4. Quindi il 4 ha una mina in entrambe le caselle solo sue e due in quelle in comune. Così il 2 è completo, e le caselle solo sue sono sicure.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>L’1 ammette una mina nelle due caselle in comune con il 2. Quindi il 2 ha una mina nella sua terza casella e una in quelle in comune. Così l’1 è completo, e le altre sue caselle sono sicure.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>Il 3 ha una coppia di caselle in comune con ciascun 1, e ogni coppia può contenere una sola mina. Quindi la terza mina è nella casella d’angolo, e ogni coppia ne contiene davvero una. La casella oltre ciascun 1 è sicura.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Ogni 2 esterno ha tre caselle, quindi mette almeno una mina nella coppia in comune con il 2 centrale. Così il 2 centrale è completo, e la casella d’angolo è sicura. Nella casella oltre ciascun 2 esterno c’è una mina.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>Il 2 ha due coppie di caselle, ciascuna in comune con un 1. Nessuna può contenere due mine, quindi ce n’è una per coppia. Così i due 1 sono completi, e tutte le altre loro caselle sono sicure.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Ogni 1 cerchiato mette una mina in una coppia di caselle. Sottrai quelle coppie come faresti con le bandierine: il 3 vale come un 2 e il 2 come un 1. Ecco di nuovo lo schema 1-2.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>Ciò che un numero dice di alcune caselle si può passare al numero successivo, e così via lungo la fila. Parti da un capo e guarda cosa resta per l’1 all’altro capo. Il suggerimento mostra ogni passo.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Lezioni completate</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>Il clic sinistro scava, o fa un chord su un numero. Il destro mette una bandierina.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Lì c’era una mina. Guarda meglio.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Ottimo lavoro!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Ottimo lavoro! Hai finito tutte le lezioni.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Prossima lezione</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Esercitati</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>standard input</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Il file non esiste.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>È una cartella, non un file.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Impossibile aprire il file: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, riga %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Non è un file di testo.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>La riga è più lunga di %n carattere.</numerusform>
            <numerusform>La riga è più lunga di %n caratteri.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>Il testo di un campo può occupare al massimo %1 MiB.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Lettura non riuscita: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Bloccato</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Iniziato</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Risolto</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Risolto senza errori né suggerimenti</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Prima picconata</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Completa un campo.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Ormai di casa</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Completa 10 campi.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Custode del prato</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Completa 100 campi.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Ruspa</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Scava 10.000 3BV in tutto.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Passo sicuro</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Completa 5 campi di fila.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>A metà salita</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Vinci a livello Intermedio.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>In vetta</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Vinci a livello Esperto.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Contro ogni pronostico</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Vinci a livello Esperto in modalità Classica.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Passo svelto</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Vinci a livello Principiante in meno di 15 secondi.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>A grandi falcate</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Vinci a livello Intermedio in meno di 60 secondi.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>A tutta birra</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Vinci a livello Esperto in meno di 150 secondi.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Dita veloci</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Completa un campo da almeno 30 3BV a 2 3BV/s.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Tutto a mente</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Completa un campo da almeno 30 3BV senza bandierine.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Nemmeno un clic sprecato</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Completa un campo da almeno 30 3BV con efficienza oltre il 100%.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Contabile</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Completa un campo che richiede il conteggio delle mine.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Spazi sconfinati</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Completa un campo da almeno 500 3BV.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Buongiorno</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Completa un campo del giorno.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Una settimana in cammino</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Completa il campo del giorno per 7 giorni di fila.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Buca in uno</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Completa un campo con un solo scavo.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Per un soffio</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Perdi quando manca una sola casella sicura.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Sotto assedio</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Scopri un 7 o un 8.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Nascere con la camicia</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Fatti perdonare 3 volte in una partita.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Ape operaia</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Vinci a livello Intermedio con gli esagoni.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Giro del mondo</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Vinci a livello Intermedio sul toroide.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Siamo a cavallo</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Vinci a livello Intermedio con il salto del cavallo.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Primo tassello</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Risolvi un enigma.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Si volta pagina</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Risolvi un intero capitolo.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Topo di biblioteca</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Risolvi 60 enigmi della campagna.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>Da cima a fondo</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Risolvi l’intera campagna.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>A riveder le stelle</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Ottieni 30 stelle nella campagna.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Sette mattine</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Risolvi 7 enigmi del giorno.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Mente fina</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Risolvi un enigma inedito di difficoltà 5 senza errori né suggerimenti.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Vai a sinistra</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Vai a destra</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Vai su</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Vai giù</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Scava o fai un chord</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandierina</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Leggi le caselle vicine</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Scava</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Un tocco o un clic scava</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Un tocco o un clic mette una bandierina</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Mostra le &amp;probabilità</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla mossa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla mossa</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Revisione della partita</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>&amp;Campo di oggi</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modalità</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>&amp;Grado di logica</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Apri un campo o un replay…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>Es&amp;porta…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>Copia il co&amp;dice di condivisione</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>&amp;Copia la posizione</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>I&amp;ncolla un codice o un campo</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>Ripristina lo &amp;zoom</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>&amp;Adatta la finestra al campo</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo di gioco</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Passo pr&amp;ecedente della dimostrazione</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>Passo s&amp;uccessivo della dimostrazione</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Partita gui&amp;data</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>&amp;Tutti gli allenamenti</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Allenamenti</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>Campo &amp;su misura</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>Clic &amp;minimi</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>I due replay affiancati</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>Scegli i &amp;contatori…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>I tuoi &amp;nomi…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Gareggia con questa partita</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>Intervallo di &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>&amp;Sfida un amico…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>Copia il &amp;risultato del giorno</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Analizza questa posizione</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Gioca il campo di Analizza</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Copia il campo come immagine</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Immagine copiata</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Tutti gli enigmi</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Fai un’ipotesi</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Griglia</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Uno tra: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Una disposizione da giocare, una posizione da analizzare o un replay da guardare.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Un campo personalizzato, ad esempio 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Se FILE non si può aprire, parte comunque e spiega il motivo nella finestra.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Indica --level o --size, non entrambi.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>Quella griglia ha solo i livelli beginner, intermediate ed expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Apri tutte le caselle che non nascondono mine. Un numero dice quante delle otto caselle intorno sono mine. Segna con una bandierina le mine di cui hai la certezza.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Quando un numero ha intorno tante bandierine quante ne indica, fai un chord su di esso per aprire in un colpo tutte le altre caselle vicine.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>In modalità Senza azzardi c’è sempre una casella che puoi dimostrare sicura. Se ti blocchi, scorri tutto il margine della zona aperta e conta le mine rimaste.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Tastiera</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Tocco</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Scava</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clic sinistro</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tocca</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandierina</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Clic destro, o Ctrl+clic</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Tieni premuto, o tocca con due dita</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Clic sul numero</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Tocca il numero</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Spostati</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Rotellina, o trascina col centrale</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Trascina</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+rotellina</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>Pizzica</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla mossa</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Principiante</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Principiante 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermedio</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Esperto</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizzato</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Senza azzardi</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Classica</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Indulgente</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Campo fisso</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Qualsiasi grado</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln mina</numerusform>
            <numerusform>%1×%2, %Ln mine</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>Per completare questo campo basta la logica.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Le mine sono disposte a caso, quindi potresti dover tirare a indovinare.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Quando nessuna casella è sicura, ogni azzardo che può andare bene andrà bene.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Una posizione da studiare con probabilità e suggerimenti. Non si può scavare.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Questo campo si gioca così com’è, quindi potresti dover tirare a indovinare.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Campo caricato</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Campo del giorno</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Diabolico</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Rigorosa</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Sempre difficile</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Il mio schema più debole</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Qualsiasi campo</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Per completare questo campo basta la logica, e ogni azzardo colpisce una mina.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Senza nome</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrati</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Esagoni</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Toroide</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Salto del cavallo</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Qui un numero tocca solo le caselle a un salto di cavallo. Passaci sopra per vederle.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>I bordi opposti sono uniti, quindi i numeri contano anche le mine dall’altra parte.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>La posizione non dice quante mine ci sono. Indicalo con --mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Assistita</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Campo del %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Solo questo primo tentativo entra in classifica. Per mantenere la serie basta completarlo oggi, in qualsiasi tentativo.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>Il campo di un giorno passato vale un segno sul calendario, ma non conta per classifica e serie.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Il tentativo valido per la classifica è finito. Completa oggi questo stesso campo e la tua serie continua.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>È la prima volta? In Allenati trovi brevi lezioni, e %1 mostra le regole.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Grado di logica</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Il tuo record</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Piazzo le mine…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Se la barra si riempie prima di trovare un campo, la ricerca si ferma.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Scava la casella indicata per iniziare.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Scava dove vuoi per iniziare.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Anche il primo scavo può colpire una mina.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Le probabilità sono stime: la posizione è troppo intricata per un calcolo esatto.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Azzardo perdonato: le mine sono state ridistribuite per rendere sicura la casella.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Ogni valore è la probabilità esatta di una mina, arrotondata al punto percentuale.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% completato</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Campo completato!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>Record migliorato di %1</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Hai colpito una mina</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Riprova questo campo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisione</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Gioca questo campo</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Perdonato</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Mina colpita</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Mossa %L1 di %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Riprova da qui</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Nessun campo trovato</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Troppe mine</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Tutti i campi provati richiedono un azzardo.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Con la partenza libera ce ne sta al massimo %Ln.</numerusform>
            <numerusform>Con la partenza libera ce ne stanno al massimo %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Nessuno dei campi provati ha il grado di logica che hai chiesto.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Accetta ogni grado</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>Usa %Ln mina e qualsiasi grado</numerusform>
            <numerusform>Usa %Ln mine e qualsiasi grado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>Usa %Ln mina</numerusform>
            <numerusform>Usa %Ln mine</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Passa a Classica</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>Su misura</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Nessuno dei campi provati ha ciò che hai chiesto. Su un campo più grande è più facile trovarlo.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Accetta ogni campo</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Mossa non dimostrata</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>In questa modalità ogni azzardo finisce su una mina.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>La casella con la spunta era certamente sicura.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Nessun errore</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln errore</numerusform>
            <numerusform>%Ln errori</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Riflessione</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Spostamenti</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>n. %L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Annulla la mossa</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Esercitati su “%1”</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Nessuno potrebbe completarlo con meno di %L1 clic.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>È servito %Ln clic; il minimo era %L1.</numerusform>
            <numerusform>Sono serviti %Ln clic; il minimo era %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Hai fatto %Ln clic; potevi farne solo %L1.</numerusform>
            <numerusform>Hai fatto %Ln clic; potevi farne solo %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Affianca</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Clic minimi</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Gareggia con questa partita</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copia il risultato</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Sfida un amico</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Non completato</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Gara</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Preparati alla gara</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>Alla fine del conto alla rovescia, la casella indicata si scava da sola.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Un codice contiene solo il tempo, quindi il fantasma va a ritmo costante.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s di vantaggio</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s di ritardo</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Hai perso la gara</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Pari merito</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Hai vinto la gara!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 in più</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 in meno</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Rifai la gara</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Tempo guadagnato</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Tempo perso</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Clic minimi trovati</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Questo campo è troppo grande per dimostrare che non ne bastino meno.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Questa è la partita ideale, per chi sa dove sono le mine.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Scavo</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Bandierina</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>I clic evidenziati non servivano.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clic sprecati</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Giro più lungo</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Guarda la partita ideale</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Griglia</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Campo minato</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Codice di condivisione copiato</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Chi lo incolla ottiene questo campo.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Contiene le mine, quindi questa partita conta come assistita.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Bandierine rimaste</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Scegli le dimensioni…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Esitazione</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>Il campo di Analizza</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Primo clic tradizionale</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Modalità %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Primo scavo</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandierina sbagliata</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Clic scappato</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>Da ripassare</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Questa l’hai imparata.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Tornerà tra qualche minuto.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Tornerà tra %Ln giorno.</numerusform>
            <numerusform>Tornerà tra %Ln giorni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Esamino le tue partite…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Niente da ripassare per ora</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Ogni mossa sbagliata e ogni esitazione delle tue partite finisce qui, ruotata o specchiata. Torna finché non la risolvi al volo.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Gioca una partita</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Esercizi misti</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>Dalla tua partita del %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Ripassate: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>L’immagine letta</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Un’immagine può occupare al massimo %1 MiB.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Un’immagine può avere al massimo %1 pixel per lato e %2 milioni in tutto. Ritagliala intorno al campo.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>L’immagine è danneggiata o troncata.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>Nessun campo trovato nell’immagine. Deve mostrare un campo intero, dritto, con caselle quadrate da 16 a 100 pixel.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Ci sono più mine che caselle.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Queste caselle potrebbero essere state lette male: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>Quello di oggi ti aspetta</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Completato oggi</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Ancora da completare</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Questa è una disposizione, con le mine in vista. Si può analizzare solo una posizione.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>La dimostrazione è troppo lunga da mostrare: bisogna provare tutte le disposizioni possibili.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>In gergo si chiama “%1”.</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Sottratte le mine note, %1 vale come %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>Decide il conteggio: le mine sono tante quante le caselle coperte.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>Decide il conteggio: non restano mine da trovare, quindi tutte le altre caselle sono sicure.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Una casella vuota non tocca mine, quindi tutte quelle intorno sono sicure.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Questo %n tocca già la sua mina, quindi le altre sue caselle sono sicure.</numerusform>
            <numerusform>Questo %n tocca già le sue %n mine, quindi le altre sue caselle sono sicure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Questo %n tocca una sola casella coperta, quindi lì c’è una mina.</numerusform>
            <numerusform>Questo %n tocca solo %n caselle coperte, quindi sono tutte mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Tolte le caselle già dimostrate sicure, questo %n ne tocca una sola. Quindi lì c’è una mina.</numerusform>
            <numerusform>Tolte le caselle già dimostrate sicure, questo %n ne tocca solo %n. Quindi sono tutte mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>In tutto il campo resta %Ln mina.</numerusform>
            <numerusform>In tutto il campo restano %Ln mine.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>Il gruppo&#xa0;%1 comprende tutte le caselle ancora in dubbio.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Non si sovrappongono, e insieme formano il gruppo&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Tutte le sue caselle sono sicure.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Tutte le sue caselle sono mine.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>A questo %1 serve %n mina.</numerusform>
            <numerusform>A questo %1 servono %n mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Questo %1 tocca già %n mina nota, quindi vale %2.</numerusform>
            <numerusform>Questo %1 tocca già %n mine note, quindi vale %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Quindi le sue caselle, il gruppo&#xa0;%1, contengono esattamente %n mina.</numerusform>
            <numerusform>Quindi le sue caselle, il gruppo&#xa0;%1, contengono esattamente %n mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>Il gruppo&#xa0;%1 è una parte delle sue caselle, quindi contiene al massimo %n mina.</numerusform>
            <numerusform>Il gruppo&#xa0;%1 è una parte delle sue caselle, quindi contiene al massimo %n mine.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>Il resto del gruppo&#xa0;%1 è il gruppo&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Resta %Ln mina per l’unica altra casella del gruppo&#xa0;%1, quindi è lì.</numerusform>
            <numerusform>Restano %Ln mine per le altre %Ln caselle del gruppo&#xa0;%1, quindi sono tutte mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Non restano mine, quindi l’altra casella del gruppo&#xa0;%1 è sicura.</numerusform>
            <numerusform>Non restano mine, quindi le altre %Ln caselle del gruppo&#xa0;%1 sono sicure.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Chiamiamolo gruppo&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Supponi che in questa casella ci sia una mina.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Supponi che questa casella sia sicura.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Supponi anche che in %1 ci sia una mina.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Supponi anche che la casella in %1 sia sicura.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>Allora l’indizio “%1” impone una mina in %2.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>Allora l’indizio “%1” rende sicura la casella in %2.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>conteggio delle mine</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Supponi che le altre caselle con “?” siano come sono disegnate.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Allora i numeri con le lettere impongono, uno dopo l’altro, i segni punteggiati.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>In nessun caso può esserci una mina, quindi è sicura.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>In nessun caso può essere sicura, quindi c’è una mina.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Servirebbero più mine di quante ne restano.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Non ci sarebbe abbastanza posto per le mine rimaste.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Così il numero %1 avrebbe troppe mine.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Così il numero %1 avrebbe troppo poche mine.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Il gruppo&#xa0;%1 contiene esattamente %Ln mina.</numerusform>
            <numerusform>Il gruppo&#xa0;%1 contiene esattamente %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Il gruppo&#xa0;%1 contiene al massimo %Ln mina.</numerusform>
            <numerusform>Il gruppo&#xa0;%1 contiene al massimo %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Il gruppo&#xa0;%1 contiene almeno %Ln mina.</numerusform>
            <numerusform>Il gruppo&#xa0;%1 contiene almeno %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Quindi il gruppo&#xa0;%1 contiene esattamente %Ln mina.</numerusform>
            <numerusform>Quindi il gruppo&#xa0;%1 contiene esattamente %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Quindi il gruppo&#xa0;%1 contiene al massimo %Ln mina.</numerusform>
            <numerusform>Quindi il gruppo&#xa0;%1 contiene al massimo %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Quindi il gruppo&#xa0;%1 contiene almeno %Ln mina.</numerusform>
            <numerusform>Quindi il gruppo&#xa0;%1 contiene almeno %Ln mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Solo %Ln delle sue caselle è fuori dal gruppo&#xa0;%1.</numerusform>
            <numerusform>Solo %Ln delle sue caselle sono fuori dal gruppo&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (in %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>Il gruppo&#xa0;%1 ne contiene %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>Il gruppo&#xa0;%1 ne contiene al massimo %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>Il gruppo&#xa0;%1 ne contiene almeno %L2.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Ogni casella del gruppo&#xa0;%3 sta nel gruppo&#xa0;%1 o nel gruppo&#xa0;%2. Una mina in un’altra casella comune a questi due conterebbe per entrambi, e ne resterebbero troppo poche per il gruppo&#xa0;%3. Quindi quelle caselle sono sicure.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>A questo totale servono tutte le sue caselle coperte, quindi sono tutte mine.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Questo totale ha già tutte le sue mine, quindi le altre sue caselle sono sicure.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Fai la mossa</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Suggerimento</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Fammi vedere</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Solo un’ipotesi</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Non può essere</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Scava e metti bandierine come vuoi. Niente conta e niente viene svelato.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>Il conteggio delle mine non tornerebbe.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>Un indizio con “!” non potrebbe essere soddisfatto.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Ritira l’ipotesi</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Mossa non dimostrata</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Conta come errore. La casella resta com’era.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>La mina può esserci o no. Le mine punteggiate rispettano tutti gli indizi, e in quel caso la tua mossa è sbagliata.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>nessuna casella</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>sicura, senza numero</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Matita %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>mina per ipotesi</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>sicura per ipotesi</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>mine in questa riga: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>mine in questa colonna: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>mine nella zona %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>zona %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Qualcosa di nuovo</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Risolvi metà del capitolo precedente per sbloccarlo.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Primi passi</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Due alla volta</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Caselle mute</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Righe e colonne</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colori</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Ogni mina conta</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Catene lunghe</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tutto insieme</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Scava o segna solo ciò che puoi dimostrare.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Confronta due numeri con caselle in comune.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Una casella con “?” è sicura, ma non dice nulla.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Ogni totale indica le mine della sua riga o colonna.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Ogni casella ne ha sei intorno.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Ogni totale indica le mine sul suo colore.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>Anche il conteggio delle mine è un indizio.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Ciò che ti dice un numero, usalo per il successivo.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Usa tutto ciò che hai imparato.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Enigma del giorno</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Enigma inedito</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Difficoltà %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Un numero conta le mine a una mossa di cavallo.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Matita %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Fai un’ipotesi</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Nessun enigma trovato. Riprova.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Ciò che hai fatto in questo enigma verrà cancellato.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Enigma %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Bandierine rimaste</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errori</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Risolto</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Suggerimenti</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Tutti gli enigmi</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Prossimo enigma</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Ci penso…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>Questa posizione non dice quante mine ci sono. Conta anche quelle con la bandierina.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Questo testo si può interpretare in più modi. Qual è quello giusto?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>La posizione, da analizzare</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>La disposizione, da giocare</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Secondi rimasti</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>%L1º posto</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Raffica</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Hai tre minuti: dimostra una casella per ogni campo. I campi sono sempre più difficili. Cinque risposte giuste di fila valgono cinque secondi in più, un errore ne costa dieci.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Dimostra una casella</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Sbagliato: dieci secondi in meno.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Cinque di fila: cinque secondi in più.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>La tua raffica migliore!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Tempo scaduto</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>%L1º posto su %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Riprendi da %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>Il codice di condivisione è errato o incompleto.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>Il codice di condivisione richiede una versione più recente di Surefoot.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size richiede LARGHEZZAxALTEZZA/MINE, ad esempio 30x16/99, non “%1”.</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start richiede X,Y, ad esempio 0,0, non “%1”.</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>Il numero di mine, per una posizione che non lo indica.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>La griglia: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Un campo non può essere %1×%2: i lati vanno da 1 a %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 ha più mine che caselle.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>La partenza %1 è fuori dal campo, che va da 0,0 a %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 ha troppe mine per partire con un 3×3 libero: il massimo è %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 ha troppe mine per una partenza sicura: il massimo è %2.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>“%1” non è una griglia. Le griglie sono square, hex, torus e knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>I lati di un toroide devono essere di almeno 3 caselle.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 ammette solo la griglia a quadrati, e questo campo ne usa un’altra. Il testo e i codici di condivisione vanno bene per qualsiasi griglia.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Contatori</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Compaiono accanto al campo e nei record. Mentre giochi vedi solo quelli che non svelano nulla.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>I tuoi nomi</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Non hai ancora importato replay. Trascina sulla finestra una cartella che ne contiene.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Quali di questi giocatori sei tu? “Punti deboli” e “I tuoi errori” useranno anche quei replay.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: la maggior parte dei campi ha un 3BV tra %L2 e %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Sfida copiata</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Chi la incolla gareggia con te su questo campo.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Sfida un amico</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Sfida (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Impossibile esportare</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Risultato copiato</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>Non svela nulla del campo.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>Il fantasma</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistita</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Le righe hanno lunghezze diverse: %1 la riga 1, %3 la riga %2.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Le righe formano un campo %1×%2, ma l’intestazione indica %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Qui c’è più di un campo.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Ci sono parole tra le righe del campo.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>“%1” sembra una riga, ma ha troppi simboli diversi.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Esercitati su “%1”</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Partita guidata</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Impara le regole in una partita facile, con una guida al tuo fianco.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Quando vuoi</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Inizia da qui</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lezioni</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Tutti gli schemi usati dai giocatori, ognuno su un piccolo campo.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Completate: %L1 su %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Esercizi</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Trova ciò che si può dimostrare, in infinite posizioni al tuo livello.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Ancora nessun rating</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Raffica</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Risolvi più esercizi che puoi in tre minuti.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Ancora nessun punteggio</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Record: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>I tuoi errori</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Le mosse sbagliate o lente delle tue partite.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Niente da ripassare</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Punti deboli</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Quali schemi ti fanno perdere tempo e su cosa esercitarti.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Partite esaminate: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Da ripassare: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Questi simboli non possono indicare tutti una casella coperta: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Le regole ammettono più di un’interpretazione: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>uno spazio</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>Non è chiaro quale simbolo indichi una mina.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>Sia %1 sia %2 sembrano indicare una casella coperta.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>Il numero in %1 non corrisponde alle mine intorno.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 è uno zero</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 è una mina</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Ci sono più mine che caselle.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Un numero ha intorno meno caselle coperte di quante ne indica.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 è una casella coperta</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 è la cronologia stessa. Scegli un altro file.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 proviene da una versione più recente di Surefoot e non viene modificato.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>In %1 mancano alcune tabelle della cronologia.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Un altro programma sta scrivendo %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Questa partita non è stata salvata: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Le ultime mosse di questa partita non sono state salvate: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 è danneggiato. Partite illeggibili: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 non è una cronologia, o nessuna delle sue partite è leggibile.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Impossibile leggere la cartella %1.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 non è né un replay né una cronologia.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Questa partita è stata salvata da una versione più recente di Surefoot.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>I dati di questa partita sono danneggiati.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Partite salvate nel backup: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Partite aggiunte: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Già nella cronologia: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>La cronologia era danneggiata</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Impossibile salvare le partite</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Impossibile riprendere l’ultima partita</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Partite recuperate: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>Il vecchio file è conservato come %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>Di queste, senza replay: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Escluse: %L1.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>À propos de Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Le démineur qui ne laisse rien au hasard.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Logiciel libre sous licence MIT, créé avec Qt.
Ses traductions sont faites par un modèle d’IA.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>Plage de 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Ne proposer que des grilles dans cette plage</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Elle vaut pour cette taille de grille. Ces parties sont signalées et ont leurs propres meilleurs temps.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blocs</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>&amp;Niveau de départ du Marathon&#xa0;:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>&amp;Répéter une touche maintenue après&#xa0;:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>&amp;Puis toutes les&#xa0;:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Instantané</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>&amp;Vitesse de chute douce&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Défier quelqu’un</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>La personne colle le code dans Surefoot, ou ouvre le fichier, et fait la course contre vous sur cette grille. Le fichier contient aussi votre replay.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Votre &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Code du défi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Enregistrer un fichier…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Copier le code</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Temps habituel</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Rapport au facile</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Temps perdu</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendance</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Tout l’entraînement</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Touches</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Mo&amp;difier</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>Tout ré&amp;initialiser</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>Image et &amp;son</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>T&amp;hème&#xa0;:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>&amp;Langue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>&amp;Réduire les animations&#xa0;: ni particules, ni ondes, ni secousses</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Cou&amp;per le son</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>&amp;Musique&#xa0;:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Records</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Partie</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Jeux</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>Con&amp;fort</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>Un clic sur un chiffre &amp;marque ses voisines si toutes sont des mines</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>&amp;Estomper les chiffres complets</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>Signaler un chiffre qui a &amp;trop de drapeaux</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>&amp;Pointer un chiffre montre ses voisines</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Ces options n’utilisent que ce que vous voyez&#xa0;: vos meilleurs temps comptent toujours.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Taille de case fi&amp;xe&#xa0;:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Taille des cases</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>A&amp;juster la fenêtre à la grille</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Commandes</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>Un clic gauche sur un c&amp;hiffre ouvre les cases voisines</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>Le bouton du milieu, ou les deux boutons ensemble, le font toujours.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Un clic gauche sur un &amp;drapeau le retire</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Sinon, il ne fait rien. Il ne creuse jamais.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Un second clic droit pose un &amp;point d’interrogation</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>Un simple pense-bête&#xa0;: la case peut toujours être creusée.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Votre nom dans les replays exportés&#xa0;:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>Dé&amp;mineur</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Difficulté&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>M&amp;ines&#xa0;:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>Grilles ha&amp;utes&#xa0;:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>M&amp;ode&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>&amp;Premier clic traditionnel&#xa0;: sûr, mais sans 3×3 dégagé</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>Pa&amp;vage&#xa0;:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Grille et mode</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Victoires seulement</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Sans &amp;drapeaux</translation>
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
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Ouvrir une grille</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>La grille telle qu’elle a été lue</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Mines sur toute la grille&#xa0;:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Meilleures</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Grille et mode</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Sans &amp;drapeaux</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Meilleures parties</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Type d’essai</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Exporter en &amp;CSV…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>S&amp;uccès</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>Du &amp;jour</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Grilles du jour</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Meilleurs premiers essais</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Voir</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Bilan</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>&amp;Retenter</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>Su&amp;pprimer</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Stats de vitesse</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>Vos premiers essais, du plus rapide au plus lent. Les jours passés sont cochés, mais pas classés.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>La meilleure par 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Coup précédent (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← et → parcourent les coups. ↑ et ↓ sautent d’un pari à l’autre.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Coup suivant (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Vitesse (+ et −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Taille et mines</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Mines sur toute la grille&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>Pa&amp;vage&#xa0;:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Continuez à jouer pour le découvrir.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Secret</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Sauvegarder l’historique</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Historiques (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Historiques et replays (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>L’import a été arrêté. Importez de nouveau les mêmes fichiers pour ajouter le reste.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Pas encore de partie classée</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Aucune partie à afficher</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Cela met fin à la partie en cours.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>ligne %L1, colonne %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>en haut à gauche&#xa0;: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>en haut&#xa0;: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>en haut à droite&#xa0;: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>à gauche&#xa0;: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>à droite&#xa0;: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>en bas à gauche&#xa0;: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>en bas&#xa0;: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>en bas à droite&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Toutes les grilles</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tous les résultats</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Tous les essais</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Exporter l’historique</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Feuille de calcul (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>Impossible de lire l’historique.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export impossible</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Toute mesure</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Cette touche est réservée</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>Sert aussi à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Choisissez une commande, appuyez sur Espace, puis sur la touche voulue.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Appuyez sur une touche pour «&#xa0;%1&#xa0;», ou sur Échap pour ne rien changer.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>La même graine et la même première case donnent la même grille.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Le démineur qui ne laisse rien au hasard.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Prairie</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Clair ou sombre, selon le système</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Comme le système</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Succès&#xa0;: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Impossible d’enregistrer les paramètres</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>Impossible d’écrire dans %1&#xa0;: les changements seront perdus à la fermeture.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Impossible d’ouvrir la grille</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>Secondes écoulées</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Stats de vitesse</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Afficher la version.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argument inattendu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 attend un entier de %2 à %3, pas «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 attend une valeur parmi %2, pas «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Voir «&#xa0;%1 --help&#xa0;».</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Vous revoilà&#xa0;!</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Cliquez ou appuyez sur %1 pour continuer</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Pas encore de partie classée</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1, partie par partie</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Moyenne des %L1 dernières</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Une partie</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Secondes selon le 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>Meilleure à ce 3BV ou plus</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>La cause des défaites</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonnée</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Premier essai</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Grille connue</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistée</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Votre record&#xa0;!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>Rang %L1 sur %L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Score %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Nouveau record personnel&#xa0;!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importée</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Cela met fin à la partie en cours.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>Cette partie n’est plus dans l’historique.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Cette partie est en cours dans une autre fenêtre.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Jouer la grille du jour</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Jouer la grille de ce jour-là</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Obtenus&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Jours d’affilée</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Record de jours d’affilée</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Jours réussis</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinuer</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Voir</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Supprimer %Ln partie&#xa0;? Cette action est définitive.</numerusform>
            <numerusform>Supprimer %Ln parties&#xa0;? Cette action est définitive.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Impossible de supprimer une partie tant qu’elle est en cours ou que l’historique est inaccessible en écriture.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Ces replays ont été importés et ne sont classés qu’entre eux.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Seuls comptent les premiers essais non assistés sur une nouvelle grille.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Premiers essais sur une nouvelle grille. Une partie abandonnée compte comme non gagnée.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Chaque essai compte. Seules les victoires sans aide sont classées.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Cela lance une nouvelle partie.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>Voir la page «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Meilleure série</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Temps de jeu</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1&#xa0;min</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1&#xa0;h</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>Hors graphique&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Temps par semaine, en secondes</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Scores par semaine</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Répartition des temps, en secondes</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Répartition des scores</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Maîtrise</translation>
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
        <translation>Voir le dossier</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Un ancien historique a été mis de côté</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>Ses parties encore lisibles peuvent être ajoutées à celui-ci.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Les récupérer</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Le laisser</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Jours d’affilée</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nouvelle partie</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>&amp;Retenter cette partie</translation>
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
        <translation>&amp;Difficulté</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Indice</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>&amp;Voir le replay</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Stats de vitesse</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>S’entraîner</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Énigmes</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Records</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>&amp;Meilleures parties</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>S&amp;uccès</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>&amp;Calendrier des grilles du jour</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>Sauve&amp;garder…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Plein écran</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Couper le &amp;son</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Paramètres…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Comment jouer</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>À &amp;propos de Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progrès</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Importer un d&amp;ossier…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Appuyez encore sur Échap pour passer au jeu %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Votre partie est conservée. Revenez-y avec %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Tenter la partie</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Secondes restantes</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Suivant</translation>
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
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Lignes restantes</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Sans fin, dès le niveau %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 lignes, contre la montre</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 minutes, pour le score</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Choisir le niveau de départ…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Chute douce</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Chute directe</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Sprint terminé&#xa0;!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Partie terminée</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Pièces par seconde</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Pièces</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blocs</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Cette pièce laisse un trou où qu’elle aille&#xa0;: mettez-la en réserve et jouez l’autre.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Elle laisse un trou où qu’elle aille, mais c’est ici qu’elle en laisse le moins.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Ici, elle supprime un trou.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Ici, elle ne laisse pas de trou. Emplacements sans trou&#xa0;: %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Lignes effacées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>La surface devient plus plate&#xa0;: davantage de pièces y tiendront.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Aucune pièce n’a laissé de trou évitable.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Trous évitables</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Appuis</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Appuis superflus</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pièce %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Déblayage</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Jeu libre</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 lignes de gravats, contre la montre</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Sans gravité, avec annulation et indices</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Tout est déblayé&#xa0;!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Choisissez une pièce pour voir une meilleure place. «&#xa0;Suivant&#xa0;» les parcourt toutes.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>Sur les croix, elle a recouvert une case vide. Sur les ronds, elle n’en aurait recouvert aucune.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Maçon</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Effacez 1&#xa0;000 lignes au total.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Quatre d’un coup</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Effacez quatre lignes avec une seule pièce.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Bien tourné</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Effacez deux lignes avec un T-spin.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Sur sa lancée</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Effacez des lignes avec 5 pièces d’affilée.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Ligne d’arrivée</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Terminez un Sprint.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Place nette</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Videz le puits.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Tourner à droite</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Tourner à gauche</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Chute douce</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Chute directe</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Déplacez et tournez chaque pièce pendant sa chute. Son fantôme montre où elle se posera, et vous pouvez garder une pièce en réserve.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Souris ou tactile</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Glisser de côté</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tourner</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Glisser vers le bas</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Balayer vers le bas</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Balayer vers le haut</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Demi-tour</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Une ligne pleine s’efface. Plus il y en a d’un coup, plus elles rapportent, et la chute s’accélère toutes les dix lignes.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Faites tourner un T dans un creux étroit&#xa0;: avec ce T-spin, deux lignes rapportent plus que quatre. Les back-to-back et les combos donnent un bonus.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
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
        <translation>Simple</translation>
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
        <translation>Puits vidé&#xa0;!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>À suivre</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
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
        <translation>Pièces/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Écart</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>Écraser %L1&#xa0;: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Touchez les bonbons pour les écraser et les mettre en boîte. Plus il y en a d’un coup, plus le bonus est gros&#xa0;!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Échangez ces deux fruits. Trois identiques qui se touchent, peu importe la forme, deviennent des bonbons.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Les bonbons restent en place. Échangez encore pour en faire d’autres, si possible juste à côté.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>En cinq échanges, l’objectif peut atteindre environ %L1 sur %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>En cinq échanges, cela peut rapporter environ %L1 points de plus.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Échanger&#xa0;: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Cela atteint l’objectif.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Un groupe de quatre donne un bonbon rayé, qui emporte toute sa ligne.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Un groupe de cinq donne un bonbon étoilé, qui emporte sa ligne et sa colonne.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Un groupe de six donne un bonbon arc-en-ciel, qui emporte tous les fruits de la même sorte.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Cela réunit des bonbons séparés en un bloc de %L1.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>Le bloc passe à %L1, et chaque bonbon rapporte plus que le précédent.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Cela commence un nouveau bloc à agrandir.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Aucun échange n’est possible, et cela fait de la place à de nouveaux fruits.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>Ce qui tombe ensuite donne des bonbons gratuits&#xa0;: au moins %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Cela ne coûte aucun échange et fait tomber les fruits en attente.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>En cinq échanges, cela peut atteindre l’objectif.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 secondes</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Temps écoulé&#xa0;!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 échanges</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>C’était le dernier échange&#xa0;!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Bien joué&#xa0;!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Échanges restants</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Échangez des fruits pour en grouper trois ou plus et faire des bonbons.
Écrasez les bonbons reliés quand vous voulez&#xa0;: plus il y en a, plus ça rapporte.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 par échange</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Terminez quand vous voulez. À partir de 30 échanges, la partie est classée selon le score par échange.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>En boîte</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Plus gros groupe</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Par échange</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Échanges</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>Bo&amp;nbons</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Objectifs et étoiles</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Échanges épuisés</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Niveau %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Règles d’origine</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Niveau suivant</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Choisir un niveau</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Honorez la commande&#xa0;: %1. Un bonbon compte pour son fruit.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Cassez toutes les caisses&#xa0;: écrasez des bonbons à côté, ou atteignez-les avec un bonbon spécial.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Réunissez %L1 bonbons en un seul bloc, sans l’écraser.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln échange</numerusform>
            <numerusform>%Ln échanges</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Total d’étoiles</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Écrasez des bonbons, et de nouveaux fruits tomberont.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Objectif atteint&#xa0;!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Caisses</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Un seul bloc</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Avec un indice, la victoire vaut une étoile.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Aucun échange ne forme de groupe</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Échanges en réserve</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Confiseur</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Mettez en boîte 2&#xa0;000 bonbons au total.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>La patience paie</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Écrasez 15 bonbons d’un coup.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Pic de sucre</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Commande express</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Marquez 1&#xa0;000 points dans une partie Chrono.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Rien ne presse</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Faites 100 échanges dans une même partie Zen.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Coup double</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Formez deux groupes en un seul échange.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Écrasez 30 bonbons d’un coup.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>Fines rayures</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Faites un bonbon rayé.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Étoile filante</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Faites un bonbon étoilé.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Par-delà l’arc-en-ciel</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Faites un bonbon arc-en-ciel.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Réaction en chaîne</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Écrasez 4 bonbons spéciaux d’un coup.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Tombé du ciel</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Faites 15 bonbons en une seule chute.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Plan de maître</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Marquez 6 000 points en mode Coups.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Déballage</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Cassez 100 caisses en tout.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Ouverture de la boutique</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Gagnez un niveau.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Tout est vendu</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Gagnez tous les niveaux.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Pâtissier étoilé</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Gagnez 60 étoiles dans les niveaux.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Pas une miette</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Écrasez tout le plateau d’un coup.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Juste à temps</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Gagnez un niveau au dernier échange.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Aller en haut</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Aller en bas</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Choisir ou écraser</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Lire les cases voisines</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Échangez deux fruits voisins pour qu’au moins trois fruits identiques se touchent. Toutes les formes comptent.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Ils se changent en bonbons sur place. Rien ne tombe encore&#xa0;: vous pouvez ajouter d’autres bonbons à côté.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Touchez un bonbon pour écraser tous ceux qui lui sont reliés et les mettre en boîte. Attendre augmente le bonus, mais encombre le plateau.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Souris ou tactile</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Glisser, ou toucher les deux fruits</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Écraser</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Toucher le bonbon</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ni&amp;veau</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Les groupes de quatre, cinq et six donnent des bonbons spéciaux, qui emportent une ligne, une croix ou tous les fruits d’une sorte. Une caisse se casse quand on écrase des bonbons à côté.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Aucun échange possible&#xa0;: on mélange</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln échange</numerusform>
            <numerusform>%Ln échanges</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Aucun meilleur coup n’a été trouvé.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Voici les coups qui vous ont coûté le plus, d’après une estimation sur cinq échanges.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Meilleurs coups</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Coup %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 de l’objectif</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln échange en réserve</numerusform>
            <numerusform>%Ln échanges en réserve</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>En cinq échanges, chacun mène environ à&#xa0;:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>Le vôtre, barré</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>Le doré</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Échanges</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objectif</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>en pause</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>bonbon, groupe de %L1, valeur %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fraise</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>poire</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>myrtilles</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>raisin</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, sélection actuelle</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Aucun groupe. Les fruits reprennent leur place.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Nouveaux bonbons&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Écrasés&#xa0;: %L1. Points&#xa0;: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Aucun échange possible&#xa0;: on mélange</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Écrasez le bonbon en %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Échangez %1 avec %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>caisse</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>pas de case</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>rayé</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>étoilé</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arc-en-ciel</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>Prochains fruits de cette colonne&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Une suite de positions, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o est une case prouvée sûre, et * une mine.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Les probabilités sont exactes, puis arrondies.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Les probabilités sont estimées&#xa0;: la position est trop complexe pour les calculer.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Indiquer aussi la case à ouvrir.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Ouvrez %1.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>La grille est déminée&#xa0;: il n’y a plus rien à faire.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Posez un drapeau en %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Pariez sur %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>Voyez le %1 en %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Donner la probabilité d’une mine pour chaque case.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Donner le prochain coup et sa raison.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1&#xa0;: sûre à %2&#xa0;%, gagne à %3&#xa0;%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>à égalité avec le meilleur coup</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>n’apporte aucune information</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Lister aussi les coups à envisager, selon leurs chances de gagner.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Le nombre de dispositions à jouer jusqu’au bout quand ces chances ne sont pas exactes. Par défaut, 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Le nombre de parties.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>La première case creusée. Par défaut, le joueur la choisit.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (par défaut) dégage la première case, et opening sa zone 3×3.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>Victoires&#xa0;: %L1 sur %L2, soit %L3&#xa0;% avec une erreur type de %L4, en %L5&#xa0;s.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Jouer des grilles aléatoires et compter les victoires.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Le moteur de démineur de Surefoot. Les commandes&#xa0;:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas. Les commandes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Indiquez une commande&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>Une position ne dit pas où sont les mines.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Minimum de clics&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Minimum de clics trouvé, sans preuve&#xa0;: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Trouver le minimum de clics pour déminer une grille.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Des dispositions ou un replay, ou - pour l’entrée standard.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Une grille ou un replay de tout format, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Gagnée en %L1&#xa0;s.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Perdue après %L1&#xa0;s.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Laissée inachevée après %L1&#xa0;s.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Format&#xa0;: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Grille&#xa0;: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV&#xa0;: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Code de partage&#xa0;: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>Le fichier à écrire&#xa0;: .txt, .mbf ou .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Décrire une grille ou un replay.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Écrire une grille ou un replay dans un autre format.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Joueur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>La première case creusée. Par défaut, celle du milieu.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Le nombre de grilles. Par défaut, 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (par défaut) ou classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Pour classic&#xa0;: opening (par défaut) dégage la zone 3×3 du départ, et safe la seule case de départ.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe exige --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>Aucune grille %1 sans hasard n’a été trouvée en partant de %2. Essayez moins de mines, ou --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Créer des grilles.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>La logique la plus difficile requise&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>Seules les grilles no-guess ont un --grade.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Aucune grille %1 de niveau %2 n’a été trouvée. Essayez un autre niveau, ou aucun.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Le nombre minimal de fois où un seul chiffre ne doit pas suffire.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Un motif que la grille exige&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>La plage de 3BV de la grille, par exemple 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv attend une plage comme 100-120, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>Seules les grilles no-guess acceptent --stalls ou --pattern.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>Aucune grille %1 ne répond à la demande. Demandez moins, ou changez de taille.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Les motifs sont ceux du pavage carré.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>Seul --puzzle accepte --difficulty.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>cases ouvertes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>score %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Lister les parties enregistrées, en commençant par la plus ancienne.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Écrire tout l’historique dans un fichier.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Un historique, un replay, une série de replays, ou un dossier qui en contient.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Ajouter des sauvegardes et des replays à l’historique.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>étapes&#xa0;: %L1, temps habituel&#xa0;: %2, temps perdu&#xa0;: %3, erreurs&#xa0;: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Montrer quels motifs vous coûtent du temps, sur toutes vos parties.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Seulement les replays importés sous ce nom.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Impossible d’écrire la sortie&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Progression&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Recherche&#xa0;: %L1&#xa0;% de la limite utilisés</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Créer des énigmes. --size est facultatif.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>La difficulté de l’énigme, de 1 à 5. Par défaut, 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>Une énigme n’accepte pas --%1.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Une énigme a jusqu’à %1 cases, dont au moins deux sont sûres.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Aucune énigme de ce genre n’a été trouvée. Demandez moins, ou changez la taille.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Afficher les énigmes de la campagne.</translation>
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
        <translation>Ouvrir %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Un replay de tout format, ou - pour l’entrée standard.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>C’est une grille&#xa0;: sans coups, il n’y a pas de bilan à faire.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Évaluer chaque case creusée et chaque chord d’un replay.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Afficher un objet JSON par ligne.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Le nombre de cœurs à utiliser. Par défaut, tous.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>La grille, par exemple 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>La même graine donne les mêmes grilles.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>L’effort de réflexion pour un pari, de 0 (simplement le risque le plus faible) à %1. Par défaut, %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Drapeaux restants</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Exact&#xa0;!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>On peut prouver que cette case est sûre.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>On peut prouver que cette case est minée.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Ce serait un pari&#xa0;: d’après les chiffres, cette case peut être minée ou non.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Trouvez une déduction</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Creusez une case forcément sûre, ou marquez une case forcément minée. Les drapeaux de la grille sont justes.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>C’est prouvé aussi, mais une étape plus difficile se cache parmi les cases éclairées.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Cherchez parmi les cases éclairées.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Voir la réponse</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Voir la preuve</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Aucune disposition ne convient</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>Le nombre de mines ne s’accorde pas avec les chiffres. Corrigez ce nombre ou les chiffres.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>Les chiffres signalés ne peuvent pas tous être justes.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Taille et mines…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Dessinez une grille, ou collez-en une.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Pointez une case et tapez son chiffre, F pour un drapeau ou Suppr pour la fermer. Ou peignez avec les boutons ci-dessous.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Cases sûres&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>La grille est déminée.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Aucune case n’est sûre</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Aucune case sûre n’a été trouvée</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Cette position est trop complexe pour en évaluer les coups.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>Les chances exactes de gagner toute la partie&#xa0;:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>Les chances de gagner, d’après des parties simulées&#xa0;:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Égalité</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Aucune information</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Aucun pari n’est nécessaire</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Il faut parier</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Aucune solution sans pari n’a été trouvée</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>La logique suffit à la déminer depuis la case entourée.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>Depuis la case entourée, la logique bute sur les cases éclairées.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Jouer cette grille</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Niveau de logique</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Vérifiez les cases signalées</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Elles sont peut-être mal lues. Corrigez-en une, et toutes les cases semblables suivront.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Elles sont justes</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Fermer l’image</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Impossible d’ouvrir la grille</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>L’éditeur accepte les grilles jusqu’à %1×%1. Ouvrez celle-ci dans «&#xa0;Jouer&#xa0;».</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Il suffit de le coller pour obtenir cette grille.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Drapeaux restants</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Mines</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Taille et mines…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Toutes les cases semblables ont suivi</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Cases modifiées&#xa0;: %L1. %2 pour annuler.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Une grille ou un replay ne peut pas dépasser %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>Ce n’est ni une grille ni un replay d’un format connu.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>C’est une série de replays. Importez-la, puis ouvrez-les depuis l’historique.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>Le nom doit finir par .txt ou .mbf pour une grille, ou par .evf pour un replay.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Une position ne peut pas être convertie&#xa0;: elle ne dit pas où sont les mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Une deuxième grille commence ici. N’en mettez qu’une par fichier.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>La grille mêle les mines (*) d’une disposition aux chiffres ou drapeaux d’une position.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>Le lien est erroné ou incomplet&#xa0;: ses mines ne correspondent pas à sa taille.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>Cet identifiant ne contient qu’une graine. Creusez une case dans ce jeu, puis copiez l’identifiant sous Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Ouvrir une grille ou un replay</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Grilles et replays (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Le presse-papiers</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>Le texte déposé</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Impossible d’ouvrir la grille</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Ouvrir une grille</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Ouvrir cette grille met fin à la partie en cours.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>L’image déposée</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln case ouverte.</numerusform>
            <numerusform>%Ln cases ouvertes.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pause</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>fermée</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>drapeau</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>point d’interrogation</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>commencez ici</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mine</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>drapeau erroné</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, %2&#xa0;% de risque de mine</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Drapeaux posés&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, trop de drapeaux</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Disposition en texte (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Grille (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Replay (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export impossible</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Position (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Trop de mines pour un départ 3×3 dégagé&#xa0;: %Ln au plus.</numerusform>
            <numerusform>Trop de mines pour un départ 3×3 dégagé&#xa0;: %Ln au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Trop de mines pour un départ sûr&#xa0;: %Ln au plus.</numerusform>
            <numerusform>Trop de mines pour un départ sûr&#xa0;: %Ln au plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Densité&#xa0;: %1&#xa0;%. De 0 à %Ln mine possible.</numerusform>
            <numerusform>Densité&#xa0;: %1&#xa0;%. De 0 à %Ln mines possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Les côtés vont de 1 à %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Dans le sens qui remplit la fenêtre</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Toujours à la verticale</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Toujours à l’horizontale</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Il y a plus de lignes que n’en annonce l’en-tête (%n).</numerusform>
            <numerusform>Il y a plus de lignes que les %n annoncées par l’en-tête.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un en-tête du type «&#xa0;9x9/10&#xa0;» ou «&#xa0;9x9/10 start 4,4&#xa0;».</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Il n’y a pas de grille ici. Une grille commence par une ligne du type «&#xa0;9x9/10&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>La grille s’arrête après %n ligne, mais son en-tête en annonce %1.</numerusform>
            <numerusform>La grille s’arrête après %n lignes, mais son en-tête en annonce %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>La ligne compte %n case, mais l’en-tête en annonce %1.</numerusform>
            <numerusform>La ligne compte %n cases, mais l’en-tête en annonce %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>«&#xa0;%1&#xa0;» en %2 n’est pas une case&#xa0;: seuls «&#xa0;%3&#xa0;» sont permis.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Fermée</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Avec drapeau</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mine</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Sans mine</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Premier clic</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1, octet %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>Ce défi demande une version plus récente de Surefoot.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>Le défi est endommagé ou incomplet. Demandez qu’on vous le renvoie.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChoiceWords</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games. No move was found to win more, so the rest is luck.</source>
        <translation>Avec ce coup, vous gagneriez %1 de ces parties. Aucun meilleur coup n’a été trouvé&#xa0;: le reste est affaire de chance.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Avec ce coup, vous gagneriez %1 de ces parties, et %2 avec le meilleur.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Votre cote</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Exercices variés</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Cet exercice</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>environ %L1&#xa0;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Deux chiffres</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Longues chaînes</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Compte des mines</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Aucune case ne peut être prouvée sûre&#xa0;: il va falloir parier.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Aucune case sûre n’a été trouvée, mais la position est trop complexe pour affirmer qu’il n’y en a pas.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Regardez combien il reste de mines.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Regardez le chiffre éclairé, et combien il reste de mines.</numerusform>
            <numerusform>Regardez les %Ln chiffres éclairés, et combien il reste de mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Regardez le chiffre éclairé et les cases qui l’entourent.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Regardez le chiffre éclairé.</numerusform>
            <numerusform>Regardez ensemble les %Ln chiffres éclairés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Le meilleur pari</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Cette case est minée</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Ce drapeau est erroné</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Cette case est sûre</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Cette case est le meilleur pari. Son risque de mine&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>Son drapeau est erroné.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>De plus, le drapeau en %1 est erroné.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>le %1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>%Ln autre chiffre</numerusform>
            <numerusform>%Ln autres chiffres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>le total de %Ln mine</numerusform>
            <numerusform>le total de %Ln mines</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>La position est impossible&#xa0;: aucune disposition ne respecte %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Prouvé</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Pari forcé</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Pari inutile</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Mine certaine</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Ce coup ne pouvait pas toucher de mine.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Vous avez pris un risque (%1), alors que la case cochée était sûre.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>On pouvait prouver que c’était une mine, et la case cochée était sûre.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>On pouvait prouver que c’était une mine.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Pas de chance.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>Ce n’est pas de la malchance.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>De plus, le drapeau barré est erroné.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>De plus, le chiffre marqué «&#xa0;!&#xa0;» a trop de drapeaux.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>De plus, le chiffre en %1 a trop de drapeaux.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Aucune case ne pouvait être prouvée sûre.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Aucune case sûre n’a été trouvée.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Votre risque (%1) était le plus faible possible.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Votre risque&#xa0;: %1. Le plus faible&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>En partie de la malchance.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>La case cochée voisine était prouvée sûre, et c’est sans doute elle que vous visiez.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>Le clic a dérapé.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Clic raté</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Les données s’arrêtent trop tôt.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Il manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>La valeur «&#xa0;%1&#xa0;» n’est pas valide ici.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>Ce contenu n’est pas au format %1, ou il est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>La version %1 du format %2 est inconnue.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>Le code d’événement %1 est inconnu.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>La mine en %1 est hors de la grille, ou figure deux fois.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Cette partie a été jouée avec des règles que Surefoot ne connaît pas.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>La partie est trop longue pour un fichier de replay.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Aucun coup à mettre dans un replay. Pour une grille, utilisez .mbf ou .txt.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>Le format %1 limite les côtés à %2, et cette grille fait %3×%4. Utilisez .txt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>Secondes depuis la première case creusée</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>Le minimum de clics pour déminer la grille sans chord</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>Le 3BV résolu, par seconde</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Chaque case creusée, marque et chord, utile ou non</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>Le 3BV résolu, par clic (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Temps projeté</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>Le temps de toute la grille à cette vitesse</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Minimum de clics</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>Le vrai minimum, quand on connaît les mines</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Une estimation du minimum de clics par un algorithme glouton</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi humain</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Cette estimation, en creusant d’abord les ouvertures</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Ouvertures</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Groupes de cases vides</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Îles</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Groupes de chiffres qui ne touchent aucune ouverture</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics gauches</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Clics pour creuser, utiles ou non</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics droits</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Marques posées ou retirées, utiles ou non</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Chords</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Chords, utiles ou non</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Clics/s</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Clics par seconde</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajet</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>La distance parcourue par le pointeur, à raison de 16 par case</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Clics efficaces</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Clics qui ont ouvert une case, ou marqué une mine pour la première fois</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Justesse</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>La part des clics efficaces</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendement</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>Le 3BV résolu, par clic efficace</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Un score de vitesse pour comparer les trois niveaux classiques</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Les risques surmontés&#xa0;: 1 vaut une chance sur 10, et 2 une sur 100</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1&#xa0;s</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FileBytes</name>
    <message>
        <source>No data comes from this pipe or device.</source>
        <translation>Aucune donnée ne provient de ce tube ou périphérique.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Trouvez une mine</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Un chiffre compte les mines des huit cases qui l’entourent. Si un 1 ne touche qu’une case fermée, elle est minée. Marquez-la par un clic droit, un appui long ou %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Trouvez une case sûre</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Quand un chiffre est entouré d’autant de drapeaux qu’il l’indique, ses autres cases sont sûres. Creusez-en une.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Plusieurs d’un coup</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Cliquez sur un chiffre qui a tous ses drapeaux&#xa0;: ses autres cases s’ouvrent ensemble. C’est un chord.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Passer le guide</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Ouvrez toutes les cases sans mine. La première est toujours sûre, puis un guide vous accompagne.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>À vous de continuer. Il y a toujours une case que l’on peut prouver sûre, et %1 donne un indice.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Montrer où</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>D’abord, une mine</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>D’abord, une case sûre</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>Dans ce mode, elle sera rendue sûre.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Étape %L1 sur %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Jouer ce coup</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Un chiffre</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Deux chiffres égaux</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Deux chiffres différents</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Plusieurs chiffres</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Les mines restantes</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 réduit</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Tout est miné</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Tout est sûr</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Trou %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Triangle %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>Coin %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>Motif en T</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Chaîne de dépendances</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Compter les mines</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaisons</translation>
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
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Stable</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Aucun motif ne vous ralentit ni ne vous trompe plus qu’un autre&#xa0;: les exercices variés vous aideront le plus.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Travaillez «&#xa0;%1&#xa0;»&#xa0;: vous l’avez raté %L2 fois sur %L3.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Travaillez «&#xa0;%1&#xa0;»&#xa0;: il vous prend %2, contre %3 pour une étape facile.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Il y a trop peu de parties pour juger&#xa0;: jouez encore %Ln partie.</numerusform>
            <numerusform>Il y a trop peu de parties pour juger&#xa0;: jouez encore %Ln parties.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Parties étudiées</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Une étape facile</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Perte par partie</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Examen de vos parties&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Travailler «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Exercices variés</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>Les lignes contiennent %n mine, mais l’en-tête en annonce %1.</numerusform>
            <numerusform>Les lignes contiennent %n mines, mais l’en-tête en annonce %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Toutes les cases sont minées&#xa0;: il n’y a rien à creuser.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>La case de départ %1 est minée.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>Le premier 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Un chiffre indique combien de mines le touchent, diagonales comprises. Trouvez le 1 qui ne touche qu’une case fermée, par un coin, et posez un drapeau sur cette mine. Tout 1 qui touche le drapeau est alors complet&#xa0;: creusez ses autres cases.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Mines toutes trouvées</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Quand un chiffre touche déjà toutes ses mines, ses autres voisines sont sûres. Ici, les drapeaux sont justes. Cherchez un chiffre qui a autant de drapeaux qu’il l’indique, et creusez ses autres cases.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Pas une case de trop</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Quand un chiffre touche juste autant de cases fermées qu’il l’indique, elles sont toutes minées. Trouvez un 2 qui n’a que deux cases fermées, et posez un drapeau sur chacune. Voyez ensuite quels chiffres ont toutes leurs mines.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Le chord</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Dès qu’un chiffre est entouré d’autant de drapeaux qu’il l’indique, faites un chord dessus pour ouvrir d’un coup ses autres cases. Essayez sur un 1 au milieu de la grille, puis sur les chiffres qui apparaissent. Le chord se fie à vos drapeaux&#xa0;: vérifiez-les bien.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 depuis un bord</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>Le 1 au bord de la grille a sa mine dans l’une de deux cases. Le 1 suivant les touche toutes les deux&#xa0;: cette mine est donc aussi la sienne. Sa troisième case est forcément sûre.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Le motif 1-2</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Regardez un 1 à côté d’un 2. Leurs deux cases communes ne peuvent contenir qu’une mine&#xa0;: la troisième case du 2 est donc minée. Posez-y un drapeau, et voyez ce qui en découle.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Le motif 1-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Le long d’une rangée droite de cases fermées, 1-2-1 est le motif 1-2 vu des deux côtés. Il y a une mine devant chaque 1, et la case devant le 2 est sûre.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Le motif 1-2-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Le long d’une rangée droite de cases fermées, 1-2-2-1 n’a qu’une solution. Il y a une mine devant chaque 2, et les autres cases autour de ces quatre chiffres sont sûres.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Soustraire les drapeaux</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>Un 2 qui touche un drapeau n’a plus besoin que d’une mine&#xa0;: il se comporte comme un 1. Soustrayez le drapeau des chiffres voisins, et cherchez un 1-1 qui part du bord de la grille.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Une chaîne de chiffres</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>Il faut parfois trois chiffres ou plus pour prouver quelque chose. Supposez qu’une case soit minée, et suivez ce que cela impose d’un chiffre à l’autre. Si un chiffre finit avec trop ou trop peu de mines, la case est sûre.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Compter les mines</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>Le compte des mines restantes vous renseigne aussi. Ici, il n’en reste qu’une, et il en manque une au 3. Toute case qui ne touche pas le 3 est donc sûre.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>Le compte tranche</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Ici, les chiffres permettent deux dispositions&#xa0;: une mine dans la case du milieu, ou une de chaque côté. Regardez combien il reste de mines. Une seule disposition en utilise exactement autant.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>L’un des 1 entourés a sa mine dans l’une de deux cases. L’autre 1 touche ces deux cases, et trois de plus. Cette mine est aussi la sienne&#xa0;: les trois sont donc sûres.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>Le 1 ne permet qu’une mine dans les deux cases qu’il partage avec le 4. Il en faut trois de plus au 4, qui n’a que trois autres cases. Toutes trois sont minées.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Le 1 permet une mine dans les cases qu’il partage avec le 2. Il faut donc au 2 une mine dans la case qu’il est seul à toucher, et une dans une case commune. Le 1 est alors complet, et son autre case est sûre.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Le 1 permet une mine dans les cases qu’il partage avec le 4. Il faut donc au 4 des mines dans les trois cases qu’il est seul à toucher, et une dans une case commune. Le 1 est alors complet, et son autre case est sûre.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>Le 3 entouré touche un drapeau et agit donc comme un 2. À côté du 1, c’est le motif 1-2&#xa0;: sa troisième case est minée.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Chaque 2 extérieur touche un drapeau et agit donc comme un 1. La rangée devient un 1-2-1, avec une mine devant chaque 2 extérieur.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>Le 1 entouré du bas a sa mine à gauche ou à droite du trou. Le 1 dans le trou touche ces deux cases&#xa0;: les trois du fond sont donc sûres.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Ce trou est plus profond. Le 1 de l’entrée a sa mine à gauche ou à droite. Le 1 du fond touche ces deux cases&#xa0;: ses trois autres sont donc sûres.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Les 1 entourés ne se touchent pas, mais partagent deux cases. Celui du bas n’en a pas d’autres&#xa0;: sa mine est là. Toutes les autres cases autour du 1 du haut sont sûres.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Les 1 entourés partagent trois cases. Celui du bas n’en a pas d’autres&#xa0;: sa mine est l’une des trois. Toutes les autres cases autour du 1 du haut sont sûres.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Le 1 permet une mine dans les trois cases qu’il partage avec le 2. Il faut donc au 2 une mine dans sa quatrième case, et une dans une case commune. Le 1 est alors complet, et ses autres cases sont sûres.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>Le 2 permet deux mines dans les trois cases qu’il partage avec le 3. Il faut donc au 3 une mine dans sa quatrième case, et deux dans les cases communes. Le 2 est alors complet, et ses autres cases sont sûres.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>Le 2 permet deux mines dans les trois cases qu’il partage avec le 4. Il faut donc au 4 des mines dans les deux cases qu’il est seul à toucher, et deux dans les cases communes. Le 2 est alors complet, et ses autres cases sont sûres.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Le 1 permet une mine dans les deux cases qu’il partage avec le 2. Il faut donc au 2 une mine dans sa troisième case, et une dans une case commune. Le 1 est alors complet, et ses autres cases sont sûres.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>Le 3 partage une paire de cases avec chaque 1, et chaque paire ne peut contenir qu’une mine. Le coin est donc sa troisième mine, et chaque paire en contient une. La case au-delà de chaque 1 est sûre.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Chaque 2 extérieur a trois cases&#xa0;: il met donc au moins une mine dans la paire qu’il partage avec le 2 central. Celui-ci est alors complet, et le coin est sûr. La case au-delà de chaque 2 extérieur est minée.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>Le 2 a deux paires de cases, et partage chacune avec un 1. Aucune paire ne peut contenir deux mines&#xa0;: chacune en a donc une. Les deux 1 sont alors complets, et toutes leurs autres cases sont sûres.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Chaque 1 entouré met une mine dans une paire de cases. Soustrayez ces paires comme des drapeaux&#xa0;: le 3 agit comme un 2, et le 2 comme un 1. On retrouve le motif 1-2.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>Ce qu’un chiffre dit de quelques cases peut se transmettre au suivant, tout le long de la rangée. Partez d’un bout, et voyez ce qui reste pour le 1 de l’autre bout. Un indice montre chaque étape.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Leçons terminées</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>Le clic gauche creuse ou, sur un chiffre, fait un chord. Le clic droit pose un drapeau.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>C’était une mine. Regardez à nouveau.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Bravo&#xa0;! Toutes les leçons sont faites.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>S’y exercer</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>entrée standard</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Impossible d’ouvrir le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Ce n’est pas un fichier texte.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>La ligne dépasse %n caractère.</numerusform>
            <numerusform>La ligne dépasse %n caractères.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>Le texte d’une grille ne peut pas dépasser %1&#xa0;Mio.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Échec de la lecture&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Verrouillée</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Commencée</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Résolue sans erreur ni indice</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Coup de pioche</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Déminez une grille.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Fidèle au poste</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Déminez 10 grilles.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Jardinier</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Déminez 100 grilles.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Terrassier</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Cumulez un 3BV total de 10&#xa0;000.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Le pied sûr</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Déminez 5 grilles d’affilée.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>À mi-pente</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Déminez une grille Intermédiaire.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Le sommet</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Déminez une grille Expert.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Défier le sort</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Déminez une grille Expert en mode Classique.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>D’un bon pas</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Déminez une grille Débutant en moins de 15 secondes.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>Belle foulée</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Déminez une grille Intermédiaire en moins de 60 secondes.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>À toute allure</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Déminez une grille Expert en moins de 150 secondes.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Doigts agiles</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Déminez une grille d’au moins 30 3BV à 2 3BV/s.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Tout de tête</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Déminez une grille d’au moins 30 3BV sans drapeau.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Pas un clic de trop</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Déminez une grille d’au moins 30 3BV à plus de 100&#xa0;% d’efficacité.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Comptable</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Déminez une grille qui exige le compte des mines.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Grands espaces</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Déminez une grille d’au moins 500 3BV.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Bonjour&#xa0;!</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Déminez une grille du jour.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Sept jours de marche</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Déminez la grille du jour 7 jours d’affilée.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Trou en un</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Déminez une grille en creusant une seule fois.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Si près du but</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Perdez alors qu’il ne reste qu’une case sûre.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Encerclé</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Découvrez un 7 ou un 8.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Bonne étoile</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Faites-vous pardonner 3 paris dans une même partie.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Abeille ouvrière</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Déminez une grille Intermédiaire à hexagones.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Le tour du monde</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Déminez une grille Intermédiaire sur un tore.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Adoubé</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Déminez une grille Intermédiaire en sauts de cavalier.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Première pièce</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Résolvez une énigme.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Une page se tourne</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Résolvez tout un chapitre.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Grand lecteur</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Résolvez 60 énigmes de la campagne.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>De bout en bout</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Résolvez toute la campagne.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>La tête dans les étoiles</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Gagnez 30 étoiles dans la campagne.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Sept matins</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Résolvez 7 énigmes du jour.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Grand penseur</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Résolvez une énigme inédite de difficulté 5 sans erreur ni indice.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Aller à gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Aller à droite</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Aller en haut</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Aller en bas</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Creuser ou faire un chord</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Lire les cases voisines</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Un appui ou un clic creuse</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Un appui ou un clic pose un drapeau</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Afficher les &amp;probas</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probas</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Bilan de la partie</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>&amp;Grille du jour</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Mode</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>Niveau de &amp;logique</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Ouvrir une grille ou un replay…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>Copier le code de p&amp;artage</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>&amp;Copier la position</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>Co&amp;ller un code ou une grille</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Zoom par défaut</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>A&amp;juster la fenêtre à la grille</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Champ de mines</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Étape p&amp;récédente de la preuve</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>Étape &amp;suivante de la preuve</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Partie &amp;guidée</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>&amp;Tout l’entraînement</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Tout l’entraînement</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>Grille &amp;sur mesure</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>&amp;Minimum de clics</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>Les deux replays côte à côte</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>Choisir les comp&amp;teurs…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>Vos &amp;noms…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Affronter cette partie</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>Plage de &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>Dé&amp;fier quelqu’un…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>Copier le résultat du &amp;jour</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Analyser cette position</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Jouer la grille analysée</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Copier la grille en image</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Image copiée</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Toutes les énigmes</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Essayer une hypothèse</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Pavage</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Une disposition à jouer, une position à analyser ou un replay à voir.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Une grille personnalisée, par exemple 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Si FILE ne peut pas être ouvert, démarrer quand même et en donner la raison dans la fenêtre.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Indiquez --level ou --size, pas les deux.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>Ce pavage n’a que les niveaux beginner, intermediate et expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Ouvrez toutes les cases sans mine. Un chiffre indique combien des huit cases voisines sont minées. Posez un drapeau sur les mines dont vous avez la certitude.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Dès qu’un chiffre est entouré d’autant de drapeaux qu’il l’indique, faites un chord dessus pour ouvrir d’un coup ses autres voisines.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>En mode Sans hasard, la logique permet toujours de trouver une case sûre. Si vous bloquez, parcourez toute la bordure et comptez les mines restantes.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Clavier</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Tactile</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clic gauche</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Clic droit ou Ctrl+clic</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Appui long, ou toucher à deux doigts</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Cliquer sur le chiffre</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Toucher le chiffre</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Molette, ou glisser au clic milieu</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Glisser</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+molette</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>Pincer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probas</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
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
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Débutant</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Débutant 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermédiaire</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Sans hasard</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Indulgent</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Grille fixe</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln mine</numerusform>
            <numerusform>%1×%2, %Ln mines</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>La logique suffit pour déminer cette grille.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Les mines sont placées au hasard&#xa0;: il faudra peut-être parier.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Quand aucune case n’est sûre, tout pari qui peut réussir est gagnant.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Une position à étudier avec les probas et les indices. On ne peut pas y creuser.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Cette grille se joue telle quelle&#xa0;: il faudra peut-être parier.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Grille importée</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Grille du jour</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Diabolique</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Strict</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Difficile de bout en bout</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Mon motif le plus faible</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>N’importe quelle grille</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>La logique suffit pour déminer cette grille, et tout pari tombe sur une mine.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexagones</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Tore</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Sauts de cavalier</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Ici, un chiffre ne touche que les cases à un saut de cavalier. Pointez-le pour les voir.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>Les bords opposés se rejoignent&#xa0;: les chiffres comptent aussi les mines de l’autre côté.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>La position ne dit pas combien il y a de mines. Indiquez-le avec --mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Assistée</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Grille du %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Seul ce premier essai est classé. Déminez la grille aujourd’hui, peu importe en combien d’essais, pour garder votre série.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>La grille d’un jour passé est cochée au calendrier, mais ne compte ni pour le classement ni pour la série.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Votre essai classé est terminé. Déminez cette même grille aujourd’hui pour garder votre série.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>Vous débutez&#xa0;? «&#xa0;S’entraîner&#xa0;» propose de courtes leçons, et %1 montre les règles.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Niveau de logique</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Votre record</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Pose des mines…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Si aucune grille n’est trouvée avant la fin de la barre, la recherche s’arrête.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Creusez la case indiquée pour commencer.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Creusez n’importe où pour commencer.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Même la première case peut cacher une mine.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Les probas sont estimées&#xa0;: cette position est trop complexe pour un calcul exact.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Ce pari a été pardonné&#xa0;: les mines ont été replacées pour rendre la case sûre.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Chaque valeur est la probabilité exacte d’une mine, arrondie au pour cent.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Déminée à %1&#xa0;%</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Terrain déminé&#xa0;!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>Record battu de %1</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Vous avez touché une mine</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Retenter cette grille</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Jouer cette grille</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Pardonné</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Mine touchée</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Coup %L1 sur %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Retenter d’ici</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Aucune grille trouvée</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Trop de mines</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Toutes les grilles essayées obligent à parier.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Avec un départ dégagé, le maximum est de %Ln mine.</numerusform>
            <numerusform>Avec un départ dégagé, le maximum est de %Ln mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Aucune des grilles essayées n’a le niveau de logique demandé.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Accepter tout niveau</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>%Ln mine, tout niveau</numerusform>
            <numerusform>%Ln mines, tout niveau</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>Mettre %Ln mine</numerusform>
            <numerusform>Mettre %Ln mines</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Jouer en Classique</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Aucune des grilles essayées ne répond à votre demande. Une grille plus grande offre plus de possibilités.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Accepter toute grille</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Ce n’était pas prouvé</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>Dans ce mode, tout pari tombe sur une mine.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>La case cochée était prouvée sûre.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Aucune erreur</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln erreur</numerusform>
            <numerusform>%Ln erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Réflexion</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Trajet du pointeur</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pauses</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>nº %L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Annuler ce coup</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Travailler «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Impossible de la déminer en moins de clics&#xa0;: le minimum est de %L1.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Il a fallu %Ln clic&#xa0;; %L1 auraient suffi.</numerusform>
            <numerusform>Il a fallu %Ln clics&#xa0;; %L1 auraient suffi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Vous avez fait %Ln clic&#xa0;; %L1 auraient suffi.</numerusform>
            <numerusform>Vous avez fait %Ln clics&#xa0;; %L1 auraient suffi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Minimum de clics</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Affronter cette partie</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Défier quelqu’un</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Non déminée</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Course</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Préparez-vous à la course</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>La case indiquée est creusée pour vous à la fin du compte à rebours.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Un code ne contient que le temps&#xa0;: le fantôme avance donc à allure régulière.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s d’avance</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s de retard</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Course perdue</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Ex æquo</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Course gagnée&#xa0;!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 de moins</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Temps gagné</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Temps perdu</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Minimum de clics trouvé</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Cette grille est trop grande pour prouver qu’on ne peut pas faire moins.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Voici la partie idéale, quand on sait où sont les mines.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Creuser</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Drapeau</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Chord</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>Les clics signalés n’étaient pas nécessaires.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clics inutiles</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Détours</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Voir la partie idéale</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Pavage</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>Dé&amp;mineur</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Code de partage copié</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Il suffit de le coller pour obtenir cette grille.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Il contient les mines&#xa0;: cette partie compte donc comme assistée.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Drapeaux restants</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Personnaliser la taille…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Longue réflexion</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>La grille analysée</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Départ sûr sans 3×3</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Mode %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Premier clic</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Drapeau erroné</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Clic raté</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>En attente</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Celui-ci est acquis.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Il reviendra dans quelques minutes.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Il reviendra dans %Ln jour.</numerusform>
            <numerusform>Il reviendra dans %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Examen de vos parties…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Rien à revoir pour l’instant</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Chaque erreur et chaque longue réflexion de vos parties se retrouve ici, sur une grille pivotée ou en miroir. Elle revient jusqu’à ce que vous la résolviez rapidement.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Exercices variés</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>De votre partie du %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Faits&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>L’image qui a été lue</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Une image peut occuper jusqu’à %1 Mio.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Une image peut avoir jusqu’à %1 pixels de côté et %2 millions en tout. Recadrez-la sur la grille.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>L’image est endommagée ou tronquée.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>Aucune grille n’a été trouvée dans cette image. Elle doit montrer une grille entière et droite, aux cases carrées de 16 à 100 pixels.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Il y a plus de mines que de cases.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Ces cases sont peut-être mal lues&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>À jouer aujourd’hui</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Déminée aujourd’hui</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Pas encore déminée</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Ceci est une disposition, qui montre ses mines. Seule une position peut être analysée.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>La preuve est trop longue à montrer&#xa0;: il faut essayer toutes les dispositions possibles.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Les joueurs appellent cela «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Soustrayez les mines connues, et %1 agit comme %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>Le compte des mines tranche&#xa0;: il y a autant de mines que de cases fermées.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>Le compte des mines tranche&#xa0;: il n’en reste aucune à trouver, donc toutes les autres cases sont sûres.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Une case vide ne touche aucune mine&#xa0;: toutes ses voisines sont donc sûres.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Ce %n touche déjà sa mine&#xa0;: ses autres cases sont donc sûres.</numerusform>
            <numerusform>Ce %n touche déjà ses %n mines&#xa0;: ses autres cases sont donc sûres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Ce %n ne touche qu’une case fermée&#xa0;: elle est donc minée.</numerusform>
            <numerusform>Ce %n ne touche que %n cases fermées&#xa0;: elles sont donc toutes minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Sans les cases prouvées sûres, ce %n ne touche qu’une case&#xa0;: elle est donc minée.</numerusform>
            <numerusform>Sans les cases prouvées sûres, ce %n ne touche que %n cases&#xa0;: toutes sont donc minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>Il reste %Ln mine sur toute la grille.</numerusform>
            <numerusform>Il reste %Ln mines sur toute la grille.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>Le groupe&#xa0;%1 réunit toutes les cases encore incertaines.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Ils ne se chevauchent pas, et forment ensemble le groupe&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Toutes ses cases sont sûres.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Toutes ses cases sont minées.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Il faut %n mine à ce %1.</numerusform>
            <numerusform>Il faut %n mines à ce %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Ce %1 touche déjà %n mine connue et agit donc comme un %2.</numerusform>
            <numerusform>Ce %1 touche déjà %n mines connues et agit donc comme un %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Ses cases, le groupe&#xa0;%1, contiennent donc exactement %n mine.</numerusform>
            <numerusform>Ses cases, le groupe&#xa0;%1, contiennent donc exactement %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>Le groupe&#xa0;%1 est une partie de ses cases&#xa0;: il contient au plus %n mine.</numerusform>
            <numerusform>Le groupe&#xa0;%1 est une partie de ses cases&#xa0;: il contient au plus %n mines.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>Le reste du groupe&#xa0;%1 est le groupe&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Il reste une mine pour la seule autre case du groupe&#xa0;%1.</numerusform>
            <numerusform>Il reste %Ln mines pour les %Ln autres cases du groupe&#xa0;%1&#xa0;: toutes sont minées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Il ne reste aucune mine&#xa0;: l’autre case du groupe&#xa0;%1 est sûre.</numerusform>
            <numerusform>Il ne reste aucune mine&#xa0;: les %Ln autres cases du groupe&#xa0;%1 sont sûres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Appelons cela le groupe&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Supposez que cette case soit minée.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Supposez que cette case soit sûre.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Supposez aussi que la case %1 soit minée.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Supposez aussi que la case %1 soit sûre.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>D’après le %1, la case %2 est alors minée.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>D’après le %1, la case %2 est alors sûre.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>compte des mines</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Supposez que les autres cases marquées «&#xa0;?&#xa0;» soient comme sur le dessin.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Les chiffres portant une lettre imposent alors, dans l’ordre, les marques en pointillé.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>Elle ne peut donc pas être minée&#xa0;: elle est sûre.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>Elle ne peut donc pas être sûre&#xa0;: elle est minée.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Cela demande plus de mines qu’il n’en reste.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Cela laisse trop peu de place aux mines restantes.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Cela donne trop de mines au %1.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Cela donne trop peu de mines au %1.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Le groupe&#xa0;%1 contient exactement %Ln mine.</numerusform>
            <numerusform>Le groupe&#xa0;%1 contient exactement %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Le groupe&#xa0;%1 contient au plus %Ln mine.</numerusform>
            <numerusform>Le groupe&#xa0;%1 contient au plus %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Le groupe&#xa0;%1 contient au moins %Ln mine.</numerusform>
            <numerusform>Le groupe&#xa0;%1 contient au moins %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Donc le groupe&#xa0;%1 contient exactement %Ln mine.</numerusform>
            <numerusform>Donc le groupe&#xa0;%1 contient exactement %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Donc le groupe&#xa0;%1 contient au plus %Ln mine.</numerusform>
            <numerusform>Donc le groupe&#xa0;%1 contient au plus %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Donc le groupe&#xa0;%1 contient au moins %Ln mine.</numerusform>
            <numerusform>Donc le groupe&#xa0;%1 contient au moins %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Une seule de ses cases est hors du groupe&#xa0;%1.</numerusform>
            <numerusform>Seules %Ln de ses cases sont hors du groupe&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>Le groupe&#xa0;%1 en contient %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>Le groupe&#xa0;%1 en contient au plus %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>Le groupe&#xa0;%1 en contient au moins %L2.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Chaque case du groupe&#xa0;%3 est dans le groupe&#xa0;%1 ou %2. Une mine sur toute autre case commune à ces deux groupes en prendrait une à chacun, et en laisserait trop peu au groupe&#xa0;%3. Ces cases sont donc sûres.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Pour atteindre ce total, il faut toutes ses cases fermées&#xa0;: elles sont donc toutes minées.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Ce total a toutes ses mines&#xa0;: ses autres cases sont sûres.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Jouer ce coup</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Supposons</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>C’est impossible</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Creusez et marquez à votre guise. Rien ne compte, et rien n’est révélé.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>Le compte des mines ne tomberait pas juste.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>La donnée marquée «&#xa0;!&#xa0;» ne pourrait pas être satisfaite.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Ce n’était pas prouvé</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Cela compte comme une erreur. La case reste telle quelle.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>Les deux sont possibles. Les mines en pointillé respectent toutes les données, et avec elles votre coup est faux.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>pas de case</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>sûre, sans chiffre</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Crayon %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>supposée minée</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>supposée sûre</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>mines dans cette ligne&#xa0;: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>mines dans cette colonne&#xa0;: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>mines dans la région %1&#xa0;: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>région %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Du nouveau</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Résolvez la moitié du chapitre précédent pour l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Premiers pas</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Deux à la fois</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Cases muettes</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Lignes et colonnes</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Chaque mine compte</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Longues chaînes</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tout ensemble</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Ne creusez et ne marquez que ce que vous pouvez prouver.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Comparez deux chiffres qui partagent des cases.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Un «&#xa0;?&#xa0;» est sûr, mais ne dit rien.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Un total compte les mines de sa rangée.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Chaque case a six voisines.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Un total compte les mines de sa couleur.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>Le compte des mines est aussi une donnée.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Reportez sur le chiffre suivant ce que vous dit le précédent.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Utilisez tout ce que vous avez appris.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Énigme du jour</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Énigme inédite</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Difficulté %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Un chiffre compte les mines à un saut de cavalier.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Crayon %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Essayer une hypothèse</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Aucune énigme trouvée. Réessayez.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Cela efface ce que vous avez fait dans cette énigme.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Énigme %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Drapeaux restants</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolue</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Toutes les énigmes</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Énigme suivante</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>Cette position ne dit pas combien il y a de mines. Comptez aussi celles sous un drapeau.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Ce texte se lit de plusieurs façons. Laquelle est la bonne&#xa0;?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>La position, à analyser</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>La disposition, à jouer</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Secondes restantes</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>Nº %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Rafale</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Déduisez une case sur chaque grille, pendant trois minutes. Les grilles se compliquent. Cinq bonnes réponses de suite ajoutent cinq secondes, et une erreur en coûte dix.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Déduisez une case</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Faux&#xa0;: dix secondes de moins.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Cinq de suite&#xa0;: cinq secondes de plus.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>Votre meilleure rafale&#xa0;!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Temps écoulé</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>Nº %L1 sur %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Reprendre à %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>Le code de partage est mal saisi ou incomplet.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>Ce code de partage exige une version plus récente de Surefoot.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size attend LARGEURxHAUTEUR/MINES, par exemple 30x16/99, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start attend X,Y, par exemple 0,0, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>Le nombre de mines, pour une position qui ne le donne pas.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>Le pavage&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Une grille ne peut pas faire %1×%2&#xa0;: ses côtés vont de 1 à %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 a plus de mines que de cases.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>Le départ %1 est hors de la grille, qui va de 0,0 à %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 a trop de mines pour un départ 3×3 dégagé&#xa0;: %2 au plus.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 a trop de mines pour un départ sûr&#xa0;: %2 au plus.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un pavage. Les choix sont square, hex, torus et knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Les côtés d’un tore doivent mesurer au moins 3.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 ne connaît que le pavage carré, et cette grille en a un autre. Le texte et les codes de partage acceptent tous les pavages.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Ils s’affichent à côté de la grille et dans les records. Pendant la partie, seuls ceux qui ne révèlent rien sont visibles.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Vos noms</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Aucun replay n’a encore été importé. Déposez un dossier de replays sur la fenêtre.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Sous quels noms jouez-vous&#xa0;? «&#xa0;Diagnostic&#xa0;» et «&#xa0;Vos erreurs&#xa0;» utiliseront aussi ces replays.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1&#xa0;: la plupart des grilles ont un 3BV de %L2 à %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Défi copié</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>La personne qui le colle fera la course contre vous sur cette grille.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Défier quelqu’un</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Défi (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Export impossible</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Résultat copié</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>Il ne révèle rien de la grille.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>Le fantôme</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistée</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Les lignes n’ont pas la même longueur&#xa0;: la ligne 1 en a %1, et la ligne %2 en a %3.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Les lignes forment une grille de %1×%2, mais l’en-tête indique %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Il y a ici plus d’une grille.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Des mots se trouvent entre les lignes de la grille.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à une ligne, mais contient trop de symboles différents.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Travailler «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Partie guidée</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Apprenez les règles dans une partie facile, avec un guide.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>À tout moment</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Commencez ici</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Tous les motifs qu’utilisent les joueurs, chacun sur une petite grille.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Progression&#xa0;: %L1 sur %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Exercices</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Trouvez les coups sûrs dans une infinité de positions à votre niveau.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Cote&#xa0;: %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Pas encore de cote</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Rafale</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Le plus d’exercices possible en trois minutes.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Pas encore de score</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Meilleur score&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Les coups ratés ou laborieux de vos propres parties.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Rien en attente</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Diagnostic</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Les motifs qui vous coûtent du temps, et ceux à travailler.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Parties étudiées&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>En attente&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Ces symboles ne peuvent pas tous désigner une case fermée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Les règles permettent plusieurs lectures&#xa0;: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>un blanc</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>On ne sait pas quel symbole désigne une mine.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>%1 et %2 semblent tous deux désigner une case fermée.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>Le chiffre en %1 ne correspond pas aux mines qui l’entourent.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 est un zéro</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 est une mine</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Il y a plus de mines que de cases.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Un chiffre a moins de cases fermées autour de lui qu’il n’en annonce.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 est une case fermée</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 est l’historique lui-même. Choisissez un autre fichier.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 provient d’une version plus récente de Surefoot, et reste tel quel.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>Il manque à %1 des tables d’un historique.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Un autre programme est en train d’écrire %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Cette partie n’a pas été enregistrée&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Les derniers coups de cette partie n’ont pas été enregistrés&#xa0;: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 est endommagé. Parties illisibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 n’est pas un historique, ou aucune de ses parties n’est lisible.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Le dossier %1 est illisible.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 n’est ni un replay ni un historique.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Cette partie a été enregistrée par une version plus récente de Surefoot.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>L’enregistrement de cette partie est endommagé.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Parties sauvegardées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Parties ajoutées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Déjà dans l’historique&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>L’historique était endommagé</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Impossible d’enregistrer les parties</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Impossible de reprendre la dernière partie</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Parties récupérées&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>L’ancien fichier est conservé sous %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>Dont sans replay&#xa0;: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Laissées de côté&#xa0;: %L1.</translation>
    </message>
</context>
</TS>

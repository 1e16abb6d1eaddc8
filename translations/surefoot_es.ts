<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Acerca de Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>El Buscaminas en el que nunca hay que adivinar.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Software libre con licencia MIT, hecho con Qt.
Sus traducciones son obra de un modelo de IA.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>Rango de 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Repartir solo tableros dentro de este rango</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Vale para este tamaño de tablero. Esas partidas quedan marcadas y tienen sus propios mejores tiempos.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Bloques</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>&amp;Nivel inicial de Maratón:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>&amp;Repetir la tecla mantenida tras:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>Y &amp;luego cada:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>&amp;Velocidad de caída suave:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a alguien</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Quien pegue el código en Surefoot, o abra el archivo, competirá contigo en este tablero. El archivo también lleva tu repetición.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Tu &amp;nombre:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Código del reto</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Guardar un archivo…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Copiar el código</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Veces</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Tiempo habitual</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Frente a lo fácil</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Tiempo perdido</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Fallos</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendencia</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Todo el entrenamiento</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>Camb&amp;iar</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Añadir</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>&amp;Restablecer todo</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>Aspecto y &amp;sonido</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>T&amp;ema:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>&amp;Reducir movimiento: sin partículas, ondas ni temblores</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volumen:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Si&amp;lenciar</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>&amp;Música:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Récords</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Juegos</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>C&amp;omodidades</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>Un clic en un número &amp;marca sus vecinas si todas tienen que ser minas</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>&amp;Atenuar los números completos</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>Señalar un número con &amp;demasiadas banderas</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>A&amp;puntar a un número muestra sus vecinas</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Solo usan lo que puedes ver, así que tus mejores tiempos siguen contando.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Tamaño &amp;fijo de casilla:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamaño de casilla</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>A&amp;justar la ventana al tablero</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Controles</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>El clic izquierdo en un &amp;número abre las casillas vecinas</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>El botón central, o ambos botones a la vez, siempre lo hacen.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>El clic izquierdo en una bandera la &amp;quita</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Si no, no hace nada. Nunca cava.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Un segundo clic derecho pone un signo de &amp;interrogación</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>Es solo un recordatorio: la casilla aún se puede cavar.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Tu nombre en las repeticiones exportadas:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>Busca&amp;minas</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Dificultad:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>A&amp;ncho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Alto:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>M&amp;inas:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>Ta&amp;bleros altos:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>M&amp;odo:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>&amp;Primer clic tradicional: seguro, pero sin 3×3 libre</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Cuadrícula:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Tablero y modo</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Solo victorias</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Sin &amp;banderas</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Abrir un tablero</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>El tablero tal como se leyó</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Minas en todo el tablero:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Mejores</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Tablero y modo</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Sin &amp;banderas</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Mejores partidas</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Tipo de intento</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Exportar a C&amp;SV…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Logros</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Logros</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Diario</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Tableros diarios</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Mejores primeros intentos</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Revisar</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Rein&amp;tentar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>El&amp;iminar</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Datos de velocidad</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>Tus primeros intentos, del más rápido al más lento. Los días pasados quedan marcados, pero no se clasifican.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>La mejor de cada 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mínimo</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Jugada anterior (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← y → recorren las jugadas. ↑ y ↓ saltan entre las apuestas.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Jugada siguiente (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproducir o pausar (Espacio)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Velocidad (+ y −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Tamaño y minas</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>A&amp;ncho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Alto:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Minas en todo el tablero:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Cuadrícula:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Sigue jugando para descubrirlo.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Copia de seguridad del historial</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Historiales (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Historiales y repeticiones (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>Se detuvo la importación. Vuelve a importar los mismos archivos para añadir el resto.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Elige un juego</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Aún no hay partidas clasificadas</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>No hay partidas que mostrar</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Se abandonará la partida en curso.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>fila %L1, columna %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>arriba a la izquierda: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>arriba: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>arriba a la derecha: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>izquierda: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>derecha: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>abajo a la izquierda: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>abajo: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>abajo a la derecha: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Todos los tableros</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Cualquier resultado</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Cualquier intento</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Exportar el historial</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Hoja de cálculo (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partida</numerusform>
            <numerusform>%Ln partidas</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>No se puede leer el historial.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>No se puede exportar</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Cualquier dato</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Todos los juegos</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Esta tecla tiene una función fija</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>También se usa para «%1»</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Elige un comando, pulsa Espacio y luego la tecla que quieras.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Pulsa una tecla para «%1», o Esc para dejarlo como está.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>La misma semilla y la misma casilla inicial dan el mismo tablero.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>El Buscaminas en el que nunca hay que adivinar.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Pradera</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Claro u oscuro, según el sistema</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual que el sistema</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Logro: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>No se pueden guardar los ajustes</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>No se puede escribir en %1, así que los cambios durarán hasta que salgas.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>No se puede abrir el tablero</translation>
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
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>Segundos jugados</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Datos de velocidad</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argumento inesperado: «%1».</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 admite un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 admite uno de estos valores: %2; no «%3».</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Consulta «%1 --help».</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>¡Hola de nuevo!</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Haz clic o pulsa %1 para seguir</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Aún no hay partidas clasificadas</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1, partida a partida</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Media de las últimas %L1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Una partida</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Segundos según el 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>La mejor con este 3BV o más</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>A qué se debieron las derrotas</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Abandonada</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Primer intento</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Tablero conocido</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Asistida</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>¡Tu récord!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>Puesto %L1 de %L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Puntos: %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>¡Nuevo récord personal!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Se abandonará la partida en curso.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>La partida ya no está en el historial.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Esta partida se está jugando en otra ventana.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Jugar el tablero de hoy</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Jugar el tablero de este día</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Obtenidos: %L1 de %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Máx. de días seguidos</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Días ganados</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>C&amp;ontinuar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Ver</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>¿Eliminar %Ln partida? No se puede deshacer.</numerusform>
            <numerusform>¿Eliminar %Ln partidas? No se puede deshacer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>No se puede eliminar una partida mientras se juega, ni mientras no se pueda escribir en el historial.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Estas repeticiones se importaron y solo se clasifican entre sí.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Solo cuentan los primeros intentos no asistidos en un tablero nuevo.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Solo cuentan los primeros intentos en un tablero nuevo. Una partida abandonada cuenta como no ganada.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Todos los intentos cuentan. Solo se clasifican las victorias sin ayuda.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Se iniciará una nueva partida.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>Revisa la página «%1».</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>% de victorias</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Racha</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Mejor racha</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Tiempo jugado</translation>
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
        <translation>Fuera del gráfico: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Tiempos por semana, en segundos</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Puntos por semana</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Distribución de tiempos, en segundos</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Distribución de puntos</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Maestría</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Mostrar la carpeta</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Se apartó un historial anterior</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>Las partidas que aún se pueden leer en él pueden añadirse a este.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Recuperarlas</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Dejarlo</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Días seguidos</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nueva partida</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>&amp;Reintentar esta partida</translation>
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
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>&amp;Ver la repetición</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Datos de velocidad</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Entrenar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Acertijos</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>&amp;Mejores partidas</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estadísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historial</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Logros</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>Calendario &amp;diario</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>&amp;Copia de seguridad…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Silenciar</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>&amp;Acerca de Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progreso</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Importar una carpe&amp;ta…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Pulsa Esc otra vez para ir a %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Tu partida queda guardada. Vuelve con %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Probar esta partida</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>Maratón</translation>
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
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Líneas restantes</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Sin fin, desde el nivel %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 líneas, contra el reloj</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 minutos, por puntos</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Elegir nivel inicial…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Caída suave</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Caída rápida</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reservar</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>¡Sprint completado!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fin del juego</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Piezas por segundo</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Bloques</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Esta pieza deja un hueco vaya donde vaya: resérvala y juega la otra.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Deja hueco vaya donde vaya, pero en ningún sitio menos que aquí.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Aquí elimina un hueco.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Aquí no deja hueco. Sitios sin hueco: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Líneas que elimina: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Deja la superficie más plana, y así encajan más piezas.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Ninguna pieza dejó un hueco evitable.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Huecos evitables</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Pulsaciones</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Pulsaciones de más</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Pieza %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Excavar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 líneas de escombros, contra el reloj</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Sin gravedad, con deshacer y pistas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>¡Todo excavado!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Elige una pieza para ver un sitio más limpio. «Siguiente» las recorre todas.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>En las cruces tapó una celda vacía. En los aros no habría tapado ninguna.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Albañil</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Elimina 1000 líneas en total.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Cuatro de un golpe</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Elimina cuatro líneas con una pieza.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Giro inesperado</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Elimina dos líneas con un T-spin.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>En racha</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Elimina líneas con 5 piezas seguidas.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Línea de meta</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Completa un Sprint.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Impecable</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Vacía el tablero.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar a la derecha</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar a la izquierda</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Caída suave</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Caída rápida</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Reservar</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Mueve y gira cada pieza mientras cae. Su sombra muestra dónde quedará, y puedes reservar una pieza para después.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Ratón o táctil</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Arrastrar a los lados</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tocar</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Arrastrar hacia abajo</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Deslizar rápido hacia abajo</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Deslizar rápido hacia arriba</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Las líneas completas se eliminan. Cuantas más a la vez, más puntos, y cada diez líneas las piezas caen más rápido.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Encaja una T girándola en un espacio estrecho para hacer un T-spin: así dos líneas valen más que cuatro normales. Los back to back y los combos dan puntos extra.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Back to back</translation>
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
        <translation>Doble</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Triple</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Cuádruple</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>¡Todo limpio!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Líneas</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Back to back</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Piezas/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Diferencia</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>Aplastar %L1: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Toca los dulces para aplastarlos y mandarlos a la caja. ¡Cuantos más a la vez, mayor bonificación!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Intercambia estas dos frutas. Tres iguales que se toquen, en cualquier forma, se vuelven dulces.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Los dulces se quedan donde están. Intercambia otras dos para hacer más, a ser posible justo al lado.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>En cinco cambios, el objetivo puede llegar a unos %L1 de %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>En cinco cambios, puede dar unos %L1 puntos más.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Intercambiar: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Alcanza el objetivo.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Un grupo de cuatro da un dulce de rayas, que se lleva toda su fila.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Un grupo de cinco da un dulce de estrella, que se lleva su fila y su columna.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Un grupo de seis da un dulce arcoíris, que se lleva todas las frutas de su tipo.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Une dulces separados en un grupo de %L1.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>El grupo crece a %L1 dulces, y cada uno vale más que el anterior.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Empieza un grupo de dulces que podrás ampliar.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>No hay cambios posibles, y así se hace sitio para fruta nueva.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>Lo que cae después da dulces gratis: al menos %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>No gasta un cambio y deja caer la fruta que espera.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>En cinco cambios, puede alcanzar el objetivo.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>Por tiempo</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 segundos</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Se acabó el tiempo!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 cambios</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>¡Fue el último cambio!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>Todo lo que quieras</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>¡Bien jugado!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Cambios restantes</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Intercambia frutas y junta tres o más para hacer dulces.
Aplasta los dulces unidos cuando quieras: cuantos más a la vez, más puntos.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 por cambio</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Termina cuando quieras. A partir de 30 cambios, la partida se clasifica según los puntos por cambio.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>En la caja</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Mayor grupo</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Por cambio</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>&amp;Dulces</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Objetivos y estrellas</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Cambios agotados</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Reglas originales</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Elegir un nivel</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Completa el pedido: %1. Cada dulce cuenta como la fruta de la que salió.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Rompe todos los cajones: aplasta dulces a su lado o dales con uno especial.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Une %L1 dulces en un solo grupo, sin aplastarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln cambio</numerusform>
            <numerusform>%Ln cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Estrellas en total</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Aplasta dulces y caerá fruta nueva.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>¡Objetivo cumplido!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Cajones</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Un solo dulce</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Con una pista, ganar da una estrella.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Ningún cambio forma un grupo</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Por cambios sobrantes</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Confitero</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Manda 2000 dulces a la caja en total.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Valió la espera</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Aplasta 15 dulces a la vez.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Subidón de azúcar</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Pedido urgente</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Logra 1000 puntos en el modo Por tiempo.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Sin prisa</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Haz 100 cambios en una partida Zen.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Dos por uno</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Forma dos grupos con un solo cambio.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Aplasta 30 dulces a la vez.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>A rayas</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Haz un dulce de rayas.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Estrella fugaz</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Haz un dulce de estrella.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Sobre el arcoíris</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Haz un dulce arcoíris.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Reacción en cadena</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Aplasta 4 dulces especiales a la vez.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Caído del cielo</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Haz 15 dulces con una sola caída.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Plan maestro</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Logra 6000 puntos en el modo Jugadas.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Desembalado</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Rompe 100 cajones en total.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Abierto al público</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Gana un nivel.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Agotado</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Gana todos los niveles.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Pastelero estrella</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Gana 60 estrellas en los niveles.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Ni una miga</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Aplasta toda la bandeja de una vez.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Justo a tiempo</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Gana un nivel con el último cambio.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover arriba</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover abajo</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Elegir o aplastar</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Leer las casillas vecinas</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Intercambia dos frutas vecinas para que se toquen tres o más iguales. Vale cualquier forma.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Se convierten en dulces ahí mismo. Aún no cae nada, así que puedes añadir más dulces al lado.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Toca un dulce para aplastar todos los unidos a él y mandarlos a la caja. Esperar aumenta la bonificación, pero llena la bandeja.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Ratón o táctil</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Intercambiar</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Arrastrar, o tocar ambas frutas</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Aplastar</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Tocar el dulce</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ni&amp;vel</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Los grupos de cuatro, cinco y seis dan dulces especiales, que se llevan una fila, una cruz o todas las frutas de un tipo. Los cajones se rompen al aplastar dulces a su lado.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Sin cambios posibles: frutas mezcladas</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln cambio</numerusform>
            <numerusform>%Ln cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>No se encontró ninguna jugada mejor.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Estas son las jugadas que más te costaron, según una estimación a cinco cambios vista.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Mejores jugadas</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Jugada %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 del objetivo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln cambio de sobra</numerusform>
            <numerusform>%Ln cambios de sobra</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Pérdida: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>En cinco cambios, cada una lleva más o menos a:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>La tuya, tachada</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>La dorada</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>dulce, grupo de %L1, vale %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fresa</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>plátano</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>pera</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>arándanos</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>uvas</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, selección actual</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>No hay grupo. Volvieron a su lugar.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Dulces nuevos: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Aplastados: %L1. Puntos: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Sin cambios posibles: frutas mezcladas</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Aplasta el dulce en %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Intercambia %1 con %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>cajón</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>sin casilla</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>de rayas</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>de estrella</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arcoíris</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>Lo próximo en caer en esta columna: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Una posición tras otra, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o es una casilla segura demostrada, y * una mina.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Las probabilidades son exactas y luego se redondean.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Las probabilidades son estimadas: la posición es demasiado compleja para calcularlas.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Indica también qué casilla abrir.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Abre %1.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>El tablero está despejado: no queda nada por hacer.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Marca %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Apuesta por %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>Mira el %1 en %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Da la probabilidad de mina de cada casilla.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Da el siguiente paso y su motivo.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: segura %2%, gana %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>empatada con la mejor</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>no da información</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Lista también las jugadas que vale la pena considerar, según su probabilidad de ganar.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Cuántos mapas jugar hasta el final cuando esa probabilidad no es exacta. Por defecto, 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Cuántas partidas.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>La primera casilla que se cava. Por defecto la elige el jugador.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (por defecto) deja libre la primera casilla, y opening, su 3×3.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>Ganadas: %L1 de %L2 (%L3%, con un error estándar de %L4), en %L5 s.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Juega tableros al azar y cuenta las victorias.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>El motor de Buscaminas de Surefoot. Comandos:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>No existe el comando «%1». Comandos: %2.</translation>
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
        <translation>Una posición no dice dónde están las minas.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Mínimo de clics: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Menor número de clics hallado, sin demostrar: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Halla el mínimo de clics que despeja un tablero.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Mapas o una repetición, o - para la entrada estándar.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Un tablero o repetición en cualquier formato, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Ganada en %L1 s.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Perdida tras %L1 s.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Sin terminar tras %L1 s.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Formato: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Tablero: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Código para compartir: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>El archivo que se escribirá: .txt, .mbf o .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Describe un tablero o una repetición.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Escribe un tablero o una repetición en otro formato.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Jugador: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>La primera casilla que se cava. Por defecto, la del centro.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Cuántos tableros. Por defecto, 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (por defecto) o classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Para classic: opening (por defecto) deja libre el 3×3 del inicio, y safe, solo el inicio.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe requiere --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>No se encontró ningún tablero de %1 que se resuelva sin adivinar desde %2. Prueba con menos minas o con --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Genera tableros.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>La lógica más difícil que se necesita: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>Solo los tableros no-guess tienen --grade.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>No se encontró ningún tablero de %1 con el nivel %2. Prueba con otro nivel, o sin ninguno.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Cuántas veces, como mínimo, no debe bastar con un solo número.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Un patrón que exija el tablero: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>El rango de 3BV del tablero, como 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv admite un rango como 100-120, no «%1».</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>Solo los tableros no-guess admiten --stalls o --pattern.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>No se encontró ningún tablero de %1 que cumpla lo pedido. Pide menos o cambia el tamaño.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Los patrones solo existen con casillas cuadradas.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>Solo --puzzle admite --difficulty.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>abiertas: %1 de %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>puntos: %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Lista las partidas guardadas, desde la más antigua.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>El archivo que se escribirá.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Escribe todo el historial en un archivo.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Un historial, una repetición, un conjunto de repeticiones o una carpeta con ellos.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Añade copias de seguridad y repeticiones al historial.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>pasos: %L1, tiempo habitual: %2, tiempo perdido: %3, errores: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Muestra qué patrones te cuestan tiempo, en todas tus partidas.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Solo las repeticiones importadas con este nombre.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>No se puede escribir la salida: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Progreso: %L1 de %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Buscando: %L1% del límite usado</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Crea acertijos. No necesitan --size.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>La dificultad del acertijo, de 1 a 5. Por defecto, 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>Un acertijo no admite --%1.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Un acertijo tiene hasta %1 casillas, y al menos dos son seguras.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>No se encontró un acertijo así. Pide menos o cambia el tamaño.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Muestra los acertijos de la campaña.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>Acorde %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Abrir %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Una repetición en cualquier formato, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>Esto es un tablero, así que no hay jugadas que revisar.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Evalúa cada casilla cavada y cada acorde de una repetición.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Imprime un objeto JSON por línea.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Cuántos núcleos usar. Por defecto, todos.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>El tablero, como 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>La misma semilla da los mismos tableros.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Cuánto pensar cada apuesta, de 0 (solo la menor probabilidad) a %1. Por defecto, %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Banderas restantes</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>¡Correcto!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>Se puede demostrar que esa casilla es segura.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>Se puede demostrar que esa casilla es una mina.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Eso sería adivinar: según los números, ahí puede haber mina o no.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Esta vez no</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Busca una jugada segura</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Cava una casilla que tenga que ser segura, o marca una que tenga que ser mina. Las banderas del tablero son correctas.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>Eso también está demostrado, pero hay un paso más difícil entre las casillas resaltadas.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Busca entre las casillas resaltadas.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver la respuesta</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Ver la demostración</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Ningún mapa encaja con esto</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>El total de minas no encaja con los números. Corrige una cosa o la otra.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>Los números señalados no pueden ser todos correctos.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Tamaño y minas…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Dibuja un tablero o pega uno.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Señala una casilla y pulsa su número, F para una bandera o Supr para cerrarla. O pinta con los botones de abajo.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Casillas seguras: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>El tablero está despejado.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Ninguna casilla es segura</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>No se encontró ninguna casilla segura</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Esta posición es demasiado compleja para evaluar sus jugadas.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>La probabilidad exacta de ganar toda la partida:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>La probabilidad de ganar, según partidas simuladas:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>No da información</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>No hace falta adivinar</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Obliga a adivinar</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>No se encontró un camino sin adivinar</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>Se despeja con lógica desde la casilla del aro.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>Desde la casilla del aro, la lógica se atasca en las resaltadas.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Jugar este tablero</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Nivel de lógica</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Revisa las casillas señaladas</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Pueden estar mal leídas. Corrige una y cambiarán todas las que se vean igual.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Están bien</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Cerrar la imagen</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Mejor jugada</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>No se puede abrir el tablero</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>El editor admite tableros de hasta %1×%1. Abre este en Jugar.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Quien lo pegue tendrá este tablero.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Banderas restantes</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Tamaño y minas…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Cambiaron todas las iguales</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Casillas cambiadas: %L1. %2 lo deshace.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Un tablero o una repetición puede ocupar hasta %1 MiB.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>No es un tablero ni una repetición en un formato conocido.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>Es un conjunto de repeticiones. Impórtalo y ábrelas desde el historial.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>El nombre debe terminar en .txt o .mbf para un tablero, o en .evf para una repetición.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Una posición no se puede convertir: no dice dónde están las minas.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Aquí empieza un segundo tablero. Deja solo uno por archivo.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>El tablero mezcla las minas (*) de un mapa con los números o banderas de una posición.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>El enlace está mal escrito o incompleto: sus minas no encajan con su tamaño.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>Este ID solo contiene una semilla. Cava una casilla en ese juego y copia después el ID de Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Abrir tablero o repetición</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Tableros y repeticiones (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>El portapapeles</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>El texto arrastrado</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>No se puede abrir el tablero</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Abrir un tablero</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Al abrir este tablero se abandonará la partida en curso.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>La imagen arrastrada</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln casilla abierta.</numerusform>
            <numerusform>%Ln casillas abiertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>cerrada</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandera</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>signo de interrogación</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>empieza aquí</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandera incorrecta</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, %2% de probabilidad de mina</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Banderas puestas: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, demasiadas banderas</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Mapa en texto (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Tablero (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Repetición (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>No se puede exportar</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Posición (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Demasiadas minas para un inicio con 3×3 libre: cabe %Ln como máximo.</numerusform>
            <numerusform>Demasiadas minas para un inicio con 3×3 libre: caben %Ln como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Demasiadas minas para un inicio seguro: cabe %Ln como máximo.</numerusform>
            <numerusform>Demasiadas minas para un inicio seguro: caben %Ln como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Densidad: %1%. Cabe de 0 a %Ln mina.</numerusform>
            <numerusform>Densidad: %1%. Caben de 0 a %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Los lados van de 1 a %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Girar según la ventana</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Siempre en vertical</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Siempre en horizontal</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Hay más filas de las que indica el encabezado (%n).</numerusform>
            <numerusform>Hay más filas que las %n que indica el encabezado.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>«%1» no es un encabezado como «9x9/10» o «9x9/10 start 4,4».</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Aquí no hay ningún tablero. Un tablero empieza con una línea como «9x9/10».</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>El tablero termina tras %n fila, pero su encabezado indica %1.</numerusform>
            <numerusform>El tablero termina tras %n filas, pero su encabezado indica %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>La fila tiene %n casilla, pero el encabezado indica %1.</numerusform>
            <numerusform>La fila tiene %n casillas, pero el encabezado indica %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>«%1» en %2 no es una casilla: solo se permiten «%3».</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Cerrada</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Con bandera</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Sin mina</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Primer clic</translation>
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
        <translation>El reto necesita una versión más reciente de Surefoot.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>El reto está dañado o incompleto. Pide que te lo envíen de nuevo.</translation>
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
        <translation>Con ella ganarías el %1 de estas partidas. No se encontró ninguna jugada que gane más, así que el resto es suerte.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Con ella ganarías el %1 de estas partidas, y con la mejor jugada, el %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Tu rating</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Ejercicios variados</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Este ejercicio</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>aproximadamente %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dos números</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Cadenas largas</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Conteo de minas</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>No se puede deducir ninguna casilla segura, así que tendrás que adivinar.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>No se encontró ninguna casilla segura, pero la posición es demasiado compleja para descartar que la haya.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Mira cuántas minas quedan.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Mira el número resaltado y cuántas minas quedan.</numerusform>
            <numerusform>Mira los %Ln números resaltados y cuántas minas quedan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Mira el número resaltado y sus casillas vecinas.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Mira el número resaltado.</numerusform>
            <numerusform>Mira en conjunto los %Ln números resaltados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>La mejor apuesta</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Esta casilla es una mina</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Esta bandera está mal</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Esta casilla es segura</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Esta casilla es la mejor apuesta: su probabilidad de mina es de %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>La bandera que tiene está mal.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Además, la bandera en %1 está mal.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>el %1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>%Ln número más</numerusform>
            <numerusform>%Ln números más</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>el total de %Ln mina</numerusform>
            <numerusform>el total de %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>La posición es imposible: ningún mapa encaja con %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Demostrada</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Apuesta forzada</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Apuesta innecesaria</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Mina evidente</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Esta jugada no podía dar con una mina.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Corriste un riesgo de %1, pero la casilla señalada era segura.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Se podía deducir que era una mina, y la casilla señalada era segura.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Se podía deducir que era una mina.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Mala suerte.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>No fue mala suerte.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Además, la bandera tachada está mal.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Además, el número con «!» tiene demasiadas banderas.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Además, el número en %1 tiene demasiadas banderas.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>No se podía deducir ninguna casilla segura.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>No se encontró ninguna casilla segura.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Tu riesgo de %1 era el menor posible.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Tu riesgo era de %1, y el menor era de %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>En parte, mala suerte.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>La casilla señalada de al lado era segura, y seguramente era la que querías.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>Se te fue el clic.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Clic desviado</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Los datos terminan antes de tiempo.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>El valor «%1» no es válido aquí.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>No está en formato %1, o está dañado o incompleto.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>La versión %1 del formato %2 es desconocida.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>El código de evento %1 es desconocido.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>La mina en %1 está fuera del tablero o repetida.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>La partida se jugó con reglas que Surefoot no tiene.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>La partida es demasiado larga para un archivo de repetición.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>No hay jugadas para una repetición. Usa .mbf o .txt para un tablero.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>El formato %1 admite lados de hasta %2, y este tablero es de %3×%4. Usa .txt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>Segundos desde la primera casilla cavada</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>El mínimo de clics que despeja el tablero sin acordes</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>El 3BV resuelto, por segundo</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Cada vez que cavas, marcas o haces un acorde, sirva o no</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiencia</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>El 3BV resuelto, por clic (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Tiempo estimado</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>El tiempo de todo el tablero a este ritmo</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Mínimo de clics</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>El mínimo real, para quien conoce las minas</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Una estimación del mínimo de clics con un algoritmo voraz</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi humano</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Esa estimación, cavando primero las aperturas</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aperturas</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Grupos de casillas vacías</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Grupos de números que no tocan ninguna apertura</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Clics izquierdos</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Clics para cavar, sirvan o no</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Clics derechos</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Marcas puestas o quitadas, sirvan o no</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Acordes</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Acordes, sirvan o no</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Clics/s</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Clics por segundo</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Recorrido</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>Lo que recorrió el puntero, a razón de 16 por casilla</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Clics efectivos</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Clics que abrieron una casilla o marcaron una mina por primera vez</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>La proporción de clics efectivos</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimiento</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>El 3BV resuelto, por clic efectivo</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Un índice de velocidad para comparar los tres niveles clásicos</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Los riesgos superados: 1 equivale a una posibilidad entre 10, y 2, a una entre 100</translation>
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
        <translation>No llegan datos de esta tubería o dispositivo.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Encuentra una mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Un número cuenta las minas de las ocho casillas que lo rodean. Si un 1 toca una sola casilla cerrada, ahí hay una mina. Márcala con clic derecho, pulsación larga o %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Encuentra una casilla segura</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Cuando un número tiene alrededor tantas banderas como indica, sus demás casillas son seguras. Cava una.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Abre varias a la vez</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Haz clic en un número que tenga todas sus banderas y sus demás casillas se abrirán juntas. Eso es un acorde.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Saltar la guía</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Abre todas las casillas sin mina. La primera siempre es segura, y a partir de ahí te acompaña una guía.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Ahora sigue por tu cuenta. Siempre hay una casilla que se puede demostrar segura, y %1 da una pista.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Mostrar dónde</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Primero, una mina</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Primero, una casilla segura</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>En este modo se volverá segura.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Paso %L1 de %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Hacer la jugada</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Un número</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Dos números iguales</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Dos números distintos</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Varios números</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Las minas restantes</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 reducido</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Todo minas</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Todo seguro</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Hueco %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Triángulo %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>Esquina %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>Patrón en T</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Cadena de dependencias</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Contar minas</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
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
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Estable</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Ningún patrón te hace tardar o fallar más que el resto, así que lo mejor son los ejercicios variados.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Practica «%1»: salió mal %L2 veces de %L3.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Practica «%1»: te lleva %2, y un paso fácil, %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Hay muy pocas partidas para juzgar: juega %Ln partida más.</numerusform>
            <numerusform>Hay muy pocas partidas para juzgar: juega %Ln partidas más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Partidas estudiadas</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Un paso fácil</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Pérdida por partida</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Revisando tus partidas: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Practicar «%1»</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Ejercicios variados</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>Las filas tienen %n mina, pero el encabezado indica %1.</numerusform>
            <numerusform>Las filas tienen %n minas, pero el encabezado indica %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Todas las casillas son minas, así que no hay nada que cavar.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>El inicio %1 es una mina.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>El primer 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Un número indica cuántas minas lo tocan, incluidas las diagonales. Busca el 1 que toca una sola casilla cerrada, por la esquina, y marca esa mina. Todo 1 que toque la bandera queda completo, así que cava sus demás casillas.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Minas encontradas</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Cuando un número ya toca todas sus minas, sus demás casillas vecinas son seguras. Aquí las banderas están bien. Busca un número con tantas banderas como indica y cava sus demás casillas.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>No sobra ninguna</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Cuando un número solo toca tantas casillas cerradas como indica, todas son minas. Busca un 2 con solo dos casillas cerradas y marca ambas. Luego mira qué números ya tienen todas sus minas.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Acordes</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Cuando un número tenga alrededor tantas banderas como indica, haz un acorde sobre él para abrir de golpe sus demás casillas. Pruébalo en un 1 del centro del tablero y luego en los números que aparezcan. El acorde confía en tus banderas, así que ponlas bien.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 desde el borde</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>El 1 del borde del tablero tiene su mina en una de dos casillas. El siguiente 1 toca ambas, así que esa mina también es la suya. Su tercera casilla tiene que ser segura.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>El patrón 1-2</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Mira un 1 junto a un 2. En las dos casillas que comparten solo cabe una mina, así que la tercera casilla del 2 tiene que ser una mina. Márcala y mira qué se deduce.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>El patrón 1-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Junto a una fila recta de casillas cerradas, 1-2-1 es el patrón 1-2 por ambos lados. Hay una mina frente a cada 1, y la casilla frente al 2 es segura.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>El patrón 1-2-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Junto a una fila recta de casillas cerradas, 1-2-2-1 solo tiene una solución. Hay una mina frente a cada 2, y las demás casillas vecinas de estos cuatro números son seguras.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Resta las banderas</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>A un 2 que toca una bandera solo le falta una mina, así que actúa como un 1. Resta la bandera a los números vecinos y busca un 1-1 que empiece en el borde del tablero.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Cadena de números</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>A veces hacen falta tres o más números para demostrar algo. Supón que una casilla es una mina y sigue lo que eso implica de un número al siguiente. Si a un número le sobran o le faltan minas, la casilla es segura.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Cuenta las minas</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>El conteo de minas restantes también da información. Aquí solo queda una mina, y al 3 aún le falta una. Así que toda casilla que no toque el 3 es segura.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>El conteo decide</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Aquí los números permiten dos opciones: una mina en la casilla central, o una a cada lado de ella. Mira cuántas minas quedan. Solo una opción usa exactamente esa cantidad.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Uno de los 1 con aro tiene su mina en una de dos casillas. El otro 1 toca las dos, y tres más. Esa mina también es la suya, así que las tres son seguras.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>El 1 solo permite una mina en las dos casillas que comparte con el 4. El 4 necesita tres más y solo tiene otras tres casillas. Las tres son minas.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>El 1 permite una mina en las casillas que comparte con el 2. Así que el 2 necesita una mina en su casilla propia y otra en una compartida. Eso completa el 1, y su casilla propia es segura.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>El 1 permite una mina en las casillas que comparte con el 4. Así que el 4 necesita minas en sus tres casillas propias y en una compartida. Eso completa el 1, y su casilla propia es segura.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>El 3 con aro toca una bandera, así que actúa como un 2. Junto al 1 forma el patrón 1-2, y su tercera casilla es una mina.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Cada 2 exterior toca una bandera, así que actúa como un 1. La fila queda en 1-2-1, con una mina delante de cada 2 exterior.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>El 1 con aro de abajo tiene su mina a la izquierda o a la derecha del hueco. El 1 del hueco toca ambas casillas, así que las tres del fondo son seguras.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Este hueco es más hondo. El 1 de la entrada tiene su mina a la izquierda o a la derecha. El 1 del fondo toca ambas casillas, así que sus otras tres son seguras.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Los 1 con aro no se tocan, pero comparten dos casillas. El de abajo no tiene otras, así que su mina está ahí. Las demás casillas del 1 de arriba son seguras.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Los 1 con aro comparten tres casillas. El de abajo no tiene otras, así que su mina es una de las tres. Las demás casillas del 1 de arriba son seguras.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>El 1 permite una mina en las tres casillas que comparte con el 2. Así que el 2 necesita una mina en su cuarta casilla y otra en una compartida. Eso completa el 1, y sus demás casillas son seguras.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>El 2 permite dos minas en las tres casillas que comparte con el 3. Así que el 3 necesita una mina en su cuarta casilla y dos en las compartidas. Eso completa el 2, y sus demás casillas son seguras.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>El 2 permite dos minas en las tres casillas que comparte con el 4. Así que el 4 necesita minas en sus dos casillas propias y en dos compartidas. Eso completa el 2, y sus casillas propias son seguras.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>El 1 permite una mina en las dos casillas que comparte con el 2. Así que el 2 necesita una mina en su tercera casilla y otra en una compartida. Eso completa el 1, y sus demás casillas son seguras.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>El 3 comparte un par de casillas con cada 1, y en cada par solo cabe una mina. Así que la esquina es su tercera mina, y cada par tiene una. La casilla que sigue a cada 1 es segura.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Cada 2 exterior tiene tres casillas, así que pone al menos una mina en el par que comparte con el 2 central. Eso completa el central, y la esquina es segura. La casilla que sigue a cada 2 exterior es una mina.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>El 2 tiene dos pares de casillas y comparte cada uno con un 1. En ningún par caben dos minas, así que cada uno tiene una. Eso completa los dos 1, y todas sus demás casillas son seguras.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Cada 1 con aro tiene una mina en un par de casillas. Resta esos pares como si fueran banderas: el 3 actúa como un 2, y el 2 como un 1. Es otra vez el patrón 1-2.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>Lo que un número dice de unas casillas se puede pasar al siguiente, a lo largo de la fila. Empieza por un extremo y mira qué le queda al 1 del otro. Una pista muestra cada paso.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Lecciones hechas</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>El clic izquierdo cava o, en un número, hace un acorde. El derecho pone una bandera.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Era una mina. Vuelve a mirar.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Muy bien!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>¡Muy bien! Has hecho todas las lecciones.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Practicarlo</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>No se puede abrir el archivo: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>No es un archivo de texto.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>La línea tiene más de %n carácter.</numerusform>
            <numerusform>La línea tiene más de %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>El texto de un tablero puede ocupar hasta %1 MiB.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Error de lectura: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Empezado</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Resuelto sin errores ni pistas</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Primera palada</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Despeja un tablero.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>De la casa</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Despeja 10 tableros.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Jardinero</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Despeja 100 tableros.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Excavadora</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Acumula un 3BV total de 10&#xa0;000.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Con paso firme</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Despeja 5 tableros seguidos.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>A medio camino</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Gana en Intermedio.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>La cumbre</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Gana en Experto.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Contra todo pronóstico</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Gana en Experto en modo Clásico.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Paso ligero</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Gana en Principiante en menos de 15 segundos.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>A buen ritmo</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Gana en Intermedio en menos de 60 segundos.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>A toda máquina</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Gana en Experto en menos de 150 segundos.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Manos rápidas</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Despeja un tablero con un 3BV de 30 o más a 2 3BV/s.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>De memoria</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Despeja sin banderas un tablero con un 3BV de 30 o más.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Ni un clic de más</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Despeja un tablero con un 3BV de 30 o más superando el 100% de eficiencia.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Cuentas claras</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Despeja un tablero que requiera el conteo de minas.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Campo abierto</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Despeja un tablero con un 3BV de 500 o más.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Buenos días</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Despeja un tablero diario.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Una semana en ruta</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Despeja el tablero diario 7 días seguidos.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Hoyo en uno</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Despeja un tablero cavando una sola vez.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Por un pelo</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Pierde cuando quede una sola casilla segura.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Rodeado</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Descubre un 7 o un 8.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Siete vidas</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Consigue que se te perdonen 3 apuestas en una partida.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Abeja obrera</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Gana en Intermedio con hexágonos.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>La vuelta al mundo</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Gana en Intermedio en un toroide.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Armado caballero</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Gana en Intermedio con saltos de caballo.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Primera pieza</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Resuelve un acertijo.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Pasar página</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Resuelve un capítulo entero.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Buen lector</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Resuelve 60 acertijos de la campaña.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>De cabo a rabo</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Resuelve toda la campaña.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Mirando las estrellas</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Gana 30 estrellas en la campaña.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Siete mañanas</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Resuelve 7 acertijos diarios.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Gran pensador</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Resuelve un acertijo nuevo de dificultad 5 sin errores ni pistas.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Mover a la izquierda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover a la derecha</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover arriba</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover abajo</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Cavar o hacer acorde</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Leer las casillas vecinas</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Un toque o clic cava</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Un toque o clic pone una bandera</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>&amp;Mostrar probabilidades</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Revisar la partida</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>Tablero de &amp;hoy</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modo</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>Nivel de &amp;lógica</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Abrir tablero o repetición…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>&amp;Copiar código para compartir</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>Copiar la p&amp;osición</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>Pe&amp;gar código o tablero</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Restablecer zoom</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>A&amp;justar la ventana al tablero</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo de minas</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Paso &amp;anterior de la demostración</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>Paso &amp;siguiente de la demostración</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Partida &amp;guiada</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>&amp;Todo el entrenamiento</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Todo el entrenamiento</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>&amp;Tablero a medida</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>&amp;Mínimo de clics</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>Las dos repeticiones lado a lado</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>Elegir los &amp;contadores…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>Tus &amp;nombres…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Competir contra esta partida</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>Rango de &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>&amp;Retar a alguien…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>Copiar el resultado &amp;diario</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Analizar esta posición</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Jugar el tablero analizado</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Copiar el tablero como imagen</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Imagen copiada</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Todos los acertijos</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Probar una suposición</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Uno de estos: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Un mapa para jugar, una posición para analizar o una repetición para ver.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Un tablero personalizado, como 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Si FILE no se puede abrir, inicia igualmente y explica el motivo en la ventana.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Indica --level o --size, no ambos.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>Esa cuadrícula solo tiene los niveles beginner, intermediate y expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Abre todas las casillas sin mina. Cada número indica cuántas de las ocho casillas vecinas son minas. Marca con una bandera las minas que tengas claras.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Cuando un número tenga alrededor tantas banderas como indica, haz un acorde sobre él para abrir de golpe sus demás casillas vecinas.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>En el modo Sin adivinar siempre puedes deducir alguna casilla segura. Si te atascas, recorre todo el borde y cuenta las minas que quedan.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Táctil</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clic izquierdo</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Tocar</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Clic derecho o Ctrl+clic</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Mantener, o tocar con dos dedos</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Acorde</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Clic en el número</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Tocar el número</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Rueda, o arrastrar con botón central</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastrar</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+rueda</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>Pellizcar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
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
        <translation>Experto</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Sin adivinar</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Indulgente</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Tablero fijo</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Cualquier nivel</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln mina</numerusform>
            <numerusform>%1×%2, %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>Este tablero se despeja con pura lógica.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Las minas están al azar, así que quizá tengas que adivinar.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Si no hay casillas seguras, toda apuesta que pueda salir bien saldrá bien.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Una posición para estudiar con probabilidades y pistas. No se puede cavar.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Este tablero se juega tal cual, así que quizá tengas que adivinar.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Tablero importado</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tablero diario</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Diabólico</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Estricto</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Difícil de principio a fin</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Mi patrón más flojo</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Cualquier tablero</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Este tablero se despeja con pura lógica, y toda apuesta acaba en una mina.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Toroide</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Saltos de caballo</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Aquí un número solo toca las casillas a un salto de caballo. Señálalo para verlas.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>Los bordes opuestos están unidos, y los números cuentan a través de ellos.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>La posición no dice cuántas minas hay. Indícalo con --mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Asistida</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Tablero del %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Solo se clasifica este primer intento. Despéjalo hoy en cualquier intento para mantener tu racha.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>El tablero de un día pasado queda marcado en el calendario, pero no se clasifica ni cuenta para la racha.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Tu intento clasificado terminó. Despeja hoy este mismo tablero y tu racha seguirá contando.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>¿Es tu primera vez? En Entrenar hay lecciones breves, y %1 muestra las reglas.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Nivel de lógica</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Tu récord</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Colocando las minas…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Si la barra se llena sin encontrar un tablero, la búsqueda termina.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Cava la casilla señalada para empezar.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Cava donde quieras para empezar.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Hasta la primera casilla puede ser una mina.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Las probabilidades son estimadas: esta posición es demasiado compleja para un cálculo exacto.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Apuesta perdonada: las minas se recolocaron para que fuera segura.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Cada cifra es la probabilidad exacta de mina, en porcentaje redondeado.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% despejado</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>¡Despejaste el campo!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>Mejoraste tu récord en %1</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Pisaste una mina</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Reintentar este tablero</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Jugar este tablero</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Perdonada</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Mina pisada</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Jugada %L1 de %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Reintentar desde aquí</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>No se encontró un tablero</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Demasiadas minas</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Todos los tableros probados obligan a adivinar.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Con un inicio libre cabe %Ln como máximo.</numerusform>
            <numerusform>Con un inicio libre caben %Ln como máximo.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Ninguno de los tableros probados tiene el nivel de lógica que pediste.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Usar cualquier nivel</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>Usar %Ln mina y cualquier nivel</numerusform>
            <numerusform>Usar %Ln minas y cualquier nivel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>Usar %Ln mina</numerusform>
            <numerusform>Usar %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Jugar Clásico</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>A medida</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Ninguno de los tableros probados tiene lo que pediste. En un tablero mayor hay más sitio.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Usar cualquier tablero</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Eso no estaba demostrado</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>En este modo, toda apuesta acaba en una mina.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>Estaba demostrado que la casilla señalada era segura.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Sin errores</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errores</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Reflexión</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Movimiento del puntero</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pausas</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>n.º %L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Deshacer la jugada</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Practicar «%1»</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Es imposible despejarlo con menos clics: el mínimo es %L1.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Hizo falta %Ln clic; bastaba con %L1.</numerusform>
            <numerusform>Hicieron falta %Ln clics; bastaba con %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Usaste %Ln clic; bastaba con %L1.</numerusform>
            <numerusform>Usaste %Ln clics; bastaba con %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Mínimo de clics</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Competir contra esta partida</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a alguien</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Sin despejar</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Prepárate para la carrera</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>La casilla señalada se cava sola al acabar la cuenta atrás.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Un código solo lleva el tiempo, así que el fantasma va a ritmo constante.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s por delante</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s por detrás</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Perdiste la carrera</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>¡Ganaste la carrera!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 más</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 menos</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Tiempo ganado</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Tiempo perdido</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Mínimo de clics hallado</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Este tablero es demasiado grande para demostrar que no basta con menos.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Esta es la partida ideal, para quien sabe dónde están las minas.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Acorde</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>Los clics señalados no hacían falta.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Clics de sobra</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Rodeos</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Ver la partida ideal</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>Busca&amp;minas</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Código copiado</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Quien lo pegue tendrá este tablero.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Contiene las minas, así que esta partida cuenta como asistida.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Banderas restantes</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Personalizar tamaño…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Reflexión larga</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>El tablero analizado</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Inicio seguro sin 3×3</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Modo %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Primer clic</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandera incorrecta</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Clic desviado</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>Pendientes</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Este ya lo dominas.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Volverá en unos minutos.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Volverá en %Ln día.</numerusform>
            <numerusform>Volverá en %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Revisando tus partidas…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Nada que repasar por ahora</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Cada error y cada reflexión larga de tus partidas llega aquí, con el tablero girado o reflejado. Vuelve hasta que lo resuelvas rápido.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jugar una partida</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Ejercicios variados</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>De tu partida del %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Hechos: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>La imagen que se leyó</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Una imagen puede ocupar hasta %1 MiB.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Una imagen puede tener hasta %1 píxeles por lado y %2 millones en total. Recórtala al tablero.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>La imagen está dañada o incompleta.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>No se encontró ningún tablero en esta imagen. Debe mostrar un tablero entero y derecho, con casillas cuadradas de 16 a 100 píxeles.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Hay más minas que casillas.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Estas casillas pueden estar mal leídas: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>El de hoy te espera</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Despejado hoy</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Aún sin despejar</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Esto es un mapa, que muestra sus minas. Solo se puede analizar una posición.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>La demostración es demasiado larga para mostrarla: hay que probar todos los mapas posibles.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Los jugadores lo llaman «%1».</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Resta las minas conocidas y %1 actúa como %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>El conteo de minas decide: hay tantas minas como casillas cerradas.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>El conteo de minas decide: no queda ninguna por encontrar, así que las demás casillas son seguras.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Una casilla vacía no toca ninguna mina, así que todas sus vecinas son seguras.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Este %n ya toca su mina, así que sus demás casillas son seguras.</numerusform>
            <numerusform>Este %n ya toca sus %n minas, así que sus demás casillas son seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Este %n solo toca una casilla cerrada, así que ahí hay una mina.</numerusform>
            <numerusform>Este %n solo toca %n casillas cerradas, así que todas son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Sin contar las que ya se sabe que son seguras, este %n solo toca una casilla, así que ahí hay una mina.</numerusform>
            <numerusform>Sin contar las que ya se sabe que son seguras, este %n solo toca %n casillas, así que todas son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>Queda %Ln mina en todo el tablero.</numerusform>
            <numerusform>Quedan %Ln minas en todo el tablero.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>El grupo&#xa0;%1 reúne todas las casillas aún en duda.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>No se solapan, y juntos forman el grupo&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Todas sus casillas son seguras.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Todas sus casillas son minas.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Este %1 necesita %n mina.</numerusform>
            <numerusform>Este %1 necesita %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Este %1 ya toca %n mina conocida, así que actúa como un %2.</numerusform>
            <numerusform>Este %1 ya toca %n minas conocidas, así que actúa como un %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Así que sus casillas, el grupo&#xa0;%1, tienen exactamente %n mina.</numerusform>
            <numerusform>Así que sus casillas, el grupo&#xa0;%1, tienen exactamente %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>El grupo&#xa0;%1 es parte de sus casillas, así que tiene como mucho %n mina.</numerusform>
            <numerusform>El grupo&#xa0;%1 es parte de sus casillas, así que tiene como mucho %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>El resto del grupo&#xa0;%1 es el grupo&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Queda una mina para la única casilla restante del grupo&#xa0;%1.</numerusform>
            <numerusform>Quedan %Ln minas para las otras %Ln casillas del grupo&#xa0;%1, así que todas son minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>No quedan minas, así que la otra casilla del grupo&#xa0;%1 es segura.</numerusform>
            <numerusform>No quedan minas, así que las otras %Ln casillas del grupo&#xa0;%1 son seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Llamémoslo grupo&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Supón que esta casilla fuera una mina.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Supón que esta casilla fuera segura.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Supón también que %1 es una mina.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Supón también que %1 es segura.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>Entonces el %1 obliga a que %2 sea una mina.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>Entonces el %1 obliga a que %2 sea segura.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>conteo de minas</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Supón que las demás casillas con «?» son lo que muestra el dibujo.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Los números con letra fuerzan entonces, por orden, las marcas punteadas.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>No hay forma de que sea una mina, así que es segura.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>No hay forma de que sea segura, así que es una mina.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Eso exige más minas de las que quedan.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Así no hay sitio suficiente para las minas que quedan.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Así, al %1 le sobran minas.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Así, al %1 le faltan minas.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>El grupo&#xa0;%1 tiene exactamente %Ln mina.</numerusform>
            <numerusform>El grupo&#xa0;%1 tiene exactamente %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>El grupo&#xa0;%1 tiene como mucho %Ln mina.</numerusform>
            <numerusform>El grupo&#xa0;%1 tiene como mucho %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>El grupo&#xa0;%1 tiene al menos %Ln mina.</numerusform>
            <numerusform>El grupo&#xa0;%1 tiene al menos %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Así que el grupo&#xa0;%1 tiene exactamente %Ln mina.</numerusform>
            <numerusform>Así que el grupo&#xa0;%1 tiene exactamente %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Así que el grupo&#xa0;%1 tiene como mucho %Ln mina.</numerusform>
            <numerusform>Así que el grupo&#xa0;%1 tiene como mucho %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Así que el grupo&#xa0;%1 tiene al menos %Ln mina.</numerusform>
            <numerusform>Así que el grupo&#xa0;%1 tiene al menos %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Solo una de sus casillas queda fuera del grupo&#xa0;%1.</numerusform>
            <numerusform>Solo %Ln de sus casillas quedan fuera del grupo&#xa0;%1.</numerusform>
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
        <translation>De ese total, el grupo&#xa0;%1 tiene %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>De ese total, el grupo&#xa0;%1 tiene como mucho %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>De ese total, el grupo&#xa0;%1 tiene al menos %L2.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Cada casilla del grupo&#xa0;%3 está en el grupo&#xa0;%1 o en el %2. Una mina en cualquier otra casilla común a ambos gastaría una de cada uno y dejaría muy pocas para el grupo&#xa0;%3. Así que esas casillas son seguras.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Para llegar a este total hacen falta todas sus casillas cerradas, así que todas son minas.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Este total ya tiene todas sus minas, así que sus demás casillas son seguras.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Hacer la jugada</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Supongamos</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>No puede ser</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Cava y marca a tu gusto. Nada cuenta y nada se revela.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>El conteo de minas no cuadraría.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>El dato señalado con «!» no podría cumplirse.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Volver atrás</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Eso no estaba demostrado</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Cuenta como un error. La casilla queda como estaba.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>Podría ser una cosa u otra. Las minas punteadas cumplen todos los datos, y con ellas tu jugada es errónea.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>sin casilla</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>segura, sin número</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Lápiz %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>supuesta mina</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>supuesta segura</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>minas en esta fila: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>minas en esta columna: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>minas en la región %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>región %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Algo nuevo</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Resuelve la mitad del capítulo anterior para abrirlo.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>De dos en dos</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Casillas mudas</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Filas y columnas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Cada mina cuenta</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Cadenas largas</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Todo junto</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Cava o marca solo lo que puedas demostrar.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Compara dos números que compartan casillas.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Un «?» es seguro, pero no dice nada.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Un total cuenta las minas de su línea.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Cada casilla tiene seis vecinas.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Un total cuenta las minas de su color.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>El conteo de minas también es un dato.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Lleva al siguiente número lo que te dice el anterior.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Usa todo lo que has aprendido.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Acertijo diario</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Acertijo nuevo</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Dificultad %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Un número cuenta las minas a un salto de caballo.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Lápiz %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Probar una suposición</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>No se encontró ningún acertijo. Inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Esto borra lo que has hecho en este acertijo.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Acertijo %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Banderas restantes</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Todos los acertijos</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente acertijo</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>Esta posición no dice cuántas minas hay. Cuenta también las que tienen bandera.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Este texto se puede leer de más de una forma. ¿Cuál es la correcta?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>La posición, para analizarla</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>El mapa, para jugarlo</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>N.º %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Deduce una casilla en cada tablero durante tres minutos. Cada vez son más difíciles. Cinco aciertos seguidos suman cinco segundos, y un fallo resta diez.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Deduce una casilla</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Fallo: diez segundos menos.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Cinco seguidas: cinco segundos más.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>¡Tu mejor contrarreloj!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Se acabó el tiempo</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>N.º %L1 de %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Jugar de nuevo</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Seguir desde %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>El código para compartir está mal escrito o incompleto.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>El código para compartir requiere una versión más reciente de Surefoot.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size admite ANCHOxALTO/MINAS, como 30x16/99, no «%1».</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start admite X,Y, como 0,0, no «%1».</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>El total de minas, para una posición que no lo indica.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>La cuadrícula: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Un tablero no puede ser de %1×%2: sus lados van de 1 a %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 tiene más minas que casillas.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>El inicio %1 está fuera del tablero, que va de 0,0 a %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 tiene demasiadas minas para un inicio con 3×3 libre: el máximo es %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 tiene demasiadas minas para un inicio seguro: el máximo es %2.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>«%1» no es una cuadrícula. Las opciones son square, hex, torus y knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Los lados de un toroide deben medir al menos 3.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 solo admite casillas cuadradas, y este tablero usa otra cuadrícula. El texto y los códigos para compartir admiten cualquiera.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Contadores</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Aparecen junto al tablero y en los récords. Mientras juegas, solo se ven los que no revelan nada.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Tus nombres</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Aún no se ha importado ninguna repetición. Suelta una carpeta con ellas sobre la ventana.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>¿Cuáles de estos jugadores eres tú? «Diagnóstico» y «Tus errores» usarán también esas repeticiones.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: la mayoría de los tableros tiene un 3BV de %L2 a %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Reto copiado</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Quien lo pegue competirá contigo en este tablero.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Retar a alguien</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Reto (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>No se puede exportar</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Resultado copiado</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>No revela nada del tablero.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>El fantasma</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Asistida</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Las filas no miden lo mismo: la fila 1 tiene %1 y la fila %2 tiene %3.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Las filas forman un tablero de %1×%2, pero el encabezado indica %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Aquí hay más de un tablero.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Hay palabras entre las filas del tablero.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>«%1» parece una fila, pero tiene demasiados símbolos distintos.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Practicar «%1»</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Partida guiada</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Aprende las reglas en una partida fácil, con una guía a tu lado.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Cuando quieras</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Empieza aquí</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Todos los patrones que usan los jugadores, cada uno en un tablero pequeño.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Progreso: %L1 de %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Ejercicios</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Busca jugadas seguras en posiciones siempre nuevas, a tu nivel.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Aún sin rating</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Contrarreloj</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Todos los ejercicios que puedas en tres minutos.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Aún sin puntuación</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Mejor puntuación: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Tus errores</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Las jugadas de tus partidas en las que fallaste o tardaste mucho.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Nada pendiente</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Qué patrones te cuestan tiempo y qué practicar ahora.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Partidas estudiadas: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Pendientes: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Estos símbolos no pueden representar todos una casilla cerrada: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Las reglas permiten más de una lectura: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>un espacio</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>No está claro qué símbolo representa una mina.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>Tanto %1 como %2 parecen representar una casilla cerrada.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>El número en %1 no coincide con las minas que lo rodean.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 es un cero</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 es una mina</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Hay más minas que casillas.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Un número tiene alrededor menos casillas cerradas de las que indica.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 es una casilla cerrada</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 es el propio historial. Elige otro archivo.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 es de una versión más reciente de Surefoot y se deja como está.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>A %1 le faltan tablas de un historial.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Otro programa está escribiendo %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Esta partida no se guardó: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Las últimas jugadas de esta partida no se guardaron: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 está dañado. Partidas ilegibles: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 no es un historial, o no se puede leer ninguna de sus partidas.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>No se puede leer la carpeta %1.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 no es una repetición ni un historial.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Esta partida se guardó con una versión más reciente de Surefoot.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>El registro de esta partida está dañado.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Partidas copiadas: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Partidas añadidas: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Ya estaban en el historial: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>El historial estaba dañado</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>No se pueden guardar las partidas</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>No se puede reanudar la última partida</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Partidas recuperadas: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>El archivo anterior se conserva como %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>De ellas, sin repetición: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Omitidas: %L1.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Sobre o Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>O Campo Minado em que você nunca precisa chutar.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Software livre sob a licença MIT, feito com Qt.
As traduções foram feitas por um modelo de IA.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>Faixa de 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Sortear só tabuleiros dentro desta faixa</translation>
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
        <translation>Vale para este tamanho de tabuleiro. Essas partidas ficam marcadas e têm seus próprios melhores tempos.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blocos</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>&amp;Nível inicial da Maratona:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>&amp;Repetir tecla pressionada após:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>E &amp;depois a cada:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Na hora</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>&amp;Velocidade da queda suave:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Desafiar alguém</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Quem colar o código no Surefoot, ou abrir o arquivo, disputa uma corrida com você neste tabuleiro. O arquivo também leva o seu replay.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Seu &amp;nome:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Código do desafio</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Salvar um arquivo…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Copiar o código</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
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
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Vezes</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Tempo habitual</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Em relação ao fácil</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Tempo perdido</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendência</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Todos os treinos</translation>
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
        <translation>A&amp;lterar</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Adicionar</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>R&amp;emover</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>&amp;Redefinir tudo</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>Visual e &amp;som</translation>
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
        <translation>&amp;Reduzir movimento: sem partículas, ondas nem tremores</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Volume:</translation>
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
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Treinador</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Recordes</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Partida</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Jogos</translation>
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
        <translation>Clicar em um número &amp;marca as vizinhas quando todas são minas</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>&amp;Esmaecer os números completos</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>Destacar um número com bandeiras &amp;demais</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>A&amp;pontar para um número mostra as vizinhas</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Estas opções só usam o que você vê, então seus melhores tempos continuam valendo.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Tamanho &amp;fixo da casa:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Tamanho da casa</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>A&amp;justar a janela ao tabuleiro</translation>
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
        <translation>Clique esquerdo em um &amp;número abre as casas vizinhas</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>O botão do meio, ou os dois botões juntos, sempre fazem isso.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Clique esquerdo em uma bandeira a &amp;remove</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Caso contrário, não faz nada. Nunca cava.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Um segundo clique direito põe uma &amp;interrogação</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>É só um lembrete: a casa ainda pode ser cavada.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Seu nome nos replays exportados:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>Campo &amp;Minado</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>&amp;Dificuldade:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>Lar&amp;gura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>M&amp;inas:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>Ta&amp;buleiros altos:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>M&amp;odo:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>&amp;Primeiro clique tradicional: seguro, mas sem 3×3 livre</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>G&amp;rade:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Tabuleiro e modo</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Só vitórias</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Sem &amp;bandeiras</translation>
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
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Abrir um tabuleiro</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leitura</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>O tabuleiro como foi lido</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Minas no tabuleiro todo:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Melhores</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Tabuleiro e modo</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Sem &amp;bandeiras</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Melhores partidas</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Tipo de tentativa</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Exportar em C&amp;SV…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Conquistas</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Conquistas</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Diário</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Tabuleiros diários</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Melhores primeiras tentativas</translation>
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
        <translation>&amp;Tentar de novo</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>Exc&amp;luir</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Dados de velocidade</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>Suas primeiras tentativas, da mais rápida à mais lenta. Dias passados ficam marcados, mas não entram na classificação.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>A melhor de cada 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dado</translation>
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
        <translation>Corrida</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Jogada anterior (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← e → percorrem as jogadas. ↑ e ↓ pulam entre os chutes.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Próxima jogada (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Reproduzir ou pausar (Espaço)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Velocidade (+ e −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Tamanho e minas</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>Lar&amp;gura:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Altura:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Minas no tabuleiro todo:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>G&amp;rade:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Continue jogando para descobrir.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Fazer backup do histórico</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Históricos (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importar partidas</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Históricos e replays (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>A importação foi interrompida. Importe os mesmos arquivos de novo para adicionar o resto.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Escolha um jogo</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Ainda não há partidas classificadas</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Nenhuma partida para mostrar</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Isso encerra a partida em andamento.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>linha %L1, coluna %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>acima à esquerda: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>acima: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>acima à direita: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>esquerda: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>direita: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>abaixo à esquerda: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>abaixo: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>abaixo à direita: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Todos os tabuleiros</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Qualquer resultado</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Qualquer tentativa</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Exportar o histórico</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Planilha (%1)</translation>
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
        <translation>Não foi possível ler o histórico.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Não foi possível exportar</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Qualquer dado</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Todos os jogos</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Esta tecla tem uma função fixa</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>Também usada para “%1”</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Escolha um comando, pressione Espaço e depois a tecla que quiser.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Pressione uma tecla para “%1”, ou Esc para deixar como está.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Um destes: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>A mesma semente e a mesma casa inicial geram o mesmo tabuleiro.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>O Campo Minado em que você nunca precisa chutar.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Campina</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Claro ou escuro, conforme o sistema</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Igual ao sistema</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Conquista: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Não é possível salvar as configurações</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>Não é possível gravar em %1, então as mudanças valem só até você sair.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Não foi possível abrir o tabuleiro</translation>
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
        <translation>Segundos jogados</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Dados de velocidade</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Argumento inesperado: “%1”.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 aceita um número inteiro de %2 a %3, não “%4”.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 aceita um valor dentre %2, não “%3”.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Veja “%1 --help”.</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Que bom que você voltou</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Clique ou pressione %1 para continuar</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Ainda não há partidas classificadas</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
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
        <translation>Média das últimas %L1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Uma partida</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Segundos conforme o 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>A melhor com este 3BV ou mais</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>A causa das derrotas</translation>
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
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>Inacabada</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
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
        <translation>Concluída</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Primeira tentativa</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Tabuleiro conhecido</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Prática</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistida</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Seu recorde!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>%L1º lugar de %L2</translation>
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
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Pontos: %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Novo recorde pessoal!</translation>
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
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Isso encerra a partida em andamento.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>A partida não está mais no histórico.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Esta partida está em andamento em outra janela.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Jogar o tabuleiro de hoje</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Jogar o tabuleiro deste dia</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Obtidas: %L1 de %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Dias seguidos</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Máx. de dias seguidos</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Dias vencidos</translation>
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
            <numerusform>Excluir %Ln partida? Não é possível desfazer.</numerusform>
            <numerusform>Excluir %Ln partidas? Não é possível desfazer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Não é possível excluir uma partida em andamento, nem enquanto o histórico não puder ser gravado.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progresso</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Estes replays foram importados e só são classificados entre si.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Só contam as primeiras tentativas não assistidas em um tabuleiro novo.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Só contam as primeiras tentativas em um tabuleiro novo. Uma partida abandonada conta como não vencida.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Toda tentativa conta. Só as vitórias sem ajuda são classificadas.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Isso inicia uma nova partida.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>Veja a página “%1”.</translation>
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
        <translation>% de vitórias</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Sequência</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Maior sequência</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Mediana</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Tempo de jogo</translation>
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
        <translation>Fora do gráfico: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Tempos por semana, em segundos</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Pontos por semana</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Distribuição dos tempos, em segundos</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Distribuição dos pontos</translation>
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
        <translation>Mostrar a pasta</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Um histórico anterior foi posto de lado</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>As partidas que ainda podem ser lidas nele podem ser adicionadas a este.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Recuperá-las</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Deixar como está</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Dias seguidos</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Nova partida</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>&amp;Tentar esta partida de novo</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Dificuldade</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Dica</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>&amp;Ver o replay</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Dados de velocidade</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Treinar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Enigmas</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Recordes</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>&amp;Melhores partidas</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Estatísticas</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Histórico</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Conquistas</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>Calendário &amp;diário</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>Fazer &amp;backup…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importar…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Tela &amp;cheia</translation>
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
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Con&amp;figurações…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Como jogar</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>&amp;Sobre o Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Progresso</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Importar u&amp;ma pasta…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Pressione Esc de novo para ir para %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Sua partida fica guardada. Volte com %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Tentar esta partida</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Jogar de novo</translation>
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
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Próximo</translation>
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
        <translation>Nível %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Linhas restantes</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Sem fim, a partir do nível %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 linhas, contra o relógio</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 minutos, por pontos</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Definir nível inicial…</translation>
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
        <translation>Queda suave</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Queda rápida</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Sprint concluído!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Tempo esgotado!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Fim de jogo</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Peças por segundo</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Peças</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Blocos</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Esta peça deixa um buraco onde quer que vá: guarde-a e jogue a outra.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Ela deixa buraco onde quer que vá, mas em nenhum lugar deixa menos que aqui.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Aqui ela elimina um buraco.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Aqui ela não deixa buraco. Lugares sem buraco: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Linhas que elimina: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Deixa o topo mais plano, e mais peças se encaixam.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Nenhuma peça deixou um buraco evitável.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Buracos evitáveis</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Teclas apertadas</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Teclas a mais</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Peça %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Escavar</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Prática</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 linhas de entulho, contra o relógio</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Sem gravidade, com desfazer e dicas</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Meia-volta</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Tudo escavado!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Escolha uma peça para ver um lugar melhor. “Próximo” passa por todas.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>Nas cruzes, ela cobriu um espaço vazio. Nos anéis, não teria coberto nenhum.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Mestre de obras</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Elimine 1.000 linhas no total.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Quatro de uma vez</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Elimine quatro linhas com uma peça.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Reviravolta</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Elimine duas linhas com um T-spin.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>No embalo</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Elimine linhas com 5 peças seguidas.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Linha de chegada</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Conclua um Sprint.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Impecável</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Esvazie o tabuleiro.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Mover para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover para a direita</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Girar para a direita</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Girar para a esquerda</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Queda suave</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Queda rápida</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Mova e gire cada peça enquanto ela cai. A sombra mostra onde ela vai parar, e você pode guardar uma peça para depois.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mouse ou toque</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Arrastar para os lados</translation>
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
        <translation>Arrastar para baixo</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Deslizar rápido para baixo</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Deslizar rápido para cima</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Meia-volta</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;fazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Linhas completas são eliminadas. Quanto mais linhas de uma vez, mais pontos, e a cada dez as peças caem mais rápido.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Gire um T em um vão apertado para fazer um T-spin: assim duas linhas valem mais que quatro comuns. Back to back e combos dão pontos extras.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Nível %L1</translation>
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
        <translation>Simples</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Dupla</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Tripla</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Quádrupla</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>Tudo limpo!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linhas</translation>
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
        <translation>Peças/s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Diferença</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>Esmagar %L1: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Toque nos doces para esmagá-los e mandá-los para a caixa. Quanto mais doces de uma vez, maior o bônus!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Troque estas duas frutas. Três iguais que se tocam, em qualquer formato, viram doces.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Os doces ficam onde estão. Troque de novo para fazer mais, de preferência ao lado.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>Em cinco trocas, a meta pode chegar a cerca de %L1 de %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>Em cinco trocas, pode render cerca de %L1 pontos a mais.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Trocar: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Alcança a meta.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Um grupo de quatro dá um doce listrado, que leva toda a sua linha.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Um grupo de cinco dá um doce de estrela, que leva sua linha e sua coluna.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Um grupo de seis dá um doce arco-íris, que leva todas as frutas do seu tipo.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Junta doces separados em um grupo de %L1.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>O grupo cresce para %L1 doces, e cada um vale mais que o anterior.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Começa um grupo de doces que você pode ampliar.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Não há trocas possíveis, e isto abre espaço para frutas novas.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>O que cai depois dá doces de graça: pelo menos %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Não gasta troca e deixa cair as frutas que esperam.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>Em cinco trocas, pode alcançar a meta.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>Por tempo</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 segundos</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Tempo esgotado!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 trocas</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>Essa foi a última troca!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Zen</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>O quanto quiser</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Mandou bem!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Trocas restantes</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Troque frutas e junte três ou mais para fazer doces.
Esmague os doces ligados quando quiser: quanto mais doces de uma vez, mais pontos.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 por troca</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Termine quando quiser. A partir de 30 trocas, a partida é classificada pelos pontos por troca.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Terminar</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Na caixa</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Maior grupo</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Por troca</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Trocas</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>&amp;Doces</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Metas e estrelas</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>As trocas acabaram</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nível %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Regras originais</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Próximo nível</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Escolher um nível</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Complete o pedido: %1. Cada doce conta como a fruta de que foi feito.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Quebre todos os caixotes: esmague doces ao lado ou acerte-os com um especial.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Junte %L1 doces em um só grupo, sem esmagá-lo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln troca</numerusform>
            <numerusform>%Ln trocas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Seu recorde</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Total de estrelas</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Esmague doces, e frutas novas vão cair.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Meta alcançada!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Caixotes</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Um só doce</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Com dica, a vitória vale uma estrela.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Nenhuma troca forma um grupo</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Por trocas de sobra</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Confeiteiro</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Mande 2.000 doces para a caixa no total.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Valeu a espera</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Esmague 15 doces de uma vez.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Pico de açúcar</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Pedido urgente</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Faça 1.000 pontos no modo Por tempo.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Sem pressa</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Faça 100 trocas em uma partida Zen.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Dois em um</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Forme dois grupos com uma só troca.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Esmague 30 doces de uma vez.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>Risca de giz</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Faça um doce listrado.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Estrela cadente</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Faça um doce de estrela.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Além do arco-íris</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Faça um doce arco-íris.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Reação em cadeia</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Esmague 4 doces especiais de uma vez.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Caiu do céu</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Faça 15 doces com uma só queda.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Plano de mestre</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Faça 6.000 pontos no modo Jogadas.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Desempacotado</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Quebre 100 caixotes no total.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Loja aberta</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Vença um nível.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Esgotado</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Vença todos os níveis.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Confeiteiro estrelado</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Ganhe 60 estrelas nos níveis.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Nem uma migalha</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Esmague a bandeja inteira de uma vez.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Bem na hora</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Vença um nível com a última troca.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Mover para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover para a direita</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Escolher ou esmagar</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Ler as casas vizinhas</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Troque duas frutas vizinhas para que três ou mais iguais se toquem. Vale qualquer formato.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Elas viram doces ali mesmo. Nada cai ainda, então você pode juntar mais doces ao lado.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Toque em um doce para esmagar todos os ligados a ele e mandá-los para a caixa. Esperar dá um bônus maior, mas lota a bandeja.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Mouse ou toque</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Arrastar, ou tocar nas duas frutas</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Esmagar</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Tocar no doce</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Ní&amp;vel</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;fazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Grupos de quatro, cinco e seis dão doces especiais, que levam uma linha, uma cruz ou todas as frutas de um tipo. Um caixote quebra quando você esmaga doces ao lado dele.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Sem trocas possíveis: frutas embaralhadas</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln troca</numerusform>
            <numerusform>%Ln trocas</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Nenhuma jogada melhor foi encontrada.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Estas foram as jogadas que mais custaram, segundo uma estimativa de cinco trocas à frente.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Melhores jogadas</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Jogada %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 da meta</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln troca de sobra</numerusform>
            <numerusform>%Ln trocas de sobra</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Perda: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>Em cinco trocas, cada uma leva a cerca de:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>A sua, riscada</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>A dourada</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Trocas</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>pausado</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>doce, grupo de %L1, vale %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>morango</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>laranja</translation>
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
        <translation>mirtilos</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>uvas</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, seleção atual</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Nenhum grupo. Elas voltaram ao lugar.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Doces novos: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Esmagados: %L1. Pontos: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Sem trocas possíveis: frutas embaralhadas</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Esmague o doce na %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Troque %1 com %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>caixote</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>sem casa</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>listrado</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>de estrela</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arco-íris</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>Próximas a cair nesta coluna: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Uma posição após a outra, ou - para a entrada padrão.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o é uma casa comprovadamente segura, e * uma mina.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>As chances são exatas e depois arredondadas.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>As chances são estimadas: a posição é complexa demais para calcular.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Indica também qual casa abrir.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Abra %1.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>O tabuleiro está limpo: não há mais nada a fazer.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Marque %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Chute %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>Veja o %1 em %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Mostra a chance de mina em cada casa.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Mostra o próximo passo e o motivo.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: segura %2%, vence %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>empatada com a melhor</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>não dá informação</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Lista também as jogadas que vale a pena considerar, pela chance de vitória.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Quantos mapas jogar até o fim quando essa chance não é exata. O padrão é 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Quantas partidas.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>A primeira casa a cavar. Por padrão, o jogador escolhe.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (o padrão) deixa livre a primeira casa, e opening, o 3×3 dela.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>Vitórias: %L1 de %L2 (%L3%, com erro padrão de %L4), em %L5 s.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Joga tabuleiros aleatórios e conta as vitórias.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>O motor de Campo Minado do Surefoot. Comandos:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>O comando “%1” não existe. Comandos: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Informe um comando: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>Uma posição não diz onde estão as minas.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Mínimo de cliques: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Menor número de cliques encontrado, sem prova: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Encontra o mínimo de cliques que limpa um tabuleiro.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Mapas ou um replay, ou - para a entrada padrão.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Um tabuleiro ou replay em qualquer formato, ou - para a entrada padrão.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Vitória em %L1 s.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Derrota após %L1 s.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Inacabada após %L1 s.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Formato: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Tabuleiro: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Código de compartilhamento: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>O arquivo a gravar: .txt, .mbf ou .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Descreve um tabuleiro ou replay.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Grava um tabuleiro ou replay em outro formato.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Jogador: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>A primeira casa a cavar. O padrão é a do centro.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Quantos tabuleiros. O padrão é 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (o padrão) ou classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Para classic: opening (o padrão) deixa livre o 3×3 do início, e safe, só o início.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe exige --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>Nenhum tabuleiro de %1 sem chute foi encontrado a partir de %2. Tente menos minas ou --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Gera tabuleiros.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>A lógica mais difícil necessária: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>Só tabuleiros no-guess têm --grade.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Nenhum tabuleiro de %1 com o grau %2 foi encontrado. Tente outro grau, ou nenhum.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Quantas vezes, no mínimo, um número sozinho não deve bastar.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Um padrão que o tabuleiro exija: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>A faixa de 3BV do tabuleiro, como 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv aceita uma faixa como 100-120, não “%1”.</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>Só tabuleiros no-guess aceitam --stalls ou --pattern.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>Nenhum tabuleiro de %1 atende ao pedido. Peça menos ou mude o tamanho.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Os padrões são os da grade de quadrados.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>Só --puzzle aceita --difficulty.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>abertas: %1 de %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>pontos: %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Lista as partidas salvas, a partir da mais antiga.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>O arquivo a gravar.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Grava todo o histórico em um arquivo.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Um histórico, um replay, um conjunto de replays ou uma pasta com eles.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Adiciona backups e replays ao histórico.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>passos: %L1, tempo habitual: %2, tempo perdido: %3, erros: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Mostra quais padrões fazem você perder tempo, em todas as suas partidas.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Só os replays importados com este nome.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Não foi possível gravar a saída: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Progresso: %L1 de %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Buscando: %L1% do limite usado</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Cria enigmas. Eles dispensam --size.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>A dificuldade do enigma, de 1 a 5. O padrão é 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>Um enigma não aceita --%1.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Um enigma tem até %1 casas, e pelo menos duas são seguras.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Nenhum enigma assim foi encontrado. Peça menos ou mude o tamanho.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Mostra os enigmas da campanha.</translation>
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
        <translation>Um replay em qualquer formato, ou - para a entrada padrão.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>Isto é um tabuleiro, então não há jogadas para revisar.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Avalia cada casa cavada e cada acorde de um replay.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Imprime um objeto JSON por linha.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Quantos núcleos usar. O padrão é todos.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>O tabuleiro, como 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>A mesma semente gera os mesmos tabuleiros.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Quanto pensar em cada chute, de 0 (só a menor chance) a %1. O padrão é %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Bandeiras restantes</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Certo!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>Dá para provar que essa casa é segura.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>Dá para provar que essa casa é uma mina.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Isso seria um chute: pelos números, pode haver mina ali ou não.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Não foi desta vez</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Ache o que dá para provar</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Cave uma casa que só pode ser segura, ou marque uma que só pode ser mina. As bandeiras do tabuleiro estão certas.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>Isso também está provado, mas há um passo mais difícil entre as casas destacadas.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Procure entre as casas destacadas.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Ver a resposta</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Ver a prova</translation>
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
        <translation>Nenhum mapa combina com isto</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>O total de minas não combina com os números. Corrija um ou outro.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>Os números indicados não podem estar todos certos.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Tamanho e minas…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Desenhe um tabuleiro ou cole um.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Aponte para uma casa e tecle o número dela, F para uma bandeira ou Delete para fechá-la. Ou pinte com os botões abaixo.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Casas seguras: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>O tabuleiro está limpo.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Nenhuma casa é segura</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Nenhuma casa segura foi encontrada</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Esta posição é complexa demais para avaliar as jogadas.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>A chance exata de vencer a partida inteira:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>A chance de vitória, em partidas simuladas:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Não dá informação</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Não é preciso chutar</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>É preciso chutar</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Não foi encontrado um caminho sem chute</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>Dá para limpá-lo só com lógica a partir da casa circulada.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>A partir da casa circulada, a lógica trava nas casas destacadas.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Jogar este tabuleiro</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Grau de lógica</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Confira as casas indicadas</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Podem ter sido lidas errado. Corrija uma, e todas as iguais mudam junto.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Estão certas</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Fechar a imagem</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Melhor jogada</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Não foi possível abrir o tabuleiro</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>O editor aceita tabuleiros de até %1×%1. Abra este em Jogar.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Quem colar o código recebe este tabuleiro.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Bandeiras restantes</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Minas</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Mapa</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Tamanho e minas…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Todas as iguais mudaram</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Casas alteradas: %L1. %2 desfaz.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Um tabuleiro ou replay pode ter até %1 MiB.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>Isto não é um tabuleiro nem um replay em formato conhecido.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>Este é um conjunto de replays. Importe-o e abra-os pelo histórico.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>O nome deve terminar em .txt ou .mbf para um tabuleiro, ou em .evf para um replay.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Uma posição não pode ser convertida: ela não diz onde estão as minas.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Um segundo tabuleiro começa aqui. Deixe só um por arquivo.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>O tabuleiro mistura as minas (*) de um mapa com os números ou bandeiras de uma posição.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>O link está errado ou incompleto: as minas não combinam com o tamanho.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>Este ID contém só uma semente. Cave uma casa naquele jogo e depois copie o ID em Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Abrir tabuleiro ou replay</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Tabuleiros e replays (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>A área de transferência</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>O texto arrastado</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Não foi possível abrir o tabuleiro</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Abrir um tabuleiro</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Abrir este tabuleiro encerra a partida em andamento.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>A imagem arrastada</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln casa aberta.</numerusform>
            <numerusform>%Ln casas abertas.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausado</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vazia</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>fechada</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>bandeira</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>interrogação</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>comece aqui</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mina</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>bandeira errada</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, %2% de chance de mina</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Bandeiras colocadas: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, bandeiras demais</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Mapa em texto (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Tabuleiro (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Replay (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Não foi possível exportar</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Posição (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Minas demais para um início com 3×3 livre: cabe no máximo %Ln.</numerusform>
            <numerusform>Minas demais para um início com 3×3 livre: cabem no máximo %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Minas demais para um início seguro: cabe no máximo %Ln.</numerusform>
            <numerusform>Minas demais para um início seguro: cabem no máximo %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Densidade: %1%. Cabe de 0 a %Ln mina.</numerusform>
            <numerusform>Densidade: %1%. Cabem de 0 a %Ln minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Os lados vão de 1 a %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Girar conforme a janela</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Sempre na vertical</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Sempre na horizontal</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Há mais linhas do que o cabeçalho indica (%n).</numerusform>
            <numerusform>Há mais linhas do que as %n que o cabeçalho indica.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>“%1” não é um cabeçalho como “9x9/10” ou “9x9/10 start 4,4”.</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Não há tabuleiro aqui. Um tabuleiro começa com uma linha como “9x9/10”.</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>O tabuleiro termina após %n linha, mas o cabeçalho indica %1.</numerusform>
            <numerusform>O tabuleiro termina após %n linhas, mas o cabeçalho indica %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>A linha tem %n casa, mas o cabeçalho indica %1.</numerusform>
            <numerusform>A linha tem %n casas, mas o cabeçalho indica %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>“%1” em %2 não é uma casa: só são permitidos “%3”.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Fechada</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Com bandeira</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mina</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Sem mina</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Primeiro clique</translation>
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
        <translation>O desafio precisa de uma versão mais nova do Surefoot.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>O desafio está danificado ou incompleto. Peça que o enviem de novo.</translation>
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
        <translation>Com ela você venceria %1 dessas partidas. Nenhuma jogada melhor foi encontrada, então o resto é sorte.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Com ela você venceria %1 dessas partidas, e com a melhor jogada, %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Seu rating</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Exercícios variados</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Este exercício</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>cerca de %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Um número</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Dois números</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Cadeias longas</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Contagem de minas</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Nenhuma casa é comprovadamente segura, então você terá que chutar.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Nenhuma casa segura foi encontrada, mas a posição é complexa demais para garantir que não exista uma.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Veja quantas minas restam.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Veja o número destacado e quantas minas restam.</numerusform>
            <numerusform>Veja os %Ln números destacados e quantas minas restam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Veja o número destacado e as casas vizinhas.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Veja o número destacado.</numerusform>
            <numerusform>Veja em conjunto os %Ln números destacados.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>O melhor chute</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Esta casa é uma mina</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Esta bandeira está errada</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Esta casa é segura</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Esta casa é o melhor chute: a chance de mina é de %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>A bandeira nela está errada.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Além disso, a bandeira em %1 está errada.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>o %1 em %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>mais %Ln número</numerusform>
            <numerusform>mais %Ln números</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>o total de %Ln mina</numerusform>
            <numerusform>o total de %Ln minas</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>A posição é impossível: nenhum mapa satisfaz %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Comprovada</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Chute forçado</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Chute desnecessário</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Mina evidente</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Esta jogada não tinha como atingir uma mina.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Você correu um risco de %1, mas a casa indicada era segura.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Dava para deduzir que era uma mina, e a casa indicada era segura.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Dava para deduzir que era uma mina.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Foi azar.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>Não foi azar.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Além disso, a bandeira riscada está errada.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Além disso, o número com “!” tem bandeiras demais.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Além disso, o número em %1 tem bandeiras demais.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Nenhuma casa era comprovadamente segura.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Nenhuma casa segura foi encontrada.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Seu risco de %1 era o menor possível.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Seu risco era de %1, e o menor era de %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>Em parte, foi azar.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>A casa indicada ao lado era segura, e provavelmente era a que você queria.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>O clique escapou.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Clique acidental</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Os dados terminam antes do esperado.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta “%1”.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>O valor “%1” não é válido aqui.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>Não está no formato %1, ou está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>A versão %1 do formato %2 é desconhecida.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>O código de evento %1 é desconhecido.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>A mina em %1 está fora do tabuleiro ou repetida.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>A partida foi jogada com regras que o Surefoot não tem.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>A partida é longa demais para um arquivo de replay.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Não há jogadas para um replay. Use .mbf ou .txt para um tabuleiro.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>O formato %1 aceita lados de até %2, e este tabuleiro é de %3×%4. Use .txt.</translation>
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
        <translation>Segundos desde a primeira casa cavada</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>O mínimo de cliques que limpa o tabuleiro sem acordes</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>O 3BV resolvido, por segundo</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Cliques</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Cada clique para cavar, marcar ou fazer acorde, útil ou não</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Eficiência</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>O 3BV resolvido, por clique (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Tempo estimado</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>O tempo do tabuleiro inteiro neste ritmo</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Mínimo de cliques</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>O mínimo real, para quem conhece as minas</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Uma estimativa do mínimo de cliques por algoritmo guloso</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi humano</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Essa estimativa, cavando primeiro as aberturas</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Aberturas</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Grupos de casas vazias</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Ilhas</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Grupos de números que não tocam nenhuma abertura</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Cliques esquerdos</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Cliques para cavar, úteis ou não</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Cliques direitos</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Marcas postas ou tiradas, úteis ou não</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Acordes</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Acordes, úteis ou não</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Cliques/s</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Cliques por segundo</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajeto</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>A distância percorrida pelo ponteiro, contando 16 por casa</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Cliques efetivos</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Cliques que abriram uma casa ou marcaram uma mina pela primeira vez</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Acerto</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>A proporção de cliques efetivos</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Rendimento</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>O 3BV resolvido, por clique efetivo</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Um índice de velocidade para comparar os três níveis clássicos</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Os riscos superados: 1 é uma chance em 10, e 2, uma em 100</translation>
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
        <translation>Nenhum dado vem deste pipe ou dispositivo.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Não foi possível gravar o arquivo: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Ache uma mina</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Um número conta as minas das oito casas ao redor. Se um 1 toca só uma casa fechada, ela é uma mina. Marque-a com o botão direito, um toque longo ou %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Ache uma casa segura</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Quando um número tem ao redor tantas bandeiras quanto indica, suas outras casas são seguras. Cave uma delas.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Abra várias de uma vez</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Clique em um número que já tem todas as bandeiras, e suas outras casas se abrem juntas. Isso se chama acorde.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Pular o guia</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Abra todas as casas sem mina. A primeira é sempre segura, e dali em diante um guia acompanha você.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Agora siga por conta própria. Sempre há uma casa comprovadamente segura, e %1 dá uma dica.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Mostrar onde</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Primeiro, uma mina</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Primeiro, uma casa segura</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>Neste modo, ela se tornará segura.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Passo %L1 de %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Passo anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próximo passo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Fazer a jogada</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Um número</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Dois números iguais</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Dois números diferentes</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Vários números</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>As minas restantes</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 reduzido</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Tudo mina</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Tudo seguro</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Buraco %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Triângulo %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>Canto %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>Padrão em T</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Cadeia de dependências</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Contar minas</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinações</translation>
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
        <translation>Mais lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Estável</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Nenhum padrão se destaca como lento ou arriscado para você, então os exercícios variados ajudam mais.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Treine “%1”: deu errado %L2 vezes em %L3.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Treine “%1”: você leva %2, contra %3 em um passo fácil.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Há poucas partidas para avaliar: jogue mais %Ln partida.</numerusform>
            <numerusform>Há poucas partidas para avaliar: jogue mais %Ln partidas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Partidas estudadas</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Um passo fácil</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Perda por partida</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Examinando suas partidas: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Treinar “%1”</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Exercícios variados</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>As linhas têm %n mina, mas o cabeçalho indica %1.</numerusform>
            <numerusform>As linhas têm %n minas, mas o cabeçalho indica %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Todas as casas são minas, então não há o que cavar.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>O início %1 é uma mina.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>O primeiro 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Um número indica quantas minas o tocam, incluindo as diagonais. Ache o 1 que toca uma única casa fechada, pela quina, e marque essa mina. Todo 1 que toca a bandeira fica completo, então cave as outras casas dele.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Minas encontradas</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Quando um número já toca todas as suas minas, as outras casas vizinhas são seguras. As bandeiras aqui estão certas. Procure um número com tantas bandeiras quanto indica e cave as outras casas dele.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Nenhuma casa sobra</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Quando um número só toca tantas casas fechadas quanto indica, todas são minas. Ache um 2 com só duas casas fechadas e marque as duas. Depois veja quais números já têm todas as suas minas.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Acordes</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Quando um número tiver ao redor tantas bandeiras quanto indica, faça um acorde nele para abrir as outras casas de uma vez. Experimente em um 1 no meio do tabuleiro e depois nos números que aparecerem. O acorde confia nas suas bandeiras, então tenha certeza delas.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 na borda</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>O 1 na borda do tabuleiro tem sua mina em uma de duas casas. O 1 seguinte toca as duas, então essa mina também é dele. Sua terceira casa só pode ser segura.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>O padrão 1-2</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Veja um 1 ao lado de um 2. Nas duas casas que eles compartilham só cabe uma mina, então a terceira casa do 2 tem que ser uma mina. Marque-a e veja o que dá para deduzir.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>O padrão 1-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Ao longo de uma fileira reta de casas fechadas, 1-2-1 é o padrão 1-2 dos dois lados. Há uma mina na frente de cada 1, e a casa na frente do 2 é segura.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>O padrão 1-2-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Ao longo de uma fileira reta de casas fechadas, 1-2-2-1 só tem uma solução. Há uma mina na frente de cada 2, e as outras casas ao redor desses quatro números são seguras.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Subtraia as bandeiras</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>Um 2 que toca uma bandeira só precisa de mais uma mina, então age como um 1. Subtraia a bandeira dos números vizinhos e procure um 1-1 que comece na borda do tabuleiro.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Cadeia de números</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>Às vezes são necessários três ou mais números para provar algo. Suponha que uma casa seja uma mina e siga o que isso força de um número para o outro. Se um número ficar com minas demais ou de menos, a casa é segura.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Conte as minas</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>A contagem de minas restantes também é uma pista. Aqui só resta uma mina, e o 3 ainda precisa de uma. Então toda casa que não toca o 3 é segura.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>A contagem decide</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Aqui os números permitem duas opções: uma mina na casa do meio, ou uma de cada lado dela. Veja quantas minas restam. Só uma opção usa exatamente essa quantidade.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Um dos 1 circulados tem sua mina em uma de duas casas. O outro 1 toca as duas, e mais três. Essa mina também é a dele, então as três são seguras.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>O 1 só permite uma mina nas duas casas que divide com o 4. O 4 precisa de mais três e só tem outras três casas. As três são minas.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>O 1 permite uma mina nas casas que divide com o 2. Então o 2 precisa de uma mina na casa só dele e de outra em uma casa comum. Isso completa o 1, e a casa só dele é segura.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>O 1 permite uma mina nas casas que divide com o 4. Então o 4 precisa de minas nas três casas só dele e em uma casa comum. Isso completa o 1, e a casa só dele é segura.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>O 3 circulado toca uma bandeira, então age como um 2. Ao lado do 1, é o padrão 1-2, e sua terceira casa é uma mina.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Cada 2 da ponta toca uma bandeira, então age como um 1. A fileira vira um 1-2-1, com uma mina diante de cada 2 da ponta.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>O 1 circulado de baixo tem sua mina à esquerda ou à direita do buraco. O 1 do buraco toca essas duas casas, então as três do fundo são seguras.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Este buraco é mais fundo. O 1 da entrada tem sua mina à esquerda ou à direita. O 1 do fundo toca essas duas casas, então as outras três dele são seguras.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Os 1 circulados não se tocam, mas dividem duas casas. O de baixo não tem outras, então sua mina está ali. Todas as outras casas do 1 de cima são seguras.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Os 1 circulados dividem três casas. O de baixo não tem outras, então sua mina é uma das três. Todas as outras casas do 1 de cima são seguras.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>O 1 permite uma mina nas três casas que divide com o 2. Então o 2 precisa de uma mina na quarta casa e de outra em uma casa comum. Isso completa o 1, e suas outras casas são seguras.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>O 2 permite duas minas nas três casas que divide com o 3. Então o 3 precisa de uma mina na quarta casa e de duas nas casas comuns. Isso completa o 2, e suas outras casas são seguras.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>O 2 permite duas minas nas três casas que divide com o 4. Então o 4 precisa de minas nas duas casas só dele e em duas casas comuns. Isso completa o 2, e as casas só dele são seguras.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>O 1 permite uma mina nas duas casas que divide com o 2. Então o 2 precisa de uma mina na terceira casa e de outra em uma casa comum. Isso completa o 1, e suas outras casas são seguras.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>O 3 divide um par de casas com cada 1, e em cada par só cabe uma mina. Então o canto é sua terceira mina, e cada par tem uma. A casa depois de cada 1 é segura.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Cada 2 da ponta tem três casas, então põe pelo menos uma mina no par que divide com o 2 do meio. Isso completa o do meio, e o canto é seguro. A casa depois de cada 2 da ponta é uma mina.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>O 2 tem dois pares de casas e divide cada par com um 1. Em nenhum par cabem duas minas, então cada um tem uma. Isso completa os dois 1, e todas as outras casas deles são seguras.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Cada 1 circulado tem uma mina em um par de casas. Subtraia esses pares como se fossem bandeiras: o 3 age como um 2, e o 2 como um 1. É de novo o padrão 1-2.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>O que um número diz de algumas casas pode ser passado ao próximo, ao longo da fileira. Comece por uma ponta e veja o que sobra para o 1 da outra. Uma dica mostra cada passo.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Lições concluídas</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>O clique esquerdo cava ou, em um número, faz um acorde. O direito põe uma bandeira.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Era uma mina. Olhe de novo.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Muito bem!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Muito bem! Você fez todas as lições.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Próxima lição</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Treinar isto</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>entrada padrão</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>O arquivo não existe.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Isto é uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Não foi possível abrir o arquivo: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Isto não é um arquivo de texto.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>A linha tem mais de %n caractere.</numerusform>
            <numerusform>A linha tem mais de %n caracteres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>O texto de um tabuleiro pode ter até %1 MiB.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Falha na leitura: %1.</translation>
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
        <translation>Começado</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Resolvido sem erros nem dicas</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Mãos à obra</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Limpe um tabuleiro.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>De carteirinha</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Limpe 10 tabuleiros.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Jardineiro</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Limpe 100 tabuleiros.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Escavadeira</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Acumule um 3BV total de 10.000.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Passo firme</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Limpe 5 tabuleiros seguidos.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>Meio caminho</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Vença no Intermediário.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>No topo</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Vença no Especialista.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Desafiando a sorte</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Vença no Especialista no modo Clássico.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Passo ligeiro</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Vença no Iniciante em menos de 15 segundos.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>A passos largos</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Vença no Intermediário em menos de 60 segundos.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>A todo vapor</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Vença no Especialista em menos de 150 segundos.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Mãos rápidas</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Limpe um tabuleiro com 3BV de 30 ou mais a 2 3BV/s.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Tudo de cabeça</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Limpe um tabuleiro com 3BV de 30 ou mais sem bandeiras.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Nem um clique à toa</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Limpe um tabuleiro com 3BV de 30 ou mais com eficiência acima de 100%.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Na ponta do lápis</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Limpe um tabuleiro que exija a contagem de minas.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Campo aberto</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Limpe um tabuleiro com 3BV de 500 ou mais.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Bom dia</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Limpe um tabuleiro diário.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Uma semana na trilha</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Limpe o tabuleiro diário por 7 dias seguidos.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>De primeira</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Limpe um tabuleiro cavando uma só vez.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Por um triz</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Perca faltando só uma casa segura.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Cercado</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Revele um 7 ou um 8.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Sete vidas</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Tenha 3 chutes perdoados em uma partida.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Abelha operária</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Vença no Intermediário com hexágonos.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Volta ao mundo</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Vença no Intermediário em um toro.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Sagrado cavaleiro</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Vença no Intermediário com saltos de cavalo.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Primeira peça</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Resolva um enigma.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Virando a página</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Resolva um capítulo inteiro.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Bom leitor</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Resolva 60 enigmas da campanha.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>De capa a capa</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Resolva a campanha inteira.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Olhando as estrelas</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Ganhe 30 estrelas na campanha.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Sete manhãs</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Resolva 7 enigmas diários.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Grande pensador</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Resolva um enigma novo de dificuldade 5 sem erros nem dicas.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Mover para a esquerda</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Mover para a direita</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Cavar ou fazer acorde</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Ler as casas vizinhas</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Um toque ou clique cava</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Um toque ou clique põe uma bandeira</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Mostrar as &amp;chances</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>Des&amp;fazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Revisar a partida</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>Tabuleiro de &amp;hoje</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Modo</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>Grau de &amp;lógica</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Abrir tabuleiro ou replay…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportar…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>&amp;Copiar código de compartilhamento</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>Copiar a &amp;posição</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>C&amp;olar código ou tabuleiro</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Re&amp;duzir</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Redefinir zoom</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>A&amp;justar a janela ao tabuleiro</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Campo minado</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Passo &amp;anterior da prova</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>&amp;Próximo passo da prova</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Partida &amp;guiada</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>&amp;Todos os treinos</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Todos os treinos</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>Tabuleiro &amp;sob medida</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>&amp;Mínimo de cliques</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>Os dois replays lado a lado</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>Escolher os &amp;contadores…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>Seus &amp;nomes…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Correr contra esta partida</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>Faixa de &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>&amp;Desafiar alguém…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>Copiar o &amp;resultado do dia</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Analisar esta posição</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Jogar o tabuleiro analisado</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Copiar o tabuleiro como imagem</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Imagem copiada</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Todos os enigmas</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Testar uma suposição</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Um destes: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Um mapa para jogar, uma posição para analisar ou um replay para ver.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Um tabuleiro personalizado, como 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Se FILE não puder ser aberto, inicia mesmo assim e mostra o motivo na janela.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Informe --level ou --size, não os dois.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>Essa grade só tem os níveis beginner, intermediate e expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Abra todas as casas sem mina. Cada número indica quantas das oito casas vizinhas são minas. Marque com uma bandeira as minas de que tiver certeza.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Quando um número tiver ao redor tantas bandeiras quanto indica, faça um acorde nele para abrir as outras casas vizinhas de uma vez.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>No modo Sem chute, sempre dá para deduzir alguma casa segura. Se travar, percorra toda a borda e conte as minas que restam.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Mouse</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Teclado</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Toque</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Cavar</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clique esquerdo</translation>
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
        <translation>Clique direito ou Ctrl+clique</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Segurar, ou tocar com dois dedos</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Acorde</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Clique no número</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Tocar no número</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Roda, ou arrastar com botão do meio</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastar</translation>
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
        <translation>Pinçar</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Iniciante</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Iniciante 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Intermediário</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Especialista</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Sem chute</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Tolerante</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Tabuleiro fixo</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Qualquer grau</translation>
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
        <translation>Basta a lógica para limpar este tabuleiro.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>As minas são aleatórias, então talvez você precise chutar.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Se não houver casa segura, todo chute que puder dar certo vai dar certo.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Uma posição para estudar com chances e dicas. Não é possível cavar.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Este tabuleiro é jogado como veio, então talvez você precise chutar.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Tabuleiro importado</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Tabuleiro diário</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Diabólico</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Rigoroso</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Difícil do início ao fim</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Meu padrão mais fraco</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Qualquer tabuleiro</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Basta a lógica para limpar este tabuleiro, e todo chute cai em uma mina.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sem nome</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Quadrados</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Toro</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Saltos de cavalo</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Aqui um número só toca as casas a um salto de cavalo. Aponte para ele para vê-las.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>As bordas opostas são unidas, então os números contam também as minas do outro lado.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>A posição não diz quantas minas há. Informe isso com --mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Assistida</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Tabuleiro de %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Só esta primeira tentativa é classificada. Vença hoje, em qualquer tentativa, para manter a sequência.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>O tabuleiro de um dia passado fica marcado no calendário, mas não conta para a classificação nem para a sequência.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Sua tentativa classificada acabou. Vença este mesmo tabuleiro hoje e a sequência continua.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>Primeira vez? Em Treinar há lições curtas, e %1 mostra as regras.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tabuleiro</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Grau de lógica</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Seu recorde</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Colocando as minas…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Se a barra encher sem que um tabuleiro seja encontrado, a busca termina.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Cave a casa indicada para começar.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Cave onde quiser para começar.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Até a primeira casa pode ser uma mina.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>As chances são estimadas: esta posição é complexa demais para um cálculo exato.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Chute perdoado: as minas foram redistribuídas para torná-lo seguro.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Cada valor é a chance exata de mina, em porcentagem arredondada.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% limpo</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Você limpou o campo!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>Recorde batido por %1</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Você pisou em uma mina</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Tentar este tabuleiro de novo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisar</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Jogar este tabuleiro</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Perdoada</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Atingiu uma mina</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Jogada %L1 de %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Tentar de novo daqui</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Nenhum tabuleiro encontrado</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Minas demais</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Todos os tabuleiros testados exigem chute.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Com um início livre, cabe no máximo %Ln.</numerusform>
            <numerusform>Com um início livre, cabem no máximo %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Nenhum dos tabuleiros testados tem o grau de lógica que você pediu.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Usar qualquer grau</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>Usar %Ln mina e qualquer grau</numerusform>
            <numerusform>Usar %Ln minas e qualquer grau</numerusform>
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
        <translation>Jogar Clássico</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>Sob medida</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Nenhum dos tabuleiros testados tem o que você pediu. Um tabuleiro maior dá mais espaço.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Usar qualquer tabuleiro</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Isso não estava provado</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>Neste modo, todo chute cai em uma mina.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>Estava provado que a casa indicada era segura.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Nenhum erro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln erro</numerusform>
            <numerusform>%Ln erros</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Raciocínio</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Trajeto do ponteiro</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Pausas</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>nº %L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Desfazer a jogada</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Treinar “%1”</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>É impossível limpá-lo com menos cliques: o mínimo é %L1.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Foi %Ln clique; dava para fazer com %L1.</numerusform>
            <numerusform>Foram %Ln cliques; dava para fazer com %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Você usou %Ln clique; dava para fazer com %L1.</numerusform>
            <numerusform>Você usou %Ln cliques; dava para fazer com %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Mínimo de cliques</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Correr contra esta partida</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar o resultado</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Desafiar alguém</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Não concluído</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Corrida</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Prepare-se para a corrida</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>A casa indicada é cavada para você no fim da contagem regressiva.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Um código só leva o tempo, então o fantasma segue em ritmo constante.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 s à frente</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 s atrás</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Você perdeu a corrida</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Você venceu a corrida!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 a mais</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 a menos</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Tempo ganho</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Tempo perdido</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Mínimo de cliques encontrado</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Este tabuleiro é grande demais para provar que não dá para fazer com menos.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Esta é a partida ideal, para quem sabe onde estão as minas.</translation>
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
        <translation>Os cliques indicados não eram necessários.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Cliques à toa</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Desvios</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Ver a partida ideal</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>Campo &amp;Minado</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Código copiado</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Quem colar o código recebe este tabuleiro.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Ele contém as minas, então esta partida conta como assistida.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Bandeiras restantes</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Personalizar tamanho…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Demora</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>O tabuleiro analisado</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Início seguro sem 3×3</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Modo %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Primeiro clique</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Bandeira errada</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Clique acidental</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>Pendentes</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Este você já aprendeu.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Ele volta em alguns minutos.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Ele volta em %Ln dia.</numerusform>
            <numerusform>Ele volta em %Ln dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Examinando suas partidas…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Nada para rever agora</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Cada erro e cada demora das suas partidas vem para cá, com o tabuleiro girado ou espelhado. O exercício volta até você resolvê-lo rápido.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jogar uma partida</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Exercícios variados</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>Da sua partida de %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Feitos: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>A imagem que foi lida</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Uma imagem pode ter até %1 MiB.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Uma imagem pode ter até %1 pixels de lado e %2 milhões no total. Recorte-a, deixando só o tabuleiro.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>A imagem está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>Nenhum tabuleiro foi encontrado nesta imagem. Ela deve mostrar um tabuleiro inteiro e reto, com casas quadradas de 16 a 100 pixels.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Há mais minas do que casas.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Estas casas podem ter sido lidas errado: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>O de hoje espera por você</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Vencido hoje</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Ainda não vencido</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Isto é um mapa, que mostra suas minas. Só uma posição pode ser analisada.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>A prova é longa demais para mostrar: é preciso testar todos os mapas possíveis.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Os jogadores chamam isso de “%1”.</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Subtraia as minas conhecidas, e %1 age como %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>A contagem de minas decide: há tantas minas quanto casas fechadas.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>A contagem de minas decide: não falta achar nenhuma, então todas as outras casas são seguras.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Uma casa vazia não toca nenhuma mina, então todas as vizinhas são seguras.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Este %n já toca sua mina, então as outras casas dele são seguras.</numerusform>
            <numerusform>Este %n já toca suas %n minas, então as outras casas dele são seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Este %n toca só uma casa fechada, então ela é uma mina.</numerusform>
            <numerusform>Este %n toca só %n casas fechadas, então todas são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Sem contar as casas comprovadamente seguras, este %n toca só uma casa, então ela é uma mina.</numerusform>
            <numerusform>Sem contar as casas comprovadamente seguras, este %n toca só %n casas, então todas são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>Resta %Ln mina no tabuleiro todo.</numerusform>
            <numerusform>Restam %Ln minas no tabuleiro todo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>O grupo&#xa0;%1 reúne todas as casas ainda em dúvida.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Eles não se sobrepõem, e juntos formam o grupo&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Todas as casas dele são seguras.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Todas as casas dele são minas.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Este %1 precisa de %n mina.</numerusform>
            <numerusform>Este %1 precisa de %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Este %1 já toca %n mina conhecida, então age como um %2.</numerusform>
            <numerusform>Este %1 já toca %n minas conhecidas, então age como um %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Então suas casas, o grupo&#xa0;%1, têm exatamente %n mina.</numerusform>
            <numerusform>Então suas casas, o grupo&#xa0;%1, têm exatamente %n minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>O grupo&#xa0;%1 é parte das casas dele, então tem no máximo %n mina.</numerusform>
            <numerusform>O grupo&#xa0;%1 é parte das casas dele, então tem no máximo %n minas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>O resto do grupo&#xa0;%1 é o grupo&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Sobra uma mina para a única outra casa do grupo&#xa0;%1.</numerusform>
            <numerusform>Sobram %Ln minas para as outras %Ln casas do grupo&#xa0;%1, então todas são minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Não sobra nenhuma mina, então a outra casa do grupo&#xa0;%1 é segura.</numerusform>
            <numerusform>Não sobra nenhuma mina, então as outras %Ln casas do grupo&#xa0;%1 são seguras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Vamos chamar isso de grupo&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Suponha que esta casa seja uma mina.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Suponha que esta casa seja segura.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Suponha também que %1 seja uma mina.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Suponha também que %1 seja segura.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>Então, pelo %1, a casa %2 é uma mina.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>Então, pelo %1, a casa %2 é segura.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>total de minas</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Suponha que as outras casas com “?” sejam o que o desenho mostra.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Os números com letra então forçam, em ordem, as marcas pontilhadas.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>Não há como ela ser uma mina, então é segura.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>Não há como ela ser segura, então é uma mina.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Isso exige mais minas do que restam.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Assim não há espaço suficiente para as minas que restam.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Assim, o %1 fica com minas demais.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Assim, o %1 fica com minas de menos.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>O grupo&#xa0;%1 tem exatamente %Ln mina.</numerusform>
            <numerusform>O grupo&#xa0;%1 tem exatamente %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>O grupo&#xa0;%1 tem no máximo %Ln mina.</numerusform>
            <numerusform>O grupo&#xa0;%1 tem no máximo %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>O grupo&#xa0;%1 tem pelo menos %Ln mina.</numerusform>
            <numerusform>O grupo&#xa0;%1 tem pelo menos %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Então o grupo&#xa0;%1 tem exatamente %Ln mina.</numerusform>
            <numerusform>Então o grupo&#xa0;%1 tem exatamente %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Então o grupo&#xa0;%1 tem no máximo %Ln mina.</numerusform>
            <numerusform>Então o grupo&#xa0;%1 tem no máximo %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Então o grupo&#xa0;%1 tem pelo menos %Ln mina.</numerusform>
            <numerusform>Então o grupo&#xa0;%1 tem pelo menos %Ln minas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Só uma de suas casas fica fora do grupo&#xa0;%1.</numerusform>
            <numerusform>Só %Ln de suas casas ficam fora do grupo&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (em %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>Desse total, o grupo&#xa0;%1 tem %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>Desse total, o grupo&#xa0;%1 tem no máximo %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>Desse total, o grupo&#xa0;%1 tem pelo menos %L2.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Cada casa do grupo&#xa0;%3 está no grupo&#xa0;%1 ou no %2. Uma mina em qualquer outra casa comum aos dois gastaria uma de cada, e deixaria poucas para o grupo&#xa0;%3. Então essas casas são seguras.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Para chegar a este total, são necessárias todas as casas fechadas dele, então todas são minas.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Este total já tem todas as suas minas, então as outras casas são seguras.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Fazer a jogada</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Vamos supor</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Não pode ser</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Cave e marque à vontade. Nada conta e nada é revelado.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>A contagem de minas não fecharia.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>A pista marcada com “!” não poderia ser atendida.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Voltar atrás</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Isso não estava provado</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Conta como um erro. A casa fica como estava.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>Pode ser uma coisa ou outra. As minas pontilhadas atendem a todas as pistas, e com elas sua jogada está errada.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>sem casa</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>segura, sem número</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Lápis %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>suposta mina</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>suposta segura</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>minas nesta linha: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>minas nesta coluna: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>minas na região %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>região %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Algo novo</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Resolva metade do capítulo anterior para abri-lo.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Primeiros passos</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Dois de cada vez</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Casas mudas</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Linhas e colunas</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Cores</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Cada mina conta</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Cadeias longas</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tudo junto</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Cave ou marque só o que puder provar.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Compare dois números que têm casas em comum.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Um “?” é seguro, mas não diz nada.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Um total conta as minas da sua fileira.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Cada casa tem seis vizinhas.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Um total conta as minas da sua cor.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>A contagem de minas também é uma pista.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Leve ao número seguinte o que o anterior revela.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Use tudo o que aprendeu.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Enigma diário</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Enigma novo</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Dificuldade %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Um número conta as minas a um salto de cavalo.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Lápis %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Testar uma suposição</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Nenhum enigma foi encontrado. Tente de novo.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Isto apaga o que você fez neste enigma.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Enigma %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Bandeiras restantes</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Dicas</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Todos os enigmas</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo enigma</translation>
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
        <translation>Esta posição não diz quantas minas há. Conte também as que têm bandeira.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Este texto pode ser lido de mais de um jeito. Qual é o certo?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>A posição, para analisar</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>O mapa, para jogar</translation>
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
        <translation>%L1º lugar</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Contra o tempo</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Deduza uma casa em cada tabuleiro, por três minutos. Eles vão ficando mais difíceis. Cinco acertos seguidos dão cinco segundos, e um erro custa dez.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Deduza uma casa</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Errado: dez segundos a menos.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Cinco seguidas: mais cinco segundos.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>Seu recorde contra o tempo!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Acabou o tempo</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>%L1º de %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Continuar de %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>O código de compartilhamento está errado ou incompleto.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>O código de compartilhamento exige uma versão mais recente do Surefoot.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size aceita LARGURAxALTURA/MINAS, como 30x16/99, não “%1”.</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start aceita X,Y, como 0,0, não “%1”.</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>O total de minas, para uma posição que não o informa.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>A grade: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Um tabuleiro não pode ser de %1×%2: os lados vão de 1 a %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 tem mais minas do que casas.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>O início %1 está fora do tabuleiro, que vai de 0,0 a %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 tem minas demais para um início com 3×3 livre: o máximo é %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 tem minas demais para um início seguro: o máximo é %2.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>“%1” não é uma grade. As opções são square, hex, torus e knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Os lados de um toro devem medir pelo menos 3.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 só aceita a grade de quadrados, e este tabuleiro usa outra. Texto e códigos aceitam qualquer grade.</translation>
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
        <translation>Eles aparecem ao lado do tabuleiro e nos recordes. Durante a partida, só aparecem os que não revelam nada.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Seus nomes</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Nenhum replay foi importado ainda. Solte uma pasta de replays na janela.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Quais destes jogadores são você? “Diagnóstico” e “Seus erros” também usarão esses replays.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: a maioria dos tabuleiros tem 3BV de %L2 a %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Desafio copiado</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Quem o colar disputa uma corrida com você neste tabuleiro.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Desafiar alguém</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Desafio (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Não foi possível exportar</translation>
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
        <translation>Ele não revela nada do tabuleiro.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>O fantasma</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Assistida</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>As linhas têm comprimentos diferentes: a linha 1 tem %1, e a linha %2 tem %3.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>As linhas formam um tabuleiro de %1×%2, mas o cabeçalho indica %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Há mais de um tabuleiro aqui.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Há palavras entre as linhas do tabuleiro.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>“%1” parece uma linha, mas tem símbolos diferentes demais.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Treinar “%1”</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Partida guiada</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Aprenda as regras em uma partida fácil, com um guia ao lado.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Quando quiser</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Comece aqui</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Todos os padrões que os jogadores usam, cada um em um tabuleiro pequeno.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Progresso: %L1 de %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Ache jogadas seguras em posições sempre novas, no seu nível.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Rating %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Ainda sem rating</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Contra o tempo</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Resolva o máximo de exercícios em três minutos.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Ainda sem pontuação</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Melhor pontuação: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Seus erros</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>As jogadas das suas partidas que deram errado ou demoraram.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Nada pendente</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Diagnóstico</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Quais padrões fazem você perder tempo, e o que treinar agora.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Partidas estudadas: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Pendentes: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Estes símbolos não podem representar todos uma casa fechada: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>As regras permitem mais de uma leitura: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>um espaço</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>Não está claro qual símbolo representa uma mina.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>Tanto %1 quanto %2 parecem representar uma casa fechada.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>O número em %1 não corresponde às minas ao redor.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 é um zero</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 é uma mina</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Há mais minas do que casas.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Um número tem menos casas fechadas ao redor do que indica.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 é uma casa fechada</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 é o próprio histórico. Escolha outro arquivo.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 é de uma versão mais recente do Surefoot e foi mantido como está.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>Faltam em %1 tabelas de um histórico.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Outro programa está gravando %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Esta partida não foi salva: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>As últimas jogadas desta partida não foram salvas: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 está danificado. Partidas ilegíveis: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 não é um histórico, ou nenhuma de suas partidas pode ser lida.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Não é possível ler a pasta %1.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 não é um replay nem um histórico.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Esta partida foi salva por uma versão mais recente do Surefoot.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>O registro desta partida está danificado.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Partidas no backup: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Partidas adicionadas: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Já estavam no histórico: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>O histórico estava danificado</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Não é possível salvar as partidas</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Não é possível retomar a última partida</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Partidas recuperadas: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>O arquivo antigo foi mantido como %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>Delas, sem replay: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Deixadas de fora: %L1.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Surefoot 정보</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>찍을 필요가 없는 지뢰찾기.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Qt로 만든 MIT 라이선스의 자유 소프트웨어입니다.
번역은 AI 모델이 했습니다.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>3BV 범위</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>이 범위의 판만 만들기(&amp;D)</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>이 크기의 판에만 적용됩니다. 이런 게임은 따로 표시되고 최고 기록도 따로 매깁니다.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>블록(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>마라톤 시작 레벨(&amp;S):</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>키 반복 시작까지(&amp;F):</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>키 반복 간격(&amp;E):</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>즉시</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>소프트 드롭 속도(&amp;D):</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>친구에게 도전장 보내기</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>친구가 코드를 Surefoot에 붙여 넣거나 파일을 열면 이 판에서 나와 대결합니다. 파일에는 내 리플레이도 담깁니다.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>도전 코드</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>파일로 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>코드 복사(&amp;C)</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>실력 분석</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>횟수</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>평소 시간</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>쉬운 수 대비</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>잃은 시간</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>추세</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>훈련 목록</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>키(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>변경(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>제거(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>모두 초기화(&amp;R)</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>화면과 소리(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>테마(&amp;T):</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>언어(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>움직임 줄이기: 파편, 물결, 흔들림 끄기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>음량(&amp;V):</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>음소거(&amp;M)</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>음악(&amp;C):</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>코치(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>기록(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>플레이(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>게임(&amp;G)</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>편의 기능(&amp;F)</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>주변이 모두 지뢰인 숫자를 누르면 깃발 꽂기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>끝난 숫자 흐리게 하기(&amp;D)</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>깃발이 너무 많은 숫자 표시하기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>숫자를 가리키면 주변 칸 보여 주기(&amp;P)</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>보이는 정보만 쓰므로 최고 기록은 그대로 인정됩니다.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>칸 크기 고정(&amp;X):</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>칸 크기</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 픽셀</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>창을 판 크기에 딱 맞추기(&amp;W)</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>조작(&amp;C)</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>숫자를 왼쪽 클릭하면 주변 칸 열기(&amp;N)</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>가운데 버튼이나 양쪽 버튼으로는 항상 열 수 있습니다.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>깃발을 왼쪽 클릭하면 깃발 뽑기(&amp;F)</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>이 설정을 끄면 깃발을 눌러도 반응하지 않습니다. 어느 쪽이든 칸은 열리지 않습니다.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>오른쪽 클릭을 한 번 더 하면 물음표 표시(&amp;Q)</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>메모용 표시이며, 그 칸은 그대로 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>내보내는 리플레이에 넣을 이름:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>지뢰찾기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>난이도(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>가로(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>세로(&amp;H):</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>지뢰 수(&amp;I):</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>세로로 긴 판(&amp;B):</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>모드(&amp;O):</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>전통 방식 첫 클릭: 누른 칸만 안전(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>격자(&amp;G):</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>판과 모드</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>지표</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>승리만</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>깃발 없이(&amp;F)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>판 열기</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>읽는 방식</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>읽어 들인 판</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>판 전체의 지뢰 수(&amp;M):</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>최고 기록(&amp;B)</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>판과 모드</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>깃발 없이(&amp;F)</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>최고 기록</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>통계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>지난 게임(&amp;H)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>시도 종류</translation>
    </message>
    <message>
        <source>History</source>
        <translation>지난 게임</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>CSV로 내보내기(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>업적(&amp;A)</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>업적</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>일일 도전(&amp;D)</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>일일 도전</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>첫 시도 순위</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>복기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>같은 판 다시(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>삭제(&amp;L)</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>속도 지표</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>첫 시도를 빠른 순서로 보여 줍니다. 지난 날짜는 표시만 남고 순위에는 오르지 않습니다.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>3BV별 최고 기록</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>지표</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>최소</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>최대</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>대결</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>이전 수 (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>←와 →로 한 수씩 넘기고, ↑와 ↓로 찍은 수 사이를 건너뜁니다.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>수순</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>다음 수 (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>재생 또는 일시 정지 (Space)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>속도 (+, −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>크기와 지뢰 수</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>가로(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>세로(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>판 전체의 지뢰 수(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>격자(&amp;G):</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>계속 플레이하며 찾아보세요.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>숨은 업적</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>지난 게임 백업</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>게임 기록 (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>게임 가져오기</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>게임 기록과 리플레이 (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>가져오기를 중단했습니다. 같은 파일을 다시 가져오면 나머지가 추가됩니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>게임 고르기</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>아직 순위에 든 게임이 없습니다</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>보여 줄 게임이 없습니다</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>진행 중인 게임이 끝납니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>%L1행 %L2열</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>왼쪽 위: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>위: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>오른쪽 위: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>왼쪽: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>오른쪽: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>왼쪽 아래: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>아래: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>오른쪽 아래: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>판</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>모든 판</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>모든 결과</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>모든 시도</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>지난 게임 내보내기</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>스프레드시트 (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>게임 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>기록을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>내보낼 수 없습니다</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>지표 선택 안 함</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>모든 게임</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>용도가 정해져 있는 키입니다</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>“%1”에도 쓰입니다</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>명령을 고르고 Space를 누른 다음, 원하는 키를 누르세요.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>“%1”에 쓸 키를 누르세요. 그대로 두려면 Esc를 누르세요.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>다음 중 하나: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>시드와 첫 클릭 위치가 같으면 같은 판이 나옵니다.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>찍을 필요가 없는 지뢰찾기.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>풀밭</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>다크</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>시스템에 맞춰 밝게 또는 어둡게</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>시스템 언어</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>업적: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>설정을 저장할 수 없습니다</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>%1에 쓸 수 없어 변경 사항은 종료할 때까지만 유지됩니다.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>판을 열 수 없습니다</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>리플레이</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>경과 시간(초)</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>속도 지표</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>예상하지 못한 인수입니다: “%1”.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>필수 항목이 빠졌습니다: %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 값은 %2부터 %3까지의 정수여야 합니다. 입력한 값: “%4”.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 값은 %2 중 하나여야 합니다. 입력한 값: “%3”.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>“%1 --help”를 참고하세요.</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>다시 오셨네요</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>클릭하거나 %1 키를 눌러 계속하세요</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>아직 순위에 든 게임이 없습니다</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>메모리가 부족합니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>게임별 %1</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>최근 %L1게임 평균</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>한 게임</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>3BV별 시간(초)</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>이 3BV 이상에서의 최고</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>패배 원인</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>포기</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>첫 시도</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>이미 아는 판</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>도움 받음</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>최고 기록!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>%L2개 중 %L1위</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>%L1점</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>개인 최고 기록!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>가져옴</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>진행 중인 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>이 게임은 이제 기록에 없습니다.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>다른 창에서 진행 중인 게임입니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>오늘의 판 도전</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>이날의 판 도전</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>%L2개 중 %L1개 달성</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>연속 일수</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>최장 연속 일수</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>클리어 일수</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>이어 하기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>보기(&amp;W)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>게임 %Ln개를 삭제할까요? 되돌릴 수 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>진행 중인 게임이거나 기록 파일에 쓸 수 없을 때는 삭제할 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>성장(&amp;P)</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>가져온 리플레이입니다. 순위는 이 안에서만 매깁니다.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>새 판에서 도움 없이 한 첫 시도만 기록됩니다.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>새 판에서의 첫 시도만 집계합니다. 포기한 게임은 이기지 못한 것으로 칩니다.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>모든 시도를 셉니다. 순위에는 도움 없이 이긴 판만 오릅니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>새 게임이 시작됩니다.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>“%1” 탭을 확인하세요.</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>연승</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>최다 연승</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>최고</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>중앙값</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>플레이 시간</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1분</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1시간</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>범위 밖: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>주별 기록(초)</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>주별 점수</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>기록 분포(초)</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>점수 분포</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>마스터리</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>폴더 열기</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>따로 보관된 이전 기록이 있습니다</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>아직 읽을 수 있는 게임을 지금 기록에 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>복구하기</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>그대로 두기</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>연속 일수</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>새 게임(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>같은 판 다시(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>난이도(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>리플레이 보기(&amp;W)</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>속도 지표</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>훈련</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>분석</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>최고 기록(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>통계(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>지난 게임(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>업적(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>일일 도전 달력(&amp;D)</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>백업(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>음소거(&amp;M)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>설정(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>종료(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>Surefoot 정보(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>성장(&amp;P)</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>폴더 가져오기(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Esc를 한 번 더 누르면 %1 화면으로 갑니다.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>게임은 그대로 있습니다. %1 키로 돌아갑니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>이 게임에 도전</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>남은 시간(초)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>마라톤</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>스프린트</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>울트라</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>남은 줄</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>레벨 %L1부터 끝없이</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40줄 빨리 지우기</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2분 동안 점수 내기</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>시작 레벨 정하기…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>소프트 드롭</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>하드 드롭</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>스프린트 완주!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>시간 종료!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 오버</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>초당 블록 수</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>블록 수</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>블록(&amp;B)</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>이 블록은 어디에 놓아도 구멍이 생깁니다. 홀드하고 다른 블록을 쓰세요.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>어디에 놓아도 구멍이 생깁니다. 그나마 여기가 가장 적게 생깁니다.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>여기에 놓으면 구멍이 줄어듭니다.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>여기에는 구멍이 생기지 않습니다. 그런 자리는 %L2곳 중 %L1곳입니다.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>%L1줄이 지워집니다.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>윗면이 평평해져 다음 블록을 놓기 쉬워집니다.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>피할 수 있었던 구멍은 없었습니다.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>불필요한 구멍</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>키 입력</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>낭비한 입력</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>%L1번째 블록</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>파내기</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>연습</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>방해 블록 10줄 빨리 지우기</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>중력 없음, 무르기와 힌트</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180도 회전</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>다 파냈습니다!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>블록을 고르면 더 깔끔한 자리를 보여 줍니다. ‘다음’으로 모두 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>× 자리에 놓아 빈칸을 덮었습니다. ○ 자리였다면 덮지 않았습니다.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>무르기</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>벽돌공</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>누적 1,000줄을 지웁니다.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>한 방에 넷</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>블록 하나로 네 줄을 지웁니다.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>비틀어 넣기</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>T-스핀으로 두 줄을 지웁니다.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>승승장구</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>블록 5개로 연달아 줄을 지웁니다.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>결승선</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>스프린트를 완주합니다.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>티끌 하나 없이</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>필드의 블록을 모두 없앱니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>오른쪽으로 회전</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>왼쪽으로 회전</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>소프트 드롭</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>하드 드롭</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>떨어지는 블록을 옮기고 돌리세요. 블록이 놓일 자리는 고스트로 표시되며, 블록 하나는 홀드해 두었다가 나중에 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>키보드</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>마우스 또는 터치</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>옆으로 끌기</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>아래로 끌기</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>아래로 튕기기</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>위로 튕기기</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180도 회전</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>무르기(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>가득 찬 줄은 지워집니다. 한 번에 많이 지울수록 점수가 크고, 열 줄마다 블록이 더 빨리 떨어집니다.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>T 블록을 좁은 틈에 돌려 넣는 T-스핀은 두 줄만 지워도 그냥 네 줄을 지울 때보다 점수가 높습니다. 백투백과 콤보에는 추가 점수가 붙습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>미니 T-스핀</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-스핀</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>싱글</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>트리플</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>쿼드</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>콤보 ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>올 클리어!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>홀드</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>콤보</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>백투백</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>블록/초</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>기록 차</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>%L1개 부수기: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  캔디를 눌러 부수면 상자에 담깁니다. 한 번에 많이 부술수록 보너스가 커집니다!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  이 둘을 바꿔 보세요. 같은 과일 셋이 어떤 모양으로든 맞닿으면 캔디가 됩니다.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  캔디는 그 자리에 남습니다. 또 바꿔서 더 만드세요. 바로 옆에 만들면 더 좋습니다.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>다섯 번 교환하는 동안 목표를 약 %L1/%L2까지 채울 수 있습니다.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>다섯 번 교환하는 동안 약 %L1점을 더 얻을 수 있습니다.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>교환: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>목표를 달성합니다.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>네 개를 모으면 가로 한 줄을 없애는 줄무늬 캔디가 됩니다.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>다섯 개를 모으면 가로줄과 세로줄을 없애는 별 캔디가 됩니다.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>여섯 개를 모으면 같은 과일을 모두 없애는 무지개 캔디가 됩니다.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>따로 있는 캔디를 이어 %L1개짜리 한 덩어리로 만듭니다.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>캔디가 %L1개로 커집니다. 커질수록 하나당 점수도 오릅니다.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>앞으로 키울 새 캔디를 만듭니다.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>바꿀 곳이 없으니 새 과일이 들어올 자리를 만듭니다.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>과일이 떨어지면서 새 캔디가 저절로 %L1개 이상 생깁니다.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>교환 횟수를 쓰지 않고 대기 중인 과일을 떨어뜨립니다.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>다섯 번 교환하는 동안 목표를 달성할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>타임 어택</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90초</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>시간 종료!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>횟수 제한</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>교환 30번</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>교환 횟수를 다 썼습니다!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>젠</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>원하는 만큼</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>잘하셨습니다!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>남은 교환</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>과일을 바꿔 세 개 이상 모으면 캔디가 됩니다.
이어진 캔디는 언제든 부술 수 있고, 한 번에 많이 부술수록 점수가 큽니다.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>교환당 %1점</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>언제든 마칠 수 있습니다. 30번 이상 교환하면 교환당 점수로 순위를 매깁니다.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>마치기</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>담은 캔디</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>한 번에 최다</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>교환당</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>교환</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>캔디(&amp;C)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>목표와 별</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>교환 횟수 소진</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>레벨 %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>이전 규칙</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>레벨 고르기</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>주문을 채우세요: %1. 캔디는 원래 과일로 칩니다.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>나무 궤짝을 모두 깨세요. 옆에서 캔디를 부수거나 특수 캔디로 맞히면 됩니다.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>부수지 말고 %L1개가 이어진 캔디를 만드세요.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>교환 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>내 최고 기록</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>모은 별</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>캔디를 부수면 새 과일이 떨어집니다.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>목표 달성!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>주문</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>나무 궤짝</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>한 덩어리</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>힌트를 쓰면 이겨도 별은 하나입니다.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>바꿔서 모을 곳이 없습니다</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>남은 교환 보너스</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>캔디 장인</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>누적 2,000개의 캔디를 상자에 담습니다.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>기다린 보람</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>캔디 15개를 한 번에 부숩니다.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>달콤한 폭풍</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>급한 주문</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>타임 어택에서 1,000점을 냅니다.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>느긋하게</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>젠 모드 한 게임에서 100번 교환합니다.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>일석이조</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>교환 한 번으로 두 군데를 맞춥니다.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>캔디 30개를 한 번에 부숩니다.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>줄무늬</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>줄무늬 캔디를 만듭니다.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>별똥별</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>별 캔디를 만듭니다.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>무지개 너머</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>무지개 캔디를 만듭니다.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>연쇄 반응</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>특수 캔디 4개를 한 번에 부숩니다.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>굴러온 복</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>과일이 한 번 떨어질 때 캔디 15개를 만듭니다.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>완벽한 계획</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>횟수 제한 모드에서 6,000점을 냅니다.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>짐 풀기</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>나무 궤짝을 누적 100개 깹니다.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>개업</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>레벨 하나를 클리어합니다.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>완판</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>모든 레벨을 클리어합니다.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>스타 파티시에</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>레벨에서 별 60개를 모읍니다.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>부스러기 하나 없이</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>판 전체를 한 번에 부숩니다.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>아슬아슬</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>마지막 교환으로 레벨을 클리어합니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>선택 또는 부수기</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>주변 칸 읽어 주기</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>이웃한 과일 둘을 바꿔 같은 과일이 세 개 이상 맞닿게 하세요. 어떤 모양이든 됩니다.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>맞닿은 과일은 그 자리에서 캔디가 됩니다. 아직 아무것도 떨어지지 않으므로 옆에 캔디를 더 붙일 수 있습니다.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>캔디를 누르면 이어진 캔디가 모두 부서져 상자에 담깁니다. 기다릴수록 보너스는 커지지만 판이 비좁아집니다.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>키보드</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>마우스 또는 터치</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>교환</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>끌기 또는 두 과일 차례로 탭</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>부수기</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>캔디 탭</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>레벨(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>무르기(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>네 개, 다섯 개, 여섯 개를 모으면 각각 가로줄, 십자, 같은 과일 전부를 없애는 특수 캔디가 됩니다. 나무 궤짝은 옆에서 캔디를 부수면 깨집니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>바꿀 곳이 없어 다시 섞었습니다</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>교환 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>더 나은 수를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>다섯 수 앞까지 내다봤을 때 손해가 가장 컸던 것으로 추정되는 수입니다.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>최선의 수</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>%L1번째 수</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>목표 %L1개</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>여유 교환 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>손해: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>다섯 번 교환하는 동안의 예상은 이렇습니다.</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>내가 둔 수(×)</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>금색 수</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>교환</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>목표</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>캔디, %L1개 이어짐, %L2점</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>딸기</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>오렌지</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>바나나</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>서양배</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>블루베리</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>포도</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, 선택됨</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>맞춰지지 않아 제자리로 돌아갔습니다.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>새 캔디: %L1개.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>부순 캔디: %L1개. 점수: %L2점.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>바꿀 곳이 없어 다시 섞었습니다</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>%1의 캔디를 부수세요.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>%1 칸과 %2 칸을 바꾸세요.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>나무 궤짝</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>칸 없음</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>줄무늬</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>별</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>무지개</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>이 열에 다음으로 떨어질 과일: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>국면을 차례로 적은 파일. -는 표준 입력입니다.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o는 안전이, *는 지뢰임이 증명된 칸입니다.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>확률은 정확한 값을 반올림한 것입니다.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>국면이 너무 복잡해 정확히 계산할 수 없으므로 확률은 추정치입니다.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>열어야 할 칸도 알려 줍니다.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>%1 칸을 여세요.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>판을 클리어해 더 할 일이 없습니다.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>%1 칸에 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>%1 칸을 찍으세요.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>근거: %2 칸의 숫자 %1.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>모든 칸의 지뢰 확률을 구합니다.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>다음 수와 그 이유를 알려 줍니다.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: 안전 %2%, 승률 %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>최선의 수와 동률</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>얻는 정보 없음</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>따져 볼 만한 수도 승률 순으로 보여 줍니다.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>승률을 정확히 구할 수 없을 때 끝까지 두어 볼 배치의 개수입니다. 기본값은 400입니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>게임 수.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>첫 클릭 위치. 기본적으로는 자동 플레이어가 고릅니다.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe(기본값)는 첫 칸만, opening은 그 주변 3×3까지 지뢰 없이 비웁니다.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>%L2판 중 %L1승: %L3%(표준 오차 %L4), %L5초.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>무작위 판을 플레이하고 승수를 셉니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Surefoot의 지뢰찾기 엔진입니다. 명령:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>“%1” 명령은 없습니다. 사용할 수 있는 명령: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>명령을 지정하세요: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>국면만으로는 지뢰 위치를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>최소 클릭: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>찾은 것 중 최소 클릭(증명 안 됨): %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>판을 클리어하는 최소 클릭 수를 구합니다.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>배치나 리플레이. -는 표준 입력입니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>판이나 리플레이(형식 무관). -는 표준 입력입니다.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>%L1초 만에 승리.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>%L1초 만에 패배.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>%L1초 진행 후 미완료.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>형식: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>판: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>공유 코드: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>저장할 파일: .txt, .mbf 또는 .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>판이나 리플레이의 정보를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>판이나 리플레이를 다른 형식으로 저장합니다.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>플레이어: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>첫 클릭 위치. 기본값은 가운데입니다.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>만들 판의 개수. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess(기본값) 또는 classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>classic 전용: opening(기본값)은 시작 칸의 3×3을, safe는 시작 칸만 비웁니다.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe는 --mode classic과 함께 써야 합니다.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>%2에서 시작해 찍지 않고 풀 수 있는 %1 판을 찾지 못했습니다. 지뢰를 줄이거나 --mode classic을 사용하세요.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>판을 만듭니다.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>필요한 가장 어려운 논리: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>--grade는 no-guess 판에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>%2 등급의 %1 판을 찾지 못했습니다. 다른 등급을 고르거나 등급을 지정하지 마세요.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>숫자 하나만으로는 막히는 횟수의 최솟값입니다.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>판을 푸는 데 필요한 패턴: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>판의 3BV 범위입니다. 예: 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv에는 100-120 같은 범위가 필요합니다. 받은 값: “%1”.</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>--stalls와 --pattern은 no-guess 판에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>조건에 맞는 %1 판을 찾지 못했습니다. 조건을 낮추거나 크기를 바꾸세요.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>패턴은 사각형 격자에만 있습니다.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty는 --puzzle과 함께만 쓸 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>%2칸 중 %1칸 열림</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>점수 %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>저장된 게임을 오래된 순으로 보여 줍니다.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>저장할 파일.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>모든 기록을 파일 하나로 저장합니다.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>게임 기록, 리플레이, 리플레이 묶음 또는 이들이 든 폴더.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>백업과 리플레이를 게임 기록에 추가합니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>횟수: %L1, 평소 시간: %2, 잃은 시간: %3, 실수: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>모든 게임을 통틀어 어떤 패턴에서 시간을 잃는지 보여 줍니다.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>이 이름으로 가져온 리플레이만 씁니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>출력을 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L2개 중 %L1개 완료</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>탐색 중: 한도의 %L1% 사용</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>퍼즐을 만듭니다. --size는 없어도 됩니다.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>퍼즐의 난이도(1~5). 기본값은 3입니다.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>퍼즐에는 --%1 옵션을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>퍼즐은 최대 %1칸이며, 안전한 칸이 두 개 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>조건에 맞는 퍼즐을 찾지 못했습니다. 조건을 낮추거나 크기를 바꾸세요.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>캠페인의 퍼즐을 출력합니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>%1 주변 열기</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 열기</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>리플레이(형식 무관). -는 표준 입력입니다.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>판만 담긴 파일이라 복기할 기록이 없습니다.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>리플레이의 모든 파기와 주변 열기를 평가합니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>한 줄에 JSON 객체를 하나씩 출력합니다.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>사용할 코어 수. 기본값은 전부입니다.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>판의 크기. 예: 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>시드가 같으면 같은 판이 나옵니다.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>찍을 때 생각하는 깊이. 0(가장 낮은 확률만 봄)부터 %1까지이며 기본값은 %2입니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>남은 깃발</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>정답!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>그 칸은 확실히 안전합니다.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>그 칸은 확실히 지뢰입니다.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>그건 찍기입니다. 숫자로 보면 지뢰일 수도, 아닐 수도 있습니다.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>아쉽네요</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>확실한 칸 찾기</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>확실히 안전한 칸을 하나 열거나, 확실히 지뢰인 칸에 깃발을 꽂으세요. 판에 있는 깃발은 모두 맞습니다.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>그 칸도 맞지만, 밝게 표시된 칸 중에 더 어려운 수가 있습니다.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>밝게 표시된 칸에서 찾으세요.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>증명 보기</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>여기에 맞는 배치가 없습니다</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>지뢰 수가 숫자와 맞지 않습니다. 둘 중 하나를 고치세요.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>표시된 숫자들이 서로 모순됩니다.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>크기와 지뢰 수…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>판을 그리거나 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>칸을 가리키고 숫자를 누르세요. 깃발은 F, 다시 덮으려면 Delete입니다. 아래 버튼으로 칠해도 됩니다.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>안전한 칸: %L1개</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜 그럴까요?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>판을 클리어했습니다.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>안전한 칸이 없습니다</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>안전한 칸을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>이 국면은 너무 복잡해서 수를 비교할 수 없습니다.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>게임을 끝까지 이길 정확한 확률:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>모의 게임으로 구한 승률:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>동률</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>정보 없음</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>찍을 필요가 없습니다</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>찍어야 하는 판입니다</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>찍지 않고 푸는 길을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>동그라미 친 칸에서 시작하면 논리만으로 풀립니다.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>동그라미 친 칸에서 시작하면 밝게 표시된 칸에서 막힙니다.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>이 판 플레이</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>논리 등급</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>표시된 칸을 확인하세요</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>잘못 읽었을 수 있습니다. 하나를 고치면 똑같이 생긴 칸도 모두 바뀝니다.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>맞습니다</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>그림 닫기</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>최선의 수</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>판을 열 수 없습니다</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>편집기는 %1×%1 크기까지만 다룹니다. 이 판은 ‘플레이’에서 여세요.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>복사했습니다</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>붙여 넣으면 누구나 같은 판을 열 수 있습니다.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>남은 깃발</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>국면</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>배치</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>크기와 지뢰 수…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>똑같이 생긴 칸도 함께 바뀌었습니다</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>%L1칸이 바뀌었습니다. %2 키로 되돌립니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>판이나 리플레이는 %1 MiB까지만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>알려진 형식의 판이나 리플레이가 아닙니다.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>리플레이 묶음입니다. 가져온 뒤 지난 게임에서 여세요.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>파일 이름은 판이면 .txt나 .mbf, 리플레이면 .evf로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>국면에는 지뢰 위치가 없어 변환할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>여기서 두 번째 판이 시작됩니다. 파일 하나에는 판을 하나만 넣으세요.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>배치의 지뢰(*)와 국면의 숫자나 깃발이 한 판에 섞여 있습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>링크가 잘못되었거나 잘렸습니다. 지뢰가 크기와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>이 ID에는 시드만 들어 있습니다. 그 게임에서 칸을 하나 연 다음 Game → Specific의 ID를 복사하세요.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>판 또는 리플레이 열기</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>판과 리플레이 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>클립보드</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>끌어다 놓은 텍스트</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>판을 열 수 없습니다</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>판 열기</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>이 판을 열면 진행 중인 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>끌어다 놓은 그림</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln칸을 열었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>열지 않은 칸</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>물음표</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>여기서 시작</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>틀린 깃발</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, 지뢰일 확률 %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>꽂은 깃발: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, 깃발이 너무 많음</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>텍스트 배치 (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>판 (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>리플레이 (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>내보낼 수 없습니다</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>국면 (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>시작 3×3을 비우기에는 지뢰가 너무 많습니다. 최대 %Ln개입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>안전하게 시작하기에는 지뢰가 너무 많습니다. 최대 %Ln개입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>밀도 %1%. 지뢰는 0개부터 %Ln개까지 들어갑니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>가로와 세로는 1부터 %L1까지입니다.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>창을 채우는 방향으로</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>항상 세로로</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>항상 가로로</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>머리글에 적힌 %n줄보다 줄이 많습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>머리글은 “9x9/10” 또는 “9x9/10 start 4,4” 형식이어야 합니다. 읽은 내용: “%1”.</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>판이 없습니다. 판은 “9x9/10”과 같은 줄로 시작합니다.</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>판이 %n줄에서 끝나지만 머리글에는 %1줄로 적혀 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>이 줄은 %n칸이지만 머리글에는 %1칸으로 적혀 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>%2 위치의 “%1” 문자는 칸 기호가 아닙니다. 쓸 수 있는 기호는 “%3”입니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>열지 않은 칸</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>지뢰 없음</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>첫 클릭</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1, %2번째 바이트: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>이 도전장을 열려면 새 버전의 Surefoot이 필요합니다.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>도전장이 손상되었거나 잘렸습니다. 다시 보내 달라고 하세요.</translation>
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
        <translation>이 수를 두면 승률은 %1입니다. 승률이 더 높은 수는 찾지 못했으니 나머지는 운입니다.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>이 수의 승률은 %1, 최선의 수의 승률은 %2입니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>내 레이팅</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>종합 문제</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>이 문제</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>약 %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>숫자 하나</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>숫자 둘</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>긴 연쇄</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>지뢰 수 세기</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>안전하다고 증명할 수 있는 칸이 없어 찍어야 합니다.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>안전한 칸을 찾지 못했지만, 국면이 너무 복잡해 정말 없는지는 확실하지 않습니다.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>남은 지뢰가 몇 개인지 보세요.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>밝게 표시된 숫자 %Ln개와 남은 지뢰 수를 함께 보세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>밝게 표시된 숫자와 그 주변 칸을 보세요.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>밝게 표시된 숫자 %Ln개를 함께 보세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>찍는다면 여기</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>이 칸은 지뢰입니다</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>이 깃발은 틀렸습니다</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>이 칸은 안전합니다</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>이 칸을 찍는 것이 가장 낫습니다. 지뢰일 확률은 %1입니다.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>여기 꽂힌 깃발은 틀렸습니다.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>그리고 %1 칸의 깃발은 틀렸습니다.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%2 칸의 숫자 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>그 밖의 숫자 %Ln개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>전체 지뢰 수 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>불가능한 국면입니다. 다음 조건에 맞는 배치가 없습니다: %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>증명된 수</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>불가피한 찍기</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>불필요한 찍기</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>확실한 지뢰</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>지뢰를 밟을 위험이 없는 수였습니다.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>%1의 위험을 감수했지만, 체크 표시된 칸은 안전했습니다.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>그 칸은 논리로 알 수 있는 지뢰였고, 체크 표시된 칸은 안전했습니다.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>그 칸은 논리로 알 수 있는 지뢰였습니다.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>운이 나빴습니다.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>운 탓이 아닙니다.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>그리고 × 표시된 깃발은 틀렸습니다.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>그리고 “!” 표시된 숫자 주변에 깃발이 너무 많습니다.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>그리고 %1 칸의 숫자 주변에 깃발이 너무 많습니다.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>안전하다고 증명할 수 있는 칸이 없었습니다.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>안전한 칸을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>고른 칸의 위험은 %1로 가장 낮았습니다.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>고른 칸의 위험은 %1, 가장 낮은 위험은 %2였습니다.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>운도 조금 나빴습니다.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>바로 옆의 체크 표시된 칸이 안전했습니다. 아마 그 칸을 누르려 했을 겁니다.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>손이 미끄러졌네요.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>클릭 실수</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>데이터가 중간에 끝납니다.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>“%1” 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>“%1” 값은 여기에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>%1 형식이 아니거나, 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>알 수 없는 %2 형식 버전입니다: %1.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>알 수 없는 이벤트 코드입니다: %1.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>%1의 지뢰가 판 밖에 있거나 두 번 적혀 있습니다.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Surefoot에 없는 규칙으로 진행된 게임입니다.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>게임이 너무 길어 리플레이 파일에 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>리플레이에 담을 기록이 없습니다. 판만 저장하려면 .mbf나 .txt를 쓰세요.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>%1 형식은 한 변이 %2칸까지인데 이 판은 %3×%4입니다. .txt를 쓰세요.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>첫 클릭부터 흐른 시간(초)</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>주변 열기 없이 판을 클리어하는 최소 클릭 수</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>1초에 푼 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>클릭</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>파기, 표시, 주변 열기 전부(헛클릭 포함)</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>효율</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>클릭 한 번에 푼 3BV (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>예상 기록</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>이 속도로 판 전체에 걸릴 시간</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>최소 클릭</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>지뢰 위치를 알 때의 정확한 최솟값</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>최소 클릭을 탐욕법으로 어림한 값</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>빈 구역부터 연다고 보고 어림한 최소 클릭 수</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>빈 구역</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>빈칸이 이어진 덩어리</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>섬</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>빈 구역에 닿지 않는 숫자 덩어리</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>왼쪽 클릭</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>파기 횟수(헛클릭 포함)</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>오른쪽 클릭</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>표시를 하거나 지운 횟수(헛클릭 포함)</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>주변 열기 횟수(헛클릭 포함)</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>클릭/초</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>1초당 클릭 수</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>이동 거리</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>포인터가 움직인 거리(한 칸은 16)</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>유효 클릭</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>칸을 열었거나 지뢰에 처음 깃발을 꽂은 클릭</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>정확도</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>유효 클릭의 비율</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>처리율</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>유효 클릭 한 번에 푼 3BV</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>세 가지 기본 난이도를 견줄 수 있는 속도 점수</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>운</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>무사히 넘긴 위험. 1은 10분의 1, 2는 100분의 1 확률</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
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
        <translation>이 파이프나 장치에서 데이터가 오지 않습니다.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>파일을 쓸 수 없습니다: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>지뢰를 찾아보세요</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>숫자는 주변 여덟 칸에 있는 지뢰의 수입니다. 1 주변에 열지 않은 칸이 하나뿐이면 그 칸이 지뢰입니다. 오른쪽 클릭, 길게 누르기 또는 %1 키로 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>안전한 칸을 찾아보세요</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>숫자만큼 깃발이 꽂혀 있으면 그 주변의 나머지 칸은 안전합니다. 그중 하나를 열어 보세요.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>한 번에 여러 칸 열기</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>깃발이 다 채워진 숫자를 클릭하면 나머지 칸이 한꺼번에 열립니다. 이것이 주변 열기입니다.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>안내 건너뛰기</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>지뢰가 없는 칸을 모두 여세요. 첫 칸은 언제나 안전하고, 그다음부터는 안내해 드립니다.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>이제 혼자 해 보세요. 안전하다고 증명되는 칸은 늘 있습니다. 힌트는 %1 키입니다.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>위치 보기</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>먼저, 지뢰 하나</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>먼저, 안전한 칸 하나</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>이 모드에서는 안전한 칸이 됩니다.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>%L2단계 중 %L1단계</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>이 수 두기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>숫자 하나</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>같은 두 숫자</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>다른 두 숫자</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>여러 숫자</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>남은 지뢰</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 변형</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>모두 지뢰</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>모두 안전</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>구멍 %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>삼각형 %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>%1 모서리</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>T 패턴</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>연쇄 추론</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>지뢰 수 세기</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>경우의 수</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1초</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느려짐</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빨라짐</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>비슷함</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>유난히 느리거나 자주 틀리는 패턴은 없습니다. 종합 문제가 가장 도움이 됩니다.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>“%1” 패턴을 연습하세요. %L3번 중 %L2번 틀렸습니다.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>“%1” 패턴을 연습하세요. 쉬운 수는 %3인데 이 패턴은 %2 걸립니다.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>판단하기에는 게임이 너무 적습니다. %Ln판 더 해 보세요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>분석한 게임</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>쉬운 수 하나</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>한 판에 잃는 시간</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>게임을 살펴보는 중: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>“%1” 연습</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>종합 문제</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>판에 지뢰가 %n개 있지만 머리글에는 %1개로 적혀 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>모든 칸이 지뢰여서 열 곳이 없습니다.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>시작 칸 %1에 지뢰가 있습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>첫 번째 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>숫자는 대각선을 포함해 맞닿은 지뢰의 수입니다. 열지 않은 칸 하나에만 대각선으로 닿은 1을 찾아 그 칸에 깃발을 꽂으세요. 그 깃발에 닿은 1은 모두 지뢰를 찾은 셈이니 나머지 칸을 여세요.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>지뢰를 다 찾은 숫자</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>숫자 주변의 지뢰를 이미 다 찾았다면 나머지 주변 칸은 모두 안전합니다. 여기 꽂힌 깃발은 모두 맞습니다. 그 수만큼 깃발이 꽂힌 숫자를 찾아 나머지 칸을 여세요.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>남는 칸이 없을 때</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>숫자 주변에 열지 않은 칸이 그 수만큼만 있다면 그 칸이 곧 지뢰입니다. 열지 않은 칸이 둘뿐인 2를 찾아 두 칸 모두에 깃발을 꽂으세요. 그런 다음 지뢰를 다 찾은 숫자가 있는지 보세요.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>숫자 주변에 그 수만큼 깃발을 꽂았다면, 그 숫자를 눌러 나머지 주변 칸을 한 번에 열 수 있습니다. 판 가운데의 1에서 해 보고, 새로 나오는 숫자에서도 해 보세요. 주변 열기는 깃발을 그대로 믿으니 확실한 곳에만 꽂으세요.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>벽에서 시작하는 1-1</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>판 가장자리에 있는 1의 지뢰는 두 칸 중 하나에 있습니다. 옆의 1도 그 두 칸에 모두 닿으므로 같은 지뢰를 가리킵니다. 따라서 그 1의 세 번째 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 패턴</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>나란히 있는 1과 2를 보세요. 둘이 함께 닿는 두 칸에는 지뢰가 하나만 들어갈 수 있으므로 2의 세 번째 칸은 지뢰입니다. 깃발을 꽂고 무엇을 더 알 수 있는지 보세요.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 패턴</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>열지 않은 칸이 일직선으로 늘어선 곳에서 1-2-1은 1-2 패턴이 양쪽에서 겹친 것입니다. 각 1 앞에는 지뢰가 있고, 2 앞의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 패턴</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>열지 않은 칸이 일직선으로 늘어선 곳에서 1-2-2-1의 답은 하나뿐입니다. 각 2 앞에는 지뢰가 있고, 이 네 숫자 주변의 나머지 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>깃발 수 빼기</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>깃발 하나에 닿은 2는 지뢰가 하나만 더 있으면 되므로 1과 같습니다. 깃발 옆의 숫자에서 깃발 수를 빼고, 판 가장자리에서 시작하는 1-1을 찾아보세요.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>숫자의 연쇄</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>숫자를 셋 이상 봐야 증명할 수 있을 때도 있습니다. 어떤 칸이 지뢰라고 가정하고, 그에 따라 정해지는 것을 숫자마다 따라가 보세요. 지뢰가 넘치거나 모자라는 숫자가 나오면 그 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>지뢰 수 세기</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>남은 지뢰 수도 단서입니다. 여기에는 지뢰가 하나만 남았고, 3에는 아직 하나가 더 필요합니다. 따라서 3에 닿지 않은 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>지뢰 수로 가리기</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>여기서는 숫자에 맞는 배치가 둘입니다. 가운데 칸에 지뢰가 하나 있거나, 그 양옆에 하나씩 있는 경우입니다. 남은 지뢰가 몇 개인지 보세요. 그 수와 딱 맞는 배치는 하나뿐입니다.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>표시된 1 중 하나는 지뢰가 두 칸 중 한 곳에 있습니다. 다른 1은 그 두 칸과 또 다른 세 칸에 닿아 있습니다. 두 1이 같은 지뢰를 가리키므로 그 세 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>1 때문에, 4와 함께 닿은 두 칸에는 지뢰가 하나만 들어갑니다. 4에는 세 개가 더 필요한데 남은 칸도 세 개뿐입니다. 세 칸 모두 지뢰입니다.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1과 2가 함께 닿은 칸에는 지뢰가 하나까지만 들어갑니다. 그래서 2에만 닿은 칸은 지뢰이고, 함께 닿은 칸에도 하나가 있습니다. 1의 지뢰가 다 채워지므로 1에만 닿은 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1과 4가 함께 닿은 칸에는 지뢰가 하나까지만 들어갑니다. 그래서 4에만 닿은 세 칸은 모두 지뢰이고, 함께 닿은 칸에도 하나가 있습니다. 1의 지뢰가 다 채워지므로 1에만 닿은 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>표시된 3은 깃발 하나에 닿아 있어 2와 같습니다. 옆의 1과 함께 1-2 패턴이 되므로 세 번째 칸은 지뢰입니다.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>양쪽 끝의 2는 깃발에 닿아 있어 1과 같습니다. 그러면 이 줄은 1-2-1이 되고, 양쪽 끝 2의 앞이 지뢰입니다.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>아래쪽 표시된 1의 지뢰는 구멍의 왼쪽이나 오른쪽에 있습니다. 구멍 속의 1은 그 두 칸에 모두 닿아 있으므로 그 너머 세 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>이 구멍은 더 깊습니다. 입구에 있는 1의 지뢰는 왼쪽이나 오른쪽에 있습니다. 그 너머의 1은 두 칸에 모두 닿아 있으므로 나머지 세 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>표시된 두 1은 떨어져 있지만 두 칸에 함께 닿아 있습니다. 아래쪽 1에는 다른 칸이 없으니 지뢰는 거기 있습니다. 위쪽 1의 나머지 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>표시된 두 1은 세 칸에 함께 닿아 있습니다. 아래쪽 1에는 다른 칸이 없으니 지뢰는 그 셋 중 하나입니다. 위쪽 1의 나머지 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1과 2가 함께 닿은 세 칸에는 지뢰가 하나까지만 들어갑니다. 그래서 2의 네 번째 칸은 지뢰이고, 함께 닿은 칸에도 하나가 있습니다. 1의 지뢰가 다 채워지므로 1의 나머지 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>2와 3이 함께 닿은 세 칸에는 지뢰가 둘까지만 들어갑니다. 그래서 3의 네 번째 칸은 지뢰이고, 함께 닿은 칸에도 둘이 있습니다. 2의 지뢰가 다 채워지므로 2의 나머지 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>2와 4가 함께 닿은 세 칸에는 지뢰가 둘까지만 들어갑니다. 그래서 4에만 닿은 두 칸은 지뢰이고, 함께 닿은 칸에도 둘이 있습니다. 2의 지뢰가 다 채워지므로 2에만 닿은 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1과 2가 함께 닿은 두 칸에는 지뢰가 하나까지만 들어갑니다. 그래서 2의 세 번째 칸은 지뢰이고, 함께 닿은 칸에도 하나가 있습니다. 1의 지뢰가 다 채워지므로 1의 나머지 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>3은 양쪽의 1과 두 칸씩 함께 닿아 있고, 각 쌍에는 지뢰가 하나까지만 들어갑니다. 그래서 모서리 칸이 세 번째 지뢰이고 각 쌍에도 하나씩 있습니다. 각 1 너머의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>바깥쪽 2는 닿은 칸이 셋뿐이므로, 가운데 2와 함께 닿은 두 칸에 지뢰가 적어도 하나씩 있습니다. 가운데 2의 지뢰가 다 채워지므로 모서리 칸은 안전합니다. 바깥쪽 2 너머의 칸은 지뢰입니다.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>2에 닿은 칸은 두 칸씩 두 쌍이고, 각 쌍은 1에도 닿아 있습니다. 한 쌍에 지뢰가 둘 들어갈 수는 없으므로 하나씩 있습니다. 두 1의 지뢰가 다 채워지므로 나머지 칸은 전부 안전합니다.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>표시된 1은 각각 두 칸 중 한 곳에 지뢰가 있습니다. 그 쌍을 깃발처럼 빼면 3은 2, 2는 1과 같습니다. 다시 1-2 패턴입니다.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>한 숫자로 알아낸 것을 다음 숫자에 적용하며 줄을 따라 이어 갈 수 있습니다. 한쪽 끝에서 시작해 반대쪽 끝의 1에 무엇이 남는지 보세요. 힌트를 쓰면 한 단계씩 볼 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>마친 강좌</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>왼쪽 클릭으로 칸을 열고, 숫자를 클릭하면 주변 열기를 합니다. 오른쪽 클릭으로 깃발을 꽂습니다.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>지뢰였습니다. 다시 살펴보세요.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>잘하셨습니다!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>잘하셨습니다! 모든 강좌를 마쳤습니다.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>다음 강좌</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>이 패턴 연습</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>표준 입력</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>파일이 없습니다.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>파일을 열 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2번째 줄: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>텍스트 파일이 아닙니다.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>줄의 길이가 %n자를 넘습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>판 하나의 텍스트는 %1 MiB를 넘을 수 없습니다.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>읽지 못했습니다: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>푸는 중</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>해결</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>실수와 힌트 없이 해결</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>첫 삽</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>판 하나를 클리어합니다.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>단골</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>판 10개를 클리어합니다.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>들판지기</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>판 100개를 클리어합니다.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>굴착기</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>누적 3BV 10,000을 달성합니다.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>든든한 발걸음</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>판 5개를 연달아 클리어합니다.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>산 중턱</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>중급을 클리어합니다.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>정상</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>고급을 클리어합니다.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>확률을 넘어</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>클래식 모드로 고급을 클리어합니다.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>잰걸음</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>초급을 15초 안에 클리어합니다.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>성큼성큼</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>중급을 60초 안에 클리어합니다.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>전력 질주</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>고급을 150초 안에 클리어합니다.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>빠른 손</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>3BV 30 이상인 판을 2 3BV/s 이상으로 클리어합니다.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>머릿속 지도</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>3BV 30 이상인 판을 깃발 없이 클리어합니다.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>낭비 없는 클릭</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>3BV 30 이상인 판을 100%가 넘는 효율로 클리어합니다.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>회계사</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>남은 지뢰 수를 세야 하는 판을 클리어합니다.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>드넓은 들판</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>3BV 500 이상인 판을 클리어합니다.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>좋은 아침</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>일일 도전을 클리어합니다.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>일주일 개근</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>일일 도전을 7일 연속으로 클리어합니다.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>홀인원</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>클릭 한 번으로 판을 클리어합니다.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>아깝다</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>안전한 칸을 하나만 남기고 패배합니다.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>사면초가</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>7이나 8을 엽니다.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>천운</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>한 게임에서 봐주기를 3번 받습니다.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>부지런한 꿀벌</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>육각형 격자에서 중급을 클리어합니다.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>세계 일주</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>토러스에서 중급을 클리어합니다.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>기사 작위</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>나이트 행마로 중급을 클리어합니다.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>첫 조각</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>퍼즐을 하나 풉니다.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>책장을 넘기며</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>챕터 하나를 모두 풉니다.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>다독가</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>캠페인 퍼즐 60개를 풉니다.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>완독</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>캠페인을 모두 풉니다.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>별 보는 사람</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>캠페인에서 별 30개를 모읍니다.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>일곱 번의 아침</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>일일 퍼즐을 7개 풉니다.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>깊은 생각</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>난이도 5의 새 퍼즐을 실수와 힌트 없이 풉니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>왼쪽으로</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>오른쪽으로</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>위로</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>아래로</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>파기 또는 주변 열기</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>주변 칸 읽어 주기</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>파기</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>탭하거나 클릭하면 칸을 엽니다</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>탭하거나 클릭하면 깃발을 꽂습니다</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>확률 보기(&amp;O)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>무르기(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>게임 복기(&amp;R)</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>오늘의 판 도전(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>모드(&amp;M)</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>논리 등급(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>판 또는 리플레이 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>공유 코드 복사(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>국면 복사(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>코드 또는 판 붙여넣기(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>배율 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>창을 판 크기에 딱 맞추기(&amp;W)</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>지뢰밭</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>증명의 이전 단계(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>증명의 다음 단계(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>따라 하는 게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>훈련 목록(&amp;A)</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>훈련 목록</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>맞춤 판(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>최소 클릭(&amp;F)</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>두 리플레이 나란히 보기</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>카운터 고르기(&amp;C)…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>내 이름(&amp;N)…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>이 게임과 대결</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>3BV 범위(&amp;3)…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>친구에게 도전장 보내기(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>일일 도전 결과 복사(&amp;D)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>이 국면 분석</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>‘분석’의 판으로 플레이</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>판을 그림으로 복사</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>그림을 복사했습니다</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>퍼즐 목록</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>가정해 보기</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>다음 중 하나: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>플레이할 배치, 분석할 국면, 또는 볼 리플레이.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>사용자 지정 판. 예: 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>FILE을 열 수 없어도 시작하고, 그 이유를 창에 표시합니다.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>--level과 --size 중 하나만 지정하세요.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>이 격자에는 beginner, intermediate, expert 난이도만 있습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>지뢰가 없는 칸을 모두 여세요. 숫자는 주변 여덟 칸에 있는 지뢰의 수입니다. 지뢰가 확실한 칸에는 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>숫자 주변에 그 수만큼 깃발을 꽂았다면, 그 숫자를 눌러 나머지 주변 칸을 한 번에 열 수 있습니다.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>‘찍기 없음’ 모드에서는 안전하다고 증명할 수 있는 칸이 항상 있습니다. 막히면 경계 전체를 살펴보고 남은 지뢰를 세어 보세요.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>마우스</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>키보드</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>터치</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>파기</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>왼쪽 클릭</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>오른쪽 클릭 또는 Ctrl+클릭</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>길게 누르기, 두 손가락 탭</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>숫자 클릭</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>숫자 탭</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>휠, 가운데 버튼 끌기</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>끌기</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>확대/축소</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+휠</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>손가락 벌리기/오므리기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>확률</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>무르기</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>초급</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>초급 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>중급</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>고급</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>찍기 없음</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>봐주기 모드</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>분석</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>고정된 판</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>모든 등급</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, 지뢰 %Ln개</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>이 판은 논리만으로 끝까지 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>지뢰가 무작위로 놓여 있어 찍어야 할 수도 있습니다.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>안전한 칸이 없을 때는, 지뢰가 확실한 칸만 아니면 어디를 찍어도 안전합니다.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>확률과 힌트로 살펴보는 국면입니다. 칸을 열 수는 없습니다.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>주어진 그대로의 판이므로 찍어야 할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>불러온 판</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>일일 도전</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>악마급</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>엄격 모드</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>끝까지 어렵게</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>내가 가장 약한 패턴</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>조건 없음</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>이 판은 논리만으로 풀 수 있고, 찍으면 반드시 지뢰를 밟습니다.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1~%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>육각형</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>토러스</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>나이트 행마</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>여기서 숫자의 주변은 나이트가 한 번에 갈 수 있는 칸뿐입니다. 숫자를 가리키면 보입니다.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>마주 보는 가장자리가 이어져 있어, 숫자는 그 너머도 셉니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>이 국면에는 지뢰 수가 적혀 있지 않습니다. --mines로 알려 주세요.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>도움 받음</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>%1 일일 도전</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>첫 시도만 순위에 오릅니다. 몇 번째 시도든 오늘 안에 클리어하면 연속 기록이 이어집니다.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>지난 날짜의 판은 달력에 표시되지만 순위와 연속 기록에는 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>순위에 오르는 첫 시도는 끝났습니다. 오늘 안에 같은 판을 클리어하면 연속 기록은 이어집니다.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>처음이신가요? ‘훈련’에 짧은 강좌가 있고, %1 키로 규칙을 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>판</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>논리 등급</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>내 최고 기록</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>지뢰 배치 중…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>막대가 다 찰 때까지 판을 찾지 못하면 탐색을 끝냅니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>표시된 칸을 열어 시작하세요.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>아무 칸이나 열어 시작하세요.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>처음 여는 칸에도 지뢰가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>국면이 너무 복잡해 정확히 계산할 수 없으므로 확률은 추정치입니다.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>이번 찍기는 봐드렸습니다. 그 칸이 안전하도록 지뢰를 다시 배치했습니다.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>각 수치는 지뢰가 있을 확률을 정확히 계산해 1% 단위로 반올림한 것입니다.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% 완료</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>지뢰를 모두 찾았습니다!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>이전 최고 기록보다 %1 빠름</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>지뢰를 밟았습니다</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>같은 판 다시</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>이 판 플레이</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>봐주기 적용</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>지뢰를 밟음</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>%L2수 중 %L1번째</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>여기부터 다시</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>판을 만들지 못했습니다</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>지뢰가 너무 많습니다</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>시도한 판은 모두 찍어야만 풀립니다.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>시작 구역을 비우면 최대 %Ln개까지 들어갑니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>시도한 판 가운데 요청한 논리 등급에 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>등급 상관없이</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>지뢰 %Ln개, 등급 상관없이</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>지뢰 %Ln개로</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>클래식으로</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>맞춤</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>시도한 판 중에 조건에 맞는 것이 없습니다. 판이 크면 찾기 쉽습니다.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>아무 판이나 하기</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>증명되지 않은 수입니다</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>이 모드에서는 찍은 칸이 언제나 지뢰가 됩니다.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>체크 표시된 칸은 안전하다고 증명된 칸이었습니다.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜 그럴까요?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>실수 없음</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>실수 %Ln회</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>생각한 시간</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>마우스 이동</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>쉰 시간</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>%L1번째 수</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>패턴</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>그 수 무르기</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>“%1” 연습</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>%L1번보다 적은 클릭으로는 누구도 클리어할 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>%Ln번 클릭했습니다. %L1번이면 충분했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>%Ln번 클릭했습니다. %L1번이면 충분했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>나란히 보기</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>최소 클릭</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>이 게임과 대결</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>친구에게 도전장 보내기</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>클리어 실패</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>대결</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>곧 대결이 시작됩니다</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>카운트가 끝나면 표시된 칸이 자동으로 열립니다.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>코드에는 시간만 담겨 있어 고스트가 일정한 속도로 달립니다.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1초 앞섬</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1초 뒤짐</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>대결에서 졌습니다</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>무승부</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>대결에서 이겼습니다!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 느림</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 빠름</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>다시 대결</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>줄인 시간</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>잃은 시간</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>찾은 것 중 최소 클릭</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>판이 너무 커서 이것이 최소인지는 증명하지 못했습니다.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>지뢰 위치를 알 때의 이상적인 게임입니다.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>파기</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>깃발</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>주변 열기</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>표시된 클릭은 없어도 됐습니다.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>헛클릭</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>비효율 클릭</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>이상적인 게임 보기</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>지뢰찾기(&amp;M)</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>공유 코드를 복사했습니다</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>붙여 넣으면 누구나 같은 판을 열 수 있습니다.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>지뢰 위치가 담겨 있어 도움받은 게임이 됩니다.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>남은 깃발</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>크기 직접 정하기…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>장고</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>‘분석’의 판</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>첫 칸만 안전</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>모드 %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>첫 클릭</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>틀린 깃발</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>클릭 실수</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>남은 문제</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>이 문제는 다 익혔습니다.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>몇 분 뒤에 다시 나옵니다.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>%Ln일 뒤에 다시 나옵니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>게임을 살펴보는 중…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>지금은 복습할 것이 없습니다</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>내 게임에서 틀렸거나 오래 생각한 수가 회전되거나 뒤집힌 문제로 여기에 모입니다. 빨리 풀 수 있을 때까지 다시 나옵니다.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>게임하러 가기</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>종합 문제</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>%1에 한 게임에서</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>푼 문제: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>읽어 들인 그림</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>그림은 %1 MiB까지 가능합니다.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>그림은 한 변 %1픽셀, 전체 %2메가픽셀까지 가능합니다. 판만 남기고 잘라 주세요.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>그림이 손상되었거나 잘렸습니다.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>이 그림에서 판을 찾지 못했습니다. 16~100픽셀의 정사각형 칸으로 된 판 전체가 똑바로 보여야 합니다.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>지뢰가 칸보다 많습니다.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>다음 칸은 잘못 읽었을 수 있습니다: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>오늘의 도전이 기다립니다</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>오늘 클리어</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>아직 클리어 전</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>지뢰가 보이는 배치입니다. 분석은 국면만 할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>증명이 너무 길어 보여 줄 수 없습니다. 가능한 배치를 모두 따져 봐야 합니다.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>이 패턴의 이름은 “%1”입니다.</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>이미 아는 지뢰를 빼면 %1 모양을 %2 모양으로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>지뢰 수로 알 수 있습니다. 열지 않은 칸의 수와 지뢰 수가 같습니다.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>지뢰 수로 알 수 있습니다. 더 찾을 지뢰가 없으므로 나머지 칸은 모두 안전합니다.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>빈칸 주변에는 지뢰가 없으므로 주변 칸은 모두 안전합니다.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>이 숫자 %n 주변의 지뢰 %n개를 이미 찾았으므로 나머지 칸은 안전합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>이 숫자 %n 주변에는 열지 않은 칸이 %n개뿐이므로 그 %n칸이 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>안전하다고 증명된 칸을 빼면 이 숫자 %n 주변에는 %n칸만 남습니다. 남은 칸은 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>판 전체에 지뢰가 %Ln개 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>아직 모르는 칸 전체가 %1&#xa0;묶음입니다.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>둘은 겹치지 않고, 합치면 %1&#xa0;묶음입니다.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>이 묶음의 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>이 묶음의 칸은 지뢰입니다.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>이 숫자 %1에는 지뢰 %n개가 필요합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>이 숫자 %1 주변의 지뢰 %n개는 이미 찾았으므로 더 찾을 지뢰는 %2개입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>그래서 그 주변 칸인 %1&#xa0;묶음에는 지뢰가 정확히 %n개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>%1&#xa0;묶음은 그 주변 칸의 일부이므로 지뢰가 많아야 %n개입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>%1&#xa0;묶음의 나머지가 %2&#xa0;묶음입니다.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>%1&#xa0;묶음의 나머지 %Ln칸에 지뢰 %Ln개가 있어야 하므로 그 %Ln칸이 지뢰입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>남는 지뢰가 없으므로 %1&#xa0;묶음의 나머지 %Ln칸은 안전합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>이것을 %1&#xa0;묶음이라고 합시다.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>이 칸이 지뢰라고 해 봅시다.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>이 칸이 안전하다고 해 봅시다.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>%1 칸도 지뢰라고 해 봅시다.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>%1 칸은 안전하다고 해 봅시다.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>그러면 %1 때문에 %2 칸은 지뢰입니다.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>그러면 %1 때문에 %2 칸은 안전합니다.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>남은 지뢰 수</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>“?”가 붙은 다른 칸은 그려진 대로라고 해 봅시다.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>그러면 알파벳이 붙은 숫자에 따라 점선 표시가 차례로 정해집니다.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>지뢰일 수 있는 경우가 없으므로 안전합니다.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>안전할 수 있는 경우가 없으므로 지뢰입니다.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>그러려면 남은 것보다 많은 지뢰가 필요합니다.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>그러면 남은 지뢰가 들어갈 자리가 모자랍니다.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>그러면 숫자 %1의 지뢰가 넘칩니다.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>그러면 숫자 %1의 지뢰가 모자랍니다.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>%1&#xa0;묶음에는 지뢰가 정확히 %Ln개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>%1&#xa0;묶음에는 지뢰가 많아야 %Ln개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>%1&#xa0;묶음에는 지뢰가 적어도 %Ln개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>그래서 %1&#xa0;묶음에는 지뢰가 정확히 %Ln개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>그래서 %1&#xa0;묶음에는 지뢰가 많아야 %Ln개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>그래서 %1&#xa0;묶음에는 지뢰가 적어도 %Ln개 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>그중 %1&#xa0;묶음 밖에 있는 칸은 %Ln개뿐입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>그중 %L2개는 %1&#xa0;묶음에 있습니다.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>그중 %1&#xa0;묶음에 있는 것은 많아야 %L2개입니다.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>그중 적어도 %L2개는 %1&#xa0;묶음에 있습니다.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>%3&#xa0;묶음의 칸은 모두 %1 또는 %2&#xa0;묶음에 속합니다. 두 묶음이 겹치는 다른 칸에 지뢰가 있으면 양쪽에서 하나씩 쓰게 되어 %3&#xa0;묶음의 몫이 모자랍니다. 그래서 그 칸들은 안전합니다.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>이 합계를 채우려면 열지 않은 칸이 전부 지뢰여야 합니다.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>이 합계의 지뢰를 모두 찾았으므로 나머지 칸은 안전합니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>이 수 두기</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>가정해 봅시다</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>그럴 수는 없습니다</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>마음껏 칸을 파고 깃발을 꽂아 보세요. 기록에 남지 않고 실제로 열리지도 않습니다.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>전체 지뢰 수가 맞지 않게 됩니다.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>“!” 표시가 있는 단서를 만족할 수 없게 됩니다.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>되돌리기</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>증명되지 않은 수입니다</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>실수로 칩니다. 칸은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>왜 그럴까요?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>어느 쪽도 가능합니다. 점선으로 그린 지뢰는 모든 단서와 맞고, 이 경우 방금 둔 수는 틀립니다.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>칸 없음</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>안전, 숫자 없음</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>연필 %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>지뢰로 가정</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>안전으로 가정</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>이 행의 지뢰: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>이 열의 지뢰: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>%1 구역의 지뢰: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>%1 구역</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>새로운 문제</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>앞 챕터의 절반을 풀면 열립니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>첫걸음</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>둘씩 비교하기</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>말 없는 칸</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>행과 열</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>색깔</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>지뢰 하나까지</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>긴 연쇄</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>총정리</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>증명할 수 있는 칸만 열거나 깃발을 꽂으세요.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>칸을 공유하는 두 숫자를 비교하세요.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>“?” 칸은 안전하지만 아무것도 알려 주지 않습니다.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>합계는 그 줄에 있는 지뢰의 수입니다.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>칸마다 주변 칸이 여섯 개입니다.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>합계는 그 색깔 칸에 있는 지뢰의 수입니다.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>남은 지뢰 수도 단서입니다.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>한 숫자에서 알아낸 것을 다음 숫자로 이어 가세요.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>배운 것을 모두 활용하세요.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>일일 퍼즐</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>난이도 %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>숫자는 나이트가 한 번에 갈 수 있는 칸의 지뢰를 셉니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>연필 %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>가정해 보기</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>퍼즐을 찾지 못했습니다. 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>이 퍼즐에서 진행한 내용이 지워집니다.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>퍼즐 %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>남은 깃발</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>해결</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>퍼즐 목록</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>이 국면에는 지뢰 수가 적혀 있지 않습니다. 깃발을 꽂은 지뢰도 세어 주세요.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>이 텍스트는 여러 가지로 읽을 수 있습니다. 어느 쪽이 맞나요?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>국면 (분석하기)</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>배치 (플레이하기)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>남은 시간(초)</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>%L1위</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>러시</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>3분 동안 판마다 한 칸씩 증명하세요. 판은 점점 어려워집니다. 다섯 번 연속 맞히면 5초가 늘고, 틀리면 10초가 줄어듭니다.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>한 칸을 증명하세요</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>오답: 10초가 줄었습니다.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>5연속 정답: 5초가 늘었습니다.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>러시 최고 기록!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>시간 종료</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>%L2번 중 %L1위</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>한 번 더</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>%L1점부터 이어 하기</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>공유 코드에 오타가 있거나 일부가 빠졌습니다.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>이 공유 코드를 열려면 새 버전의 Surefoot이 필요합니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size 값은 30x16/99처럼 가로x세로/지뢰 형식이어야 합니다. 입력한 값: “%1”.</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start 값은 0,0처럼 X,Y 형식이어야 합니다. 입력한 값: “%1”.</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>지뢰 수가 적혀 있지 않은 국면의 지뢰 수입니다.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>격자: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>%1×%2 판은 만들 수 없습니다. 가로와 세로는 1부터 %3까지입니다.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1: 지뢰가 칸보다 많습니다.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>시작 칸(%1)이 판 밖에 있습니다. 판의 범위는 0,0부터 %2까지입니다.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1: 시작 3×3을 비우기에는 지뢰가 너무 많습니다. 최대 %2개입니다.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1: 안전하게 시작하기에는 지뢰가 너무 많습니다. 최대 %2개입니다.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>“%1” 격자는 없습니다. square, hex, torus, knight가 있습니다.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>토러스의 각 변은 3 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 형식은 사각형 격자만 담을 수 있는데, 이 판은 다른 격자입니다. 텍스트와 공유 코드는 어떤 격자든 담을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>카운터</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>판 옆과 기록에 표시됩니다. 게임 중에는 단서가 되지 않는 것만 보입니다.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>내 이름</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>아직 가져온 리플레이가 없습니다. 리플레이 폴더를 창에 끌어다 놓으세요.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>어느 이름이 본인인가요? 그 리플레이도 실력 분석과 오답 노트에 쓰입니다.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: 대부분의 판은 3BV가 %L2~%L3입니다.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>도전장을 복사했습니다</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>붙여 넣은 사람은 이 판에서 나와 대결합니다.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>친구에게 도전장 보내기</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>도전장 (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>내보낼 수 없습니다</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>결과를 복사했습니다</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>판에 대한 단서는 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>고스트</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>도움 받음</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>줄의 길이가 다릅니다. 1번째 줄은 %1칸, %2번째 줄은 %3칸입니다.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>줄로 보면 %1×%2 판인데 머리글에는 %3×%4 크기로 적혀 있습니다.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>판이 둘 이상 있습니다.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>판의 줄 사이에 글이 끼어 있습니다.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>“%1”: 판의 줄처럼 보이지만 기호의 종류가 너무 많습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>“%1” 연습</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>따라 하는 게임</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>안내를 따라 쉬운 게임을 하며 규칙을 배웁니다.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>언제든지</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>여기서 시작</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>강좌</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>플레이어들이 쓰는 모든 패턴을 작은 판에서 하나씩 배웁니다.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L2개 중 %L1개 완료</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>문제 풀이</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>내 수준에 맞춰 끝없이 나오는 문제에서 확실한 칸을 찾습니다.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>레이팅 %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>아직 레이팅 없음</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>러시</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>3분 동안 최대한 많은 문제를 풉니다.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>아직 기록 없음</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>최고 점수: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>오답 노트</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>내 게임에서 틀렸거나 오래 걸린 수를 다시 풉니다.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>복습할 문제 없음</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>실력 분석</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>오래 걸리는 패턴과 연습할 내용을 알려 줍니다.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>분석한 게임: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>복습할 문제: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>다음 기호가 모두 열지 않은 칸일 수는 없습니다: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>규칙상 여러 가지로 읽을 수 있습니다: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>어느 기호가 지뢰인지 분명하지 않습니다.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>%1, %2 둘 다 열지 않은 칸을 뜻하는 것 같습니다.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>%1의 숫자가 주변의 지뢰와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 = 0</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 = 지뢰</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>지뢰가 칸보다 많습니다.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>주변의 열지 않은 칸보다 큰 숫자가 있습니다.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 = 열지 않은 칸</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 파일은 지금 쓰고 있는 기록 파일입니다. 다른 파일을 선택하세요.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 파일은 새 버전의 Surefoot에서 만든 것이라 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>%1에 기록 테이블 일부가 없습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>다른 프로그램이 %1에 쓰고 있습니다.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>이 게임은 저장되지 않았습니다: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>이 게임의 마지막 수는 저장되지 않았습니다: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 파일이 손상되었습니다. 읽을 수 없는 게임: %2개.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 파일은 기록 파일이 아니거나 읽을 수 있는 게임이 없습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>%1 폴더를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1: 리플레이도 게임 기록도 아닙니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>새 버전의 Surefoot에서 저장한 게임입니다.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>이 게임의 기록이 손상되었습니다.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>백업한 게임: %L1개.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>추가한 게임: %L1개.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>이미 있는 게임: %L1개.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>기록 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>게임을 저장할 수 없습니다</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>지난 게임을 이어 할 수 없습니다</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>복구한 게임: %L1개.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>이전 파일 보관 위치: %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>그중 리플레이 없음: %L1개.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>빠진 게임: %L1개.</translation>
    </message>
</context>
</TS>

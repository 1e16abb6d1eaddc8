<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Surefoot について</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>運に頼らず解けるマインスイーパー。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Qt で作られた、MIT ライセンスの自由ソフトウェアです。
翻訳は AI モデルによるものです。</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>3BV の範囲</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>この範囲の盤面だけを出す(&amp;D)</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>この盤面サイズにだけ適用されます。そのゲームには印が付き、ベストタイムも別になります。</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>ブロック(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>マラソンの開始レベル(&amp;S):</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>キーリピート開始まで(&amp;F):</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ミリ秒</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>リピート間隔(&amp;E):</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>即時</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>ソフトドロップの速さ(&amp;D):</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>友だちに挑戦状を送る</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>相手がコードを Surefoot に貼り付けるかファイルを開くと、この盤面であなたと対戦できます。ファイルにはあなたのリプレイも入ります。</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>名前(&amp;N):</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>挑戦コード</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>ファイルに保存(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>コードをコピー(&amp;C)</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>実力分析</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>回数</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>普段の時間</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>易しい手との比</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>ロス時間</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>傾向</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>特訓メニュー</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>キー(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>変更(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>追加(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>削除(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>すべてリセット(&amp;R)</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>表示とサウンド(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>テーマ(&amp;T):</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>言語(&amp;A):</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>動きを減らす: パーティクル・波紋・揺れなし(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V):</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>音楽(&amp;C):</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>コーチ(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>記録(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>補助(&amp;F)</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>周りがすべて地雷なら、数字のクリックで旗を立てる(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>済んだ数字を薄くする(&amp;D)</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>旗が多すぎる数字に印を付ける(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>数字を指すと周りのマスを示す(&amp;P)</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>見えている情報だけを使うので、ベストタイムは有効です。</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>マスの大きさを固定(&amp;X):</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>マスの大きさ</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>ウィンドウを盤面にぴったり合わせる(&amp;W)</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>操作(&amp;C)</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>数字の左クリックで周りのマスを開く(&amp;N)</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>中ボタンや左右同時クリックでは常に開きます。</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>旗の左クリックで旗を外す(&amp;F)</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>オフのときは何も起きません。どちらの場合も、マスを掘ることはありません。</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>2回目の右クリックで「?」を付ける(&amp;Q)</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>自分用のメモです。そのマスは掘ることもできます。</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>エクスポートするリプレイの名前:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>マインスイーパー(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>難易度(&amp;D):</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>地雷の数(&amp;I):</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>縦長の盤面(&amp;B):</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>モード(&amp;O):</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>従来式の初手: 安全なのは 3×3 ではなく1マスだけ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>グリッド(&amp;G):</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>盤面とモード</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>クリアのみ</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>旗なし(&amp;F)</translation>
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
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>盤面を開く</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>読み方</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>読み取った盤面</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>盤面全体の地雷数(&amp;M):</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>ベスト(&amp;B)</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>盤面とモード</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>旗なし(&amp;F)</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>ベスト記録</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>履歴(&amp;H)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>挑戦の種類</translation>
    </message>
    <message>
        <source>History</source>
        <translation>履歴</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>CSV でエクスポート(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>実績(&amp;A)</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>実績</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>デイリー(&amp;D)</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>デイリー盤面</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>初挑戦のベスト</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>再生(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>振り返り(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>再挑戦(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>削除(&amp;L)</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>スピード指標</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>初挑戦の記録を速い順に表示します。過去の日の分は印が付きますが、順位は付きません。</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>3BV ごとのベスト</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>対戦</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>前の手 (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← と → で1手ずつ、↑ と ↓ で運任せの手へ移動します。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>次の手 (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>再生／一時停止 (スペース)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>速度 (+ と −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>サイズと地雷数</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>幅(&amp;W):</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高さ(&amp;H):</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>盤面全体の地雷数(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>グリッド(&amp;G):</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>遊び続けて見つけましょう。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>シークレット</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>履歴をバックアップ</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>履歴 (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>ゲームをインポート</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>履歴とリプレイ (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>インポートを中止しました。残りを追加するには、同じファイルをもう一度インポートしてください。</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>ゲームを選ぶ</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>ランク入りの記録はまだありません</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>表示するゲームがありません</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>プレイ中のゲームは終了します。</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>%L1 行、%L2 列</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>左上: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>上: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>右上: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>左: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>右: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>左下: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>下: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>右下: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>すべての盤面</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>すべての結果</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>すべての挑戦</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>履歴をエクスポート</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>スプレッドシート (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln ゲーム</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>履歴を読み込めません。</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>エクスポートできません</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>指標の指定なし</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>全ゲーム共通</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>このキーの役割は変更できません</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>「%1」にも使われています</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>操作を選んでスペースを押し、次に割り当てたいキーを押してください。</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>「%1」に割り当てるキーを押してください。Esc でキャンセルします。</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>シードと初手が同じなら、同じ盤面になります。</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>運に頼らず解けるマインスイーパー。</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>草原</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>システムに合わせてライト／ダーク</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>システムに合わせる</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>実績解除: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>設定を保存できません</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>%1 に書き込めないため、変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>盤面を開けません</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>リプレイ</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>経過秒数</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>スピード指標</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>このヘルプを表示します。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>バージョンを表示します。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>予期しない引数「%1」です。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 が指定されていません。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 には「%4」ではなく、%2 から %3 の整数を指定してください。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 には「%3」ではなく、%2 のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>「%1 --help」を参照してください。</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>おかえりなさい</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>クリックするか、%1 を押すと再開</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>ランク入りの記録はまだありません</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>メモリが足りません。</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>ゲームごとの%1</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>直近 %L1 ゲームの平均</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>1 ゲーム</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>3BV と秒数</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>この 3BV 以上でのベスト</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>負けた原因</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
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
        <translation>プレイ途中</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>放棄</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>初挑戦</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>既知の盤面</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>自己ベスト！</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>%L2 件中 %L1 位</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>スコア %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>自己ベスト更新！</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>インポート済み</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>プレイ中のゲームは終了します。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>このゲームは履歴に残っていません。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>このゲームは別のウィンドウでプレイ中です。</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>今日の盤面で遊ぶ</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>この日の盤面で遊ぶ</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>解除済み: %L1 / %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>連続日数</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>最長連続日数</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>クリア日数</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>続きから(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>再生(&amp;W)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>%Ln 件のゲームを削除しますか？元には戻せません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>プレイ中のゲームは削除できません。履歴に書き込めない間も削除できません。</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>上達(&amp;P)</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>インポートしたリプレイです。順位はこの中だけで付きます。</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>新しい盤面での、アシストなしの初挑戦だけが対象です。</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>新しい盤面での初挑戦が対象です。放棄したゲームは未クリアとして数えます。</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>すべての挑戦を数えます。順位がつくのはアシストなしのクリアだけです。</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>新しいゲームが始まります。</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>「%1」タブを確認してください。</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>プレイ数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最多連勝</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>ベスト</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央値</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>プレイ時間</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 時間</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>グラフの範囲外: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>週ごとのタイム (秒)</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>週ごとのスコア</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>タイムの分布 (秒)</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>スコアの分布</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>マスタリー</translation>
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
        <translation>フォルダーを表示</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>以前の履歴が退避されています</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>まだ読み取れるゲームを今の履歴に追加できます。</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>復旧する</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>そのままにする</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>連続日数</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>新しいゲーム(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>このゲームに再挑戦(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難易度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>リプレイを見る(&amp;W)</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>スピード指標</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>特訓</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>解析</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>ベスト記録(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>履歴(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>実績(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>デイリーカレンダー(&amp;D)</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>バックアップ(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>インポート(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全画面表示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ミュート(&amp;M)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>遊び方(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>Surefoot について(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>上達(&amp;P)</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>フォルダーをインポート(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>もう一度 Esc を押すと%1に移ります。</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>ゲームは残してあります。%1 で戻れます。</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>このゲームに挑戦</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>残り秒数</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>次へ</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>マラソン</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>スプリント</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>ウルトラ</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>レベル %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>残りライン</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>レベル %L1 からエンドレス</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40ラインのタイムアタック</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2分間のスコアアタック</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>開始レベルを設定…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>ソフトドロップ</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>ハードドロップ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>スプリント完走！</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>タイムアップ！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>毎秒のミノ数</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>ミノ数</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>ブロック(&amp;B)</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>このミノはどこに置いても穴ができます。ホールドして、もう一方を使いましょう。</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>どこに置いても穴ができます。ここなら最少で済みます。</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>ここに置くと穴が減ります。</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>ここなら穴ができません。穴のできない場所は %L2 か所中 %L1 か所です。</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>消えるライン: %L1。</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>表面が平らになり、次のミノを置きやすくなります。</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>避けられたはずの穴はありませんでした。</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>余計な穴</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>キー入力</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>無駄な入力</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>%L1 個目</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>掘り</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>おじゃま10ラインのタイムアタック</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>自然落下なし、「元に戻す」とヒントつき</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180度回転</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>掘り切った！</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>ミノを選ぶと、よりよい置き場所が見られます。「次へ」ですべて確認できます。</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>× の位置に置いたため、空きマスをふさぎました。○ の位置ならふさぎませんでした。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>レンガ職人</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>合計1,000ライン消す。</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>一石四鳥</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>1つのミノで4ライン消す。</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>ひとひねり</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Tスピンで2ライン消す。</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>絶好調</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>5つのミノで連続してラインを消す。</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>ゴールイン</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>スプリントを完走する。</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>ピッカピカ</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>フィールドを空にする。</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右回転</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左回転</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>ソフトドロップ</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>ハードドロップ</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>落ちてくるミノを動かし、回転させましょう。着地する位置はゴーストで分かります。ミノは1つホールドしておけます。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>マウス／タッチ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>左右にドラッグ</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>下にドラッグ</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>下にフリック</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>上にフリック</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180度回転</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>横一列そろうとラインが消えます。同時に多く消すほど高得点で、10ラインごとに落下が速くなります。</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Tミノを回して狭いすき間に入れるとTスピン。2ラインで通常の4ラインより高得点です。バックトゥバックやコンボにもボーナスが入ります。</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>レベル %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>バックトゥバック</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Tスピンミニ</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>Tスピン</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>シングル</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ダブル</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>トリプル</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>クアッド</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>コンボ ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>全消し！</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>ホールド</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>ネクスト</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>ライン</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>コンボ</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>バックトゥバック</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>ミノ/秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>ベスト差</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>%L1 個砕く: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  キャンディをタップして砕き、箱に入れましょう。まとめて砕くほどボーナスアップ！</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  この2つを入れ替えましょう。同じ種類が3つつながると、どんな形でもキャンディになります。</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  キャンディはその場に残ります。また入れ替えて増やしましょう。すぐ隣がおすすめです。</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>5手以内に、目標をおよそ %L1 / %L2 まで進められます。</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>5手以内に、さらに約 %L1 点が見込めます。</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>入れ替え: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>これで目標達成です。</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>4つそろえると、横一列を巻き込むしましまキャンディになります。</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>5つそろえると、縦横の列を巻き込む星キャンディになります。</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>6つそろえると、同じフルーツをすべて巻き込む虹キャンディになります。</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>離れたキャンディをつないで %L1 個のかたまりにします。</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>かたまりが %L1 個になります。増えるほど1個の価値が上がります。</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>これから育てる新しいキャンディを作ります。</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>入れ替えられる場所がないので、新しいフルーツの場所を空けます。</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>落ちてくるフルーツで、手数を使わずにキャンディが %L1 個以上できます。</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>手数を使わずに、待っているフルーツを落とせます。</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>5手以内に目標を達成できそうです。</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>時間制限</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90秒</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>タイムアップ！</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数制限</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>入れ替え30回</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>手数を使い切りました！</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>のんびり</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>好きなだけ</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>お見事！</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>残り手数</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>フルーツを入れ替えて3つ以上つなげると、キャンディになります。
つながったキャンディは好きなときに砕けます。まとめて砕くほど高得点！</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>1手あたり %1</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>いつでも終えられます。30手以上なら、1手あたりのスコアで順位が付きます。</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>終える</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>箱詰め数</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>一度に砕いた最多数</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>1手あたり</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>キャンディ(&amp;C)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>目標と星</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>手数切れ</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>レベル %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>旧ルール</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>次のレベル</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>レベルを選ぶ</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>注文を箱に詰めましょう: %1。キャンディは元のフルーツとして数えます。</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>木箱をすべて壊しましょう。隣で砕くか、特別なキャンディを当てます。</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>砕かずに、%L1 個つながったキャンディを作りましょう。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln 手</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>星の合計</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>キャンディを砕くと、新しいフルーツが落ちてきます。</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>目標達成！</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>注文</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>ひとかたまり</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>ヒントを使うと、クリアしても星は1つです。</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>そろう入れ替えがありません</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>残り手数ボーナス</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>お菓子職人</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>キャンディを合計2,000個箱に入れる。</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>待ったかいあり</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>キャンディを一度に15個砕く。</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>甘さ爆発</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>特急注文</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>「時間制限」で1,000点を取る。</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>マイペース</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>「のんびり」の1ゲームで100回入れ替える。</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>一挙両得</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>1回の入れ替えで2組そろえる。</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>キャンディを一度に30個砕く。</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>しましま</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>しましまキャンディを作る。</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>流れ星</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>星キャンディを作る。</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>虹の向こう</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>虹キャンディを作る。</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>連鎖反応</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>特別なキャンディを一度に4個砕く。</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>棚からぼたもち</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>1回の落下でキャンディを15個作る。</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>完璧な計画</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>手数制限で6,000点を取る。</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>荷ほどき</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>木箱を合計100個壊す。</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>開店</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>レベルを1つクリアする。</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>完売</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>すべてのレベルをクリアする。</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>星つきパティシエ</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>レベルで星を60個集める。</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>ひとかけらも残さず</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>トレイ全体を一度に砕く。</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>ぎりぎりセーフ</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>最後の1手でレベルをクリアする。</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>選ぶ／砕く</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>周りのマスを読み上げ</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>隣り合うフルーツを入れ替えて、同じ種類を3つ以上つなげましょう。形は自由です。</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>つながったフルーツはその場でキャンディになります。まだ何も落ちないので、隣にキャンディを増やせます。</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>キャンディをタップすると、つながった分をまとめて砕いて箱に入れます。ためるほどボーナスは増えますが、トレイは狭くなります。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>マウス／タッチ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>入れ替え</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>ドラッグ、または2つを順にタップ</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>砕く</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>キャンディをタップ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>レベル(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>4つ、5つ、6つそろえると、横一列、十字、同じフルーツ全部を巻き込む特別なキャンディができます。木箱は隣で砕くと壊れます。</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>手詰まりのためシャッフルしました</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln 手</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>よりよい手は見つかりませんでした。</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>5手先まで読んだ推定で、損の大きかった手です。</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>最善手</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>%L1 手目</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>目標 %L1 個分</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln 手の余裕</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>損: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>5手以内の見込みは、およそ次のとおりです。</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>あなたの手（×）</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>金色の手</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>キャンディ、%L1 個連結、%L2 点</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>いちご</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>バナナ</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>洋なし</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>ブルーベリー</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>ぶどう</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1、選択中</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>そろわなかったので、元に戻りました。</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>新しいキャンディ: %L1 個。</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>%L1 個砕きました。%L2 点。</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>手詰まりのためシャッフルしました</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>%1のキャンディを砕きましょう。</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>%1と%2を入れ替えましょう。</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>マスなし</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>しましま</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>星</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>虹</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>この列に次に落ちるもの: %1。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>局面を順に並べたファイル。- で標準入力。</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o は安全確定、* は地雷確定です。</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>確率は正確な値を丸めたものです。</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>確率は推定値です。局面が複雑すぎて計算しきれません。</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>開けるべきマスも示します。</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>%1 を開けます。</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>盤面はクリア済みです。もう打つ手はありません。</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>%1 に旗を立てます。</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>運任せで %1 を開けます。</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>%2 の「%1」に注目。</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>すべてのマスの地雷の確率を示します。</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>次の一手とその理由を示します。</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: 安全 %2%、勝率 %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>最善手と互角</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>情報は得られない</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>検討に値する手も勝率順に表示します。</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>勝率を厳密に計算できないときに、最後まで試す配置の数。既定は 400 です。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>ゲーム数。</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>初手の位置。既定では自動プレイヤーが選びます。</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (既定) は初手のマスを、opening はその 3×3 を地雷なしにします。</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>%L2 戦 %L1 勝: 勝率 %L3%、標準誤差 %L4、所要時間 %L5 秒。</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>ランダムな盤面をプレイし、勝ち数を数えます。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Surefoot のマインスイーパーエンジン。コマンド:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>「%1」というコマンドはありません。コマンド: %2。</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>コマンドを指定してください: %1。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>局面からは地雷の位置が分かりません。</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>最少クリック数: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>見つかった最少クリック数(未証明): %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>盤面をクリアできる最少のクリックを求めます。</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>配置またはリプレイ。- は標準入力です。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>任意の形式の盤面またはリプレイ。- で標準入力。</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>%L1 秒でクリア。</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>%L1 秒で失敗。</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>%L1 秒で中断。</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>形式: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>盤面: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>共有コード: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>書き出すファイル: .txt、.mbf、.evf のいずれか。</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>盤面やリプレイの情報を表示します。</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>盤面やリプレイを別の形式で書き出します。</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>プレイヤー: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>初手の位置。既定は中央です。</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>盤面の数。既定は 1 です。</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (既定) または classic。</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>classic 用: opening (既定) は初手の 3×3 を、safe は初手のマスだけを地雷なしにします。</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe には --mode classic が必要です。</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>%2 から運に頼らず解ける %1 の盤面は見つかりませんでした。地雷を減らすか、--mode classic を試してください。</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>盤面を生成します。</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>必要となる最も難しい推理: %1。</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>--grade は no-guess の盤面にだけ指定できます。</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>推理レベルが %2 の %1 の盤面は見つかりませんでした。別のレベルにするか、指定を外してください。</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>数字1つだけでは行き詰まる回数の下限です。</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>盤面を解くのに必要な定石: %1。</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>盤面の 3BV の範囲です。例: 100-120。</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv には 100-120 のような範囲を指定します。「%1」は使えません。</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>--stalls と --pattern は no-guess の盤面にだけ指定できます。</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>条件に合う %1 の盤面が見つかりませんでした。条件を緩めるか、サイズを変えてください。</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>定石は正方形のグリッド専用です。</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty は --puzzle と一緒にのみ使えます。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>%2 マス中 %1 マス開放</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>保存されたゲームを古い順に表示します。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>書き込むファイル。</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>履歴全体を 1 つのファイルに書き出します。</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>履歴、リプレイ、リプレイ集、またはそれらのフォルダー。</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>バックアップとリプレイを履歴に追加します。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>回数: %L1、普段の時間: %2、ロス時間: %3、ミス: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>すべてのゲームから、時間を取られている定石を示します。</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>この名前でインポートしたリプレイだけを使います。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>出力を書き込めません: %1。</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 / %L2 完了</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>探索中: 上限の %L1% を使用</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>パズルを作ります。--size は不要です。</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>パズルの難易度（1～5）。既定は 3 です。</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>パズルに --%1 は使えません。</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>パズルは最大 %1 マスで、安全なマスが2つ以上必要です。</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>条件に合うパズルが見つかりません。条件を緩めるか、サイズを変えてください。</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>キャンペーンのパズルを出力します。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>%1 を一括開き</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 を掘る</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>任意の形式のリプレイ。- で標準入力。</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>これは盤面なので、振り返る手がありません。</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>リプレイの掘る手と一括開きをすべて判定します。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>1行に1つの JSON オブジェクトを出力します。</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>使用するコア数。既定はすべてです。</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>盤面 (例: 30x16/99)。</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>シードが同じなら、同じ盤面になります。</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>運任せの手を読む深さ。0 (確率が最小のマスを選ぶだけ) から %1 まで。既定は %2 です。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>残りの旗</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>そのマスは安全だと証明できます。</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>そのマスは地雷だと証明できます。</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>それは運任せです。数字からは、地雷がある場合もない場合もありえます。</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>残念</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>確定するマスを探そう</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>必ず安全なマスを1つ掘るか、必ず地雷のマスに旗を立てましょう。盤面の旗はすべて正しいものです。</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>それも確定していますが、光っているマスの中にもっと難しい手があります。</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>光っているマスの中から探しましょう。</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>証明を見る</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>これに合う配置はありません</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>地雷数が数字と合いません。どちらかを直してください。</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>印の付いた数字は互いに矛盾しています。</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>サイズと地雷数…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>盤面を描くか貼り付け</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>マスを指して数字キーを押します。旗は F、未開放に戻すには Delete です。下のボタンで塗ることもできます。</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>安全なマス: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>なぜ？</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>盤面はクリア済みです。</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>安全なマスはありません</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>安全なマスは見つかりませんでした</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>この局面は複雑すぎて手を比べられません。</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>最後までクリアできる正確な確率:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>シミュレーションで求めた勝率:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>互角</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>情報なし</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>運に頼らず解けます</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>運任せの手が必要です</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>運に頼らない解き方は見つかりませんでした</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>丸印のマスから推理だけでクリアできます。</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>丸印のマスから始めると、光っているマスで行き詰まります。</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>この盤面で遊ぶ</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>推理レベル</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>印の付いたマスを確認してください</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>読み違いかもしれません。1 つ直すと、同じ見た目のマスもすべて直ります。</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>合っています</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>画像を閉じる</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最善手</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>盤面を開けません</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>エディターで扱える盤面は %1×%1 までです。この盤面は「プレイ」で開いてください。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>コピーしました</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>貼り付ければ、誰でもこの盤面で遊べます。</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>残りの旗</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>サイズと地雷数…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>同じ見た目のマスも変わりました</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>%L1 マスが変わりました。%2 で元に戻せます。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>盤面やリプレイは最大 %1 MiB までです。</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>対応している形式の盤面やリプレイではありません。</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>これはリプレイ集です。インポートして、履歴から開いてください。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>ファイル名の末尾は、盤面なら .txt か .mbf、リプレイなら .evf にしてください。</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>局面には地雷の位置が含まれないため、変換できません。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>ここから2つ目の盤面が始まっています。盤面は1ファイルに1つにしてください。</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>配置の地雷 (*) と、局面の数字や旗が混在しています。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>リンクが誤っているか不完全です。地雷がサイズと合いません。</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>この ID にはシードしかありません。そのゲームでマスを 1 つ開いてから、Game → Specific の ID をコピーしてください。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>盤面やリプレイを開く</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>盤面とリプレイ (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>ドロップされたテキスト</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>盤面を開けません</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>盤面を開く</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>この盤面を開くと、プレイ中のゲームは終了します。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開く</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>ドロップされた画像</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln マス開きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未開放</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>はてなマーク</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>ここからスタート</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>間違った旗</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1、地雷の確率 %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>立てた旗：%L1。</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1、旗が多すぎます</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>テキスト形式の配置 (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>盤面 (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>リプレイ (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>エクスポートできません</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>局面 (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>初手の 3×3 を空けるには地雷が多すぎます。最大 %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>初手を安全にするには地雷が多すぎます。最大 %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>密度 %1%。地雷は 0～%Ln 個置けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>一辺は 1～%L1 マスです。</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>ウィンドウに合う向き</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>常に縦向き</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>常に横向き</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>ヘッダーで指定された %n 行より多くの行があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>「%1」は、「9x9/10」や「9x9/10 start 4,4」のようなヘッダーではありません。</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>盤面がありません。盤面は「9x9/10」のような行で始まります。</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>盤面は %n 行で終わっていますが、ヘッダーでは %1 行です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>この行は %n マスですが、ヘッダーでは %1 マスです。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>%2 の「%1」はマスを表す文字ではありません。使えるのは「%3」だけです。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>未開放</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>旗あり</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>地雷なし</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>初手</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1、バイト %2: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>この挑戦状には新しいバージョンの Surefoot が必要です。</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>挑戦状が壊れているか、途中で切れています。もう一度送ってもらってください。</translation>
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
        <translation>この手の勝率は %1 です。これより勝率の高い手は見つからなかったので、あとは運です。</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>この手の勝率は %1、最善手なら %2 です。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>あなたのレート</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>総合ドリル</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>この問題</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>約 %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>数字1つ</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>数字2つ</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>長い連鎖</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>残り地雷数</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>安全と確定できるマスがないため、運に任せるしかありません。</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>安全なマスは見つかりませんでしたが、局面が複雑すぎて、ないとは言い切れません。</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>残りの地雷の数に注目しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>光っている %Ln 個の数字と、残りの地雷の数に注目しましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>光っている数字と、その周りのマスに注目しましょう。</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>光っている %Ln 個の数字を合わせて考えましょう。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>賭けるならここ</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>このマスは地雷</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>この旗は間違い</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>このマスは安全</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>賭けるならこのマスが最善です。地雷の確率は %1 です。</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>ここの旗は間違いです。</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>また、%1 の旗は間違いです。</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%2 の「%1」</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>ほか %Ln 個の数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>地雷の総数 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>ありえない局面です。%1を満たす配置はありません。</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>安全確定</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>やむを得ない運任せ</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不要な運任せ</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>地雷確定</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>地雷を踏むおそれのない手でした。</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>%1 のリスクを冒しましたが、チェック印のマスは安全でした。</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>そこは地雷だと分かるマスでした。チェック印のマスなら安全でした。</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>そこは地雷だと分かるマスでした。</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>運が悪かったですね。</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>運のせいではありません。</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>また、×印の旗は間違いです。</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>また、「!」の付いた数字は旗が多すぎます。</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>また、%1 の数字は旗が多すぎます。</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>安全と確定できるマスはありませんでした。</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>安全なマスは見つかりませんでした。</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>選んだマスのリスク %1 は、最も低いものでした。</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>選んだマスのリスクは %1、最も低いリスクは %2 でした。</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>少し運も悪かったですね。</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>隣のチェック印のマスは安全確定でした。おそらくそちらを狙ったのでしょう。</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>手が滑りました。</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>クリックミス</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>データが途中で終わっています。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>「%1」がありません。</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>値「%1」はここでは使えません。</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>%1 形式ではないか、データが破損または欠落しています。</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>%2 形式のバージョン %1 には対応していません。</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>イベントコード %1 は不明です。</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>%1 の地雷が盤面の外にあるか、重複しています。</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Surefoot にないルールでプレイされたゲームです。</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>ゲームが長すぎてリプレイファイルに保存できません。</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>リプレイにする手がありません。盤面の保存には .mbf か .txt を使ってください。</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>%1 形式は一辺 %2 までですが、この盤面は %3×%4 です。.txt を使ってください。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>タイム</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>最初に掘ってからの秒数</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>一括開きなしでクリアする最少のクリック数</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>1 秒あたりに解いた 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>クリック数</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>掘る・印付け・一括開きの合計(無駄も含む)</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>効率</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>1 クリックあたりに解いた 3BV (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>予想タイム</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>この速さで盤面全体にかかる時間</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少クリック数</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>地雷の位置を知っている場合の厳密な最小値</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>最少クリック数の貪欲法による見積もり</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>空白地帯を先に掘る場合の最少クリック数の見積もり</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>空白地帯</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>空白マスのまとまり</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>島</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>空白地帯に接しない数字のまとまり</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左クリック</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>掘った回数(無駄も含む)</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>印を付け外しした回数(無駄も含む)</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>一括開き</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>一括開きの回数(無駄も含む)</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>クリック/秒</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>1 秒あたりのクリック数</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>移動距離</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>ポインターが動いた距離(1 マスは 16)</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>有効クリック</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>マスを開いた、または地雷に初めて旗を立てたクリック</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正確率</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>有効クリックの割合</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>スループット</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>有効クリックあたりに解いた 3BV</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>初級・中級・上級を通して比べられる速さの指標</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>切り抜けた危険。1 は 10 回に 1 回、2 は 100 回に 1 回の運</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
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
        <translation>このパイプまたはデバイスからデータが届きません。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>ファイルに書き込めません: %1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>地雷を見つけよう</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>数字は周り8マスにある地雷の数です。1 に接する未開放のマスが1つだけなら、そこが地雷です。右クリック、長押し、または %1 で旗を立てましょう。</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>安全なマスを見つけよう</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>数字と同じ数の旗が周りにあれば、残りのマスは安全です。どれか1つ掘ってみましょう。</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>まとめて開こう</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>旗がそろった数字をクリックすると、残りのマスがまとめて開きます。これが一括開きです。</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>ガイドをスキップ</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>地雷のないマスをすべて開きましょう。最初の1マスは必ず安全で、その先はガイドが案内します。</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>ここからは自分で進めましょう。安全と証明できるマスは必ずあります。ヒントは %1 です。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>場所を見る</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>まず、地雷を1つ</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>まず、安全なマスを1つ</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>このモードでは救済され、安全になります。</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>ステップ %L1／%L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>前のステップ</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>この手で進める</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>数字1つ</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>同じ2つの数字</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>異なる2つの数字</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>複数の数字</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>残りの地雷</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 の変形</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>すべて地雷</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>すべて安全</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>穴 %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>三角 %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>角の %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>T字</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>連鎖</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>地雷数え</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>場合分け</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅くなった</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速くなった</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>横ばい</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>特に遅い定石やミスの多い定石はありません。総合ドリルがいちばん役立ちます。</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>「%1」を練習しましょう。%L3 回中 %L2 回ミスしています。</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>「%1」を練習しましょう。易しい手は %3 なのに、%2 かかっています。</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>判断するにはゲーム数が足りません。あと %Ln 回プレイしましょう。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>分析したゲーム</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>易しい1手</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>1ゲームのロス</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>ゲームを調べています: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>「%1」を練習</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>総合ドリル</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>地雷は %n 個ありますが、ヘッダーでは %1 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>すべてのマスが地雷なので、掘る場所がありません。</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>開始位置 %1 が地雷です。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>はじめの「1」</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>数字は、斜めも含めて接している地雷の数です。未開放のマス1つだけに角で接している「1」を探し、その地雷に旗を立てましょう。その旗に接する「1」は地雷がそろったので、周りの残りのマスを掘れます。</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>地雷がそろったら</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>数字の分だけ地雷が見つかっていれば、周りの残りのマスはすべて安全です。ここにある旗はどれも正解です。同じ数の旗に接している数字を探し、残りのマスを掘りましょう。</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>余るマスなし</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>接している未開放のマスが数字と同じ数なら、すべて地雷です。未開放のマスが2つだけの「2」を探し、両方に旗を立てましょう。次に、地雷がそろった数字を探します。</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>一括開き</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>数字と同じ数の旗が周りに立ったら、一括開きで残りのマスを一度に開けられます。盤面中央の「1」で試し、現れた数字でも続けてみましょう。旗が間違っていてもそのまま開くので、確実な場所にだけ立ててください。</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>壁際の 1-1</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>盤面の端にある「1」の地雷は、2マスのどちらかにあります。隣の「1」もその両方に接しているので、同じ地雷を数えています。つまり、3つ目のマスは安全です。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 の定石</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>隣り合う「1」と「2」に注目。共有する2マスに地雷は1個しか入らないので、「2」の3つ目のマスは地雷です。旗を立てて、続きを考えましょう。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 の定石</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>一直線に並んだ未開放のマスに沿った 1-2-1 は、1-2 の定石を両側から使った形です。それぞれの「1」の正面が地雷で、「2」の正面は安全です。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 の定石</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>一直線に並んだ未開放のマスに沿った 1-2-2-1 は、答えが1つだけです。それぞれの「2」の正面が地雷で、この4つの数字の周りのほかのマスは安全です。</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>旗の分を引く</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>旗1本に接している「2」は、残りの地雷が1個なので「1」と同じです。旗の周りの数字から旗の分を引き、盤面の端から始まる 1-1 を探しましょう。</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>数字の連鎖</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>3つ以上の数字を使わないと確定できないこともあります。あるマスを地雷だと仮定し、そこから決まることを数字から数字へたどりましょう。どこかの数字で地雷の過不足が出たら、そのマスは安全です。</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>地雷を数える</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>残りの地雷の数も手がかりです。ここでは地雷は残り1個で、「3」にはあと1個必要です。つまり、「3」に接していないマスはすべて安全です。</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>残り数が決め手</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>数字から考えられる配置は2通り。真ん中のマスに1個か、その両隣に1個ずつです。残りの地雷の数を見てみましょう。ぴったり合う配置は1つだけです。</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>囲まれた 1 の片方は、2マスのどちらかに地雷があります。もう片方の 1 はその2マスと、ほかの3マスに接しています。同じ地雷で満たされるので、3マスはすべて安全です。</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>1 があるので、4 と共有する2マスに入る地雷は1個だけです。4 にはあと3個必要で、残りのマスもちょうど3つ。すべて地雷です。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1 と 2 が共有するマスに入る地雷は1個までです。だから 2 だけのマスは地雷で、共有マスにも1個あります。これで 1 は満たされ、1 だけのマスは安全です。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1 と 4 が共有するマスに入る地雷は1個までです。だから 4 だけの3マスはすべて地雷で、共有マスにも1個あります。これで 1 は満たされ、1 だけのマスは安全です。</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>囲まれた 3 は旗1本に接しているので、2 と同じです。隣の 1 と合わせて 1-2 の定石になり、3つ目のマスは地雷です。</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>両端の 2 は旗に接しているので、1 と同じです。この列は 1-2-1 になり、両端の 2 の正面が地雷です。</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>下の囲まれた 1 の地雷は、穴の左か右にあります。穴の中の 1 はその両方に接しているので、奥の3マスは安全です。</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>この穴はもっと深くなっています。くびれにある 1 の地雷は左か右です。その奥の 1 は両方に接しているので、残りの3マスは安全です。</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>囲まれた2つの 1 は離れていますが、2マスを共有しています。下の 1 にはほかのマスがないので、地雷はそこです。上の 1 の残りのマスはすべて安全です。</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>囲まれた2つの 1 は3マスを共有しています。下の 1 にはほかのマスがないので、地雷はその3つのどれかです。上の 1 の残りのマスはすべて安全です。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1 と 2 が共有する3マスに入る地雷は1個までです。だから 2 の4つ目のマスは地雷で、共有マスにも1個あります。これで 1 は満たされ、残りのマスは安全です。</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>2 と 3 が共有する3マスに入る地雷は2個までです。だから 3 の4つ目のマスは地雷で、共有マスにも2個あります。これで 2 は満たされ、残りのマスは安全です。</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>2 と 4 が共有する3マスに入る地雷は2個までです。だから 4 だけの2マスは地雷で、共有マスにも2個あります。これで 2 は満たされ、2 だけのマスは安全です。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1 と 2 が共有する2マスに入る地雷は1個までです。だから 2 の3つ目のマスは地雷で、共有マスにも1個あります。これで 1 は満たされ、残りのマスは安全です。</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>3 は両側の 1 と2マスずつ共有し、どちらの組にも地雷は1個までです。だから角のマスが3個目の地雷で、各組にも1個ずつあります。それぞれの 1 の先のマスは安全です。</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>外側の 2 はマスが3つなので、中央の 2 と共有する組に地雷が1個以上あります。これで中央の 2 は満たされ、角のマスは安全です。外側の 2 の先のマスは地雷です。</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>2 には2マスの組が2つあり、それぞれを 1 と共有しています。1組に地雷2個は入らないので、1個ずつです。両方の 1 が満たされ、残りのマスはすべて安全です。</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>囲まれた 1 は、それぞれ2マスの組に地雷を1個持ちます。その組を旗のように引くと、3 は 2、2 は 1 と同じです。これも 1-2 の定石です。</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>ある数字で分かったことは、次の数字へと列に沿って受け渡せます。片方の端から始めて、反対側の 1 に何が残るか見てみましょう。ヒントで1ステップずつ見られます。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>終えたレッスン</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>左クリックで掘り、数字の上では一括開きします。右クリックで旗を立てます。</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>そこは地雷でした。もう一度見てみましょう。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>よくできました！</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>よくできました！全レッスン修了です。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>次のレッスン</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>この定石を練習</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>ファイルが見つかりません。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>これはファイルではなくフォルダーです。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>ファイルを開けません: %1。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1、%2 行目: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>テキストファイルではありません。</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>行が %n 文字を超えています。</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>盤面1つのテキストは最大 %1 MiB までです。</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>読み込みに失敗しました: %1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>ロック中</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>途中</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>ミスもヒントもなしでクリア</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>はじめの一掘り</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>盤面を1つクリアする。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常連さん</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>盤面を10回クリアする。</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>草原の番人</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>盤面を100回クリアする。</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>人間ショベルカー</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>累計 3BV 10,000 を達成する。</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>確かな足どり</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>5回連続でクリアする。</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>五合目</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>中級をクリアする。</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>登頂</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>上級をクリアする。</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>運も実力のうち</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>クラシックモードで上級をクリアする。</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>軽い足どり</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>初級を15秒未満でクリアする。</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>快走</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>中級を60秒未満でクリアする。</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>全力疾走</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>上級を150秒未満でクリアする。</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>早業</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>3BV 30 以上の盤面を 2 3BV/s 以上でクリアする。</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>すべて頭の中</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>3BV 30 以上の盤面を旗なしでクリアする。</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>無駄打ちなし</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>3BV 30 以上の盤面を効率 100% 超でクリアする。</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>帳簿係</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>残り地雷数が決め手になる盤面をクリアする。</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>見渡すかぎり</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>3BV 500 以上の盤面をクリアする。</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>おはよう</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>デイリー盤面をクリアする。</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>七日間の旅</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>デイリー盤面を7日連続でクリアする。</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>ホールインワン</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>1回掘るだけでクリアする。</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>あと一歩</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>安全なマスをあと1つ残して失敗する。</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>四面楚歌</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>「7」か「8」を掘り当てる。</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>九死に一生</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>1ゲームで3回救済される。</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>はたらきバチ</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>六角形で中級をクリアする。</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>世界一周</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>トーラスで中級をクリアする。</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>ナイトの称号</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>ナイト跳びで中級をクリアする。</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>最初のピース</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>パズルを1問解く。</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>ページをめくって</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>1つの章をすべて解く。</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>読書家</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>キャンペーンのパズルを60問解く。</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>読破</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>キャンペーンをすべて解く。</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>星空観察</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>キャンペーンで星を30個集める。</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>七つの朝</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>デイリーパズルを7問解く。</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>深い思索</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>難易度5の「新しいパズル」をミスもヒントもなしで解く。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>左へ移動</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右へ移動</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>掘る／一括開き</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>周りのマスを読み上げ</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>掘る</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>タップやクリックで掘ります</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>タップやクリックで旗を立てます</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>確率を表示(&amp;O)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>ゲームを振り返る(&amp;R)</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>今日の盤面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>モード(&amp;M)</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>推理レベル(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>盤面やリプレイを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>共有コードをコピー(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>局面をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>コードや盤面を貼り付け(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>ズームをリセット(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>ウィンドウを盤面にぴったり合わせる(&amp;W)</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>地雷原</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>証明の前のステップ(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>証明の次のステップ(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>ガイド付きゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>特訓メニュー(&amp;A)</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>特訓メニュー</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>オーダー盤面(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>最少クリック数(&amp;F)</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>2 つのリプレイを並べる</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>カウンターを選ぶ(&amp;C)…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>自分の名前(&amp;N)…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>このゲームと対戦</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>3BV の範囲(&amp;3)…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>友だちに挑戦状を送る(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>デイリーの結果をコピー(&amp;D)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>この局面を解析</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>「解析」の盤面をプレイ</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>盤面を画像としてコピー</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>画像をコピーしました</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>パズル一覧</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>仮定を試す</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>次のいずれか: %1。</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>プレイする配置、解析する局面、または再生するリプレイ。</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>カスタム盤面 (例: 30x16/99)。</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>FILE を開けなくても起動し、理由をウィンドウに表示します。</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>--level と --size は同時に指定できません。</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>このグリッドの難易度は beginner、intermediate、expert だけです。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>地雷のないマスをすべて開けましょう。数字は、周りの8マスにある地雷の数です。地雷だと分かったマスには旗を立てます。</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>数字と同じ数の旗が周りに立ったら、その数字で「一括開き」をすると、周りの残りのマスが一度に開きます。</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>「運ゲーなし」モードでは、安全と確定できるマスが必ずあります。行き詰まったら、境目全体を見渡し、残りの地雷を数えてみましょう。</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>キーボード</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>タッチ</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>掘る</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>左クリック</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>右クリック、または Ctrl+クリック</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>長押し、または2本指でタップ</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>一括開き</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>数字をクリック</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>数字をタップ</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>ホイール、または中ボタンでドラッグ</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>ズーム</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+ホイール</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>ピンチ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>かんたん</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初級</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>初級 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中級</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>上級</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>運ゲーなし</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>救済あり</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>固定盤面</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>指定なし</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2、地雷 %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>推理だけで解ける盤面です。</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>地雷はランダムに置かれるため、運任せになることもあります。</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>安全なマスがないときは、安全の可能性があるマスならどこを掘っても助かります。</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>確率とヒントで研究するための局面です。掘ることはできません。</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>与えられた盤面をそのまま使うため、運任せになることもあります。</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>読み込んだ盤面</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>デイリー盤面</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>鬼級</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>厳格</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>最後まで難しい</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>いちばん苦手な定石</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>この盤面は推理だけでクリアでき、運任せの手は必ず地雷に当たります。</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1～%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>名前なし</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六角形</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>トーラス</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>ナイト跳び</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>ここで数字が接するのは、ナイトが跳べるマスだけです。数字を指すと表示されます。</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>向かい合う辺はつながっていて、数字は辺をまたいで数えます。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>この局面には地雷数がありません。--mines で指定してください。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>%1 の盤面</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>順位が付くのは初挑戦だけです。今日中にクリアすれば、何度目でも連続記録は続きます。</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>過去の盤面はカレンダーに印が付きますが、順位と連続記録には入りません。</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>順位が付く初挑戦は終わりました。今日中に同じ盤面をクリアすれば連続記録は続きます。</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>初めてですか？「特訓」に短いレッスンがあり、%1 でルールを表示できます。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>推理レベル</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>自己ベスト</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>地雷を配置中…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>バーがいっぱいになるまでに盤面が見つからなければ、探索を終了します。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>印のマスを掘ってスタート。</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>好きなマスを掘ろう</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>初手でも地雷に当たることがあります。</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>確率は推定値です。局面が複雑すぎて正確に計算できません。</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>運任せの手が救済されました。安全になるよう地雷を置き直しました。</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>数値は地雷の正確な確率を、1% 単位に丸めたものです。</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>%1% クリア</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>自己ベストを %1 更新</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>地雷を踏みました</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>この盤面に再挑戦</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>この盤面で遊ぶ</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>救済</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>地雷を踏んだ</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>%L1 / %L2 手目</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>ここから再挑戦</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>盤面が見つかりません</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>地雷が多すぎます</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>試した盤面はどれも運任せの手が必要でした。</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>初手の周りを空けるには、最大 %Ln 個までです。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>試した盤面の中に、指定の推理レベルのものはありませんでした。</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>推理レベルを問わない</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>地雷 %Ln 個、推理レベル不問</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>地雷を %Ln 個にする</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>クラシックで遊ぶ</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>オーダー</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>試した盤面に条件に合うものはありませんでした。大きい盤面のほうが見つかりやすくなります。</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>指定なしで遊ぶ</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>確定していない手です</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>このモードでは、運任せのマスは必ず地雷になります。</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>チェック印のマスは安全確定でした。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>なぜ？</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>ミスなし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>ミス %Ln 回</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>思考時間</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>マウス移動</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>休止時間</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>%L1 手目</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>まとめ</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定石</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>この手を戻す</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>「%1」を練習</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>%L1 回より少ないクリックでは、誰にもクリアできません。</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>クリック数は %Ln 回でした。最少なら %L1 回で済みます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>あなたのクリック数は %Ln 回でした。最少なら %L1 回で済みます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並べて見る</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少クリック数</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>このゲームと対戦</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>友だちに挑戦状を送る</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>未クリア</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>対戦</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>まもなくスタート</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>カウントが終わると、印のマスが自動で掘られます。</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>コードにはタイムしか入っていないので、ゴーストは一定の速さで進みます。</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>%1 秒リード</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>%1 秒遅れ</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>対戦に負けました</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>同着</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>対戦に勝ちました！</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 遅い</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 速い</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>もう一度対戦</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>短縮時間</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>ロス時間</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>見つかった最少クリック数</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>盤面が大きすぎて、これが最少だとは証明できません。</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>地雷の位置を知っている場合の理想のゲームです。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>掘る</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>一括開き</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>印の付いたクリックは不要でした。</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>無駄なクリック</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>遠回り</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>理想のゲームを見る</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>マインスイーパー(&amp;M)</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>共有コードをコピーしました</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>貼り付ければ、誰でもこの盤面で遊べます。</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>地雷の位置を含むため、このゲームはアシストありになります。</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>残りの旗</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>カスタムサイズを設定…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>長考</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>「解析」の盤面</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>初手のみ安全</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>モード %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>初手</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>旗の間違い</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>クリックミス</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>残りの問題</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>この問題は身につきました。</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>数分後にもう一度出ます。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>%Ln 日後にもう一度出ます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>ゲームを調べています…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>今は復習するものがありません</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>あなたのゲームのミスと長考が、回転や反転した形でここに集まります。すばやく解けるまで繰り返し出ます。</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>ゲームをする</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>総合ドリル</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>%1 のゲームより</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>解いた数: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>読み取った画像</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>画像は %1 MiB までです。</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>画像は一辺 %1 ピクセル、全体で %2 メガピクセルまでです。盤面だけに切り抜いてください。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>画像が壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>この画像に盤面は見つかりませんでした。16～100 ピクセルの正方形のマスからなる盤面全体が、傾かずに写っている必要があります。</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>地雷がマスより多くあります。</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>次のマスは読み違いかもしれません: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>今日の盤面が待っています</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>今日はクリア済み</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>まだクリアしていません</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>これは地雷が見えている配置です。解析できるのは局面だけです。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>証明が長すぎて表示できません。ありうる配置をすべて試す必要があります。</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>この形は「%1」と呼ばれます。</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>分かっている地雷を引くと、%1 は %2 と同じです。</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>残り地雷数が決め手です。地雷と未開放のマスがちょうど同じ数です。</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>残り地雷数が決め手です。地雷はすべて見つかったので、ほかのマスはすべて安全です。</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>空白のマスは地雷に接していないので、周りはすべて安全です。</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>この「%n」はすでに %n 個の地雷に接しているので、残りのマスは安全です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>この「%n」に接する未開放のマスは %n 個だけなので、そこが地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>安全確定のマスを除くと、この「%n」に接するマスは %n 個だけです。そこは地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>盤面全体で地雷は残り %Ln 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>まだ分からないマス全体をグループ %1 とします。</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>2つは重ならず、合わせてグループ %1 になります。</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>このグループのマスは安全です。</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>このグループのマスは地雷です。</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>この「%1」には地雷が %n 個必要です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>この「%1」はすでに分かっている地雷 %n 個に接しているので、「%2」と同じです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>つまり、周りのマス（グループ %1）の地雷はちょうど %n 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>グループ %1 はその周りのマスの一部なので、地雷は多くても %n 個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>グループ %1 の残りがグループ %2 です。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>グループ %1 の残り %Ln マスに地雷が %Ln 個残るので、そこは地雷です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>ほかに地雷はないので、グループ %1 の残り %Ln マスは安全です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>これをグループ %1 とします。</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>このマスが地雷だと仮定します。</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>このマスが安全だと仮定します。</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>さらに %1 は地雷だと仮定します。</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>さらに %1 は安全だと仮定します。</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>すると %1 により %2 は地雷です。</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>すると %1 により %2 は安全です。</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>残り地雷数</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>「?」の付いたほかのマスは、描かれたとおりだと仮定します。</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>すると、文字の付いた数字から点線の印が順に決まります。</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>地雷である可能性は残らないので、安全です。</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>安全である可能性は残らないので、地雷です。</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>それでは残りの地雷の数が足りません。</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>それでは残りの地雷を置く場所が足りません。</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>すると %1 の地雷が多すぎます。</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>すると %1 の地雷が足りません。</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>グループ %1 の地雷はちょうど %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>グループ %1 の地雷は多くても %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>グループ %1 の地雷は少なくとも %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>だからグループ %1 の地雷はちょうど %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>だからグループ %1 の地雷は多くても %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>だからグループ %1 の地雷は少なくとも %Ln 個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>そのうちグループ %1 の外にあるのは %Ln マスだけです。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>そのうち %L2 個はグループ %1 にあります。</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>そのうちグループ %1 にあるのは多くても %L2 個です。</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>そのうち少なくとも %L2 個はグループ %1 にあります。</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>グループ %3 のマスはすべてグループ %1 か %2 に入っています。この2つが共有するほかのマスに地雷があると、両方から1個ずつ使ってしまい、グループ %3 の分が足りません。だからそのマスは安全です。</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>この合計を満たすには、未開放のマスがすべて地雷でなければなりません。</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>この合計の地雷はそろっているので、残りのマスは安全です。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>この手で進める</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>仮定してみる</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>それはありえません</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>自由に掘ったり旗を立てたりできます。記録されず、マスも開きません。</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>地雷の総数が合わなくなります。</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>「!」の手がかりを満たせなくなります。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>取り消す</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>確定していない手です</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>ミスとして数えます。マスはそのままです。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>なぜ？</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>どちらもありえます。点線の地雷はすべての手がかりに合い、その場合この手は間違いです。</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>マスなし</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>安全、数字なし</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>鉛筆 %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>地雷と仮定</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>安全と仮定</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>この行の地雷: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>この列の地雷: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>領域 %1 の地雷: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>領域 %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>新しい問題</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>前の章を半分解くと開きます。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>はじめの一歩</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>2つを比べる</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>無言のマス</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>行と列</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>地雷を数える</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>長い連鎖</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>総仕上げ</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>証明できるマスだけ掘るか、旗を立てましょう。</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>マスを共有する2つの数字を比べましょう。</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>「?」は安全ですが、何も教えてくれません。</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>合計は、その行や列にある地雷の数です。</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>どのマスも6マスと隣り合います。</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>合計は、その色のマスにある地雷の数です。</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>地雷の総数も手がかりです。</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>ある数字で分かったことを、次の数字につなげましょう。</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>学んだことをすべて使いましょう。</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>デイリーパズル</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>新しいパズル</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>難易度 %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>数字は、ナイトが跳べるマスの地雷を数えます。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>鉛筆 %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>仮定を試す</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>パズルが見つかりませんでした。もう一度お試しください。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>このパズルの途中経過が消えます。</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>パズル %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>残りの旗</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>パズル一覧</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>この局面には地雷数がありません。旗の立った地雷も数えてください。</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>このテキストには複数の読み方があります。正しいのはどれですか？</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>局面 (解析する)</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>配置 (プレイする)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>残り秒数</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>%L1 位</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>ラッシュ</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>3分間、盤面ごとに1マスを確定させます。盤面はだんだん難しくなります。5問連続正解で5秒増え、間違えると10秒減ります。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>1マス確定させよう</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>不正解: 10秒減りました。</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>5問連続正解: 5秒増えました。</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>ラッシュの自己ベスト！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>タイムアップ</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>%L2 回中 %L1 位</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>%L1 点から再開</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>共有コードが間違っているか、途中で切れています。</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>この共有コードには新しいバージョンの Surefoot が必要です。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size には「%1」ではなく、30x16/99 のように 幅x高さ/地雷数 を指定してください。</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start には「%1」ではなく、0,0 のように X,Y を指定してください。</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>地雷数のない局面に与える地雷数。</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>グリッド: %1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>%1×%2 の盤面は作れません。一辺は 1～%3 マスです。</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 は地雷がマスの数より多くなっています。</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>開始位置 %1 は盤面 (0,0 から %2) の外です。</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 は、初手の 3×3 を空けるには地雷が多すぎます。最大 %2 個です。</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 は、初手を安全にするには地雷が多すぎます。最大 %2 個です。</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>「%1」というグリッドはありません。square、hex、torus、knight があります。</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>トーラスの各辺は 3 以上にしてください。</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 は正方形のグリッドにしか対応していませんが、この盤面は別のグリッドです。テキストと共有コードはどのグリッドにも使えます。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>カウンター</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>盤面の横と記録に表示されます。プレイ中は、手がかりにならないものだけが表示されます。</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>自分の名前</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>リプレイはまだインポートされていません。フォルダーをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>あなたの名前はどれですか？ そのリプレイも「実力分析」と「ミスの復習」に使われます。</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: ほとんどの盤面の 3BV は %L2～%L3 です。</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>挑戦状をコピーしました</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>貼り付けた人は、この盤面であなたと対戦します。</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>友だちに挑戦状を送る</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>挑戦状 (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>エクスポートできません</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>結果をコピーしました</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>盤面の手がかりは含まれません。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>ゴースト</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>アシストあり</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>行の長さが違います。1 行目は %1、%2 行目は %3 です。</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>行からは %1×%2 の盤面になりますが、ヘッダーは %3×%4 です。</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>盤面が複数あります。</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>盤面の行の間に文章があります。</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>「%1」は行のようですが、記号の種類が多すぎます。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>「%1」を練習</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>ガイド付きゲーム</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>易しいゲームでルールを覚えます。</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>いつでもどうぞ</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>まずはここから</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>定石を小さな盤面で1つずつ学びます。</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>%L1 / %L2 完了</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>ドリル</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>実力に合った問題で、確定マスを探します。</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>レート %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>レートはまだありません</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>ラッシュ</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>3分間でできるだけ多くの問題を解きます。</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>記録はまだありません</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>ベストスコア: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>ミスの復習</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>間違えた手や迷った手を解き直します。</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>復習はありません</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>実力分析</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>苦手な定石と、次の課題が分かります。</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>分析したゲーム: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>復習待ち: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>これらがすべて未開放のマスを表すことはありえません: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>ルール上、複数の読み方ができます: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>空白</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>どの記号が地雷を表すのか分かりません。</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>%1 と %2 のどちらも未開放のマスを表すようです。</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>%1 の数字が周囲の地雷と合いません。</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 はゼロ</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 は地雷</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>地雷がマスより多くあります。</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>周囲の未開放マスより大きい数字があります。</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 は未開放</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 は履歴そのものです。別のファイルを選んでください。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 は新しいバージョンの Surefoot のものなので、変更せずに残します。</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>%1 には履歴に必要なテーブルがありません。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>別のプログラムが %1 に書き込んでいます。</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>このゲームは保存されませんでした: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>このゲームの最後の数手は保存されませんでした: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 は破損しています。読み取れないゲーム: %2。</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 は履歴ではないか、読み取れるゲームがありません。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>フォルダー %1 を読み込めません。</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 はリプレイでも履歴でもありません。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>このゲームは新しいバージョンの Surefoot で保存されています。</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>このゲームの記録は破損しています。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>バックアップしたゲーム: %L1。</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>追加したゲーム: %L1。</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>すでに履歴にあるもの: %L1。</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>履歴が破損していました</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>ゲームを保存できません</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>前回のゲームを再開できません</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>復旧したゲーム: %L1。</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>元のファイルの保管先: %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>そのうちリプレイなし: %L1。</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>取り込めなかったもの: %L1。</translation>
    </message>
</context>
</TS>

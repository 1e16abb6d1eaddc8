<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>關於 Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>完全不用猜的踩地雷。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>採用 MIT 授權的自由軟體，以 Qt 製作。
各語言的譯文由 AI 模型翻譯。</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>3BV 範圍</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>只產生此範圍內的盤面(&amp;D)</translation>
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
        <translation>只適用於這個大小的盤面。這類遊戲會加上標記，最佳時間也另外計算。</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>方塊(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>馬拉松起始等級(&amp;S)：</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>按住多久後連發(&amp;F)：</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>連發間隔(&amp;E)：</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>軟降速度(&amp;D)：</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>向朋友下戰帖</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>朋友把代碼貼進 Surefoot 或開啟檔案，就能在這個盤面上和你競速。檔案裡還附有你的重播。</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>你的名字(&amp;N)：</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>戰帖代碼</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>儲存成檔案(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>複製代碼(&amp;C)</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>弱點診斷</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>次數</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>平常用時</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>用時倍數</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>多花時間</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>出錯</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趨勢</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>所有訓練</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>按鍵(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>變更(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>新增(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>移除(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>全部重設(&amp;R)</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>外觀與音效(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主題(&amp;T)：</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>語言(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>減少動態效果：關閉粒子、波紋與震動(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>音樂(&amp;C)：</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教練(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>紀錄(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>遊玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>遊戲(&amp;G)</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>便利功能(&amp;F)</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>周圍確定都是地雷時，點數字就自動插旗(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>淡化已完成的數字(&amp;D)</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>標出周圍旗子過多的數字(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>指向數字時顯示它的相鄰格(&amp;P)</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>這些功能只用到你看得見的資訊，所以成績照樣列入最佳時間。</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>固定格子大小(&amp;S)：</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>格子大小</translation>
    </message>
    <message>
        <source> px</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>讓視窗緊貼盤面(&amp;W)</translation>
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
        <translation>左鍵點數字可打開周圍的格子(&amp;N)</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>按中鍵或左右鍵同時按，則一律可以。</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>左鍵點旗子可拔旗(&amp;F)</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>不勾選則點了沒有作用。無論如何都不會挖開。</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>再按一次右鍵會標上問號(&amp;Q)</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>只是給自己看的記號，格子仍然可以挖開。</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>匯出重播時的署名：</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>踩地雷(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>難度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>地雷數(&amp;I)：</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>直式盤面(&amp;B)：</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>模式(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>傳統的第一下：保證安全，但不保證 3×3 無雷(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>網格(&amp;G)：</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>盤面與模式</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>只看勝局</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>不插旗(&amp;F)</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>開啟盤面</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>解讀方式</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>解讀出的盤面</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>整個盤面的地雷數(&amp;M)：</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>最佳(&amp;B)</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>盤面與模式</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>不插旗(&amp;F)</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>最佳成績</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>歷程(&amp;H)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>嘗試類型</translation>
    </message>
    <message>
        <source>History</source>
        <translation>歷程</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>匯出為 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>成就(&amp;A)</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>成就</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>每日(&amp;D)</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>每日盤面</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>首次嘗試排行</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>覆盤(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>重玩這局(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>刪除(&amp;L)</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>速度指標</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>你的首次嘗試，由快到慢排列。補玩過去的盤面會留下標記，但不列入排名。</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>各 3BV 的最佳成績</translation>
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
        <translation>競速</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>上一步（←）</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>按 ← 和 → 逐步查看，按 ↑ 和 ↓ 在各次猜測之間跳轉。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步驟時間軸</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>下一步（→）</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暫停（空白鍵）</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>速度（+ 和 −）</translation>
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
        <translation>大小與地雷數</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>寬度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>整個盤面的地雷數(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>網格(&amp;G)：</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>繼續玩就有機會發現。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隱藏成就</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>備份歷程</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>歷程檔 (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>匯入遊戲紀錄</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>歷程檔與重播 (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>匯入已中止。再匯入一次相同的檔案，就能補上其餘部分。</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>選擇遊戲</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>還沒有列入排名的成績</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>沒有可顯示的紀錄</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>這會結束進行中的遊戲。</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>第 %L1 列，第 %L2 欄</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>左上：%1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>上：%1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>右上：%1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>左：%1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>右：%1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>左下：%1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>下：%1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>右下：%1</translation>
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
        <translation>所有盤面</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>不限結果</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>不限類型</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>匯出歷程</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>試算表 (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>無法讀取歷程。</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>無法匯出</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>不限指標</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>所有遊戲</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>這個按鍵有固定用途</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>也用於「%1」</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>選取指令後按空白鍵，再按你想用的按鍵。</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>請按下要用於「%1」的按鍵，或按 Esc 維持不變。</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>可用的值：%1。</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>種子和第一挖的位置相同，盤面就相同。</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>完全不用猜的踩地雷。</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>草地</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>經典</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>隨系統切換深淺色</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>與系統相同</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>達成成就：%1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>無法儲存設定</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>無法寫入 %1，所做的變更在離開程式後就會失效。</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>無法開啟盤面</translation>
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
        <translation>重播</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>已用秒數</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>速度指標</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>顯示這份說明。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>顯示版本。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>非預期的引數「%1」。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 必須是 %2 到 %3 的整數，不能是「%4」。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 必須是 %2 其中之一，不能是「%3」。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>請參閱「%1 --help」。</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>歡迎回來</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>點一下或按 %1 繼續</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>還沒有列入排名的成績</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1：逐局變化</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>最近 %L1 局平均</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>單局</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>秒數與 3BV 對照</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>此 3BV 以上的最佳成績</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>失敗原因</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>獲勝</translation>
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
        <translation>已完成</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>首次嘗試</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>已知盤面</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>使用輔助</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>個人最佳！</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>第 %L1 名（共 %L2 局）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>%L1 分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>刷新個人紀錄！</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已匯入</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>這會結束進行中的遊戲。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>這一局已不在歷程中。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>這一局正在另一個視窗中進行。</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>玩今天的盤面</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>玩這一天的盤面</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>已達成：%L1 / %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>連續天數</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>最長連續天數</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>過關天數</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>繼續(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>觀看(&amp;W)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>要刪除這 %Ln 局嗎？刪除後無法復原。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>該局仍在進行，或歷程無法寫入時，就不能刪除。</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>進步趨勢(&amp;P)</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>這些是匯入的重播，排名另外計算。</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>只計入在新盤面上、未使用輔助的首次嘗試。</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>只統計新盤面的首次嘗試，中途放棄視為未獲勝。</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>每次嘗試都計入，只有無輔助的勝局列入排名。</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>這會開始新遊戲。</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>請查看「%1」分頁。</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>局數</translation>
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
        <translation>最長連勝</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位數</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>遊玩時間</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分鐘</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 小時</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>超出圖表範圍：%L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>每週用時（秒）</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>每週分數</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>用時分布（秒）</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>分數分布</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>百局最多勝</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>顯示資料夾</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>先前的歷程已另外保留</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>其中還能讀取的紀錄，可以加進目前的歷程。</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>救回紀錄</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>不用了</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>連續天數</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>新遊戲(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>重玩這局(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>難度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>觀看重播(&amp;W)</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>速度指標</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>遊玩</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>訓練</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>謎題</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>分析</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>最佳成績(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>統計(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>歷程(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>成就(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>每日盤面月曆(&amp;D)</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>備份(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>匯入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>靜音(&amp;M)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>選單</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>設定(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>離開(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>關於 Surefoot(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>進步趨勢(&amp;P)</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>匯入資料夾(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>再按一次 Esc 可前往「%1」。</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>遊戲進度已保留，按 %1 即可回去。</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>挑戰這局</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>剩餘秒數</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>下一個</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>馬拉松</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>衝刺</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>限時賽</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>等級 %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>剩餘行數</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>從等級 %L1 開始，沒有終點</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>消除 40 行，越快越好</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>限時 2 分鐘，拚高分</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>設定起始等級…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>軟降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>衝刺完成！</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>時間到！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>遊戲結束</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>每秒方塊數</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>方塊數</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>方塊(&amp;B)</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>這個方塊放哪裡都會留下空洞，先保留起來，改放另一個。</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>放哪裡都會留下空洞，而放這裡留下的最少。</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>放這裡可以解決一個空洞。</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>放這裡不會留下空洞。%L2 種放法中，有 %L1 種不留空洞。</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>可消除 %L1 行。</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>這樣頂端比較平整，接下來的方塊更好放。</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>沒有任何方塊留下原本可以避免的空洞。</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>可避免的空洞</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>按鍵次數</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>多餘按鍵</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>第 %L1 個方塊</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>練習</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>清掉 10 行垃圾行，越快越好</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>方塊不會自動落下，可用復原和提示</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋轉 180°</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>挖通了！</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>選一個方塊，查看更乾淨的位置，之後可逐一往下看。</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>它落在 × 處，蓋住了空格。落在 ○ 處就不會。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>砌磚師傅</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>累計消除 1,000 行。</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>一舉四得</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>用一個方塊消除四行。</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>華麗轉身</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>用 T-spin 消除兩行。</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>勢如破竹</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>連續 5 個方塊都消行。</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>衝過終點</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>完成一局「衝刺」。</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>一塵不染</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>清空場地上的所有方塊。</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>向右旋轉</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左旋轉</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>軟降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>趁方塊落下時移動、旋轉它。影子會標出落點，你也可以保留一個方塊晚點再用。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>滑鼠或觸控</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>左右拖曳</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋轉</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>點一下</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>向下拖曳</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>向下快滑</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>向上快滑</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋轉 180°</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>填滿一行就會消除。一次消越多行，分數越高；每消十行，方塊就落得更快。</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>把 T 形方塊轉進窄縫就是 T-spin，這樣消兩行比一般消四行還高分。接連打出高難度消除，或是連續消行，都有額外加分。</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>等級 %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Back-to-Back</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>迷你 T-spin</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>消一行</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>消兩行</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>消三行</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>消四行</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>連擊 ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>全消！</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>下一個</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等級</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行數</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>連擊</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>B2B</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>方塊/秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>秒差</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>敲碎 %L1 顆：+%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  點一下糖果，把它敲碎裝盒。一次敲越多，加分越多！</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  交換這兩個。三個相同水果相連就會變成糖果，形狀不拘。</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  糖果會留在原地。再交換一次多做一些，緊貼著它最好。</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>五次交換內，目標進度約可達到 %L1 / %L2。</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>五次交換內，約可再得 %L1 分。</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>交換：+%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>這一步就能達成目標。</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>四個一組會做出條紋糖果，能消除整個橫列。</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>五個一組會做出星星糖果，能消除所在的橫列和直欄。</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>六個一組會做出彩虹糖果，能消除所有同種水果。</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>這一步能把分散的糖果連成一片，共 %L1 顆。</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>這一步能讓糖果連到 %L1 顆，而且每多一顆，加的分就更多。</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>這一步能做出一片新糖果，之後可以再擴大。</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>已經沒有可交換的組合，這一步能騰出空間給新水果。</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>接著落下的水果會免費變成新糖果，至少 %L1 顆。</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>這一步不扣交換次數，還能讓上方等著的水果落下。</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>五次交換內就有機會達成目標。</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>限時</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 秒</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>時間到！</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>限步</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>交換 30 次</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>交換次數用完了！</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>悠閒</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>想玩多久就玩多久</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>玩得漂亮！</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>剩餘交換次數</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>交換水果，湊成三個以上一組就會變成糖果。
相連的糖果隨時可以敲碎，一次敲越多，分數越高。</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>每次交換 %1 分</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>隨時可以結算。交換滿 30 次，就會依每次交換的平均得分排名。</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>結算</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>已裝盒</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>單次敲碎最多</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>每次交換得分</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>交換次數</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>糖果(&amp;C)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>關卡</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>達成目標，收集星星</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>交換次數用完了</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 關</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>舊版規則</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一關</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>選擇關卡</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>完成訂單：%1。糖果算作它原本的水果。</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>打破所有木箱：在旁邊敲碎糖果，或用特殊糖果擊中它。</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>讓 %L1 顆糖果連成一片，先別敲碎。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>交換 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>個人最佳</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>星星總數</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>敲碎一些糖果，新的水果就會落下。</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>達成目標！</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>訂單</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>一整塊</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>使用提示後，過關只得一顆星。</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>怎麼換都湊不成組</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>剩餘步數獎勵</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>糖果師傅</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>累計將 2,000 顆糖果裝盒。</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>值得等待</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>一次敲碎 15 顆糖果。</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>糖分爆表</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>趕急件</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>在限時模式得到 1,000 分。</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>慢條斯理</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>在一局悠閒模式中交換 100 次。</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>買一送一</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>一次交換湊成兩組。</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>一次敲碎 30 顆糖果。</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>條紋當道</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>做出一顆條紋糖果。</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>做出一顆星星糖果。</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>彩虹彼端</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>做出一顆彩虹糖果。</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>連鎖反應</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>一次敲碎 4 顆特殊糖果。</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>天上掉下來的禮物</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>靠一次落下做出 15 顆糖果。</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>神機妙算</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>在限步模式得到 6,000 分。</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>開箱達人</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>累計打破 100 個木箱。</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>開張大吉</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>通過一個關卡。</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>銷售一空</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>通過所有關卡。</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>星級甜點師</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>在關卡中獲得 60 顆星。</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>一顆不剩</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>一次敲碎整盤。</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>壓線過關</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>用最後一次交換過關。</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>選取或敲碎</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>朗讀相鄰格</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>交換相鄰的兩個水果，讓三個以上相同的水果連在一起，什麼形狀都可以。</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>它們會在原地變成糖果。這時還不會有東西落下，你可以在旁邊繼續做糖果。</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>點一下糖果，就能把相連的整片敲碎裝盒。多等一會兒加分更多，但盤子也會越來越擠。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>滑鼠或觸控</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>拖曳，或依序點兩個水果</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>敲碎</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>點一下糖果</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>關卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>四個、五個、六個一組會做出特殊糖果，分別能消除一橫列、一個十字，或所有同種水果。在木箱旁敲碎糖果就能打破木箱。</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>沒有可交換的組合，已重新排列</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>交換 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>沒有找到更好的走法。</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>往後推算五次交換來估計，這幾步的損失最大。</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>最佳走法</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>第 %L1 步</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>目標進度 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln 步餘裕</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>損失：%1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>五步之內，各自大約可得：</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>你的走法（×）</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>金色走法</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>交換</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>分數</translation>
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
        <translation>已暫停</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>糖果，%L1 顆相連，價值 %L2 分</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>柳橙</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>西洋梨</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>藍莓</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>葡萄</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1，已選取</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>沒有湊成一組，水果已回到原位。</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>新糖果：%L1 顆。</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>敲碎 %L1 顆，得 %L2 分。</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>沒有可交換的組合，已重新排列</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>敲碎這裡的糖果：%1。</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>把「%1」和「%2」交換。</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>沒有格子</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>條紋</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>這一欄接下來會落下：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>一個或多個依序排列的局面；- 代表標準輸入。</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o 表示已證明安全，* 表示地雷。</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>機率是精確計算後四捨五入的結果。</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>機率是估計值：局面太複雜，無法精確計算。</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>一併指出該挖開哪一格。</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>挖開 %1。</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>盤面已經完成，不需要再做任何事。</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>在 %1 插旗。</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>猜 %1。</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>請看位於 %2 的數字 %1。</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>列出每一格有地雷的機率。</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>指出下一步，並說明理由。</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1：安全率 %2%，勝率 %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>與最佳走法不相上下</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>得不到新線索</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>一併依勝率列出值得考慮的走法。</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>無法精確算出勝率時，要模擬多少種地雷配置。預設為 400。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>要玩的局數。</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>第一挖的位置。預設由電腦玩家自行選擇。</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe（預設）保證第一格無雷，opening 則保證它所在的 3×3 無雷。</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>%L2 局中贏了 %L1 局：勝率 %L3%，標準誤 %L4，耗時 %L5 秒。</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>自動玩隨機盤面，並統計獲勝局數。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Surefoot 的踩地雷引擎。可用的指令：</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>沒有「%1」這個指令。可用的指令：%2。</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>請指定指令：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>局面不含地雷位置的資訊。</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>最少點擊數：%1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>已找到的最少點擊數（未經證明）：%1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>找出完成盤面所需的最少點擊數。</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>地雷配置或重播；- 代表標準輸入。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>任何格式的盤面或重播；- 代表標準輸入。</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>獲勝，用時 %L1 秒。</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>在 %L1 秒時失敗。</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>玩了 %L1 秒，未完成。</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>盤面：%1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV：%1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>分享碼：%1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>要寫入的檔案：.txt、.mbf 或 .evf。</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>顯示盤面或重播的資訊。</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>將盤面或重播轉存成其他格式。</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>玩家：%1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>第一挖的位置。預設為正中央。</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>盤面數量。預設為 1。</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess（預設）或 classic。</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>用於 classic：opening（預設）保證起點所在的 3×3 無雷，safe 只保證起點無雷。</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe 必須搭配 --mode classic。</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>找不到從 %2 開始、不用猜的 %1 盤面。請減少地雷，或改用 --mode classic。</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>產生盤面。</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>需要用到的最難推理：%1。</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>只有免猜盤面才能指定 --grade。</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>找不到推理等級為 %2 的 %1 盤面。請改用其他等級，或不要指定。</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>光看單一數字解不下去的情況，至少要出現幾次。</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>盤面必須用到的定式：%1。</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>盤面的 3BV 範圍，例如 100-120。</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv 必須是 100-120 這樣的範圍，不能是「%1」。</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>只有免猜盤面才能指定 --stalls 或 --pattern。</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>找不到符合訂製條件的 %1 盤面。請放寬條件或變更大小。</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>定式只適用於正方形網格。</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>只有 --puzzle 才能指定 --difficulty。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>已挖開 %1 / %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>由舊到新列出已儲存的遊戲紀錄。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要寫入的檔案。</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>將完整歷程寫成一個檔案。</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>歷程檔、重播、重播集，或存放這些檔案的資料夾。</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>將備份和重播加入歷程。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>步數：%L1，平常用時：%2，多花時間：%3，失誤：%L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>根據你玩過的每一局，列出哪些定式最花時間。</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>只採用以這個名字匯入的重播。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>無法寫入輸出：%1。</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>已完成 %L1 / %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>搜尋中：已達上限的 %L1%</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>產生謎題，不需要指定 --size。</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>謎題的難度，從 1 到 5。預設為 3。</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>謎題不能指定 --%1。</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>謎題最多 %1 格，而且至少要有兩格是安全的。</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>找不到這樣的謎題。請放寬條件或變更大小。</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>輸出闖關模式的謎題。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>連開 %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>挖開 %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>任何格式的重播；- 代表標準輸入。</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>這是盤面，不含可供覆盤的步驟。</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>評判重播中的每一次挖開和連開。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>每行輸出一個 JSON 物件。</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>要使用的核心數。預設為全部。</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>盤面規格，例如 30x16/99。</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>種子相同，產生的盤面就相同。</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>猜測時的思考深度，從 0（只挑機率最低的格子）到 %1。預設為 %2。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>剩餘旗子</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答對了！</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>那一格可以證明是安全的。</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>那一格可以證明是地雷。</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>這樣就是用猜的了：從數字來看，那裡可能有雷，也可能沒有。</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>這次沒答對</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>找出能證明的格子</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>挖開一個一定安全的格子，或在一定是地雷的格子插旗。盤面上的旗子都是對的。</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>這一格也能證明，不過亮起的格子裡還有更難的一步。</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>請在亮起的格子裡找。</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>顯示答案</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>顯示證明</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>沒有符合的地雷配置</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>地雷數和盤面上的數字對不起來，請修正其中一項。</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>標出的數字互相矛盾。</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>大小與地雷數…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>畫一個盤面，或直接貼上。</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>指向格子後，按數字鍵填入數字、按 F 插旗、按 Delete 蓋回去。也可以用下方的按鈕來畫。</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>安全的格子：%L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>盤面已經完成。</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>沒有確定安全的格子</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>找不到安全的格子</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>這個局面太複雜，無法比較各種走法。</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>贏得整局的精確機率：</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>模擬對局得出的勝率：</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>不相上下</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>得不到新線索</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>不需要猜</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>需要猜</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>找不到不用猜的解法</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>從圈起的格子開始，靠推理就能過關。</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>從圈起的格子開始，推到亮起的格子就推不下去了。</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>玩這個盤面</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>推理等級</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>請檢查標出的格子</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>這些格子可能辨識有誤。改正一格，外觀相同的格子就會跟著改。</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>都沒錯</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>關閉圖片</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>最佳走法</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>無法開啟盤面</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>編輯器最大只支援 %1×%1 的盤面。請到「遊玩」開啟這個盤面。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已複製</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>別人貼上後就能得到這個盤面。</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>剩餘旗子</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>地雷數</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>地雷配置</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>大小與地雷數…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>外觀相同的格子已一併修改</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>已修改 %L1 格。按 %2 可復原。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>盤面或重播不能超過 %1 MiB。</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>這不是任何已知格式的盤面或重播。</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>這是重播集。請先匯入，再從歷程中開啟。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>盤面的檔名必須以 .txt 或 .mbf 結尾，重播則是 .evf。</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>局面不含地雷位置的資訊，所以無法轉換。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>從這裡開始是第二個盤面。每個檔案只能放一個。</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>這個盤面混用了地雷配置的地雷（*）和局面的數字或旗子。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>連結有誤或不完整：地雷資料與盤面大小不符。</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>這個 ID 只含種子。請先在那個遊戲裡挖開一格，再到 Game → Specific 複製 ID。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>開啟盤面或重播</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>盤面與重播 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪貼簿</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>拖進來的文字</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>無法開啟盤面</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>開啟盤面</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>開啟這個盤面會結束進行中的遊戲。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開啟</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>拖進來的圖片</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>已挖開 %Ln 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未挖開</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>問號</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>從這裡開始</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插錯的旗子</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1，有地雷的機率 %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>已插 %L1 支旗子。</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1，旗子過多</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>文字格式的地雷配置 (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>盤面 (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>重播 (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>匯出</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>無法匯出</translation>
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
            <numerusform>地雷太多，無法保證起點 3×3 無雷：最多只能放 %Ln 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>地雷太多，無法保證起點安全：最多只能放 %Ln 顆。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>密度 %1%。可放 0 到 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>邊長必須介於 1 到 %L1。</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>配合視窗自動轉向</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>一律直放</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>一律橫放</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>列數超過標頭指定的 %n 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>「%1」不是有效的標頭，格式應如「9x9/10」或「9x9/10 start 4,4」。</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>這裡沒有盤面。盤面的開頭應該是「9x9/10」這樣的一行。</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>盤面只有 %n 列，但標頭寫的是 %1 列。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>這一列有 %n 格，但標頭寫的是 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>位於 %2 的「%1」不是有效的格子：只能使用「%3」。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>未挖開</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已插旗</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>無雷</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>第一挖</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1，第 %2 個位元組：%3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>這張戰帖需要較新版本的 Surefoot。</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>戰帖已損毀或不完整，請對方再傳一次。</translation>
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
        <translation>這種局面走這一步，勝率是 %1。沒有找到勝率更高的走法，剩下就看運氣了。</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>這種局面走這一步，勝率是 %1；最佳走法則是 %2。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>你的積分</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>綜合特訓</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>本題難度</translation>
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
        <translation>單一數字</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>兩個數字</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>連鎖推理</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>剩餘雷數</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>沒有任何格子能證明安全，只能用猜的了。</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>找不到安全的格子，但這個局面太複雜，無法確定是不是真的沒有。</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>看看還剩幾顆地雷。</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>看看亮起的 %Ln 個數字，以及還剩幾顆地雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>看看亮起的數字和它周圍的格子。</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>把亮起的 %Ln 個數字合起來看。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>最值得猜的一格</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>這格是地雷</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>這支旗子插錯了</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>這格是安全的</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>這格最值得猜，有地雷的機率是 %1。</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>上面的旗子插錯了。</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>另外，位於 %1 的旗子插錯了。</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>位於 %2 的數字 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>另外 %Ln 個數字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>地雷總數 %Ln 顆</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>這個局面不可能成立，沒有任何地雷配置符合這些條件：%1。</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>已證明</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>不得不猜</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>不必要的猜測</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>必定是雷</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>這一步不可能踩到地雷。</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>你冒了 %1 的風險，但打勾的那格其實是安全的。</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>那一格可以證明是地雷，打勾的那格才是安全的。</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>那一格可以證明是地雷。</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>運氣不好。</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>這不能怪運氣。</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>另外，打叉的旗子插錯了。</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>另外，標有「!」的數字周圍旗子太多了。</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>另外，位於 %1 的數字周圍旗子太多了。</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>當時沒有任何格子能證明安全。</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>找不到安全的格子。</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>你冒的風險是 %1，已經是最低的了。</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>你冒的風險是 %1，而最低的是 %2。</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>有一部分是運氣不好。</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>旁邊打勾的那格已證明安全，你原本想點的大概是它。</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>手滑了。</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>手滑</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>資料不完整，提早結束了。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少「%1」。</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>「%1」這個值不能用在這裡。</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>這不是 %1 格式，或是內容已損毀、不完整。</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>無法辨識 %2 格式的第 %1 版。</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>無法辨識事件代碼 %1。</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>位於 %1 的地雷超出盤面，或重複出現。</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>這一局採用了 Surefoot 不支援的規則。</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>這一局太長，無法存成重播檔。</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>沒有任何步驟可以存成重播。要儲存盤面，請用 .mbf 或 .txt。</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>%1 格式的邊長上限是 %2，而這個盤面是 %3×%4。請改用 .txt。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>從第一挖算起的秒數</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>不用連開時，完成盤面最少要挖幾次</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>每秒完成的 3BV</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>點擊數</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>所有的挖開、標記和連開，不論是否有效</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>每次點擊完成的 3BV（IOE）</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>預估時間</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>照這個速度完成整個盤面所需的時間</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少點擊數</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>已知地雷位置時，真正的最小值</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>以貪婪演算法估計的最少點擊數</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>人類 ZiNi</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>同樣的估計，但先挖開所有空白區</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>空白區</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>由空白格連成的區域</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>孤島</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>不與任何空白區相鄰的數字群</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左鍵次數</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>挖開的次數，不論是否有效</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右鍵次數</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>加上或取消標記的次數，不論是否有效</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>連開次數</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>連開的次數，不論是否有效</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>點擊/秒</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>每秒點擊數</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路徑長度</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>滑鼠游標移動的距離，每格以 16 計</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>有效點擊</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>挖開了格子，或第一次在某顆地雷上插旗的點擊</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正確率</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>有效點擊所占的比例</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>有效點擊效率</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>每次有效點擊完成的 3BV</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>可用來比較三種經典難度的速度分數</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運氣</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>躲過的風險：1 表示存活機率只有十分之一，2 表示百分之一</translation>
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
        <translation>這個管道或裝置沒有傳來任何資料。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>無法寫入檔案：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>找出地雷</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>數字代表周圍八格裡有幾顆地雷。如果 1 的周圍只有一格還沒挖開，那格就是地雷。按右鍵、長按或按 %1 來插旗。</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>找出安全的格子</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>數字周圍的旗子數和數字一樣時，其餘的格子就是安全的。挑一格挖開吧。</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>一次挖開好幾格</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>點一下旗子已經插齊的數字，周圍其餘的格子就會一起挖開，這叫做「連開」。</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>略過導覽</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>把沒有地雷的格子全部挖開。第一挖一定安全，之後會有導覽帶著你玩。</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>接下來換你自己試試。盤面上一定有能證明安全的格子，按 %1 可以看提示。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>告訴我</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>告訴我在哪</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>先找出一顆地雷</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>先找出一個安全格</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>在這個模式下，這格會被改成安全的。</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>步驟 %L1 / %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>告訴我</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>就這麼走</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>單一數字</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>兩個相同數字</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>兩個不同數字</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>多個數字</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>剩餘的地雷</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>化簡後的 %1</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>全是地雷</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>全都安全</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>凹洞 %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>三角 %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>%1 轉角</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>T 字定式</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>連環推導</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>數雷</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>組合</translation>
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
        <translation>變慢</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>變快</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>持平</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>你沒有特別慢或特別容易出錯的定式，做綜合特訓最有幫助。</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>建議練習「%1」：%L3 次裡錯了 %L2 次。</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>建議練習「%1」：你要花 %2，而簡單的一步只要 %3。</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>局數太少，還無法判斷，請再玩 %Ln 局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>已分析局數</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>簡單一步的用時</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>每局多花時間</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>正在查看你的遊戲紀錄：%1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>練習「%1」</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>綜合特訓</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>各列共有 %n 顆地雷，但標頭寫的是 %1 顆。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>每一格都是地雷，沒有格子可以挖。</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>起點 %1 是地雷。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>第一個 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>數字代表周圍有幾顆地雷，斜角也算。找出只在斜角碰到一個未挖格的 1，在那顆地雷上插旗。這樣一來，和旗子相鄰的 1 都找齊地雷了，可以挖開它們周圍其餘的格子。</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>地雷都找齊了</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>數字周圍的地雷都找齊後，其餘的格子就是安全的。這裡的旗子都是對的。找一個旗子數和本身相同的數字，挖開它周圍其餘的格子。</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>一格也不多</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>數字周圍的未挖格數量剛好等於數字時，那些格子全是地雷。找一個周圍只有兩個未挖格的 2，兩格都插上旗子，再看看哪些數字的地雷已經找齊。</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>連開</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>數字周圍的旗子插齊後，在數字上連開，就能一次挖開其餘的格子。先拿盤面中央的 1 試試，再試新出現的數字。連開完全依照你插的旗子，所以要確定沒插錯。</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>靠牆的 1-1</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>盤面邊緣那個 1 的地雷，就在兩格之中。隔壁的 1 也和這兩格相鄰，所以那顆雷也是它的雷，它的第三格一定安全。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 定式</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>看看相鄰的 1 和 2。它們共用的兩格最多只有一顆地雷，所以 2 的第三格一定是地雷。插上旗子，看看接下來能推出什麼。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 定式</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>沿著一整排未挖格出現的 1-2-1，就是左右各一個 1-2 定式。兩個 1 的正前方各有一顆地雷，2 的正前方則是安全的。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 定式</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>沿著一整排未挖格出現的 1-2-2-1 只有一種解：兩個 2 的正前方各有一顆地雷，這四個數字周圍的其他格子都安全。</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>扣掉旗子</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>旁邊已有一支旗子的 2 只差一顆地雷，可以當成 1 來看。把旗子旁的數字都減一，再找找從盤面邊緣開始的 1-1。</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>一連串的數字</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>有時要用上三個以上的數字才推得出結果。先假設某一格是地雷，再一個數字接一個數字推下去。如果有數字的地雷變得太多或太少，那一格就是安全的。</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>數數地雷</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>剩餘雷數也是線索。這裡只剩一顆地雷，而 3 正好還差一顆，所以不和 3 相鄰的格子都是安全的。</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>雷數說了算</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>光看數字，這裡有兩種可能：中間那格是地雷，或是它的兩側各有一顆。看看還剩幾顆地雷，只有一種排法剛好符合。</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>圈起的其中一個 1，地雷就在兩格之中。另一個 1 除了這兩格，還和另外三格相鄰。那顆雷也是它的雷，所以那三格都安全。</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>1 和 4 共用的兩格最多只有一顆地雷。4 還差三顆，而它剛好只剩另外三格，所以這三格都是地雷。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1 和 2 共用的格子最多只有一顆地雷，所以 2 獨有的那格一定是地雷，共用的格子裡也有一顆。這樣 1 的地雷就齊了，它獨有的那格是安全的。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1 和 4 共用的格子最多只有一顆地雷，所以 4 獨有的三格一定都是地雷，共用的格子裡也有一顆。這樣 1 的地雷就齊了，它獨有的那格是安全的。</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>圈起的 3 旁邊已有一支旗子，可以當成 2。配上隔壁的 1 就是 1-2 定式，所以它的第三格是地雷。</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>兩端的 2 旁邊各有一支旗子，可以當成 1。這一排就成了 1-2-1，兩端的 2 正前方各有一顆地雷。</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>下方圈起的 1，地雷不是在凹洞左邊就是在右邊。洞裡的 1 也和這兩格相鄰，所以再往裡的三格都安全。</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>這個凹洞比較深。洞頸的 1，地雷不是在左邊就是在右邊。更裡面的 1 也和這兩格相鄰，所以它的另外三格都安全。</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>圈起的兩個 1 並不相鄰，但共用兩格。下面的 1 沒有別的未挖格，地雷一定在這兩格裡，所以上面的 1 周圍其他格子都安全。</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>圈起的兩個 1 共用三格。下面的 1 沒有別的未挖格，地雷一定在這三格裡，所以上面的 1 周圍其他格子都安全。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1 和 2 共用的三格最多只有一顆地雷，所以 2 的第四格一定是地雷，共用的格子裡也有一顆。這樣 1 的地雷就齊了，它其餘的格子都安全。</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>2 和 3 共用的三格最多只有兩顆地雷，所以 3 的第四格一定是地雷，共用的格子裡也有兩顆。這樣 2 的地雷就齊了，它其餘的格子都安全。</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>2 和 4 共用的三格最多只有兩顆地雷，所以 4 獨有的兩格一定都是地雷，共用的格子裡也有兩顆。這樣 2 的地雷就齊了，它獨有的格子都安全。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1 和 2 共用的兩格最多只有一顆地雷，所以 2 的第三格一定是地雷，共用的格子裡也有一顆。這樣 1 的地雷就齊了，它其餘的格子都安全。</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>3 和兩個 1 各共用一對格子，每一對最多只有一顆地雷。所以轉角那格是它的第三顆雷，而且每一對裡確實各有一顆。兩個 1 再過去的那格都是安全的。</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>兩端的 2 各有三個未挖格，所以和中間的 2 共用的那一對裡，至少各有一顆地雷。這樣中間的 2 就齊了，轉角那格是安全的。兩端的 2 再過去的那格則都是地雷。</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>2 的周圍有兩對格子，各和一個 1 共用。每一對都不可能有兩顆地雷，所以剛好各一顆。這樣兩個 1 的地雷都齊了，它們其餘的格子都安全。</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>每個圈起的 1 都表示某一對格子裡有一顆地雷。把這幾對像旗子一樣扣掉，3 就可以當成 2，2 就可以當成 1，又是 1-2 定式了。</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>從一個數字得到的線索，可以交給下一個數字，沿著整排一路傳下去。從一端開始推，看看另一端的 1 還剩下什麼可能。提示會說明每個步驟。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>已完成課程</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>按左鍵挖開，點在數字上則是連開。按右鍵插旗。</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>那是地雷，再看一次吧。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>做得好！所有課程都上完了。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>特訓這一招</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>標準輸入</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>找不到這個檔案。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>這是資料夾，不是檔案。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>無法開啟檔案：%1。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>這不是文字檔。</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>這一行超過 %n 個字元。</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>單一盤面的文字不能超過 %1 MiB。</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>讀取失敗：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>未解鎖</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>進行中</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解開</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>已解開，零失誤且未用提示</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>破土動工</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>完成一個盤面。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常客</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>完成 10 個盤面。</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>資深園丁</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>完成 100 個盤面。</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>愚公移山</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>累計完成 10,000 3BV。</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>步步為營</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>連續完成 5 個盤面。</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>半山腰</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>完成中級。</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>攻頂</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>完成高級。</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>人定勝天</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>在經典模式完成高級。</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>腳步輕快</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>在 15 秒內完成初級。</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>健步如飛</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>在 60 秒內完成中級。</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>火力全開</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>在 150 秒內完成高級。</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>眼明手快</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>以 2 3BV/s 的速度完成 3BV 達 30 的盤面。</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>心中有數</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>不插旗完成 3BV 達 30 的盤面。</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>彈無虛發</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>以超過 100% 的效率完成 3BV 達 30 的盤面。</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>精打細算</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>完成一個要靠剩餘雷數才解得開的盤面。</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>海闊天空</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>完成一個 3BV 達 500 的盤面。</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>早安</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>完成一個每日盤面。</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>一週全勤</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>連續 7 天完成每日盤面。</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>一桿進洞</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>只挖一下就完成盤面。</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>就差一點</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>在只剩一個安全格時踩到地雷。</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>四面楚歌</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>挖出 7 或 8。</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>福大命大</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>在一局中獲得 3 次寬容。</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>勤勞小蜜蜂</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>在六角形網格完成中級。</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>環遊世界</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>在環面網格完成中級。</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>受封騎士</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>在騎士步網格完成中級。</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>初試身手</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>解開一道謎題。</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>翻開新頁</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>解完一整章。</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>博覽群書</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>在闖關模式解開 60 道謎題。</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>從頭到尾</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>解開闖關模式的所有謎題。</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>摘星人</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>在闖關模式獲得 30 顆星。</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>七個早晨</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>解開 7 道每日謎題。</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>深思熟慮</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>零失誤且不用提示，解開一道難度 5 的隨機謎題。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>挖開或連開</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>朗讀相鄰格</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖開</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>點一下就挖開</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>點一下就插旗</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>顯示機率(&amp;O)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>覆盤這一局(&amp;R)</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>今天的盤面(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>模式(&amp;M)</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>推理等級(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>開啟盤面或重播(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>複製分享碼(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>複製局面(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>貼上代碼或盤面(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>重設縮放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>讓視窗緊貼盤面(&amp;W)</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>雷區</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>證明的上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>證明的下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>新手導覽(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>所有訓練(&amp;A)</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>所有訓練</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>訂製盤面(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>最少點擊數(&amp;F)</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>並排顯示兩個重播</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>選擇計數器(&amp;C)…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>你用過的名字(&amp;N)…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>和這局競速</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>3BV 範圍(&amp;3)…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>向朋友下戰帖(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>複製每日盤面成績(&amp;D)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>取消復原</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>分析這個局面</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>玩「分析」中的盤面</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>將盤面複製成圖片</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>已複製圖片</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>所有謎題</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>試著假設</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>可用的值：%1。</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>要玩的地雷配置、要分析的局面，或要觀看的重播。</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>自訂盤面，例如 30x16/99。</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>即使無法開啟 FILE 也照常啟動，並在視窗中說明原因。</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>--level 和 --size 只能擇一指定。</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>這種網格只有 beginner、intermediate 和 expert 三種難度。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>把沒有地雷的格子全部挖開。數字代表周圍八格裡有幾顆地雷。確定是地雷的格子就插上旗子。</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>數字周圍的旗子插齊後，在數字上連開，就能一次挖開其餘的相鄰格。</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>免猜模式下，一定有能證明安全的格子。卡住時，沿著整條邊界看一遍，再數數還剩幾顆地雷。</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>滑鼠</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>鍵盤</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>觸控</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖開</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>按左鍵</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>點一下</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>按右鍵，或 Ctrl+左鍵</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>長按，或用兩指點一下</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>連開</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>按一下數字</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>點一下數字</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>滾輪，或按住中鍵拖曳</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖曳</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+滾輪</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>兩指開合</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>簡單</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困難</translation>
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
        <translation>高級</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>免猜</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>經典</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>寬容</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>局面研究</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>固定盤面</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>不限等級</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2，%Ln 顆地雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>這個盤面只靠推理就能過關。</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>地雷隨機分布，有時可能得用猜的。</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>沒有確定安全的格子時，只要有可能猜對，就一定讓你猜對。</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>可搭配機率和提示來研究的局面，不能挖開。</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>這個盤面照原樣進行，有時可能得用猜的。</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>載入的盤面</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日盤面</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>地獄級</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>嚴格</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>從頭難到尾</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>我最弱的定式</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>不限盤面</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>這個盤面只靠推理就能過關，但只要用猜的就一定踩雷。</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>未具名</translation>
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
        <translation>環面</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>騎士步</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>這裡的數字只計算西洋棋騎士一步能跳到的格子。指向數字就能看到是哪些。</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>盤面上下相連、左右相連，數字會跨過邊緣計算。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>這個局面沒有註明地雷數，請用 --mines 指定。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>使用輔助</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>%1 的盤面</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>只有這次的首次嘗試會列入排名。今天之內不論試幾次，只要過關就能延續連續天數。</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>補玩過去的盤面會在月曆上留下標記，但不計排名，也不算連續天數。</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>列入排名的機會已經用掉了。只要今天完成這個盤面，連續天數就不會中斷。</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>第一次玩嗎？「訓練」裡有簡短的課程，按 %1 可以看規則。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤面</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>推理等級</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>個人最佳</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>正在埋地雷…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>如果進度列跑完還找不到盤面，就會停止搜尋。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>挖開標出的格子就開始。</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>隨便挖一格就開始。</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>連第一挖都可能踩到地雷。</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>機率是估計值：這個局面太複雜，無法精確計算。</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>這次猜測獲得寬容：地雷已重新配置，讓那一格變安全。</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>每個數值都是該格有地雷的精確機率，以百分比四捨五入到整數。</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>雷區清除成功！</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>比之前的紀錄快了 %1</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>你踩到地雷了</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>重玩這個盤面</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>玩這個盤面</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>獲得寬容</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>踩到地雷</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>從這裡重玩</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>找不到盤面</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>地雷太多</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>試過的盤面全都需要猜。</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>要讓起點周圍無雷，最多只能放 %Ln 顆。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>試過的盤面都不符合你指定的推理等級。</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>改為不限等級</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>改用 %Ln 顆雷，不限等級</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>改用 %Ln 顆雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>改玩經典模式</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>訂製條件</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>試過的盤面都不符合你的訂製條件。盤面大一點會比較容易找到。</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>改為不限盤面</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>這一步未經證明</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>在這個模式下，用猜的一定會踩到地雷。</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>打勾的那格已證明安全。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>零失誤</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln 次失誤</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>思考</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>游標移動</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停頓</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>#%L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>復原那一步</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>練習「%1」</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>任何人都至少要點 %L1 下才能過關。</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>這局點了 %Ln 下，其實 %L1 下就夠了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>你點了 %Ln 下，其實 %L1 下就夠了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>並排比較</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少點擊數</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>和這局競速</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>複製成績</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>向朋友下戰帖</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>未過關</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>競速</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>準備競速</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>倒數結束時，會自動幫你挖開標出的格子。</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>代碼裡只有時間，所以影子對手會以等速前進。</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>領先 %1 秒</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>落後 %1 秒</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>這場競速你輸了</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>不分勝負</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>這場競速你贏了！</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>慢了 %1</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>快了 %1</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>再比一場</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>省下時間</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>多花時間</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>已找到的最少點擊數</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>這個盤面太大，無法證明點擊數不能再更少。</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>這是已知地雷位置時的理想解法。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖開</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>連開</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>標出的點擊都是多餘的。</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>多餘點擊</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>繞了遠路</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>觀看理想解法</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>網格</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>踩地雷(&amp;M)</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>已複製分享碼</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>別人貼上後就能得到這個盤面。</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>內容含有地雷位置，所以這一局會視為使用輔助。</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>剩餘旗子</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>自訂大小…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>長考</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>「分析」中的盤面</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>僅起點安全</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>模式 %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>第一挖</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插錯旗</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>手滑</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>待複習</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>這題你已經學會了。</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>這題幾分鐘後會再出現。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>這題 %Ln 天後會再出現。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在查看你的遊戲紀錄…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>目前沒有要複習的題目</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>你在遊戲中走錯或長考的每一步，都會旋轉或翻面後收進這裡，反覆出現，直到你能很快答對為止。</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>去玩一局</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>綜合特訓</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>出自你在 %1 玩的那一局</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>略過</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>已完成：%L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>用來辨識的圖片</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>圖片不能超過 %1 MiB。</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>圖片每邊最多 %1 像素，總計最多 %2 百萬像素。請裁切到只剩盤面。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>圖片已損毀或不完整。</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>這張圖片裡找不到盤面。圖中必須有完整、擺正的盤面，格子須為邊長 16 到 100 像素的正方形。</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>地雷比格子還多。</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>這些格子可能辨識有誤：%1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>今天的還沒玩喔</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>今天已過關</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>尚未過關</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>這是標明了地雷位置的地雷配置。只有局面才能分析。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>證明太長，無法顯示：必須逐一試過所有符合的地雷配置。</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>玩家把這招叫做「%1」。</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>扣掉已知的地雷，%1 就相當於 %2。</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>看剩餘雷數就知道：地雷數和未挖格的數量剛好一樣。</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>看剩餘雷數就知道：地雷已經全部找到，其他格子都是安全的。</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>空白格的周圍沒有地雷，所以相鄰的格子都是安全的。</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>這個 %n 周圍已經有 %n 顆地雷，所以其餘的格子是安全的。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>這個 %n 周圍只有 %n 格還沒挖開，所以一定是地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>扣掉已證明安全的格子，這個 %n 周圍只剩 %n 格，所以一定是地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>整個盤面還剩 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>把所有還不確定的格子稱為 %1 組。</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>它們互不重疊，合起來就是 %1 組。</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>這一組的格子是安全的。</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>這一組的格子一定是地雷。</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>這個 %1 需要 %n 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>這個 %1 周圍已有 %n 顆已知的地雷，可以當成 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>所以它周圍的格子（%1 組）剛好有 %n 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>%1 組是它周圍格子的一部分，所以最多有 %n 顆地雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>把 %1 組剩下的部分稱為 %2 組。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>剩下的 %Ln 顆雷只能在 %1 組其餘的 %Ln 格，所以那裡一定是地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>地雷已經用完，所以 %1 組其餘的 %Ln 格是安全的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>把它稱為 %1 組。</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>假設這格是地雷。</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>假設這格是安全的。</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>再假設 %1 是地雷。</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>再假設 %1 是安全的。</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>那麼根據「%1」，%2 就是地雷。</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>那麼根據「%1」，%2 就是安全的。</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>剩餘雷數</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>其他標有「?」的格子，也照圖上畫的來假設。</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>那麼根據標有字母的數字，就能依序推出虛線的標記。</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>它怎樣都不可能是地雷，所以是安全的。</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>它怎樣都不可能安全，所以是地雷。</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>這樣需要的地雷比剩下的還多。</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>這樣就放不下剩下的地雷了。</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>這樣數字 %1 周圍的地雷就太多了。</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>這樣數字 %1 周圍的地雷就不夠了。</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>%1 組剛好有 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>%1 組最多有 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>%1 組至少有 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>所以 %1 組剛好有 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>所以 %1 組最多有 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>所以 %1 組至少有 %Ln 顆地雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>它的格子中，只有 %Ln 格不在 %1 組裡。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1（位於 %2）</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>%1 組占了 %L2 顆。</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>%1 組最多占 %L2 顆。</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>%1 組至少占 %L2 顆。</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>%3 組的每一格都屬於 %1 組或 %2 組。如果那兩組共用的其他格子裡有地雷，就會同時用掉兩組各一顆，留給 %3 組的便不夠了。所以那些格子是安全的。</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>要湊足這個總數，範圍內的未挖格必須全是地雷。</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>這個總數的地雷已經找齊，所以範圍內其餘的格子是安全的。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>就這麼走</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>告訴我</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>假設看看</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>出現矛盾</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>隨意挖開或插旗都可以，不會算數，也不會揭曉答案。</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>這樣地雷數會對不起來。</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>這樣無法滿足標有「!」的線索。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>收回假設</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>這一步未經證明</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>這算一次失誤，格子維持原狀。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>兩種情況都有可能。虛線畫出的地雷符合所有線索，而照這種排法，你這一步就錯了。</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>沒有格子</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>安全，沒有數字</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>色筆 %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>假設是地雷</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>假設安全</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>這一列的地雷數：%L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>這一欄的地雷數：%L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>區域 %1 的地雷數：%L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>區域 %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>來點新的</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>解開前一章一半的謎題即可解鎖。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>入門</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>兩個一起看</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>沉默的格子</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>橫列與直欄</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>顏色</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>每顆雷都算數</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>環環相扣</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>融會貫通</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>只有能證明的格子，才可以挖開或插旗。</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>比較兩個有共用格子的數字。</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>「?」是安全的，但不提供任何線索。</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>總數代表那一排有幾顆地雷。</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>每一格都有六個相鄰格。</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>總數代表同色的格子裡有幾顆地雷。</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>地雷數也是線索。</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>把一個數字透露的線索，帶到下一個數字。</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>把學過的全部用上。</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>每日謎題</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>隨機謎題</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>難度 %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>數字計算的是相隔一個馬步的地雷。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>色筆 %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>試著假設</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>找不到謎題，請再試一次。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>這會清除你在這道謎題的進度。</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>第 %L1 題</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>剩餘旗子</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解開</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>所有謎題</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>這個局面沒有註明地雷數。計算時，已插旗的也要算進去。</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>這段文字有不只一種解讀方式，哪一種才對？</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>當成局面來分析</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>當成地雷配置來玩</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>剩餘秒數</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>第 %L1 名</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>限時快答</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>限時三分鐘，在每個盤面找出一個能證明的格子，題目會越來越難。連續答對五題加五秒，答錯一題扣十秒。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>找出一個能證明的格子</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>答錯了，扣十秒。</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>連對五題，加五秒。</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>刷新快答紀錄！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>時間到</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>第 %L1 名（共 %L2 次）</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>從 %L1 分繼續</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>分享碼有誤或不完整。</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>這個分享碼需要較新版本的 Surefoot。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size 的格式是「寬x高/地雷數」，例如 30x16/99，不能是「%1」。</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start 的格式是 X,Y，例如 0,0，不能是「%1」。</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>地雷數，用於沒有註明地雷數的局面。</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>網格：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>盤面不能是 %1×%2：邊長必須介於 1 到 %3。</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 的地雷比格子還多。</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>起點 %1 超出盤面，盤面範圍是 0,0 到 %2。</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 的地雷太多，無法保證起點 3×3 無雷：最多只能放 %2 顆。</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 的地雷太多，無法保證起點安全：最多只能放 %2 顆。</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>「%1」不是有效的網格。可用的有 square、hex、torus 和 knight。</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>環面的邊長至少要是 3。</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 只支援正方形網格，而這個盤面用的是其他網格。文字格式和分享碼支援所有網格。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>計數器</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>這些數值會顯示在盤面旁和紀錄中。遊戲進行時，只顯示不會洩漏答案的項目。</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>你用過的名字</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>還沒有匯入任何重播。請把存放重播的資料夾拖到視窗上。</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>這些玩家之中，哪些是你？「弱點診斷」和「錯題本」也會採用這些玩家的重播。</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1：大多數盤面的 3BV 介於 %L2 到 %L3。</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>已複製戰帖</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>別人貼上後就能在這個盤面上和你競速。</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>向朋友下戰帖</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>戰帖 (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>無法匯出</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>已複製成績</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>內容不會洩漏盤面。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>影子對手</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>使用輔助</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>各列長度不一：第 1 列有 %1 格，第 %2 列有 %3 格。</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>各列組成的盤面是 %1×%2，但標頭寫的是 %3×%4。</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>這裡有不只一個盤面。</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>盤面的各列之間夾雜了文字。</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>「%1」看起來像盤面的一列，但符號種類太多。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>練習「%1」</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>新手導覽</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>跟著導覽玩一局簡單的，邊玩邊學規則。</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>隨時都能玩</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>從這裡開始</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>課程</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>玩家常用的每種定式，都用一個小盤面來教。</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>已完成 %L1 / %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>特訓</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>依你的程度不斷出題，找出能證明的格子。</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>積分 %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>還沒有積分</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>限時快答</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>三分鐘內，能解幾題就解幾題。</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>還沒有分數</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>最高分：%L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>錯題本</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>你在實戰中走錯或想太久的地方。</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>沒有待複習的題目</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>弱點診斷</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>哪些定式最花你的時間，接下來該練什麼。</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>已分析局數：%L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>待複習：%L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>這些符號不可能都代表未挖格：%1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>依規則有不只一種解讀方式：%1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>空格</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>無法判斷哪個符號代表地雷。</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>%1 和 %2 似乎都代表未挖格。</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>位於 %1 的數字和周圍的地雷數不符。</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 代表 0</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 代表地雷</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>地雷比格子還多。</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>有個數字比它周圍的未挖格數量還大。</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 代表未挖格</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 就是歷程檔本身，請選擇其他檔案。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 來自較新版本的 Surefoot，因此維持原樣，不做更動。</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>%1 缺少歷程所需的資料表。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>另一個程式正在寫入 %1。</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>這一局未能儲存：%1（%2）</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>這一局的最後幾步未能儲存：%1（%2）</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 已損毀，有 %2 局無法讀取。</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 不是歷程檔，或其中沒有任何一局可以讀取。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>無法讀取資料夾 %1。</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 不是重播，也不是歷程檔。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>這一局是由較新版本的 Surefoot 儲存的。</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>這一局的紀錄已損毀。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>已備份 %L1 局。</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>已加入 %L1 局。</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>有 %L1 局原本就在歷程中。</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>歷程已損毀</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>無法儲存遊戲</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>無法繼續上一局</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>已救回 %L1 局。</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>舊檔案已保留為 %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>其中 %L1 局沒有重播。</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>另有 %L1 局未納入。</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>关于 Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>无需猜测的扫雷。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>基于 Qt 开发的自由软件，采用 MIT 许可证。
界面由 AI 模型翻译。</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>3BV 范围</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>只生成此范围内的棋盘(&amp;D)</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>仅对这种大小的棋盘生效。这类对局会被标明，最佳成绩也单独计算。</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>方块(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>马拉松起始等级(&amp;S)：</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>按住按键的重复延迟(&amp;F)：</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> 毫秒</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>重复间隔(&amp;E)：</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>软降速度(&amp;D)：</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>挑战好友</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>好友把挑战码粘贴到 Surefoot，或打开文件，就能在这个棋盘上与你对决。文件里还带有你的录像。</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>你的名字(&amp;N)：</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>挑战码</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>保存为文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>复制挑战码(&amp;C)</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>实力分析</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>次数</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>通常用时</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>与简单步相比</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>损失时间</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>失误</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>全部训练</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>按键(&amp;K)</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>更改(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>移除(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>全部重置(&amp;R)</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>外观和声音(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>语言(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>减少动效：关闭粒子、波纹和震动(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>音量(&amp;V)：</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>音乐(&amp;C)：</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>记录(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>对局(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>游戏(&amp;G)</translation>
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
        <translation>周围必定全是雷时，点击数字即插旗(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>淡化已完成的数字(&amp;D)</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>标出插旗过多的数字(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>指向数字时显示其周围的格子(&amp;P)</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>它们只使用你能看到的信息，最佳成绩仍然有效。</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>固定格子大小(&amp;X)：</translation>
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
        <translation>让窗口紧贴棋盘(&amp;W)</translation>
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
        <translation>左键单击数字时挖开周围格子(&amp;N)</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>中键或左右键同按始终可以连开。</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>左键单击旗子时拔旗(&amp;F)</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>关闭后单击旗子没有反应。无论开关，都不会挖开格子。</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>再次右键单击时标记问号(&amp;Q)</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>只是给自己的记号，格子仍可挖开。</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>导出的录像中使用的名字：</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>扫雷(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>难度(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>雷数(&amp;I)：</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>竖长棋盘(&amp;B)：</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>模式(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>传统首击：安全，但不保证 3×3 无雷(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>网格(&amp;G)：</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>棋盘和模式</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>只看胜局</translation>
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
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>打开棋盘</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>识别方式</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>识别出的棋盘</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>整个棋盘的雷数(&amp;M)：</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>最佳(&amp;B)</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>棋盘和模式</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>不插旗(&amp;F)</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>最佳成绩</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>尝试类型</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>导出为 CSV(&amp;C)…</translation>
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
        <translation>每日棋盘</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>首次尝试最佳成绩</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>重玩(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>速度数据</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>你的首次尝试，按用时从快到慢排列。补玩往日的棋盘会留下标记，但不计排名。</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>各 3BV 的最佳成绩</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>对决</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>上一步 (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← 和 → 逐步查看，↑ 和 ↓ 在各次猜测间跳转。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>下一步 (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格）</translation>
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
        <translation>设置</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>大小和雷数</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>整个棋盘的雷数(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>网格(&amp;G)：</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>继续玩就会发现。</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏成就</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>备份历史记录</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>历史记录 (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>导入对局</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>历史记录和录像 (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>导入已停止。再次导入相同的文件即可补上其余部分。</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>选择游戏</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>还没有上榜的对局</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>没有可显示的对局</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>这将结束当前对局。</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>第 %L1 行，第 %L2 列</translation>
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
        <translation>棋盘</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>所有棋盘</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>所有结果</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>所有类型</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>导出历史记录</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>电子表格 (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln 局</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>无法读取历史记录。</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>无法导出</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>不限指标</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>所有游戏</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>此键的功能是固定的</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>也用于“%1”</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>选择一项操作后按空格，再按下想用的键。</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>请按下用于“%1”的键，或按 Esc 保持不变。</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>种子和首击位置相同，棋盘就相同。</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>无需猜测的扫雷。</translation>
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
        <translation>经典</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>跟随系统使用浅色或深色</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>达成成就：%1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>无法保存设置</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>无法写入 %1，更改只在退出前有效。</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>无法打开棋盘</translation>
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
        <translation>录像</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>已用秒数</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>速度数据</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 应为 %2 到 %3 的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>请参阅“%1 --help”。</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>欢迎回来</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>单击或按 %1 继续</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>还没有上榜的对局</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>逐局%1</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>最近 %L1 局平均</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>单局</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>3BV 与秒数</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>此 3BV 及以上的最佳</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>失败的原因</translation>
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
        <translation>确定</translation>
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
        <translation>获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>首次尝试</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>已知棋盘</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>个人最佳！</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>%L2 局中排第 %L1</translation>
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
        <translation>结果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>得分 %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>个人新纪录！</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>这将结束当前对局。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>这局游戏已不在历史记录中。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>这局游戏正在另一个窗口中进行。</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>玩今日棋盘</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>玩这天的棋盘</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>已达成：%L1 / %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>连续天数</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>最长连续天数</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>完成天数</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>继续(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>要删除 %Ln 局游戏吗？此操作无法撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>对局正在进行或历史记录无法写入时，不能删除对局。</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>进步(&amp;P)</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>这些录像是导入的，只在彼此之间排名。</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>仅计入新棋盘上无辅助的首次尝试。</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>仅统计新棋盘上的首次尝试。放弃的对局按未获胜计。</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>每次尝试都计入，只有无辅助的胜局参与排名。</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>这将开始新游戏。</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>请查看“%1”页。</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>游戏时长</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分钟</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 小时</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>超出图表：%L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>每周用时（秒）</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>每周得分</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>用时分布（秒）</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>得分分布</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>百局胜数</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>有一份另行保存的旧历史记录</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>其中仍可读取的对局可以加入当前历史记录。</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>恢复</translation>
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
        <translation>连续天数</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>新游戏(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>重玩本局(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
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
        <translation>观看录像(&amp;W)</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>速度数据</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>训练</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>分析</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>最佳成绩(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>成就(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>每日棋盘日历(&amp;D)</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>备份(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>静音(&amp;M)</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>关于 Surefoot(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>进步(&amp;P)</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>再按一次 Esc 前往%1。</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>对局已保留，按 %1 返回。</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>挑战这一局</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>剩余秒数</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>下一处</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>竞速</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>限时打分</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>等级 %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>剩余行数</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>无尽，从 %L1 级开始</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 行，比拼速度</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 分钟，比拼得分</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>设置起始等级…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>竞速完成！</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>每秒方块数</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>方块(&amp;B)</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>这一块放在哪里都会留洞，请暂存它，改用另一块。</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>放在哪里都会留洞，这里留得最少。</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>放在这里能消掉一个洞。</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>放在这里不留洞。%L2 个位置中有 %L1 个不留洞。</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>可消除 %L1 行。</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>顶部会更平整，之后更好摆放。</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>没有留下本可避免的洞。</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>可避免的洞</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>按键次数</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>多余按键</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>第 %L1 块</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>挖掘</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 行垃圾行，比拼速度</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>不下落，可撤销和提示</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>挖通了！</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>选择一块，查看更干净的位置。“下一处”可逐个查看。</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>它落在 × 处，盖住了空格。落在 ○ 处就不会。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>砌砖匠</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>累计消除 1,000 行。</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>一箭四雕</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>用一个方块消除四行。</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>扭转乾坤</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>用 T 旋消除两行。</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>势如破竹</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>连续 5 个方块都消行。</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>冲过终点</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>完成一局竞速。</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>一尘不染</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>清空整个场地。</translation>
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
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>软降</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>硬降</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>暂存</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>移动并旋转下落的方块。影子会显示落点，你还可以暂存一个方块留着以后用。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>鼠标或触屏</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>左右拖动</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>轻点</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>向下拖动</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>快速下滑</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>快速上滑</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>旋转 180°</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>填满一行即可消除。一次消得越多得分越高，每消十行下落就会加快。</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>把 T 块转进狭缝就是 T 旋，消两行比普通消四行得分还高。背靠背和连击都有额外得分。</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>等级 %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>背靠背</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>迷你 T 旋</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T 旋</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>单消</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双消</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>三消</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>四消</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>连击 ×%L1</translation>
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
        <translation>暂存</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>连击</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>背靠背</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>块/秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>与最佳差</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>敲碎 %L1 颗：+%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  轻点糖果，把它敲碎装盒。一次敲得越多，奖励越高！</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  交换这两个。三个同类水果相连就会变成糖果，形状不限。</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  糖果会留在原地。再交换一次多做些，最好紧挨着它。</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>五步之内，目标约可完成 %L1 / %L2。</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>五步之内，约可再得 %L1 分。</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>交换：+%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>这一步就能达成目标。</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>四个一组会做成条纹糖，能消除整行。</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>五个一组会做成星星糖，能消除整行和整列。</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>六个一组会做成彩虹糖，能消除所有同类水果。</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>把分开的糖果连成 %L1 颗的一整块。</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>糖果增加到 %L1 颗，每多一颗都更值钱。</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>先做一块新糖果，之后再扩大。</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>已经无处可换，这样能给新水果腾出位置。</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>水果落下后会自动做成至少 %L1 颗新糖果。</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>不消耗步数，还能让等待的水果落下。</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>五步之内有望达成目标。</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>限时</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 秒</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>时间到！</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>限步</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>交换 30 步</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>步数用完啦！</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>禅境</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>想玩多久都行</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>玩得漂亮！</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>交换水果，三个或更多同类相连就能做成糖果。
相连的糖果随时可以敲碎：一次敲得越多，得分越高。</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>每步 %1 分</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>随时可以结束。交换满 30 步后，按每步得分排名。</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>结束</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>装盒数</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>单次最多敲碎</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>每步得分</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>糖果(&amp;C)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>目标与星星</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>步数用完了</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>旧规则</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>完成订单：%1。糖果按原来的水果计数。</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>打破所有木箱：在旁边敲碎糖果，或用特殊糖果击中。</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>不要敲碎，做出一块 %L1 颗相连的糖果。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>星星总数</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>敲碎一些糖果，新水果就会落下。</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>目标达成！</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>订单</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>一整块</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>使用提示后，过关只得一颗星。</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>怎么换都凑不成组</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>剩余步数奖励</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>糖果师</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>累计装盒 2,000 颗糖果。</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>值得等待</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>一次敲碎 15 颗糖果。</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>甜蜜暴击</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>加急订单</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>在一局限时模式中得到 1,000 分。</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>不紧不慢</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>在一局禅境模式中交换 100 步。</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>一举两得</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>一次交换凑成两组。</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>一次敲碎 30 颗糖果。</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>细条纹</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>做出一颗条纹糖。</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>流星</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>做出一颗星星糖。</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>彩虹之上</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>做出一颗彩虹糖。</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>连锁反应</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>一次敲碎 4 颗特殊糖果。</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>天上掉糖果</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>一次下落做出 15 颗糖果。</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>深谋远虑</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>在限步模式中得到 6,000 分。</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>开箱</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>累计打破 100 个木箱。</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>开张大吉</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>通过一关。</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>销售一空</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>通过所有关卡。</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>星级糖果师</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>在关卡中获得 60 颗星。</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>一点不剩</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>一次敲碎整个托盘。</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>刚好赶上</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>用最后一步通过一关。</translation>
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
        <translation>选取或敲碎</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>朗读周围格子</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>交换两个相邻的水果，让三个或更多同类水果相连，形状不限。</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>它们会原地变成糖果。这时还不会掉落，你可以在旁边做出更多糖果。</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>轻点糖果，就能把相连的糖果全部敲碎装盒。攒得越多奖励越高，但托盘也会越挤。</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>鼠标或触屏</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>交换</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>拖动，或依次轻点两个水果</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>敲碎</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>轻点糖果</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>四个、五个、六个一组会做成特殊糖果，分别消除一行、一个十字或全部同类水果。在木箱旁敲碎糖果即可打破木箱。</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>无法交换，已重新排列</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>没有找到更好的走法。</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>向后推算五步，估计这几步损失最大。</translation>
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
        <translation>目标进度 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln 步余量</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>损失：%1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>五步之内，各自大约可得：</translation>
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
        <translation>步数</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>糖果，%L1 颗相连，价值 %L2 分</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙子</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>梨</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>蓝莓</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>葡萄</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1，已选中</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>未能成组，已退回原位。</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>新增糖果：%L1 颗。</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>敲碎：%L1 颗。得分：%L2。</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>无法交换，已重新排列</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>敲碎%1的糖果。</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>交换%1与%2。</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>木箱</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>无格子</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>条纹</translation>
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
        <translation>本列接下来会落下：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>依次排列的局面，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o 表示确定安全，* 表示确定是雷。</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>概率经精确计算后四舍五入。</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>概率为估算值：局面太复杂，无法精确计算。</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>同时指出应挖开的格子。</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>挖开 %1。</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>棋盘已扫清，无需再操作。</translation>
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
        <translation>请看 %2 处的 %1。</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>给出每一格有雷的概率。</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>给出下一步及其理由。</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1：安全 %2%，胜率 %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>与最佳并列</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>得不到信息</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>同时按胜率列出值得考虑的走法。</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>无法精确计算胜率时，要模拟到底的布局数。默认为 400。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>对局数量。</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>首击位置。默认由自动玩家选择。</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe（默认）保证首格无雷，opening 保证其 3×3 范围无雷。</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>%L2 局中获胜 %L1 局：胜率 %L3%，标准误差 %L4，用时 %L5 秒。</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>自动玩随机棋盘并统计胜局。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Surefoot 的扫雷引擎。命令：</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>没有“%1”命令。可用命令：%2。</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>请指定命令：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>局面不包含地雷的位置。</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>最少点击：%1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>找到的最少点击（未证明）：%1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>求扫清棋盘所需的最少点击。</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>布局或录像，- 表示标准输入。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>任意格式的棋盘或录像，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>获胜，用时 %L1 秒。</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>%L1 秒后失败。</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>进行了 %L1 秒，未完成。</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>格式：%1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>棋盘：%1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV：%1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>分享码：%1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>要写入的文件：.txt、.mbf 或 .evf。</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>显示棋盘或录像的信息。</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>将棋盘或录像转为其他格式。</translation>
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
        <translation>首击位置。默认为中央。</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>棋盘数量。默认为 1。</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess（默认）或 classic。</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>用于 classic：opening（默认）保证起点 3×3 无雷，safe 仅保证起点无雷。</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe 需要配合 --mode classic。</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>未找到从 %2 开始的 %1 无猜棋盘。请减少雷数，或改用 --mode classic。</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>生成棋盘。</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>所需的最难推理：%1。</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>只有 no-guess 棋盘才能指定 --grade。</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>未找到等级为 %2 的 %1 棋盘。请换个等级，或不指定等级。</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>只靠单个数字推不下去的最少次数。</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>棋盘需要用到的定式：%1。</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>棋盘的 3BV 范围，例如 100-120。</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv 需要 100-120 这样的范围，而不是“%1”。</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>只有 no-guess 棋盘才能使用 --stalls 或 --pattern。</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>没有找到符合要求的 %1 棋盘。请降低要求或更改尺寸。</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>定式只适用于方形网格。</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty 只能与 --puzzle 一起使用。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>已挖开 %1 / %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>按从旧到新列出已保存的对局。</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>要写入的文件。</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>将全部历史记录写入一个文件。</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>历史记录、录像、录像集，或包含它们的文件夹。</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>把备份和录像加入历史记录。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>步数：%L1，通常用时：%2，损失时间：%3，失误：%L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>根据你的所有对局，显示哪些定式最耗时间。</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>只用以此名字导入的录像。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>已完成 %L1 / %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>正在搜索：已用上限的 %L1%</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>生成谜题，无需 --size。</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>谜题的难度，1 到 5。默认为 3。</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>谜题不能使用 --%1。</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>谜题最多有 %1 格，其中至少两格是安全的。</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>没有找到这样的谜题。请放宽条件或更改大小。</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>输出闯关模式的谜题。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>连开 %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>挖开 %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>任意格式的录像，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>这是棋盘，没有可复盘的操作。</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>评判录像中的每次挖开和连开。</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>每行输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>使用的核心数。默认为全部。</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>棋盘，如 30x16/99。</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>种子相同，棋盘就相同。</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>猜测时的思考深度，从 0（只选概率最低的）到 %1。默认为 %2。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>剩余旗数</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>可以证明那一格是安全的。</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>可以证明那一格是雷。</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>那是在猜：按数字看，那里可能有雷，也可能没有。</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>这次没对</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>找出能证明的格子</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>挖开一个必定安全的格子，或给必定是雷的格子插旗。棋盘上的旗都是对的。</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>这一步也能证明，但高亮的格子里还有更难的一步。</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>请在高亮的格子里找。</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>看证明</translation>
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
        <translation>没有符合的布局</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>雷数与数字不符。请修改其中之一。</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>标出的数字互相矛盾。</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>大小和雷数…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>绘制或粘贴棋盘。</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>指向格子，按数字键填数，按 F 插旗，按 Delete 盖上。也可用下方按钮绘制。</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>安全格：%L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>棋盘已扫清。</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>没有安全的格子</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>未找到安全的格子</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>这个局面太复杂，无法比较走法。</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>赢下整局的精确概率：</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>由模拟对局得出的胜率：</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>无信息</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>无需猜测</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>需要猜测</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>未找到无需猜测的解法</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>从带圈的格子开始，靠推理即可扫清。</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>从带圈的格子开始，推理止于高亮的格子。</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>玩这个棋盘</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>推理等级</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>请核对标出的格子</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>这些格子可能识别有误。改正一格，外观相同的都会随之改正。</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>没有错</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>关闭图片</translation>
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
        <translation>无法打开棋盘</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>编辑器最大支持 %1×%1 的棋盘。请在“游戏”中打开这个棋盘。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>粘贴它就能玩到这个棋盘。</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>剩余旗数</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>雷</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>局面</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>大小和雷数…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>外观相同的格子一起改了</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>已更改 %L1 格，按 %2 撤销。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>棋盘或录像不能超过 %1 MiB。</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>这不是任何已知格式的棋盘或录像。</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>这是一个录像集。请先导入，再从历史中打开。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>棋盘的文件名须以 .txt 或 .mbf 结尾，录像须以 .evf 结尾。</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>局面不含雷的位置，无法转换。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>此处出现了第二个棋盘。每个文件只能有一个。</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>棋盘中混用了布局的雷 (*) 和局面的数字或旗子。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>链接有误或不完整：雷与棋盘大小不符。</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>这个 ID 只含种子。请先在那个游戏里挖开一格，再复制 Game → Specific 中的 ID。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>打开棋盘或录像</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>棋盘和录像 (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>拖入的文本</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>无法打开棋盘</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>打开棋盘</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>打开此棋盘将结束当前对局。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>拖入的图片</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>已挖开 %Ln 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>未挖开</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>旗子</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>插错的旗</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1，有雷概率 %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>已插旗：%L1。</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1，旗太多</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>文本布局 (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>棋盘 (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>录像 (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>无法导出</translation>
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
            <numerusform>雷太多，无法保证起点 3×3 无雷：最多 %Ln 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>雷太多，无法保证起点安全：最多 %Ln 颗。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>密度 %1%。可放 0 到 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>边长范围为 1 到 %L1。</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>随窗口自动旋转</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>始终竖放</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>始终横放</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>行数超过了标头指定的 %n 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>“%1”不是“9x9/10”或“9x9/10 start 4,4”这样的标头。</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>这里没有棋盘。棋盘应以“9x9/10”这样的一行开头。</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>棋盘只有 %n 行，但标头指定为 %1 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>此行有 %n 格，但标头指定为 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>%2 处的“%1”不是格子：只允许使用“%3”。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>未挖开</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已插旗</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>雷</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>无雷</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>首击</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1，第 %2 字节：%3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>这个挑战需要较新版本的 Surefoot。</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>挑战已损坏或不完整。请对方重新发送。</translation>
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
        <translation>这样走能赢下此类对局的 %1。未找到胜率更高的走法，其余全凭运气。</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>这样走能赢下此类对局的 %1，最佳走法则为 %2。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>你的等级分</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>综合习题</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>本题</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>约 %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>单个数字</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>两个数字</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>连锁推理</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>没有能确定安全的格子，只能猜了。</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>没找到安全格，但局面太复杂，不能断定没有。</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>看看还剩几颗雷。</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>看看高亮的 %Ln 个数字，以及还剩几颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>看看高亮的数字和它周围的格子。</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>把高亮的 %Ln 个数字结合起来看。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>最佳猜测</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>这格是雷</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>这面旗插错了</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>这格安全</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>这格最值得一猜：有雷的概率为 %1。</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>上面的旗插错了。</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>另外，%1 处的旗插错了。</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>%2 处的 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>另外 %Ln 个数字</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>总雷数 %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>此局面不可能出现：没有布局能满足 %1。</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>确定安全</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>被迫猜测</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>多余的猜测</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>确定是雷</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>这一步不可能踩雷。</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>你冒了 %1 的风险，但打勾的格子是安全的。</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>那格可以推出是雷，而打勾的格子是安全的。</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>那格可以推出是雷。</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>运气不好。</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>这可不怪运气。</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>另外，打叉的旗插错了。</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>另外，标有“!”的数字周围旗太多了。</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>另外，%1 处的数字周围旗太多了。</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>当时没有能确定安全的格子。</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>没有找到安全格。</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>你的风险为 %1，已是最低。</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>你的风险为 %1，最低风险为 %2。</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>有一部分是运气不好。</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>旁边打勾的格子确定安全，你想点的多半是它。</translation>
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
        <translation>数据意外结束。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>值“%1”在此处无效。</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>这不是 %1 格式，或数据已损坏、不完整。</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>无法识别 %2 格式的版本 %1。</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>无法识别事件代码 %1。</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>%1 处的雷超出棋盘或重复出现。</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>这局游戏使用了 Surefoot 不支持的规则。</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>这局游戏太长，无法存为录像文件。</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>没有可存入录像的操作。保存棋盘请用 .mbf 或 .txt。</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>%1 格式的边长上限为 %2，而此棋盘为 %3×%4。请改用 .txt。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>从首击算起的秒数</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>不用连开扫清棋盘的最少点击数</translation>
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
        <translation>点击数</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>所有挖开、标记和连开，无论是否有用</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>效率</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>每次点击完成的 3BV (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>预计用时</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>按此速度扫清整个棋盘的时间</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少点击</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>知道地雷位置时真正的最小值</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>用贪心法估计的最少点击</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>先挖开所有空区时估计的最少点击</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>空区</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>连成一片的空白格</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>岛</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>不与空区相邻的成片数字</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>左键</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>挖开的次数，无论是否有用</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>右键</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>标记或取消标记的次数，无论是否有用</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>连开</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>连开的次数，无论是否有用</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>点击/秒</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>每秒点击数</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路程</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>指针移动的距离，每格计 16</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>有效点击</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>挖开了格子，或首次给某颗雷插旗的点击</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正确率</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>有效点击所占的比例</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>吞吐率</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>每次有效点击完成的 3BV</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>可在三个经典难度间比较的速度分</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>闯过的风险：1 是十分之一的机会，2 是百分之一</translation>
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
        <translation>此管道或设备没有传来数据。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>找一颗雷</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>数字表示周围八格里有几颗雷。如果 1 周围只有一个未挖开的格子，那就是雷。用右键、长按或 %1 给它插旗。</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>找一个安全格</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>当数字周围的旗数和它相等时，其余格子都安全。挖开其中一个吧。</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>一次挖开多格</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>点击旗已插满的数字，它周围其余的格子会一起挖开。这叫连开。</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>跳过引导</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>挖开所有没有雷的格子。第一格总是安全的，之后会有引导带你继续。</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>现在自己来吧。总有一个格子可以证明是安全的，按 %1 可获得提示。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>告诉我在哪</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>先找出一颗雷</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>先找出一个安全格</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>在此模式下，它会变为安全格。</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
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
        <translation>看答案</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>就这么走</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>单个数字</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>两个相等的数字</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>两个不等的数字</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>多个数字</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>剩余的雷</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>减法 %1</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>全是雷</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>全安全</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>挖坑 %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>三角 %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>%1 拐角</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>T 形定式</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>依赖链</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>数雷</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>组合</translation>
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
        <translation>变慢</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>变快</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>平稳</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>没有哪个定式特别慢或特别容易错，综合习题对你最有帮助。</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>练习“%1”吧：%L3 次里错了 %L2 次。</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>练习“%1”吧：你要用 %2，而简单的一步只要 %3。</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>对局太少，还无法判断：请再玩 %Ln 局。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>已分析对局</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>简单的一步</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>每局损失</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>正在查看你的对局：%1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>练习“%1”</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>综合习题</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>各行共有 %n 颗雷，但标头指定为 %1 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>每一格都是雷，无处可挖。</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>起点 %1 是雷。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>第一个 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>数字表示与它相邻的雷数，斜角也算。找到只与一个未挖开的格子斜角相邻的 1，给那颗雷插旗。这样，挨着这面旗的 1 都找齐了雷，可以挖开它们周围的其余格子。</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>雷已找齐</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>一个数字的雷找齐后，它周围的其余格子就都安全。这里的旗都插对了。找出周围旗数与自身相等的数字，挖开它的其余格子。</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>一格不多</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>数字周围未挖开的格数与它相等时，这些格子就都是雷。找到周围只剩两格未挖开的 2，给两格都插上旗。再看看哪些数字的雷已经找齐。</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>连开</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>数字周围的旗数与它相等时，对它连开就能一次挖开其余格子。先在棋盘中间的 1 上试试，再试试新出现的数字。旗插错了连开也会照挖，所以一定要插对。</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>靠边的 1-1</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>棋盘边上的 1，它的雷在两格之一。旁边的 1 与这两格都相邻，指的是同一颗雷，所以它的第三格必定安全。</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>1-2 定式</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>看看相邻的 1 和 2。它们共有的两格中最多只有一颗雷，所以 2 的第三格必定是雷。插上旗，看看还能推出什么。</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>1-2-1 定式</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>沿着一排未挖开的格子，1-2-1 就是从两边各用一次 1-2 定式。每个 1 的正前方是雷，2 的正前方安全。</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>1-2-2-1 定式</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>沿着一排未挖开的格子，1-2-2-1 只有一种解。每个 2 的正前方是雷，这四个数字周围的其余格子都安全。</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>减去旗数</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>挨着一面旗的 2 只差一颗雷，所以相当于 1。把旗子旁边的数字都减去这面旗，再找找从棋盘边上开始的 1-1。</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>数字连锁</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>有时要用三个或更多数字才能推出结论。假设某一格是雷，再顺着数字逐个推下去。如果某个数字周围的雷多了或少了，那一格就是安全的。</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>数一数雷</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>剩余雷数也是线索。这里只剩一颗雷，而 3 正好还差一颗。所以不与 3 相邻的格子都安全。</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>雷数定答案</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>这里的数字允许两种排布：中间一格是雷，或它两侧各有一颗雷。看看还剩几颗雷，只有一种排布正好对得上。</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>圈出的一个 1，它的雷在两格之一。另一个 1 挨着这两格，还挨着另外三格。两个 1 指的是同一颗雷，所以那三格都安全。</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>因为有 1，它与 4 共有的两格里只能有一颗雷。4 还需要三颗，而它正好还剩三格。这三格都是雷。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1 与 2 共有的格子里最多一颗雷。所以 2 独有的格子是雷，共有的格子里也有一颗。这样 1 就满了，它独有的格子是安全的。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>1 与 4 共有的格子里最多一颗雷。所以 4 独有的三格都是雷，共有的格子里也有一颗。这样 1 就满了，它独有的格子是安全的。</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>圈出的 3 挨着一面旗，所以相当于 2。它和旁边的 1 组成 1-2 定式，第三格是雷。</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>两端的 2 各挨着一面旗，所以相当于 1。这一排就成了 1-2-1，两端的 2 正前方都是雷。</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>下面圈出的 1，它的雷在坑的左边或右边。坑里的 1 同时挨着这两格，所以再往里的三格都安全。</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>这个坑更深。坑口那个 1 的雷在左边或右边。里面的 1 同时挨着这两格，所以它的另外三格都安全。</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>圈出的两个 1 不相邻，但共有两格。下面的 1 没有别的格子，所以雷就在那里。上面的 1 周围其余格子都安全。</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>圈出的两个 1 共有三格。下面的 1 没有别的格子，所以雷在这三格之一。上面的 1 周围其余格子都安全。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1 与 2 共有的三格里最多一颗雷。所以 2 的第四格是雷，共有的格子里也有一颗。这样 1 就满了，它的其余格子都安全。</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>2 与 3 共有的三格里最多两颗雷。所以 3 的第四格是雷，共有的格子里也有两颗。这样 2 就满了，它的其余格子都安全。</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>2 与 4 共有的三格里最多两颗雷。所以 4 独有的两格都是雷，共有的格子里也有两颗。这样 2 就满了，它独有的格子都安全。</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>1 与 2 共有的两格里最多一颗雷。所以 2 的第三格是雷，共有的格子里也有一颗。这样 1 就满了，它的其余格子都安全。</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>3 与每个 1 各共有一对格子，每对最多一颗雷。所以角上的格子是第三颗雷，每对里也各有一颗。每个 1 外侧的格子都安全。</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>外侧的 2 各有三格，所以它与中间的 2 共有的一对格子里至少有一颗雷。这样中间的 2 就满了，角上的格子安全。外侧的 2 再往外的格子是雷。</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>2 有两对格子，每对都与一个 1 共有。一对里不能有两颗雷，所以各有一颗。这样两个 1 都满了，它们的其余格子都安全。</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>每个圈出的 1 都确定一对格子里有一颗雷。像减去旗数那样减去这些雷，3 就相当于 2，2 就相当于 1。又是 1-2 定式。</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>一个数字给出的结论可以传给下一个数字，沿着这一排传下去。从一端开始，看看另一端的 1 还剩什么。提示会逐步演示。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>已完成课程</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>左键单击挖开，在数字上则连开。右键单击插旗。</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>那是一颗雷。再仔细看看吧。</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>做得好！所有课程都完成了。</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>练习这个定式</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>无法打开文件：%1。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>这不是文本文件。</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>此行超过了 %n 个字符。</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>单个棋盘的文本不能超过 %1 MiB。</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>读取失败：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>未解锁</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>无失误、无提示解开</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>破土动工</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>扫清一个棋盘。</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>常客</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>扫清 10 个棋盘。</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>雷区园丁</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>扫清 100 个棋盘。</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>愚公移山</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>累计完成 10,000 3BV。</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>步步为营</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>连续扫清 5 个棋盘。</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>半山腰</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>通关中级。</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>登顶</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>通关高级。</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>险中求胜</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>在经典模式下通关高级。</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>脚步轻快</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>15 秒内通关初级。</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>大步流星</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>60 秒内通关中级。</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>全速前进</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>150 秒内通关高级。</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>眼疾手快</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>以至少 2 3BV/s 的速度扫清 3BV 不低于 30 的棋盘。</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>心中有数</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>不插旗扫清 3BV 不低于 30 的棋盘。</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>弹无虚发</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>以超过 100% 的效率扫清 3BV 不低于 30 的棋盘。</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>精打细算</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>扫清一个需要用到剩余雷数的棋盘。</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>一望无际</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>扫清一个 3BV 不低于 500 的棋盘。</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>早上好</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>扫清一个每日棋盘。</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>七日之旅</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>连续 7 天扫清每日棋盘。</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>一杆进洞</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>只挖一下就扫清棋盘。</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>功亏一篑</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>只剩一个安全格时失败。</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>四面楚歌</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>挖出一个 7 或 8。</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>福大命大</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>一局中获得 3 次豁免。</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>勤劳的蜜蜂</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>在六边形网格上通关中级。</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>环游世界</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>在环面上通关中级。</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>受封骑士</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>在马步网格上通关中级。</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>第一块拼图</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>解开一道谜题。</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>翻开新篇</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>解开一整章。</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>博览群书</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>解开闯关模式的 60 道谜题。</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>从头到尾</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>完成整个闯关模式。</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>观星者</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>在闯关模式中获得 30 颗星。</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>七个清晨</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>解开 7 道每日谜题。</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>深思者</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>无失误、无提示解开一道难度 5 的新谜题。</translation>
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
        <translation>挖开或连开</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>朗读周围格子</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖开</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>轻点或单击即挖开</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>轻点或单击即插旗</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>显示概率(&amp;O)</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>复盘本局(&amp;R)</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>今日棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>模式(&amp;M)</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>推理等级(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>打开棋盘或录像(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>复制分享码(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>复制局面(&amp;C)</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>粘贴分享码或棋盘(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>让窗口紧贴棋盘(&amp;W)</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>雷区</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>证明的上一步(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>证明的下一步(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>引导对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>全部训练(&amp;A)</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>全部训练</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>定制棋盘(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>最少点击(&amp;F)</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>并排播放两段录像</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>选择计数器(&amp;C)…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>你的名字(&amp;N)…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>与这一局对决</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>3BV 范围(&amp;3)…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>挑战好友(&amp;F)…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>复制每日成绩(&amp;D)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>分析这个局面</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>玩“分析”中的棋盘</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>将棋盘复制为图片</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>已复制图片</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部谜题</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>尝试假设</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>要玩的布局、要分析的局面或要观看的录像。</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>自定义棋盘，如 30x16/99。</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>即使无法打开 FILE 也照常启动，并在窗口中说明原因。</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>--level 和 --size 只能指定一个。</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>该网格只有 beginner、intermediate 和 expert 三个难度。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>挖开所有没有雷的格子。数字表示周围八格中有几颗雷。确定是雷的格子就插上旗。</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>数字周围的旗数与它相等时，对它使用“连开”，即可一次挖开周围其余的格子。</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>在无猜模式中，总有一格能推出是安全的。卡住时，不妨沿整条边界找一找，再数数还剩几颗雷。</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>触屏</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖开</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>左键单击</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>轻点</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>右键单击或 Ctrl+单击</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>长按或双指轻点</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>连开</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>单击数字</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>轻点数字</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>滚轮或中键拖动</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+滚轮</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>双指捏合</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>初级</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>初级 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>中级</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>无猜</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>宽容</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>固定棋盘</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>不限等级</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2，%Ln 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>只靠推理就能扫清这个棋盘。</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>雷是随机分布的，可能需要猜测。</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>没有安全格时，只要有可能猜对，就一定猜对。</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>可借助概率和提示来研究的局面，不能挖开。</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>此棋盘保持原样，可能需要猜测。</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>打开的棋盘</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>每日棋盘</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>地狱级</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>严格</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>全程高难</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>我最弱的定式</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>任意棋盘</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>只靠推理就能扫清这个棋盘，任何猜测都会踩雷。</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>无名</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>环面</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>马步</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>这里数字只与相隔一个马步的格子相邻。指向数字即可看到它们。</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>相对的两边相连，数字会跨边计数。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>这个局面没有给出雷数。请用 --mines 指定。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>%1 的棋盘</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>只有首次尝试计入排名。今天之内任意一次扫清，即可保持连续天数。</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>往日的棋盘会在日历上留下标记，但不计排名和连续天数。</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>计入排名的首次尝试已结束。今天之内扫清同一棋盘，仍可保持连续天数。</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>第一次玩？“训练”里有简短课程，按 %1 可查看规则。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>推理等级</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>个人最佳</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>正在布雷…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>思考中…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>如果进度条走完仍未找到棋盘，搜索即结束。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>挖开标记的格子即可开始。</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>挖开任意一格即可开始。</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>首击也可能踩到雷。</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>概率为估算值：局面太复杂，无法精确计算。</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>这次猜测已豁免：已重新布雷，让这一格安全。</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>每个数值都是有雷的精确概率，已取整为百分数。</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>扫雷成功！</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>比之前的最佳成绩快 %1</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>你踩到雷了</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>重玩此棋盘</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>玩这个棋盘</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>踩雷</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>第 %L1 步，共 %L2 步</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>从这里重玩</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>未找到棋盘</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>雷太多了</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>尝试过的棋盘都需要猜测。</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>起点周围留空时，最多可放 %Ln 颗。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>尝试过的棋盘都不符合所选的推理等级。</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>不限等级</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>改用 %Ln 颗雷，不限等级</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>改用 %Ln 颗雷</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>玩经典模式</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>定制</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>试过的棋盘都不符合你的要求。棋盘越大越容易找到。</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>改用任意棋盘</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>这一步未经证明</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>在这个模式里，猜的格子一定会变成雷。</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>打勾的格子是确定安全的。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>没有失误</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln 次失误</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>思考时间</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>鼠标移动</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>第 %L1 步</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>总结</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>定式</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>撤销这一步</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>练习“%1”</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>没有人能用少于 %L1 次点击扫清它。</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>共点击 %Ln 次，其实 %L1 次就够了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>你点击了 %Ln 次，其实 %L1 次就够了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>最少点击</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>与这一局对决</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑战好友</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>未扫清</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>对决</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>准备对决</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>倒计时结束后，标出的格子会自动挖开。</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>挑战码只包含用时，所以幽灵匀速前进。</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>领先 %1 秒</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>落后 %1 秒</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>你输了这场对决</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>你赢了这场对决！</translation>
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
        <translation>再比一次</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>节省时间</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>损失时间</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>找到的最少点击</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>棋盘太大，无法证明这已是最少。</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>这是知道地雷位置时的理想对局。</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>挖开</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>插旗</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>连开</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>标出的点击都是多余的。</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>多余点击</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>绕路</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>观看理想对局</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>扫雷(&amp;M)</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>已复制分享码</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>粘贴它就能玩到这个棋盘。</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>其中含有雷的位置，因此本局记为有辅助。</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>剩余旗数</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>自定义大小…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>长考</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>“分析”中的棋盘</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>仅首格安全</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>模式 %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>首击</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>插错旗</translation>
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
        <translation>待复习</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>这道题你已经掌握了。</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>几分钟后会再出现。</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>%Ln 天后会再出现。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>正在查看你的对局…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>暂时没有要复习的</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>你对局中的每次失误和长考都会收录到这里，经旋转或翻转后反复出现，直到你能很快解出。</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>去玩一局</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>综合习题</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>来自你 %1 的对局</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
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
        <translation>识别的图片</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>图片最大为 %1 MiB。</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>图片每边最多 %1 像素，总共最多 %2 百万像素。请裁剪到只剩棋盘。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>图片已损坏或不完整。</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>这张图片里没有找到棋盘。图中须有完整、端正的棋盘，格子为 16 到 100 像素的正方形。</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>雷比格子还多。</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>这些格子可能识别有误：%1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>今天的棋盘在等你</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>今日已扫清</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>尚未扫清</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>这是显示了雷的布局。只有局面才能分析。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>证明太长，无法展示：需要逐一尝试所有可能的布局。</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>玩家称之为“%1”。</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>减去已知的雷，%1 就相当于 %2。</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>关键在剩余雷数：雷数正好等于未挖开的格数。</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>关键在剩余雷数：雷已全部找到，其余格子都安全。</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>空白格不与雷相邻，所以周围的格子都安全。</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>这个 %n 周围已有 %n 颗雷，所以其余格子都安全。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>这个 %n 周围只有 %n 个未挖开的格子，所以那里必定是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>除去已证明安全的格子，这个 %n 周围只剩 %n 格，所以那里是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>整个棋盘还剩 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>把所有还不确定的格子记为 %1 组。</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>它们互不重叠，合起来是 %1 组。</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>这一组的格子是安全的。</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>这一组的格子是雷。</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>这个 %1 需要 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>这个 %1 周围已有 %n 颗已知的雷，所以相当于 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>所以它周围的格子，即 %1 组，正好有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>%1 组是它周围格子的一部分，所以最多有 %n 颗雷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>%1 组剩下的部分是 %2 组。</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>%1 组其余 %Ln 格里还有 %Ln 颗雷，所以那里必定是雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>雷已用完，所以 %1 组其余 %Ln 格是安全的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>把它叫作 %1 组。</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>假设这一格是雷。</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>假设这一格安全。</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>再假设 %1 是雷。</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>再假设 %1 安全。</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>那么由 %1 可知 %2 是雷。</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>那么由 %1 可知 %2 安全。</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>剩余雷数</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>假设其他标有“?”的格子如图所示。</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>那么根据带字母的数字，可以依次推出虚线标记。</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>它不可能是雷，所以是安全的。</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>它不可能安全，所以是雷。</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>这需要的雷比剩下的还多。</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>这样剩下的雷就放不下了。</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>这样 %1 周围的雷就太多了。</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>这样 %1 周围的雷就不够了。</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>%1 组正好有 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>%1 组最多有 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>%1 组至少有 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>所以 %1 组正好有 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>所以 %1 组最多有 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>所以 %1 组至少有 %Ln 颗雷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>其中只有 %Ln 格在 %1 组之外。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>其中 %1 组占 %L2 颗。</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>其中 %1 组最多占 %L2 颗。</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>其中 %1 组至少占 %L2 颗。</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>%3 组的每一格都属于 %1 组或 %2 组。如果这两组共有的其他格子里有雷，就会各用掉一颗，留给 %3 组的就不够了。所以那些格子是安全的。</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>要凑够这个总数，未挖开的格子必须全是雷。</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>这个总数的雷已找齐，所以它的其余格子都安全。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>就这么走</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>假设一下</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>这不可能</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>随意挖开或插旗。不计结果，也不会真的揭开。</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>总雷数会对不上。</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>标有“!”的线索将无法满足。</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>收回</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>这一步未经证明</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>这算一次失误。格子保持原样。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>两种情况都有可能。虚线画出的雷符合所有线索，而那样的话你这一步就错了。</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>无格子</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>安全，无数字</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>铅笔 %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>假设为雷</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>假设安全</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>本行雷数：%L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>本列雷数：%L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>区域 %1 的雷数：%L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>区域 %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>来点新的</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>解开上一章的一半即可解锁。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>初来乍到</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>两两比较</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>沉默的格子</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>行与列</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>每颗雷都算数</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>长链推理</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>融会贯通</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>推理确定后，才能挖开或插旗。</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>比较共用格子的两个数字。</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>“?”是安全的，但不提供任何信息。</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>总数表示那一行或列的雷数。</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>每格有六个相邻格。</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>总数表示该颜色格子上的雷数。</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>总雷数也是线索。</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>把一个数字的结论带到下一个数字。</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>用上你学到的一切。</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>新谜题</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>难度 %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>数字统计的是相隔一个马步的雷。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>铅笔 %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>尝试假设</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>没有找到谜题，请重试。</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>这会清除你在这道谜题中的进度。</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>谜题 %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>剩余旗数</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部谜题</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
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
        <translation>这个局面没有给出雷数。已插旗的也要算上。</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>这段文本有不止一种读法。哪一种是对的？</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>局面，用于分析</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>布局，用于游戏</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>剩余秒数</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>第 %L1 名</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>在三分钟内，每个棋盘证明一格。棋盘会越来越难。连对五题加五秒，答错扣十秒。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>证明一格</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>答错：扣了十秒。</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>连对五题：加五秒。</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>冲刺新纪录！</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>%L2 次中排第 %L1</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>从 %L1 分继续</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>分享码有误或不完整。</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>此分享码需要较新版本的 Surefoot。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size 的格式应为 宽x高/雷数，如 30x16/99，而不是“%1”。</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start 的格式应为 X,Y，如 0,0，而不是“%1”。</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>雷数，用于未给出雷数的局面。</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>网格：%1。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>棋盘不能是 %1×%2：边长范围为 1 到 %3。</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 的雷数多于格数。</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>起点 %1 超出了棋盘范围（0,0 到 %2）。</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 的雷太多，无法保证起点 3×3 无雷：最多 %2 颗。</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 的雷太多，无法保证起点安全：最多 %2 颗。</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>“%1”不是网格。可选 square、hex、torus 和 knight。</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>环面的边长至少为 3。</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 只支持方形网格，而这个棋盘用的是别的网格。文本和分享码支持任何网格。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>它们显示在棋盘旁和记录中。对局中只显示不会泄露信息的那些。</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>还没有导入录像。把录像文件夹拖到窗口上即可。</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>哪些名字是你？“实力分析”和“错题本”也会使用这些录像。</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1：大多数棋盘的 3BV 在 %L2 到 %L3 之间。</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>已复制挑战码</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>粘贴它的人会在这个棋盘上与你对决。</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>挑战好友</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>挑战 (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>无法导出</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>已复制成绩</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>它不会泄露棋盘的任何信息。</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>有辅助</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>各行长度不同：第 1 行有 %1 格，第 %2 行有 %3 格。</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>各行组成 %1×%2 的棋盘，但标头指定为 %3×%4。</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>这里有不止一个棋盘。</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>棋盘各行之间夹有文字。</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>“%1”像是一行，但符号种类太多。</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>练习“%1”</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>引导对局</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>跟着引导玩一局简单的，学会规则。</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>随时可玩</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>从这里开始</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>玩家常用的每个定式，各配一个小棋盘。</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>已完成 %L1 / %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>习题</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>按你的水平不断出题，找出能确定的格子。</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>等级分 %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>还没有等级分</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>三分钟内尽量多做题。</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>还没有成绩</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>最高分：%L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>错题本</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>你在对局中走错或想了很久的地方。</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>没有待复习的</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>实力分析</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>哪些定式最耗时间，接下来该练什么。</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>已分析对局：%L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>待复习：%L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>这些不可能都表示未挖开的格子：%1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>按规则有不止一种读法：%1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>空白</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>不清楚哪个符号表示雷。</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>%1 和 %2 似乎都表示未挖开的格子。</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>%1 处的数字与周围的雷不符。</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 是零</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 是雷</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>雷比格子还多。</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>有个数字大于它周围未挖开的格子数。</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 是未挖开的格子</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 就是历史记录本身。请选择其他文件。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 来自较新版本的 Surefoot，已保持原样。</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>%1 缺少历史记录的数据表。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>另一个程序正在写入 %1。</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>此局未保存：%1（%2）</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>此局的最后几步未保存：%1（%2）</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 已损坏。无法读取的对局：%2。</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 不是历史记录，或其中没有可读取的对局。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>无法读取文件夹 %1。</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 既不是录像，也不是历史记录。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>这局游戏由较新版本的 Surefoot 保存。</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>这局游戏的记录已损坏。</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>已备份对局：%L1。</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>已添加对局：%L1。</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>历史记录中已有：%L1。</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>历史记录已损坏</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>无法保存对局</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>无法继续上一局</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>已恢复对局：%L1。</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>旧文件保留为 %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>其中没有录像的：%L1。</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>未能加入：%L1。</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>Giới thiệu Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Dò mìn không bao giờ phải đoán.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Phần mềm tự do theo giấy phép MIT, viết bằng Qt.
Các bản dịch do mô hình AI thực hiện.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>Khoảng 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Chỉ tạo bàn trong khoảng này</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Tối thiểu</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Tối đa</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Áp dụng cho cỡ bàn này. Các ván như vậy được đánh dấu và có kỷ lục riêng.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Xếp gạch</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>&amp;Cấp khởi đầu của Marathon:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>Giữ phím thì lặp &amp;sau:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>Rồi lặp lại &amp;mỗi:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Tức thì</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>Tốc độ thả c&amp;hậm:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Thách đấu bạn bè</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Người được mời chỉ cần dán mã vào Surefoot hoặc mở tệp để đua với bạn trên bàn này. Tệp còn kèm bản phát lại của bạn.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>&amp;Tên của bạn:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Mã thách đấu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Lưu tệp…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Sao chép mã</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Cách chơi</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Nhận định</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Mẫu</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Số lần</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Thường mất</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>So với bước dễ</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Thời gian phí</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Lần sai</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Xu hướng</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Mọi mục luyện tập</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Phím</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Thê&amp;m</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>Xó&amp;a</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>Đặt &amp;lại hết</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>&amp;Giao diện và âm thanh</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Chủ đề:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>&amp;Ngôn ngữ:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>G&amp;iảm chuyển động: tắt hiệu ứng hạt, gợn sóng và rung</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>Âm &amp;lượng:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Tắt â&amp;m</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>N&amp;hạc:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Huấn luyện</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Kỷ lục</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Chơi</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>T&amp;rò chơi</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>&amp;Tiện ích</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>Nhấp vào số để &amp;cắm cờ các ô quanh nó khi tất cả chắc chắn là mìn</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>&amp;Làm mờ các số đã xong</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>Đánh dấu số có &amp;quá nhiều cờ</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>Trỏ vào số để &amp;hiện các ô kề</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Các tiện ích chỉ dựa vào những gì bạn thấy, nên kỷ lục vẫn được tính.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Cỡ ô cố đị&amp;nh:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Cỡ ô</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Co cửa sổ &amp;vừa khít bàn</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>Điều &amp;khiển</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>Nhấp trái vào &amp;số để mở các ô quanh nó</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>Nhấp chuột giữa hoặc cả hai nút thì luôn mở được.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Nhấp trái vào &amp;cờ để gỡ cờ</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Nếu tắt, nhấp vào cờ không có tác dụng. Ô có cờ không bao giờ bị đào.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Nhấp phải lần nữa để đặt dấu &amp;hỏi</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>Chỉ để bạn ghi nhớ: ô đó vẫn đào được.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Tên bạn trong bản phát lại khi xuất:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Dò mìn</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>Độ k&amp;hó:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>Chiều &amp;rộng:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>Chiều c&amp;ao:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>Số &amp;mìn:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>&amp;Bàn dọc:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>&amp;Chế độ:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>&amp;Nước đầu kiểu cũ: an toàn, nhưng không chừa vùng 3×3</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Lưới:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Bàn và chế độ</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Chỉ số</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Chỉ ván thắng</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Không cắm &amp;cờ</translation>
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
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Mở bàn</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Cách đọc</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>Bàn đã đọc được</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>Số &amp;mìn trên cả bàn:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Kỷ lục</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>Tốt &amp;nhất</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Bàn và chế độ</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Không cắm &amp;cờ</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Ván tốt nhất</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Thống kê</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Lịch sử</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Loại lần chơi</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Lịch sử</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Xuất C&amp;SV…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>Thành tự&amp;u</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Thành tựu</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>Hằng ngà&amp;y</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Bàn hằng ngày</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Lần đầu tốt nhất</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Xe&amp;m</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Đánh &amp;giá</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Chơi lạ&amp;i</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Xuất…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>Xó&amp;a</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Chỉ số tốc độ</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>Các lần chơi đầu của bạn, nhanh nhất xếp trước. Chơi bù ngày cũ được đánh dấu nhưng không xếp hạng.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>Tốt nhất ở từng mức 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Chỉ số</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Tối thiểu</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Tối đa</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Đua</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Nước trước (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Nước trước</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← và → đi qua từng nước. ↑ và ↓ nhảy giữa các nước đoán.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Các nước đi</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Nước sau (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nước sau</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Phát hoặc tạm dừng (phím cách)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Phát</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Tốc độ (+ và −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Cài đặt</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Cỡ bàn và số mìn</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>Chiều &amp;rộng:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>Chiều &amp;cao:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>Số &amp;mìn trên cả bàn:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>&amp;Lưới:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Chơi tiếp để khám phá.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Bí mật</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Sao lưu lịch sử</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Tệp lịch sử (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Nhập ván chơi</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Lịch sử và bản phát lại (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>Đã dừng nhập. Hãy nhập lại các tệp đó để thêm phần còn lại.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Chọn trò chơi</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Chưa có ván nào được xếp hạng</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Không có ván nào</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Ván mới</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Ván đang chơi sẽ kết thúc.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>hàng %L1, cột %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>trên trái: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>trên: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>trên phải: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>trái: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>phải: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>dưới trái: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>dưới: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>dưới phải: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Bàn</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Mọi bàn</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Mọi kết quả</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Mọi lần chơi</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Xuất lịch sử</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Bảng tính (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln ván</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>Không đọc được lịch sử.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Không xuất được</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Mọi chỉ số</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Mọi trò chơi</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Phím này có chức năng cố định</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>Cũng dùng cho “%1”</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Chọn một lệnh, nhấn phím cách rồi nhấn phím bạn muốn gán.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Nhấn một phím cho “%1”, hoặc Esc để giữ nguyên.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Một trong: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>Cùng seed và cùng nước đào đầu sẽ cho cùng một bàn.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Dò mìn không bao giờ phải đoán.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Đồng cỏ</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Cổ điển</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Tương phản cao</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Sáng hoặc tối theo hệ thống</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Theo hệ thống</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Thành tựu: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Không lưu được cài đặt</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>Không ghi được %1, nên các thay đổi sẽ mất khi bạn thoát.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Không mở được bàn</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Phát lại</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>Số giây đã chơi</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Chỉ số tốc độ</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Hiện phần trợ giúp này.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Hiện phiên bản.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Thừa đối số “%1”.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Thiếu %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 nhận một số nguyên từ %2 đến %3, không nhận “%4”.</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 nhận một trong các giá trị %2, không nhận “%3”.</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>Xem “%1 --help”.</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Đã tạm dừng</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>Mừng bạn trở lại</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Nhấp chuột hoặc nhấn %1 để chơi tiếp</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Chưa có ván nào được xếp hạng</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Không đủ bộ nhớ.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1 qua từng ván</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Trung bình %L1 ván gần nhất</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Từng ván</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Số giây theo 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>Tốt nhất từ mức 3BV này trở lên</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>Nguyên nhân thua</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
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
        <translation>Chơi dở</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Thắng</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Thua</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Bỏ cuộc</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Đã xong</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Lần đầu</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Bàn đã biết</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Chơi tập</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Có hỗ trợ</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Kỷ lục của bạn!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>Hạng %L1/%L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Kết quả</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>%L1 điểm</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Kỷ lục cá nhân mới!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Đã nhập</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Ván mới</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Ván đang chơi sẽ kết thúc.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>Ván này không còn trong lịch sử.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Kỷ lục</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Ván này đang được chơi ở cửa sổ khác.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Chơi bàn hôm nay</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Chơi bàn của ngày này</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Đã đạt: %L1/%L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Chuỗi ngày</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Chuỗi ngày dài nhất</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Số ngày đã thắng</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>Chơi tiế&amp;p</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Xe&amp;m</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Xóa %Ln ván? Việc này không thể hoàn tác.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Không thể xóa ván đang chơi, hoặc khi không ghi được lịch sử.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Tiến &amp;bộ</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Đây là các bản phát lại đã nhập, chỉ xếp hạng riêng với nhau.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>Chỉ tính lần chơi đầu trên bàn mới, không dùng hỗ trợ.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>Tính trên các lần chơi đầu ở bàn mới. Bỏ cuộc coi như không thắng.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Mọi lượt thử đều được tính. Chỉ ván thắng không trợ giúp mới được xếp hạng.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Thay đổi này sẽ bắt đầu ván mới.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>Xem trang “%1”.</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Đã chơi</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Tỉ lệ thắng</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Chuỗi thắng</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Chuỗi dài nhất</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Tốt nhất</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Trung vị</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Thời gian chơi</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 phút</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 giờ</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>Ngoài biểu đồ: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Thời gian theo tuần (giây)</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Điểm theo tuần</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Phân bố thời gian (giây)</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Phân bố điểm</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Độ thành thạo</translation>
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
        <translation>Mở thư mục</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Một tệp lịch sử cũ đã được để riêng</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>Có thể thêm các ván còn đọc được trong đó vào lịch sử hiện tại.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Để nguyên</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Chuỗi ngày</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>Ván &amp;mới</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>Chơi &amp;lại ván này</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Tạm dừng</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>Độ &amp;khó</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Gợi ý</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>Xem &amp;phát lại</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Chỉ số tốc độ</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Chơi</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Luyện</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Câu đố</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Kỷ lục</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>&amp;Ván tốt nhất</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>Thống &amp;kê</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Lịch sử</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>Thành tự&amp;u</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>Lịch bàn &amp;hằng ngày</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>&amp;Sao lưu…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Nhập…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Toàn màn hình</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Chủ đề</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Ngôn ngữ</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Tắt â&amp;m</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Cà&amp;i đặt…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Thoát</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Cách chơi</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>&amp;Giới thiệu Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Tiến &amp;bộ</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Nhập thư &amp;mục…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Nhấn Esc lần nữa để sang %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Ván của bạn vẫn được giữ. Nhấn %1 để quay lại.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Chơi thử ván này</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Chơi ván nữa</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Số giây còn lại</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Đánh giá</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Đang tính…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Tổng kết</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Tiếp</translation>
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
        <translation>Nước rút</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ultra</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Cấp %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Số hàng còn lại</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Vô tận, từ cấp %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 hàng, tính giờ</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 phút, tính điểm</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Đặt cấp khởi đầu…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Di chuyển</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Xoay</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Thả chậm</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Thả ngay</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ khối</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Đã về đích!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Hết giờ!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Hết ván</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Số hàng</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Cấp</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Khối mỗi giây</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Số khối</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Xếp gạch</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Khối này đặt đâu cũng để lại lỗ, nên hãy giữ nó lại và dùng khối kia.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Đặt đâu cũng để lại lỗ, nhưng ở đây là ít nhất.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Đặt ở đây sẽ bớt được một lỗ.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Đặt ở đây không để lại lỗ. Có %L1/%L2 vị trí như vậy.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Xóa được %L1 hàng.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Bề mặt sẽ phẳng hơn, dễ xếp các khối sau.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Không khối nào tạo ra lỗ lẽ ra tránh được.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Lỗ không đáng có</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Lần nhấn phím</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Lần nhấn thừa</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Khối %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Dọn rác</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Chơi tập</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 hàng gạch rác, tính giờ</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Không tự rơi, có hoàn tác và gợi ý</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Xoay 180°</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Đã dọn xong!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Chọn một khối để xem chỗ đặt gọn hơn, rồi lần lượt xem các khối còn lại.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>Đặt ở các dấu ×, nó che mất một ô trống. Đặt ở các vòng tròn thì không.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Thợ xây</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Xóa tổng cộng 1.000 hàng.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Một phát bốn hàng</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Xóa bốn hàng bằng một khối.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>Khéo xoay xở</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Xóa hai hàng bằng một cú T-spin.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Thừa thắng xông lên</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Xóa hàng bằng 5 khối liên tiếp.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Vạch đích</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Hoàn thành một ván Nước rút.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Sạch bong</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Xóa sạch gạch trong khung.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Sang trái</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sang phải</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Xoay phải</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Xoay trái</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Thả chậm</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Thả ngay</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Giữ khối</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Di chuyển và xoay từng khối khi nó rơi. Bóng mờ cho biết khối sẽ đáp ở đâu, và bạn có thể giữ lại một khối để dùng sau.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Bàn phím</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Chuột hoặc cảm ứng</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Di chuyển</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Kéo ngang</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Xoay</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Chạm</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Kéo xuống</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Vuốt nhanh xuống</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Vuốt nhanh lên</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Tạm dừng</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Xoay 180°</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Hàng đầy sẽ bị xóa. Xóa càng nhiều hàng một lúc càng nhiều điểm, và cứ mười hàng thì khối lại rơi nhanh hơn.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Xoay khối T vào khe hẹp để làm T-spin: khi đó hai hàng được nhiều điểm hơn cả bốn hàng thường. Các cú xóa khó nối tiếp nhau và các chuỗi xóa liên tiếp đều được thưởng thêm.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Cấp %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Nối tiếp</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>T-spin mini</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>T-spin</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Một hàng</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Hai hàng</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Ba hàng</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Bốn hàng</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Combo ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>Xóa sạch!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Giữ</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Kế tiếp</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Cấp</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Hàng</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Combo</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Nối tiếp</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Khối/giây</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>Chênh lệch</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>Nghiền %L1 viên: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Chạm vào kẹo để nghiền cho vào hộp. Nghiền càng nhiều một lúc, thưởng càng lớn!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Đổi chỗ hai quả này. Ba quả cùng loại liền nhau, theo hình gì cũng được, sẽ hóa thành kẹo.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Kẹo vẫn nằm yên tại chỗ. Đổi tiếp để tạo thêm kẹo, tốt nhất là ngay bên cạnh.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>Trong năm lượt đổi, nước này có thể đạt khoảng %L1/%L2 mục tiêu.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>Trong năm lượt đổi, nước này có thể đem lại thêm khoảng %L1 điểm.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Đổi chỗ: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Nước này hoàn thành mục tiêu.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Nhóm bốn quả tạo ra kẹo sọc, ăn cả hàng.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Nhóm năm quả tạo ra kẹo sao, ăn cả hàng lẫn cột.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Nhóm sáu quả tạo ra kẹo cầu vồng, ăn hết các quả cùng loại.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Nước này nối các mảng kẹo rời thành một mảng %L1 viên.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>Mảng kẹo sẽ tăng lên %L1 viên, viên sau nhiều điểm hơn viên trước.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Nước này tạo một mảng kẹo mới để ghép thêm.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Không còn chỗ nào đổi được, nước này dọn chỗ cho quả mới.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>Quả rơi xuống sẽ tạo thêm ít nhất %L1 viên kẹo mà không tốn lượt.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Nước này không tốn lượt đổi, lại cho các quả đang chờ rơi xuống.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>Trong năm lượt đổi, nước này có thể hoàn thành mục tiêu.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>Tính giờ</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 giây</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Hết giờ!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Tính lượt</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 lượt đổi</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>Đó là lượt đổi cuối!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Thư giãn</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>Chơi bao lâu tùy thích</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Chơi hay lắm!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Dễ</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Khó</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Lượt đổi còn lại</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Đổi chỗ để ghép từ ba quả trở lên thành kẹo.
Nghiền mảng kẹo lúc nào tùy bạn: càng nhiều viên một lúc càng nhiều điểm.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 mỗi lượt</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Kết thúc lúc nào tùy bạn. Từ 30 lượt đổi trở lên, ván được xếp hạng theo điểm mỗi lượt.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Kết thúc</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>Trong hộp</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Cú nghiền lớn nhất</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>Mỗi lượt đổi</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Lượt đổi</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>&amp;Kẹo ngọt</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Vượt màn</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Mục tiêu và sao</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Hết lượt đổi</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Màn %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Luật cũ</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Màn tiếp theo</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Chọn màn</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Gom đủ đơn hàng: %1. Kẹo được tính theo loại quả làm ra nó.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Phá hết các thùng bằng cách nghiền kẹo sát bên hoặc dùng kẹo đặc biệt đánh trúng.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Tạo một mảng kẹo liền %L1 viên mà không nghiền.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln lượt đổi</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Kỷ lục của bạn</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Tổng số sao</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cách chơi</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Hãy nghiền bớt kẹo để quả mới rơi xuống.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Đã đạt mục tiêu!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Đơn hàng</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Thùng gỗ</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Một khối kẹo</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>Nếu dùng gợi ý, thắng chỉ được một sao.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Không cách đổi nào tạo được nhóm</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>Thưởng lượt dư</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Thợ làm kẹo</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Đóng hộp tổng cộng 2.000 viên kẹo.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Bõ công chờ</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Nghiền 15 viên kẹo một lúc.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Ngọt lịm</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Đơn hỏa tốc</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Đạt 1.000 điểm trong một ván Tính giờ.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Thong dong</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Đổi chỗ 100 lần trong một ván Thư giãn.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Một công đôi việc</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Tạo hai nhóm bằng một lượt đổi.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Nghiền 30 viên kẹo một lúc.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>Kẻ sọc</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Tạo một viên kẹo sọc.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Sao băng</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Tạo một viên kẹo sao.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Bảy sắc cầu vồng</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Tạo một viên kẹo cầu vồng.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Phản ứng dây chuyền</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Nghiền 4 viên kẹo đặc biệt một lúc.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>Lộc trời cho</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Tạo 15 viên kẹo trong một đợt rơi.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Cao tay</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Đạt 6.000 điểm trong một ván Tính lượt.</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Khui thùng</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Phá tổng cộng 100 thùng.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Khai trương</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Thắng một màn.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Cháy hàng</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Thắng tất cả các màn.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Ngôi sao làng kẹo</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Đạt 60 sao qua các màn.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Không sót một mẩu</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Nghiền cả khay một lúc.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>Vừa kịp</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Thắng một màn ở lượt đổi cuối.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Sang trái</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sang phải</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Lên</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Xuống</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Chọn hoặc nghiền</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Đọc các ô kề</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Đổi chỗ hai quả cạnh nhau để có từ ba quả cùng loại liền nhau. Hình gì cũng được.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Chúng hóa thành kẹo ngay tại chỗ. Chưa có gì rơi xuống, nên bạn có thể ghép thêm kẹo bên cạnh.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Chạm vào kẹo để nghiền cả mảng cho vào hộp. Càng chờ lâu thưởng càng lớn, nhưng khay cũng càng chật.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Bàn phím</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Chuột hoặc cảm ứng</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Di chuyển</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Đổi chỗ</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Kéo, hoặc chạm lần lượt hai quả</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Nghiền</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Chạm vào kẹo</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>Mà&amp;n chơi</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Nhóm bốn, năm và sáu quả tạo ra kẹo đặc biệt, lần lượt ăn một hàng, một hình chữ thập hoặc mọi quả cùng loại. Thùng sẽ vỡ khi bạn nghiền kẹo sát bên.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Không còn chỗ đổi: đã xáo lại</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln lượt đổi</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Không tìm thấy nước nào tốt hơn.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Đây là những nước thiệt nhất, theo ước tính trước năm lượt đổi.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Nước tốt nhất</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Nước %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 của mục tiêu</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln lượt dư</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Thiệt: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>Trong năm lượt đổi, mỗi nước đem lại khoảng:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>Nước của bạn (×)</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>Nước màu vàng</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Lượt đổi</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Mục tiêu</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>đã tạm dừng</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>kẹo, mảng %L1 viên, được %L2 điểm</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>dâu tây</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>cam</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>chuối</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>lê</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>việt quất</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>nho</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, đã chọn</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Không thành nhóm. Hai quả đã về chỗ cũ.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Kẹo mới: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Đã nghiền: %L1. Điểm: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Không còn chỗ đổi: đã xáo lại</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Nghiền kẹo ở %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Đổi chỗ %1 với %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>thùng</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>không có ô</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>sọc</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>sao</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>cầu vồng</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>Sắp rơi ở cột này: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Các thế trận nối tiếp nhau, hoặc - để đọc từ đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o là ô chắc chắn an toàn, * là mìn.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Xác suất được tính chính xác rồi làm tròn.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Xác suất chỉ là ước tính: thế trận quá rối, không đếm hết được.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Chỉ ra cả ô nên mở.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Mở %1.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>Bàn đã được dọn sạch: không còn gì để làm.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Cắm cờ %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Đoán %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>Xem số %1 ở %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Cho biết xác suất có mìn của từng ô.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Cho biết bước tiếp theo và lý do.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: an toàn %2%, thắng %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>ngang nước tốt nhất</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>không thêm manh mối</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Liệt kê cả các nước đáng cân nhắc, theo xác suất thắng.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Số sơ đồ mìn cần chơi thử khi không tính được chính xác xác suất đó. Mặc định là 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Số ván.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>Nước đào đầu. Mặc định do máy chơi tự chọn.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (mặc định) chừa ô đầu tiên không có mìn, còn opening chừa cả vùng 3×3.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>Thắng %L1/%L2 ván: %L3% với sai số chuẩn %L4, trong %L5 giây.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Chơi các bàn ngẫu nhiên và đếm số ván thắng.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Bộ máy Dò mìn của Surefoot. Các lệnh:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>Không có lệnh “%1”. Các lệnh: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Hãy chọn một lệnh: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>Thế trận không cho biết mìn nằm ở đâu.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Số lần nhấp ít nhất: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Số lần nhấp ít nhất tìm được, chưa chứng minh: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Tìm số lần nhấp ít nhất để dọn sạch một bàn.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Các sơ đồ mìn hoặc một bản phát lại, hoặc - để đọc từ đầu vào chuẩn.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Bàn hoặc bản phát lại ở định dạng bất kỳ, hoặc - để đọc từ đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Thắng trong %L1 giây.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Thua sau %L1 giây.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Bỏ dở sau %L1 giây.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Định dạng: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Bàn: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Mã chia sẻ: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>Tệp cần ghi: .txt, .mbf hoặc .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Mô tả một bàn hoặc bản phát lại.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Ghi một bàn hoặc bản phát lại sang định dạng khác.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Người chơi: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>Nước đào đầu. Mặc định là ô chính giữa.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Số bàn. Mặc định là 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (mặc định) hoặc classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Với classic: opening (mặc định) chừa vùng 3×3 quanh ô khởi đầu không có mìn, còn safe chỉ chừa ô đó.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>--first-click safe cần có --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>Không tìm được bàn %1 nào không cần đoán khi bắt đầu từ %2. Hãy thử giảm số mìn, hoặc dùng --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Tạo bàn.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>Bậc suy luận khó nhất cần dùng: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>Chỉ bàn no-guess mới có --grade.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Không tìm được bàn %1 nào có bậc %2. Hãy thử bậc khác, hoặc không chọn bậc.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Số lần tối thiểu mà xét từng số riêng lẻ không đủ để đi tiếp.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Một mẫu phải dùng đến trên bàn: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>Khoảng 3BV của bàn, ví dụ 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv nhận một khoảng như 100-120, không nhận “%1”.</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>Chỉ bàn no-guess mới có --stalls hoặc --pattern.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>Không tìm được bàn %1 nào đúng yêu cầu. Hãy giảm yêu cầu hoặc đổi cỡ bàn.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Các mẫu chỉ dành cho lưới ô vuông.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>Chỉ --puzzle mới có --difficulty.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>đã mở %1/%2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>%1 điểm</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Liệt kê các ván đã lưu, từ cũ đến mới.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Tệp cần ghi.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Ghi toàn bộ lịch sử ra một tệp.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>Tệp lịch sử, bản phát lại, bộ bản phát lại, hoặc thư mục chứa chúng.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Thêm bản sao lưu và bản phát lại vào lịch sử.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>số bước: %L1, thường mất: %2, thời gian phí: %3, số lỗi: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Cho biết những mẫu làm bạn tốn thời gian, qua tất cả các ván.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Chỉ xét các bản phát lại đã nhập dưới tên này.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Không ghi được đầu ra: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Đã xong %L1/%L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Đang tìm: đã dùng %L1% giới hạn</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Tạo câu đố. Không cần --size.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>Độ khó của câu đố, từ 1 đến 5. Mặc định là 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>Câu đố không có --%1.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>Câu đố có tối đa %1 ô, trong đó ít nhất hai ô an toàn.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Không tìm được câu đố nào như vậy. Hãy giảm yêu cầu hoặc đổi cỡ bàn.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>In các câu đố của chiến dịch.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>Mở nhanh %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Mở %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Bản phát lại ở định dạng bất kỳ, hoặc - để đọc từ đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>Đây chỉ là một bàn, không có nước đi nào để đánh giá.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Đánh giá từng nước đào và mở nhanh trong bản phát lại.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>In mỗi dòng một đối tượng JSON.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Số nhân CPU sẽ dùng. Mặc định là tất cả.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>Cỡ bàn, ví dụ 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>Cùng seed sẽ cho cùng các bàn.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Mức cân nhắc khi phải đoán, từ 0 (chỉ chọn xác suất thấp nhất) đến %1. Mặc định là %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Số cờ còn lại</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Mẫu</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Đúng rồi!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>Có thể chứng minh ô đó an toàn.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>Có thể chứng minh ô đó là mìn.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Như vậy là đoán: theo các số, ô đó có mìn hay không đều được.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Chưa đúng</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Tìm ô chứng minh được</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Đào một ô chắc chắn an toàn, hoặc cắm cờ một ô chắc chắn là mìn. Các cờ có sẵn trên bàn đều đúng.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>Ô đó cũng chứng minh được, nhưng trong các ô sáng còn một bước khó hơn.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Hãy tìm trong các ô sáng.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Xem đáp án</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Xem chứng minh</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Đang tính…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Đang tính…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Không sơ đồ mìn nào khớp</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>Tổng số mìn không khớp với các số trên bàn. Hãy sửa một trong hai.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>Các số được đánh dấu không thể cùng đúng.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Cỡ bàn và số mìn…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Vẽ hoặc dán một bàn.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Trỏ vào ô rồi nhấn số của ô, F để cắm cờ hoặc Delete để che ô lại. Bạn cũng có thể vẽ bằng các nút bên dưới.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Ô an toàn: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Vì sao?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Bàn đã được dọn sạch.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Không ô nào chắc chắn an toàn</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Không tìm thấy ô an toàn</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Thế trận này quá rối, không so sánh được các nước đi.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>Xác suất chính xác để thắng cả ván:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>Xác suất thắng, theo các ván chơi thử:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Ngang nhau</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Không thêm manh mối</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Không cần đoán</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Bàn này phải đoán</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Chưa tìm được cách giải không cần đoán</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>Từ ô khoanh tròn, chỉ cần suy luận là dọn sạch bàn.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>Từ ô khoanh tròn, suy luận đến các ô sáng thì bí.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Chơi bàn này</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Bậc suy luận</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Kiểm tra các ô được đánh dấu</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Các ô này có thể bị đọc sai. Sửa một ô thì mọi ô giống nó sẽ đổi theo.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Đúng cả rồi</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Đóng ảnh</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Nước tốt nhất</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Không mở được bàn</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>Trình soạn bàn chỉ nhận cỡ tối đa %1×%1. Hãy mở bàn này ở mục Chơi.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Đã sao chép</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Ai dán vào cũng sẽ có bàn này.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Số cờ còn lại</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Số mìn</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Thế trận</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Sơ đồ mìn</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Cỡ bàn và số mìn…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Các ô giống nó đã đổi theo</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Đã đổi %L1 ô. Nhấn %2 để hoàn tác.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Bàn hoặc bản phát lại không được quá %1 MiB.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>Đây không phải bàn hay bản phát lại ở định dạng được hỗ trợ.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>Đây là một bộ bản phát lại. Hãy nhập vào rồi mở từng bản trong lịch sử.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>Tên tệp phải có đuôi .txt hoặc .mbf nếu là bàn, .evf nếu là bản phát lại.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Không chuyển đổi được thế trận vì nó không cho biết mìn nằm ở đâu.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Từ đây là bàn thứ hai. Mỗi tệp chỉ được chứa một bàn.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>Bàn này lẫn lộn mìn (*) của sơ đồ mìn với số hoặc cờ của thế trận.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>Liên kết bị gõ sai hoặc thiếu: mìn không khớp với cỡ bàn.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>ID này chỉ chứa seed. Hãy đào một ô trong trò chơi đó, rồi sao chép ID ở Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Mở bàn hoặc bản phát lại</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Bàn và bản phát lại (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Bảng nhớ tạm</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>Văn bản được thả vào</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Không mở được bàn</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Mở bàn</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Mở bàn này sẽ kết thúc ván đang chơi.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>Ảnh được thả vào</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>Đã mở %Ln ô.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>đã tạm dừng</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>trống</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>chưa mở</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>cờ</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>dấu hỏi</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>bắt đầu ở đây</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>mìn</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>cờ sai</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, xác suất có mìn %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Đã cắm %L1 cờ.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, quá nhiều cờ</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Sơ đồ mìn dạng văn bản (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Bàn (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Bản phát lại (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Không xuất được</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Thế trận (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Quá nhiều mìn, không chừa được vùng 3×3 khởi đầu: tối đa %Ln mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Quá nhiều mìn, không chừa được ô khởi đầu an toàn: tối đa %Ln mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Mật độ %1%. Có thể đặt từ 0 đến %Ln mìn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Mỗi cạnh dài từ 1 đến %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Tự xoay cho vừa cửa sổ</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Luôn để dọc</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Luôn nằm ngang</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Số hàng nhiều hơn %n hàng ghi ở dòng đầu.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>“%1” không phải dòng đầu hợp lệ như “9x9/10” hay “9x9/10 start 4,4”.</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Không có bàn nào ở đây. Bàn phải bắt đầu bằng một dòng như “9x9/10”.</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>Bàn chỉ có %n hàng, nhưng dòng đầu ghi %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>Hàng này có %n ô, nhưng dòng đầu ghi %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>“%1” ở %2 không phải ký hiệu ô: chỉ được dùng “%3”.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Chưa mở</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Có cờ</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Mìn</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Không có mìn</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Nước đào đầu</translation>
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
        <translation>Lời thách đấu này cần phiên bản Surefoot mới hơn.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>Lời thách đấu bị hỏng hoặc thiếu. Hãy nhờ gửi lại.</translation>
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
        <translation>Đi nước này, bạn sẽ thắng %1 số ván tương tự. Không tìm được nước nào tốt hơn, nên phần còn lại là may rủi.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>Đi nước này, bạn sẽ thắng %1 số ván tương tự, còn với nước tốt nhất là %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Hệ số của bạn</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Bài tập tổng hợp</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Hệ số bài này</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>khoảng %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Số đơn lẻ</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Hai số</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Chuỗi dài</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Số mìn còn lại</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Không ô nào chắc chắn an toàn, nên bạn sẽ phải đoán.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Không tìm thấy ô an toàn, nhưng thế trận này quá rối nên chưa chắc là không có.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Hãy xem còn bao nhiêu mìn.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Hãy xét %Ln số đang sáng và xem còn bao nhiêu mìn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Hãy xét số đang sáng và các ô quanh nó.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Hãy xét %Ln số đang sáng cùng lúc.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Nước đoán tốt nhất</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>Ô này là mìn</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Cờ này cắm sai</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Ô này an toàn</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Đoán ô này là tốt nhất: xác suất có mìn là %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>Cờ trên ô này cắm sai.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Ngoài ra, cờ ở %1 cắm sai.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>số %1 ở %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>%Ln số khác</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>tổng số %Ln mìn</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>Thế trận này không thể xảy ra: không sơ đồ mìn nào khớp với %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Có căn cứ</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Buộc phải đoán</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Đoán vô cớ</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Chắc chắn là mìn</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Nước này không thể trúng mìn.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Bạn đã liều với rủi ro %1, trong khi ô có dấu tích an toàn.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Có thể chứng minh ô đó là mìn, còn ô có dấu tích thì an toàn.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Có thể chứng minh ô đó là mìn.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Do xui thôi.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>Không phải do xui.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Ngoài ra, lá cờ bị gạch chéo cắm sai.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Ngoài ra, quanh số có dấu “!” có quá nhiều cờ.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Ngoài ra, quanh số ở %1 có quá nhiều cờ.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Lúc đó không ô nào chắc chắn an toàn.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Không tìm thấy ô an toàn.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Rủi ro %1 của bạn đã là mức thấp nhất.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Rủi ro của bạn là %1, còn mức thấp nhất là %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>Một phần do xui.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>Ô có dấu tích bên cạnh chắc chắn an toàn, và có lẽ bạn định đào ô đó.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>Do lỡ tay.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Lỡ tay</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Dữ liệu kết thúc giữa chừng.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Thiếu “%1”.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>Giá trị “%1” không hợp lệ ở đây.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>Dữ liệu không đúng định dạng %1, hoặc bị hỏng hay thiếu.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>Không nhận ra phiên bản %1 của định dạng %2.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>Không nhận ra mã sự kiện %1.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>Mìn ở %1 nằm ngoài bàn hoặc được ghi hai lần.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Ván này chơi theo luật mà Surefoot không có.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>Ván này quá dài, không ghi được vào tệp phát lại.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Không có nước đi nào để ghi vào bản phát lại. Hãy dùng .mbf hoặc .txt để lưu bàn.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>Định dạng %1 chỉ nhận cạnh tối đa %2, mà bàn này có cỡ %3×%4. Hãy dùng .txt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>Số giây kể từ nước đào đầu</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>Số lần đào ít nhất để dọn sạch bàn mà không mở nhanh</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/s</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>Lượng 3BV giải được mỗi giây</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Lần nhấp</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Mọi lần đào, đánh dấu và mở nhanh, dù có ích hay không</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Hiệu suất</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>Lượng 3BV giải được mỗi lần nhấp (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Dự kiến</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>Thời gian giải cả bàn nếu giữ tốc độ này</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Ít lần nhấp nhất</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>Mức tối thiểu thật sự, nếu biết trước vị trí mìn</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Ước tính số lần nhấp ít nhất bằng thuật toán tham lam</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>ZiNi kiểu người</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Cũng ước tính đó, nhưng đào các vùng trống trước</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Vùng trống</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Các nhóm ô trống</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Đảo</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Các nhóm số không kề vùng trống nào</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Nhấp trái</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Số lần đào, dù có ích hay không</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Nhấp phải</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Số lần đặt hoặc gỡ dấu, dù có ích hay không</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Mở nhanh</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Số lần mở nhanh, dù có ích hay không</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Nhấp/giây</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Số lần nhấp mỗi giây</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Quãng đường</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>Quãng đường con trỏ đã đi, mỗi ô tính là 16</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Nhấp có ích</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Những lần nhấp mở được ô, hoặc cắm cờ lần đầu lên một quả mìn</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>Tỉ lệ các lần nhấp có ích</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Năng suất</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>Lượng 3BV giải được mỗi lần nhấp có ích</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Điểm tốc độ để so sánh giữa ba cấp cổ điển</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Độ may</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Rủi ro đã vượt qua: 1 là cơ hội một phần 10, 2 là một phần 100</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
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
        <translation>Không nhận được dữ liệu từ ống dẫn hoặc thiết bị này.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Không ghi được tệp: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Tìm một quả mìn</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Mỗi số cho biết có bao nhiêu mìn trong tám ô quanh nó. Nếu số 1 chỉ kề một ô chưa mở thì ô đó là mìn. Hãy cắm cờ bằng cách nhấp phải, nhấn giữ hoặc nhấn %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Tìm một ô an toàn</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Khi quanh một số đã có đủ cờ, các ô còn lại quanh nó đều an toàn. Hãy đào một ô trong đó.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Mở nhiều ô một lúc</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Nhấp vào số đã đủ cờ, các ô còn lại quanh nó sẽ mở cùng lúc. Thao tác này gọi là mở nhanh (chord).</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Bỏ qua hướng dẫn</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Hãy mở hết các ô không có mìn. Nước đào đầu luôn an toàn, sau đó bạn sẽ được hướng dẫn tiếp.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Giờ bạn tự chơi tiếp nhé. Luôn có một ô chứng minh được là an toàn, và bạn có thể nhấn %1 để xem gợi ý.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Chỉ cho tôi</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Chỉ chỗ cho tôi</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Trước hết, một quả mìn</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Trước hết, một ô an toàn</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>Ở chế độ này, ô đó sẽ được đổi thành an toàn.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Bước %L1/%L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Bước trước</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Bước sau</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Chỉ cho tôi</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Đi nước này</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Số đơn lẻ</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Hai số bằng nhau</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Hai số khác nhau</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Nhiều số</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Số mìn còn lại</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 rút gọn</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Toàn mìn</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Đều an toàn</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Hốc %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Tam giác %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>Góc %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>Mẫu chữ T</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Chuỗi phụ thuộc</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Đếm mìn</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kết hợp</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 giây</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Chậm hơn</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Nhanh hơn</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Ổn định</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Không có mẫu nào bạn chậm hoặc hay sai rõ rệt, nên bài tập tổng hợp sẽ có ích nhất.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Hãy luyện “%1”: bạn đã sai %L2 trong %L3 lần.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Hãy luyện “%1”: bạn mất %2, trong khi một bước dễ chỉ mất %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Chưa đủ ván để nhận định: hãy chơi thêm %Ln ván.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Số ván đã xét</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Một bước dễ</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Thời gian phí mỗi ván</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Đang xem các ván của bạn: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Luyện “%1”</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Bài tập tổng hợp</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>Các hàng có %n mìn, nhưng dòng đầu ghi %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Ô nào cũng là mìn, nên không có gì để đào.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>Ô khởi đầu %1 là mìn.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>Số 1 đầu tiên</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Mỗi số cho biết có bao nhiêu mìn kề nó, kể cả theo đường chéo. Hãy tìm số 1 chỉ kề một ô chưa mở, nằm chéo góc, rồi cắm cờ lên quả mìn đó. Khi ấy mọi số 1 kề lá cờ đều đã đủ mìn, nên bạn cứ đào các ô còn lại quanh chúng.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Đã đủ mìn</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Khi một số đã kề đủ mìn, mọi ô khác quanh nó đều an toàn. Các cờ ở đây đều đúng. Hãy tìm số đã có đủ cờ rồi đào các ô còn lại quanh nó.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Không thừa ô nào</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Khi một số kề vừa đúng chừng ấy ô chưa mở, tất cả các ô đó đều là mìn. Hãy tìm số 2 chỉ kề hai ô chưa mở và cắm cờ cả hai. Sau đó xem những số nào đã đủ mìn.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Mở nhanh</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Khi quanh một số đã có đủ cờ, hãy mở nhanh tại số đó để mở cùng lúc mọi ô còn lại quanh nó. Thử với một số 1 ở giữa bàn, rồi với các số vừa hiện ra. Mở nhanh dựa hoàn toàn vào cờ của bạn, nên hãy cắm cho chắc.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 từ mép bàn</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>Mìn của số 1 ở mép bàn nằm ở một trong hai ô. Số 1 kế bên kề cả hai ô đó, nên quả mìn ấy cũng là của nó. Vậy ô thứ ba của nó chắc chắn an toàn.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Mẫu 1-2</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Hãy xét số 1 nằm cạnh số 2. Hai ô chung của chúng chỉ chứa được một mìn, nên ô thứ ba của số 2 phải là mìn. Cắm cờ ô đó rồi xem suy ra được gì tiếp.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Mẫu 1-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Dọc một hàng thẳng các ô chưa mở, 1-2-1 chính là mẫu 1-2 nhìn từ hai phía. Trước mỗi số 1 là một quả mìn, còn ô trước số 2 thì an toàn.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Mẫu 1-2-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Dọc một hàng thẳng các ô chưa mở, 1-2-2-1 chỉ có một đáp án. Trước mỗi số 2 là một quả mìn, còn các ô khác quanh bốn số này đều an toàn.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Trừ đi số cờ</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>Số 2 đã kề một lá cờ thì chỉ cần thêm một mìn, nên coi như số 1. Hãy trừ lá cờ khỏi các số kề nó, rồi tìm mẫu 1-1 bắt đầu từ mép bàn.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Chuỗi các số</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>Đôi khi phải xét từ ba số trở lên mới chứng minh được điều gì. Hãy giả sử một ô là mìn, rồi lần theo hệ quả từ số này sang số khác. Nếu có số nào bị thừa hoặc thiếu mìn thì ô đó an toàn.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Đếm số mìn</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>Số mìn còn lại cũng là một manh mối. Ở đây chỉ còn một mìn, mà số 3 vẫn thiếu một. Vậy mọi ô không kề số 3 đều an toàn.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>Số mìn quyết định</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Các số ở đây cho phép hai cách xếp: một mìn ở ô giữa, hoặc mỗi bên một mìn. Hãy xem còn bao nhiêu mìn. Chỉ một cách xếp dùng đúng chừng ấy mìn.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Mìn của một số 1 được khoanh nằm ở một trong hai ô. Số 1 kia kề cả hai ô đó và ba ô nữa. Quả mìn ấy cũng là của nó, nên cả ba ô kia đều an toàn.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>Số 1 chỉ cho phép một mìn trong hai ô chung với số 4. Số 4 cần thêm ba mìn mà chỉ còn đúng ba ô. Cả ba đều là mìn.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Số 1 chỉ cho phép một mìn trong các ô chung với số 2. Vậy ô riêng của số 2 phải là mìn, cùng với một ô chung. Thế là số 1 đủ mìn, nên ô riêng của nó an toàn.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Số 1 chỉ cho phép một mìn trong các ô chung với số 4. Vậy cả ba ô riêng của số 4 phải là mìn, cùng với một ô chung. Thế là số 1 đủ mìn, nên ô riêng của nó an toàn.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>Số 3 được khoanh đã kề một lá cờ, nên coi như số 2. Ghép với số 1 bên cạnh sẽ thành mẫu 1-2, và ô thứ ba của nó là mìn.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Mỗi số 2 ở ngoài đều kề một lá cờ, nên coi như số 1. Hàng này trở thành 1-2-1, và trước mỗi số 2 ở ngoài là một quả mìn.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>Mìn của số 1 được khoanh phía dưới nằm bên trái hoặc bên phải hốc. Số 1 trong hốc kề cả hai ô đó, nên ba ô phía sau nó đều an toàn.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Hốc này sâu hơn. Mìn của số 1 ở miệng hốc nằm bên trái hoặc bên phải. Số 1 phía trong kề cả hai ô đó, nên ba ô còn lại của nó đều an toàn.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Hai số 1 được khoanh không kề nhau nhưng có hai ô chung. Số 1 phía dưới không còn ô nào khác, nên mìn của nó nằm ở đó. Mọi ô khác quanh số 1 phía trên đều an toàn.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>Hai số 1 được khoanh có ba ô chung. Số 1 phía dưới không còn ô nào khác, nên mìn của nó nằm trong ba ô đó. Mọi ô khác quanh số 1 phía trên đều an toàn.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Số 1 chỉ cho phép một mìn trong ba ô chung với số 2. Vậy ô thứ tư của số 2 phải là mìn, cùng với một ô chung. Thế là số 1 đủ mìn, nên các ô khác của nó an toàn.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>Số 2 chỉ cho phép hai mìn trong ba ô chung với số 3. Vậy ô thứ tư của số 3 phải là mìn, cùng với hai ô chung. Thế là số 2 đủ mìn, nên các ô khác của nó an toàn.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>Số 2 chỉ cho phép hai mìn trong ba ô chung với số 4. Vậy cả hai ô riêng của số 4 phải là mìn, cùng với hai ô chung. Thế là số 2 đủ mìn, nên các ô riêng của nó an toàn.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Số 1 chỉ cho phép một mìn trong hai ô chung với số 2. Vậy ô thứ ba của số 2 phải là mìn, cùng với một ô chung. Thế là số 1 đủ mìn, nên các ô khác của nó an toàn.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>Số 3 có chung một cặp ô với mỗi số 1, và mỗi cặp chỉ chứa được một mìn. Vậy ô góc là quả mìn thứ ba, và mỗi cặp có đúng một mìn. Ô phía ngoài mỗi số 1 an toàn.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>Mỗi số 2 ở ngoài có ba ô, nên cặp ô chung của nó với số 2 ở giữa có ít nhất một mìn. Thế là số 2 ở giữa đủ mìn, nên ô góc an toàn. Ô xa nhất của mỗi số 2 ở ngoài là mìn.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>Số 2 có hai cặp ô, mỗi cặp chung với một số 1. Không cặp nào chứa được hai mìn, nên mỗi cặp có một. Thế là cả hai số 1 đủ mìn, nên mọi ô khác của chúng đều an toàn.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Mỗi số 1 được khoanh có một mìn trong một cặp ô. Trừ các cặp đó đi như trừ cờ, thì số 3 coi như số 2 và số 2 coi như số 1. Lại là mẫu 1-2.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>Điều một số cho biết về vài ô có thể chuyển sang số kế tiếp, cứ thế dọc theo hàng. Hãy bắt đầu từ một đầu và xem còn lại gì cho số 1 ở đầu kia. Gợi ý sẽ chỉ từng bước.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Bài đã học</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>Nhấp trái để đào, hoặc để mở nhanh tại một số. Nhấp phải để cắm cờ.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Ô đó là mìn. Bạn xem lại nhé.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Giỏi lắm!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Giỏi lắm! Bạn đã học hết các bài.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Bài học tiếp</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Luyện mẫu này</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Làm lại từ đầu</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>đầu vào chuẩn</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Không có tệp này.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Đây là thư mục, không phải tệp.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Không mở được tệp: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, dòng %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Đây không phải tệp văn bản.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>Dòng này dài quá %n ký tự.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>Văn bản của một bàn không được quá %1 MiB.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Không đọc được: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Đang khóa</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Đang giải</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Đã giải</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Đã giải, không sai và không cần gợi ý</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Động thổ</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Dọn sạch một bàn.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Khách quen</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Dọn sạch 10 bàn.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Người giữ vườn</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Dọn sạch 100 bàn.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Đào núi lấp biển</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Đào tổng cộng 10.000 3BV.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Vững bước</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Dọn sạch 5 bàn liên tiếp.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>Lưng chừng núi</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Thắng bàn Trung cấp.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Chinh phục đỉnh cao</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Thắng bàn Cao cấp.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Bất chấp may rủi</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Thắng bàn Cao cấp ở chế độ Cổ điển.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Nhanh chân</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Thắng bàn Sơ cấp dưới 15 giây.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>Sải bước</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Thắng bàn Trung cấp dưới 60 giây.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>Hết tốc lực</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Thắng bàn Cao cấp dưới 150 giây.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Nhanh tay</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Thắng bàn từ 30 3BV trở lên với tốc độ 2 3BV/s.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Tính nhẩm</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Thắng bàn từ 30 3BV trở lên mà không cắm cờ.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Không phí cú nhấp nào</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Thắng bàn từ 30 3BV trở lên với hiệu suất trên 100%.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Kế toán viên</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Thắng một bàn phải dùng đến số mìn còn lại.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Mênh mông</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Thắng một bàn từ 500 3BV trở lên.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Chào buổi sáng</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Thắng một bàn hằng ngày.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Một tuần rong ruổi</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Thắng bàn hằng ngày 7 ngày liên tiếp.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>Một phát ăn ngay</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Dọn sạch một bàn chỉ bằng một lần đào.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Suýt nữa thì thắng</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Thua khi chỉ còn một ô an toàn.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Tứ bề thọ địch</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Mở được số 7 hoặc số 8.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Mạng lớn</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Được nương tay 3 lần trong một ván.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Ong chăm chỉ</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Thắng bàn Trung cấp trên lưới lục giác.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Vòng quanh thế giới</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Thắng bàn Trung cấp trên lưới hình xuyến.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Mã đáo thành công</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Thắng bàn Trung cấp trên lưới nước mã.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Mảnh ghép đầu tiên</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Giải một câu đố.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Sang trang mới</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Giải trọn một chương.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Mọt sách</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Giải 60 câu đố của chiến dịch.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>Không sót trang nào</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Giải trọn chiến dịch.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Người ngắm sao</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Đạt 30 sao trong chiến dịch.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Bảy buổi sáng</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Giải 7 câu đố hằng ngày.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Nhìn xa nghĩ sâu</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Giải một câu đố mới độ khó 5, không sai và không dùng gợi ý.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Sang trái</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Sang phải</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Lên</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Xuống</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Đào hoặc mở nhanh</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Cắm cờ</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Đọc các ô kề</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Đào</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Chạm hoặc nhấp để đào</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Chạm hoặc nhấp để cắm cờ</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Hiện &amp;xác suất</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Xác suất</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>Đánh giá &amp;ván chơi</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>Bàn &amp;hôm nay</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Chế độ</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>Bậc &amp;suy luận</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Mở bàn hoặc bản phát lại…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Xuất…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>Sao chép mã chia &amp;sẻ</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>Sao &amp;chép thế trận</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>&amp;Dán mã hoặc bàn</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Phóng to</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>T&amp;hu nhỏ</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>Đặt &amp;lại thu phóng</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Co cửa sổ &amp;vừa khít bàn</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Bãi mìn</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Bước chứng minh &amp;trước</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>Bước chứng minh &amp;sau</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Ván có hướng &amp;dẫn</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>Mọi mục &amp;luyện tập</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Mọi mục luyện tập</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>Bàn theo &amp;yêu cầu</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>Ít lần &amp;nhấp nhất</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>Xem song song hai bản phát lại</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>&amp;Chọn chỉ số…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>Các &amp;tên của bạn…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Đua với ván này</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>Khoảng &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>Thách đấu &amp;bạn bè…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>Sao chép &amp;kết quả bàn hằng ngày</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Phân tích thế trận này</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Chơi bàn từ mục Phân tích</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Sao chép bàn thành ảnh</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Đã sao chép ảnh</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Mọi câu đố</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Thử giả định</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Lưới</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Một trong: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Sơ đồ mìn để chơi, thế trận để phân tích, hoặc bản phát lại để xem.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Bàn tùy chỉnh, ví dụ 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Nếu không mở được FILE, vẫn khởi động và báo lý do trong cửa sổ.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Chỉ dùng --level hoặc --size, không dùng cả hai.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>Lưới đó chỉ có các cấp beginner, intermediate và expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Hãy mở hết các ô không có mìn. Mỗi số cho biết có bao nhiêu mìn trong tám ô quanh nó. Cắm cờ những ô bạn chắc chắn là mìn.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Khi quanh một số đã có đủ cờ, hãy mở nhanh tại số đó để mở cùng lúc mọi ô kề còn lại.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>Ở chế độ Không cần đoán, luôn có một ô chứng minh được là an toàn. Nếu bí, hãy rà khắp rìa vùng đã mở và đếm số mìn còn lại.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Chuột</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Bàn phím</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Cảm ứng</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Đào</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Nhấp trái</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Chạm</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Cắm cờ</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Nhấp phải, hoặc Ctrl+nhấp</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Nhấn giữ, hoặc chạm hai ngón</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Mở nhanh</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Nhấp vào số</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Chạm vào số</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Di chuyển</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Lăn chuột, hoặc kéo nút giữa</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Kéo</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Thu phóng</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+lăn chuột</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>Chụm hai ngón</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Xác suất</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>Dễ</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Vừa</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Khó</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Sơ cấp</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Sơ cấp 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Trung cấp</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Cao cấp</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Tùy chỉnh</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Không cần đoán</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Cổ điển</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Nương tay</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Bàn cố định</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Bậc bất kỳ</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln mìn</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>Chỉ cần suy luận là dọn sạch được bàn này.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Mìn được rải ngẫu nhiên, nên có thể bạn sẽ phải đoán.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Khi không ô nào chắc chắn an toàn, nước đoán nào có thể đúng đều sẽ đúng.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Thế trận để nghiên cứu bằng xác suất và gợi ý. Không thể đào.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Bàn này được giữ nguyên như bản gốc, nên có thể bạn sẽ phải đoán.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Bàn mở từ ngoài</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Bàn hằng ngày</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Ác mộng</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Nghiêm ngặt</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Khó từ đầu đến cuối</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Mẫu tôi yếu nhất</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Bàn bất kỳ</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Chỉ cần suy luận là dọn sạch được bàn này, còn hễ đoán là trúng mìn.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Không tên</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Ô vuông</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Lục giác</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Hình xuyến</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Nước mã</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Ở đây mỗi số chỉ kề các ô cách nó một nước đi của quân mã. Trỏ vào số để xem các ô đó.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>Các mép đối diện nối liền nhau, nên số tính cả mìn ở mép bên kia.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>Thế trận không cho biết có bao nhiêu mìn. Hãy chỉ định bằng --mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>Có hỗ trợ</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Bàn ngày %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>Chỉ lần chơi đầu này được xếp hạng. Thắng ở lần nào trong hôm nay cũng giữ được chuỗi ngày.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>Bàn của ngày đã qua được đánh dấu trên lịch, nhưng không tính hạng và chuỗi ngày.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Lần chơi xếp hạng đã qua. Thắng chính bàn này trong hôm nay thì bạn vẫn giữ được chuỗi ngày.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>Bạn mới chơi? Mục Luyện có các bài học ngắn, hoặc nhấn %1 để xem luật.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Bàn</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Bậc suy luận</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Kỷ lục của bạn</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Đang rải mìn…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Đang tính…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Nếu thanh chạy hết mà chưa có bàn phù hợp, việc tìm sẽ dừng.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Đào ô được đánh dấu để bắt đầu.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Đào ô bất kỳ để bắt&#xa0;đầu.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Ngay nước đào đầu cũng có thể trúng mìn.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Xác suất chỉ là ước tính: thế trận này quá rối, không đếm chính xác được.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Bạn được nương tay: mìn đã được rải lại để nước đoán đó an toàn.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Mỗi con số là xác suất có mìn chính xác, làm tròn đến phần trăm.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Đã dọn %1%</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Bạn đã dọn sạch bãi mìn!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>Nhanh hơn kỷ lục cũ %1</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Bạn đã trúng mìn</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Chơi ván nữa</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Ván mới</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Chơi lại bàn này</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Đánh giá</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Chơi bàn này</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Được nương tay</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Trúng mìn</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Nước %L1/%L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Chơi lại từ đây</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Không tìm được bàn</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Quá nhiều mìn</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>Tất cả các bàn đã thử đều phải đoán.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>Để chừa vùng khởi đầu, chỉ đặt được tối đa %Ln mìn.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Trong các bàn đã thử, không bàn nào có bậc suy luận bạn chọn.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Dùng bậc bất kỳ</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>Dùng %Ln mìn, bậc bất kỳ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>Dùng %Ln mìn</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Chơi Cổ điển</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>Theo yêu cầu</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Trong các bàn đã thử, không bàn nào đúng yêu cầu của bạn. Bàn lớn hơn sẽ dễ tìm hơn.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Dùng bàn bất kỳ</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Nước đó chưa có căn cứ</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>Ở chế độ này, hễ đoán là trúng mìn.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>Ô có dấu tích chắc chắn an toàn.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Vì sao?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Không mắc lỗi</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln lỗi</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Suy nghĩ</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Di chuột</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Nghỉ</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>#%L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Tổng kết</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Mẫu</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Hoàn tác nước đó</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Luyện “%1”</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Không ai dọn sạch được bàn này với ít hơn %L1 lần nhấp.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Ván này tốn %Ln lần nhấp; thật ra chỉ cần %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Bạn đã nhấp %Ln lần; thật ra chỉ cần %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Xem song song</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Ít lần nhấp nhất</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Đua với ván này</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Sao chép kết quả</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Thách đấu bạn bè</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Chưa dọn sạch</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Cuộc đua</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Chuẩn bị đua</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>Khi đếm ngược xong, ô được đánh dấu sẽ tự mở.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>Mã chỉ chứa thời gian, nên bóng ma sẽ đi với tốc độ đều.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>Dẫn trước %1 giây</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>Kém %1 giây</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Bạn đã thua cuộc đua</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Bất phân thắng bại</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Bạn đã thắng cuộc đua!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>Chậm hơn %1</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>Nhanh hơn %1</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Đua lại</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Đoạn nhanh hơn</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Đoạn chậm hơn</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Ít lần nhấp nhất tìm được</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Bàn này quá lớn, không chứng minh được là không thể ít hơn.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Đây là ván lý tưởng, nếu biết trước vị trí mìn.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Đào</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Cắm cờ</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Mở nhanh</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>Các lần nhấp được đánh dấu đều không cần thiết.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Nhấp thừa</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Do đi đường vòng</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Xem ván lý tưởng</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Lưới</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Dò mìn</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Đã sao chép mã chia sẻ</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Ai dán vào cũng sẽ có bàn này.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>Mã chứa vị trí mìn, nên ván này bị tính là có hỗ trợ.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Số cờ còn lại</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Đặt cỡ tùy chỉnh…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Nghĩ lâu</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>Bàn từ mục Phân tích</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Chỉ ô đầu an toàn</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Chế độ %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Nước đào đầu</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Cắm cờ sai</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Lỡ tay</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>Đang chờ ôn</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Bạn đã nắm vững bài này.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Bài này sẽ quay lại sau vài phút.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Bài này sẽ quay lại sau %Ln ngày.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Đang xem các ván của bạn…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Hiện chưa có gì để ôn</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Mọi nước sai và lần nghĩ lâu trong các ván của bạn đều được đưa vào đây, sau khi xoay hoặc lật. Chúng sẽ quay lại cho đến khi bạn giải nhanh.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Chơi một ván</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Bài tập tổng hợp</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>Từ ván bạn chơi ngày %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Đã ôn: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>Ảnh đã đọc</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Ảnh không được quá %1 MiB.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Ảnh chỉ được có tối đa %1 điểm ảnh mỗi cạnh và tổng cộng %2 triệu điểm ảnh. Hãy cắt ảnh cho vừa bàn.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Ảnh bị hỏng hoặc thiếu dữ liệu.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>Không tìm thấy bàn nào trong ảnh. Ảnh phải có trọn một bàn, ngay ngắn, với các ô vuông từ 16 đến 100 điểm ảnh.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Số mìn nhiều hơn số ô.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Các ô sau có thể bị đọc sai: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>Bàn hôm nay đang chờ</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Hôm nay đã thắng</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Chưa thắng</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Đây là sơ đồ mìn, đã lộ vị trí mìn. Chỉ thế trận mới phân tích được.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>Chứng minh quá dài để trình bày: phải thử mọi sơ đồ mìn phù hợp.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Người chơi gọi đây là “%1”.</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Trừ đi các mìn đã biết thì %1 coi như %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>Số mìn còn lại quyết định: số mìn đúng bằng số ô chưa mở.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>Số mìn còn lại quyết định: đã tìm hết mìn, nên mọi ô khác đều an toàn.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Ô trống không kề mìn nào, nên mọi ô quanh nó đều an toàn.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Số %n này đã kề đủ %n mìn, nên các ô còn lại quanh nó an toàn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Số %n này chỉ kề %n ô chưa mở, nên đó chắc chắn là mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Bỏ các ô đã chắc chắn an toàn thì số %n này chỉ còn kề %n ô. Vậy đó chắc chắn là mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>Cả bàn còn %Ln mìn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>Nhóm&#xa0;%1 gồm mọi ô còn chưa rõ.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Chúng không chồng lên nhau và hợp thành nhóm&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Mọi ô trong nhóm đều an toàn.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Mọi ô trong nhóm đều là mìn.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Số %1 này cần %n mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Số %1 này đang kề %n mìn đã biết, nên coi như số %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Vậy các ô của nó, tức nhóm&#xa0;%1, có đúng %n mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>Nhóm&#xa0;%1 là một phần các ô của nó, nên có nhiều nhất %n mìn.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>Phần còn lại của nhóm&#xa0;%1 là nhóm&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>Vậy còn %Ln mìn cho %Ln ô còn lại của nhóm&#xa0;%1, nên đó chắc chắn là mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Vậy là hết mìn, nên %Ln ô còn lại của nhóm&#xa0;%1 an toàn.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Gọi đó là nhóm&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Giả sử ô này là mìn.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Giả sử ô này an toàn.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Giả sử thêm rằng ô %1 là mìn.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Giả sử thêm rằng ô %1 an toàn.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>Khi đó, theo số %1, ô %2 phải là mìn.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>Khi đó, theo số %1, ô %2 phải an toàn.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>mìn còn lại</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Giả sử các ô khác có dấu “?” đúng như hình vẽ.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Khi đó, từ các số có gắn chữ cái, lần lượt suy ra các dấu nét chấm.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>Ô này không còn cách nào là mìn được, nên nó an toàn.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>Ô này không còn cách nào an toàn được, nên nó là mìn.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>Như vậy cần nhiều mìn hơn số còn lại.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Như vậy không đủ chỗ cho số mìn còn lại.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Như vậy số %1 bị thừa mìn.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Như vậy số %1 bị thiếu mìn.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Nhóm&#xa0;%1 có đúng %Ln mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Nhóm&#xa0;%1 có nhiều nhất %Ln mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Nhóm&#xa0;%1 có ít nhất %Ln mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Vậy nhóm&#xa0;%1 có đúng %Ln mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Vậy nhóm&#xa0;%1 có nhiều nhất %Ln mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Vậy nhóm&#xa0;%1 có ít nhất %Ln mìn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Chỉ có %Ln ô của nó nằm ngoài nhóm&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (ở %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>Nhóm&#xa0;%1 chiếm %L2 mìn.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>Nhóm&#xa0;%1 chiếm nhiều nhất %L2 mìn.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>Nhóm&#xa0;%1 chiếm ít nhất %L2 mìn.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Mỗi ô của nhóm&#xa0;%3 đều thuộc nhóm&#xa0;%1 hoặc %2. Nếu một ô chung khác của hai nhóm đó có mìn, mỗi nhóm sẽ mất một mìn và không còn đủ cho nhóm&#xa0;%3. Vậy các ô đó an toàn.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Tổng này cần đến mọi ô chưa mở của nó, nên ô nào cũng là mìn.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Tổng này đã đủ mìn, nên các ô còn lại của nó an toàn.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Đi nước này</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Chỉ cho tôi</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Cứ giả sử</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Không thể như vậy</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Đào và cắm cờ tùy ý. Không có gì bị tính, cũng không ô nào bị lộ.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>Tổng số mìn sẽ không khớp.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>Manh mối có dấu “!” sẽ không thỏa mãn được.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Rút lại</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Nước đó chưa có căn cứ</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Bạn bị tính một lỗi. Ô đó vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Vì sao?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>Ô đó có mìn hay không đều được. Các mìn nét chấm khớp mọi manh mối, và khi đó nước của bạn là sai.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>không có ô</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>an toàn, không có số</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Bút chì %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>giả sử là mìn</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>giả sử an toàn</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>số mìn ở hàng này: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>số mìn ở cột này: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>số mìn ở vùng %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>vùng %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Thử câu mới</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Giải một nửa chương trước để mở khóa.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Những bước đầu</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>Xét từng cặp</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Ô im lặng</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Hàng và cột</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Màu sắc</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Đếm từng quả mìn</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Chuỗi dài</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Tổng hợp</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Chỉ đào hoặc cắm cờ khi chứng minh được.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>So sánh hai số có ô chung.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Ô “?” an toàn, nhưng không cho biết gì.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Tổng cho biết số mìn trên hàng hoặc cột đó.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>Mỗi ô có sáu ô kề.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Tổng cho biết số mìn trên các ô cùng màu.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>Tổng số mìn cũng là một manh mối.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Dùng điều suy ra từ số này cho số kế tiếp.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Vận dụng tất cả những gì đã học.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Câu đố hằng ngày</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Câu đố mới</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Độ khó %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Mỗi số đếm các quả mìn cách nó một nước đi của quân mã.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Bút chì %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Thử giả định</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Không tìm được câu đố. Hãy thử lại.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Làm lại từ đầu</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Những gì bạn đã làm trong câu đố này sẽ bị xóa.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Câu đố %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Số cờ còn lại</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Số lỗi</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Đã giải</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Mọi câu đố</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Câu đố tiếp</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Đang tính…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>Thế trận này không cho biết có bao nhiêu mìn. Hãy tính cả mìn đã cắm cờ.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Văn bản này có nhiều cách đọc. Cách nào đúng?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>Thế trận, để phân tích</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>Sơ đồ mìn, để chơi</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Số giây còn lại</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>Hạng %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Thần tốc</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>Trong ba phút, hãy tìm một ô chắc chắn trên mỗi bàn. Các bàn sẽ khó dần. Đúng năm lần liên tiếp được cộng năm giây, sai một lần bị trừ mười giây.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Làm lại từ đầu</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Tìm một ô chắc chắn</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Sai rồi: trừ mười giây.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Đúng năm lần liền: cộng năm giây.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>Kỷ lục Thần tốc mới!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Hết giờ</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>Hạng %L1/%L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Chơi ván nữa</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Chơi tiếp từ %L1 điểm</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>Mã chia sẻ bị gõ sai hoặc thiếu.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>Mã chia sẻ này cần phiên bản Surefoot mới hơn.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size cần có dạng RỘNGxCAO/MÌN, ví dụ 30x16/99, chứ không phải “%1”.</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start cần có dạng X,Y, ví dụ 0,0, chứ không phải “%1”.</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>Tổng số mìn, dùng khi thế trận không cho biết.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>Loại lưới: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Bàn không thể có cỡ %1×%2: mỗi cạnh dài từ 1 đến %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>%1 có số mìn nhiều hơn số ô.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>Ô khởi đầu %1 nằm ngoài bàn, vì bàn chỉ trải từ 0,0 đến %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>%1 có quá nhiều mìn, không chừa được vùng 3×3 khởi đầu: tối đa %2 mìn.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>%1 có quá nhiều mìn, không chừa được ô khởi đầu an toàn: tối đa %2 mìn.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>Không có lưới “%1”. Chỉ có square, hex, torus và knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Mỗi cạnh của lưới hình xuyến phải dài ít nhất 3 ô.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 chỉ hỗ trợ lưới ô vuông, mà bàn này dùng lưới khác. Văn bản và mã chia sẻ lưu được mọi loại lưới.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Chỉ số</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Các chỉ số này hiện cạnh bàn và trong mục Kỷ lục. Khi đang chơi, chỉ hiện những chỉ số không làm lộ bàn.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Các tên của bạn</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Chưa nhập bản phát lại nào. Hãy thả thư mục chứa chúng vào cửa sổ.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Bạn là ai trong những người chơi này? Mục Nhận định và Lỗi của bạn sẽ dùng cả các bản phát lại đó.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: phần lớn các bàn có 3BV từ %L2 đến %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Đã sao chép lời thách đấu</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Ai dán vào cũng sẽ được đua với bạn trên bàn này.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Thách đấu bạn bè</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Lời thách đấu (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Không xuất được</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Đã sao chép kết quả</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>Kết quả không làm lộ gì về bàn.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Bạn</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>Bóng ma</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Có hỗ trợ</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Các hàng dài không bằng nhau: hàng 1 có %1 ô, còn hàng %2 có %3 ô.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Các hàng tạo thành bàn %1×%2, nhưng dòng đầu ghi %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Ở đây có nhiều hơn một bàn.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Có chữ xen giữa các hàng của bàn.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>“%1” trông giống một hàng, nhưng có quá nhiều loại ký hiệu.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Luyện “%1”</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Ván có hướng dẫn</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Học luật qua một ván dễ, có hướng dẫn từng bước.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Lúc nào cũng được</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Bắt đầu ở đây</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Mọi mẫu hình thường gặp, mỗi mẫu trên một bàn nhỏ.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Đã xong %L1/%L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Bài tập</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Tìm ô chứng minh được trong vô số thế trận vừa sức bạn.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Hệ số %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Chưa có hệ số</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Thần tốc</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Giải càng nhiều bài tập càng tốt trong ba phút.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Chưa có điểm</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Điểm cao nhất: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Lỗi của bạn</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Những nước sai hoặc nghĩ lâu trong chính các ván của bạn.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Không có bài chờ ôn</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Nhận định</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>Mẫu nào làm bạn tốn thời gian, và nên luyện gì tiếp.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Số ván đã xét: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Chờ ôn: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Các ký hiệu này không thể cùng là ô chưa mở: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Theo luật, có nhiều cách đọc: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>dấu cách</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>Không rõ ký hiệu nào là mìn.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>Có vẻ cả %1 lẫn %2 đều là ô chưa mở.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>Số ở %1 không khớp với số mìn quanh nó.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 là số 0</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 là mìn</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Số mìn nhiều hơn số ô.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Có ô mang số lớn hơn số ô chưa mở quanh nó.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 là ô chưa mở</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 chính là tệp lịch sử. Hãy chọn tệp khác.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>%1 thuộc phiên bản Surefoot mới hơn nên được giữ nguyên.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>%1 thiếu các bảng dữ liệu của lịch sử.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Một chương trình khác đang ghi %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Ván này chưa được lưu: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Các nước cuối của ván này chưa được lưu: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>%1 bị hỏng. Số ván không đọc được: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 không phải tệp lịch sử, hoặc không đọc được ván nào trong đó.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Không đọc được thư mục %1.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 không phải bản phát lại, cũng không phải tệp lịch sử.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Ván này được lưu bằng phiên bản Surefoot mới hơn.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>Dữ liệu của ván này bị hỏng.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Đã sao lưu %L1 ván.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Đã thêm %L1 ván.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Đã có trong lịch sử: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>Lịch sử bị hỏng</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Không lưu được các ván</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Không thể chơi tiếp ván trước</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Đã khôi phục %L1 ván.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>Tệp cũ được giữ lại với tên %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>Trong đó %L1 ván không có bản phát lại.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Đã bỏ qua: %L1.</translation>
    </message>
</context>
</TS>

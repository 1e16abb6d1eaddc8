<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>حول Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>كاسحة ألغام لا تحتاج إلى التخمين أبدًا.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>برنامج حر برخصة MIT، صُنع باستخدام Qt.
ترجماته من إعداد نموذج ذكاء اصطناعي.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>نطاق 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;إنشاء لوحات ضمن هذا النطاق فقط</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>على الأقل</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>على الأكثر</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>يسري النطاق على اللوحات التي بهذا الحجم. تُميَّز هذه الجولات، ولها أفضل أوقات خاصة بها.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>ال&amp;مكعبات</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>م&amp;ستوى بداية الماراثون:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>يتكرر المفتاح المضغوط &amp;بعد:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> م.ث</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>&amp;ثم كل:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>فورًا</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>س&amp;رعة الإنزال السريع:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>تحدَّ صديقًا</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>يلصق صديقك الرمز في Surefoot أو يفتح الملف، فيسابقك على هذه اللوحة. ويحمل الملف إعادة جولتك أيضًا.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>ا&amp;سمك:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>رمز التحدي</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;حفظ ملف…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;نسخ الرمز</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>تحليل الأداء</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>النسق</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>المرات</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>الوقت المعتاد</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>مقارنة بالسهل</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>الوقت الضائع</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>الاتجاه</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>كل التدريبات</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>المفات&amp;يح</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>ت&amp;غيير</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>إ&amp;ضافة</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>إ&amp;زالة</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>إ&amp;عادة ضبط الكل</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>الم&amp;ظهر والصوت</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>ال&amp;سمة:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>الل&amp;غة:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>ت&amp;قليل الحركة: بلا جسيمات أو تموجات أو اهتزاز</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>مستوى ال&amp;صوت:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>ك&amp;تم الصوت</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>ال&amp;موسيقى:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>ع&amp;رض</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>م&amp;ساعدة</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>المدرّ&amp;ب</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>السجلا&amp;ت</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;لعب</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>الأل&amp;عاب</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>&amp;تسهيلات</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>النقر على رقم يضع &amp;أعلامًا على جيرانه إن كانت كلها ألغامًا</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>تعتيم الأ&amp;رقام المكتملة</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>تمييز الرقم الذي حوله أعلام &amp;زائدة</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>ال&amp;إشارة إلى رقم تُظهر جيرانه</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>لا تستخدم إلا ما تراه، فتبقى أفضل أوقاتك محتسبة.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>حجم &amp;ثابت للمربع:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>حجم المربع</translation>
    </message>
    <message>
        <source> px</source>
        <translation> بكسل</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>&amp;مطابقة النافذة لحجم اللوحة</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>الت&amp;حكم</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>النقرة اليسرى على &amp;رقم تفتح المربعات حوله</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>الزر الأوسط، أو الزران معًا، يفعل ذلك دائمًا.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>النقرة اليسرى على &amp;علم تزيله</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>وإلا فلا تفعل شيئًا. وهي لا تحفر أبدًا.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>النقرة اليمنى الثانية تضع علامة ا&amp;ستفهام</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>للتذكير فقط: يظل حفر المربع ممكنًا.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>اسمك في الإعادات المصدَّرة:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;كاسحة الألغام</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>ال&amp;صعوبة:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>الع&amp;رض:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>الارت&amp;فاع:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>الأل&amp;غام:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>اللوحات ال&amp;طويلة:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>ال&amp;نمط:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>نقرة أولى ت&amp;قليدية: آمنة، لكن دون مساحة ‎3×3‎ خالية</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>ال&amp;شبكة:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>اللوحة والنمط</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>المقياس</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>الانتصارات فقط</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>&amp;بلا أعلام</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>فتح لوحة</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>القراءة</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>اللوحة كما قُرئت</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>الأل&amp;غام في اللوحة كلها:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>الأ&amp;فضل</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>اللوحة والنمط</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>&amp;بلا أعلام</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>أفضل الجولات</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>الإ&amp;حصاءات</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>الأ&amp;رشيف</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>نوع المحاولة</translation>
    </message>
    <message>
        <source>History</source>
        <translation>الأرشيف</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>تصدير بصي&amp;غة CSV…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>الإ&amp;نجازات</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>الإنجازات</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>ال&amp;يومية</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>اللوحات اليومية</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>أفضل المحاولات الأولى</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>م&amp;شاهدة</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;مراجعة</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>إ&amp;عادة المحاولة</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>ت&amp;صدير…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>ح&amp;ذف</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>أرقام السرعة</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>محاولاتك الأولى، الأسرع أولًا. اليوم السابق يمنح علامة، بلا ترتيب.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>الأفضل لكل 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>المقياس</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>على الأقل</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>على الأكثر</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>سباق</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>النقلة السابقة (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>النقلة السابقة</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>تنقّل بين النقلات بالسهمين ← و→، واقفز بين التخمينات بالسهمين ↑ و↓.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>النقلات</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>النقلة التالية (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>النقلة التالية</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>تشغيل أو إيقاف مؤقت (المسافة)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>تشغيل</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>السرعة (+ و−)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>السرعة</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>الحجم والألغام</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>الع&amp;رض:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>الارت&amp;فاع:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>الأل&amp;غام في اللوحة كلها:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>ال&amp;شبكة:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>واصل اللعب لتكتشفه.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>مخفي</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>نسخ الأرشيف احتياطيًا</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>ملفات الأرشيف (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>استيراد جولات</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>الأرشيفات والإعادات (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>أُوقف الاستيراد. استورد الملفات نفسها مرة أخرى لإضافة الباقي.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>اختر لعبة</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>لا جولات مصنّفة بعد</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>لا جولات لعرضها</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>جولة جديدة</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>سيؤدي هذا إلى إنهاء الجولة الجارية.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>الصف %L1، العمود %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1، %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>أعلى اليسار: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>أعلى: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>أعلى اليمين: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>اليسار: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>اليمين: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>أسفل اليسار: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>أسفل: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>أسفل اليمين: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>كل اللوحات</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>أي نتيجة</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>أي محاولة</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>تصدير الأرشيف</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>جدول بيانات (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>لا جولات</numerusform>
            <numerusform>جولة واحدة</numerusform>
            <numerusform>جولتان</numerusform>
            <numerusform>%Ln جولات</numerusform>
            <numerusform>%Ln جولة</numerusform>
            <numerusform>%Ln جولة</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>تعذّرت قراءة الأرشيف.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>تعذّر التصدير</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>أي مقياس</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>كل الألعاب</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>لهذا المفتاح وظيفة ثابتة</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>مستخدم أيضًا للأمر «%1»</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>اختر أمرًا واضغط المسافة، ثم المفتاح الذي تريده.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>اضغط مفتاحًا للأمر «%1»، أو Esc لتركه كما هو.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>إحدى القيم: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>تتكرر اللوحة نفسها إذا تطابقت البذرة والنقرة الأولى.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>كاسحة ألغام لا تحتاج إلى التخمين أبدًا.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>مرج</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>كلاسيكية</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>فاتحة أو داكنة، حسب النظام</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>حسب النظام</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>إنجاز: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>تعذّر حفظ الإعدادات</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>تتعذّر الكتابة في %1، لذا تبقى التغييرات حتى الخروج فقط.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>تعذّر فتح اللوحة</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>ثواني اللعب</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>أرقام السرعة</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>عرض هذه المساعدة.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>عرض الإصدار.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>وسيط غير متوقع «‎%1‎».</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>يلزم تحديد ‎%1‎.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>يقبل ‎--%1‎ عددًا صحيحًا من %2 إلى %3، وليس «%4».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>يقبل ‎--%1‎ إحدى القيم %2، وليس «%3».</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>راجع «‎%1 --help‎».</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>مرحبًا بعودتك</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>انقر أو اضغط %1 للمتابعة</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>لا جولات مصنّفة بعد</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>الذاكرة غير كافية.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1، جولة بجولة</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>متوسط آخر %L1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>جولة واحدة</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>الثواني مقابل 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>الأفضل عند هذا الـ3BV أو أكثر</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>أسباب الخسائر</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>متروكة</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>مكتملة</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>محاولة أولى</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>لوحة معروفة</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>أفضل نتائجك!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>المركز %L1 من %L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>النقاط %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>رقم قياسي شخصي جديد!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>مستوردة</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>جولة جديدة</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>سيؤدي هذا إلى إنهاء الجولة الجارية.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>العب</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>لم تعد الجولة في الأرشيف.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>هذه الجولة جارية في نافذة أخرى.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>العب لوحة اليوم</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>العب لوحة اليوم المحدد</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>المُحقَّق: %L1 من %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>أيام متتالية</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>أطول سلسلة أيام</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>الأيام المكتملة</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>م&amp;تابعة</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>م&amp;شاهدة</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>حذف %Ln جولة؟ لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>حذف جولة واحدة؟ لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>حذف جولتين؟ لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>حذف %Ln جولات؟ لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>حذف %Ln جولة؟ لا يمكن التراجع عن ذلك.</numerusform>
            <numerusform>حذف %Ln جولة؟ لا يمكن التراجع عن ذلك.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>لا يمكن حذف جولة أثناء لعبها، أو حين تتعذر الكتابة في الأرشيف.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>الت&amp;قدم</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>هذه الإعادات مستوردة، ولا تُرتَّب إلا فيما بينها.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>لا تُحتسب إلا المحاولات الأولى بلا مساعدة على لوحة جديدة.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>للمحاولات الأولى على لوحة جديدة. تُحتسب الجولة المتروكة جولةً بلا فوز.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>كل محاولة تُحتسب. ولا يُرتَّب إلا الفوز بلا مساعدة.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>سيبدأ هذا جولة جديدة.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>راجع صفحة «%1».</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>الجولات</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>سلسلة الفوز</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>أطول سلسلة</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>الوسيط</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>وقت اللعب</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 د</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 س</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>خارج المخطط: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>الأوقات حسب الأسبوع، بالثواني</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>النقاط حسب الأسبوع</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>توزيع الأوقات، بالثواني</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>توزيع النقاط</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>الإتقان</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>حسنًا</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>إظهار المجلد</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>يوجد أرشيف سابق نُحّي جانبًا</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>يمكن إضافة ما يمكن قراءته من جولاته إلى هذا الأرشيف.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>إنقاذها</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>تركه</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>أيام متتالية</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>جولة &amp;جديدة</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>أعد محاولة &amp;هذه الجولة</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>إي&amp;قاف مؤقت</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>ال&amp;صعوبة</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>تلمي&amp;ح</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>م&amp;شاهدة الإعادة</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>أرقام السرعة</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>العب</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>تدرّب</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>ألغاز</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>حلّل</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>أ&amp;فضل الجولات</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>الإ&amp;حصاءات</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>الأ&amp;رشيف</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>الإ&amp;نجازات</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>التقويم ال&amp;يومي</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>نس&amp;خ احتياطي…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>ا&amp;ستيراد…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>ملء ال&amp;شاشة</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>ال&amp;سمة</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>الل&amp;غة</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;كتم الصوت</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>القائمة</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>الإع&amp;دادات…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;خروج</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;طريقة اللعب</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>&amp;حول Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>الت&amp;قدم</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>استيراد م&amp;جلد…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>اضغط Esc مرة أخرى للانتقال إلى %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>جولتك محفوظة. للعودة إليها: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>جرّب هذه الجولة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>جولة أخرى</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>الثواني المتبقية</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>الملخص</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>التالي</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>ماراثون</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>سبرنت</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>ألترا</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المستوى %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>الصفوف المتبقية</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>بلا نهاية، من المستوى %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 صفًا، في سباق مع الوقت</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>دقيقتان لجمع النقاط</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>تحديد مستوى البداية…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>إنزال سريع</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>إسقاط فوري</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>حجز</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>اكتمل السبرنت!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>انتهى الوقت!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>انتهت الجولة</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>قطع في الثانية</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>القطع</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>ال&amp;مكعبات</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>تترك هذه القطعة ثغرة أينما وُضعت، فاحجزها والعب الأخرى.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>كل موضع يترك ثغرة، ولا موضع يترك أقل من هذا.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>هنا تزيل ثغرة.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>هنا لا تترك ثغرة. المواضع التي بلا ثغرة: %L1 من %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>الصفوف التي تمسحها: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>تجعل السطح أكثر استواءً، فتناسبه قطع أكثر.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>لم تترك أي قطعة ثغرة كان يمكن تجنبها.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>ثغرات بلا داعٍ</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>ضغطات المفاتيح</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>ضغطات مهدرة</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>القطعة %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>حفر</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 صفوف من الركام، في سباق مع الوقت</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>بلا جاذبية، مع تراجع وتلميحات</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>نصف دورة</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>اكتمل الحفر!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>اختر قطعة لترى موضعًا أنظف. يمرّ «التالي» عليها كلها.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>وُضعت عند العلامات × فغطّت فراغًا. ولو وُضعت عند الحلقات لما غطّت شيئًا.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>بنّاء ماهر</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>امسح 1000 صف إجمالًا.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>أربعة بضربة</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>امسح أربعة صفوف بقطعة واحدة.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>لفّة بارعة</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>امسح صفين بلفّة T.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>بلا توقف</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>امسح صفوفًا مع 5 قطع متتالية.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>خط النهاية</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>أكمل جولة سبرنت.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>نظافة تامة</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>أفرغ البئر.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>تحريك لليسار</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحريك لليمين</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>تدوير لليمين</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>تدوير لليسار</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>إنزال سريع</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>إسقاط فوري</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>حجز</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>حرّك كل قطعة وأدِرها أثناء سقوطها. يبيّن ظلها أين ستستقر، ويمكنك حجز قطعة واحدة لوقت لاحق.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>الفأرة أو اللمس</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>سحب جانبي</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>تدوير</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>لمسة</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>سحب لأسفل</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>سحبة خاطفة لأسفل</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>سحبة خاطفة لأعلى</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>نصف دورة</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>يُمسح الصف الممتلئ. كلما زادت الصفوف دفعة واحدة زادت النقاط، وتزداد سرعة القطع كل عشرة صفوف.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>أدر قطعة T في فجوة ضيقة لتحقق لفّة T: عندها تفوق نقاط صفّين نقاط أربعة صفوف عادية. وللمسح الصعب المتعاقب وللكومبو نقاط إضافية.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>المستوى %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>تعاقب</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>لفّة T صغيرة</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>لفّة T</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>أحادية</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>ثنائية</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>ثلاثية</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>رباعية</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>كومبو ‎×%L1‎</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>مسح كامل!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>حجز</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>الصفوف</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>كومبو</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>تعاقب</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>قطع/ث</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>الفارق</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>سحق %L1: ‎+%L2‎</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>‏‎3/3‎‏  المس الحلوى لتسحقها وترسلها إلى العلبة. كلما كثرت زادت المكافأة!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>‏‎1/3‎‏  بدّل هاتين. كل ثلاث ثمار متماثلة تتلامس، بأي شكل، تصبح حلوى.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>‏‎2/3‎‏  تبقى الحلوى في مكانها. بدّل مجددًا لتصنع المزيد، والأفضل بجوارها.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>خلال خمسة تبديلات قد تبلغ من الهدف نحو %L1 من %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>خلال خمسة تبديلات قد تضيف من النقاط نحو %L1.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>تبديل: ‎+%L1‎</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>هذا يحقق الهدف.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>اجمع أربع ثمار لتصنع حلوى مخططة تزيل صفها كله.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>اجمع خمس ثمار لتصنع حلوى بنجمة تزيل صفها وعمودها.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>اجمع ست ثمار لتصنع حلوى قوس قزح تزيل كل ثمار نوعها.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>يصل قطع الحلوى المتفرقة في مجموعة واحدة حجمها %L1.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>تكبر المجموعة إلى %L1، وكل قطعة تمنح نقاطًا أكثر من سابقتها.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>يبدأ مجموعة حلوى جديدة يمكنك توسيعها.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>لم يبق أي تبديل، وهذا يفسح مكانًا لثمار جديدة.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>ما يسقط بعدها يصنع حلوى جديدة مجانًا: %L1 على الأقل.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>لا يكلف تبديلًا، ويُسقط الثمار المنتظرة.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>قد يبلغ الهدف خلال خمسة تبديلات.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>بوقت محدد</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 ثانية</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>انتهى الوقت!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>نقلات</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 تبديلًا</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>كان ذلك آخر تبديل!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>استرخاء</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>العب قدر ما تشاء</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>أحسنت اللعب!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>التبديلات المتبقية</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>بدّل الثمار لتجمع ثلاثًا أو أكثر وتصنع الحلوى.
اسحق الحلوى المتصلة متى شئت: كلما كثرت زادت النقاط.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 لكل تبديل</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>أنهِ الجولة متى شئت. بدءًا من 30 تبديلًا، تُصنَّف بحسب النقاط لكل تبديل.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>في العلبة</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>أكبر سحق</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>لكل تبديل</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>التبديلات</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>ال&amp;حلوى</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>أهداف ونجوم</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>نفدت التبديلات</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>المستوى %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>القواعد القديمة</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>المستوى التالي</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>اختر مستوى</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>أكمل الطلبية: %1. تُحسب الحلوى من نوع ثمرتها.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>اكسر كل الصناديق بسحق بجانبها أو بحلوى خاصة تصيبها.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>اصنع مجموعة حلوى متصلة حجمها %L1 دون أن تسحقها.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln تبديل</numerusform>
            <numerusform>تبديل واحد</numerusform>
            <numerusform>تبديلان</numerusform>
            <numerusform>%Ln تبديلات</numerusform>
            <numerusform>%Ln تبديلًا</numerusform>
            <numerusform>%Ln تبديل</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>أفضل نتيجة لك</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>مجموع النجوم</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 من %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>اسحق بعض الحلوى لتسقط ثمار جديدة.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>تحقق الهدف!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>طلبية</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>صناديق</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>حلوى واحدة</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>الفوز بتلميح يمنح نجمة واحدة.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>لا تبديل يصنع مجموعة</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>للتبديلات المتبقية</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>حلواني</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>عبّئ 2000 قطعة حلوى إجمالًا.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>الصبر حلو</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>اسحق 15 قطعة حلوى دفعة واحدة.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>فورة سكر</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>طلب عاجل</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>أحرز 1000 نقطة في نمط «بوقت محدد».</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>على مهل</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>أجرِ 100 تبديل في جولة استرخاء واحدة.</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>عصفوران بحجر</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>كوّن مجموعتين بتبديل واحد.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>اسحق 30 قطعة حلوى دفعة واحدة.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>خطوط رفيعة</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>اصنع حلوى مخططة.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>شهاب</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>اصنع حلوى بنجمة.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>فوق قوس قزح</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>اصنع حلوى قوس قزح.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>تفاعل متسلسل</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>اسحق 4 قطع حلوى خاصة دفعة واحدة.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>رزق من السماء</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>اصنع 15 قطعة حلوى بسقوط واحد.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>خطة محكمة</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>أحرز 6000 نقطة في نمط «نقلات».</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>فُتحت الصناديق</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>اكسر 100 صندوق إجمالًا.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>افتتاح المتجر</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>أكمل مستوى.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>نفدت البضاعة</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>أكمل كل المستويات.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>حلواني نجم</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>اجمع 60 نجمة في المستويات.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>ولا فتاتة</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>اسحق الصينية كلها دفعة واحدة.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>في آخر لحظة</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>أكمل مستوى بآخر تبديل فيه.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>تحريك لليسار</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحريك لليمين</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>تحريك لأعلى</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>تحريك لأسفل</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>اختيار أو سحق</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>قراءة المربعات المجاورة</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>بدّل ثمرتين متجاورتين لتتلامس ثلاث ثمار أو أكثر من نوع واحد، بأي شكل كان.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>تتحول الثمار إلى حلوى في مكانها. لا يسقط شيء بعد، فيمكنك إضافة مزيد من الحلوى بجوارها.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>المس الحلوى لتسحق كل ما يتصل بها وترسله إلى العلبة. الانتظار يزيد المكافأة، لكنه يزحم الصينية.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>الفأرة أو اللمس</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>اسحب، أو المس الثمرتين</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>سحق</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>المس الحلوى</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>المست&amp;وى</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>مجموعات الأربع والخمس والست تصنع حلوى خاصة تزيل صفًا أو صفًا وعمودًا أو كل ثمار نوع واحد. وينكسر الصندوق بسحق بجانبه.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>لا تبديل ممكن: أُعيد الخلط</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln تبديل</numerusform>
            <numerusform>تبديل واحد</numerusform>
            <numerusform>تبديلان</numerusform>
            <numerusform>%Ln تبديلات</numerusform>
            <numerusform>%Ln تبديلًا</numerusform>
            <numerusform>%Ln تبديل</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>لم يُعثر على نقلة أفضل.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>هذه أكثر النقلات كلفة، وفق تقدير يحسب التبديلات الخمسة التالية.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>أفضل النقلات</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 من %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>النقلة %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 من الهدف</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>تبديلات فائضة: %Ln</numerusform>
            <numerusform>تبديلات فائضة: %Ln</numerusform>
            <numerusform>تبديلات فائضة: %Ln</numerusform>
            <numerusform>تبديلات فائضة: %Ln</numerusform>
            <numerusform>تبديلات فائضة: %Ln</numerusform>
            <numerusform>تبديلات فائضة: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>الخسارة: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>خلال خمسة تبديلات تؤدي كل منهما إلى نحو:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>حركتك المشطوبة</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>الحركة الذهبية</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>التبديلات</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>النقاط</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>الهدف</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>حلوى، القطع المتصلة %L1، قيمتها %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>برتقال</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>موز</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>كمثرى</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>توت أزرق</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>عنب</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1، تم الاختيار</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>لا مجموعة. عادت الثمرتان إلى مكانيهما.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>حلوى جديدة: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>القطع المسحوقة: %L1. النقاط: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>لا تبديل ممكن: أُعيد الخلط</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>اسحق الحلوى عند %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>بدّل %1 مع %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>صندوق</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>لا مربع</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>مخططة</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>بنجمة</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>ما سيسقط في هذا العمود: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>وضعية تلو أخرى، أو - للإدخال القياسي.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>الرمز o مربع ثبت أنه آمن، والرمز * لغم.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>الاحتمالات محسوبة بدقة ثم مقرّبة.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>الاحتمالات تقديرية: الوضعية أعقد من أن تُحسب.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>ذكر المربع الذي ينبغي فتحه أيضًا.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>افتح ‎%1‎.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>اكتملت اللوحة: لم يبق ما تفعله.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>ضع علمًا على ‎%1‎.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>خمّن ‎%1‎.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>انظر إلى الرقم %1 عند ‎%2‎.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>عرض احتمال وجود لغم في كل مربع.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>عرض الخطوة التالية وسببها.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>‏‎%1‎‏: الأمان %2%، الفوز %3%</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>متعادلة مع الأفضل</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>لا تكشف شيئًا</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>عرض النقلات الجديرة بالنظر أيضًا، مرتبة حسب فرصة الفوز.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>عدد التوزيعات التي تُلعب حتى النهاية حين لا تكون الفرصة دقيقة. الافتراضي 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>عدد الجولات.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>النقرة الأولى. يختارها اللاعب افتراضيًا.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>القيمة safe (الافتراضية) تُخلي المربع الأول، وopening تُخلي مساحة ‎3×3‎ حوله.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>الفوز في %L1 من %L2: بنسبة %L3% وخطأ معياري %L4، خلال %L5 ث.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>لعب لوحات عشوائية وعدّ مرات الفوز.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>محرك كاسحة الألغام في Surefoot. الأوامر:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>لا يوجد أمر باسم «%1». الأوامر: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>حدّد أمرًا: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>الوضعية لا تبيّن أماكن الألغام.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>أقل عدد نقرات: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>أقل عدد نقرات وُجد، دون برهان: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>إيجاد أقل عدد نقرات ينهي اللوحة.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>توزيعات أو إعادة، أو - للإدخال القياسي.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>لوحة أو إعادة بأي صيغة، أو - للإدخال القياسي.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>فوز في %L1 ث.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>خسارة بعد %L1 ث.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>تُركت دون إكمال بعد %L1 ث.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>الصيغة: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>اللوحة: ‎%1‎</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>‏3BV‏: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>رمز المشاركة: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>الملف المراد كتابته: ‎.txt‎ أو ‎.mbf‎ أو ‎.evf‎.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>وصف لوحة أو إعادة.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>كتابة لوحة أو إعادة بصيغة أخرى.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>اللاعب: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>النقرة الأولى. الافتراضي هو الوسط.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>عدد اللوحات. الافتراضي 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>‏no-guess (الافتراضي) أو classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>في classic: القيمة opening (الافتراضية) تُخلي مساحة ‎3×3‎ حول البداية، وsafe تُخلي البداية وحدها.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>الخيار ‎--first-click safe‎ يتطلب ‎--mode classic‎.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>لم يُعثر على لوحة ‎%1‎ بلا تخمين انطلاقًا من ‎%2‎. جرّب ألغامًا أقل، أو ‎--mode classic‎.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>إنشاء لوحات.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>أصعب منطق مطلوب: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>الخيار ‎--grade‎ للوحات no-guess فقط.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>لم يُعثر على لوحة ‎%1‎ بالدرجة %2. جرّب درجة أخرى، أو لا تحدد درجة.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>أقل عدد من المرات التي لا تكفي فيها الأرقام المنفردة.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>نسق تحتاج إليه اللوحة: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>نطاق 3BV للوحة، مثل ‎100-120‎.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>يقبل ‎--bbbv‎ نطاقًا مثل ‎100-120‎، وليس «%1».</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>لا يُستعمل ‎--stalls‎ و‎--pattern‎ إلا مع اللوحات الخالية من التخمين.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>لم يُعثر على لوحة ‎%1‎ توافق الطلب. خفّف الشروط أو غيّر الحجم.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>الأنساق خاصة بشبكة المربعات.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>لا يُستعمل ‎--difficulty‎ إلا مع ‎--puzzle‎.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>فُتح %1 من %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>النقاط %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>سرد الجولات المحفوظة، بدءًا بالأقدم.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>الملف المراد كتابته.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>كتابة الأرشيف كله في ملف واحد.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>أرشيف أو إعادة أو مجموعة إعادات أو مجلد يضمها.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>إضافة النسخ الاحتياطية والإعادات إلى الأرشيف.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>الخطوات: %L1، الوقت المعتاد: %2، الوقت الضائع: %3، الأخطاء: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>عرض الأنساق التي تكلّفك وقتًا في كل جولاتك.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>الإعادات المستوردة بهذا الاسم فقط.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>تعذّرت كتابة المخرجات: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>اكتمل %L1 من %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>جارٍ البحث: استُهلك %L1% من الحد</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>إنشاء ألغاز. لا تحتاج إلى ‎--size‎.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>صعوبة اللغز، من 1 إلى 5. الافتراضي 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>لا يقبل اللغز ‎--%1‎.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>أقصى عدد لمربعات اللغز %1، واثنان منها على الأقل آمنان.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>لم يُعثر على لغز كهذا. خفّف الشروط أو غيّر الحجم.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>طباعة ألغاز الحملة.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>فتح جماعي ‎%1‎</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>فتح ‎%1‎</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>إعادة بأي صيغة، أو - للإدخال القياسي.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>هذه لوحة، فلا نقلات فيها للمراجعة.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>تقييم كل حفر وفتح جماعي في إعادة.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>طباعة كائن JSON واحد في كل سطر.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>عدد الأنوية المستخدمة. الافتراضي كلها.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>اللوحة، مثل ‎30x16/99‎.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>البذرة نفسها تعطي اللوحات نفسها.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>عمق التفكير في التخمين، من 0 (أدنى احتمال فحسب) إلى %1. الافتراضي %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>الأعلام المتبقية</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>النسق</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>صحيح!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>يمكن إثبات أن هذا المربع آمن.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>يمكن إثبات أن هذا المربع لغم.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>هذا تخمين: الأرقام تسمح بوجود لغم هناك وبعدمه.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>ليس هذه المرة</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>ابحث عما يمكن إثباته</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>احفر مربعًا آمنًا حتمًا، أو ضع علمًا على لغم حتمي. الأعلام التي على اللوحة صحيحة.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>هذا مُثبَت أيضًا، لكن بين المربعات المضاءة خطوة أصعب.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>ابحث بين المربعات المضاءة.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>أظهر الجواب</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>أظهر البرهان</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>لا توزيع يناسب هذا</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>عدد الألغام لا يناسب الأرقام. صحّح أحدهما.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>لا يمكن أن تصح الأرقام المعلَّمة كلها.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>الحجم والألغام…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>ارسم لوحة أو الصق واحدة.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>أشر إلى مربع واضغط رقمه، أو F لوضع علم، أو Delete لإغلاقه. أو ارسم بالأزرار في الأسفل.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>المربعات الآمنة: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>لماذا؟</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>اكتملت اللوحة.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>لا يوجد مربع آمن</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>لم يُعثر على مربع آمن</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>هذه الوضعية أعقد من أن تُقيَّم نقلاتها.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>الفرصة الدقيقة للفوز بالجولة كلها:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>فرصة الفوز، بحسب محاكاة الجولات:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>لا تكشف شيئًا</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>لا حاجة إلى تخمين</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>تحتاج إلى تخمين</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>لم يُعثر على طريق بلا تخمين</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>يكفي المنطق لإكمالها بدءًا من المربع المحاط بحلقة.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>بدءًا من المربع المحاط بحلقة، يتوقف المنطق عند المربعات المضاءة.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>العب هذه اللوحة</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>درجة المنطق</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>تحقق من المربعات المعلَّمة</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>ربما قُرئت خطأً. صحّح أحدها فيتغير معه كل ما يشبهه.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>كلها صحيحة</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>أغلق الصورة</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>أفضل نقلة</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>تعذّر فتح اللوحة</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>يقبل المحرر لوحات حتى ‎%1×%1‎. افتح هذه اللوحة في «العب».</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>تم النسخ</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>من يلصقه يحصل على هذه اللوحة.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>الأعلام المتبقية</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>الألغام</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>وضعية</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>توزيع</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>الحجم والألغام…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>تغيّرت كل المربعات المشابهة</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>المربعات التي تغيرت: %L1. للتراجع: %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>أقصى حجم للوحة أو الإعادة %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>هذه ليست لوحة أو إعادة بأي صيغة معروفة.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>هذه مجموعة إعادات. استوردها ثم افتحها من الأرشيف.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>يجب أن ينتهي الاسم بالامتداد ‎.txt‎ أو ‎.mbf‎ للوحة، أو ‎.evf‎ للإعادة.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>لا يمكن تحويل وضعية: فهي لا تحدد مواقع الألغام.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>تبدأ هنا لوحة ثانية. ضع لوحة واحدة في كل ملف.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>تخلط اللوحة بين ألغام توزيع (*) وأرقام وضعية أو أعلامها.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>الرابط خاطئ أو ناقص: ألغامه لا تناسب حجمه.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>هذا المعرّف لا يحوي إلا بذرة. احفر مربعًا في تلك اللعبة، ثم انسخ المعرّف من Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>فتح لوحة أو إعادة</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>اللوحات والإعادات (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>الحافظة</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>النص المُفلَت</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>تعذّر فتح اللوحة</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>فتح لوحة</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>فتح هذه اللوحة ينهي الجولة الجارية.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>فتح</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>الصورة المُفلتة</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>لم يُفتح أي مربع.</numerusform>
            <numerusform>فُتح مربع واحد.</numerusform>
            <numerusform>فُتح مربعان.</numerusform>
            <numerusform>فُتحت %Ln مربعات.</numerusform>
            <numerusform>فُتح %Ln مربعًا.</numerusform>
            <numerusform>فُتح %Ln مربع.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>علم</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>علامة استفهام</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>ابدأ هنا</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>لغم</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>علم خاطئ</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1، احتمال وجود لغم %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>الأعلام الموضوعة: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1، أعلام أكثر من اللازم</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>توزيع نصي (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>لوحة (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>إعادة (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>تعذّر التصدير</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>وضعية (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>الألغام أكثر مما تسمح به بداية ‎3×3‎ خالية: لا مكان لأي لغم.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية ‎3×3‎ خالية: الحد الأقصى لغم واحد.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية ‎3×3‎ خالية: الحد الأقصى لغمان.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية ‎3×3‎ خالية: الحد الأقصى %Ln ألغام.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية ‎3×3‎ خالية: الحد الأقصى %Ln لغمًا.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية ‎3×3‎ خالية: الحد الأقصى %Ln لغم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>الألغام أكثر مما تسمح به بداية آمنة: لا مكان لأي لغم.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية آمنة: الحد الأقصى لغم واحد.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية آمنة: الحد الأقصى لغمان.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية آمنة: الحد الأقصى %Ln ألغام.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية آمنة: الحد الأقصى %Ln لغمًا.</numerusform>
            <numerusform>الألغام أكثر مما تسمح به بداية آمنة: الحد الأقصى %Ln لغم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>الكثافة %1%. لا مكان لأي لغم.</numerusform>
            <numerusform>الكثافة %1%. تسع اللوحة من 0 إلى لغم واحد.</numerusform>
            <numerusform>الكثافة %1%. تسع اللوحة من 0 إلى لغمين.</numerusform>
            <numerusform>الكثافة %1%. تسع اللوحة من 0 إلى %Ln ألغام.</numerusform>
            <numerusform>الكثافة %1%. تسع اللوحة من 0 إلى %Ln لغمًا.</numerusform>
            <numerusform>الكثافة %1%. تسع اللوحة من 0 إلى %Ln لغم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>طول الضلع من 1 إلى %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>بالاتجاه الذي يملأ النافذة</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>عمودية دائمًا</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>أفقية دائمًا</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>الصفوف أكثر مما تحدده الترويسة، وهو %n.</numerusform>
            <numerusform>الصفوف أكثر مما تحدده الترويسة، وهو صف واحد.</numerusform>
            <numerusform>الصفوف أكثر مما تحدده الترويسة، وهو صفان.</numerusform>
            <numerusform>الصفوف أكثر مما تحدده الترويسة، وهو %n صفوف.</numerusform>
            <numerusform>الصفوف أكثر مما تحدده الترويسة، وهو %n صفًا.</numerusform>
            <numerusform>الصفوف أكثر مما تحدده الترويسة، وهو %n صف.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>‏«%1» ليست ترويسة مثل «‎9x9/10‎» أو «‎9x9/10 start 4,4‎».</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>لا توجد لوحة هنا. تبدأ اللوحة بسطر مثل «‎9x9/10‎».</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>تنتهي اللوحة دون أي صف، لكن ترويستها تحدد %1.</numerusform>
            <numerusform>تنتهي اللوحة بعد صف واحد، لكن ترويستها تحدد %1.</numerusform>
            <numerusform>تنتهي اللوحة بعد صفين، لكن ترويستها تحدد %1.</numerusform>
            <numerusform>تنتهي اللوحة بعد %n صفوف، لكن ترويستها تحدد %1.</numerusform>
            <numerusform>تنتهي اللوحة بعد %n صفًا، لكن ترويستها تحدد %1.</numerusform>
            <numerusform>تنتهي اللوحة بعد %n صف، لكن ترويستها تحدد %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>لا مربعات في الصف، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصف مربع واحد، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصف مربعان، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصف %n مربعات، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصف %n مربعًا، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصف %n مربع، لكن الترويسة تحدد %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>الرمز «%1» عند ‎%2‎ ليس مربعًا: المسموح به «‎%3‎» فقط.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>مغلق</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>عليه علم</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>لغم</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>بلا لغم</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>النقرة الأولى</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>‏%1، البايت %2: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>يحتاج هذا التحدي إلى إصدار أحدث من Surefoot.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>التحدي تالف أو ناقص. اطلب إرساله من جديد.</translation>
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
        <translation>بهذه النقلة تفوز في %1 من مثل هذه الجولات. لم يُعثر على نقلة أفضل منها، فالباقي حظ.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>بهذه النقلة تفوز في %1 من مثل هذه الجولات، وبأفضل نقلة في %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>تصنيفك</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>تمارين منوعة</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>هذا التمرين</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>نحو %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>رقم واحد</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>رقمان</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>سلاسل أطول</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>عدد الألغام</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>لا يمكن إثبات أمان أي مربع، لذا عليك التخمين.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>لم يُعثر على مربع آمن، لكن الوضعية أعقد من أن نجزم بعدم وجوده.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>انظر إلى عدد الألغام المتبقية.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>انظر إلى الأرقام المضاءة، وإلى عدد الألغام المتبقية.</numerusform>
            <numerusform>انظر إلى الرقم المضاء، وإلى عدد الألغام المتبقية.</numerusform>
            <numerusform>انظر إلى الرقمين المضاءين، وإلى عدد الألغام المتبقية.</numerusform>
            <numerusform>انظر إلى الأرقام الـ%Ln المضاءة، وإلى عدد الألغام المتبقية.</numerusform>
            <numerusform>انظر إلى الأرقام الـ%Ln المضاءة، وإلى عدد الألغام المتبقية.</numerusform>
            <numerusform>انظر إلى الأرقام الـ%Ln المضاءة، وإلى عدد الألغام المتبقية.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>انظر إلى الرقم المضاء والمربعات حوله.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>انظر إلى الأرقام المضاءة معًا.</numerusform>
            <numerusform>انظر إلى الرقم المضاء.</numerusform>
            <numerusform>انظر إلى الرقمين المضاءين معًا.</numerusform>
            <numerusform>انظر إلى الأرقام الـ%Ln المضاءة معًا.</numerusform>
            <numerusform>انظر إلى الأرقام الـ%Ln المضاءة معًا.</numerusform>
            <numerusform>انظر إلى الأرقام الـ%Ln المضاءة معًا.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>أفضل تخمين</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>هذا المربع لغم</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>هذا العلم خاطئ</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>هذا المربع آمن</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>هذا المربع أفضل تخمين: احتمال وجود لغم فيه %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>العلم الذي عليه خاطئ.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>كما أن العلم عند ‎%1‎ خاطئ.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>الرقم %1 عند ‎%2‎</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>لا أرقام أخرى</numerusform>
            <numerusform>رقم آخر</numerusform>
            <numerusform>رقمين آخرين</numerusform>
            <numerusform>%Ln أرقام أخرى</numerusform>
            <numerusform>%Ln رقمًا آخر</numerusform>
            <numerusform>%Ln رقم آخر</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>خلوّ اللوحة من الألغام</numerusform>
            <numerusform>وجود لغم واحد</numerusform>
            <numerusform>وجود لغمين</numerusform>
            <numerusform>وجود %Ln ألغام</numerusform>
            <numerusform>وجود %Ln لغمًا</numerusform>
            <numerusform>وجود %Ln لغم</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>الوضعية مستحيلة: لا توزيع يتوافق مع %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>مُثبَتة</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>تخمين اضطراري</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>تخمين بلا داعٍ</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>لغم مؤكد</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>ما كان لهذه النقلة أن تصيب لغمًا.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>خاطرت بنسبة %1، مع أن المربع ذا علامة الصح كان آمنًا.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>كان يمكن إثبات أنه لغم، وكان المربع ذو علامة الصح آمنًا.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>كان يمكن إثبات أنه لغم.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>سوء حظ.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>ليس سوء حظ.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>كما أن العلم المشطوب خاطئ.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>كما أن حول الرقم ذي العلامة «!» أعلامًا زائدة.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>كما أن حول الرقم عند ‎%1‎ أعلامًا زائدة.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>لم يكن ممكنًا إثبات أمان أي مربع.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>لم يُعثر على مربع آمن.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>مخاطرتك بنسبة %1 كانت أدنى مخاطرة ممكنة.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>كانت مخاطرتك %1، وأدنى مخاطرة %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>لسوء الحظ دور في ذلك.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>المربع المجاور ذو علامة الصح كان آمنًا، والأرجح أنك قصدته.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>زلّة يد.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>زلّة يد</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>تنتهي البيانات قبل اكتمالها.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>‏«%1» مفقود.</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>القيمة «%1» غير صالحة هنا.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>المحتوى ليس بصيغة %1، أو أنه تالف أو ناقص.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>الإصدار %1 من صيغة %2 غير معروف.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>رمز الحدث %1 غير معروف.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>اللغم عند ‎%1‎ خارج اللوحة، أو مذكور مرتين.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>لُعبت الجولة بقواعد لا يدعمها Surefoot.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>الجولة أطول من أن يسعها ملف إعادة.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>لا نقلات لحفظها في إعادة. استخدم ‎.mbf‎ أو ‎.txt‎ لحفظ اللوحة.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>أقصى ضلع في صيغة %1 هو %2، وحجم هذه اللوحة ‎%3×%4‎. استخدم ‎.txt‎ لحفظها.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>الثواني منذ أول حفر</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>‏3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>أقل عدد نقرات ينهي اللوحة دون فتح جماعي</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>‏3BV/ث</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>ما أُنجز من 3BV في الثانية</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>النقرات</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>كل حفر وعلامة وفتح جماعي، أفاد أم لم يفد</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>الكفاءة</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>ما أُنجز من 3BV لكل نقرة (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>الوقت المتوقع</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>زمن اللوحة كلها بهذه السرعة</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>أقل عدد نقرات</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>الحد الأدنى الحقيقي لمن يعرف أماكن الألغام</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>تقدير لأقل عدد نقرات بخوارزمية جشعة</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>‏ZiNi البشري</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>التقدير نفسه مع حفر الفراغات أولًا</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>الفراغات</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>مجموعات المربعات الفارغة</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>الجزر</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>مجموعات الأرقام التي لا تلامس فراغًا</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>النقرات اليسرى</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>مرات الحفر، أفادت أم لم تفد</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>النقرات اليمنى</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>العلامات الموضوعة أو المرفوعة، أفادت أم لم تفد</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>الفتح الجماعي</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>مرات الفتح الجماعي، أفادت أم لم تفد</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>نقرة/ث</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>النقرات في الثانية</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>المسار</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>المسافة التي قطعها المؤشر، 16 لكل مربع</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>النقرات المفيدة</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>نقرات فتحت مربعًا أو وضعت علمًا على لغم لأول مرة</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>الدقة</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>نسبة النقرات المفيدة</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>المردود</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>ما أُنجز من 3BV لكل نقرة مفيدة</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>درجة للسرعة تقارن بين المستويات التقليدية الثلاثة</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>الحظ</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>المخاطر التي نجوت منها: 1 يعني فرصة من 10، و2 يعني فرصة من 100</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 ث</translation>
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
        <translation>لا تصل بيانات من هذا الأنبوب أو الجهاز.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>تعذّرت كتابة الملف: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>جد لغمًا</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>يدل الرقم على عدد الألغام في المربعات الثمانية حوله. إذا لامس الرقم 1 مربعًا مغلقًا واحدًا فقط فذلك المربع لغم. ضع عليه علمًا بالنقر الأيمن أو الضغط المطوّل أو %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>جد مربعًا آمنًا</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>إذا كان حول الرقم أعلام بعدده فبقية مربعاته آمنة. احفر أحدها.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>افتح عدة مربعات معًا</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>انقر رقمًا اكتملت أعلامه فتنفتح بقية مربعاته معًا. يسمى هذا الفتح الجماعي.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>تخطَّ الإرشادات</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>افتح كل مربع لا يخفي لغمًا. النقرة الأولى آمنة دائمًا، ثم ترافقك الإرشادات.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>تابع الآن وحدك. هناك دائمًا مربع يمكن إثبات أمانه، و%1 يعطي تلميحًا.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرِني</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>أرِني أين</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>أولًا: لغم</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>أولًا: مربع آمن</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>في هذا النمط سيصبح آمنًا.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>الخطوة %L1 من %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>الخطوة السابقة</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>الخطوة التالية</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرِني</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>العب النقلة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>رقم واحد</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>رقمان متساويان</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>رقمان مختلفان</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>عدة أرقام</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>الألغام المتبقية</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 بعد الطرح</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>كلها ألغام</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>كلها آمنة</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>الثغرة %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>المثلث %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>زاوية %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>النسق T</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>سلسلة استنتاجات</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>عدّ الألغام</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>التوافيق</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 ث</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>ثابت</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>لا يبرز نسق تبطئ فيه أو تخطئ، فالتمارين المنوعة أنفع لك.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>تدرّب على «%1»: أخطاؤك فيه %L2 من أصل %L3.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>تدرّب على «%1»: يستغرق منك %2، والخطوة السهلة تستغرق %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>الجولات لا تكفي للتحليل بعد.</numerusform>
            <numerusform>الجولات لا تكفي للتحليل بعد: العب جولة أخرى.</numerusform>
            <numerusform>الجولات لا تكفي للتحليل بعد: العب جولتين أخريين.</numerusform>
            <numerusform>الجولات لا تكفي للتحليل بعد: العب %Ln جولات أخرى.</numerusform>
            <numerusform>الجولات لا تكفي للتحليل بعد: العب %Ln جولة أخرى.</numerusform>
            <numerusform>الجولات لا تكفي للتحليل بعد: العب %Ln جولة أخرى.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>الجولات المدروسة</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>خطوة سهلة</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>الوقت الضائع لكل جولة</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>جارٍ فحص جولاتك: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>تدرّب على «%1»</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>تمارين منوعة</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>لا ألغام في الصفوف، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصفوف لغم واحد، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصفوف لغمان، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصفوف %n ألغام، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصفوف %n لغمًا، لكن الترويسة تحدد %1.</numerusform>
            <numerusform>في الصفوف %n لغم، لكن الترويسة تحدد %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>كل المربعات ألغام، فلا شيء لحفره.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>مربع البداية ‎%1‎ لغم.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>البداية مع 1</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>يدل الرقم على عدد الألغام التي تلامسه، ولو قطريًا. ابحث عن الرقم 1 الذي يلامس مربعًا مغلقًا واحدًا فقط، من زاويته، وضع علمًا على ذلك اللغم. عندها يكتمل كل رقم 1 يلامس العلم، فاحفر بقية مربعاته.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>كل الألغام معروفة</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>عندما يلامس الرقم كل ألغامه، تكون بقية المربعات حوله آمنة. الأعلام هنا صحيحة. ابحث عن رقم حوله أعلام بقدر قيمته، واحفر بقية مربعاته.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>لا مربع زائد</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>عندما لا يلامس الرقم من المربعات المغلقة إلا بقدر قيمته، فكلها ألغام. ابحث عن رقم 2 حوله مربعان مغلقان فقط، وضع علمًا على كليهما. ثم انظر أي الأرقام اكتملت ألغامها.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>الفتح الجماعي</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>عندما يحيط بالرقم أعلام بقدر قيمته، استخدم الفتح الجماعي عليه لتفتح بقية مربعاته دفعة واحدة. جرّبه على رقم 1 في وسط اللوحة، ثم على الأرقام التي تظهر. الفتح الجماعي يثق بأعلامك، فتأكد منها.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>‏‎1-1‎ عند الجدار</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>لغم الرقم 1 الذي على حافة اللوحة في أحد مربعين. والرقم 1 التالي يلامسهما معًا، فذلك اللغم لغمه أيضًا. إذن مربعه الثالث آمن حتمًا.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>النسق ‎1-2‎</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>انظر إلى رقم 1 بجوار رقم 2. لا يتسع المربعان المشتركان بينهما إلا للغم واحد، فلا بد أن يكون المربع الثالث للرقم 2 لغمًا. ضع عليه علمًا، وانظر ما يترتب على ذلك.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>النسق ‎1-2-1‎</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>بمحاذاة صف مستقيم من المربعات المغلقة، يكون ‎1-2-1‎ هو النسق ‎1-2‎ من الجهتين. أمام كل رقم 1 لغم، والمربع الذي أمام الرقم 2 آمن.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>النسق ‎1-2-2-1‎</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>بمحاذاة صف مستقيم من المربعات المغلقة، ليس للنسق ‎1-2-2-1‎ إلا حل واحد. أمام كل رقم 2 لغم، وبقية المربعات حول هذه الأرقام الأربعة آمنة.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>اطرح الأعلام</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>الرقم 2 الذي يلامس علمًا واحدًا لا ينقصه إلا لغم واحد، فهو كالرقم 1. اطرح العلم من الأرقام المجاورة له، وابحث عن نسق ‎1-1‎ يبدأ من حافة اللوحة.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>سلسلة أرقام</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>يتطلب الإثبات أحيانًا ثلاثة أرقام أو أكثر. افترض أن مربعًا ما لغم، وتتبّع ما يفرضه ذلك من رقم إلى آخر. فإن زادت ألغام أحد الأرقام عن قيمته أو قلّت، فالمربع آمن.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>عُدّ الألغام</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>عدد الألغام المتبقية دليل أيضًا. لم يبق هنا إلا لغم واحد، والرقم 3 ما زال ينقصه لغم. إذن كل مربع لا يلامس الرقم 3 آمن.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>العدد يحسم</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>تسمح الأرقام هنا بتوزيعين: لغم واحد في المربع الأوسط، أو لغم على كل من جانبيه. انظر إلى عدد الألغام المتبقية. توزيع واحد فقط يطابق هذا العدد.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>لغم أحد الرقمين 1 المحاطين في واحد من مربعين. والرقم 1 الآخر يلامسهما ويلامس ثلاثة غيرهما. هذا اللغم لغمه أيضًا، فالثلاثة آمنة.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>لا يسمح الرقم 1 إلا بلغم واحد في المربعين المشتركين مع الرقم 4. يحتاج الرقم 4 إلى ثلاثة أخرى وليس له غير ثلاثة مربعات. الثلاثة ألغام.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>يسمح الرقم 1 بلغم واحد في المربعات المشتركة مع الرقم 2. فيحتاج الرقم 2 إلى لغم في مربعه الخاص وآخر في مربع مشترك. بهذا يكتمل الرقم 1، فمربعه الخاص آمن.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>يسمح الرقم 1 بلغم واحد في المربعات المشتركة مع الرقم 4. فيحتاج الرقم 4 إلى ألغام في مربعاته الخاصة الثلاثة ولغم في مربع مشترك. بهذا يكتمل الرقم 1، فمربعه الخاص آمن.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>الرقم 3 المحاط يلامس علمًا، فيُعامَل كأنه 2. ويشكّل مع الرقم 1 المجاور النسق ‎1-2‎، فمربعه الثالث لغم.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>كل رقم 2 في الطرف يلامس علمًا، فيُعامَل كأنه 1. يصير الصف ‎1-2-1‎، وأمام كل رقم 2 في الطرف لغم.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>لغم الرقم 1 المحاط السفلي على يسار الثغرة أو يمينها. والرقم 1 داخل الثغرة يلامس المربعين، فالثلاثة التي وراءه آمنة.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>هذه الثغرة أعمق. لغم الرقم 1 في عنقها على اليسار أو اليمين. والرقم 1 الذي وراءه يلامس المربعين، فمربعاته الثلاثة الأخرى آمنة.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>الرقمان 1 المحاطان لا يتلامسان لكنهما يشتركان في مربعين. ليس للسفلي غيرهما، فلغمه هناك. وبقية المربعات حول العلوي آمنة.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>يشترك الرقمان 1 المحاطان في ثلاثة مربعات. ليس للسفلي غيرها، فلغمه أحدها. وبقية المربعات حول العلوي آمنة.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>يسمح الرقم 1 بلغم واحد في المربعات الثلاثة المشتركة مع الرقم 2. فيحتاج الرقم 2 إلى لغم في مربعه الرابع وآخر في مربع مشترك. بهذا يكتمل الرقم 1، فبقية مربعاته آمنة.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>يسمح الرقم 2 بلغمين في المربعات الثلاثة المشتركة مع الرقم 3. فيحتاج الرقم 3 إلى لغم في مربعه الرابع ولغمين في المشتركة. بهذا يكتمل الرقم 2، فبقية مربعاته آمنة.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>يسمح الرقم 2 بلغمين في المربعات الثلاثة المشتركة مع الرقم 4. فيحتاج الرقم 4 إلى لغمين في مربعيه الخاصين ولغمين في المشتركة. بهذا يكتمل الرقم 2، فمربعاته الخاصة آمنة.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>يسمح الرقم 1 بلغم واحد في المربعين المشتركين مع الرقم 2. فيحتاج الرقم 2 إلى لغم في مربعه الثالث وآخر في مربع مشترك. بهذا يكتمل الرقم 1، فبقية مربعاته آمنة.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>يشترك الرقم 3 مع كل رقم 1 في زوج من المربعات، ولا يتسع الزوج إلا للغم واحد. فمربع الزاوية لغمه الثالث، وفي كل زوج لغم. والمربع الذي بعد كل رقم 1 آمن.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>لكل رقم 2 في الطرف ثلاثة مربعات، فيقع أحد لغميه على الأقل في الزوج المشترك مع الرقم 2 الأوسط. بهذا يكتمل الأوسط، فمربع الزاوية آمن. والمربع الذي بعد كل رقم 2 في الطرف لغم.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>للرقم 2 زوجان من المربعات، يشترك في كل منهما مع رقم 1. لا يتسع أي زوج للغمين، ففي كل منهما لغم. بهذا يكتمل الرقمان 1، فبقية مربعاتهما آمنة.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>لغم كل رقم 1 محاط يقع في زوج من المربعات. اطرح هذه الأزواج كما تطرح الأعلام، فيُعامَل 3 كأنه 2، و2 كأنه 1. إنه النسق ‎1-2‎ مجددًا.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>ما يقوله رقم عن بضعة مربعات يمكن نقله إلى الرقم التالي على طول الصف. ابدأ من طرف وانظر ما يبقى للرقم 1 في الطرف الآخر. التلميح يعرض كل خطوة.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>الدروس المنجزة</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>النقرة اليسرى تحفر، وعلى الرقم تفتح جماعيًا. النقرة اليمنى تضع علمًا.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>كان ذلك لغمًا. ألقِ نظرة أخرى.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>أحسنت!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>أحسنت! أنهيت كل الدروس.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>الدرس التالي</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>تدرّب عليه</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>ابدأ من جديد</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>الإدخال القياسي</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>هذا الملف غير موجود.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>هذا مجلد، لا ملف.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>تعذّر فتح الملف: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>‏%1، السطر %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>هذا ليس ملفًا نصيًا.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>السطر أطول من %n حرف.</numerusform>
            <numerusform>السطر أطول من حرف واحد.</numerusform>
            <numerusform>السطر أطول من حرفين.</numerusform>
            <numerusform>السطر أطول من %n أحرف.</numerusform>
            <numerusform>السطر أطول من %n حرفًا.</numerusform>
            <numerusform>السطر أطول من %n حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>أقصى حجم لنص اللوحة الواحدة %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>فشلت القراءة: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>مقفل</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>قيد الحل</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>محلول</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>محلول بلا خطأ أو تلميح</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>أول الغيث</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>أكمل لوحة.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>زائر دائم</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>أكمل 10 لوحات.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>حارس الحقل</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>أكمل 100 لوحة.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>جرّافة</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>اجمع 10000 من 3BV إجمالًا.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>واثق الخطوة</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>أكمل 5 لوحات متتالية.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>منتصف الطريق</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>أكمل مستوى المتمرّس.</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>القمة</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>أكمل مستوى الخبير.</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>رغم الصعاب</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>أكمل مستوى الخبير في النمط الكلاسيكي.</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>خطوة سريعة</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>أكمل مستوى المبتدئ في أقل من 15 ثانية.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>خطى واسعة</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>أكمل مستوى المتمرّس في أقل من 60 ثانية.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>بأقصى سرعة</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>أكمل مستوى الخبير في أقل من 150 ثانية.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>يد سريعة</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>أكمل 30 من 3BV أو أكثر بسرعة 2 3BV/ث.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>حساب ذهني</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>أكمل 30 من 3BV أو أكثر دون أي علم.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>لا نقرة تضيع</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>أكمل 30 من 3BV أو أكثر بكفاءة تفوق 100%.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>محاسب</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>أكمل لوحة تتطلب عدّ الألغام.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>أرض شاسعة</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>أكمل 500 من 3BV أو أكثر في لوحة واحدة.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>صباح الخير</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>أكمل لوحة يومية.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>أسبوع على الدرب</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>أكمل اللوحة اليومية 7 أيام متتالية.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>ضربة معلّم</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>أكمل لوحة بنقرة واحدة.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>قاب قوسين</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>اخسر ولم يبق إلا مربع آمن واحد.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>محاصَر</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>اكشف الرقم 7 أو 8.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>بسبع أرواح</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>احظَ بالمسامحة 3 مرات في جولة واحدة.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>نحلة نشيطة</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>أكمل مستوى المتمرّس على السداسيات.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>حول العالم</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>أكمل مستوى المتمرّس على طارة.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>فارس</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>أكمل مستوى المتمرّس بنقلات الحصان.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>القطعة الأولى</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>حُلّ لغزًا.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>صفحة جديدة</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>حُلّ فصلًا كاملًا.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>واسع الاطلاع</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>حُلّ 60 لغزًا من الحملة.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>من الغلاف إلى الغلاف</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>حُلّ الحملة كلها.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>راصد النجوم</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>اجمع 30 نجمة في الحملة.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>سبعة صباحات</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>حُلّ 7 ألغاز يومية.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>مفكر عميق</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>حُلّ لغزًا جديدًا بصعوبة 5 بلا خطأ أو تلميح.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>تحريك لليسار</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>تحريك لليمين</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>تحريك لأعلى</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>تحريك لأسفل</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>حفر أو فتح جماعي</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>علم</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>قراءة المربعات المجاورة</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>حفر</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>اللمس أو النقر يحفر</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>اللمس أو النقر يضع علمًا</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>إ&amp;ظهار الاحتمالات</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>الاحتمالات</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;تراجع</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;مراجعة الجولة</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>لوحة ال&amp;يوم</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>ال&amp;نمط</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>درجة المن&amp;طق</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;فتح لوحة أو إعادة…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;تصدير…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>نسخ &amp;رمز المشاركة</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>&amp;نسخ الوضعية</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>&amp;لصق رمز أو لوحة</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>تك&amp;بير</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>ت&amp;صغير</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>الحجم الأص&amp;لي</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>&amp;مطابقة النافذة لحجم اللوحة</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>حقل الألغام</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>الخطوة ال&amp;سابقة في البرهان</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>الخطوة التا&amp;لية في البرهان</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>جولة إرشا&amp;دية</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>&amp;كل التدريبات</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>كل التدريبات</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>لوحة &amp;حسب الطلب</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>أ&amp;قل عدد نقرات</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>الإعادتان جنبًا إلى جنب</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>ا&amp;ختيار العدّادات…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>أسما&amp;ؤك…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>سابق هذه الجولة</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>نطاق &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>تحدَّ ص&amp;ديقًا…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>نسخ نتي&amp;جة اليوم</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إلغاء التراجع</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>حلّل هذه الوضعية</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>العب اللوحة من قسم «حلّل»</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>نسخ اللوحة كصورة</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>نُسخت الصورة</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>كل الألغاز</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>جرّب افتراضًا</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>الشبكة</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>إحدى القيم: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>توزيع للّعب، أو وضعية للتحليل، أو إعادة للمشاهدة.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>لوحة مخصصة، مثل ‎30x16/99‎.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>إذا تعذّر فتح FILE فابدأ على أي حال واعرض السبب في النافذة.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>حدّد ‎--level‎ أو ‎--size‎‏، لا كليهما.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>ليس لهذه الشبكة إلا المستويات beginner وintermediate وexpert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>افتح كل مربع لا يخفي لغمًا. يدل الرقم على عدد الألغام في المربعات الثمانية حوله. ضع علمًا على كل لغم تتأكد منه.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>عندما يحيط بالرقم أعلام بقدر قيمته، استخدم الفتح الجماعي عليه لتفتح بقية جيرانه دفعة واحدة.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>في نمط «بلا تخمين» يوجد دائمًا مربع يمكنك إثبات أنه آمن. إن تعثرت، فتفحّص الحافة كلها وعُدّ الألغام المتبقية.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>الفأرة</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>اللمس</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>حفر</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>نقرة يسرى</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>لمسة</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>علم</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>نقرة يمنى، أو Ctrl مع النقر</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>لمسة مطوّلة أو بإصبعين</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>فتح جماعي</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>انقر الرقم</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>المس الرقم</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>تحريك</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>العجلة أو السحب بالزر الأوسط</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>سحب</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>تكبير وتصغير</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>‏Ctrl+العجلة</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>ضم إصبعين أو مباعدتهما</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>الاحتمالات</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>صعب</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>مبتدئ</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>مبتدئ ‎8×8‎</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>متمرّس</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>خبير</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>مخصص</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>بلا تخمين</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>كلاسيكي</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>متسامح</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>تحليل</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>لوحة ثابتة</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>أي درجة</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>‏‎%1×%2‎‏، بلا ألغام</numerusform>
            <numerusform>‏‎%1×%2‎‏، لغم واحد</numerusform>
            <numerusform>‏‎%1×%2‎‏، لغمان</numerusform>
            <numerusform>‏‎%1×%2‎‏، %Ln ألغام</numerusform>
            <numerusform>‏‎%1×%2‎‏، %Ln لغمًا</numerusform>
            <numerusform>‏‎%1×%2‎‏، %Ln لغم</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>المنطق وحده يكفي لإكمال هذه اللوحة.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>الألغام موزعة عشوائيًا، فقد تضطر إلى التخمين.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>حين لا يوجد مربع آمن، ينجح أي تخمين ما دام نجاحه ممكنًا.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>وضعية تدرسها بالاحتمالات والتلميحات. لا يمكن الحفر فيها.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>تُلعب هذه اللوحة كما وردت، فقد تضطر إلى التخمين.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>لوحة محمَّلة</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>اللوحة اليومية</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>جهنمي</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>صارم</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>صعبة حتى النهاية</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>أضعف أنساقي</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>أي لوحة</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>المنطق وحده يكفي لإكمال هذه اللوحة، وكل تخمين يصيب لغمًا.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>‏3BV من %L1 إلى %L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>بلا اسم</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>مربعات</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>سداسيات</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>طارة</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>نقلات الحصان</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>هنا لا يلامس الرقم إلا المربعات التي تبعد نقلة حصان. أشر إليه لتراها.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>الحواف المتقابلة متصلة، فتشمل الأرقام ألغام الجهة الأخرى.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>لا تذكر الوضعية عدد الألغام. حدّده بالخيار ‎--mines‎.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>لوحة يوم %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>هذه المحاولة الأولى وحدها تُصنَّف. أكمل اللوحة اليوم في أي محاولة لتحافظ على سلسلتك.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>لوحة يوم سابق تنال علامة في التقويم، بلا تصنيف ولا سلسلة.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>انتهت محاولتك المصنَّفة. أكمل اللوحة نفسها اليوم وتبقى سلسلتك قائمة.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>جديد على اللعبة؟ في «تدرّب» دروس قصيرة، و%1 يعرض القواعد.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>اللوحة</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>درجة المنطق</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>أفضل نتيجة لك</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>جارٍ زرع الألغام…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>ينتهي البحث إذا امتلأ الشريط قبل العثور على لوحة.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>احفر المربع المحدد لتبدأ.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>احفر في أي مكان لتبدأ.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>حتى النقرة الأولى قد تصيب لغمًا.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>الاحتمالات تقديرية: هذه الوضعية أعقد من أن تُحسب بدقة.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>سامحناك على هذا التخمين: أُعيد توزيع الألغام ليصبح آمنًا.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>كل نسبة هي الاحتمال الدقيق لوجود لغم، مقرّبًا إلى أقرب واحد في المئة.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>اكتمل %1%</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>طهّرت الحقل!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>أسرع من أي وقت مضى بـ %1</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>وقعت على لغم</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>جولة أخرى</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>جولة جديدة</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>أعد محاولة هذه اللوحة</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>العب هذه اللوحة</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>تخمين مُسامَح</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>وقعت على لغم</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>النقلة %L1 من %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>حاول مجددًا من هنا</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>لم يُعثر على لوحة</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>الألغام أكثر من اللازم</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>كل اللوحات التي جُرّبت تحتاج إلى تخمين.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>مع بداية خالية، لا مكان لأي لغم.</numerusform>
            <numerusform>مع بداية خالية، لا مكان لأكثر من لغم واحد.</numerusform>
            <numerusform>مع بداية خالية، لا مكان لأكثر من لغمين.</numerusform>
            <numerusform>مع بداية خالية، لا مكان لأكثر من %Ln ألغام.</numerusform>
            <numerusform>مع بداية خالية، لا مكان لأكثر من %Ln لغمًا.</numerusform>
            <numerusform>مع بداية خالية، لا مكان لأكثر من %Ln لغم.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>ليس بين اللوحات التي جُرّبت لوحة بدرجة المنطق التي طلبتها.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>اقبل أي درجة</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>العب بلا ألغام وبأي درجة</numerusform>
            <numerusform>استخدم لغمًا واحدًا وأي درجة</numerusform>
            <numerusform>استخدم لغمين وأي درجة</numerusform>
            <numerusform>استخدم %Ln ألغام وأي درجة</numerusform>
            <numerusform>استخدم %Ln لغمًا وأي درجة</numerusform>
            <numerusform>استخدم %Ln لغم وأي درجة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>العب بلا ألغام</numerusform>
            <numerusform>استخدم لغمًا واحدًا</numerusform>
            <numerusform>استخدم لغمين</numerusform>
            <numerusform>استخدم %Ln ألغام</numerusform>
            <numerusform>استخدم %Ln لغمًا</numerusform>
            <numerusform>استخدم %Ln لغم</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>العب الكلاسيكي</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>حسب الطلب</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>ليس في اللوحات المجرَّبة ما طلبته. اللوحة الأكبر تتسع له أكثر.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>اقبل أي لوحة</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>لم يكن هذا مُثبَتًا</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>في هذا النمط يصيب كل تخمين لغمًا.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>كان يمكن إثبات أن المربع ذا علامة الصح آمن.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>لماذا؟</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>بلا أخطاء</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>لا أخطاء</numerusform>
            <numerusform>خطأ واحد</numerusform>
            <numerusform>خطآن</numerusform>
            <numerusform>%Ln أخطاء</numerusform>
            <numerusform>%Ln خطأً</numerusform>
            <numerusform>%Ln خطأ</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>التفكير</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>حركة المؤشر</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>التوقفات</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>رقم %L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>الملخص</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>النسق</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>تراجع عن هذه النقلة</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>تدرّب على «%1»</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>لا أحد ينهيها بنقرات أقل من %L1.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>عدد النقرات %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد النقرات %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد النقرات %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد النقرات %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد النقرات %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد النقرات %Ln، وكان يكفي %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>عدد نقراتك %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد نقراتك %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد نقراتك %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد نقراتك %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد نقراتك %Ln، وكان يكفي %L1.</numerusform>
            <numerusform>عدد نقراتك %Ln، وكان يكفي %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>جنبًا إلى جنب</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>أقل عدد نقرات</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>سابق هذه الجولة</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>نسخ النتيجة</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>تحدَّ صديقًا</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>لم تكتمل</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>سباق</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>استعد للسباق</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>يُحفر المربع المحدد تلقائيًا عند انتهاء العد.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>الرمز لا يحمل إلا الزمن، لذا يسير الشبح بسرعة ثابتة.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>متقدم بـ %1 ث</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>متأخر بـ %1 ث</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>خسرت السباق</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>تعادل</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>فزت بالسباق!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>أبطأ بـ %1</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>أسرع بـ %1</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>سباق آخر</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>وقت مكتسب</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>الوقت الضائع</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>أقل عدد نقرات وُجد</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>هذه اللوحة أكبر من أن يُبرهن أن عددًا أقل لا يكفي.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>هذه هي الجولة المثالية لمن يعرف أماكن الألغام.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>حفر</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>علم</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>فتح جماعي</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>النقرات المحددة لم تكن لازمة.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>نقرات مهدرة</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>طريق أطول</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>شاهد الجولة المثالية</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>الشبكة</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;كاسحة الألغام</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>نُسخ رمز المشاركة</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>من يلصقه يحصل على هذه اللوحة.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>يتضمن مواقع الألغام، لذا تُحتسب هذه الجولة «بمساعدة».</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>الأعلام المتبقية</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>تحديد حجم مخصص…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>تفكير طويل</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>اللوحة من قسم «حلّل»</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>بداية آمنة فقط</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>النمط %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>النقرة الأولى</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>علم خاطئ</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>زلّة يد</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>في انتظارك</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>أتقنت هذا التمرين.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>سيعود بعد دقائق.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>سيعود بعد %Ln يوم.</numerusform>
            <numerusform>سيعود بعد يوم.</numerusform>
            <numerusform>سيعود بعد يومين.</numerusform>
            <numerusform>سيعود بعد %Ln أيام.</numerusform>
            <numerusform>سيعود بعد %Ln يومًا.</numerusform>
            <numerusform>سيعود بعد %Ln يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>جارٍ فحص جولاتك…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>لا تمارين تنتظرك الآن</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>كل نقلة خاطئة وكل تفكير طويل في جولاتك يأتي إلى هنا مُدارًا أو معكوسًا، ويعود حتى تحلّه بسرعة.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>العب جولة</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>تمارين منوعة</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>من جولتك في %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>تخطَّ</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>المنجَز: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>الصورة التي قُرئت</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>أقصى حجم للصورة %1 ميبيبايت.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>أقصى طول لضلع الصورة %1 بكسل، وأقصى مساحة لها %2 مليون بكسل. اقتصّها على حدود اللوحة.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>الصورة تالفة أو ناقصة.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>لم يُعثر على لوحة في هذه الصورة. يجب أن تُظهر لوحة كاملة مستقيمة بمربعات يتراوح ضلعها من 16 إلى 100 بكسل.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>الألغام أكثر من المربعات.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>ربما قُرئت هذه المربعات خطأً: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>لوحة اليوم بانتظارك</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>أُكملت اليوم</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>لم تُكمل بعد</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>هذا توزيع يُظهر ألغامه. لا تُحلَّل إلا الوضعية.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>البرهان أطول من أن يُعرض: يلزم تجريب كل توزيع ممكن.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>يسمي اللاعبون هذا «%1».</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>اطرح الألغام المعروفة، فيصير %1 بمثابة %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>عدد الألغام يحسم الأمر: الألغام بعدد المربعات المغلقة تمامًا.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>عدد الألغام يحسم الأمر: لم يبق لغم مجهول، فبقية المربعات آمنة.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>المربع الفارغ لا يلامس أي لغم، فكل ما حوله آمن.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>هذا الرقم %n لا يلامس أي لغم، فبقية مربعاته آمنة.</numerusform>
            <numerusform>هذا الرقم %n يلامس لغمه بالفعل، فبقية مربعاته آمنة.</numerusform>
            <numerusform>هذا الرقم %n يلامس لغمَيه بالفعل، فبقية مربعاته آمنة.</numerusform>
            <numerusform>هذا الرقم %n يلامس ألغامه الـ%n بالفعل، فبقية مربعاته آمنة.</numerusform>
            <numerusform>هذا الرقم %n يلامس ألغامه الـ%n بالفعل، فبقية مربعاته آمنة.</numerusform>
            <numerusform>هذا الرقم %n يلامس ألغامه الـ%n بالفعل، فبقية مربعاته آمنة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>هذا الرقم %n لا يلامس أي مربع مغلق.</numerusform>
            <numerusform>هذا الرقم %n لا يلامس إلا مربعًا مغلقًا واحدًا، فهو لغم.</numerusform>
            <numerusform>هذا الرقم %n لا يلامس إلا مربعين مغلقين، فكلاهما لغم.</numerusform>
            <numerusform>هذا الرقم %n لا يلامس إلا %n مربعات مغلقة، فكلها ألغام.</numerusform>
            <numerusform>هذا الرقم %n لا يلامس إلا %n مربعًا مغلقًا، فكلها ألغام.</numerusform>
            <numerusform>هذا الرقم %n لا يلامس إلا %n مربع مغلق، فكلها ألغام.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>باستثناء المربعات المُثبَت أمانها، لا يلامس هذا الرقم %n أي مربع.</numerusform>
            <numerusform>باستثناء المربعات المُثبَت أمانها، لا يلامس هذا الرقم %n إلا مربعًا واحدًا، فهو لغم.</numerusform>
            <numerusform>باستثناء المربعات المُثبَت أمانها، لا يلامس هذا الرقم %n إلا مربعين، فكلاهما لغم.</numerusform>
            <numerusform>باستثناء المربعات المُثبَت أمانها، لا يلامس هذا الرقم %n إلا %n مربعات، فكلها ألغام.</numerusform>
            <numerusform>باستثناء المربعات المُثبَت أمانها، لا يلامس هذا الرقم %n إلا %n مربعًا، فكلها ألغام.</numerusform>
            <numerusform>باستثناء المربعات المُثبَت أمانها، لا يلامس هذا الرقم %n إلا %n مربع، فكلها ألغام.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>لم يبق أي لغم في اللوحة كلها.</numerusform>
            <numerusform>بقي لغم واحد في اللوحة كلها.</numerusform>
            <numerusform>بقي لغمان في اللوحة كلها.</numerusform>
            <numerusform>بقي %Ln ألغام في اللوحة كلها.</numerusform>
            <numerusform>بقي %Ln لغمًا في اللوحة كلها.</numerusform>
            <numerusform>بقي %Ln لغم في اللوحة كلها.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>المجموعة&#xa0;%1 هي كل المربعات التي لم تُحسم بعد.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>لا تتداخلان، وتكوّنان معًا المجموعة&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>كل مربعاتها آمنة.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>كل مربعاتها ألغام.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>يحتاج هذا الرقم %1 إلى %n لغم.</numerusform>
            <numerusform>يحتاج هذا الرقم %1 إلى لغم واحد.</numerusform>
            <numerusform>يحتاج هذا الرقم %1 إلى لغمين.</numerusform>
            <numerusform>يحتاج هذا الرقم %1 إلى %n ألغام.</numerusform>
            <numerusform>يحتاج هذا الرقم %1 إلى %n لغمًا.</numerusform>
            <numerusform>يحتاج هذا الرقم %1 إلى %n لغم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>هذا الرقم %1 لا يلامس أي لغم معروف، فيُعامَل كأنه %2.</numerusform>
            <numerusform>هذا الرقم %1 يلامس لغمًا معروفًا، فيُعامَل كأنه %2.</numerusform>
            <numerusform>هذا الرقم %1 يلامس لغمين معروفين، فيُعامَل كأنه %2.</numerusform>
            <numerusform>هذا الرقم %1 يلامس %n ألغام معروفة، فيُعامَل كأنه %2.</numerusform>
            <numerusform>هذا الرقم %1 يلامس %n لغمًا معروفًا، فيُعامَل كأنه %2.</numerusform>
            <numerusform>هذا الرقم %1 يلامس %n لغم معروف، فيُعامَل كأنه %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>إذن لا ألغام في مربعاته، وهي المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد لغم واحد بالضبط في مربعاته، وهي المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد لغمان بالضبط في مربعاته، وهي المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %n ألغام بالضبط في مربعاته، وهي المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %n لغمًا بالضبط في مربعاته، وهي المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %n لغم بالضبط في مربعاته، وهي المجموعة&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>المجموعة&#xa0;%1 جزء من مربعاته، فلا ألغام فيها.</numerusform>
            <numerusform>المجموعة&#xa0;%1 جزء من مربعاته، ففيها لغم واحد على الأكثر.</numerusform>
            <numerusform>المجموعة&#xa0;%1 جزء من مربعاته، ففيها لغمان على الأكثر.</numerusform>
            <numerusform>المجموعة&#xa0;%1 جزء من مربعاته، ففيها %n ألغام على الأكثر.</numerusform>
            <numerusform>المجموعة&#xa0;%1 جزء من مربعاته، ففيها %n لغمًا على الأكثر.</numerusform>
            <numerusform>المجموعة&#xa0;%1 جزء من مربعاته، ففيها %n لغم على الأكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>بقية المجموعة&#xa0;%1 هي المجموعة&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>لا تبقى ألغام ولا مربعات في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يبقى لغم واحد للمربع المتبقي من المجموعة&#xa0;%1، فهو لغم.</numerusform>
            <numerusform>يبقى لغمان للمربعين المتبقيين من المجموعة&#xa0;%1، فكلاهما لغم.</numerusform>
            <numerusform>تبقى %Ln ألغام للمربعات الـ%Ln المتبقية من المجموعة&#xa0;%1، فكلها ألغام.</numerusform>
            <numerusform>يبقى %Ln لغمًا للمربعات الـ%Ln المتبقية من المجموعة&#xa0;%1، فكلها ألغام.</numerusform>
            <numerusform>يبقى %Ln لغم للمربعات الـ%Ln المتبقية من المجموعة&#xa0;%1، فكلها ألغام.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>لا يبقى أي لغم، فبقية المجموعة&#xa0;%1 آمنة.</numerusform>
            <numerusform>لا يبقى أي لغم، فالمربع المتبقي من المجموعة&#xa0;%1 آمن.</numerusform>
            <numerusform>لا يبقى أي لغم، فالمربعان المتبقيان من المجموعة&#xa0;%1 آمنان.</numerusform>
            <numerusform>لا يبقى أي لغم، فالمربعات الـ%Ln المتبقية من المجموعة&#xa0;%1 آمنة.</numerusform>
            <numerusform>لا يبقى أي لغم، فالمربعات الـ%Ln المتبقية من المجموعة&#xa0;%1 آمنة.</numerusform>
            <numerusform>لا يبقى أي لغم، فالمربعات الـ%Ln المتبقية من المجموعة&#xa0;%1 آمنة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>لنسمِّها المجموعة&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>افترض أن هذا المربع لغم.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>افترض أن هذا المربع آمن.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>وافترض أيضًا أن %1 لغم.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>وافترض أيضًا أن %1 آمن.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>عندئذ يجعل %1 المربع %2 لغمًا.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>عندئذ يجعل %1 المربع %2 آمنًا.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>عدد الألغام</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>افترض بقية المربعات المعلَّمة بـ«?» كما رُسمت.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>عندئذ تفرض الأرقام ذات الحروف العلامات المنقّطة بالترتيب.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>لا سبيل إلى أن يكون لغمًا، فهو آمن.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>لا سبيل إلى أن يكون آمنًا، فهو لغم.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>هذا يتطلب ألغامًا أكثر مما بقي.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>هذا لا يترك متسعًا للألغام المتبقية.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>هذا يعطي الرقم %1 ألغامًا أكثر من اللازم.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>هذا يعطي الرقم %1 ألغامًا أقل من اللازم.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>لا ألغام في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد لغم واحد بالضبط في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد لغمان بالضبط في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln ألغام بالضبط في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln لغمًا بالضبط في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln لغم بالضبط في المجموعة&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>لا ألغام في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد لغم واحد على الأكثر في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد لغمان على الأكثر في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln ألغام على الأكثر في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln لغمًا على الأكثر في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln لغم على الأكثر في المجموعة&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>عدد ألغام المجموعة&#xa0;%1 هو %Ln على الأقل.</numerusform>
            <numerusform>يوجد لغم واحد على الأقل في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد لغمان على الأقل في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln ألغام على الأقل في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln لغمًا على الأقل في المجموعة&#xa0;%1.</numerusform>
            <numerusform>يوجد %Ln لغم على الأقل في المجموعة&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>إذن لا ألغام في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد لغم واحد بالضبط في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد لغمان بالضبط في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln ألغام بالضبط في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln لغمًا بالضبط في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln لغم بالضبط في المجموعة&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>إذن لا ألغام في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد لغم واحد على الأكثر في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد لغمان على الأكثر في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln ألغام على الأكثر في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln لغمًا على الأكثر في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln لغم على الأكثر في المجموعة&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>إذن عدد ألغام المجموعة&#xa0;%1 هو %Ln على الأقل.</numerusform>
            <numerusform>إذن يوجد لغم واحد على الأقل في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد لغمان على الأقل في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln ألغام على الأقل في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln لغمًا على الأقل في المجموعة&#xa0;%1.</numerusform>
            <numerusform>إذن يوجد %Ln لغم على الأقل في المجموعة&#xa0;%1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>لا يقع أي من هذه المربعات خارج المجموعة&#xa0;%1.</numerusform>
            <numerusform>لا يقع من هذه المربعات خارج المجموعة&#xa0;%1 إلا مربع واحد.</numerusform>
            <numerusform>لا يقع من هذه المربعات خارج المجموعة&#xa0;%1 إلا مربعان.</numerusform>
            <numerusform>لا يقع من هذه المربعات خارج المجموعة&#xa0;%1 إلا %Ln مربعات.</numerusform>
            <numerusform>لا يقع من هذه المربعات خارج المجموعة&#xa0;%1 إلا %Ln مربعًا.</numerusform>
            <numerusform>لا يقع من هذه المربعات خارج المجموعة&#xa0;%1 إلا %Ln مربع.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (عند %2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>نصيب المجموعة&#xa0;%1 من هذا العدد %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>نصيب المجموعة&#xa0;%1 من هذا العدد %L2 على الأكثر.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>نصيب المجموعة&#xa0;%1 من هذا العدد %L2 على الأقل.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>كل مربع من المجموعة&#xa0;%3 يقع في المجموعة&#xa0;%1 أو %2. ولغم في أي مربع آخر مشترك بينهما يستهلك واحدًا من كل منهما، فلا يبقى ما يكفي المجموعة&#xa0;%3. فتلك المربعات آمنة.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>يحتاج هذا المجموع إلى كل مربعاته المغلقة، فكل منها لغم.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>اكتملت ألغام هذا المجموع، فبقية مربعاته آمنة.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>العب النقلة</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>أرِني</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>لنفترض</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>هذا مستحيل</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>احفر وضع الأعلام كما تشاء. لا شيء يُحتسب، ولا شيء يُكشف.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>لن يصح عدد الألغام.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>لا يمكن تحقيق الدليل المعلَّم بـ«!».</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>تراجع عنه</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>لم يكن هذا مُثبَتًا</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>يُحتسب هذا خطأ. ويبقى المربع كما كان.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>لماذا؟</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>الاحتمالان واردان. الألغام المنقّطة توافق كل الأدلة، ومعها تكون نقلتك خاطئة.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>لا مربع</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>آمن، بلا رقم</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>القلم %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>يُفترض أنه لغم</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>يُفترض أنه آمن</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>ألغام هذا الصف: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>ألغام هذا العمود: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>ألغام المنطقة %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>المنطقة %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>شيء جديد</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>حُلّ نصف الفصل السابق لفتحه.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>الخطوات الأولى</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>اثنان معًا</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>مربعات صامتة</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>صفوف وأعمدة</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>ألوان</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>لكل لغم حساب</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>سلاسل طويلة</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>الكل معًا</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>لا تحفر ولا تضع علمًا إلا حيث تملك البرهان.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>قارن بين رقمين يشتركان في مربعات.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>المربع «?» آمن، لكنه لا يخبرك بشيء.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>يدل المجموع على عدد الألغام في صفه أو عموده.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>لكل سداسي ستة جيران.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>يدل المجموع على عدد الألغام في المربعات التي بلونه.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>عدد الألغام دليل أيضًا.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>انقل ما يخبرك به رقم إلى الرقم التالي.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>استعمل كل ما تعلمته.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>اللغز اليومي</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>لغز جديد</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>الصعوبة %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>يعدّ الرقم الألغام التي تبعد عنه نقلة حصان.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>القلم %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>جرّب افتراضًا</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>لم يُعثر على لغز. حاول مجددًا.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>ابدأ من جديد</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>سيمحو هذا ما أنجزته في هذا اللغز.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>اللغز %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>الأعلام المتبقية</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>محلول</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>التلميحات</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>كل الألغاز</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>اللغز التالي</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>جارٍ التفكير…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>لا تذكر هذه الوضعية عدد الألغام. احسب ما عليه أعلام أيضًا.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>يمكن قراءة هذا النص بأكثر من طريقة. أيها الصحيح؟</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>الوضعية، للتحليل</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>التوزيع، للّعب</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>الثواني المتبقية</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>المركز %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>ضد الساعة</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>أمامك ثلاث دقائق: جد في كل لوحة مربعًا واحدًا يثبت أنه آمن أو لغم. تزداد اللوحات صعوبة. خمس إجابات صحيحة متتالية تضيف خمس ثوانٍ، والخطأ يكلّف عشرًا.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>ابدأ</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>ابدأ من جديد</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>جد مربعًا مؤكدًا</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>خطأ: كلّفك عشر ثوانٍ.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>خمس متتالية: خمس ثوانٍ إضافية.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>أفضل نتيجة لك ضد الساعة!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>انتهى الوقت</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>المركز %L1 من %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>جولة أخرى</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>تابع من %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>رمز المشاركة خاطئ أو ناقص.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>يتطلب رمز المشاركة إصدارًا أحدث من Surefoot.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>يقبل ‎--size‎ الصيغة WIDTHxHEIGHT/MINES، مثل ‎30x16/99‎‏، وليس «‎%1‎».</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>يقبل ‎--start‎ الصيغة X,Y، مثل ‎0,0‎‏، وليس «‎%1‎».</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>عدد الألغام، لوضعية لا تذكره.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>الشبكة: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>لا يمكن أن تكون اللوحة ‎%1×%2‎: طول ضلعها من 1 إلى %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>ألغام اللوحة ‎%1‎ أكثر من مربعاتها.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>مربع البداية ‎%1‎ خارج اللوحة، التي تمتد من ‎0,0‎ إلى ‎%2‎.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>ألغام اللوحة ‎%1‎ أكثر مما تسمح به بداية ‎3×3‎ خالية: الحد الأقصى %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>ألغام اللوحة ‎%1‎ أكثر مما تسمح به بداية آمنة: الحد الأقصى %2.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>‏«%1» ليست شبكة. المتاح: square وhex وtorus وknight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>يجب ألا يقل ضلع الطارة عن 3.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>لا يعرف %1 إلا شبكة المربعات، وهذه اللوحة على شبكة أخرى. النص ورموز المشاركة تدعم أي شبكة.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>العدّادات</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>تظهر بجانب اللوحة وفي السجلات. وأثناء اللعب لا يظهر إلا ما لا يكشف شيئًا.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>أسماؤك</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>لم تُستورد أي إعادة بعد. أفلت مجلد إعادات على النافذة.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>أي هؤلاء اللاعبين أنت؟ سيستخدم «تحليل الأداء» و«أخطاؤك» هذه الإعادات أيضًا.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>‏%1: معظم اللوحات يتراوح 3BV فيها بين %L2 و%L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>نُسخ التحدي</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>من يلصقه يسابقك على هذه اللوحة.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>تحدَّ صديقًا</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>تحدٍّ (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>تعذّر التصدير</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>نُسخت النتيجة</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>لا تكشف شيئًا من اللوحة.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>أنت</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>الشبح</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>بمساعدة</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>الصفوف مختلفة الطول: في الصف الأول %1، وفي الصف %2 يوجد %3.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>تشكّل الصفوف لوحة ‎%1×%2‎، لكن الترويسة تذكر ‎%3×%4‎.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>هنا أكثر من لوحة.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>توجد كلمات بين صفوف اللوحة.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>يبدو «%1» صفًا، لكن أنواع رموزه كثيرة جدًا.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>تدرّب على «%1»</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>جولة إرشادية</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>تعلّم القواعد في جولة سهلة، خطوة بخطوة.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>في أي وقت</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>ابدأ هنا</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>الدروس</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>كل نسق يستعمله اللاعبون، على لوحة صغيرة.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>اكتمل %L1 من %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>التمارين</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>ابحث عما يمكن إثباته في وضعيات لا تنتهي تناسب مستواك.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>التصنيف %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>لا تصنيف بعد</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>ضد الساعة</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>أكبر عدد من التمارين في ثلاث دقائق.</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>لا نتيجة بعد</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>أفضل نتيجة: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>أخطاؤك</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>النقلات التي أخطأت فيها أو أطلت التفكير فيها خلال جولاتك.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>لا شيء ينتظر</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>تحليل الأداء</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>الأنساق التي تكلّفك وقتًا، وما تتدرّب عليه تاليًا.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>الجولات المدروسة: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>في الانتظار: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>لا يمكن أن تدل هذه كلها على مربع مغلق: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>تسمح القواعد بأكثر من قراءة: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>ليس واضحًا أي رمز يدل على لغم.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>يبدو أن %1 و%2 كليهما يدلان على مربع مغلق.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>الرقم عند ‎%1‎ لا يطابق الألغام حوله.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>‏%1 يعني صفرًا</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>‏%1 يعني لغمًا</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>الألغام أكثر من المربعات.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>المربعات المغلقة حول أحد الأرقام أقل من قيمته.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>‏%1 يعني مربعًا مغلقًا</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>الملف %1 هو الأرشيف نفسه. اختر ملفًا آخر.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>الملف ‎%1‎ من إصدار أحدث من Surefoot، وقد تُرك كما هو.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>يفتقر %1 إلى بعض جداول الأرشيف.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>برنامج آخر يكتب في %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>لم تُحفظ هذه الجولة: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>لم تُحفظ آخر نقلات هذه الجولة: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>الملف %1 تالف. الجولات التي تتعذّر قراءتها: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>الملف %1 ليس أرشيفًا، أو تتعذّر قراءة كل جولاته.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>تتعذر قراءة المجلد %1.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>الملف %1 ليس إعادة ولا أرشيفًا.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>حُفظت هذه الجولة بإصدار أحدث من Surefoot.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>سجل هذه الجولة تالف.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>الجولات المنسوخة احتياطيًا: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>الجولات المضافة: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>الموجودة في الأرشيف من قبل: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>تعرّض الأرشيف للتلف</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>تعذّر حفظ الجولات</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>تعذّر استئناف الجولة الأخيرة</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>الجولات المُنقذة: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>حُفظ الملف القديم باسم %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>منها بلا إعادة: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>المستبعدة: %L1.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Surefoot</source>
        <translation>О Surefoot</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Сапёр, в котором не нужно угадывать.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, made with Qt.
Its translations are model-translated.</source>
        <translation>Свободная программа под лицензией MIT, создана на Qt.
Переводы выполнены ИИ-моделью.</translation>
    </message>
</context>
<context>
    <name>BbbvRangeDialog</name>
    <message>
        <source>Range of 3BV</source>
        <translation>Диапазон 3BV</translation>
    </message>
    <message>
        <source>&amp;Deal only boards within this range</source>
        <translation>&amp;Выдавать поля только из этого диапазона</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Не менее</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не более</translation>
    </message>
    <message>
        <source>It holds for this size of board. Such games are marked, and have their own best times.</source>
        <translation>Действует для поля этого размера. Такие игры помечаются, и рекорды у них свои.</translation>
    </message>
</context>
<context>
    <name>BlocksSettings</name>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Блоки</translation>
    </message>
    <message>
        <source>&amp;Starting level of Marathon:</source>
        <translation>&amp;Начальный уровень марафона:</translation>
    </message>
    <message>
        <source>A held key repeats a&amp;fter:</source>
        <translation>&amp;Автоповтор клавиши через:</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> мс</translation>
    </message>
    <message>
        <source>And then &amp;every:</source>
        <translation>А &amp;затем каждые:</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Soft &amp;drop speed:</source>
        <translation>Скорость &amp;мягкого сброса:</translation>
    </message>
</context>
<context>
    <name>ChallengeDialog</name>
    <message>
        <source>Challenge a friend</source>
        <translation>Бросить вызов</translation>
    </message>
    <message>
        <source>Your friend pastes the code into Surefoot, or opens the file, and races you on this board. The file also holds your replay.</source>
        <translation>Друг вставляет код в Surefoot или открывает файл и соревнуется с вами на этом поле. В файле есть и ваш повтор.</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>Ваше &amp;имя:</translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation>Код вызова</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>&amp;Save a file…</source>
        <translation>&amp;Сохранить файл…</translation>
    </message>
    <message>
        <source>&amp;Copy the code</source>
        <translation>&amp;Копировать код</translation>
    </message>
</context>
<context>
    <name>GuideDialog</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
</context>
<context>
    <name>InsightsSheet</name>
    <message>
        <source>Insights</source>
        <translation>Аналитика</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Паттерн</translation>
    </message>
    <message>
        <source>Times</source>
        <extracomment>How often a pattern came.</extracomment>
        <translation>Случаи</translation>
    </message>
    <message>
        <source>Usual time</source>
        <translation>Обычное время</translation>
    </message>
    <message>
        <source>Against easy</source>
        <extracomment>How many times longer than an easy step.</extracomment>
        <translation>Дольше простого</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Потеряно</translation>
    </message>
    <message>
        <source>Wrong</source>
        <extracomment>How often it went wrong.</extracomment>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Тенденция</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Все тренировки</translation>
    </message>
</context>
<context>
    <name>KeysSettings</name>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Клавиши</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>C&amp;hange</source>
        <translation>&amp;Изменить</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>R&amp;emove</source>
        <translation>Уда&amp;лить</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>Сб&amp;росить все</translation>
    </message>
</context>
<context>
    <name>LookSettings</name>
    <message>
        <source>&amp;Look and sound</source>
        <translation>&amp;Вид и звук</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>L&amp;anguage:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>&amp;Reduce motion: no particles, ripples or shake</source>
        <translation>&amp;Меньше движения: без частиц, волн и тряски</translation>
    </message>
    <message>
        <source>&amp;Volume:</source>
        <translation>&amp;Громкость:</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>Без &amp;звука</translation>
    </message>
    <message>
        <source>Musi&amp;c:</source>
        <translation>Музык&amp;а:</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Тренер</translation>
    </message>
    <message>
        <source>&amp;Records</source>
        <translation>&amp;Рекорды</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Партия</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>&amp;Игры</translation>
    </message>
</context>
<context>
    <name>MinesComforts</name>
    <message>
        <source>Com&amp;forts</source>
        <translation>Уд&amp;обства</translation>
    </message>
    <message>
        <source>A click on a &amp;number flags its neighbours when all must be mines</source>
        <translation>Клик по числу ставит &amp;флаги, если все закрытые соседи — мины</translation>
    </message>
    <message>
        <source>&amp;Dim the numbers that are finished</source>
        <translation>&amp;Приглушать решённые числа</translation>
    </message>
    <message>
        <source>Mark a number that has too &amp;many flags</source>
        <translation>Отмечать число с &amp;лишними флагами</translation>
    </message>
    <message>
        <source>&amp;Pointing at a number shows its neighbours</source>
        <translation>&amp;Наведение на число показывает его соседей</translation>
    </message>
    <message>
        <source>They use only what you can see, so your best times still count.</source>
        <translation>Они используют только то, что видно вам, поэтому рекорды засчитываются.</translation>
    </message>
    <message>
        <source>Fi&amp;xed tile size:</source>
        <translation>Постоянный &amp;размер клетки:</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Размер клетки</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Под&amp;гонять окно под поле</translation>
    </message>
</context>
<context>
    <name>MinesControls</name>
    <message>
        <source>&amp;Controls</source>
        <translation>&amp;Управление</translation>
    </message>
    <message>
        <source>A left click on a &amp;number opens the tiles around it</source>
        <translation>Левый клик по &amp;числу открывает клетки вокруг</translation>
    </message>
    <message>
        <source>The middle button, or both buttons together, always do.</source>
        <translation>Средняя кнопка или обе кнопки сразу делают это всегда.</translation>
    </message>
    <message>
        <source>A left click on a &amp;flag lifts it</source>
        <translation>Левый клик по &amp;флагу снимает его</translation>
    </message>
    <message>
        <source>Otherwise it does nothing. It never digs.</source>
        <translation>Иначе ничего не происходит. Клетку он не открывает никогда.</translation>
    </message>
    <message>
        <source>A second right click leaves a &amp;question mark</source>
        <translation>Второй правый клик ставит &amp;знак вопроса</translation>
    </message>
    <message>
        <source>A note to yourself: the tile can still be dug.</source>
        <translation>Просто пометка: клетку всё равно можно открыть.</translation>
    </message>
    <message>
        <source>Your name in exported replays:</source>
        <translation>Ваше имя в экспортируемых повторах:</translation>
    </message>
</context>
<context>
    <name>MinesSettings</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Сапёр</translation>
    </message>
    <message>
        <source>&amp;Difficulty:</source>
        <translation>Сло&amp;жность:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>В&amp;ысота:</translation>
    </message>
    <message>
        <source>M&amp;ines:</source>
        <translation>&amp;Мины:</translation>
    </message>
    <message>
        <source>Tall &amp;boards:</source>
        <translation>Высокие &amp;поля:</translation>
    </message>
    <message>
        <source>M&amp;ode:</source>
        <translation>&amp;Режим:</translation>
    </message>
    <message>
        <source>&amp;Traditional first click: safe, but no clear 3×3</source>
        <translation>&amp;Традиционный первый клик: безопасный, но без чистых 3×3</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>С&amp;етка:</translation>
    </message>
</context>
<context>
    <name>ProgressTab</name>
    <message>
        <source>Board and mode</source>
        <translation>Поле и режим</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Only wins</source>
        <translation>Только победы</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Без &amp;флагов</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Open a board</source>
        <translation>Открыть поле</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Как прочитать</translation>
    </message>
    <message>
        <source>The board as it was read</source>
        <translation>Распознанное поле</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Мин на всём поле:</translation>
    </message>
</context>
<context>
    <name>RecordsView</name>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Лучшие</translation>
    </message>
    <message>
        <source>Board and mode</source>
        <translation>Поле и режим</translation>
    </message>
    <message>
        <source>Without &amp;flags</source>
        <translation>Без &amp;флагов</translation>
    </message>
    <message>
        <source>Best games</source>
        <translation>Лучшие игры</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Kind of try</source>
        <translation>Вид попытки</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message>
        <source>Export as &amp;CSV…</source>
        <translation>Экспорт &amp;в CSV…</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Достижения</translation>
    </message>
    <message>
        <source>Achievements</source>
        <translation>Достижения</translation>
    </message>
    <message>
        <source>&amp;Daily</source>
        <translation>&amp;Поле дня</translation>
    </message>
    <message>
        <source>Daily boards</source>
        <translation>Поля дня</translation>
    </message>
    <message>
        <source>Best first tries</source>
        <translation>Лучшие первые попытки</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>С&amp;мотреть</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Разбор</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>П&amp;ереиграть</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Показатели скорости</translation>
    </message>
    <message>
        <source>Your first tries, fastest first. An earlier day earns a mark, but no rank.</source>
        <translation>Ваши первые попытки, от самой быстрой. За прошлый день даётся отметка, но не место.</translation>
    </message>
    <message>
        <source>The best for each 3BV</source>
        <translation>Лучшая для каждого 3BV</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Не менее</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Не более</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
</context>
<context>
    <name>ReviewBar</name>
    <message>
        <source>Previous move (←)</source>
        <translation>Предыдущий ход (←)</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>← and → step through the moves. ↑ and ↓ jump between guesses.</source>
        <translation>← и → листают ходы. ↑ и ↓ переходят между ходами наугад.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Next move (→)</source>
        <translation>Следующий ход (→)</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Воспроизведение или пауза (Пробел)</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Speed (+ and −)</source>
        <translation>Скорость (+ и −)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
</context>
<context>
    <name>SketchSizeDialog</name>
    <message>
        <source>Size and mines</source>
        <translation>Размер и мины</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ширина:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>В&amp;ысота:</translation>
    </message>
    <message>
        <source>&amp;Mines on the whole board:</source>
        <translation>&amp;Мин на всём поле:</translation>
    </message>
    <message>
        <source>&amp;Grid:</source>
        <translation>Сет&amp;ка:</translation>
    </message>
</context>
<context>
    <name>surefoot::AchievementList</name>
    <message>
        <source>Keep playing to find it.</source>
        <translation>Играйте дальше, чтобы узнать.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Секрет</translation>
    </message>
</context>
<context>
    <name>surefoot::BackupDialogs</name>
    <message>
        <source>Back up the history</source>
        <translation>Резервная копия истории</translation>
    </message>
    <message>
        <source>Histories (%1)</source>
        <translation>Файлы истории (%1)</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Импорт игр</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Histories and replays (%1)</source>
        <translation>Истории и повторы (%1)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>The import was stopped. Import the same files again to add the rest.</source>
        <translation>Импорт остановлен. Чтобы добавить остальное, импортируйте те же файлы ещё раз.</translation>
    </message>
</context>
<context>
    <name>surefoot::DoorBar</name>
    <message>
        <source>Choose a game</source>
        <translation>Выбрать игру</translation>
    </message>
</context>
<context>
    <name>surefoot::EntryTable</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Зачётных игр пока нет</translation>
    </message>
    <message>
        <source>No games to show</source>
        <translation>Игр нет</translation>
    </message>
</context>
<context>
    <name>surefoot::GamePage</name>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Текущая игра закончится.</translation>
    </message>
</context>
<context>
    <name>surefoot::GridReader</name>
    <message>
        <source>row %L1, column %L2</source>
        <translation>строка %L1, столбец %L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a tile&apos;s state, and its place</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>up left: %1</source>
        <translation>сверху слева: %1</translation>
    </message>
    <message>
        <source>up: %1</source>
        <translation>сверху: %1</translation>
    </message>
    <message>
        <source>up right: %1</source>
        <translation>сверху справа: %1</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>слева: %1</translation>
    </message>
    <message>
        <source>right: %1</source>
        <translation>справа: %1</translation>
    </message>
    <message>
        <source>down left: %1</source>
        <translation>снизу слева: %1</translation>
    </message>
    <message>
        <source>down: %1</source>
        <translation>снизу: %1</translation>
    </message>
    <message>
        <source>down right: %1</source>
        <translation>снизу справа: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::HistoryTab</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>All boards</source>
        <translation>Все поля</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Любой итог</translation>
    </message>
    <message>
        <source>Any try</source>
        <translation>Любая попытка</translation>
    </message>
    <message>
        <source>Export the history</source>
        <translation>Экспорт истории</translation>
    </message>
    <message>
        <source>Spreadsheet (%1)</source>
        <translation>Таблица (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln игра</numerusform>
            <numerusform>%Ln игры</numerusform>
            <numerusform>%Ln игр</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read.</source>
        <translation>Не удалось прочитать историю.</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Экспорт не удался</translation>
    </message>
    <message>
        <source>Any figure</source>
        <translation>Любой показатель</translation>
    </message>
</context>
<context>
    <name>surefoot::KeysTab</name>
    <message>
        <source>All games</source>
        <translation>Все игры</translation>
    </message>
    <message>
        <source>This key has a fixed job</source>
        <translation>Эту клавишу нельзя переназначить</translation>
    </message>
    <message>
        <source>Also used for “%1”</source>
        <translation>Также назначена на «%1»</translation>
    </message>
    <message>
        <source>Choose a command and press Space, then the key that you want.</source>
        <translation>Выберите команду, нажмите Пробел, а затем нужную клавишу.</translation>
    </message>
    <message>
        <source>Press a key for “%1”, or Esc to leave it as it is.</source>
        <translation>Нажмите клавишу для команды «%1» или Esc, чтобы ничего не менять.</translation>
    </message>
</context>
<context>
    <name>surefoot::LaunchFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Одно из: %1.</translation>
    </message>
    <message>
        <source>The same seed and first dig give the same board.</source>
        <translation>Одинаковые сид и первый ход дают одно и то же поле.</translation>
    </message>
    <message>
        <source>Minesweeper that never needs a guess.</source>
        <translation>Сапёр, в котором не нужно угадывать.</translation>
    </message>
</context>
<context>
    <name>surefoot::LookNames</name>
    <message>
        <source>Meadow</source>
        <translation>Луг</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>theme</comment>
        <translation>Классическая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Контрастная</translation>
    </message>
    <message>
        <source>Light or dark, as the system is</source>
        <translation>Светлая или тёмная, как в системе</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Как в системе</translation>
    </message>
</context>
<context>
    <name>surefoot::MainWindow</name>
    <message>
        <source>Achievement: %1</source>
        <translation>Достижение: %1</translation>
    </message>
    <message>
        <source>The settings cannot be saved</source>
        <translation>Не удаётся сохранить настройки</translation>
    </message>
    <message>
        <source>%1 cannot be written, so changes last until you quit.</source>
        <translation>Не удаётся записать %1, поэтому изменения действуют только до выхода.</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Не удалось открыть поле</translation>
    </message>
</context>
<context>
    <name>surefoot::Names</name>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Seconds played</source>
        <translation>Прошло секунд</translation>
    </message>
</context>
<context>
    <name>surefoot::NoticeCard</name>
    <message>
        <source>Speed figures</source>
        <translation>Показатели скорости</translation>
    </message>
</context>
<context>
    <name>surefoot::Options</name>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Показать версию.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>Неожиданный аргумент «%1».</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Не хватает %1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 принимает целое число от %2 до %3, а не «%4».</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not “%3”.</source>
        <translation>--%1 принимает одно из значений %2, а не «%3».</translation>
    </message>
    <message>
        <source>See “%1 --help”.</source>
        <translation>См. «%1 --help».</translation>
    </message>
</context>
<context>
    <name>surefoot::PauseCover</name>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Welcome back</source>
        <translation>С возвращением</translation>
    </message>
    <message>
        <source>Click or press %1 to go on</source>
        <translation>Чтобы продолжить, кликните или нажмите %1</translation>
    </message>
</context>
<context>
    <name>surefoot::Plot</name>
    <message>
        <source>No ranked games yet</source>
        <translation>Зачётных игр пока нет</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgramText</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Недостаточно памяти.</translation>
    </message>
</context>
<context>
    <name>surefoot::ProgressTab</name>
    <message>
        <source>%1, game by game</source>
        <translation>%1 по играм</translation>
    </message>
    <message>
        <source>Average of the last %L1</source>
        <translation>Среднее последних %L1</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>Одна игра</translation>
    </message>
    <message>
        <source>Seconds against 3BV</source>
        <translation>Секунды и 3BV</translation>
    </message>
    <message>
        <source>Best at this 3BV or more</source>
        <translation>Лучшее при таком 3BV и выше</translation>
    </message>
    <message>
        <source>What the losses were due to</source>
        <translation>Причины поражений</translation>
    </message>
</context>
<context>
    <name>surefoot::Prompt</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordNames</name>
    <message>
        <source>Unfinished</source>
        <translation>Не окончена</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Поражение</translation>
    </message>
    <message>
        <source>Abandoned</source>
        <translation>Брошена</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Окончена</translation>
    </message>
    <message>
        <source>First try</source>
        <translation>Первая попытка</translation>
    </message>
    <message>
        <source>Known board</source>
        <translation>Знакомое поле</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>Your best!</source>
        <translation>Ваш рекорд!</translation>
    </message>
    <message>
        <source>Rank %L1 of %L2</source>
        <translation>Место %L1 из %L2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Score %L1</source>
        <translation>Очки: %L1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>A new personal best!</source>
        <translation>Новый личный рекорд!</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импортирована</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsPage</name>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>This ends the game in play.</source>
        <translation>Текущая игра закончится.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>The game is no longer in the history.</source>
        <translation>Этой игры больше нет в истории.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>Another window is playing this game.</source>
        <translation>Эта игра идёт в другом окне.</translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message>
        <source>Play today’s board</source>
        <translation>Сыграть поле дня</translation>
    </message>
    <message>
        <source>Play this day’s board</source>
        <translation>Сыграть поле этого дня</translation>
    </message>
    <message>
        <source>Earned: %L1 of %L2</source>
        <translation>Получено: %L1 из %L2</translation>
    </message>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
    <message>
        <source>Most days in a row</source>
        <translation>Рекорд дней подряд</translation>
    </message>
    <message>
        <source>Days cleared</source>
        <translation>Пройдено дней</translation>
    </message>
    <message>
        <source>C&amp;ontinue</source>
        <translation>Пр&amp;одолжить</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>С&amp;мотреть</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Удалить %Ln игру? Это нельзя отменить.</numerusform>
            <numerusform>Удалить %Ln игры? Это нельзя отменить.</numerusform>
            <numerusform>Удалить %Ln игр? Это нельзя отменить.</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>A game cannot be deleted while it is being played, or while the history cannot be written.</source>
        <translation>Игру нельзя удалить, пока она идёт или пока история недоступна для записи.</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>Про&amp;гресс</translation>
    </message>
    <message>
        <source>These replays were imported, and are ranked only among themselves.</source>
        <translation>Эти повторы импортированы и сравниваются только между собой.</translation>
    </message>
    <message>
        <source>Only unassisted first tries on a new board count.</source>
        <translation>В зачёт идут только первые попытки на новом поле без помощи.</translation>
    </message>
    <message>
        <source>Of first tries on a new board. An abandoned game counts as not won.</source>
        <translation>По первым попыткам на новом поле. Брошенная игра считается невыигранной.</translation>
    </message>
    <message>
        <source>Every try counts. Only unassisted wins are ranked.</source>
        <translation>Учитывается каждая попытка. В рейтинг идут только победы без помощи.</translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
    <message>
        <source>This starts a new game.</source>
        <translation>Начнётся новая игра.</translation>
    </message>
    <message>
        <source>See the page “%1”.</source>
        <translation>См. вкладку «%1».</translation>
    </message>
</context>
<context>
    <name>surefoot::StatisticsDisplay</name>
    <message>
        <source>Played</source>
        <translation>Сыграно</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Серия</translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Лучшая серия</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Рекорд</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Медиана</translation>
    </message>
    <message>
        <source>Time played</source>
        <translation>Время в игре</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 мин</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 ч</translation>
    </message>
    <message>
        <source>Off the chart: %L1</source>
        <translation>Вне графика: %L1</translation>
    </message>
    <message>
        <source>Times by week, in seconds</source>
        <translation>Время по неделям, в секундах</translation>
    </message>
    <message>
        <source>Scores by week</source>
        <translation>Очки по неделям</translation>
    </message>
    <message>
        <source>Spread of times, in seconds</source>
        <translation>Разброс времени, в секундах</translation>
    </message>
    <message>
        <source>Spread of scores</source>
        <translation>Разброс очков</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
    </message>
    <message>
        <source>Mastery</source>
        <extracomment>The most wins within 100 games in a row.</extracomment>
        <translation>Мастерство</translation>
    </message>
</context>
<context>
    <name>surefoot::StoreNotices</name>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Показать папку</translation>
    </message>
    <message>
        <source>An earlier history was set aside</source>
        <translation>Прежняя история была отложена</translation>
    </message>
    <message>
        <source>The games that can still be read in it can be added to this one.</source>
        <translation>Игры, которые в ней ещё читаются, можно добавить в нынешнюю.</translation>
    </message>
    <message>
        <source>Rescue them</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Оставить</translation>
    </message>
</context>
<context>
    <name>surefoot::StreakCard</name>
    <message>
        <source>Days in a row</source>
        <translation>Дней подряд</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowCommands</name>
    <message>
        <source>&amp;New game</source>
        <translation>&amp;Новая игра</translation>
    </message>
    <message>
        <source>&amp;Try this game again</source>
        <translation>П&amp;ереиграть эту игру</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Пауза</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>&amp;Сложность</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>&amp;Watch the replay</source>
        <translation>&amp;Смотреть повтор</translation>
    </message>
    <message>
        <source>Speed figures</source>
        <translation>Показатели скорости</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>door</comment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Train</source>
        <comment>door</comment>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <comment>door</comment>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Analyse</source>
        <comment>door</comment>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Рекорды</translation>
    </message>
    <message>
        <source>&amp;Best games</source>
        <translation>&amp;Лучшие игры</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Статистика</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;История</translation>
    </message>
    <message>
        <source>&amp;Achievements</source>
        <translation>&amp;Достижения</translation>
    </message>
    <message>
        <source>&amp;Daily calendar</source>
        <translation>&amp;Календарь полей дня</translation>
    </message>
    <message>
        <source>Back &amp;up…</source>
        <translation>&amp;Резервная копия…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>И&amp;мпорт…</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Полный экран</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>&amp;Без звука</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Меню</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>&amp;Как играть</translation>
    </message>
    <message>
        <source>&amp;About Surefoot</source>
        <translation>&amp;О Surefoot</translation>
    </message>
    <message>
        <source>&amp;Progress</source>
        <translation>&amp;Прогресс</translation>
    </message>
    <message>
        <source>Import a &amp;folder…</source>
        <translation>Импорт п&amp;апки…</translation>
    </message>
</context>
<context>
    <name>surefoot::WindowKeys</name>
    <message>
        <source>Press Esc again to go to %1.</source>
        <translation>Ещё раз Esc — и откроется %1.</translation>
    </message>
    <message>
        <source>Your game is kept. %1 goes back to it.</source>
        <translation>Игра сохранена. Вернуться к ней: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::arcade::ArcadePage</name>
    <message>
        <source>Try this game</source>
        <translation>Сыграть эту игру</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Осталось секунд</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>finding</comment>
        <translation>Дальше</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksPage</name>
    <message>
        <source>Marathon</source>
        <translation>Марафон</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Спринт</translation>
    </message>
    <message>
        <source>Ultra</source>
        <translation>Ультра</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
    <message>
        <source>Lines left</source>
        <translation>Осталось линий</translation>
    </message>
    <message>
        <source>Endless, from level %L1</source>
        <translation>Бесконечная игра с уровня %L1</translation>
    </message>
    <message>
        <source>40 lines, against the clock</source>
        <translation>40 линий на время</translation>
    </message>
    <message>
        <source>2 minutes, for the score</source>
        <translation>2 минуты на очки</translation>
    </message>
    <message>
        <source>Set the starting level…</source>
        <translation>Начальный уровень…</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Мягкий сброс</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Жёсткий сброс</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Sprint finished!</source>
        <translation>Спринт пройден!</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Pieces a second</source>
        <translation>Фигур в секунду</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>Фигуры</translation>
    </message>
    <message>
        <source>&amp;Blocks</source>
        <translation>&amp;Блоки</translation>
    </message>
    <message>
        <source>This piece leaves a hole wherever it goes, so hold it and play the other.</source>
        <translation>Эта фигура везде оставит дыру. Отложите её в запас и сыграйте другой.</translation>
    </message>
    <message>
        <source>Every place leaves a hole. None leaves fewer than this one.</source>
        <translation>Дыра останется при любом положении. Здесь дыр меньше всего.</translation>
    </message>
    <message>
        <source>Here it gets rid of a hole.</source>
        <translation>Здесь она убирает дыру.</translation>
    </message>
    <message>
        <source>Here it leaves no hole. Places that leave none: %L1 of %L2.</source>
        <translation>Здесь она не оставляет дыр. Мест без дыр: %L1 из %L2.</translation>
    </message>
    <message>
        <source>Rows that it clears: %L1.</source>
        <translation>Уберёт линий: %L1.</translation>
    </message>
    <message>
        <source>It makes the top flatter, so more pieces fit next.</source>
        <translation>Верх станет ровнее, и подойдёт больше фигур.</translation>
    </message>
    <message>
        <source>No piece made a hole that it could have avoided.</source>
        <translation>Ни одной дыры, которой можно было избежать.</translation>
    </message>
    <message>
        <source>Needless holes</source>
        <translation>Лишние дыры</translation>
    </message>
    <message>
        <source>Key presses</source>
        <translation>Нажатия</translation>
    </message>
    <message>
        <source>Wasted presses</source>
        <translation>Лишние нажатия</translation>
    </message>
    <message>
        <source>Piece %L1</source>
        <translation>Фигура %L1</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>a mode of Blocks, in which rubble is cleared</comment>
        <translation>Раскопки</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Практика</translation>
    </message>
    <message>
        <source>10 rows of rubble, against the clock</source>
        <translation>10 линий завала на время</translation>
    </message>
    <message>
        <source>No gravity, with undo and hints</source>
        <translation>Без падения, с отменой и подсказками</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Поворот на 180°</translation>
    </message>
    <message>
        <source>Dug through!</source>
        <translation>Завал разобран!</translation>
    </message>
    <message>
        <source>Choose a piece to see a cleaner place. Next goes through them all.</source>
        <translation>Выберите фигуру, чтобы увидеть место получше. «Дальше» покажет все.</translation>
    </message>
    <message>
        <source>It went to the crosses, and covered an empty cell. At the rings it would have covered none.</source>
        <translation>На месте крестиков она накрыла пустую клетку. На месте кружков не накрыла бы.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена хода</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksRulebook</name>
    <message>
        <source>Bricklayer</source>
        <translation>Каменщик</translation>
    </message>
    <message>
        <source>Clear 1,000 lines in all.</source>
        <translation>Уберите 1000 линий за всё время.</translation>
    </message>
    <message>
        <source>Four at a blow</source>
        <translation>Одним махом</translation>
    </message>
    <message>
        <source>Clear four lines with one piece.</source>
        <translation>Уберите четыре линии одной фигурой.</translation>
    </message>
    <message>
        <source>With a twist</source>
        <translation>С подкруткой</translation>
    </message>
    <message>
        <source>Clear two lines with a T-spin.</source>
        <translation>Уберите две линии Т-спином.</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>В ударе</translation>
    </message>
    <message>
        <source>Clear lines with 5 pieces in a row.</source>
        <translation>Уберите линии 5 фигурами подряд.</translation>
    </message>
    <message>
        <source>Finish line</source>
        <translation>Финиш</translation>
    </message>
    <message>
        <source>Finish a Sprint.</source>
        <translation>Пройдите спринт.</translation>
    </message>
    <message>
        <source>Spotless</source>
        <translation>Ни пылинки</translation>
    </message>
    <message>
        <source>Empty the well.</source>
        <translation>Полностью очистите стакан.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksTexts</name>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>Поворот вправо</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>Поворот влево</translation>
    </message>
    <message>
        <source>Soft drop</source>
        <translation>Мягкий сброс</translation>
    </message>
    <message>
        <source>Hard drop</source>
        <translation>Жёсткий сброс</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Move and turn each piece as it falls. Its ghost shows where it will land, and you can hold one piece for later.</source>
        <translation>Двигайте и вращайте падающие фигуры. Тень показывает, куда фигура упадёт, а одну фигуру можно отложить в запас.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Мышь или касания</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Сдвиг</translation>
    </message>
    <message>
        <source>Drag sideways</source>
        <translation>Тянуть вбок</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Касание</translation>
    </message>
    <message>
        <source>Drag down</source>
        <translation>Тянуть вниз</translation>
    </message>
    <message>
        <source>Flick down</source>
        <translation>Смахнуть вниз</translation>
    </message>
    <message>
        <source>Flick up</source>
        <translation>Смахнуть вверх</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Поворот на 180°</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить ход</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена хода</translation>
    </message>
    <message>
        <source>A full row clears. The more rows at once, the more they pay, and every ten rows the pieces fall faster.</source>
        <translation>Заполненная линия исчезает. Чем больше разом, тем больше очков, а каждые десять линий фигуры ускоряются.</translation>
    </message>
    <message>
        <source>Turn a T into a tight gap for a T-spin: two rows then pay more than a plain four. Hard clears back to back, and clears in a row, pay extra.</source>
        <translation>Вверните Т в тесную щель: за такой Т-спин две линии дают больше, чем обычные четыре. Бэк-ту-бэк и комбо добавляют очков.</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::BlocksView</name>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Бэк-ту-бэк</translation>
    </message>
    <message>
        <source>Mini T-spin</source>
        <translation>Мини-Т-спин</translation>
    </message>
    <message>
        <source>T-spin</source>
        <translation>Т-спин</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Сингл</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Дабл</translation>
    </message>
    <message>
        <source>Triple</source>
        <translation>Трипл</translation>
    </message>
    <message>
        <source>Quad</source>
        <translation>Квад</translation>
    </message>
    <message>
        <source>Combo ×%L1</source>
        <translation>Комбо ×%L1</translation>
    </message>
    <message>
        <source>All clear!</source>
        <translation>Всё чисто!</translation>
    </message>
</context>
<context>
    <name>surefoot::blocks::WellPainter</name>
    <message>
        <source>Hold</source>
        <translation>Запас</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Heads the pieces that come next.</extracomment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Линии</translation>
    </message>
    <message>
        <source>Combo</source>
        <translation>Комбо</translation>
    </message>
    <message>
        <source>Back to back</source>
        <translation>Бэк-ту-бэк</translation>
    </message>
    <message>
        <source>Pieces/s</source>
        <translation>Фигур/с</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Pace</source>
        <extracomment>How far ahead of or behind the player&apos;s best time a race is.</extracomment>
        <translation>К рекорду</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::Adviser</name>
    <message>
        <source>Crush %L1: +%L2</source>
        <extracomment>%L1 is a count of candies, and %L2 their points.</extracomment>
        <translation>Раздавить %L1: +%L2</translation>
    </message>
    <message>
        <source>3/3  Tap the candy to crush it into the box. The more at once, the bigger the bonus!</source>
        <translation>3/3  Нажмите на конфеты, чтобы раздавить их и отправить в коробку. Чем больше разом, тем выше бонус!</translation>
    </message>
    <message>
        <source>1/3  Swap these two. Three of a kind that touch, in any shape, turn into candy.</source>
        <translation>1/3  Поменяйте их местами. Три одинаковых фрукта рядом, даже не в линию, станут конфетами.</translation>
    </message>
    <message>
        <source>2/3  Candy stays where it is. Swap again to make more, best right beside it.</source>
        <translation>2/3  Конфеты остаются на месте. Сделайте ещё обмен, лучше прямо рядом с ними.</translation>
    </message>
    <message>
        <source>Within five swaps, it can bring the goal to about %L1 of %L2.</source>
        <translation>За пять обменов можно набрать примерно %L1 из %L2.</translation>
    </message>
    <message>
        <source>Within five swaps, it can lead to about %L1 more points.</source>
        <translation>Примерный прирост очков за пять обменов: %L1.</translation>
    </message>
    <message>
        <source>Swap: +%L1</source>
        <translation>Обмен: +%L1</translation>
    </message>
    <message>
        <source>It reaches the goal.</source>
        <translation>Так цель будет достигнута.</translation>
    </message>
    <message>
        <source>Four in a group make a striped candy, which takes its whole row.</source>
        <translation>Группа из четырёх даёт полосатую конфету: она забирает всю строку.</translation>
    </message>
    <message>
        <source>Five in a group make a starred candy, which takes its row and column.</source>
        <translation>Группа из пяти даёт звёздную конфету: она забирает строку и столбец.</translation>
    </message>
    <message>
        <source>Six in a group make a rainbow candy, which takes all of its fruit.</source>
        <translation>Группа из шести даёт радужную конфету: она забирает все такие фрукты.</translation>
    </message>
    <message>
        <source>It joins separate candies into one of %L1.</source>
        <translation>Отдельные конфеты соединятся в группу из %L1.</translation>
    </message>
    <message>
        <source>It grows a candy to %L1, and each pays more than the last.</source>
        <translation>Группа вырастет до %L1, а каждая конфета дороже предыдущей.</translation>
    </message>
    <message>
        <source>It starts a new candy to build on.</source>
        <translation>Начнётся новая группа, которую можно растить.</translation>
    </message>
    <message>
        <source>No swap is left, and this makes room for new fruit.</source>
        <translation>Обменов не осталось, а так освободится место для новых фруктов.</translation>
    </message>
    <message>
        <source>What falls then makes new candy at no cost: at least %L1.</source>
        <translation>Упавшие фрукты даром дадут новые конфеты: не меньше %L1.</translation>
    </message>
    <message>
        <source>It costs no swap, and lets the waiting fruit fall in.</source>
        <translation>Обмен не тратится, а сверху упадут новые фрукты.</translation>
    </message>
    <message>
        <source>Within five swaps, it can reach the goal.</source>
        <translation>За пять обменов так можно достичь цели.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message>
        <source>Timed</source>
        <translation>На время</translation>
    </message>
    <message>
        <source>90 seconds</source>
        <translation>90 секунд</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>30 swaps</source>
        <translation>30 обменов</translation>
    </message>
    <message>
        <source>That was the last swap!</source>
        <translation>Это был последний обмен!</translation>
    </message>
    <message>
        <source>Zen</source>
        <translation>Дзен</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>Сколько захотите</translation>
    </message>
    <message>
        <source>Well played!</source>
        <translation>Отличная игра!</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Swaps left</source>
        <translation>Осталось обменов</translation>
    </message>
    <message>
        <source>Swap fruit into groups of three or more to make candy.
Crush joined candy when you like: the more at once, the more it pays.</source>
        <translation>Собирайте фрукты в группы от трёх — получатся конфеты.
Давите группы конфет когда угодно: чем больше разом, тем больше очков.</translation>
    </message>
    <message>
        <source>%1 a swap</source>
        <translation>%1 за обмен</translation>
    </message>
    <message>
        <source>Finish when you like. From 30 swaps on, it is ranked by the score a swap.</source>
        <translation>Заканчивайте когда угодно. От 30 обменов в зачёт идут очки за обмен.</translation>
    </message>
    <message>
        <source>Finish</source>
        <extracomment>Ends a game of Zen. Not Quit.</extracomment>
        <translation>Закончить</translation>
    </message>
    <message>
        <source>In the box</source>
        <translation>В коробке</translation>
    </message>
    <message>
        <source>Largest crush</source>
        <translation>Самая большая группа</translation>
    </message>
    <message>
        <source>Per swap</source>
        <translation>За обмен</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Обмены</translation>
    </message>
    <message>
        <source>&amp;Candy</source>
        <translation>&amp;Конфеты</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Goals and stars</source>
        <translation>Цели и звёзды</translation>
    </message>
    <message>
        <source>Out of swaps</source>
        <translation>Обмены кончились</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Уровень %L1</translation>
    </message>
    <message>
        <source>First rules</source>
        <extracomment>The older rules.</extracomment>
        <translation>Прежние правила</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Следующий уровень</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>Выбрать уровень</translation>
    </message>
    <message>
        <source>Fill the order: %1. A candy counts as its fruit.</source>
        <translation>Соберите заказ: %1. Конфета засчитывается как фрукт, из которого сделана.</translation>
    </message>
    <message>
        <source>Break every crate, with a crush beside it or a special that hits it.</source>
        <translation>Разбейте все ящики: давите конфеты рядом или попадайте особой конфетой.</translation>
    </message>
    <message>
        <source>Make one joined candy of %L1, without crushing it.</source>
        <translation>Соедините конфеты в одну группу из %L1 и не давите её.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln обмен</numerusform>
            <numerusform>%Ln обмена</numerusform>
            <numerusform>%Ln обменов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message>
        <source>All stars</source>
        <extracomment>The stars earned in all the levels together.</extracomment>
        <translation>Всего звёзд</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Crush some candy, and new fruit falls in.</source>
        <translation>Раздавите конфеты — упадут новые фрукты.</translation>
    </message>
    <message>
        <source>Goal reached!</source>
        <translation>Цель достигнута!</translation>
    </message>
    <message>
        <source>An order</source>
        <comment>of sweets, to be filled</comment>
        <translation>Заказ</translation>
    </message>
    <message>
        <source>Crates</source>
        <translation>Ящики</translation>
    </message>
    <message>
        <source>One candy</source>
        <translation>Одна группа</translation>
    </message>
    <message>
        <source>With a hint, a win earns one star.</source>
        <translation>С подсказкой победа даёт одну звезду.</translation>
    </message>
    <message>
        <source>No swap makes a group</source>
        <translation>Ни один обмен не даёт группы</translation>
    </message>
    <message>
        <source>For spare swaps</source>
        <translation>За запас обменов</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyRulebook</name>
    <message>
        <source>Confectioner</source>
        <translation>Кондитер</translation>
    </message>
    <message>
        <source>Box 2,000 candies in all.</source>
        <translation>Отправьте в коробку 2000 конфет за всё время.</translation>
    </message>
    <message>
        <source>Worth the wait</source>
        <translation>Стоило ждать</translation>
    </message>
    <message>
        <source>Crush 15 candies at once.</source>
        <translation>Раздавите 15 конфет разом.</translation>
    </message>
    <message>
        <source>Sugar rush</source>
        <translation>Сладкая жизнь</translation>
    </message>
    <message>
        <source>Rush order</source>
        <translation>Срочный заказ</translation>
    </message>
    <message>
        <source>Score 1,000 in a Timed game.</source>
        <translation>Наберите 1000 очков в игре на время.</translation>
    </message>
    <message>
        <source>Unhurried</source>
        <translation>Не спеша</translation>
    </message>
    <message>
        <source>Make 100 swaps in one Zen game.</source>
        <translation>Сделайте 100 обменов за игру в режиме «Дзен».</translation>
    </message>
    <message>
        <source>Two for one</source>
        <translation>Два в одном</translation>
    </message>
    <message>
        <source>Make two groups with one swap.</source>
        <translation>Соберите две группы одним обменом.</translation>
    </message>
    <message>
        <source>Crush 30 candies at once.</source>
        <translation>Раздавите 30 конфет разом.</translation>
    </message>
    <message>
        <source>Pinstripe</source>
        <translation>В полоску</translation>
    </message>
    <message>
        <source>Make a striped candy.</source>
        <translation>Сделайте полосатую конфету.</translation>
    </message>
    <message>
        <source>Shooting star</source>
        <translation>Падающая звезда</translation>
    </message>
    <message>
        <source>Make a starred candy.</source>
        <translation>Сделайте звёздную конфету.</translation>
    </message>
    <message>
        <source>Over the rainbow</source>
        <translation>Над радугой</translation>
    </message>
    <message>
        <source>Make a rainbow candy.</source>
        <translation>Сделайте радужную конфету.</translation>
    </message>
    <message>
        <source>Chain reaction</source>
        <translation>Цепная реакция</translation>
    </message>
    <message>
        <source>Crush 4 special candies at once.</source>
        <translation>Раздавите 4 особые конфеты разом.</translation>
    </message>
    <message>
        <source>Windfall</source>
        <translation>С неба упало</translation>
    </message>
    <message>
        <source>Make 15 candies with one fall.</source>
        <translation>Получите 15 конфет за одно падение.</translation>
    </message>
    <message>
        <source>Master plan</source>
        <translation>Хитрый план</translation>
    </message>
    <message>
        <source>Score 6,000 in a game of Moves.</source>
        <translation>Наберите 6000 очков в режиме «Ходы».</translation>
    </message>
    <message>
        <source>Unpacked</source>
        <translation>Распаковка</translation>
    </message>
    <message>
        <source>Break 100 crates in all.</source>
        <translation>Разбейте в сумме 100 ящиков.</translation>
    </message>
    <message>
        <source>Open for business</source>
        <translation>Мы открылись</translation>
    </message>
    <message>
        <source>Win a level.</source>
        <translation>Пройдите уровень.</translation>
    </message>
    <message>
        <source>Sold out</source>
        <translation>Всё распродано</translation>
    </message>
    <message>
        <source>Win every level.</source>
        <translation>Пройдите все уровни.</translation>
    </message>
    <message>
        <source>Star baker</source>
        <translation>Звёздный кондитер</translation>
    </message>
    <message>
        <source>Earn 60 stars in the levels.</source>
        <translation>Получите 60 звёзд на уровнях.</translation>
    </message>
    <message>
        <source>Not a crumb</source>
        <translation>Ни крошки</translation>
    </message>
    <message>
        <source>Crush the whole tray at once.</source>
        <translation>Раздавите весь поднос разом.</translation>
    </message>
    <message>
        <source>Just in time</source>
        <translation>В последний момент</translation>
    </message>
    <message>
        <source>Win a level with its last swap.</source>
        <translation>Пройдите уровень последним обменом.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyTexts</name>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Pick or crush</source>
        <translation>Выбрать или раздавить</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Озвучить соседние клетки</translation>
    </message>
    <message>
        <source>Swap two fruits that lie side by side, so that three or more of a kind touch. Any shape counts.</source>
        <translation>Поменяйте местами два соседних фрукта, чтобы соприкоснулись три одинаковых или больше. Форма не важна.</translation>
    </message>
    <message>
        <source>They turn into candy where they stand. Nothing falls yet, so you can add more candy beside it.</source>
        <translation>Они превратятся в конфеты прямо на месте. Пока ничего не падает, так что рядом можно добавить ещё.</translation>
    </message>
    <message>
        <source>Tap candy to crush all that is joined to it into the box. Waiting pays a larger bonus, but crowds the tray.</source>
        <translation>Нажмите на конфету, чтобы раздавить всю её группу и отправить в коробку. Если подождать, бонус больше, но на подносе теснее.</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Mouse or touch</source>
        <translation>Мышь или касания</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Курсор</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Обмен</translation>
    </message>
    <message>
        <source>Drag, or tap both fruits</source>
        <translation>Потянуть или нажать оба фрукта</translation>
    </message>
    <message>
        <source>Crush</source>
        <translation>Раздавить</translation>
    </message>
    <message>
        <source>Tap the candy</source>
        <translation>Нажать на конфету</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Уровень</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить ход</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена хода</translation>
    </message>
    <message>
        <source>Groups of four, five and six make specials, which take a row, a cross, or all of one fruit. A crate breaks beside a crush.</source>
        <translation>Группы из четырёх, пяти и шести дают особые конфеты: они забирают строку, крест или все фрукты одного вида. Ящик ломается, если давить рядом.</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyView</name>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Обменов нет: всё перемешано</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln обмен</numerusform>
            <numerusform>%Ln обмена</numerusform>
            <numerusform>%Ln обменов</numerusform>
        </translation>
    </message>
    <message>
        <source>No better move was found.</source>
        <translation>Ходов лучше не найдено.</translation>
    </message>
    <message>
        <source>These moves cost most, by an estimate that looks five swaps ahead.</source>
        <translation>Эти ходы обошлись дороже всего — по оценке на пять обменов вперёд.</translation>
    </message>
    <message>
        <source>Best moves</source>
        <extracomment>How many of the player&apos;s moves were the best that was found.</extracomment>
        <translation>Лучшие ходы</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 из %L2</translation>
    </message>
    <message>
        <source>Move %L1</source>
        <extracomment>What a move cost, as in &quot;Lost: 300 points&quot;.</extracomment>
        <translation>Ход %L1</translation>
    </message>
    <message>
        <source>%L1 of the goal</source>
        <translation>%L1 к цели</translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln обмен в запасе</numerusform>
            <numerusform>%Ln обмена в запасе</numerusform>
            <numerusform>%Ln обменов в запасе</numerusform>
        </translation>
    </message>
    <message>
        <source>Lost: %1</source>
        <translation>Потеря: %1</translation>
    </message>
    <message>
        <source>Within five swaps, each leads to about:</source>
        <translation>За пять обменов они дают примерно:</translation>
    </message>
    <message>
        <source>Yours, crossed out</source>
        <translation>Ваш, зачёркнутый</translation>
    </message>
    <message>
        <source>The gold one</source>
        <translation>Золотой</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayPainter</name>
    <message>
        <source>Swaps</source>
        <translation>Обмены</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Цель</translation>
    </message>
</context>
<context>
    <name>surefoot::candy::TrayReader</name>
    <message>
        <source>paused</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>candy, %L1 joined, worth %L2</source>
        <translation>конфета, в группе %L1, очки: %L2</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>клубника</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>апельсин</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>банан</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>груша</translation>
    </message>
    <message>
        <source>blueberries</source>
        <translation>черника</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>виноград</translation>
    </message>
    <message>
        <source>%1, picked</source>
        <translation>%1, выбрано</translation>
    </message>
    <message>
        <source>No group. They slid back.</source>
        <translation>Группы нет. Фрукты вернулись на место.</translation>
    </message>
    <message>
        <source>New candy: %L1.</source>
        <translation>Новых конфет: %L1.</translation>
    </message>
    <message>
        <source>Crushed: %L1. Points: %L2.</source>
        <translation>Раздавлено: %L1. Очки: %L2.</translation>
    </message>
    <message>
        <source>No swaps left: reshuffled</source>
        <translation>Обменов нет: всё перемешано</translation>
    </message>
    <message>
        <source>Crush the candy at %1.</source>
        <translation>Раздавите конфету: %1.</translation>
    </message>
    <message>
        <source>Swap %1 with %2.</source>
        <translation>Поменяйте местами: %1 и %2.</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>ящик</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>нет клетки</translation>
    </message>
    <message>
        <source>striped</source>
        <translation>полосатая</translation>
    </message>
    <message>
        <source>starred</source>
        <translation>звёздная</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>радужная</translation>
    </message>
    <message>
        <source>Next to fall in this column: %1.</source>
        <translation>В этот столбец упадут: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Analyze</name>
    <message>
        <source>One position after another, or - for standard input.</source>
        <translation>Позиции одна за другой или - для стандартного ввода.</translation>
    </message>
    <message>
        <source>o is proved safe, and * a mine.</source>
        <translation>o — заведомо безопасно, * — мина.</translation>
    </message>
    <message>
        <source>The chances are exact, then rounded.</source>
        <translation>Вероятности посчитаны точно и округлены.</translation>
    </message>
    <message>
        <source>The chances are estimates: the position is too tangled to count.</source>
        <translation>Вероятности приблизительны: позиция слишком запутанна для подсчёта.</translation>
    </message>
    <message>
        <source>Also name the tile to open.</source>
        <translation>Также указать, какую клетку открыть.</translation>
    </message>
    <message>
        <source>Open %1.</source>
        <translation>Откройте %1.</translation>
    </message>
    <message>
        <source>The board is cleared: there is nothing left to do.</source>
        <translation>Поле пройдено: делать больше нечего.</translation>
    </message>
    <message>
        <source>Flag %1.</source>
        <translation>Поставьте флаг на %1.</translation>
    </message>
    <message>
        <source>Guess %1.</source>
        <translation>Откройте наугад %1.</translation>
    </message>
    <message>
        <source>See the %1 at %2.</source>
        <translation>См. число %1 в клетке %2.</translation>
    </message>
    <message>
        <source>Give the chance of a mine on every tile.</source>
        <translation>Показать вероятность мины в каждой клетке.</translation>
    </message>
    <message>
        <source>Give the next step, and the reason for it.</source>
        <translation>Показать следующий шаг и его обоснование.</translation>
    </message>
    <message>
        <source>%1: safe %2%, wins %3%</source>
        <translation>%1: безопасно %2 %, победа %3 %</translation>
    </message>
    <message>
        <source>tied with the best</source>
        <translation>наравне с лучшим</translation>
    </message>
    <message>
        <source>teaches nothing</source>
        <translation>ничего не сообщает</translation>
    </message>
    <message>
        <source>Also list the moves worth weighing, by their chance of winning.</source>
        <translation>Также вывести стоящие внимания ходы в порядке шансов на победу.</translation>
    </message>
    <message>
        <source>How many layouts to play out where that chance is not exact. The default is 400.</source>
        <translation>Сколько расстановок доигрывать, если шанс не точен. По умолчанию 400.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Autoplay</name>
    <message>
        <source>How many games.</source>
        <translation>Число игр.</translation>
    </message>
    <message>
        <source>The first dig. By default the player chooses.</source>
        <translation>Первый ход. По умолчанию выбирает игрок.</translation>
    </message>
    <message>
        <source>safe (the default) keeps the first tile clear, and opening its 3×3.</source>
        <translation>safe (по умолчанию) оставляет без мин первую клетку, а opening — её квадрат 3×3.</translation>
    </message>
    <message>
        <source>Won %L1 of %L2: %L3% with a standard error of %L4, in %L5 s.</source>
        <translation>Побед: %L1 из %L2, то есть %L3% со стандартной ошибкой %L4, за %L5 с.</translation>
    </message>
    <message>
        <source>Play random boards, and count the wins.</source>
        <translation>Сыграть случайные поля и подсчитать победы.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Cli</name>
    <message>
        <source>Surefoot’s Minesweeper engine. The commands:</source>
        <translation>Движок сапёра Surefoot. Команды:</translation>
    </message>
    <message>
        <source>There is no command “%1”. The commands: %2.</source>
        <translation>Команды «%1» нет. Команды: %2.</translation>
    </message>
    <message>
        <source>Name a command: %1.</source>
        <translation>Укажите команду: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::ClicksCommand</name>
    <message>
        <source>A position does not say where the mines are.</source>
        <translation>В позиции не указано, где лежат мины.</translation>
    </message>
    <message>
        <source>Fewest clicks: %1</source>
        <translation>Минимум кликов: %1</translation>
    </message>
    <message>
        <source>Fewest clicks found, not proved: %1</source>
        <translation>Наименьшее найденное число кликов, без доказательства: %1</translation>
    </message>
    <message>
        <source>Find the fewest clicks that clear a board.</source>
        <translation>Найти минимум кликов, чтобы пройти поле.</translation>
    </message>
    <message>
        <source>Layouts or a replay, or - for standard input.</source>
        <translation>Расстановки или повтор, либо - для стандартного ввода.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Files</name>
    <message>
        <source>A board or replay in any format, or - for standard input.</source>
        <translation>Поле или повтор в любом формате или - для стандартного ввода.</translation>
    </message>
    <message>
        <source>Won in %L1 s.</source>
        <translation>Победа за %L1 с.</translation>
    </message>
    <message>
        <source>Lost after %L1 s.</source>
        <translation>Поражение через %L1 с.</translation>
    </message>
    <message>
        <source>Left unfinished after %L1 s.</source>
        <translation>Игра прервана через %L1 с.</translation>
    </message>
    <message>
        <source>Format: %1</source>
        <translation>Формат: %1</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Поле: %1</translation>
    </message>
    <message>
        <source>3BV: %1</source>
        <translation>3BV: %1</translation>
    </message>
    <message>
        <source>Share code: %1</source>
        <translation>Код поля: %1</translation>
    </message>
    <message>
        <source>The file to write: .txt, .mbf or .evf.</source>
        <translation>Файл для записи: .txt, .mbf или .evf.</translation>
    </message>
    <message>
        <source>Describe a board or replay.</source>
        <translation>Описать поле или повтор.</translation>
    </message>
    <message>
        <source>Write a board or replay in another format.</source>
        <translation>Записать поле или повтор в другом формате.</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Игрок: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Generate</name>
    <message>
        <source>The first dig. The default is the middle.</source>
        <translation>Первый ход. По умолчанию — центр.</translation>
    </message>
    <message>
        <source>How many boards. The default is 1.</source>
        <translation>Число полей. По умолчанию — 1.</translation>
    </message>
    <message>
        <source>no-guess (the default) or classic.</source>
        <translation>no-guess (по умолчанию) или classic.</translation>
    </message>
    <message>
        <source>For classic: opening (the default) keeps the start’s 3×3 clear, and safe only the start.</source>
        <translation>Для classic: opening (по умолчанию) оставляет без мин квадрат 3×3 на старте, а safe — только стартовую клетку.</translation>
    </message>
    <message>
        <source>--first-click safe needs --mode classic.</source>
        <translation>Для --first-click safe нужен --mode classic.</translation>
    </message>
    <message>
        <source>No board of %1 that needs no guess was found from %2. Try fewer mines, or --mode classic.</source>
        <translation>Не найдено поле %1 без угадывания со стартом в %2. Попробуйте меньше мин или --mode classic.</translation>
    </message>
    <message>
        <source>Make boards.</source>
        <translation>Создать поля.</translation>
    </message>
    <message>
        <source>The hardest logic needed: %1.</source>
        <translation>Самая сложная нужная логика: %1.</translation>
    </message>
    <message>
        <source>Only no-guess boards have a --grade.</source>
        <translation>--grade есть только у полей no-guess.</translation>
    </message>
    <message>
        <source>No board of %1 with the grade %2 was found. Try another grade, or none.</source>
        <translation>Не найдено поле %1 с уровнем логики %2. Попробуйте другой уровень или не указывайте его.</translation>
    </message>
    <message>
        <source>Single numbers must run out at least so many times.</source>
        <translation>Сколько раз, как минимум, для хода должно не хватить одного числа.</translation>
    </message>
    <message>
        <source>A pattern that the board needs: %1.</source>
        <translation>Паттерн, без которого поле не пройти: %1.</translation>
    </message>
    <message>
        <source>The range of the board’s 3BV, such as 100-120.</source>
        <translation>Диапазон 3BV поля, например 100-120.</translation>
    </message>
    <message>
        <source>--bbbv takes a range such as 100-120, not “%1”.</source>
        <translation>--bbbv принимает диапазон вида 100-120, а не «%1».</translation>
    </message>
    <message>
        <source>Only no-guess boards have --stalls or a --pattern.</source>
        <translation>--stalls и --pattern бывают только у полей без угадывания.</translation>
    </message>
    <message>
        <source>No board of %1 that fits the order was found. Ask for less, or change the size.</source>
        <translation>Поле %1, отвечающее заказу, не найдено. Смягчите условия или измените размер.</translation>
    </message>
    <message>
        <source>Patterns are those of the square grid.</source>
        <translation>Паттерны есть только для квадратной сетки.</translation>
    </message>
    <message>
        <source>Only a --puzzle has a --difficulty.</source>
        <translation>--difficulty задаётся только вместе с --puzzle.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::History</name>
    <message>
        <source>opened %1 of %2</source>
        <translation>открыто %1 из %2</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>очки: %1</translation>
    </message>
    <message>
        <source>List the stored games, oldest first.</source>
        <translation>Вывести сохранённые игры, начиная со старых.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Файл для записи.</translation>
    </message>
    <message>
        <source>Write the whole history as one file.</source>
        <translation>Записать всю историю в один файл.</translation>
    </message>
    <message>
        <source>A history, a replay, a set of replays, or a folder of them.</source>
        <translation>История, повтор, набор повторов или папка с ними.</translation>
    </message>
    <message>
        <source>Add backups and replays to the history.</source>
        <translation>Добавить резервные копии и повторы в историю.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::InsightsCommand</name>
    <message>
        <source>steps: %L1, usual time: %2, time lost: %3, mistakes: %L4</source>
        <translation>шагов: %L1, обычное время: %2, потеряно: %3, ошибок: %L4</translation>
    </message>
    <message>
        <source>Show which patterns cost you time, over all your games.</source>
        <translation>Показать по всем играм, на каких паттернах вы теряете время.</translation>
    </message>
    <message>
        <source>Only the replays that were imported under this name.</source>
        <translation>Только повторы, импортированные под этим именем.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Progress</name>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Не удалось записать вывод: %1.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Готово %L1 из %L2</translation>
    </message>
    <message>
        <source>Searching: %L1% of the limit used</source>
        <translation>Поиск: израсходовано %L1% лимита</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Puzzles</name>
    <message>
        <source>Make puzzles. They need no --size.</source>
        <translation>Создать задачи. --size не обязателен.</translation>
    </message>
    <message>
        <source>Of a puzzle, from 1 to 5. The default is 3.</source>
        <translation>Сложность задачи, от 1 до 5. По умолчанию 3.</translation>
    </message>
    <message>
        <source>A puzzle has no --%1.</source>
        <translation>У задачи нет параметра --%1.</translation>
    </message>
    <message>
        <source>A puzzle has up to %1 tiles, and at least two of them are safe.</source>
        <translation>В задаче не больше %1 клеток, и хотя бы две из них безопасны.</translation>
    </message>
    <message>
        <source>No such puzzle was found. Ask for less, or change the size.</source>
        <translation>Такая задача не найдена. Смягчите условия или измените размер.</translation>
    </message>
    <message>
        <source>Print the puzzles of the campaign.</source>
        <translation>Вывести задачи кампании.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::Review</name>
    <message>
        <source>Chord %1</source>
        <translation>Аккорд %1</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>Открыть %1</translation>
    </message>
    <message>
        <source>A replay in any format, or - for standard input.</source>
        <translation>Повтор в любом формате или - для стандартного ввода.</translation>
    </message>
    <message>
        <source>This is a board, so there are no moves to review.</source>
        <translation>Это поле, так что ходов для разбора нет.</translation>
    </message>
    <message>
        <source>Judge every dig and chord of a replay.</source>
        <translation>Оценить каждое открытие клетки и каждый аккорд в повторе.</translation>
    </message>
</context>
<context>
    <name>surefoot::cli::SharedFlags</name>
    <message>
        <source>Print one JSON object a line.</source>
        <translation>Выводить по одному объекту JSON в строке.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all.</source>
        <translation>Сколько ядер использовать. По умолчанию — все.</translation>
    </message>
    <message>
        <source>The board, such as 30x16/99.</source>
        <translation>Поле, например 30x16/99.</translation>
    </message>
    <message>
        <source>The same seed gives the same boards.</source>
        <translation>Одинаковый сид даёт одинаковые поля.</translation>
    </message>
    <message>
        <source>How hard to think about a guess, from 0 (just the lowest chance) to %1. The default is %2.</source>
        <translation>Глубина расчёта хода наугад: от 0 (просто наименьшая вероятность мины) до %1. По умолчанию — %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Activity</name>
    <message>
        <source>Flags left</source>
        <translation>Осталось флагов</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Паттерн</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>That tile is provably safe.</source>
        <translation>Можно доказать, что эта клетка безопасна.</translation>
    </message>
    <message>
        <source>That tile is provably a mine.</source>
        <translation>Можно доказать, что здесь мина.</translation>
    </message>
    <message>
        <source>That would be a guess: the numbers allow both a mine and none there.</source>
        <translation>Это был бы ход наугад: по числам мина там может и быть, и не быть.</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Не в этот раз</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>Goes on to the next drill.</extracomment>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Find what can be proved</source>
        <translation>Найдите верный ход</translation>
    </message>
    <message>
        <source>Dig one tile that must be safe, or flag one that must be a mine. The flags on the board are right.</source>
        <translation>Откройте заведомо безопасную клетку или поставьте флаг там, где точно мина. Флаги на поле верны.</translation>
    </message>
    <message>
        <source>That is proved too, but there is a harder step among the lit tiles.</source>
        <translation>Это тоже доказано, но среди подсвеченных клеток есть шаг потруднее.</translation>
    </message>
    <message>
        <source>Look among the lit tiles.</source>
        <translation>Ищите среди подсвеченных клеток.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Показать ответ</translation>
    </message>
    <message>
        <source>Show the proof</source>
        <translation>Доказательство</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalyseNotices</name>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>No layout fits this</source>
        <translation>Ни одна расстановка не подходит</translation>
    </message>
    <message>
        <source>The count of mines does not fit the numbers. Mend one or the other.</source>
        <translation>Количество мин не сходится с числами на поле. Исправьте одно или другое.</translation>
    </message>
    <message>
        <source>The marked numbers cannot all be right.</source>
        <translation>Отмеченные числа не могут быть верны все сразу.</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Размер и мины…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена хода</translation>
    </message>
    <message>
        <source>Draw a board, or paste one.</source>
        <translation>Нарисуйте поле или вставьте его.</translation>
    </message>
    <message>
        <source>Point at a tile and press its number, F for a flag, or Delete to cover it. Or paint with the buttons below.</source>
        <translation>Наведите на клетку и нажмите её цифру, F для флага или Delete, чтобы закрыть её. Или рисуйте кнопками внизу.</translation>
    </message>
    <message>
        <source>Safe tiles: %L1</source>
        <translation>Безопасных клеток: %L1</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>The board is cleared.</source>
        <translation>Поле пройдено.</translation>
    </message>
    <message>
        <source>No tile is safe</source>
        <translation>Безопасных клеток нет</translation>
    </message>
    <message>
        <source>No safe tile was found</source>
        <translation>Безопасная клетка не найдена</translation>
    </message>
    <message>
        <source>This position is too tangled to weigh its moves.</source>
        <translation>Позиция слишком запутанна, чтобы оценить ходы.</translation>
    </message>
    <message>
        <source>The exact chance of winning the whole game:</source>
        <translation>Точный шанс пройти всё поле:</translation>
    </message>
    <message>
        <source>The chance of winning, from games played out:</source>
        <translation>Шанс на победу по результатам симуляций:</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Наравне</translation>
    </message>
    <message>
        <source>Teaches nothing</source>
        <translation>Ничего не сообщает</translation>
    </message>
    <message>
        <source>No guess is needed</source>
        <translation>Угадывать не нужно</translation>
    </message>
    <message>
        <source>It needs a guess</source>
        <translation>Придётся угадывать</translation>
    </message>
    <message>
        <source>No way without a guess was found</source>
        <translation>Путь без угадывания не найден</translation>
    </message>
    <message>
        <source>Logic clears it from the ringed tile.</source>
        <translation>От обведённой клетки поле проходится одной логикой.</translation>
    </message>
    <message>
        <source>From the ringed tile, logic runs out at the lit ones.</source>
        <translation>От обведённой клетки логики хватает только до подсвеченных.</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Играть на этом поле</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Уровень логики</translation>
    </message>
    <message>
        <source>Check the marked tiles</source>
        <translation>Проверьте отмеченные клетки</translation>
    </message>
    <message>
        <source>They may be misread. Correct one, and all that look the same follow.</source>
        <translation>Возможно, они распознаны неверно. Исправьте одну, и изменятся все такие же.</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>Всё верно</translation>
    </message>
    <message>
        <source>Close the picture</source>
        <translation>Закрыть картинку</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Лучший ход</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnalysePage</name>
    <message>
        <source>Cannot open the board</source>
        <translation>Не удалось открыть поле</translation>
    </message>
    <message>
        <source>The editor takes boards of up to %1×%1. Open this one under Play.</source>
        <translation>Редактор принимает поля до %1×%1. Откройте это поле в разделе «Игра».</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Скопировано</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Кто его вставит, получит это поле.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Осталось флагов</translation>
    </message>
    <message>
        <source>Mines</source>
        <translation>Мины</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Расстановка</translation>
    </message>
    <message>
        <source>Size and mines…</source>
        <translation>Размер и мины…</translation>
    </message>
    <message>
        <source>All that look the same followed</source>
        <translation>Изменились все такие же клетки</translation>
    </message>
    <message>
        <source>Tiles changed: %L1. %2 takes it back.</source>
        <translation>Изменено клеток: %L1. Отмена: %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileText</name>
    <message>
        <source>A board or replay may take up to %1 MiB.</source>
        <translation>Поле или повтор может занимать до %1 МиБ.</translation>
    </message>
    <message>
        <source>This is not a board or replay in any known format.</source>
        <translation>Это не поле и не повтор известного формата.</translation>
    </message>
    <message>
        <source>This is a set of replays. Import it, and open them from the history.</source>
        <translation>Это набор повторов. Импортируйте его и открывайте их из истории.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::AnyFileWriter</name>
    <message>
        <source>The name must end in .txt or .mbf for a board, or .evf for a replay.</source>
        <translation>Имя должно оканчиваться на .txt или .mbf для поля либо на .evf для повтора.</translation>
    </message>
    <message>
        <source>A position cannot be converted: it does not say where the mines are.</source>
        <translation>Позицию нельзя преобразовать: в ней не указано, где мины.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardFileText</name>
    <message>
        <source>A second board begins here. Keep one to a file.</source>
        <translation>Здесь начинается второе поле. В файле должно быть только одно.</translation>
    </message>
    <message>
        <source>The board mixes a layout’s mines (*) with a position’s numbers or flags.</source>
        <translation>В поле смешаны мины расстановки (*) и числа или флаги позиции.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardLinkText</name>
    <message>
        <source>The link is mistyped or incomplete: its mines do not fit its size.</source>
        <translation>Ссылка набрана с ошибкой или неполна: мины не соответствуют размеру.</translation>
    </message>
    <message>
        <source>This ID holds only a seed. Dig a tile in that game, and then copy the ID under Game → Specific.</source>
        <translation>В этом ID только сид. Откройте клетку в той игре, затем скопируйте ID из Game → Specific.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardOpener</name>
    <message>
        <source>Open a board or replay</source>
        <translation>Открыть поле или повтор</translation>
    </message>
    <message>
        <source>Boards and replays (%1)</source>
        <translation>Поля и повторы (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Буфер обмена</translation>
    </message>
    <message>
        <source>The dropped text</source>
        <translation>Перетащенный текст</translation>
    </message>
    <message>
        <source>Cannot open the board</source>
        <translation>Не удалось открыть поле</translation>
    </message>
    <message>
        <source>Open a board</source>
        <translation>Открыть поле</translation>
    </message>
    <message>
        <source>Opening this board ends the game in play.</source>
        <translation>Если открыть это поле, текущая игра закончится.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>The dropped picture</source>
        <translation>Перетащенная картинка</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>Открыта %Ln клетка.</numerusform>
            <numerusform>Открыты %Ln клетки.</numerusform>
            <numerusform>Открыто %Ln клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>paused</source>
        <translation>пауза</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>covered</source>
        <translation>закрыто</translation>
    </message>
    <message>
        <source>flag</source>
        <translation>флаг</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>знак вопроса</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>начните здесь</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>мина</translation>
    </message>
    <message>
        <source>wrong flag</source>
        <translation>неверный флаг</translation>
    </message>
    <message>
        <source>%1, %2% chance of a mine</source>
        <translation>%1, вероятность мины %2%</translation>
    </message>
    <message>
        <source>Flags set: %L1.</source>
        <translation>Поставлено флагов: %L1.</translation>
    </message>
    <message>
        <source>%1, too many flags</source>
        <translation>%1, слишком много флагов</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardSaver</name>
    <message>
        <source>Text layout (%1)</source>
        <translation>Расстановка текстом (%1)</translation>
    </message>
    <message>
        <source>Board (%1)</source>
        <translation>Поле (%1)</translation>
    </message>
    <message>
        <source>Replay (%1)</source>
        <translation>Повтор (%1)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Экспорт не удался</translation>
    </message>
    <message>
        <source>Position (%1)</source>
        <translation>Позиция (%1)</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Слишком много мин для чистого старта 3×3: максимум %Ln.</numerusform>
            <numerusform>Слишком много мин для чистого старта 3×3: максимум %Ln.</numerusform>
            <numerusform>Слишком много мин для чистого старта 3×3: максимум %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Слишком много мин для безопасного старта: максимум %Ln.</numerusform>
            <numerusform>Слишком много мин для безопасного старта: максимум %Ln.</numerusform>
            <numerusform>Слишком много мин для безопасного старта: максимум %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Плотность %1%. Поместится от 0 до %Ln мины.</numerusform>
            <numerusform>Плотность %1%. Поместится от 0 до %Ln мин.</numerusform>
            <numerusform>Плотность %1%. Поместится от 0 до %Ln мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sides run from 1 to %L1.</source>
        <translation>Длина стороны — от 1 до %L1.</translation>
    </message>
    <message>
        <source>Whichever way fills the window</source>
        <translation>Поворачивать под окно</translation>
    </message>
    <message>
        <source>Always upright</source>
        <translation>Всегда вертикально</translation>
    </message>
    <message>
        <source>Always on their side</source>
        <translation>Всегда горизонтально</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>Строк больше, чем указано в заголовке (%n).</numerusform>
            <numerusform>Строк больше, чем указано в заголовке (%n).</numerusform>
            <numerusform>Строк больше, чем указано в заголовке (%n).</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a header such as “9x9/10” or “9x9/10 start 4,4”.</source>
        <translation>«%1» — не заголовок вида «9x9/10» или «9x9/10 start 4,4».</translation>
    </message>
    <message>
        <source>There is no board here. One begins with a line such as “9x9/10”.</source>
        <translation>Здесь нет поля. Оно начинается со строки вида «9x9/10».</translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>В поле %n строка, а в заголовке указано %1.</numerusform>
            <numerusform>В поле %n строки, а в заголовке указано %1.</numerusform>
            <numerusform>В поле %n строк, а в заголовке указано %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>В строке %n клетка, а в заголовке указано %1.</numerusform>
            <numerusform>В строке %n клетки, а в заголовке указано %1.</numerusform>
            <numerusform>В строке %n клеток, а в заголовке указано %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” at %2 is not a tile: only “%3” are allowed.</source>
        <translation>«%1» на месте %2 — не клетка: допустимы только «%3».</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BrushBar</name>
    <message>
        <source>Covered</source>
        <translation>Закрыто</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>С флагом</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Мина</translation>
    </message>
    <message>
        <source>No mine</source>
        <translation>Без мины</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Первый клик</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ByteReader</name>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1, байт %2: %3</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ChallengeText</name>
    <message>
        <source>The challenge needs a newer version of Surefoot.</source>
        <translation>Для этого вызова нужна более новая версия Surefoot.</translation>
    </message>
    <message>
        <source>The challenge is damaged or incomplete. Ask for it again.</source>
        <translation>Вызов повреждён или неполон. Попросите прислать его ещё раз.</translation>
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
        <translation>С этим ходом вы выиграли бы %1 таких игр. Хода лучше не найдено, так что остальное — удача.</translation>
    </message>
    <message>
        <source>With it you would win %1 of such games, and with the best move %2.</source>
        <translation>С этим ходом вы выиграли бы %1 таких игр, а с лучшим — %2.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::DrillsActivity</name>
    <message>
        <source>Your rating</source>
        <translation>Ваш рейтинг</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Разные упражнения</translation>
    </message>
    <message>
        <source>This drill</source>
        <translation>Это упражнение</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message>
        <source>about %L1%</source>
        <translation>примерно %L1%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>Одно число</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>Два числа</translation>
    </message>
    <message>
        <source>Longer chains</source>
        <translation>Длинные цепочки</translation>
    </message>
    <message>
        <source>Mine count</source>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>No tile is provably safe, so you will have to guess.</source>
        <translation>Заведомо безопасных клеток нет, придётся угадывать.</translation>
    </message>
    <message>
        <source>No safe tile was found, but this position is too tangled to be sure that there is none.</source>
        <translation>Безопасная клетка не найдена, но позиция слишком запутанна, чтобы утверждать, что её нет.</translation>
    </message>
    <message>
        <source>Look at how many mines are left.</source>
        <translation>Посмотрите, сколько мин осталось.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Посмотрите на %Ln подсвеченное число и на то, сколько мин осталось.</numerusform>
            <numerusform>Посмотрите на %Ln подсвеченных числа и на то, сколько мин осталось.</numerusform>
            <numerusform>Посмотрите на %Ln подсвеченных чисел и на то, сколько мин осталось.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look at the lit number and the tiles around it.</source>
        <translation>Посмотрите на подсвеченное число и клетки вокруг него.</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Рассмотрите вместе %Ln подсвеченное число.</numerusform>
            <numerusform>Рассмотрите вместе %Ln подсвеченных числа.</numerusform>
            <numerusform>Рассмотрите вместе %Ln подсвеченных чисел.</numerusform>
        </translation>
    </message>
    <message>
        <source>The best guess</source>
        <translation>Лучший ход наугад</translation>
    </message>
    <message>
        <source>This tile is a mine</source>
        <translation>В этой клетке мина</translation>
    </message>
    <message>
        <source>This flag is wrong</source>
        <translation>Этот флаг неверен</translation>
    </message>
    <message>
        <source>This tile is safe</source>
        <translation>Эта клетка безопасна</translation>
    </message>
    <message>
        <source>This tile is the best guess: its chance of a mine is %1.</source>
        <translation>Наугад лучше всего открыть эту клетку: вероятность мины в ней — %1.</translation>
    </message>
    <message>
        <source>The flag on it is wrong.</source>
        <translation>Флаг на ней неверен.</translation>
    </message>
    <message>
        <source>Also, the flag at %1 is wrong.</source>
        <translation>Кроме того, флаг в клетке %1 неверен.</translation>
    </message>
    <message>
        <source>the %1 at %2</source>
        <translation>число %1 в клетке %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>ещё %Ln число</numerusform>
            <numerusform>ещё %Ln числа</numerusform>
            <numerusform>ещё %Ln чисел</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>общий счёт в %Ln мину</numerusform>
            <numerusform>общий счёт в %Ln мины</numerusform>
            <numerusform>общий счёт в %Ln мин</numerusform>
        </translation>
    </message>
    <message>
        <source>The position is impossible: no layout fits %1.</source>
        <translation>Позиция невозможна: ни одна расстановка не подходит под %1.</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>Доказано</translation>
    </message>
    <message>
        <source>Forced guess</source>
        <translation>Вынужденный риск</translation>
    </message>
    <message>
        <source>Needless guess</source>
        <translation>Лишний риск</translation>
    </message>
    <message>
        <source>Certain mine</source>
        <translation>Явная мина</translation>
    </message>
    <message>
        <source>This move could not hit a mine.</source>
        <translation>Этот ход не мог попасть на мину.</translation>
    </message>
    <message>
        <source>You took a risk of %1, but the ticked tile was safe.</source>
        <translation>Вы пошли на риск %1, хотя клетка с галочкой была безопасна.</translation>
    </message>
    <message>
        <source>That was provably a mine, and the ticked tile was safe.</source>
        <translation>Там заведомо была мина, а клетка с галочкой была безопасна.</translation>
    </message>
    <message>
        <source>That was provably a mine.</source>
        <translation>Там заведомо была мина.</translation>
    </message>
    <message>
        <source>Bad luck.</source>
        <translation>Не повезло.</translation>
    </message>
    <message>
        <source>It was not bad luck.</source>
        <translation>Дело не в невезении.</translation>
    </message>
    <message>
        <source>Also, the crossed-out flag is wrong.</source>
        <translation>Кроме того, зачёркнутый флаг неверен.</translation>
    </message>
    <message>
        <source>Also, the number marked “!” has too many flags.</source>
        <translation>Кроме того, у числа со знаком «!» слишком много флагов.</translation>
    </message>
    <message>
        <source>Also, the number at %1 has too many flags.</source>
        <translation>Кроме того, у числа в клетке %1 слишком много флагов.</translation>
    </message>
    <message>
        <source>No tile was provably safe.</source>
        <translation>Заведомо безопасных клеток не было.</translation>
    </message>
    <message>
        <source>No safe tile was found.</source>
        <translation>Безопасная клетка не найдена.</translation>
    </message>
    <message>
        <source>Your risk of %1 was the lowest there was.</source>
        <translation>Ваш риск (%1) был наименьшим из возможных.</translation>
    </message>
    <message>
        <source>Your risk was %1, and the lowest was %2.</source>
        <translation>Ваш риск был %1, а наименьший — %2.</translation>
    </message>
    <message>
        <source>Partly bad luck.</source>
        <translation>Отчасти не повезло.</translation>
    </message>
    <message>
        <source>The ticked tile beside it was proved safe, and was probably the one that you meant.</source>
        <translation>Соседняя клетка с галочкой была безопасна, и вы, видимо, целились в неё.</translation>
    </message>
    <message>
        <source>A slip of the hand.</source>
        <translation>Рука дрогнула.</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Случайный клик</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Fault</name>
    <message>
        <source>The data ends too early.</source>
        <translation>Данные обрываются слишком рано.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Отсутствует «%1».</translation>
    </message>
    <message>
        <source>The value “%1” is not valid here.</source>
        <translation>Значение «%1» здесь недопустимо.</translation>
    </message>
    <message>
        <source>This is not in the %1 format, or it is damaged or cut short.</source>
        <translation>Данные не в формате %1, повреждены или обрезаны.</translation>
    </message>
    <message>
        <source>Version %1 of the %2 format is unknown.</source>
        <translation>Версия %1 формата %2 неизвестна.</translation>
    </message>
    <message>
        <source>The event code %1 is unknown.</source>
        <translation>Код события %1 неизвестен.</translation>
    </message>
    <message>
        <source>The mine at %1 is off the board, or listed twice.</source>
        <translation>Мина в клетке %1 вне поля или указана дважды.</translation>
    </message>
    <message>
        <source>The game was played by rules that Surefoot does not have.</source>
        <translation>Игра шла по правилам, которых нет в Surefoot.</translation>
    </message>
    <message>
        <source>The game is too long for a replay file.</source>
        <translation>Игра слишком длинная для файла повтора.</translation>
    </message>
    <message>
        <source>There are no moves to put in a replay. Use .mbf or .txt for a board.</source>
        <translation>Для повтора нет ходов. Сохраните поле в .mbf или .txt.</translation>
    </message>
    <message>
        <source>The %1 format holds sides up to %2, and this board is %3×%4. Use .txt for it.</source>
        <translation>Формат %1 допускает стороны до %2, а это поле — %3×%4. Используйте .txt.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::FigureNames</name>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Seconds from the first dig</source>
        <translation>Секунды с первого открытия</translation>
    </message>
    <message>
        <source>3BV</source>
        <translation>3BV</translation>
    </message>
    <message>
        <source>The fewest digs that clear the board without chords</source>
        <translation>Минимум кликов, чтобы пройти поле без аккордов</translation>
    </message>
    <message>
        <source>3BV/s</source>
        <translation>3BV/с</translation>
    </message>
    <message>
        <source>The 3BV done, per second</source>
        <translation>Решённый 3BV в секунду</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Клики</translation>
    </message>
    <message>
        <source>Every dig, mark and chord, useful or not</source>
        <translation>Все открытия, пометки и аккорды, полезные или нет</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Эффективность</translation>
    </message>
    <message>
        <source>The 3BV done, per click (IOE)</source>
        <translation>Решённый 3BV на клик (IOE)</translation>
    </message>
    <message>
        <source>On pace for</source>
        <translation>Прогноз времени</translation>
    </message>
    <message>
        <source>The time for the whole board at this speed</source>
        <translation>Время на всё поле при такой скорости</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Минимум кликов</translation>
    </message>
    <message>
        <source>The true minimum, for one who knows the mines</source>
        <translation>Точный минимум для того, кто знает, где мины</translation>
    </message>
    <message>
        <source>A greedy estimate of the fewest clicks</source>
        <translation>Оценка минимума кликов жадным алгоритмом</translation>
    </message>
    <message>
        <source>Human ZiNi</source>
        <translation>Human ZiNi</translation>
    </message>
    <message>
        <source>That estimate, with the openings dug first</source>
        <translation>Та же оценка, если сначала открыть пустые области</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>Пустые области</translation>
    </message>
    <message>
        <source>Groups of empty tiles</source>
        <translation>Группы пустых клеток</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Острова</translation>
    </message>
    <message>
        <source>Groups of numbers that touch no opening</source>
        <translation>Группы чисел, не касающихся пустых областей</translation>
    </message>
    <message>
        <source>Left clicks</source>
        <translation>Левые клики</translation>
    </message>
    <message>
        <source>Digs, useful or not</source>
        <translation>Открытия, полезные или нет</translation>
    </message>
    <message>
        <source>Right clicks</source>
        <translation>Правые клики</translation>
    </message>
    <message>
        <source>Marks set or lifted, useful or not</source>
        <translation>Поставленные и снятые пометки, полезные или нет</translation>
    </message>
    <message>
        <source>Chords</source>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Chords, useful or not</source>
        <translation>Аккорды, полезные или нет</translation>
    </message>
    <message>
        <source>Clicks/s</source>
        <translation>Клики/с</translation>
    </message>
    <message>
        <source>Clicks per second</source>
        <translation>Кликов в секунду</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Путь</translation>
    </message>
    <message>
        <source>How far the pointer went, at 16 a tile</source>
        <translation>Путь указателя, по 16 на клетку</translation>
    </message>
    <message>
        <source>Effective clicks</source>
        <translation>Полезные клики</translation>
    </message>
    <message>
        <source>Clicks that opened a tile, or first flagged a mine</source>
        <translation>Клики, которые открыли клетку или впервые отметили мину</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>The share of the clicks that were effective</source>
        <translation>Доля полезных кликов</translation>
    </message>
    <message>
        <source>Throughput</source>
        <translation>Отдача</translation>
    </message>
    <message>
        <source>The 3BV done, per effective click</source>
        <translation>Решённый 3BV на полезный клик</translation>
    </message>
    <message>
        <source>A score of speed that compares the three classic levels</source>
        <translation>Оценка скорости для сравнения трёх классических уровней</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>The risks survived: 1 is one chance in 10, and 2 one in 100</source>
        <translation>Насколько вам повезло: 1 — один шанс из 10, 2 — один из 100</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 с</translation>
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
        <translation>Из этого канала или устройства не поступают данные.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Не удалось записать файл: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::GuidedGame</name>
    <message>
        <source>Find a mine</source>
        <translation>Найдите мину</translation>
    </message>
    <message>
        <source>A number counts the mines in the eight tiles around it. If a 1 touches just one covered tile, that tile is a mine. Flag it with a right click, a long press or %1.</source>
        <translation>Число показывает, сколько мин в восьми клетках вокруг. Если 1 касается лишь одной закрытой клетки, там мина. Отметьте её правым кликом, долгим нажатием или клавишей %1.</translation>
    </message>
    <message>
        <source>Find a safe tile</source>
        <translation>Найдите безопасную клетку</translation>
    </message>
    <message>
        <source>When a number has as many flags around it as it shows, its other tiles are safe. Dig one of them.</source>
        <translation>Когда вокруг числа столько флагов, сколько оно показывает, остальные его клетки безопасны. Откройте одну из них.</translation>
    </message>
    <message>
        <source>Open several at once</source>
        <translation>Несколько сразу</translation>
    </message>
    <message>
        <source>Click a number that has all its flags, and its other tiles open together. That is called a chord.</source>
        <translation>Кликните по числу, у которого есть все флаги, и остальные его клетки откроются разом. Это называется аккорд.</translation>
    </message>
    <message>
        <source>Skip the guide</source>
        <translation>Пропустить обучение</translation>
    </message>
    <message>
        <source>Open every tile that hides no mine. The first dig is always safe, and a guide takes you on from there.</source>
        <translation>Откройте все клетки без мин. Первая всегда безопасна, а дальше начнётся обучение.</translation>
    </message>
    <message>
        <source>Now go on alone. There is always a tile that you can prove safe, and %1 gives a hint.</source>
        <translation>Дальше — сами. Всегда есть клетка, безопасность которой можно доказать, а %1 даёт подсказку.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Show me where</source>
        <translation>Показать, где</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::HintNotice</name>
    <message>
        <source>First, a mine</source>
        <translation>Сначала мина</translation>
    </message>
    <message>
        <source>First, a safe tile</source>
        <translation>Сначала безопасная клетка</translation>
    </message>
    <message>
        <source>In this mode it will be made safe.</source>
        <translation>В этом режиме она станет безопасной.</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Шаг %L1 из %L2</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Предыдущий шаг</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Сделать ход</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::IdeaNames</name>
    <message>
        <source>One number</source>
        <translation>Одно число</translation>
    </message>
    <message>
        <source>Two equal numbers</source>
        <translation>Два равных числа</translation>
    </message>
    <message>
        <source>Two unequal numbers</source>
        <translation>Два разных числа</translation>
    </message>
    <message>
        <source>Several numbers</source>
        <translation>Несколько чисел</translation>
    </message>
    <message>
        <source>The mines left</source>
        <translation>Оставшиеся мины</translation>
    </message>
    <message>
        <source>Reduced %1</source>
        <extracomment>A pattern such as 1-2, once known mines are subtracted from its numbers.</extracomment>
        <translation>%1 после вычета</translation>
    </message>
    <message>
        <source>All mines</source>
        <translation>Везде мины</translation>
    </message>
    <message>
        <source>All safe</source>
        <translation>Все безопасны</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <extracomment>A pattern that points into a wall of covered tiles. There are three.</extracomment>
        <translation>Дыра %1</translation>
    </message>
    <message>
        <source>Triangle %1</source>
        <extracomment>A pattern in which two numbers share three tiles. There are five.</extracomment>
        <translation>Треугольник %1</translation>
    </message>
    <message>
        <source>%1 corner</source>
        <extracomment>%1 is 1-3-1 or 2-2-2.</extracomment>
        <translation>Угол %1</translation>
    </message>
    <message>
        <source>T-pattern</source>
        <translation>Т-паттерн</translation>
    </message>
    <message>
        <source>Dependency chain</source>
        <translation>Цепочка зависимостей</translation>
    </message>
    <message>
        <source>Mine counting</source>
        <translation>Подсчёт мин</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Комбинации</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message>
        <source>%L1 s</source>
        <extracomment>Seconds.</extracomment>
        <translation>%L1 с</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Стабильно</translation>
    </message>
    <message>
        <source>No pattern stands out as slow or unsafe for you, so mixed drills will help most.</source>
        <translation>Ни один паттерн не даётся вам заметно медленнее или хуже других, так что полезнее всего разные упражнения.</translation>
    </message>
    <message>
        <source>Practise “%1”: it went wrong %L2 times out of %L3.</source>
        <translation>Потренируйте «%1»: ошибок — %L2 из %L3.</translation>
    </message>
    <message>
        <source>Practise “%1”: it takes you %2, where an easy step takes %3.</source>
        <translation>Потренируйте «%1»: на него уходит %2, а на простой шаг — %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>Игр пока слишком мало для выводов: сыграйте ещё %Ln игру.</numerusform>
            <numerusform>Игр пока слишком мало для выводов: сыграйте ещё %Ln игры.</numerusform>
            <numerusform>Игр пока слишком мало для выводов: сыграйте ещё %Ln игр.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightsSheet</name>
    <message>
        <source>Games studied</source>
        <translation>Изучено игр</translation>
    </message>
    <message>
        <source>An easy step</source>
        <translation>Простой шаг</translation>
    </message>
    <message>
        <source>Time lost per game</source>
        <extracomment>The time that is lost in an average game. Not a defeat.</extracomment>
        <translation>Потери времени за игру</translation>
    </message>
    <message>
        <source>Looking through your games: %1%</source>
        <translation>Просматриваю ваши игры: %1%</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Тренировать «%1»</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Разные упражнения</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>В строках %n мина, а в заголовке указано %1.</numerusform>
            <numerusform>В строках %n мины, а в заголовке указано %1.</numerusform>
            <numerusform>В строках %n мин, а в заголовке указано %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every tile is a mine, so there is nothing to dig.</source>
        <translation>Во всех клетках мины, открывать нечего.</translation>
    </message>
    <message>
        <source>The start %1 is a mine.</source>
        <translation>В стартовой клетке %1 мина.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Lessons</name>
    <message>
        <source>The first 1</source>
        <translation>Первая единица</translation>
    </message>
    <message>
        <source>A number tells how many mines touch it, diagonals included. Find the 1 that touches just one unopened tile, corner to corner, and flag that mine. Any 1 that touches the flag is then complete, so dig its other tiles.</source>
        <translation>Число показывает, сколько мин его касается, включая диагонали. Найдите единицу, которая касается всего одной закрытой клетки, углом, и поставьте флаг на эту мину. Теперь у каждой единицы рядом с флагом есть своя мина — откройте остальные её клетки.</translation>
    </message>
    <message>
        <source>All mines found</source>
        <translation>Все мины найдены</translation>
    </message>
    <message>
        <source>When a number already touches all its mines, every other tile around it is safe. The flags here are right. Look for a number with as many flags as it shows, and dig its other tiles.</source>
        <translation>Если число уже касается всех своих мин, остальные клетки вокруг безопасны. Флаги здесь стоят верно. Найдите число, у которого столько флагов, сколько оно показывает, и откройте остальные его клетки.</translation>
    </message>
    <message>
        <source>No tile to spare</source>
        <translation>Ни одной лишней клетки</translation>
    </message>
    <message>
        <source>When a number touches only as many unopened tiles as it shows, they are all mines. Find a 2 with just two unopened tiles, and flag both. Then see which numbers have all their mines.</source>
        <translation>Если число касается ровно стольких закрытых клеток, сколько показывает, во всех них мины. Найдите двойку всего с двумя закрытыми клетками и поставьте флаги на обе. Затем посмотрите, у каких чисел найдены все мины.</translation>
    </message>
    <message>
        <source>Chording</source>
        <translation>Аккорды</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other tiles at once. Try it on a 1 in the middle of the board, then on the numbers that appear. A chord trusts your flags, so be sure of them.</source>
        <translation>Когда вокруг числа столько флагов, сколько оно показывает, сделайте на нём аккорд: остальные его клетки откроются разом. Попробуйте на единице в центре поля, затем на новых числах. Аккорд доверяет вашим флагам, так что ставьте их наверняка.</translation>
    </message>
    <message>
        <source>1-1 from a wall</source>
        <translation>1-1 от стены</translation>
    </message>
    <message>
        <source>The 1 at the edge of the board has its mine in one of two tiles. The next 1 touches both of them, so that mine is its mine too. Its third tile must be safe.</source>
        <translation>Мина единицы у края поля лежит в одной из двух клеток. Следующая единица касается обеих, значит, это и её мина. Её третья клетка безопасна.</translation>
    </message>
    <message>
        <source>The 1-2 pattern</source>
        <translation>Паттерн 1-2</translation>
    </message>
    <message>
        <source>Look at a 1 beside a 2. The two tiles that they share can hold only one mine, so the 2 needs its third tile to be a mine. Flag it, and see what follows.</source>
        <translation>Посмотрите на единицу рядом с двойкой. В двух их общих клетках может быть только одна мина, значит, в третьей клетке двойки — мина. Поставьте флаг и посмотрите, что из этого следует.</translation>
    </message>
    <message>
        <source>The 1-2-1 pattern</source>
        <translation>Паттерн 1-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-1 is the 1-2 pattern from both sides. There is a mine in front of each 1, and the tile in front of the 2 is safe.</source>
        <translation>Вдоль ровного ряда закрытых клеток 1-2-1 — это паттерн 1-2 с обеих сторон. Напротив каждой единицы мина, а клетка напротив двойки безопасна.</translation>
    </message>
    <message>
        <source>The 1-2-2-1 pattern</source>
        <translation>Паттерн 1-2-2-1</translation>
    </message>
    <message>
        <source>Along a straight row of unopened tiles, 1-2-2-1 has only one answer. There is a mine in front of each 2, and the other tiles around these four numbers are safe.</source>
        <translation>Вдоль ровного ряда закрытых клеток у 1-2-2-1 только одно решение. Напротив каждой двойки мина, а остальные клетки вокруг этих четырёх чисел безопасны.</translation>
    </message>
    <message>
        <source>Subtract the flags</source>
        <translation>Вычитаем флаги</translation>
    </message>
    <message>
        <source>A 2 that touches one flag needs only one more mine, so it acts like a 1. Subtract the flag from the numbers beside it, and look for a 1-1 that starts at the edge of the board.</source>
        <translation>Двойке рядом с одним флагом нужна ещё только одна мина, так что она работает как единица. Вычтите флаг из соседних чисел и найдите 1-1, идущее от края поля.</translation>
    </message>
    <message>
        <source>A chain of numbers</source>
        <translation>Цепочка чисел</translation>
    </message>
    <message>
        <source>Sometimes it takes three or more numbers to prove anything. Suppose that a tile is a mine, and follow what that forces from one number to the next. If a number ends up with too many mines or too few, the tile is safe.</source>
        <translation>Иногда для доказательства нужны три числа или больше. Допустите, что в клетке мина, и проследите следствия от числа к числу. Если у какого-то числа выйдет слишком много или слишком мало мин, клетка безопасна.</translation>
    </message>
    <message>
        <source>Count the mines</source>
        <translation>Считаем мины</translation>
    </message>
    <message>
        <source>The count of mines left is a clue too. Only one mine is left here, and the 3 still needs one. So any tile that does not touch the 3 is safe.</source>
        <translation>Число оставшихся мин тоже кое-что говорит. Здесь осталась всего одна, и как раз одной не хватает тройке. Значит, любая клетка, не касающаяся тройки, безопасна.</translation>
    </message>
    <message>
        <source>The count decides</source>
        <translation>Решает подсчёт</translation>
    </message>
    <message>
        <source>The numbers allow two arrangements here: one mine in the middle tile, or a mine on each side of it. Look at how many mines are left. Only one arrangement uses exactly that many.</source>
        <translation>Числа допускают здесь две расстановки: одна мина в средней клетке или по мине с обеих сторон от неё. Посмотрите, сколько мин осталось. Ровно столько — лишь в одной из расстановок.</translation>
    </message>
    <message>
        <source>One ringed 1 has its mine in one of two tiles. The other 1 touches both of them, and three tiles more. That mine is its mine too, so all three are safe.</source>
        <translation>Мина одной из обведённых единиц лежит в одной из двух клеток. Другая единица касается их обеих и ещё трёх. Эта мина — и её мина тоже, так что все три безопасны.</translation>
    </message>
    <message>
        <source>The 1 allows only one mine in the two tiles that it shares with the 4. The 4 needs three more, and has just three other tiles. All three are mines.</source>
        <translation>Единица допускает лишь одну мину в двух клетках, общих с четвёркой. Четвёрке нужны ещё три, а других клеток у неё ровно три. Все три — мины.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 2. So the 2 needs its own tile as a mine, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Единица допускает одну мину в клетках, общих с двойкой. Значит, двойке нужна мина в своей клетке и ещё одна в общей. Единице этого хватает, и её собственная клетка безопасна.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the tiles that it shares with the 4. So the 4 needs all three of its own tiles as mines, and one shared tile too. That completes the 1, so its own tile is safe.</source>
        <translation>Единица допускает одну мину в клетках, общих с четвёркой. Значит, четвёрке нужны мины во всех трёх своих клетках и ещё одна в общей. Единице этого хватает, и её собственная клетка безопасна.</translation>
    </message>
    <message>
        <source>The ringed 3 touches one flag, so it acts as a 2. Beside the 1, that is the 1-2 pattern, and its third tile is a mine.</source>
        <translation>Обведённая тройка касается одного флага и работает как двойка. Рядом с единицей это паттерн 1-2, и в её третьей клетке мина.</translation>
    </message>
    <message>
        <source>Each outer 2 touches a flag, so it acts as a 1. That makes this row a 1-2-1, with a mine in front of each outer 2.</source>
        <translation>Каждая крайняя двойка касается флага и работает как единица. Ряд превращается в 1-2-1, и напротив каждой крайней двойки мина.</translation>
    </message>
    <message>
        <source>The lower ringed 1 has its mine on the left or the right of the hole. The 1 in the hole touches both of those tiles, so the three beyond it are safe.</source>
        <translation>Мина нижней обведённой единицы лежит слева или справа от дыры. Единица в дыре касается обеих этих клеток, так что три клетки за ней безопасны.</translation>
    </message>
    <message>
        <source>This hole is deeper. The 1 in its neck has its mine on the left or the right. The 1 beyond it touches both of those tiles, so its other three are safe.</source>
        <translation>Эта дыра глубже. Мина единицы в её горловине лежит слева или справа. Единица за ней касается обеих этих клеток, так что три другие её клетки безопасны.</translation>
    </message>
    <message>
        <source>The ringed 1s do not touch each other, but they share two tiles. The lower 1 has no others, so its mine is there. Every other tile around the upper 1 is safe.</source>
        <translation>Обведённые единицы не соприкасаются, но у них две общие клетки. Других у нижней нет, значит, её мина там. Все остальные клетки вокруг верхней безопасны.</translation>
    </message>
    <message>
        <source>The ringed 1s share three tiles. The lower 1 has no others, so its mine is one of the three. Every other tile around the upper 1 is safe.</source>
        <translation>У обведённых единиц три общие клетки. Других у нижней нет, значит, её мина — в одной из трёх. Все остальные клетки вокруг верхней безопасны.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the three tiles that it shares with the 2. So the 2 needs its fourth tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Единица допускает одну мину в трёх клетках, общих с двойкой. Значит, двойке нужна мина в четвёртой клетке и ещё одна в общей. Единице этого хватает, и остальные её клетки безопасны.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 3. So the 3 needs its fourth tile as a mine, and two shared tiles too. That completes the 2, so its other tiles are safe.</source>
        <translation>Двойка допускает две мины в трёх клетках, общих с тройкой. Значит, тройке нужна мина в четвёртой клетке и ещё две в общих. Двойке этого хватает, и остальные её клетки безопасны.</translation>
    </message>
    <message>
        <source>The 2 allows two mines in the three tiles that it shares with the 4. So the 4 needs both of its own tiles as mines, and two shared tiles too. That completes the 2, so its own tiles are safe.</source>
        <translation>Двойка допускает две мины в трёх клетках, общих с четвёркой. Значит, четвёрке нужны мины в обеих своих клетках и ещё две в общих. Двойке этого хватает, и её собственные клетки безопасны.</translation>
    </message>
    <message>
        <source>The 1 allows one mine in the two tiles that it shares with the 2. So the 2 needs its third tile as a mine, and one shared tile too. That completes the 1, so its other tiles are safe.</source>
        <translation>Единица допускает одну мину в двух клетках, общих с двойкой. Значит, двойке нужна мина в третьей клетке и ещё одна в общей. Единице этого хватает, и остальные её клетки безопасны.</translation>
    </message>
    <message>
        <source>The 3 shares a pair of tiles with each 1, and each pair can hold only one mine. So the corner tile is its third mine, and each pair does hold one. The tile beyond each 1 is safe.</source>
        <translation>У тройки по паре общих клеток с каждой единицей, и в каждой паре не больше одной мины. Значит, третья её мина — в углу, а в каждой паре ровно одна. Клетка за каждой единицей безопасна.</translation>
    </message>
    <message>
        <source>Each outer 2 has three tiles, so it puts at least one mine in the pair that it shares with the middle 2. That completes the middle 2, so the corner tile is safe. The tile beyond each outer 2 is a mine.</source>
        <translation>У каждой крайней двойки три клетки, так что хотя бы одна её мина лежит в паре, общей со средней двойкой. Средней этого хватает, и угол безопасен. В клетке за каждой крайней двойкой — мина.</translation>
    </message>
    <message>
        <source>The 2 has two pairs of tiles, and shares each pair with a 1. Neither pair can hold two mines, so each holds one. That completes both 1s, so all their other tiles are safe.</source>
        <translation>У двойки две пары клеток, и каждая — общая с единицей. Двух мин в паре быть не может, значит, в каждой по одной. Обеим единицам этого хватает, и все остальные их клетки безопасны.</translation>
    </message>
    <message>
        <source>Each ringed 1 puts one mine in a pair of tiles. Subtract those pairs as you would flags, and the 3 acts as a 2 and the 2 as a 1. That is the 1-2 pattern again.</source>
        <translation>Мина каждой обведённой единицы лежит в своей паре клеток. Вычтите эти пары, как флаги: тройка станет двойкой, а двойка — единицей. Это снова паттерн 1-2.</translation>
    </message>
    <message>
        <source>What one number says of a few tiles can be handed to the next number, and on along the row. Start at one end, and see what is left for the 1 at the other. A hint shows each step.</source>
        <translation>То, что число говорит о нескольких клетках, можно передать следующему, и так по всему ряду. Начните с одного конца и посмотрите, что останется единице на другом. Подсказка покажет каждый шаг.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LessonsActivity</name>
    <message>
        <source>Lessons done</source>
        <translation>Пройдено уроков</translation>
    </message>
    <message>
        <source>A left click digs, or chords on a number. A right click flags.</source>
        <translation>Левый клик открывает клетку, а на числе делает аккорд. Правый ставит флаг.</translation>
    </message>
    <message>
        <source>That was a mine. Have another look.</source>
        <translation>Там была мина. Посмотрите ещё раз.</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>Well done! That is every lesson.</source>
        <translation>Отлично! Все уроки пройдены.</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Следующий урок</translation>
    </message>
    <message>
        <source>Drill this</source>
        <translation>Потренировать</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message>
        <source>standard input</source>
        <translation>стандартный ввод</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>Не удалось открыть файл: %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, строка %2: %3</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>Это не текстовый файл.</translation>
    </message>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>Строка длиннее %n символа.</numerusform>
            <numerusform>Строка длиннее %n символов.</numerusform>
            <numerusform>Строка длиннее %n символов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text of one board may take up to %1 MiB.</source>
        <translation>Текст одного поля может занимать до %1 МиБ.</translation>
    </message>
    <message>
        <source>Reading failed: %1.</source>
        <translation>Ошибка чтения: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MapButton</name>
    <message>
        <source>Locked</source>
        <translation>Закрыта</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Начата</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решена</translation>
    </message>
    <message>
        <source>Solved with no mistake or hint</source>
        <translation>Решена без ошибок и подсказок</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesAchievements</name>
    <message>
        <source>Breaking ground</source>
        <translation>Почин</translation>
    </message>
    <message>
        <source>Clear a board.</source>
        <translation>Пройдите поле.</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Завсегдатай</translation>
    </message>
    <message>
        <source>Clear 10 boards.</source>
        <translation>Пройдите 10 полей.</translation>
    </message>
    <message>
        <source>Groundskeeper</source>
        <translation>Смотритель</translation>
    </message>
    <message>
        <source>Clear 100 boards.</source>
        <translation>Пройдите 100 полей.</translation>
    </message>
    <message>
        <source>Earthmover</source>
        <translation>Экскаватор</translation>
    </message>
    <message>
        <source>Dig 10,000 3BV in all.</source>
        <translation>Наберите в сумме 10 000 3BV.</translation>
    </message>
    <message>
        <source>Sure-footed</source>
        <translation>Твёрдый шаг</translation>
    </message>
    <message>
        <source>Clear 5 boards in a row.</source>
        <translation>Пройдите 5 полей подряд.</translation>
    </message>
    <message>
        <source>Halfway up</source>
        <translation>На полпути</translation>
    </message>
    <message>
        <source>Clear Intermediate.</source>
        <translation>Пройдите уровень «Любитель».</translation>
    </message>
    <message>
        <source>The summit</source>
        <translation>Вершина</translation>
    </message>
    <message>
        <source>Clear Expert.</source>
        <translation>Пройдите уровень «Эксперт».</translation>
    </message>
    <message>
        <source>Against the odds</source>
        <translation>Вопреки всему</translation>
    </message>
    <message>
        <source>Clear Expert in Classic mode.</source>
        <translation>Пройдите уровень «Эксперт» в режиме «Классика».</translation>
    </message>
    <message>
        <source>Quick step</source>
        <translation>Быстрый шаг</translation>
    </message>
    <message>
        <source>Clear Beginner in under 15 seconds.</source>
        <translation>Пройдите уровень «Новичок» менее чем за 15 секунд.</translation>
    </message>
    <message>
        <source>In stride</source>
        <translation>В темпе</translation>
    </message>
    <message>
        <source>Clear Intermediate in under 60 seconds.</source>
        <translation>Пройдите уровень «Любитель» менее чем за 60 секунд.</translation>
    </message>
    <message>
        <source>Full tilt</source>
        <translation>Полный ход</translation>
    </message>
    <message>
        <source>Clear Expert in under 150 seconds.</source>
        <translation>Пройдите уровень «Эксперт» менее чем за 150 секунд.</translation>
    </message>
    <message>
        <source>Fast hands</source>
        <translation>Ловкость рук</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at 2 3BV/s.</source>
        <translation>Пройдите поле от 30 3BV со скоростью 2 3BV/с.</translation>
    </message>
    <message>
        <source>All in the head</source>
        <translation>Всё в уме</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more without a flag.</source>
        <translation>Пройдите поле от 30 3BV без флагов.</translation>
    </message>
    <message>
        <source>Not a click wasted</source>
        <translation>Без лишних кликов</translation>
    </message>
    <message>
        <source>Clear 30 3BV or more at over 100% efficiency.</source>
        <translation>Пройдите поле от 30 3BV с эффективностью выше 100%.</translation>
    </message>
    <message>
        <source>Bookkeeper</source>
        <translation>Счетовод</translation>
    </message>
    <message>
        <source>Clear a board that needs the mine count.</source>
        <translation>Пройдите поле, где нужен подсчёт мин.</translation>
    </message>
    <message>
        <source>Wide open</source>
        <translation>Раздолье</translation>
    </message>
    <message>
        <source>Clear 500 3BV or more on one board.</source>
        <translation>Пройдите поле от 500 3BV.</translation>
    </message>
    <message>
        <source>Good morning</source>
        <translation>Доброе утро</translation>
    </message>
    <message>
        <source>Clear a daily board.</source>
        <translation>Пройдите поле дня.</translation>
    </message>
    <message>
        <source>A week on the trail</source>
        <translation>Неделя в пути</translation>
    </message>
    <message>
        <source>Clear the daily board 7 days in a row.</source>
        <translation>Пройдите поле дня 7 дней подряд.</translation>
    </message>
    <message>
        <source>Hole in one</source>
        <translation>В яблочко</translation>
    </message>
    <message>
        <source>Clear a board with one dig.</source>
        <translation>Пройдите поле одним ходом.</translation>
    </message>
    <message>
        <source>So close</source>
        <translation>Так близко</translation>
    </message>
    <message>
        <source>Lose with one safe tile left.</source>
        <translation>Проиграйте, когда осталась одна безопасная клетка.</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>В окружении</translation>
    </message>
    <message>
        <source>Uncover a 7 or an 8.</source>
        <translation>Откройте семёрку или восьмёрку.</translation>
    </message>
    <message>
        <source>Charmed life</source>
        <translation>Везунчик</translation>
    </message>
    <message>
        <source>Be forgiven 3 times in one game.</source>
        <translation>Получите прощение 3 раза за игру.</translation>
    </message>
    <message>
        <source>Busy bee</source>
        <translation>Пчёлка-труженица</translation>
    </message>
    <message>
        <source>Clear Intermediate on hexagons.</source>
        <translation>Пройдите уровень «Любитель» на шестиугольниках.</translation>
    </message>
    <message>
        <source>Round the world</source>
        <translation>Вокруг света</translation>
    </message>
    <message>
        <source>Clear Intermediate on a torus.</source>
        <translation>Пройдите уровень «Любитель» на торе.</translation>
    </message>
    <message>
        <source>Knighted</source>
        <translation>Ход конём</translation>
    </message>
    <message>
        <source>Clear Intermediate with knight’s moves.</source>
        <translation>Пройдите уровень «Любитель» с ходами коня.</translation>
    </message>
    <message>
        <source>First piece</source>
        <translation>Первый кусочек</translation>
    </message>
    <message>
        <source>Solve a puzzle.</source>
        <translation>Решите задачу.</translation>
    </message>
    <message>
        <source>Turning the page</source>
        <translation>Новая страница</translation>
    </message>
    <message>
        <source>Solve a whole chapter.</source>
        <translation>Решите целую главу.</translation>
    </message>
    <message>
        <source>Well read</source>
        <translation>Начитанность</translation>
    </message>
    <message>
        <source>Solve 60 puzzles of the campaign.</source>
        <translation>Решите 60 задач кампании.</translation>
    </message>
    <message>
        <source>Cover to cover</source>
        <translation>От корки до корки</translation>
    </message>
    <message>
        <source>Solve the whole campaign.</source>
        <translation>Пройдите всю кампанию.</translation>
    </message>
    <message>
        <source>Stargazer</source>
        <translation>Звездочёт</translation>
    </message>
    <message>
        <source>Earn 30 stars in the campaign.</source>
        <translation>Получите 30 звёзд в кампании.</translation>
    </message>
    <message>
        <source>Seven mornings</source>
        <translation>Семь рассветов</translation>
    </message>
    <message>
        <source>Solve 7 daily puzzles.</source>
        <translation>Решите 7 задач дня.</translation>
    </message>
    <message>
        <source>Deep thinker</source>
        <translation>Мыслитель</translation>
    </message>
    <message>
        <source>Solve a fresh puzzle of difficulty 5 with no mistake or hint.</source>
        <translation>Решите новую задачу сложности 5 без ошибок и подсказок.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesCommands</name>
    <message>
        <source>Move left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Dig or chord</source>
        <translation>Открыть или аккорд</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>Read out the neighbours</source>
        <translation>Озвучить соседние клетки</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>A tap or click digs</source>
        <translation>Касание или клик открывает клетку</translation>
    </message>
    <message>
        <source>A tap or click flags</source>
        <translation>Касание или клик ставит флаг</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>Показывать &amp;вероятности</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Вероятности</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Отменить ход</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена хода</translation>
    </message>
    <message>
        <source>&amp;Review the game</source>
        <translation>&amp;Разбор игры</translation>
    </message>
    <message>
        <source>Today’s &amp;board</source>
        <translation>Поле &amp;дня</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>&amp;Режим</translation>
    </message>
    <message>
        <source>Logic &amp;grade</source>
        <translation>Уровень &amp;логики</translation>
    </message>
    <message>
        <source>&amp;Open a board or replay…</source>
        <translation>&amp;Открыть поле или повтор…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Экспорт…</translation>
    </message>
    <message>
        <source>Copy the s&amp;hare code</source>
        <translation>Копировать &amp;код поля</translation>
    </message>
    <message>
        <source>&amp;Copy the position</source>
        <translation>Копировать &amp;позицию</translation>
    </message>
    <message>
        <source>P&amp;aste a code or board</source>
        <translation>&amp;Вставить код или поле</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>&amp;Сбросить масштаб</translation>
    </message>
    <message>
        <source>&amp;Wrap the window tightly around the board</source>
        <translation>Под&amp;гонять окно под поле</translation>
    </message>
    <message>
        <source>Minefield</source>
        <translation>Минное поле</translation>
    </message>
    <message>
        <source>&amp;Previous step of the proof</source>
        <translation>Пре&amp;дыдущий шаг доказательства</translation>
    </message>
    <message>
        <source>&amp;Next step of the proof</source>
        <translation>С&amp;ледующий шаг доказательства</translation>
    </message>
    <message>
        <source>&amp;Guided game</source>
        <translation>Игра с о&amp;бучением</translation>
    </message>
    <message>
        <source>&amp;All training</source>
        <translation>&amp;Все тренировки</translation>
    </message>
    <message>
        <source>All training</source>
        <translation>Все тренировки</translation>
    </message>
    <message>
        <source>Board to &amp;order</source>
        <translation>Поле на &amp;заказ</translation>
    </message>
    <message>
        <source>&amp;Fewest clicks</source>
        <translation>&amp;Минимум кликов</translation>
    </message>
    <message>
        <source>Both replays side by side</source>
        <translation>Оба повтора рядом</translation>
    </message>
    <message>
        <source>Choose the &amp;counters…</source>
        <translation>Выбрать с&amp;чётчики…</translation>
    </message>
    <message>
        <source>Your &amp;names…</source>
        <translation>&amp;Ваши имена…</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Гонка с этой игрой</translation>
    </message>
    <message>
        <source>Range of &amp;3BV…</source>
        <translation>Диапазон &amp;3BV…</translation>
    </message>
    <message>
        <source>Challenge a &amp;friend…</source>
        <translation>&amp;Бросить вызов…</translation>
    </message>
    <message>
        <source>Copy the &amp;daily result</source>
        <translation>Копировать результат &amp;дня</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>Analyse this position</source>
        <translation>Анализировать эту позицию</translation>
    </message>
    <message>
        <source>Play the board from Analyse</source>
        <translation>Сыграть поле из «Анализа»</translation>
    </message>
    <message>
        <source>Copy the board as a picture</source>
        <translation>Копировать поле как картинку</translation>
    </message>
    <message>
        <source>Picture copied</source>
        <translation>Картинка скопирована</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Все задачи</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Проверить предположение</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesFlags</name>
    <message>
        <source>One of: %1.</source>
        <translation>Одно из: %1.</translation>
    </message>
    <message>
        <source>A layout to play, a position to analyse, or a replay to watch.</source>
        <translation>Расстановка для игры, позиция для анализа или повтор для просмотра.</translation>
    </message>
    <message>
        <source>A custom board, such as 30x16/99.</source>
        <translation>Своё поле, например 30x16/99.</translation>
    </message>
    <message>
        <source>If FILE cannot be opened, start anyway and say why in the window.</source>
        <translation>Если FILE не открывается, всё равно запуститься и показать причину в окне.</translation>
    </message>
    <message>
        <source>Give --level or --size, not both.</source>
        <translation>Укажите либо --level, либо --size.</translation>
    </message>
    <message>
        <source>That grid has only the levels beginner, intermediate and expert.</source>
        <translation>У этой сетки есть только уровни beginner, intermediate и expert.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesGuide</name>
    <message>
        <source>Open every tile that hides no mine. A number tells how many of the eight tiles around it are mines. Flag the mines that you are sure of.</source>
        <translation>Откройте все клетки без мин. Число показывает, сколько мин в восьми клетках вокруг. Ставьте флаги на мины, в которых уверены.</translation>
    </message>
    <message>
        <source>Once a number has as many flags around it as it shows, chord on it to open all its other neighbours at once.</source>
        <translation>Когда вокруг числа столько флагов, сколько оно показывает, сделайте на нём аккорд: остальные соседние клетки откроются разом.</translation>
    </message>
    <message>
        <source>In No guessing mode there is always a tile that you can prove safe. If you are stuck, look along the whole edge, and count the mines that are left.</source>
        <translation>В режиме «Без угадывания» всегда есть заведомо безопасная клетка. Если застряли, осмотрите всю границу и посчитайте оставшиеся мины.</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышь</translation>
    </message>
    <message>
        <source>Keyboard</source>
        <translation>Клавиатура</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Касания</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Левый клик</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>Касание</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>Right click, or Ctrl+click</source>
        <translation>Правый клик или Ctrl+клик</translation>
    </message>
    <message>
        <source>Hold, or tap with two fingers</source>
        <translation>Удержание или касание двумя пальцами</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Аккорд</translation>
    </message>
    <message>
        <source>Click the number</source>
        <translation>Клик по числу</translation>
    </message>
    <message>
        <source>Tap the number</source>
        <translation>Касание числа</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Wheel, or middle drag</source>
        <translation>Колесо или тянуть средней кнопкой</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Тянуть</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Масштаб</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Ctrl+колесо</translation>
    </message>
    <message>
        <source>Pinch</source>
        <translation>Свести или развести пальцы</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Вероятности</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отмена хода</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>Новичок</translation>
    </message>
    <message>
        <source>Beginner 8×8</source>
        <translation>Новичок 8×8</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>Любитель</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Эксперт</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Свой размер</translation>
    </message>
    <message>
        <source>No guessing</source>
        <translation>Без угадывания</translation>
    </message>
    <message>
        <source>Classic</source>
        <comment>mode</comment>
        <translation>Классика</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>Щадящий</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Fixed board</source>
        <translation>Заданное поле</translation>
    </message>
    <message>
        <source>Any grade</source>
        <translation>Любой уровень</translation>
    </message>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln мина</numerusform>
            <numerusform>%1×%2, %Ln мины</numerusform>
            <numerusform>%1×%2, мин:&#xa0;%Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Logic alone will clear this board.</source>
        <translation>Это поле можно пройти чистой логикой.</translation>
    </message>
    <message>
        <source>The mines lie at random, so you may have to guess.</source>
        <translation>Мины лежат случайно, так что, возможно, придётся угадывать.</translation>
    </message>
    <message>
        <source>When no tile is safe, any guess that could be right will be.</source>
        <translation>Когда безопасных клеток нет, любой ход наугад удастся, если это возможно.</translation>
    </message>
    <message>
        <source>A position to study with the odds and hints. It cannot be dug.</source>
        <translation>Позиция для изучения с вероятностями и подсказками. Открывать клетки нельзя.</translation>
    </message>
    <message>
        <source>This board is played as it was given, so you may have to guess.</source>
        <translation>Поле играется как есть, так что, возможно, придётся угадывать.</translation>
    </message>
    <message>
        <source>Opened board</source>
        <extracomment>A board that was loaded from a file or a code.</extracomment>
        <translation>Загруженное поле</translation>
    </message>
    <message>
        <source>Daily board</source>
        <translation>Поле дня</translation>
    </message>
    <message>
        <source>Evil</source>
        <extracomment>The hardest level.</extracomment>
        <translation>Адский</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>A mode in which every dig must be proved.</extracomment>
        <translation>Строгий</translation>
    </message>
    <message>
        <source>Hard throughout</source>
        <translation>Трудное до конца</translation>
    </message>
    <message>
        <source>My weakest pattern</source>
        <translation>Мой слабейший паттерн</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Любое поле</translation>
    </message>
    <message>
        <source>Logic alone will clear this board, and any guess hits a mine.</source>
        <translation>Это поле проходится одной логикой, а любой ход наугад попадает на мину.</translation>
    </message>
    <message>
        <source>3BV %L1–%L2</source>
        <translation>3BV %L1–%L2</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Без имени</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Квадраты</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Шестиугольники</translation>
    </message>
    <message>
        <source>Torus</source>
        <extracomment>A board whose opposite edges are joined.</extracomment>
        <translation>Тор</translation>
    </message>
    <message>
        <source>Knight’s moves</source>
        <extracomment>Numbers count the tiles that a chess knight could leap to.</extracomment>
        <translation>Ходы коня</translation>
    </message>
    <message>
        <source>Here a number touches only the tiles a knight’s move away. Point at it to see them.</source>
        <translation>Здесь соседи числа — только клетки на расстоянии хода коня. Наведите на число, чтобы их увидеть.</translation>
    </message>
    <message>
        <source>Opposite edges are joined, so numbers count across them.</source>
        <translation>Противоположные края соединены, поэтому числа учитывают и мины по ту сторону края.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNeeded</name>
    <message>
        <source>The position does not say how many mines there are. Give that with --mines.</source>
        <translation>В позиции не указано число мин. Задайте его через --mines.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message>
        <source>Assisted</source>
        <translation>С помощью</translation>
    </message>
    <message>
        <source>The board of %1</source>
        <extracomment>A daily board. %1 is a date.</extracomment>
        <translation>Поле за %1</translation>
    </message>
    <message>
        <source>Only this first try is ranked. Clear it in any try today to keep your streak.</source>
        <translation>В зачёт идёт только первая попытка. Чтобы сохранить серию, пройдите поле сегодня с любой попытки.</translation>
    </message>
    <message>
        <source>An earlier day’s board earns a mark in the calendar, but no rank and no streak.</source>
        <translation>За поле прошлого дня ставится отметка в календаре, но без места и серии.</translation>
    </message>
    <message>
        <source>Your ranked try is over. Clear this same board today, and your streak still counts.</source>
        <translation>Зачётная попытка позади. Пройдите это же поле сегодня, и серия сохранится.</translation>
    </message>
    <message>
        <source>New to it? Train has short lessons, and %1 shows the rules.</source>
        <translation>Впервые здесь? В «Тренировке» есть короткие уроки, а %1 покажет правила.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Logic grade</source>
        <translation>Уровень логики</translation>
    </message>
    <message>
        <source>Your best</source>
        <translation>Ваш рекорд</translation>
    </message>
    <message>
        <source>Laying the mines…</source>
        <translation>Расставляю мины…</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
    <message>
        <source>If no board is found before the bar is full, the search ends.</source>
        <translation>Если полоса заполнится, а поле не найдётся, поиск закончится.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Dig the marked tile to begin.</source>
        <translation>Для начала откройте отмеченную клетку.</translation>
    </message>
    <message>
        <source>Dig anywhere to begin.</source>
        <translation>Для начала откройте любую клетку.</translation>
    </message>
    <message>
        <source>Even the first dig can hit a mine.</source>
        <translation>Даже первый ход может попасть на мину.</translation>
    </message>
    <message>
        <source>The odds are estimates: this position is too tangled to count exactly.</source>
        <translation>Вероятности приблизительны: позиция слишком запутанна для точного подсчёта.</translation>
    </message>
    <message>
        <source>That guess was forgiven: the mines were redrawn to make it safe.</source>
        <translation>Ход наугад прощён: мины переставлены, чтобы он стал безопасным.</translation>
    </message>
    <message>
        <source>Each figure is the exact chance of a mine, rounded to a percent.</source>
        <translation>Каждое значение — точная вероятность мины, округлённая до процента.</translation>
    </message>
    <message>
        <source>%1% cleared</source>
        <translation>Пройдено %1%</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>You cleared the field!</source>
        <translation>Поле пройдено!</translation>
    </message>
    <message>
        <source>%1 faster than ever before</source>
        <extracomment>%1 is the margin over the old best time.</extracomment>
        <translation>На %1 быстрее прежнего рекорда</translation>
    </message>
    <message>
        <source>You hit a mine</source>
        <translation>Вы попали на мину</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Try this board again</source>
        <translation>Переиграть это поле</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Играть на этом поле</translation>
    </message>
    <message>
        <source>Forgiven</source>
        <translation>Прощено</translation>
    </message>
    <message>
        <source>Hit a mine</source>
        <translation>Подрыв на мине</translation>
    </message>
    <message>
        <source>Move %L1 of %L2</source>
        <translation>Ход %L1 из %L2</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>Переиграть отсюда</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Поле не найдено</translation>
    </message>
    <message>
        <source>Too many mines</source>
        <translation>Слишком много мин</translation>
    </message>
    <message>
        <source>All the boards that were tried need a guess.</source>
        <translation>На всех проверенных полях нужно угадывать.</translation>
    </message>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>При чистом старте поместится максимум %Ln.</numerusform>
            <numerusform>При чистом старте поместится максимум %Ln.</numerusform>
            <numerusform>При чистом старте поместится максимум %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the boards that were tried has the logic grade that you asked for.</source>
        <translation>Среди проверенных полей нет поля с нужным уровнем логики.</translation>
    </message>
    <message>
        <source>Take any grade</source>
        <translation>Любая логика</translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>%Ln мина, любая логика</numerusform>
            <numerusform>%Ln мины, любая логика</numerusform>
            <numerusform>%Ln мин, любая логика</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>Взять %Ln мину</numerusform>
            <numerusform>Взять %Ln мины</numerusform>
            <numerusform>Взять %Ln мин</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Classic</source>
        <translation>Играть в классику</translation>
    </message>
    <message>
        <source>To order</source>
        <extracomment>Labels what was asked of a board that was made to order.</extracomment>
        <translation>На заказ</translation>
    </message>
    <message>
        <source>None of the boards that were tried has what you ordered. A larger board gives it more room.</source>
        <translation>Среди проверенных полей нет такого, как вы заказали. Попробуйте поле побольше.</translation>
    </message>
    <message>
        <source>Take any board</source>
        <translation>Взять любое поле</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Это не было доказано</translation>
    </message>
    <message>
        <source>In this mode every guess is made a mine.</source>
        <translation>В этом режиме любой ход наугад попадает на мину.</translation>
    </message>
    <message>
        <source>The ticked tile was proved safe.</source>
        <translation>Клетка с галочкой была заведомо безопасна.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>No mistakes</source>
        <translation>Без ошибок</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln ошибка</numerusform>
            <numerusform>%Ln ошибки</numerusform>
            <numerusform>%Ln ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking</source>
        <extracomment>Labels the time spent thinking.</extracomment>
        <translation>Обдумывание</translation>
    </message>
    <message>
        <source>Pointer travel</source>
        <translation>Движение мыши</translation>
    </message>
    <message>
        <source>Pauses</source>
        <translation>Паузы</translation>
    </message>
    <message>
        <source>#%L1</source>
        <extracomment>The number of a move in a game.</extracomment>
        <translation>№ %L1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Паттерн</translation>
    </message>
    <message>
        <source>Undo that move</source>
        <translation>Отменить этот ход</translation>
    </message>
    <message>
        <source>Practise “%1”</source>
        <translation>Тренировать «%1»</translation>
    </message>
    <message>
        <source>Nobody could clear it with fewer clicks than %L1.</source>
        <translation>Пройти его за меньшее число кликов, чем %L1, невозможно.</translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Сыграно за %Ln клик; хватило бы %L1.</numerusform>
            <numerusform>Сыграно за %Ln клика; хватило бы %L1.</numerusform>
            <numerusform>Сыграно за %Ln кликов; хватило бы %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>Вы сделали %Ln клик; хватило бы %L1.</numerusform>
            <numerusform>Вы сделали %Ln клика; хватило бы %L1.</numerusform>
            <numerusform>Вы сделали %Ln кликов; хватило бы %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Повторы рядом</translation>
    </message>
    <message>
        <source>Fewest clicks</source>
        <translation>Минимум кликов</translation>
    </message>
    <message>
        <source>Race this game</source>
        <translation>Гонка с этой игрой</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Бросить вызов</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>Не пройдено</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Get ready to race</source>
        <translation>Приготовьтесь к гонке</translation>
    </message>
    <message>
        <source>The marked tile is dug for you when the count ends.</source>
        <translation>После отсчёта отмеченная клетка откроется сама.</translation>
    </message>
    <message>
        <source>A code holds only the time, so the ghost goes at an even pace.</source>
        <translation>В коде есть только время, поэтому призрак идёт в ровном темпе.</translation>
    </message>
    <message>
        <source>%1 s ahead</source>
        <translation>Впереди на %1 с</translation>
    </message>
    <message>
        <source>%1 s behind</source>
        <translation>Позади на %1 с</translation>
    </message>
    <message>
        <source>You lost the race</source>
        <translation>Вы проиграли гонку</translation>
    </message>
    <message>
        <source>A dead heat</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>You won the race!</source>
        <translation>Вы выиграли гонку!</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>На %1 медленнее</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>На %1 быстрее</translation>
    </message>
    <message>
        <source>Race again</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Time won</source>
        <translation>Выиграно времени</translation>
    </message>
    <message>
        <source>Time lost</source>
        <translation>Потеряно</translation>
    </message>
    <message>
        <source>Fewest clicks found</source>
        <translation>Найденный минимум кликов</translation>
    </message>
    <message>
        <source>This board is too large to prove that no fewer would do.</source>
        <translation>Поле слишком велико, чтобы доказать, что меньшим числом не обойтись.</translation>
    </message>
    <message>
        <source>This is the ideal game, for one who knows where the mines are.</source>
        <translation>Это идеальная игра для того, кто знает, где мины.</translation>
    </message>
    <message>
        <source>Dig</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Флаг</translation>
    </message>
    <message>
        <source>Chord</source>
        <translation>Аккорд</translation>
    </message>
    <message>
        <source>The marked clicks did nothing that was needed.</source>
        <translation>Отмеченные клики были не нужны.</translation>
    </message>
    <message>
        <source>Wasted clicks</source>
        <translation>Лишние клики</translation>
    </message>
    <message>
        <source>A longer way</source>
        <extracomment>Labels the clicks beyond the fewest that were not simply wasted.</extracomment>
        <translation>Длинный путь</translation>
    </message>
    <message>
        <source>Watch the ideal game</source>
        <translation>Смотреть идеальную игру</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Сетка</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesPage</name>
    <message>
        <source>&amp;Minesweeper</source>
        <translation>&amp;Сапёр</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Код поля скопирован</translation>
    </message>
    <message>
        <source>Whoever pastes it gets this board.</source>
        <translation>Кто его вставит, получит это поле.</translation>
    </message>
    <message>
        <source>It holds the mines, so this game counts as assisted.</source>
        <translation>В нём записаны мины, поэтому игра считается сыгранной с помощью.</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Осталось флагов</translation>
    </message>
    <message>
        <source>Set a custom size…</source>
        <translation>Задать свой размер…</translation>
    </message>
    <message>
        <source>Long think</source>
        <translation>Долгое раздумье</translation>
    </message>
    <message>
        <source>The board from Analyse</source>
        <translation>Поле из «Анализа»</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesRecordsSpec</name>
    <message>
        <source>Merely safe start</source>
        <extracomment>The first dig was safe, but had no clear 3×3.</extracomment>
        <translation>Старт без чистых 3×3</translation>
    </message>
    <message>
        <source>Mode %1</source>
        <translation>Режим %1</translation>
    </message>
    <message>
        <source>First dig</source>
        <translation>Первый клик</translation>
    </message>
    <message>
        <source>Wrong flag</source>
        <translation>Неверный флаг</translation>
    </message>
    <message>
        <source>Slip of the hand</source>
        <translation>Случайный клик</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message>
        <source>Waiting for you</source>
        <extracomment>Labels the count of drills that are due.</extracomment>
        <translation>В очереди</translation>
    </message>
    <message>
        <source>You have learnt this one.</source>
        <translation>Это упражнение вы освоили.</translation>
    </message>
    <message>
        <source>It comes back in a few minutes.</source>
        <translation>Оно вернётся через несколько минут.</translation>
    </message>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>Оно вернётся через %Ln день.</numerusform>
            <numerusform>Оно вернётся через %Ln дня.</numerusform>
            <numerusform>Оно вернётся через %Ln дней.</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Просматриваю ваши игры…</translation>
    </message>
    <message>
        <source>Nothing to go over now</source>
        <translation>Повторять пока нечего</translation>
    </message>
    <message>
        <source>Every wrong move and long think of your games comes here, turned or mirrored. It comes back until you are quick at it.</source>
        <translation>Каждая ошибка и каждое долгое раздумье из ваших игр попадают сюда в повёрнутом или отражённом виде. Упражнение возвращается, пока вы не научитесь решать его быстро.</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Сыграть</translation>
    </message>
    <message>
        <source>Mixed drills</source>
        <translation>Разные упражнения</translation>
    </message>
    <message>
        <source>From your game of %1</source>
        <translation>Из вашей игры от %1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Решено: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PicturePanel</name>
    <message>
        <source>The picture that was read</source>
        <translation>Распознанная картинка</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PictureText</name>
    <message>
        <source>A picture may take up to %1 MiB.</source>
        <translation>Картинка может занимать до %1 МиБ.</translation>
    </message>
    <message>
        <source>A picture may have up to %1 pixels a side, and %2 million in all. Crop it to the board.</source>
        <translation>Картинка может иметь до %1 пикселей по стороне и %2 млн всего. Обрежьте её по полю.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short.</source>
        <translation>Картинка повреждена или оборвана.</translation>
    </message>
    <message>
        <source>No board was found in this picture. It must show a whole board, upright, with square tiles of 16 to 100 pixels.</source>
        <translation>На этой картинке поле не найдено. На ней должно быть всё поле, без наклона, с квадратными клетками от 16 до 100 пикселей.</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Мин больше, чем клеток.</translation>
    </message>
    <message>
        <source>These tiles may be misread: %1</source>
        <translation>Возможно, эти клетки распознаны неверно: %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PlayerRecords</name>
    <message>
        <source>A new one is waiting</source>
        <translation>Сегодняшнее ждёт вас</translation>
    </message>
    <message>
        <source>Cleared today</source>
        <translation>Сегодня пройдено</translation>
    </message>
    <message>
        <source>Not cleared yet</source>
        <translation>Ещё не пройдено</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PositionText</name>
    <message>
        <source>This is a layout, which shows its mines. Only a position can be analysed.</source>
        <translation>Это расстановка, в ней видны мины. Анализировать можно только позицию.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message>
        <source>The proof is too long to show: it takes trying every layout that fits.</source>
        <translation>Доказательство слишком длинное: нужно перебрать все подходящие расстановки.</translation>
    </message>
    <message>
        <source>Players call this “%1”.</source>
        <translation>Игроки называют это «%1».</translation>
    </message>
    <message>
        <source>Subtract the known mines, and %1 acts as %2.</source>
        <translation>Вычтите известные мины, и %1 превратится в %2.</translation>
    </message>
    <message>
        <source>The mine count decides: there are just as many mines as unopened tiles.</source>
        <translation>Решает подсчёт мин: их ровно столько же, сколько закрытых клеток.</translation>
    </message>
    <message>
        <source>The mine count decides: no mine is left to find, so every other tile is safe.</source>
        <translation>Решает подсчёт мин: все они найдены, значит, остальные клетки безопасны.</translation>
    </message>
    <message>
        <source>A blank tile touches no mines, so every tile around it is safe.</source>
        <translation>Пустая клетка не касается мин, значит, все клетки вокруг безопасны.</translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>Вокруг этого числа %n уже есть %n мина, значит, остальные его клетки безопасны.</numerusform>
            <numerusform>Вокруг этого числа %n уже есть %n мины, значит, остальные его клетки безопасны.</numerusform>
            <numerusform>Вокруг этого числа %n уже есть %n мин, значит, остальные его клетки безопасны.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>Это число %n касается лишь %n закрытой клетки, значит, там мина.</numerusform>
            <numerusform>Это число %n касается лишь %n закрытых клеток, значит, в каждой мина.</numerusform>
            <numerusform>Это число %n касается лишь %n закрытых клеток, значит, в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Если не считать заведомо безопасных клеток, это число %n касается лишь %n клетки. Значит, там мина.</numerusform>
            <numerusform>Если не считать заведомо безопасных клеток, это число %n касается лишь %n клеток. Значит, в каждой мина.</numerusform>
            <numerusform>Если не считать заведомо безопасных клеток, это число %n касается лишь %n клеток. Значит, в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>На всём поле осталась %Ln мина.</numerusform>
            <numerusform>На всём поле осталось %Ln мины.</numerusform>
            <numerusform>На всём поле осталось %Ln мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>Group %1 is every tile that is still in doubt.</source>
        <translation>Группа&#xa0;%1 — это все клетки, которые ещё под вопросом.</translation>
    </message>
    <message>
        <source>They do not overlap, and together they make group %1.</source>
        <translation>Они не пересекаются и вместе составляют группу&#xa0;%1.</translation>
    </message>
    <message>
        <source>Every tile of it is safe.</source>
        <translation>Все её клетки безопасны.</translation>
    </message>
    <message>
        <source>Every tile of it is a mine.</source>
        <translation>Во всех её клетках мины.</translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>Этому числу %1 нужна %n мина.</numerusform>
            <numerusform>Этому числу %1 нужны %n мины.</numerusform>
            <numerusform>Этому числу %1 нужно %n мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>Это число %1 уже касается %n известной мины и работает как %2.</numerusform>
            <numerusform>Это число %1 уже касается %n известных мин и работает как %2.</numerusform>
            <numerusform>Это число %1 уже касается %n известных мин и работает как %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>Значит, в его клетках, группе&#xa0;%1, ровно %n мина.</numerusform>
            <numerusform>Значит, в его клетках, группе&#xa0;%1, ровно %n мины.</numerusform>
            <numerusform>Значит, в его клетках, группе&#xa0;%1, ровно %n мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>Группа&#xa0;%1 — часть его клеток, так что в ней не больше %n мины.</numerusform>
            <numerusform>Группа&#xa0;%1 — часть его клеток, так что в ней не больше %n мин.</numerusform>
            <numerusform>Группа&#xa0;%1 — часть его клеток, так что в ней не больше %n мин.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rest of group %1 is group %2.</source>
        <translation>Остаток группы&#xa0;%1 — это группа&#xa0;%2.</translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>На %Ln оставшуюся клетку группы&#xa0;%1 приходится %Ln мина, значит, там мина.</numerusform>
            <numerusform>На %Ln оставшиеся клетки группы&#xa0;%1 приходится %Ln мины, значит, в каждой мина.</numerusform>
            <numerusform>На %Ln оставшихся клеток группы&#xa0;%1 приходится %Ln мин, значит, в каждой мина.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>Мин не остаётся, так что оставшаяся %Ln клетка группы&#xa0;%1 безопасна.</numerusform>
            <numerusform>Мин не остаётся, так что остальные %Ln клетки группы&#xa0;%1 безопасны.</numerusform>
            <numerusform>Мин не остаётся, так что остальные %Ln клеток группы&#xa0;%1 безопасны.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call that group %1.</source>
        <translation>Назовём это группой&#xa0;%1.</translation>
    </message>
    <message>
        <source>Suppose this tile were a mine.</source>
        <translation>Допустим, в этой клетке мина.</translation>
    </message>
    <message>
        <source>Suppose this tile were safe.</source>
        <translation>Допустим, эта клетка безопасна.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is a mine.</source>
        <translation>Допустим также, что в клетке %1 мина.</translation>
    </message>
    <message>
        <source>Suppose too that %1 is safe.</source>
        <translation>Допустим также, что клетка %1 безопасна.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 a mine.</source>
        <translation>Тогда число %1 указывает на мину в клетке %2.</translation>
    </message>
    <message>
        <source>The %1 then makes %2 safe.</source>
        <translation>Тогда число %1 указывает, что клетка %2 безопасна.</translation>
    </message>
    <message>
        <source>mine count</source>
        <extracomment>Fills %1 of &quot;The %1 then makes…&quot;, where otherwise a number and its place stand.</extracomment>
        <translation>оставшихся мин</translation>
    </message>
    <message>
        <source>Suppose the other tiles marked “?” as they are drawn.</source>
        <translation>Остальные клетки со знаком «?» считайте такими, как нарисовано.</translation>
    </message>
    <message>
        <source>The lettered numbers then force the dotted marks in turn.</source>
        <translation>Тогда из чисел с буквами одна за другой следуют пунктирные отметки.</translation>
    </message>
    <message>
        <source>No way is left for it to be a mine, so it is safe.</source>
        <translation>Мины в ней быть не может, значит, она безопасна.</translation>
    </message>
    <message>
        <source>No way is left for it to be safe, so it is a mine.</source>
        <translation>Безопасной она быть не может, значит, в ней мина.</translation>
    </message>
    <message>
        <source>That takes more mines than are left.</source>
        <translation>На это нужно больше мин, чем осталось.</translation>
    </message>
    <message>
        <source>That leaves too little room for the mines that are left.</source>
        <translation>Тогда оставшимся минам не хватает места.</translation>
    </message>
    <message>
        <source>That gives the %1 too many mines.</source>
        <translation>Тогда у числа %1 слишком много мин.</translation>
    </message>
    <message>
        <source>That gives the %1 too few mines.</source>
        <translation>Тогда у числа %1 слишком мало мин.</translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>В группе&#xa0;%1 ровно %Ln мина.</numerusform>
            <numerusform>В группе&#xa0;%1 ровно %Ln мины.</numerusform>
            <numerusform>В группе&#xa0;%1 ровно %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>В группе&#xa0;%1 не больше %Ln мины.</numerusform>
            <numerusform>В группе&#xa0;%1 не больше %Ln мин.</numerusform>
            <numerusform>В группе&#xa0;%1 не больше %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>В группе&#xa0;%1 не меньше %Ln мины.</numerusform>
            <numerusform>В группе&#xa0;%1 не меньше %Ln мин.</numerusform>
            <numerusform>В группе&#xa0;%1 не меньше %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Значит, в группе&#xa0;%1 ровно %Ln мина.</numerusform>
            <numerusform>Значит, в группе&#xa0;%1 ровно %Ln мины.</numerusform>
            <numerusform>Значит, в группе&#xa0;%1 ровно %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Значит, в группе&#xa0;%1 не больше %Ln мины.</numerusform>
            <numerusform>Значит, в группе&#xa0;%1 не больше %Ln мин.</numerusform>
            <numerusform>Значит, в группе&#xa0;%1 не больше %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Значит, в группе&#xa0;%1 не меньше %Ln мины.</numerusform>
            <numerusform>Значит, в группе&#xa0;%1 не меньше %Ln мин.</numerusform>
            <numerusform>Значит, в группе&#xa0;%1 не меньше %Ln мин.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Вне группы&#xa0;%1 из этих клеток только %Ln.</numerusform>
            <numerusform>Вне группы&#xa0;%1 из этих клеток только %Ln.</numerusform>
            <numerusform>Вне группы&#xa0;%1 из этих клеток только %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (at %2)</source>
        <extracomment>A number on the board, and its place.</extracomment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Group %1 accounts for %L2.</source>
        <extracomment>%L2 is a count of mines.</extracomment>
        <translation>Из этого количества на группу&#xa0;%1 приходится %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at most %L2.</source>
        <translation>Из этого количества на группу&#xa0;%1 приходится не больше %L2.</translation>
    </message>
    <message>
        <source>Group %1 accounts for at least %L2.</source>
        <translation>Из этого количества на группу&#xa0;%1 приходится не меньше %L2.</translation>
    </message>
    <message>
        <source>Each tile of group %3 is in group %1 or %2. A mine on any other tile that those two share would use up one from each, and leave too few for group %3. So those tiles are safe.</source>
        <translation>Каждая клетка группы&#xa0;%3 входит в группу&#xa0;%1 или %2. Мина в любой другой их общей клетке отняла бы по одной у каждой, и группе&#xa0;%3 не хватило бы. Значит, эти клетки безопасны.</translation>
    </message>
    <message>
        <source>This total needs all its unopened tiles, so each is a mine.</source>
        <translation>Эта сумма сойдётся, только если во всех её закрытых клетках мины.</translation>
    </message>
    <message>
        <source>This total has all its mines, so its other tiles are safe.</source>
        <translation>Все мины этой суммы найдены, значит, остальные её клетки безопасны.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleBoard</name>
    <message>
        <source>Play it</source>
        <extracomment>Makes the move that the hint shows. Not playback.</extracomment>
        <translation>Сделать ход</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Just suppose</source>
        <translation>Предположим</translation>
    </message>
    <message>
        <source>That cannot be</source>
        <translation>Так не может быть</translation>
    </message>
    <message>
        <source>Dig and flag as you like. Nothing counts, and nothing is revealed.</source>
        <translation>Открывайте и ставьте флаги как угодно. Ничто не засчитывается и не раскрывается.</translation>
    </message>
    <message>
        <source>The count of mines would not work out.</source>
        <translation>Число мин не сойдётся.</translation>
    </message>
    <message>
        <source>A clue marked “!” could not be met.</source>
        <translation>Условие, отмеченное «!», не выполнится.</translation>
    </message>
    <message>
        <source>Take it back</source>
        <extracomment>Withdraws the whole supposition.</extracomment>
        <translation>Вернуть как было</translation>
    </message>
    <message>
        <source>That was not proved</source>
        <translation>Это не было доказано</translation>
    </message>
    <message>
        <source>It counts as a mistake. The tile stays as it was.</source>
        <translation>Это считается ошибкой. Клетка остаётся как была.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>It could be either. The dotted mines fit every clue, and with them your move is wrong.</source>
        <translation>Возможно и то и другое. Пунктирные мины подходят под все условия, и при них ваш ход неверен.</translation>
    </message>
    <message>
        <source>no tile</source>
        <translation>нет клетки</translation>
    </message>
    <message>
        <source>safe, with no number</source>
        <translation>безопасна, без числа</translation>
    </message>
    <message>
        <source>Pencil %L1</source>
        <translation>Карандаш %L1</translation>
    </message>
    <message>
        <source>supposed a mine</source>
        <translation>предположительно мина</translation>
    </message>
    <message>
        <source>supposed safe</source>
        <translation>предположительно безопасна</translation>
    </message>
    <message>
        <source>mines in this row: %L1</source>
        <translation>мин в этой строке: %L1</translation>
    </message>
    <message>
        <source>mines in this column: %L1</source>
        <translation>мин в этом столбце: %L1</translation>
    </message>
    <message>
        <source>mines in region %1: %L2</source>
        <translation>мин в области %1: %L2</translation>
    </message>
    <message>
        <source>region %1</source>
        <translation>область %1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleMap</name>
    <message>
        <source>Something new</source>
        <translation>Что-нибудь новое</translation>
    </message>
    <message>
        <source>To open it, solve half of the previous chapter.</source>
        <translation>Чтобы открыть, решите половину предыдущей главы.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzleWords</name>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Two at a time</source>
        <translation>По два числа</translation>
    </message>
    <message>
        <source>Silent tiles</source>
        <translation>Немые клетки</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Строки и столбцы</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Every mine counts</source>
        <translation>Каждая мина на счету</translation>
    </message>
    <message>
        <source>Long chains</source>
        <translation>Длинные цепочки</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Всё вместе</translation>
    </message>
    <message>
        <source>Dig or flag only what you can prove.</source>
        <translation>Открывайте и отмечайте только то, что можете доказать.</translation>
    </message>
    <message>
        <source>Compare two numbers that share tiles.</source>
        <translation>Сравните два числа с общими клетками.</translation>
    </message>
    <message>
        <source>A “?” is safe, but tells nothing.</source>
        <translation>Клетка «?» безопасна, но ничего не сообщает.</translation>
    </message>
    <message>
        <source>A total counts the mines in its line.</source>
        <translation>Сумма показывает, сколько мин в её ряду.</translation>
    </message>
    <message>
        <source>Each tile has six neighbours.</source>
        <translation>У каждой клетки шесть соседей.</translation>
    </message>
    <message>
        <source>A total counts the mines on its colour.</source>
        <translation>Сумма показывает, сколько мин в клетках её цвета.</translation>
    </message>
    <message>
        <source>The count of mines is a clue too.</source>
        <translation>Число мин — тоже условие.</translation>
    </message>
    <message>
        <source>Carry what one number tells you on to the next.</source>
        <translation>Переносите вывод от одного числа к следующему.</translation>
    </message>
    <message>
        <source>Use all that you have learnt.</source>
        <translation>Примените всё, чему научились.</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Задача дня</translation>
    </message>
    <message>
        <source>Fresh puzzle</source>
        <translation>Новая задача</translation>
    </message>
    <message>
        <source>Difficulty %L1</source>
        <translation>Сложность %L1</translation>
    </message>
    <message>
        <source>A number counts the mines a knight’s move away.</source>
        <translation>Число считает мины на расстоянии хода коня.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::PuzzlesPage</name>
    <message>
        <source>Pencil %L1</source>
        <translation>Карандаш %L1</translation>
    </message>
    <message>
        <source>Try a supposition</source>
        <translation>Проверить предположение</translation>
    </message>
    <message>
        <source>No puzzle was found. Try again.</source>
        <translation>Задача не найдена. Попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>This clears what you have done in this puzzle.</source>
        <translation>Всё, что вы сделали в этой задаче, будет стёрто.</translation>
    </message>
    <message>
        <source>Puzzle %L1</source>
        <translation>Задача %L1</translation>
    </message>
    <message>
        <source>Flags left</source>
        <translation>Осталось флагов</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решена</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Все задачи</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Думаю…</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ReadingDialog</name>
    <message>
        <source>This position does not say how many mines there are. Count the flagged ones too.</source>
        <translation>В этой позиции не указано число мин. Считайте и те, что под флагами.</translation>
    </message>
    <message>
        <source>This text can be read in more than one way. Which is right?</source>
        <translation>Этот текст можно прочитать по-разному. Как правильно?</translation>
    </message>
    <message>
        <source>The position, to analyse</source>
        <translation>Позиция, для анализа</translation>
    </message>
    <message>
        <source>The layout, to play</source>
        <translation>Расстановка, для игры</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::RushActivity</name>
    <message>
        <source>Seconds left</source>
        <translation>Осталось секунд</translation>
    </message>
    <message>
        <source>No. %L1</source>
        <extracomment>A place in a ranking.</extracomment>
        <translation>Место %L1</translation>
    </message>
    <message>
        <source>Rush</source>
        <translation>Штурм</translation>
    </message>
    <message>
        <source>Prove one tile on each board, for three minutes. The boards get harder. Five right in a row add five seconds, and a wrong answer costs ten.</source>
        <translation>У вас три минуты: на каждом поле найдите одну заведомо безопасную клетку или мину. Поля усложняются. Пять верных ответов подряд дают пять секунд, а ошибка отнимает десять.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Prove one tile</source>
        <translation>Найдите один верный ход</translation>
    </message>
    <message>
        <source>Wrong: that cost ten seconds.</source>
        <translation>Ошибка: минус десять секунд.</translation>
    </message>
    <message>
        <source>Five in a row: five more seconds.</source>
        <translation>Пять подряд: плюс пять секунд.</translation>
    </message>
    <message>
        <source>Your best rush!</source>
        <translation>Ваш лучший штурм!</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Время вышло</translation>
    </message>
    <message>
        <source>No. %L1 of %L2</source>
        <translation>Место %L1 из %L2</translation>
    </message>
    <message>
        <source>Play again</source>
        <extracomment>A new board or deal, not the same one.</extracomment>
        <translation>Сыграть ещё</translation>
    </message>
    <message>
        <source>Go on from %L1</source>
        <extracomment>Resumes an unfinished rush. %L1 is its score.</extracomment>
        <translation>Продолжить с %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ShareCodeText</name>
    <message>
        <source>The share code is mistyped or incomplete.</source>
        <translation>Код поля неполный или с опечаткой.</translation>
    </message>
    <message>
        <source>The share code needs a newer version of Surefoot.</source>
        <translation>Для этого кода поля нужна более новая версия Surefoot.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeFlags</name>
    <message>
        <source>--size takes WIDTHxHEIGHT/MINES, such as 30x16/99, not “%1”.</source>
        <translation>--size принимает ШИРИНАxВЫСОТА/МИНЫ, например 30x16/99, а не «%1».</translation>
    </message>
    <message>
        <source>--start takes X,Y, such as 0,0, not “%1”.</source>
        <translation>--start принимает X,Y, например 0,0, а не «%1».</translation>
    </message>
    <message>
        <source>The count of mines, for a position that does not give it.</source>
        <translation>Число мин для позиции, в которой оно не указано.</translation>
    </message>
    <message>
        <source>The grid: %1.</source>
        <translation>Сетка: %1.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SizeText</name>
    <message>
        <source>A board cannot be %1×%2: its sides run from 1 to %3.</source>
        <translation>Поле не может быть %1×%2: длина стороны — от 1 до %3.</translation>
    </message>
    <message>
        <source>%1 has more mines than tiles.</source>
        <translation>В поле %1 мин больше, чем клеток.</translation>
    </message>
    <message>
        <source>The start %1 is off the board, which runs from 0,0 to %2.</source>
        <translation>Старт %1 вне поля: оно идёт от 0,0 до %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a clear 3×3 start: at most %2 fit.</source>
        <translation>В поле %1 слишком много мин для чистого старта 3×3: максимум %2.</translation>
    </message>
    <message>
        <source>%1 has too many mines for a safe start: at most %2 fit.</source>
        <translation>В поле %1 слишком много мин для безопасного старта: максимум %2.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. There are square, hex, torus and knight.</source>
        <translation>«%1» — не сетка. Есть square, hex, torus и knight.</translation>
    </message>
    <message>
        <source>The sides of a torus must be at least 3.</source>
        <translation>Стороны тора должны быть не меньше 3.</translation>
    </message>
    <message>
        <source>%1 knows only the square grid, and this board is on another. Text and share codes hold any grid.</source>
        <translation>%1 поддерживает только квадратную сетку, а у этого поля другая. Текст и код поля подходят для любой сетки.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedDialogs</name>
    <message>
        <source>Counters</source>
        <translation>Счётчики</translation>
    </message>
    <message>
        <source>These show beside the board and in the records. While you play, only those that give nothing away do.</source>
        <translation>Они видны рядом с полем и в рекордах. Во время игры видны только те, что ничего не выдают.</translation>
    </message>
    <message>
        <source>Your names</source>
        <translation>Ваши имена</translation>
    </message>
    <message>
        <source>No replays have been imported yet. Drop a folder of them on the window.</source>
        <translation>Повторы ещё не импортировались. Перетащите папку с ними в окно.</translation>
    </message>
    <message>
        <source>Which of these players are you? Insights and Your mistakes will use those replays too.</source>
        <translation>Кто из этих игроков — вы? «Аналитика» и «Ваши ошибки» учтут и эти повторы.</translation>
    </message>
    <message>
        <source>%1: most boards have a 3BV from %L2 to %L3.</source>
        <translation>%1: у большинства полей 3BV от %L2 до %L3.</translation>
    </message>
    <message>
        <source>Challenge copied</source>
        <translation>Вызов скопирован</translation>
    </message>
    <message>
        <source>Whoever pastes it races you on this board.</source>
        <translation>Кто его вставит, посоревнуется с вами на этом поле.</translation>
    </message>
    <message>
        <source>Challenge a friend</source>
        <translation>Бросить вызов</translation>
    </message>
    <message>
        <source>Challenge (%1)</source>
        <translation>Вызов (%1)</translation>
    </message>
    <message>
        <source>Cannot export</source>
        <translation>Экспорт не удался</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SpeedPlay</name>
    <message>
        <source>Result copied</source>
        <translation>Результат скопирован</translation>
    </message>
    <message>
        <source>It gives nothing of the board away.</source>
        <translation>Он ничего не раскрывает о поле.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>The ghost</source>
        <extracomment>The replay against which one races.</extracomment>
        <translation>Призрак</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>С помощью</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::SymbolGridText</name>
    <message>
        <source>The rows differ in length: row 1 has %1, and row %2 has %3.</source>
        <translation>Строки разной длины: в строке 1 — %1, а в строке %2 — %3.</translation>
    </message>
    <message>
        <source>The rows make a board of %1×%2, but the header gives %3×%4.</source>
        <translation>Строки образуют поле %1×%2, а в заголовке указано %3×%4.</translation>
    </message>
    <message>
        <source>There is more than one board here.</source>
        <translation>Здесь больше одного поля.</translation>
    </message>
    <message>
        <source>Words stand between the rows of the board.</source>
        <translation>Между строками поля стоят слова.</translation>
    </message>
    <message>
        <source>“%1” looks like a row, but has too many kinds of symbols.</source>
        <translation>«%1» похоже на строку поля, но в ней слишком много разных знаков.</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TrainHome</name>
    <message>
        <source>Practise “%1”</source>
        <translation>Тренировать «%1»</translation>
    </message>
    <message>
        <source>Guided game</source>
        <translation>Игра с обучением</translation>
    </message>
    <message>
        <source>Learn the rules in an easy game, with a guide at your side.</source>
        <translation>Изучите правила в лёгкой игре, шаг за шагом.</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>В любое время</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Начните здесь</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Уроки</translation>
    </message>
    <message>
        <source>Every pattern that players use, each on a small board.</source>
        <translation>Все известные паттерны, каждый на маленьком поле.</translation>
    </message>
    <message>
        <source>%L1 of %L2 done</source>
        <translation>Готово %L1 из %L2</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>Упражнения</translation>
    </message>
    <message>
        <source>Find what can be proved, in endless positions at your level.</source>
        <translation>Ищите верные ходы во всё новых позициях вашего уровня.</translation>
    </message>
    <message>
        <source>Rating %1</source>
        <translation>Рейтинг %1</translation>
    </message>
    <message>
        <source>No rating yet</source>
        <translation>Рейтинга пока нет</translation>
    </message>
    <message>
        <source>Rush</source>
        <extracomment>Three minutes of drills against the clock.</extracomment>
        <translation>Штурм</translation>
    </message>
    <message>
        <source>As many drills as you can do in three minutes.</source>
        <translation>Сколько упражнений вы решите за три минуты?</translation>
    </message>
    <message>
        <source>No score yet</source>
        <translation>Результата пока нет</translation>
    </message>
    <message>
        <source>Best score: %L1</source>
        <translation>Лучший результат: %L1</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Ваши ошибки</translation>
    </message>
    <message>
        <source>The moves that went wrong or took long in your own games.</source>
        <translation>Неверные и долгие ходы из ваших собственных игр.</translation>
    </message>
    <message>
        <source>None waiting</source>
        <translation>Пока пусто</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Аналитика</translation>
    </message>
    <message>
        <source>Which patterns cost you time, and what to practise next.</source>
        <translation>На каких паттернах вы теряете время и что тренировать.</translation>
    </message>
    <message>
        <source>Games studied: %L1</source>
        <translation>Изучено игр: %L1</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>В очереди: %L1</translation>
    </message>
</context>
<context>
    <name>surefoot::mines::TypedBoard</name>
    <message>
        <source>These cannot all stand for a covered tile: %1</source>
        <translation>Эти знаки не могут все означать закрытую клетку: %1</translation>
    </message>
    <message>
        <source>The rules allow more than one reading: %1</source>
        <translation>Правила допускают несколько прочтений: %1</translation>
    </message>
    <message>
        <source>a blank</source>
        <extracomment>The space character.</extracomment>
        <translation>пробел</translation>
    </message>
    <message>
        <source>It is not clear which symbol stands for a mine.</source>
        <translation>Неясно, какой знак означает мину.</translation>
    </message>
    <message>
        <source>Both %1 and %2 seem to stand for a covered tile.</source>
        <translation>И %1, и %2, похоже, означают закрытую клетку.</translation>
    </message>
    <message>
        <source>The number at %1 does not match the mines around it.</source>
        <translation>Число в клетке %1 не соответствует минам вокруг неё.</translation>
    </message>
    <message>
        <source>%1 is a zero</source>
        <translation>%1 — ноль</translation>
    </message>
    <message>
        <source>%1 is a mine</source>
        <translation>%1 — мина</translation>
    </message>
    <message>
        <source>There are more mines than tiles.</source>
        <translation>Мин больше, чем клеток.</translation>
    </message>
    <message>
        <source>A number has fewer covered tiles around it than it shows.</source>
        <translation>Вокруг одного из чисел меньше закрытых клеток, чем оно показывает.</translation>
    </message>
    <message>
        <source>%1 is covered</source>
        <translation>%1 — закрытая клетка</translation>
    </message>
</context>
<context>
    <name>surefoot::records::BackupText</name>
    <message>
        <source>%1 is the history itself. Choose another file.</source>
        <translation>%1 — это сама история. Выберите другой файл.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Database</name>
    <message>
        <source>%1 is from a newer version of Surefoot, and is left as it is.</source>
        <translation>Файл %1 создан более новой версией Surefoot и оставлен без изменений.</translation>
    </message>
    <message>
        <source>%1 lacks tables of a history.</source>
        <translation>В %1 не хватает таблиц истории.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::HistoryStore</name>
    <message>
        <source>Another program is writing %1.</source>
        <translation>Другая программа записывает %1.</translation>
    </message>
    <message>
        <source>This game was not saved: %1 (%2)</source>
        <translation>Эта игра не сохранена: %1 (%2)</translation>
    </message>
    <message>
        <source>The last moves of this game were not saved: %1 (%2)</source>
        <translation>Последние ходы этой игры не сохранены: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>surefoot::records::ImportSource</name>
    <message>
        <source>%1 is damaged. Games that cannot be read: %2.</source>
        <translation>Файл %1 повреждён. Не удалось прочитать игр: %2.</translation>
    </message>
    <message>
        <source>%1 is not a history, or none of its games can be read.</source>
        <translation>%1 — не история, или ни одну игру в нём нельзя прочитать.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Importer</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Не удаётся прочитать папку %1.</translation>
    </message>
    <message>
        <source>%1 is neither a replay nor a history.</source>
        <translation>%1 — не повтор и не история.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::RecordingReader</name>
    <message>
        <source>This game was stored by a newer version of Surefoot.</source>
        <translation>Эта игра сохранена более новой версией Surefoot.</translation>
    </message>
    <message>
        <source>The record of this game is damaged.</source>
        <translation>Запись этой игры повреждена.</translation>
    </message>
</context>
<context>
    <name>surefoot::records::Reports</name>
    <message>
        <source>Games backed up: %L1.</source>
        <translation>Игр в резервной копии: %L1.</translation>
    </message>
    <message>
        <source>Games added: %L1.</source>
        <translation>Добавлено игр: %L1.</translation>
    </message>
    <message>
        <source>Already in the history: %L1.</source>
        <translation>Уже были в истории: %L1.</translation>
    </message>
    <message>
        <source>The history was damaged</source>
        <translation>История была повреждена</translation>
    </message>
    <message>
        <source>Games cannot be saved</source>
        <translation>Не удаётся сохранять игры</translation>
    </message>
    <message>
        <source>The last game cannot be resumed</source>
        <translation>Не удалось продолжить прошлую игру</translation>
    </message>
    <message>
        <source>Games rescued: %L1.</source>
        <translation>Восстановлено игр: %L1.</translation>
    </message>
    <message>
        <source>The old file is kept as %1</source>
        <translation>Старый файл сохранён как %1</translation>
    </message>
    <message>
        <source>Of those, without a replay: %L1.</source>
        <translation>Из них без повтора: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Пропущено: %L1.</translation>
    </message>
</context>
</TS>

#include "mines/view/minimap.h"
#include "presentation/sprites.h"
#include "runtime/languages.h"
#include "shell/appearance.h"
#include "shell/window_commands.h"
#include "support/test_window.h"
#include "widgets/palettes.h"

#include <QtWidgets>

using namespace surefoot;
using namespace surefoot::mines;
using test::Rows;
using test::TestWindow;

namespace {

/// As WCAG 2 defines it.
double contrastOf(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

void rebind(TestWindow& w, const QString& name, int among, Qt::Key key) {
    auto& list = w.child<QTreeWidget>("keyList");
    list.setCurrentItem(list.findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(among));
    QTest::keyClick(&list, Qt::Key_Space);
    QTest::keyClick(&list, key);
}

/// Calls `check` for each page of the records and of each dialog.
void visitDialogs(TestWindow& w, const std::function<void(QWidget&)>& check) {
    w.key(Qt::Key_B, Qt::ControlModifier);
    auto& records = w.child<RecordsView>("RecordsView");
    for (int page = 0; page < records.findChild<QTabWidget*>()->count(); ++page) {
        w.history();
        w.history();
        QCOMPARE(records.findChild<QTabWidget*>()->currentIndex(), page);
        check(records);
        w.key(Qt::Key_Tab, Qt::ControlModifier);
    }
    w.key(Qt::Key_Escape);
    w.card();
    for (const char* action :
         {"all.settings", "all.help", "all.about", "all.counters", "mines.bbbv-range"}) {
        w.child<QAction>(action).trigger();
        auto* const dialog = w.window.findChild<QDialog*>();
        dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        const auto* const tabs = dialog->findChild<QTabWidget*>();
        for (int page = 0; page < (tabs == nullptr ? 1 : tabs->count()); ++page) {
            w.history();
            QVERIFY(tabs == nullptr || tabs->currentIndex() == page);
            check(*dialog);
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab, Qt::ControlModifier);
        }
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Escape);
        QTRY_VERIFY(!w.window.findChild<QDialog*>());
    }
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:
    void textAndNumbersStandOut_data() {
        QTest::addColumn<double>("least");
        for (const QString& key : Theme::keys()) {
            QTest::newRow(qPrintable(key)) << (key == "high-contrast" ? 4.5 : 3.0);
        }
    }

    void textAndNumbersStandOut() {
        QFETCH(double, least);
        const Theme theme = Theme::load(QTest::currentDataTag());
        QList<std::pair<QColor, QColor>> pairs{
            {theme.lcd, theme.well},  {theme.backdropText, quietColour(theme)},
            {kOnGold, kGold},         {theme.headerText, theme.control},
            {Qt::white, theme.well},  {theme.win, theme.panel},
            {theme.loss, theme.panel}};
        for (const char* ground : {"open-a", "open-b"}) {
            for (const QColor& number :
                 theme.spritePath(ground).isEmpty() ? QList<QColor>() : theme.numbers) {
                pairs.append({number, renderSvg(theme.spritePath(ground), 32).pixelColor(16, 16)});
            }
        }
        for (const QPalette& palette :
             {panelPalette(theme), headerPalette(theme), backdropPalette(theme)}) {
            for (const QBrush& ground :
                 {palette.window(), palette.base(), palette.alternateBase(), palette.button()}) {
                pairs += {{palette.windowText().color(), ground.color()},
                          {palette.placeholderText().color(), ground.color()}};
            }
            pairs.append({palette.highlightedText().color(), palette.highlight().color()});
        }
        for (const auto& [ink, ground] : pairs) {
            QVERIFY2(contrastOf(ink, ground) >= least,
                     qPrintable(ink.name() + " on " + ground.name()));
        }
        QCOMPARE(qRound(contrastOf(Qt::black, Qt::white)), 21);
    }

    void theSystemsThemeIsLightWhereTheSystemIs() {
        TestWindow w(Launch{.settings = {kTheme("dark")}});
        QCOMPARE(themeInUse({kTheme("system")}), "meadow"); // Whatever palette of ours is showing.
        QCOMPARE(QApplication::palette().window().color(), Theme::load("dark").panel);
    }

    void aKeyIsReboundAndAConflictIsShown() {
        TestWindow w(Rows{"..*..*."});
        w.key(Qt::Key_Comma, Qt::ControlModifier);
        QPushButton& ok = *w.child<QDialogButtonBox>("buttons").button(QDialogButtonBox::Ok);
        rebind(w, "Hold", 0, Qt::Key_F); // Another game's key is no conflict.
        QVERIFY(ok.isEnabled());
        rebind(w, "Flag", 0, Qt::Key_M);
        QVERIFY(!ok.isEnabled() &&
                w.child<QLabel>("keyNote").text().contains("Mute: Also used for “Flag”"));
        rebind(w, "Mute", 0, Qt::Key_Tab);
        QVERIFY(!ok.isEnabled());
        QVERIFY(w.child<QLabel>("restartNote").text().contains("“Keys”"));
        QVERIFY(WindowCommands::conflictsIn({{"all.mute", {Qt::ALT | Qt::Key_F}}}, allGames())
                    .contains("all.mute"));
        rebind(w, "Mute", 0, Qt::Key_F12);
        w.click(ok);
        w.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&w.window));

        w.moveTo({3, 0});
        w.key(Qt::Key_F);
        QCOMPARE(w.shown(), ".......");
        w.key(Qt::Key_M);
        QVERIFY(w.shown() == "...F..." && !w.window.settings()[kMuted]);
        w.key(Qt::Key_F12);
        QVERIFY(w.window.settings()[kMuted]);
        QCOMPARE(w.child<QToolButton>("all.mute").toolTip(), "Mute (F12)");
        QCOMPARE(keyMapOf(WindowCommands::with(allGames()), w.store.load()), w.window.keys());
    }

    void tabReachesEveryControlOfEveryDialog() {
        TestWindow w;
        int pages = 0;
        visitDialogs(w, [&](QWidget& dialog) {
            QSet<QWidget*> reached;
            for (int press = 0; press < 60; ++press) {
                QTest::keyClick(dialog.window()->focusWidget(), Qt::Key_Tab);
                reached << dialog.window()->focusWidget();
            }
            for (QWidget* widget : dialog.findChildren<QWidget*>()) {
                const bool isControl =
                    widget->inherits("QPushButton") || widget->inherits("QCheckBox") ||
                    widget->inherits("QComboBox") || widget->inherits("QSpinBox") ||
                    widget->inherits("QSlider") || widget->inherits("QTreeWidget") ||
                    widget->inherits("QListWidget") || widget->inherits("QTableView") ||
                    widget->inherits("QGraphicsView");
                QVERIFY2(!isControl || !widget->isVisible() || !widget->isEnabled() ||
                             reached.contains(widget),
                         qPrintable(widget->objectName()));
            }
            ++pages;
        });
        QCOMPARE(pages, 18);
    }

    void noDialogClipsItsWordsInAnyLanguage_data() {
        QTest::addColumn<QString>("code");
        for (const QString& code : languageCodes()) {
            QTest::newRow(qPrintable(code)) << code;
        }
    }

    void noDialogClipsItsWordsInAnyLanguage() {
        QFETCH(QString, code);
        TestWindow w(Rows{"..*..*."}, {kLanguage(code)});
        QCOMPARE(w.window.isRightToLeft(), code == "ar");
        QVERIFY(w.at({0, 0}).x() < w.at({6, 0}).x());
        QCOMPARE(w.child<QComboBox>("levelBox").x() > w.child<QToolButton>("all.mute").x(),
                 code == "ar");
        visitDialogs(w, [](QWidget& dialog) {
            for (const QWidget* widget : dialog.findChildren<QWidget*>()) {
                const bool hasWords = widget->inherits("QLabel") || widget->inherits("QCheckBox") ||
                                      widget->inherits("QPushButton") ||
                                      widget->inherits("QTabBar");
                const bool fits = widget->hasHeightForWidth()
                                      ? widget->heightForWidth(widget->width()) <= widget->height()
                                      : widget->sizeHint().width() <= widget->width();
                QVERIFY2(!hasWords || !widget->isVisible() || fits,
                         qPrintable(widget->objectName()));
            }
        });
    }

    void theOverviewShowsEachTileAsItLooks() {
        TileSprites sprites;
        sprites.setTheme(Theme::load(Theme::keys().first()));
        Layout layout({6, 3});
        for (const int tile : {3, 9, 15, 5}) {
            layout.setMine(tile, true);
        }
        layout.setStart(Point{0, 1});
        Game game(layout);
        Overview overview(game, sprites);
        for (const Move& move : {Move{Action::Flag, {4, 0}}, Move{Action::Question, {3, 0}},
                                 Move{Action::Dig, {0, 1}}, Move{Action::Dig, {3, 1}}}) {
            game.apply(move);
            overview.touch({0, 0, 6, 3});
            for (int tile = 0; tile < game.grid().tileCount(); ++tile) {
                const Point place = game.grid().pointOf(tile);
                QCOMPARE(overview.picture().pixel(place.x, place.y),
                         sprites.flatColour(lookOf(game, tile), place));
            }
        }
        QVERIFY(game.isOver());
    }

    void theMinimapFollowsTheBoardAndMovesTheView() {
        Layout layout({400, 300});
        for (int y = 0; y < 300; ++y) {
            layout.setMine(y * 400 + 200, true);
        }
        TestWindow w(Launch{.settings = {kReducedMotion(true)}, .opened = OpenedBoard{layout}});
        auto& map = *w.window.findChild<Minimap*>();
        const auto colourAt = [&](int x) {
            return map.grab().toImage().pixelColor(QPoint(x, 20) * map.devicePixelRatio());
        };
        QCOMPARE(colourAt(20), colourAt(130));
        QTest::mouseClick(&map, Qt::LeftButton, {}, {43, 95});
        const Point there = *w.view().tileAt(w.view().viewport()->rect().center());
        QVERIFY(squaredDistance(there, {100, 249}) < 9);
        w.click(there);
        QCOMPARE(colourAt(20), w.scene().theme().open);
        QVERIFY(colourAt(130) != colourAt(20));
        w.key(Qt::Key_P);
        QCOMPARE(colourAt(20), colourAt(130));
        w.key(Qt::Key_F2);
        QVERIFY(!map.isVisible());
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"

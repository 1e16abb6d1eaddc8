#include "presentation/sprites.h"
#include "presentation/theme.h"

#include <QTest>

using namespace surefoot;

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("key");
        for (const QString& key : Theme::keys()) {
            QTest::newRow(qPrintable(key)) << key;
        }
    }

    void hasEveryColour() {
        QFETCH_GLOBAL(QString, key);
        const Theme t = Theme::load(key);
        QCOMPARE(t.numbers.size(), 8);
        QVERIFY(!t.turf.isEmpty() && !t.confetti.isEmpty());
        const QList<QColor> single{
            t.backdrop,   t.backdropText, t.frame, t.well,   t.closed,        t.open,
            t.flag,       t.edge,         t.hover, t.cursor, t.cursorOutline, t.header,
            t.headerText, t.control,      t.lcd,   t.panel,  t.panelText,     t.accent,
            t.accentText, t.win,          t.loss};
        for (const QColor& colour : single + t.numbers + t.turf + t.confetti + t.mineBackdrops) {
            QVERIFY(colour.isValid());
        }
    }

    void groundsFillTheirTileAndFiguresDoNot() {
        QFETCH_GLOBAL(QString, key);
        const Theme theme = Theme::load(key);
        const auto opaquePixels = [&](const QString& sprite) {
            const QImage image = renderSvg(theme.spritePath(sprite), 17);
            int opaque = 0;
            for (int pixel = 0; pixel < 17 * 17; ++pixel) {
                opaque += qAlpha(image.pixel(pixel % 17, pixel / 17)) > 250 ? 1 : 0;
            }
            return opaque;
        };
        for (const char* ground : {"closed-a", "open-a", "pressed", "hit"}) {
            QCOMPARE(opaquePixels(ground), 17 * 17);
        }
        for (const char* figure : {"flag", "wrong-flag", "question", "mine", "start", "flower-1",
                                   "flower-2", "flower-3", "digit-1", "digit-2", "digit-3",
                                   "digit-4", "digit-5", "digit-6", "digit-7", "digit-8"}) {
            QVERIFY2(opaquePixels(figure) > 4 && opaquePixels(figure) < 250, figure);
        }
    }
};

QTEST_MAIN(ThemeTest)
#include "theme_test.moc"

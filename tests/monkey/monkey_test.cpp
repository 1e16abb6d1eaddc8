// Plays the real window at random, in rounds. A round has its own seed and its own history.
// SUREFOOT_MONKEY_SEED is the first round's, and with SUREFOOT_MONKEY_SECONDS rounds follow until
// that time is up. Workers, timers and unseeded boards keep their own pace, so a seed makes a
// fault likely to come back, but not certain.

#include "monkey/monkey.h"
#include "widgets/style.h"

using namespace surefoot;

namespace {

constexpr int kStepsInRound = 1500;

/// As a screen reader's bridge does, it asks at once about what has changed.
void hearChange(QAccessibleEvent* event) {
    if (QAccessibleInterface* const part = event->accessibleInterface();
        part != nullptr && part->isValid()) {
        if (event->type() == QAccessible::TableModelChanged && part->tableInterface() != nullptr) {
            part->tableInterface()->modelChange(
                static_cast<QAccessibleTableModelChangeEvent*>(event));
        } else if (event->type() == QAccessible::Focus ||
                   event->type() == QAccessible::NameChanged) {
            part->text(QAccessible::Name);
        }
    }
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

public:
    static void initMain() {
        const int seconds = qEnvironmentVariableIntValue("SUREFOOT_MONKEY_SECONDS");
        qputenv("QTEST_FUNCTION_TIMEOUT", QByteArray::number((seconds + 300) * 1000LL));
        qputenv("QTEST_DISABLE_STACK_DUMP", "1");
        test::listenForCrashes();
    }

public slots:
    /// In place of the file manager.
    void refuse(const QUrl& url) { qFatal("It tried to open %s", qPrintable(url.toString())); }

private slots:
    void nothingThatAPlayerDoesBreaksTheWindow() {
        const QTemporaryDir folder;
        qputenv("XDG_CONFIG_HOME", folder.path().toLocal8Bit()); // File dialogs keep notes there.
        QDesktopServices::setUrlHandler("file", this, "refuse");
        QApplication::setQuitOnLastWindowClosed(false);
        QApplication::setStyle(new Style);
        QAccessible::setActive(true);
        QAccessible::installUpdateHandler(hearChange);
        const QtMessageHandler usual = qInstallMessageHandler(test::hearWarning);

        const std::uint64_t first = qEnvironmentVariable("SUREFOOT_MONKEY_SEED", "1").toULongLong();
        const int seconds = qEnvironmentVariableIntValue("SUREFOOT_MONKEY_SECONDS");
        const QDeadlineTimer end(seconds > 0 ? seconds * 1000LL : -1);
        std::uint64_t seed = first;
        test::Sightings seen;
        do {
            test::Monkey monkey(seed++, seen);
            for (int step = 0; step < kStepsInRound && !end.hasExpired(); ++step) {
                monkey.step();
                ++seen["steps"];
            }
            monkey.finish();
        } while (seconds > 0 && !end.hasExpired());

        qInstallMessageHandler(usual);
        QDesktopServices::unsetUrlHandler("file");
        qInfo() << "Seeds" << first << "to" << seed - 1 << seen;
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"

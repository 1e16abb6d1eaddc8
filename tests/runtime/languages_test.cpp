#include "runtime/languages.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace surefoot;

namespace {

QStringList placeholders(const QString& text) {
    static const QRegularExpression kPlaceholder(R"(%L?(\d|n)|Surefoot)");
    QStringList found;
    for (const QRegularExpressionMatch& match : kPlaceholder.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

QString mineCount(int mines) {
    return QCoreApplication::translate("surefoot::mines::MinesNames", "%1×%2, %Ln mine(s)", nullptr,
                                       mines)
        .mid(7);
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheSystemsPreferences() {
        QCOMPARE(bestLanguage({"ko-KR", "en-US"}), "ko");
        QCOMPARE(bestLanguage({"sv-SE", "ko"}), "ko");
        QCOMPARE(bestLanguage({"en-GB", "ko"}), "en");
        QCOMPARE(bestLanguage({"zh-Hans-CN"}), "zh_CN");
        QCOMPARE(bestLanguage({"zh-TW", "ja", "en"}), "zh_TW");
        QCOMPARE(bestLanguage({"zh-HK"}), "zh_TW");
        QCOMPARE(bestLanguage({"zh-SG"}), "zh_CN");
        QCOMPARE(bestLanguage({"pt-PT"}), "pt_BR");
        QCOMPARE(bestLanguage({"C"}), "en");
    }

    void switchesWithPlurals() {
        useLanguage("ko");
        QCOMPARE(mineCount(1), "지뢰 1개");
        useLanguage("en");
        QCOMPARE(mineCount(1), "1 mine");
        QCOMPARE(mineCount(2000), "2,000 mines");
        useLanguage("de");
        QVERIFY(mineCount(2000).startsWith("2.000 "));
        useLanguage("ru");
        QCOMPARE((QSet{mineCount(1).mid(2), mineCount(2).mid(2), mineCount(5).mid(2),
                       mineCount(21).mid(3)})
                     .size(),
                 3);
    }

    void everyTranslationKeepsItsPlaceholders() {
        for (const QString& code : languageCodes()) {
            QFile file(SUREFOOT_SOURCE_DIR "/translations/surefoot_" + code + ".ts");
            QVERIFY(file.open(QFile::ReadOnly));
            QString source;
            int checked = 0;
            for (QXmlStreamReader xml(&file); !xml.atEnd();) {
                if (xml.readNext() != QXmlStreamReader::StartElement) {
                    continue;
                }
                if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == u"numerusform" ||
                           (xml.name() == u"translation" &&
                            !source.contains(QRegularExpression("%L?n")))) {
                    const QString text = xml.readElementText();
                    // A form for one or two may say so in a word.
                    const QString count =
                        xml.name() == u"numerusform" ? (source.contains("%Ln") ? "%Ln" : "%n") : "";
                    QVERIFY2(!text.isEmpty() && placeholders(text + count) == placeholders(source),
                             qPrintable(code + ": " + source));
                    ++checked;
                }
            }
            QVERIFY(checked > 0);
        }
    }
};

QTEST_GUILESS_MAIN(LanguagesTest)
#include "languages_test.moc"

#include "core/random.h"
#include "fuzz/targets.h"
#include "support/input_errors.h"

using namespace surefoot;

namespace {

QByteArray mutated(QByteArray bytes, Random& random) {
    for (int left = 1 + random.below(3); left > 0 && !bytes.isEmpty(); --left) {
        const int size = static_cast<int>(bytes.size());
        const int place = random.below(size);
        switch (random.below(6)) {
        case 0:
            bytes.truncate(place);
            break;
        case 1:
            bytes.remove(place, 1 + random.below(8));
            break;
        case 2:
            bytes.insert(place, bytes.mid(random.below(size), 8));
            break;
        case 3:
            bytes[place] = "\0\x01\x7f\x80\xff"[random.below(5)];
            break;
        default:
            bytes[place] = static_cast<char>(bytes[place] ^ 1 << random.below(8));
        }
    }
    return bytes;
}

} // namespace

class MutationTest : public QObject {
    Q_OBJECT

private slots:
    void readsOrRefusesEveryMutant_data() {
        QTest::addColumn<int>("place");
        int place = 0;
        for (const test::FuzzTarget& target : test::fuzzTargets()) {
            QTest::newRow(target.name) << place++;
        }
    }

    void readsOrRefusesEveryMutant() {
        constexpr int kMutants = 2000;
        QFETCH(int, place);
        const test::FuzzTarget target = test::fuzzTargets()[place];
        const QByteArrayList seeds = target.seeds();
        QVERIFY(!seeds.isEmpty());
        for (const QByteArray& seed : seeds) {
            QCOMPARE(test::errorOf([&] { target.read(seed); }), QString());
        }

        Random random(1);
        int refused = 0;
        for (int count = 0; count < kMutants; ++count) {
            const QByteArray mutant = mutated(seeds[count % seeds.size()], random);
            try {
                refused += test::errorOf([&] { target.read(mutant); }).isEmpty() ? 0 : 1;
            } catch (const std::exception& finding) {
                QFAIL(QByteArray(finding.what() + (": " + mutant.toHex())));
            }
        }
        QVERIFY(refused > 0 && refused < kMutants);
    }
};

QTEST_GUILESS_MAIN(MutationTest)
#include "mutation_test.moc"

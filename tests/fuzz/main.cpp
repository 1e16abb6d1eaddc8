// surefoot-fuzz NAME CORPUS [FLAG...] seeds the folder CORPUS and fuzzes from it, with libFuzzer's
// flags. With a file in place of the folder it runs just that. With no NAME it lists the names.

#include "fuzz/targets.h"
#include "mines/formats/file_bytes.h"

#include <QFileInfo>

#include <cstdio>
#include <cstdlib>

namespace {

surefoot::test::FuzzTarget chosen;

} // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    char** const arguments = *argv;
    QByteArrayList names;
    for (const surefoot::test::FuzzTarget& target : surefoot::test::fuzzTargets()) {
        names << target.name;
        if (*argc > 2 && target.name == arguments[1]) {
            chosen = target;
        }
    }
    if (*argc == 1) {
        std::puts(names.join('\n').constData());
        std::fflush(stdout);
        std::_Exit(0);
    }
    if (!chosen.read) {
        std::fprintf(stderr, "usage: surefoot-fuzz %s CORPUS [FLAG...]\n",
                     names.join('|').constData());
        std::_Exit(2);
    }
    if (const QString corpus = QFile::decodeName(arguments[2]); QFileInfo(corpus).isDir()) {
        int count = 0;
        for (const QByteArray& seed : chosen.seeds()) {
            surefoot::mines::writeFileBytes(corpus + "/seed-" + QString::number(++count), seed);
        }
    }
    // The rest is for libFuzzer.
    arguments[1] = arguments[0];
    --*argc;
    ++*argv;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        // Not copied, so that the sanitizer sees a read of even one byte past the end.
        chosen.read(QByteArray::fromRawData(data, static_cast<qsizetype>(size)));
    } catch (const surefoot::InputError&) {
        // Refusing bad input is what a reader is for.
    }
    return 0;
}

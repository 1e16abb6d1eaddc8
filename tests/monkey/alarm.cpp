#include "monkey/alarm.h"

#include <QRegularExpression>

#include <array>
#include <csignal>
#include <cstdio>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/common_interface_defs.h>
#endif

namespace surefoot::test {
namespace {

/// The seed, the step and the last updates, ready for a handler that must not allocate.
std::array<char, 4096> lastWords{};

void sayLastWords(int signal) {
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_print_stack_trace();
#endif
    std::fputs(lastWords.data(), stderr);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void listenForCrashes() {
    std::signal(SIGABRT, sayLastWords);
#ifndef __SANITIZE_ADDRESS__
    std::signal(SIGSEGV, sayLastWords);
#endif
}

void setLastWords(const QString& words) {
    qstrncpy(lastWords.data(), qPrintable(words), lastWords.size());
}

void hearWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
    static const QRegularExpression kHarmless(
        "^This plugin does not support|outside (of )?target window|XDG_RUNTIME_DIR|"
        "could not find the target for gesture|no target window|"
#ifdef Q_OS_WIN
        "^No QtMultimedia backends|^setGeometry: Unable|"
#endif
        "PulseAudio|pa_context|[Aa]udio device");
    if (type != QtDebugMsg && type != QtInfoMsg && !text.contains(kHarmless)) {
        std::fprintf(stderr, "Fault: %s\n", qPrintable(text));
        std::abort();
    }
}

void require(bool holds, const char* what) {
    if (!holds) {
        qFatal("It does not hold that %s", what);
    }
}

} // namespace surefoot::test

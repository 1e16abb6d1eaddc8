#include "runtime/program.h"

#include "runtime/console.h"
#include "runtime/options.h"

#include <QSocketNotifier>

#include <csignal>
#include <cstdio>
#include <system_error>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace surefoot {
namespace {

class ProgramText {
    Q_DECLARE_TR_FUNCTIONS(surefoot::ProgramText)

public:
    /// Made beforehand, while there is memory for it.
    static QByteArray lackOfMemory(const QString& program) {
        return (program + ": " + tr("There is not enough memory.") + '\n').toLocal8Bit();
    }
};

/// A thread that cannot be started has found no room for its stack.
bool isLackOfMemory(const std::exception_ptr& thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        return true;
    } catch (const std::system_error& error) {
        return error.code() == std::errc::resource_unavailable_try_again;
    } catch (...) {
        return false;
    }
}

} // namespace

void nameApplication() {
    QCoreApplication::setApplicationName("surefoot");
    QCoreApplication::setApplicationVersion(SUREFOOT_VERSION);
}

void surviveFileSizeLimit() {
#ifdef Q_OS_UNIX
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

void quitOnSignals() {
#ifdef Q_OS_UNIX
    // A handler may do little more than write to a pipe.
    static int ends[2];
    if (pipe(ends) != 0) {
        return;
    }
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    auto* const notifier =
        new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    // Not quit(), which an open dialog could refuse.
    QObject::connect(notifier, &QSocketNotifier::activated, [] { QCoreApplication::exit(); });
    const auto handle = [](int) {
        const int interrupted = errno;
        [[maybe_unused]] const ssize_t written = write(ends[1], "", 1);
        errno = interrupted;
    };
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // As under nohup.
        if (std::signal(number, handle) == SIG_IGN && number == SIGHUP) {
            std::signal(number, SIG_IGN);
        }
    }
#endif
}

void reportLackOfMemory(const QString& program) {
    static const QByteArray kMessage = ProgramText::lackOfMemory(program);
    static const std::terminate_handler kUsual = std::set_terminate([] {
        if (std::current_exception() && isLackOfMemory(std::current_exception())) {
            std::fputs(kMessage.constData(), stderr);
            std::_Exit(1);
        }
        kUsual();
    });
}

int reportingErrors(const QString& program, const std::function<int()>& body) {
    const QByteArray lackOfMemory = ProgramText::lackOfMemory(program);
    const auto say = [&](const QString& message) {
        writeText(stderr, (program + ": " + message + '\n').toUtf8());
    };
    try {
        return body();
    } catch (const UsageError& error) {
        say(error.message() + '\n' + Options::tr("See “%1 --help”.").arg(program));
        return 2;
    } catch (const InputError& error) {
        say(error.message());
        return 1;
    } catch (const std::bad_alloc&) {
        std::fputs(lackOfMemory.constData(), stderr);
        return 1;
    }
}

} // namespace surefoot

#include "runtime/program.h"

#include "runtime/options.h"

#include <cstdio>

namespace surefoot {

void nameApplication() {
    QCoreApplication::setApplicationName("surefoot");
    QCoreApplication::setApplicationVersion(SUREFOOT_VERSION);
}

int reportingErrors(const QString& program, const std::function<int()>& body) {
    const auto say = [&](const QString& message) {
        std::fputs(qPrintable(program + ": " + message + '\n'), stderr);
    };
    try {
        return body();
    } catch (const UsageError& error) {
        say(error.message() + '\n' + Options::tr("See “%1 --help”.").arg(program));
        return 2;
    } catch (const InputError& error) {
        say(error.message());
        return 1;
    }
}

} // namespace surefoot

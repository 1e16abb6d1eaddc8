#include "runtime/options.h"

#include "runtime/console.h"

#include <cstdio>
#include <limits>

namespace surefoot {

Options::Options(const QString& description) {
    parser_.setApplicationDescription(description);
    parser_.addOption({{"h", "help"}, tr("Show this help.")});
    parser_.addOption({"version", tr("Show the version.")});
}

void Options::add(const QString& name, const QString& description, const QString& valueName) {
    parser_.addOption({name, description, valueName});
}

void Options::addOperand(const QString& name, const QString& description, bool required) {
    parser_.addPositionalArgument(name, description, required ? name : '[' + name + ']');
    ++mostOperands_;
    if (required) {
        requiredOperands_ << name;
    }
}

void Options::addOperands(const QString& name, const QString& description) {
    parser_.addPositionalArgument(name, description, name + "...");
    mostOperands_ = std::numeric_limits<int>::max();
    requiredOperands_ << name;
}

bool Options::parse(const QString& usage, const QStringList& arguments) {
    if (!parser_.parse(QStringList(usage) + arguments)) {
        throw UsageError(parser_.errorText());
    }
    if (has("help")) {
        const QString help =
            parser_.helpText().replace(QCoreApplication::arguments().first() + ' ', usage + ' ');
        writeText(stdout, help.toUtf8());
        return false;
    }
    if (has("version")) {
        writeText(stdout, "Surefoot " SUREFOOT_VERSION "\n");
        return false;
    }
    if (operands().size() > mostOperands_) {
        throw UsageError(tr("Unexpected argument “%1”.").arg(operands().at(mostOperands_)));
    }
    if (operands().size() < requiredOperands_.size()) {
        throw UsageError(tr("%1 is missing.").arg(requiredOperands_.at(operands().size())));
    }
    return true;
}

void Options::require(const QString& name) const {
    if (!has(name)) {
        throw UsageError(tr("%1 is missing.").arg("--" + name));
    }
}

std::optional<std::uint64_t> Options::number(const QString& name, std::uint64_t least,
                                             std::uint64_t most) const {
    if (!has(name)) {
        return std::nullopt;
    }
    bool valid = false;
    const std::uint64_t value = text(name).toULongLong(&valid);
    if (!valid || value < least || value > most) {
        throw UsageError(tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                             .arg(name, QString::number(least), QString::number(most), text(name)));
    }
    return value;
}

std::optional<int> Options::choice(const QString& name, const QStringList& choices) const {
    if (!has(name)) {
        return std::nullopt;
    }
    for (int place = 0; place < choices.size(); ++place) {
        if (choices[place].compare(text(name), Qt::CaseInsensitive) == 0) {
            return place;
        }
    }
    throw UsageError(
        tr("--%1 takes one of %2, not “%3”.").arg(name, choices.join(", "), text(name)));
}

} // namespace surefoot

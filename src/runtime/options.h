#pragma once

#include "core/keys.h"
#include "runtime/input_error.h"
#include "runtime/key_text.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <cstdint>
#include <optional>

namespace surefoot {

/// The flags of a program or a command. A wrong one throws a UsageError that names it.
class Options {
    Q_DECLARE_TR_FUNCTIONS(surefoot::Options)

public:
    explicit Options(const QString& description);

    /// A flag without a `valueName` takes no value.
    void add(const QString& name, const QString& description, const QString& valueName = {});
    void addOperand(const QString& name, const QString& description, bool required);
    /// One or more, after any others.
    void addOperands(const QString& name, const QString& description);

    /// False if it has printed the help or the version instead. `usage` is how the help spells
    /// the call, and `arguments` are what follows that.
    bool parse(const QString& usage, const QStringList& arguments);

    bool has(const QString& name) const { return parser_.isSet(name); }
    QString text(const QString& name) const { return parser_.value(name); }
    QStringList operands() const { return parser_.positionalArguments(); }
    void require(const QString& name) const;

    std::optional<std::uint64_t> number(const QString& name, std::uint64_t least,
                                        std::uint64_t most) const;
    /// The place of the flag's value among `choices`.
    std::optional<int> choice(const QString& name, const QStringList& choices) const;

    template <typename Value, std::size_t Count>
    std::optional<Value> choice(const QString& name, const Keys<Value, Count>& keys) const {
        const std::optional<int> place = choice(name, listOf(keys));
        return place ? std::optional(keys[*place].value) : std::nullopt;
    }

    template <typename Value, std::size_t Count>
    static QStringList listOf(const Keys<Value, Count>& keys) {
        QStringList list;
        for (const auto& entry : keys) {
            list << keyText(keys, entry.value);
        }
        return list;
    }

private:
    QCommandLineParser parser_;
    QStringList requiredOperands_;
    int mostOperands_ = 0;
};

} // namespace surefoot

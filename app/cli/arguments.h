#pragma once

#include "core/base/message.h"

#include <QCommandLineParser>

#include <span>

namespace gridwright::cli {

struct Option {
    QStringList names;
    QString valueName; // Empty for a switch.
    Message help;
};

// One command's words, parsed. Every accessor throws an Error that names the option and what it allows.
class Arguments {
public:
    Arguments(const QStringList& words, std::span<const Option> options);

    QStringList operands() const { return m_parser.positionalArguments(); }

    bool has(const QString& name) const { return m_parser.optionNames().contains(name); }
    std::optional<std::string> text(const QString& name) const;
    // Empty too for an option that the command does not have.
    QStringList all(const QString& name) const
    {
        return m_known.contains(name) ? m_parser.values(name) : QStringList();
    }

    std::optional<double> number(const QString& name, double minimum, double maximum) const;
    std::optional<std::int64_t> integer(const QString& name, std::int64_t minimum,
                                        std::int64_t maximum) const;
    std::optional<std::string> choice(const QString& name, const QStringList& choices) const;

    // Refuses options that make no sense for this kind of file. `why` takes the option as %1.
    void forbid(const QStringList& names, const Message& why) const;

private:
    QCommandLineParser m_parser;
    QStringList m_known;
};

} // namespace gridwright::cli

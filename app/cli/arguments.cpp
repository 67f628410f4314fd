#include "app/cli/arguments.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace gridwright::cli {
namespace {

std::string flagOf(const QString& name)
{
    return "--" + name.toStdString();
}

} // namespace

Arguments::Arguments(const QStringList& words, std::span<const Option> options)
{
    for (const Option& option : options) {
        m_parser.addOption(QCommandLineOption(option.names, {}, option.valueName));
        m_known += option.names;
    }
    if (!m_parser.parse(QStringList("gridwright-cli") + words))
        throw Error(phrase("Cli", "%1 Try --help.").arg(m_parser.errorText().toStdString()));
}

std::optional<std::string> Arguments::text(const QString& name) const
{
    return has(name) ? std::optional(m_parser.value(name).toStdString()) : std::nullopt;
}

std::optional<double> Arguments::number(const QString& name, double minimum, double maximum) const
{
    const auto given = text(name);
    const auto value = given ? parseNumber<double>(*given) : std::nullopt;
    if (!given || (value && *value >= minimum && *value <= maximum))
        return value;
    throw Error(phrase("Cli", "%1 must be a number from %2 to %3, not \"%4\".")
                    .arg(flagOf(name))
                    .arg(numberText(minimum))
                    .arg(numberText(maximum))
                    .arg(*given));
}

std::optional<std::int64_t> Arguments::integer(const QString& name, std::int64_t minimum,
                                               std::int64_t maximum) const
{
    const auto given = text(name);
    const auto value = given ? parseNumber<std::int64_t>(*given) : std::nullopt;
    if (!given || (value && *value >= minimum && *value <= maximum))
        return value;
    throw Error(phrase("Cli", "%1 must be a whole number from %2 to %3, not \"%4\".")
                    .arg(flagOf(name))
                    .arg(minimum)
                    .arg(maximum)
                    .arg(*given));
}

std::optional<std::string> Arguments::choice(const QString& name, const QStringList& choices) const
{
    auto given = text(name);
    if (given && !choices.contains(QString::fromStdString(*given))) {
        throw Error(phrase("Cli", "%1 cannot be \"%2\". Choose from: %3.")
                        .arg(flagOf(name))
                        .arg(*given)
                        .arg(choices.join(", ").toStdString()));
    }
    return given;
}

void Arguments::forbid(const QStringList& names, const Message& why) const
{
    for (const QString& name : names) {
        if (has(name))
            throw Error(why.arg(flagOf(name)));
    }
}

} // namespace gridwright::cli

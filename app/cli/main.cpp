#include "app/cli/command.h"
#include "app/cli/export_command.h"
#include "app/cli/output.h"
#include "core/base/descriptors.h"
#include "core/i18n/translation.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <iostream>

namespace gridwright::cli {
namespace {

std::span<const Command> commands()
{
    static const std::array all{algorithmsCommand(), infoCommand(),     solveCommand(),
                                optimizeCommand(),   generateCommand(), convertCommand()};
    return all;
}

QString callOf(const Command& command)
{
    return (QString::fromUtf8(command.id) + ' ' + command.operands.join(' ')).trimmed();
}

QString helpRow(const QString& name, const Message& text)
{
    constexpr int nameWidth = 27;
    return "  " + name.leftJustified(nameWidth) + ' ' + translated(text);
}

void printOverview()
{
    printLine(phrase("Cli", "Usage: %1").arg("gridwright-cli COMMAND [OPTIONS]"));
    printLine(QString());
    for (const Command& command : commands())
        printLine(helpRow(callOf(command), command.summary));
    printLine(QString());
    printLine(phrase("Cli",
                     "A file named - is standard input or output. Add --help to a command for its options."));
}

void printHelp(const Command& command)
{
    printLine(
        phrase("Cli", "Usage: %1").arg("gridwright-cli " + callOf(command).toStdString() + " [OPTIONS]"));
    printLine(command.summary);
    printLine(QString());
    for (const Option& option : command.options) {
        QStringList names;
        for (const QString& name : option.names)
            names += (name.size() == 1 ? "-" : "--") + name;
        printLine(helpRow(names.join(", ") + ' ' + option.valueName, option.help));
    }
}

ExitStatus run(QStringList words)
{
    if (words.isEmpty())
        throw Error(phrase("Cli", "No command was given. Try --help."));
    const auto asksForHelp = [](const QString& word) { return word == "--help" || word == "-h"; };
    const QString first = words.takeFirst();
    if (first == "--version") {
        printLine(QString("gridwright-cli " GRIDWRIGHT_VERSION));
    } else if (asksForHelp(first) || first == "help") {
        printOverview();
    } else if (const Command& command = withId(commands(), first.toStdString());
               std::ranges::any_of(words, asksForHelp)) {
        printHelp(command);
    } else {
        const Arguments arguments(words, command.options);
        if (arguments.operands().size() != command.operands.size())
            throw Error(phrase("Cli", "Usage: %1")
                            .arg("gridwright-cli " + callOf(command).toStdString() + " [OPTIONS]"));
        return command.run(arguments);
    }
    return ExitStatus::Success;
}

// Text in a picture needs Qt's fonts, but never a display.
std::unique_ptr<QCoreApplication> makeApplication(const QStringList& words, char** argv)
{
    static int programOnly = 1; // Qt would take --style and --title for its own options.
    if (!mayAskForExport(words))
        return std::make_unique<QCoreApplication>(programOnly, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "none");
    QLoggingCategory::setFilterRules(
        "default.warning=false"); // It would remark on a missing desktop session.

    return std::make_unique<QGuiApplication>(programOnly, argv);
}

} // namespace
} // namespace gridwright::cli

int main(int argc, char** argv)
{
    using namespace gridwright;
    QStringList words;
    for (const char* word : std::span(argv, argc).subspan(1))
        words += QString::fromLocal8Bit(word);
    const auto application = cli::makeApplication(words, argv);
    installTranslations();
    try {
        const cli::ExitStatus status = cli::run(words);
        if (std::cout.flush())
            return static_cast<int>(status);
        cli::printProblem(phrase("Cli", "Cannot write to standard output."));
    } catch (const Error& error) {
        cli::printProblem(error.message());
    } catch (const std::bad_alloc&) {
        cli::printProblem(outOfMemory());
    }
    return static_cast<int>(cli::ExitStatus::Refused);
}

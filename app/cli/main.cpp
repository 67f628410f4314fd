#include "app/cli/ambiguity.h"
#include "app/cli/command.h"
#include "app/cli/export_command.h"
#include "app/cli/file_options.h"
#include "app/cli/output.h"
#include "core/base/descriptors.h"
#include "core/base/termination.h"
#include "core/formats/decoding.h"
#include "core/i18n/translation.h"

#include <QGuiApplication>
#include <QLoggingCategory>

#include <iostream>

namespace gridwright::cli {
namespace {

std::span<const Command> commands()
{
    static const std::array all{algorithmsCommand(), infoCommand(),     solveCommand(),
                                analyseCommand(),    optimizeCommand(), generateCommand(),
                                convertCommand(),    bookCommand(),     compareCommand()};
    return all;
}

std::vector<Option> optionsOf(const Command& command)
{
    std::vector<Option> options = command.options;
    options.push_back({{"language"},
                       "en|de|zh_CN",
                       phrase("Cli", "Default: the system's. With --json it is always English.")});
    return options;
}

QString callOf(const Command& command)
{
    return (QString::fromUtf8(command.id) + ' ' + command.operands.join(' ')).trimmed();
}

using HelpRows = std::vector<std::pair<QString, Message>>;

Message usageOf(const QString& call)
{
    return phrase("Cli", "Usage: %1").arg("gridwright-cli " + call.toStdString() + " [OPTIONS]");
}

void printRows(const HelpRows& rows)
{
    constexpr int nameWidth = 27;
    printLine(QString());
    for (const auto& [name, text] : rows) {
        if (name.size() > nameWidth)
            printLine("  " + name);
        printLine("  " + (name.size() > nameWidth ? QString() : name).leftJustified(nameWidth) + ' ' +
                  translated(text));
    }
    printLine(QString());
}

void printOverview()
{
    printLine(usageOf("COMMAND"));
    HelpRows rows;
    for (const Command& command : commands())
        rows.emplace_back(callOf(command), command.summary);
    printRows(rows);
    printLine(phrase("Cli",
                     "A file named - is standard input or output. Add --help to a command for its options."));
}

void printHelp(const Command& command)
{
    printLine(usageOf(callOf(command)));
    printLine(command.summary);
    HelpRows rows;
    for (const Option& option : optionsOf(command)) {
        QStringList names;
        for (const QString& name : option.names)
            names += (name.size() == 1 ? "-" : "--") + name;
        rows.emplace_back((names.join(", ") + ' ' + option.valueName).trimmed(), option.help);
    }
    printRows(rows);
    for (const QString& example : command.examples)
        printLine("  gridwright-cli " + QString::fromUtf8(command.id) + ' ' + example);
}

// Ahead of the other options, so that help and complaints about them are in that language too.
void followLanguageOptions(const QStringList& words)
{
    QCommandLineParser parser;
    parser.addOptions({{"language", {}, "ID"}, QCommandLineOption("json")});
    parser.parse(QStringList("gridwright-cli") + words);
    if (const QString id = parser.value("language"); !id.isEmpty())
        installTranslations(withId(languages(), id.toStdString()));
    if (parser.isSet("json")) { // Scripts may match the sentences too.
        QLocale::setDefault(QLocale::c());
        installTranslations(languages().front());
    }
}

ExitStatus run(QStringList words)
{
    followLanguageOptions(words);
    if (words.value(0).startsWith("--language")) // It may come ahead of the command, too.
        words = words.mid(words.front() == "--language" ? 2 : 1);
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
        const Arguments arguments(words, optionsOf(command));
        if (!command.operands.value(0).startsWith('[') &&
            arguments.operands().size() != command.operands.size())
            throw Error(usageOf(callOf(command)));
        return command.run(arguments);
    }
    return ExitStatus::Success;
}

// Text in a picture needs Qt's fonts, but never a display.
std::unique_ptr<QCoreApplication> makeApplicationWithFonts(char** argv)
{
    static int programOnly = 1; // Qt would take --style and --title for its own options.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "none");
    return std::make_unique<QGuiApplication>(programOnly, argv);
}

} // namespace
} // namespace gridwright::cli

int main(int argc, char** argv)
{
    using namespace gridwright;
    auto application = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList words = QCoreApplication::arguments().mid(1); // On Windows, argv is not Unicode.
    // Qt would remark on harmless flaws in a picture, and with fonts on a missing desktop session.
    const QString rules = "qt.gui.imageio=false\n";
    QLoggingCategory::setFilterRules(rules);
    if (cli::mayNeedFonts(words)) {
        QLoggingCategory::setFilterRules(rules + "default.warning=false");
        application.reset();
        application = cli::makeApplicationWithFonts(argv);
    }
    installTranslations();
    surviveFileSizeLimit();
    try {
        const cli::ExitStatus status = cli::run(words);
        if (std::cout.flush())
            return static_cast<int>(status);
        cli::printProblem(phrase("Cli", "Cannot write to standard output."));
    } catch (const Cancelled&) {
        cli::printProblem(phrase("Cli", "Interrupted."));
        return static_cast<int>(cli::ExitStatus::NotAllSolved);
    } catch (const Ambiguous& error) {
        cli::printAmbiguity(error);
    } catch (const WrongEncoding& error) {
        cli::printProblem(cli::withEncodingAdvice(error.message()));
    } catch (const Error& error) {
        cli::printProblem(error.message());
    } catch (const std::bad_alloc&) {
        cli::printProblem(outOfMemory());
    }
    return static_cast<int>(cli::ExitStatus::Refused);
}

#include "core/experiments/trial_records.h"

#include "core/base/text.h"
#include "core/i18n/translation.h"

#include <QRegularExpression>

namespace gridwright {
namespace {

// A spreadsheet takes a field for a formula, a number or a date by its look, even in quotes. An apostrophe
// before it keeps it text.
QString csvText(QString text)
{
    static const QRegularExpression control("[\\x00-\\x1f\\x7f]");
    static const QRegularExpression notText(
        "^\\s*[-=+@\\x{ff0b}\\x{ff0d}\\x{ff1d}\\x{ff20}]|^[-+\\d\\s.,:/%e]+$|^(true|false)$",
        QRegularExpression::CaseInsensitiveOption);
    // Where semicolons part the fields, one in a text would begin a field of its own.
    static const QRegularExpression formulaInside(";(?=[\\s\"]*[-=+@])");
    text.replace(control, " ").replace(formulaInside, ";'");
    if (text.contains(notText))
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

QString csvField(const QJsonValue& value)
{
    if (value.isString())
        return csvText(value.toString());
    if (value.isBool())
        return value.toBool() ? "true" : "false";
    return value.isDouble() ? QString::fromStdString(numberText(value.toDouble())) : QString();
}

} // namespace

QJsonObject jsonOf(const Experiment& experiment, const Trial& trial)
{
    const bool isSolved = trial.verdict == Verdict::Solved;
    const Entrant<Generator>* generator = experiment.generatorOf(trial.maze);
    QJsonObject json{{"maze", translated(experiment.nameOfMaze(trial.maze))},
                     {"generator", generator ? translated(generator->name) : QJsonValue()},
                     {"seed", generator ? static_cast<qint64>(*experiment.seedOf(trial.maze)) : QJsonValue()},
                     {"algorithm", translated(experiment.solvers[trial.solver].name)},
                     {"verdict", QString::fromUtf8(idOf(trial.verdict))},
                     {"moves", isSolved ? qint64{trial.moves} : QJsonValue()},
                     {"cost", isSolved ? trial.cost : QJsonValue()},
                     {"cheapest", trial.isCheapest},
                     {"expanded", qint64{trial.expanded}},
                     {"seconds", trial.seconds},
                     {"reason", isSolved ? QJsonValue() : translated(trial.reason)}};
    if (trial.mouse) {
        json["turns"] = qint64{trial.mouse->turns};
        json["score"] = trial.mouse->score;
    }
    return json;
}

std::string csvOf(const Experiment& experiment, std::vector<Trial> trials)
{
    std::ranges::sort(trials, {}, [](const Trial& trial) { return std::pair(trial.maze, trial.solver); });
    QStringList columns{"maze", "generator", "seed",     "algorithm", "verdict", "moves",
                        "cost", "cheapest",  "expanded", "seconds",   "reason"};
    if (std::ranges::any_of(trials, [](const Trial& trial) { return trial.mouse.has_value(); }))
        columns << "turns" << "score";
    QString text = columns.join(',') + "\r\n";
    for (const Trial& trial : trials) {
        const QJsonObject json = jsonOf(experiment, trial);
        QStringList fields;
        for (const QString& column : columns)
            fields += csvField(json[column]);
        text += fields.join(',') + "\r\n";
    }
    // Excel needs the byte order mark to read UTF-8, and scripts are simpler without one.
    if (std::ranges::any_of(text, [](QChar character) { return character.unicode() > 0x7f; }))
        text.prepend(QChar::ByteOrderMark);
    return text.toStdString();
}

} // namespace gridwright

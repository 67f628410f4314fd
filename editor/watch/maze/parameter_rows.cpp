#include "editor/watch/maze/parameter_rows.h"

#include "core/base/descriptors.h"
#include "core/base/text.h"
#include "core/i18n/translation.h"
#include "editor/widgets/live_text.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace gridwright {
namespace {

// It shows 0.5 and not 0.500, yet holds a value from a file exactly.
class NumberField : public QDoubleSpinBox {
public:
    QString textFromValue(double value) const override
    {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
};

// Forms show a share in per cent.
double factorOf(const Parameter& parameter)
{
    return !parameter.isWhole && parameter.choices.empty() && parameter.minimum == 0 && parameter.maximum == 1
               ? 100
               : 1;
}

QWidget* makeField(const Parameter& parameter)
{
    if (!parameter.choices.empty()) {
        auto* choice = new QComboBox;
        for (const Parameter::Choice& each : parameter.choices)
            addLiveItem(choice, each.name);
        return choice;
    }
    auto* number = new NumberField;
    number->setDecimals(parameter.isWhole ? 0 : 6);
    const double factor = factorOf(parameter);
    number->setRange(parameter.minimum, parameter.maximum * factor);
    number->setSingleStep(parameter.isWhole ? 1 : factor / 10);
    number->setValue(parameter.usual * factor);
    if (factor != 1)
        setLive(number, "suffix", phrase("NumberField", " %"));
    return number;
}

bool isSame(const Parameter& a, const Parameter& b)
{
    return std::tie(a.id, a.minimum, a.maximum, a.usual) == std::tie(b.id, b.minimum, b.maximum, b.usual);
}

} // namespace

ParameterTexts textsOf(const ParameterValues& values, std::span<const Parameter> parameters)
{
    ParameterTexts texts;
    for (const Parameter& parameter : parameters) {
        if (const auto found = values.find(parameter.id);
            found != values.end() && found->second != parameter.usual)
            texts.emplace(parameter.id,
                          parameter.choices.empty()
                              ? numberText(found->second)
                              : std::string(parameter.choices[static_cast<std::size_t>(found->second)].id));
    }
    return texts;
}

ParameterValues valuesOf(const ParameterTexts& texts, std::span<const Parameter> parameters)
{
    ParameterValues values;
    for (const auto& [name, text] : texts)
        values.emplace(name, withId(parameters, name).valueOf(text));
    return completed(std::move(values), parameters);
}

void ParameterRows::show(std::span<const Parameter> parameters)
{
    if (std::ranges::equal(m_rows, parameters, isSame, &Row::parameter))
        return;
    ParameterValues kept = values();
    for (const Row& row : std::exchange(m_rows, {})) {
        if (std::ranges::none_of(
                parameters, [&](const Parameter& parameter) { return isSame(parameter, row.parameter); }))
            kept.erase(std::string(row.parameter.id));
        m_form->removeRow(row.field);
    }
    for (const Parameter& parameter : parameters) {
        QWidget* field = makeField(parameter);
        field->setObjectName(QString::fromUtf8(parameter.id));
        setLiveToolTip(field, [field, help = parameter.help] {
            return translated(help) + "\n--set " + field->objectName() + "=…";
        });
        setLiveName(field, parameter.name);
        field->setMinimumWidth(40);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addLiveRow(m_form, parameter.name, field);
        m_rows.push_back({parameter, field});
    }
    setValues(kept);
}

ParameterValues ParameterRows::values() const
{
    ParameterValues values;
    for (const auto& [parameter, field] : m_rows) {
        const double shown = field->property(parameter.choices.empty() ? "value" : "currentIndex").toDouble();
        // By way of decimal digits, or 0.7 % would be stored as 0.006999999999999999.
        values.emplace(parameter.id, QString::number(shown / factorOf(parameter), 'f', 8).toDouble());
    }
    return values;
}

void ParameterRows::setValues(const ParameterValues& values)
{
    for (const auto& [parameter, field] : m_rows) {
        if (const auto value = values.find(parameter.id);
            value != values.end() && value->second >= parameter.minimum && value->second <= parameter.maximum)
            field->setProperty(parameter.choices.empty() ? "value" : "currentIndex",
                               value->second * factorOf(parameter));
    }
}

} // namespace gridwright

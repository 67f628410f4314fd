#pragma once

#include "core/base/parameter.h"

#include <QObject>

class QFormLayout;
class QWidget;

namespace gridwright {

using ParameterTexts = std::map<std::string, std::string, std::less<>>;

// As --set takes them. The second throws for an unknown name or a bad value, and fills in what is left out.
ParameterTexts textsOf(const ParameterValues& values, std::span<const Parameter> parameters);
ParameterValues valuesOf(const ParameterTexts& texts, std::span<const Parameter> parameters);

// The rows at the end of a form that an algorithm's parameters make.
class ParameterRows {
public:
    explicit ParameterRows(QFormLayout* form) : m_form(form) {}

    // A parameter that was there before, just as it is now, keeps its value.
    void show(std::span<const Parameter> parameters);

    ParameterValues values() const;
    void setValues(const ParameterValues& values);

private:
    struct Row {
        Parameter parameter;
        QWidget* field;
    };

    QFormLayout* m_form;
    std::vector<Row> m_rows;
};

} // namespace gridwright

#pragma once

#include "core/base/parameter.h"

#include <QObject>

class QFormLayout;
class QWidget;

namespace gridwright {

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

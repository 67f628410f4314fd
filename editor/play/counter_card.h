#pragma once

#include "core/base/message.h"

#include <QFrame>

class QLabel;

namespace gridwright {

// A row of large figures, each with its name beneath.
class CounterCard : public QFrame {
    Q_OBJECT

public:
    explicit CounterCard(const QList<Message>& names);

    // As many as before.
    void setNames(const QList<Message>& names);
    // A counter without a value shows a dash.
    void setValues(const QStringList& values);
    void setValue(int index, const QString& value);

private:
    QList<QLabel*> m_values;
    QList<QLabel*> m_names;
};

// Minutes, seconds and tenths.
QString clockText(double seconds);

} // namespace gridwright

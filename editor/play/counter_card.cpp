#include "editor/play/counter_card.h"

#include "editor/widgets/controls.h"

namespace gridwright {

CounterCard::CounterCard(const QList<Message>& names)
{
    setObjectName("card");
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(0);
    for (int column = 0; column < names.size(); ++column) {
        m_values += makeHeading({}, 1.6);
        m_values.last()->setObjectName("counter");
        m_names += makeHint();
        m_names.last()->setObjectName("counterName");
        for (QLabel* label : {m_values.last(), m_names.last()})
            label->setAlignment(Qt::AlignCenter);
        grid->addWidget(m_values.last(), 0, column);
        grid->addWidget(m_names.last(), 1, column);
        grid->setColumnStretch(column, 1);
    }
    setNames(names);
}

void CounterCard::setNames(const QList<Message>& names)
{
    for (int column = 0; column < names.size(); ++column) {
        setLiveName(m_values[column], names[column]);
        setLiveText(m_names[column], names[column]);
    }
}

void CounterCard::setValues(const QStringList& values)
{
    for (int index = 0; index < m_values.size(); ++index)
        setValue(index, values.value(index));
}

void CounterCard::setValue(int index, const QString& value)
{
    m_values[index]->setText(value.isEmpty() ? QString(u'–') : value);
}

QString clockText(double seconds)
{
    const auto tenths = static_cast<qint64>(seconds * 10);
    return QString("%1:%2")
        .arg(tenths / 600)
        .arg(QLocale().toString(static_cast<double>(tenths % 600) / 10, 'f', 1), 4, '0');
}

} // namespace gridwright

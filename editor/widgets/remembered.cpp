#include "editor/widgets/remembered.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QSettings>
#include <QSpinBox>

namespace gridwright {

namespace {

template <typename Control, typename Value>
void bind(Control* control, const QString& key, void (Control::*set)(Value), void (Control::*changed)(Value))
{
    if (QVariant stored = QSettings().value(key); stored.convert(QMetaType::fromType<Value>()))
        (control->*set)(stored.value<Value>());
    QObject::connect(control, changed, control, [key](Value value) { QSettings().setValue(key, value); });
}

} // namespace

QAction* remembered(QAction* action, const QString& key, bool usual)
{
    action->setCheckable(true);
    action->setChecked(usual);
    bind(action, key, &QAction::setChecked, &QAction::toggled);
    return action;
}

void remember(QAbstractButton* box, const QString& key)
{
    bind(box, key, &QAbstractButton::setChecked, &QAbstractButton::toggled);
}

void remember(QSpinBox* field, const QString& key)
{
    bind(field, key, &QSpinBox::setValue, &QSpinBox::valueChanged);
}

void remember(QComboBox* field, const QString& key)
{
    const int usual = field->currentIndex();
    bind(field, key, &QComboBox::setCurrentIndex, &QComboBox::currentIndexChanged);
    if (field->currentIndex() < 0) // A later version may have offered more.
        field->setCurrentIndex(usual);
}

} // namespace gridwright

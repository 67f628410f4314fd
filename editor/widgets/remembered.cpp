#include "editor/widgets/remembered.h"

#include <QAbstractButton>
#include <QAction>
#include <QComboBox>
#include <QSpinBox>

namespace gridwright {

namespace {

template <typename Control, typename Value>
void bind(Control* control, Setting<Value> setting, Value usual, void (Control::*set)(Value),
          void (Control::*changed)(Value))
{
    (control->*set)(setting.value(usual));
    QObject::connect(control, changed, control, [setting](Value value) { setting.set(value); });
}

} // namespace

QAction* remembered(QAction* action, Setting<bool> setting, bool usual)
{
    action->setCheckable(true);
    bind(action, setting, usual, &QAction::setChecked, &QAction::toggled);
    return action;
}

void remember(QAbstractButton* box, Setting<bool> setting)
{
    bind(box, setting, box->isChecked(), &QAbstractButton::setChecked, &QAbstractButton::toggled);
}

void remember(QSpinBox* field, Setting<int> setting)
{
    bind(field, setting, field->value(), &QSpinBox::setValue, &QSpinBox::valueChanged);
}

void remember(QComboBox* field, Setting<int> setting)
{
    const int usual = field->currentIndex();
    bind(field, setting, usual, &QComboBox::setCurrentIndex, &QComboBox::currentIndexChanged);
    if (field->currentIndex() < 0) // A later version may have offered more.
        field->setCurrentIndex(usual);
}

} // namespace gridwright

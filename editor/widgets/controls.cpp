#include "editor/widgets/controls.h"

namespace gridwright {

QAction* makeAction(QObject* parent, const char* name, const QString& text, const QString& help,
                    const QIcon& icon, const QList<QKeySequence>& shortcuts)
{
    auto* action = new QAction(icon, text, parent);
    action->setObjectName(name);
    action->setShortcuts(shortcuts);
    action->setToolTip(shortcuts.isEmpty() ? help
                                           : QString("%1 (%2)").arg(
                                                 help, shortcuts.first().toString(QKeySequence::NativeText)));
    return action;
}

QLabel* makeLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* makeHint(const QString& text)
{
    QLabel* label = makeLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeading(const QString& text, double enlargement)
{
    QLabel* label = makeLabel(text);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * enlargement);
    label->setFont(font);
    return label;
}

QPushButton* makeButton(const char* name, const QString& text, const QString& help)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(help);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* makePrimaryButton(const char* name, const QString& text, const QString& help)
{
    QPushButton* button = makeButton(name, text, help);
    button->setProperty("primary", true);
    return button;
}

QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({20, 20});
    return button;
}

QFrame* makeSegments(const QList<QAction*>& actions)
{
    auto* frame = new QFrame;
    frame->setObjectName("segments");
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = makeToolButton(action, action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                                             : Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        row->addWidget(button, 1);
    }
    return frame;
}

QVBoxLayout* makePanelLayout(QWidget* panel)
{
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->setSpacing(14);
    return layout;
}

QVBoxLayout* makeSectionLayout(QWidget* section)
{
    auto* layout = new QVBoxLayout(section);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    return layout;
}

QFormLayout* makeFormLayout()
{
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form->setHorizontalSpacing(10);
    form->setVerticalSpacing(6);
    return form;
}

QString withLiteralAmpersands(QString text)
{
    return text.replace('&', "&&");
}

QString asPlainToolTip(const QString& text)
{
    return "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace gridwright

#include "editor/widgets/controls.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QListWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QSpinBox>

#include <cmath>

namespace gridwright {

QAction* makeAction(QObject* parent, const char* name, const LiveText& text, const LiveText& help,
                    const QIcon& icon, const QList<QKeySequence>& shortcuts)
{
    auto* action = new QAction(parent);
    action->setObjectName(name);
    action->setIcon(icon);
    action->setShortcuts(shortcuts);
    setLiveText(action, text);
    setLive(action, "iconText", [text] { return withoutMnemonic(text()); });
    setLiveToolTip(action, [help, key = shortcuts.value(0)] {
        return key.isEmpty() ? help()
                             : QString("%1 (%2)").arg(help(), key.toString(QKeySequence::NativeText));
    });
    return action;
}

QAction* makeCommand(QObject* parent, const char* name, const LiveText& text, const LiveText& help,
                     const std::function<void()>& run, const QIcon& icon,
                     const QList<QKeySequence>& shortcuts)
{
    QAction* action = makeAction(parent, name, text, help, icon, shortcuts);
    QObject::connect(action, &QAction::triggered, parent, run);
    return action;
}

QAction* makeSeparator(QObject* parent)
{
    auto* separator = new QAction(parent);
    separator->setSeparator(true);
    return separator;
}

QMenu* makeMenu(QWidget* owner, const LiveText& title)
{
    auto* menu = new QMenu(owner);
    setLive(menu, "title", title);
    menu->setToolTipsVisible(true);
    return menu;
}

QAction* makeSubmenu(QWidget* owner, const LiveText& title, const QList<QAction*>& actions)
{
    QMenu* menu = makeMenu(owner, title);
    menu->addActions(actions);
    return menu->menuAction();
}

QList<QAction*> leavesOf(const QList<QAction*>& actions)
{
    QList<QAction*> leaves;
    for (QAction* action : actions)
        leaves += action->menu() ? leavesOf(action->menu()->actions()) : QList{action};
    return leaves;
}

QLabel* makeLabel(const LiveText& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    setLiveText(label, text);
    return label;
}

QLabel* makeHint(const LiveText& text)
{
    QLabel* label = makeLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* makeHeading(const LiveText& text, double enlargement)
{
    QLabel* label = makeLabel(text);
    QFont font = label->font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * enlargement);
    label->setFont(font);
    return label;
}

QPushButton* makeButton(const char* name, const LiveText& text, const LiveText& help)
{
    auto* button = new QPushButton;
    setLiveText(button, text);
    button->setObjectName(name);
    setLiveToolTip(button, help);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* makePrimaryButton(const char* name, const LiveText& text, const LiveText& help)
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
        row->addWidget(button, action->icon().isNull() ? 1 : 0); // Text beside an icon is not centred.
    }
    return frame;
}

QToolBar* makeHeaderBar()
{
    auto* bar = new QToolBar;
    bar->setObjectName("header");
    bar->setIconSize({20, 20});
    return bar;
}

QProgressBar* makeProgressBar(const LiveText& accessibleName)
{
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setRange(0, 1000);
    setLiveName(bar, accessibleName);
    return bar;
}

void setShare(QProgressBar& bar, double share)
{
    bar.setValue(qRound(std::min(1.0, share) * bar.maximum()));
}

QSpinBox* makeNumberField(const char* name, int least, int most, int usual)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(usual);
    return field;
}

QCheckBox* makeCheckBox(const char* name, const LiveText& text)
{
    auto* box = new QCheckBox;
    box->setObjectName(name);
    setLiveText(box, text);
    return box;
}

QListWidget* makeList(const char* name, const LiveText& accessibleName)
{
    auto* list = new QListWidget;
    list->setObjectName(name);
    setLiveName(list, accessibleName);
    list->setFocusPolicy(Qt::TabFocus);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    list->setMinimumHeight(4 * list->fontMetrics().height());
    return list;
}

void onChoosing(QListWidget& list, const std::function<void(int row)>& choose)
{
    // On some desktops a click also activates, and by then the first signal may have emptied the list.
    const auto chooseIfThere = [&list, choose](const QModelIndex& index) {
        if (index.isValid() && index.row() < list.count())
            choose(index.row());
    };
    QObject::connect(&list, &QListWidget::clicked, &list, chooseIfThere);
    QObject::connect(&list, &QListWidget::activated, &list, chooseIfThere);
}

void addWidgets(QLayout& layout, std::initializer_list<QWidget*> parts)
{
    for (QWidget* part : parts)
        layout.addWidget(part);
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> parts)
{
    auto* row = new QHBoxLayout;
    addWidgets(*row, parts);
    return row;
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

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

QString roundedText(double number, int decimals)
{
    const double factor = std::pow(10, decimals);
    return QLocale().toString(std::round(number * factor) / factor, 'f', QLocale::FloatingPointShortest);
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic("\\(&\\w\\)|&(?=\\w)");
    return text.remove(mnemonic);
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

#pragma once

#include "editor/widgets/live_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QFrame>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolBar>
#include <QToolButton>

#include <functional>

class QCheckBox;
class QKeyEvent;
class QListWidget;
class QMenu;
class QSpinBox;

// The few kinds of control that panels are made of, so that they all look and behave alike.
namespace gridwright {

// Its tooltip is `help` and the first shortcut. `name` is for tests and style sheets.
QAction* makeAction(QObject* parent, const char* name, const LiveText& text, const LiveText& help,
                    const QIcon& icon = {}, const QList<QKeySequence>& shortcuts = {});

// The same, and it calls `run`.
QAction* makeCommand(QObject* parent, const char* name, const LiveText& text, const LiveText& help,
                     const std::function<void()>& run, const QIcon& icon = {},
                     const QList<QKeySequence>& shortcuts = {});
QAction* makeSeparator(QObject* parent);
// Its entries show their tooltips.
QMenu* makeMenu(QWidget* owner, const LiveText& title);
// An action that opens a menu of others.
QAction* makeSubmenu(QWidget* owner, const LiveText& title, const QList<QAction*>& actions);
// The actions, with each submenu replaced by what it holds.
QList<QAction*> leavesOf(const QList<QAction*>& actions);

// Labels wrap, and never take their text for markup: it may come from a file.
QLabel* makeLabel(const LiveText& text = {});
QLabel* makeHint(const LiveText& text = {});
QLabel* makeHeading(const LiveText& text, double enlargement = 1);

// A click on a button leaves the keyboard where it was, which is usually the canvas.
QPushButton* makeButton(const char* name, const LiveText& text, const LiveText& help);
QPushButton* makePrimaryButton(const char* name, const LiveText& text, const LiveText& help);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QSpinBox* makeNumberField(const char* name, int least, int most, int usual);
QCheckBox* makeCheckBox(const char* name, const LiveText& text);

// One button for each of some exclusive actions, joined in a strip.
QFrame* makeSegments(const QList<QAction*>& actions);

// The strip above the canvas.
QToolBar* makeHeaderBar();
// A thin bar that runs from 0 to 1.
QProgressBar* makeProgressBar(const LiveText& accessibleName);
void setShare(QProgressBar& bar, double share);

// A short list of things to do, each by a click or by Enter.
QListWidget* makeList(const char* name, const LiveText& accessibleName);
void onChoosing(QListWidget& list, const std::function<void(int row)>& choose);

void addWidgets(QLayout& layout, std::initializer_list<QWidget*> parts);
QHBoxLayout* makeRow(std::initializer_list<QWidget*> parts);
QVBoxLayout* makePanelLayout(QWidget* panel);
QVBoxLayout* makeSectionLayout(QWidget* section);
QFormLayout* makeFormLayout();

// Either of the two keys.
bool isEnter(const QKeyEvent& event);

// In the user's way of writing numbers, with at most so many decimals.
QString roundedText(double number, int decimals);

// Chinese puts its mnemonics in brackets, which go too.
QString withoutMnemonic(QString text);

// For menus and tabs, which would take a lone "&" for a mnemonic.
QString withLiteralAmpersands(QString text);

// For tooltips, which would guess at markup.
QString asPlainToolTip(const QString& text);

} // namespace gridwright

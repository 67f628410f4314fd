#pragma once

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

// The few kinds of control that panels are made of, so that they all look and behave alike.
namespace gridwright {

// Its tooltip is `help` and the first shortcut. `name` is for tests and style sheets.
QAction* makeAction(QObject* parent, const char* name, const QString& text, const QString& help,
                    const QIcon& icon = {}, const QList<QKeySequence>& shortcuts = {});

// Labels wrap, and never take their text for markup: it may come from a file.
QLabel* makeLabel(const QString& text = {});
QLabel* makeHint(const QString& text = {});
QLabel* makeHeading(const QString& text, double enlargement = 1);

// A click on a button leaves the keyboard where it was, which is usually the canvas.
QPushButton* makeButton(const char* name, const QString& text, const QString& help);
QPushButton* makePrimaryButton(const char* name, const QString& text, const QString& help);
QToolButton* makeToolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

// One button for each of some exclusive actions, joined in a strip.
QFrame* makeSegments(const QList<QAction*>& actions);

QVBoxLayout* makePanelLayout(QWidget* panel);
QVBoxLayout* makeSectionLayout(QWidget* section);
QFormLayout* makeFormLayout();

// For menus and tabs, which would take a lone "&" for a mnemonic.
QString withLiteralAmpersands(QString text);

// For tooltips, which would guess at markup.
QString asPlainToolTip(const QString& text);

} // namespace gridwright

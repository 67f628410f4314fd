#pragma once

#include "core/base/random.h"
#include "tests/window_driver/window_driver.h"

namespace gridwright::test {

// A user who does anything that the window allows, in any order, and waits for nothing. A seed fixes the
// dice, but not when the workers finish.
class Monkey {
public:
    Monkey(WindowDriver& driver, std::uint64_t seed);

    void act();

    // What it did last, to go with a failure.
    QString lastActions() const { return m_actions.join(", "); }

private:
    template <typename List>
    auto anyOf(const List& list)
    {
        return list[m_random.below(list.size())];
    }
    // One that is in sight and enabled, or null.
    template <typename Widget>
    Widget* anyWidget();
    QPoint anywhereIn(const QWidget& widget);
    void note(const QString& action);

    void chooseInMenu();
    void clickButton();
    void pressKey();
    void drag();
    void zoom();
    void changeField();
    void clickInList();
    void scrub();
    void switchMode();
    void undoOrRedo();
    void openTab();
    void switchTab();
    void closeTab();
    void wait();
    void answer(QDialog& dialog);

    WindowDriver& m_driver;
    Random m_random;
    QStringList m_actions;
};

} // namespace gridwright::test

#include "core/i18n/translation.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "tests/tour/tour.h"
#include "tests/window_driver/window_driver.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyleHints>
#include <QTextBrowser>

using namespace gridwright;
using namespace gridwright::test;

namespace appearance_test {

QList<QWidget*> inSightIn(const QWidget& window)
{
    QList<QWidget*> all = window.findChildren<QWidget*>();
    all.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != &window; });
    return all;
}

QString describe(const QWidget& widget)
{
    return QString("%1 %2 '%3%4'")
        .arg(widget.metaObject()->className(), widget.objectName(), widget.property("text").toString(),
             widget.property("currentText").toString());
}

bool isClipped(const QWidget& widget)
{
    const auto widthOf = [&](const QString& text) { return widget.fontMetrics().size(0, text).width(); };
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && !label->text().isEmpty())
        return label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                 : widthOf(label->text()) + std::max(0, label->indent()) > label->width();
    if (const auto* choice = qobject_cast<const QComboBox*>(&widget))
        return widthOf(choice->currentText()) > choice->width() - 26;
    if (const auto* number = qobject_cast<const QAbstractSpinBox*>(&widget))
        return widthOf(number->text()) > number->findChild<QLineEdit*>()->width();
    if (const auto* panel = qobject_cast<const QScrollArea*>(&widget))
        return panel->verticalScrollBar()->isVisible() ||
               panel->widget()->width() > panel->viewport()->width();
    if (qobject_cast<const QAbstractButton*>(&widget) && !widget.property("text").toString().isEmpty())
        return widget.sizeHint().width() > widget.width();
    return widget.objectName() == "qt_toolbar_ext_button";
}

bool lacksName(QWidget& widget)
{
    const bool isControl = (widget.focusPolicy() & Qt::TabFocus) != 0 ||
                           qobject_cast<QAbstractButton*>(&widget) || qobject_cast<QComboBox*>(&widget) ||
                           qobject_cast<QSlider*>(&widget);
    if (!isControl || widget.focusProxy())
        return false;
    // A combo box gives its value for its name, and so needs one of its own or a label.
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(&widget);
    if (qobject_cast<QComboBox*>(&widget))
        return widget.accessibleName().isEmpty() && face->relations(QAccessible::Label).isEmpty();
    return face->text(QAccessible::Name).isEmpty();
}

// Within a panel or a form, Tab never goes up, nor back along a row.
QStringList backwardTabsIn(const WindowDriver& driver)
{
    const QWidget* area = driver.find<QDialog>() ? driver.find<QDialog>() : driver.find<QWidget>("sidePanel");
    QStringList faults;
    QList<QWidget*> visited;
    QRect last;
    driver.front().activateWindow();
    if (!area || !QTest::qWaitForWindowActive(&driver.front()))
        return faults;
    for (;;) {
        QTest::keyClick(driver.front().windowHandle(), Qt::Key_Tab);
        QWidget* stop = QApplication::focusWidget();
        if (visited.contains(stop))
            break;
        visited += stop;
        const QRect place =
            area->isAncestorOf(stop) ? QRect(stop->mapTo(area, QPoint()), stop->size()) : QRect();
        if (place.isValid() && last.isValid() &&
            (place.bottom() < last.top() || (place.top() < last.bottom() && place.right() < last.left())))
            faults += "Tab goes back to " + describe(*stop);
        last = place;
    }
    if (area->isWindow() && !faults.isEmpty())
        faults.removeFirst(); // From a dialog's last control it goes round to the first.
    return faults;
}

QStringList sharedMnemonicsIn(const QList<QAction*>& actions)
{
    QStringList faults;
    QMap<QKeySequence, QString> owners;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && owners.contains(key))
            faults += owners[key] + " and " + action->text();
        owners[key] = action->text();
        if (action->menu())
            faults += sharedMnemonicsIn(action->menu()->actions());
    }
    return faults;
}

class AppearanceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void theSystemsSchemeIsFollowedUnlessTheUserChoseOne()
    {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
        WindowDriver driver;
        const auto isDark = [&] {
            WindowDriver::settle();
            return themeFor(driver.window().palette()).isDark;
        };
        // The offscreen platform has no scheme to change.
        const auto report = [](Qt::ColorScheme scheme) {
            emit QApplication::styleHints()->colorSchemeChanged(scheme);
        };
        report(Qt::ColorScheme::Dark);
        QVERIFY(isDark());
        report(Qt::ColorScheme::Light);
        QVERIFY(!isDark());

        driver.chooseInMenu("lightTheme");
        report(Qt::ColorScheme::Dark);
        QVERIFY(!isDark());
        driver.chooseInMenu("systemTheme");
        QVERIFY(isDark());
        report(Qt::ColorScheme::Unknown);
        QVERIFY(!isDark());
#else
        QSKIP("Qt reports the system's scheme from version 6.5");
#endif
    }

    void everyViewFitsAndCanBeWorkedByKeyboardAndScreenReader_data()
    {
        QTest::addColumn<int>("language");
        for (int index = 0; const Language& language : languages())
            QTest::newRow(std::string(language.id).c_str()) << index++;
    }

    void everyViewFitsAndCanBeWorkedByKeyboardAndScreenReader()
    {
        QFETCH(const int, language);
        if (!useReferenceFonts())
            QSKIP("DejaVu Sans or WenQuanYi Micro Hei is not installed");
        installTranslations(languages()[language]);
        QStringList faults;
        for (const TourStop& stop : tour()) {
            WindowDriver driver;
            stop.reach(driver);
            WindowDriver::settle();
            // A worker's text reaches a label some turns of the event loop before its new size does.
            std::ignore = QTest::qWaitFor([&] {
                return std::ranges::none_of(inSightIn(driver.front()),
                                            [](const QWidget* widget) { return isClipped(*widget); });
            });
            QStringList found = sharedMnemonicsIn(driver.window().menuBar()->actions());
            if (driver.front().width() > 1280 || driver.front().height() > 720)
                found += "It has outgrown the screen";
            for (QWidget* widget : inSightIn(driver.front())) {
                if (isClipped(*widget))
                    found += "Clipped: " + describe(*widget);
                if (lacksName(*widget))
                    found += "Nameless: " + describe(*widget);
            }
            for (const QString& fault : found + (language == 0 ? backwardTabsIn(driver) : QStringList())) {
                qInfo().noquote() << stop.name << fault;
                faults += fault;
            }
        }
        QCOMPARE(faults.size(), 0);
    }
};

REGISTER_TEST(AppearanceTest)

} // namespace appearance_test

#include "appearance_test.moc"

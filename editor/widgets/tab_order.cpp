#include "editor/widgets/tab_order.h"

#include <QLayout>
#include <QWidget>

namespace gridwright {

namespace {

QList<QWidget*> widgetsIn(const QLayout& layout)
{
    QList<QWidget*> widgets;
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->widget())
            widgets += item->widget();
        else if (item->layout())
            widgets += widgetsIn(*item->layout());
    }
    return widgets;
}

QList<QWidget*> tabStopsIn(const QList<QWidget*>& areas)
{
    QList<QWidget*> stops;
    for (QWidget* area : areas) {
        if (!area->isVisible() || area->isWindow())
            continue;
        if ((area->focusPolicy() & Qt::TabFocus) != 0 && !area->focusProxy())
            stops += area;
        else if (area->layout())
            stops += tabStopsIn(widgetsIn(*area->layout()));
        else
            stops += tabStopsIn(area->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    }
    return stops;
}

} // namespace

void orderTabsAsLaidOut(const QList<QWidget*>& areas)
{
    const QList<QWidget*> stops = tabStopsIn(areas);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace gridwright

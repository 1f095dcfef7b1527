#include "viewer/common/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>

namespace acies {
namespace {

void gatherStops(QWidget *widget, QList<QWidget *> &stops);

void gatherStops(const QLayout &layout, QList<QWidget *> &stops)
{
    for (int i = 0; QLayoutItem *item = layout.itemAt(i); ++i) {
        if (item->layout() != nullptr)
            gatherStops(*item->layout(), stops);
        else
            gatherStops(item->widget(), stops);
    }
}

void gatherStops(QWidget *widget, QList<QWidget *> &stops)
{
    if (widget == nullptr || !widget->isVisible())
        return;
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr)
        stops << widget;
    if (const auto *area = qobject_cast<QScrollArea *>(widget))
        gatherStops(area->widget(), stops);
    else if (const auto *splitter = qobject_cast<QSplitter *>(widget))
        for (int i = 0; i < splitter->count(); ++i)
            gatherStops(splitter->widget(i), stops);
    else if (widget->layout() != nullptr)
        gatherStops(*widget->layout(), stops);
}

} // namespace

void tabAsLaidOut(QWidget &window)
{
    QList<QWidget *> stops;
    gatherStops(&window, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace acies

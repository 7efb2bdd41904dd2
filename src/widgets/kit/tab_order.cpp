#include "widgets/kit/tab_order.h"

#include <QApplication>
#include <QLayout>
#include <QScrollArea>

namespace fowl {

namespace {

void collectControls(QWidget &widget, QList<QWidget *> &controls);

void collectControls(const QLayout &layout, QList<QWidget *> &controls)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        if (item->widget())
            collectControls(*item->widget(), controls);
        else if (item->layout())
            collectControls(*item->layout(), controls);
    }
}

void collectControls(QWidget &widget, QList<QWidget *> &controls)
{
    if (widget.focusPolicy() & Qt::TabFocus) {
        controls << &widget;
    } else if (widget.layout()) {
        collectControls(*widget.layout(), controls);
    } else {
        for (QWidget *child : widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
            collectControls(*child, controls);
    }
}

} // namespace

void tabInLayoutOrder(QWidget &root)
{
    tabInLayoutOrder({&root});
}

void tabInLayoutOrder(std::initializer_list<QWidget *> parts)
{
    QList<QWidget *> controls;
    for (QWidget *part : parts)
        collectControls(*part, controls);
    for (qsizetype index = 1; index < controls.size(); ++index)
        QWidget::setTabOrder(controls[index - 1], controls[index]);
}

void scrollWithFocus(QWidget &root)
{
    for (QScrollArea *area : root.findChildren<QScrollArea *>()) {
        QObject::connect(qApp, &QApplication::focusChanged, area, [area](QWidget *, QWidget *now) {
            // A control must not slide away from under a click.
            if (now && area->isAncestorOf(now) && !now->underMouse())
                area->ensureWidgetVisible(now);
        });
    }
}

} // namespace fowl

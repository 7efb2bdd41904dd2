#include "widgets/parts/tab_order.h"

#include <QLayout>
#include <QWidget>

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
    QList<QWidget *> controls;
    collectControls(root, controls);
    for (qsizetype index = 1; index < controls.size(); ++index)
        QWidget::setTabOrder(controls[index - 1], controls[index]);
}

} // namespace fowl

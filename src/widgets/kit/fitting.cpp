#include "widgets/kit/fitting.h"

#include "widgets/theme.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QChildEvent>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QGridLayout>
#include <QStyle>

#include <algorithm>
#include <utility>

namespace fowl {

Fitting::Fitting(QWidget &widget) : QObject(&widget), m_widget(widget)
{
    widget.installEventFilter(this);
}

void Fitting::attach(QWidget &widget, Scale scale)
{
    if (of(widget))
        return;
    auto *fitting = new Fitting(widget);
    for (QWidget *child : widget.findChildren<QWidget *>(Qt::FindDirectChildrenOnly))
        attach(*child, scale);
    fitting->refit(scale);
}

Fitting *Fitting::of(const QWidget &widget)
{
    return widget.findChild<Fitting *>({}, Qt::FindDirectChildrenOnly);
}

bool Fitting::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::ChildPolished) {
        if (auto *child = qobject_cast<QWidget *>(static_cast<QChildEvent *>(event)->child()))
            attach(*child, m_scale);
    }
    return false;
}

void Fitting::refit(Scale scale)
{
    m_former = std::exchange(m_scale, scale);
    m_next = 0;
    // The limits of a window or a dialog come from its layout, or are meant in pixels.
    if (!m_widget.isWindow() && !qobject_cast<QDialog *>(&m_widget))
        refitLimits();
    refitIcons();
    refitHinting();
    if (m_widget.layout())
        refitLayout(*m_widget.layout());
    m_widget.updateGeometry();
}

int Fitting::convert(int now)
{
    m_measures.resize(std::max(m_measures.size(), m_next + 1));
    Measure &measure = m_measures[m_next++];
    if (now <= 0 || now >= QWIDGETSIZE_MAX) // none, unset or unlimited
        return now;
    if (now != measure.pixels) // Somebody has set it since.
        measure.units = now / m_former.factor();
    measure.pixels = std::max(1, m_scale.px(measure.units));
    return measure.pixels;
}

QSize Fitting::convert(QSize now)
{
    return {convert(now.width()), convert(now.height())};
}

void Fitting::refitLimits()
{
    const QSize least = convert(m_widget.minimumSize());
    const QSize most = convert(m_widget.maximumSize());
    if (least != m_widget.minimumSize()) {
        m_widget.setMinimumSize(least);
        // A label keeps its size hint, which includes the former minimum.
        QEvent change(QEvent::ContentsRectChange);
        QCoreApplication::sendEvent(&m_widget, &change);
    }
    if (most != m_widget.maximumSize())
        m_widget.setMaximumSize(most);
}

void Fitting::refitIcons()
{
    if (auto *view = qobject_cast<QAbstractItemView *>(&m_widget)) {
        view->setIconSize(convert(view->iconSize()));
    } else if (auto *box = qobject_cast<QComboBox *>(&m_widget)) {
        box->setIconSize(convert(box->iconSize()));
    } else if (auto *button = qobject_cast<QAbstractButton *>(&m_widget)) {
        // Most leave it to the style sheet.
        const int styled = button->style()->pixelMetric(QStyle::PM_ButtonIconSize, nullptr, button);
        if (button->iconSize() != QSize(styled, styled))
            button->setIconSize(convert(button->iconSize()));
    }
}

void Fitting::refitHinting()
{
    // No style sheet can say it, and the application's font suits only one of two unlike screens.
    const QFont::HintingPreference due = theme::hinting(m_scale.pixelRatio());
    if (m_widget.font().hintingPreference() != due) {
        QFont font;
        font.setHintingPreference(due);
        m_widget.setFont(font);
    }
}

void Fitting::refitLayout(QLayout &layout)
{
    // Inner layouts come first, since one with no spacing of its own reports that of the outer.
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem &item = *layout.itemAt(index);
        if (item.layout()) {
            refitLayout(*item.layout());
        } else if (QSpacerItem *spacer = item.spacerItem()) {
            const QSize size = convert(spacer->sizeHint());
            spacer->changeSize(size.width(), size.height(), spacer->sizePolicy().horizontalPolicy(),
                               spacer->sizePolicy().verticalPolicy());
        }
    }
    const QMargins margins = layout.contentsMargins();
    layout.setContentsMargins(QMargins{convert(margins.left()), convert(margins.top()),
                                       convert(margins.right()), convert(margins.bottom())});
    if (auto *grid = qobject_cast<QGridLayout *>(&layout)) {
        grid->setHorizontalSpacing(convert(grid->horizontalSpacing()));
        grid->setVerticalSpacing(convert(grid->verticalSpacing()));
    } else {
        layout.setSpacing(convert(layout.spacing()));
    }
}

} // namespace fowl

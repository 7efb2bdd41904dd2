#include "widgets/kit/overlay.h"

#include "widgets/kit/scale.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace fowl {

namespace {

constexpr QMargins dialogRim(8, 8, 8, 8);

/// What Tab would reach in a dialog, in order.
QList<QWidget *> tabStopsOf(const QWidget &dialog)
{
    QList<QWidget *> stops;
    for (QWidget *next = dialog.nextInFocusChain(); next != &dialog;
         next = next->nextInFocusChain()) {
        if (dialog.isAncestorOf(next) && (next->focusPolicy() & Qt::TabFocus) &&
            next->isVisible() && next->isEnabled())
            stops << next;
    }
    return stops;
}

} // namespace

Overlay::Overlay(QDialog *dialog, QWidget *anchor)
    : QWidget(dialog->parentWidget()->window()), m_dialog(dialog), m_anchor(anchor),
      m_formerFocus(window()->focusWidget())
{
    QEvent blocked(QEvent::WindowBlocked);
    QCoreApplication::sendEvent(window(), &blocked);

    // Before the window's other children go, one of which may be the dialog's parent.
    connect(window(), &QObject::destroyed, this, [this] { delete this; });
    if (dialog->parentWidget() != window())
        connect(dialog->parentWidget(), &QObject::destroyed, dialog, [dialog] { delete dialog; });
    connect(dialog, &QObject::destroyed, this, [this] {
        lift();
        deleteLater();
    });
    if (dialog->testAttribute(Qt::WA_Resized))
        m_units = Scale::of(*dialog).units(dialog->size());
    QWidget *wantsFocus = dialog->focusWidget();
    dialog->setParent(this, Qt::Widget);
    dialog->setAccessibleName(dialog->windowTitle());

    setAttribute(Qt::WA_NoMousePropagation);
    ensurePolished();
    place();
    dialog->installEventFilter(this);
    window()->installEventFilter(this);
    for (QWidget *holder = anchor; holder; holder = holder->parentWidget())
        holder->installEventFilter(this);
    show();
    dialog->show();
    window()->setFocus(); // or Qt would pass it from one disabled control to the next
    enableFront(*window());
    takeKeyboard(wantsFocus);
}

Overlay::~Overlay()
{
    hide();
    delete m_dialog;
    disconnect(qApp, nullptr, this, nullptr);
}

void Overlay::openOver(QDialog *dialog, QWidget *anchor)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    new Overlay(dialog, anchor);
}

QList<Overlay *> Overlay::openIn(const QWidget &window)
{
    QList<Overlay *> open = window.findChildren<Overlay *>(Qt::FindDirectChildrenOnly);
    open.removeIf([](const Overlay *overlay) { return overlay->isHidden(); });
    return open;
}

QDialog *Overlay::frontDialog(const QWidget &window)
{
    const QList<Overlay *> open = openIn(window);
    return open.isEmpty() ? nullptr : open.last()->m_dialog.data();
}

void Overlay::rejectAll(const QWidget &window)
{
    QList<QPointer<QDialog>> dialogs;
    for (const Overlay *overlay : openIn(window))
        dialogs.prepend(overlay->m_dialog);
    for (const QPointer<QDialog> &dialog : dialogs) {
        if (dialog)
            dialog->reject();
    }
}

void Overlay::enableFront(QWidget &window)
{
    const QList<Overlay *> open = openIn(window);
    for (QWidget *layer : window.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!layer->isWindow())
            layer->setEnabled(open.isEmpty() || layer == open.last());
    }
}

bool Overlay::event(QEvent *event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        event->accept(); // What the dialog has no use for is not for the window either.
        return true;
    }
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

bool Overlay::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Resize || (m_anchor && event->type() == QEvent::Move))
        place();
    else if (watched == m_dialog && event->type() == QEvent::HideToParent)
        lift();
    else if (watched == m_dialog && event->type() == QEvent::WindowTitleChange)
        m_dialog->setAccessibleName(m_dialog->windowTitle());
    return false;
}

void Overlay::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    if (!m_anchor)
        painter.fillRect(rect(), QColor(0, 0, 0, 130));
    if (!m_dialog)
        return;
    const Scale scale = Scale::of(*this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::tileLit, scale.px(2)));
    painter.setBrush(theme::night);
    painter.drawRoundedRect(m_dialog->geometry() + scale.px(dialogRim), scale.px(20), scale.px(20));
}

void Overlay::place()
{
    setGeometry(window()->rect());
    if (!m_dialog)
        return;
    if (m_anchor && m_anchor->window() == window()) {
        const QRect taken(m_anchor->mapTo(window(), QPoint()), m_anchor->size());
        m_dialog->setGeometry(taken - Scale::of(*this).px(dialogRim));
        update();
        return;
    }
    QSize wanted = m_units.isValid() ? Scale::of(*this).px(m_units) : m_dialog->sizeHint();
    wanted = wanted.expandedTo(m_dialog->minimumSizeHint());
    wanted.setHeight(std::max(wanted.height(), m_dialog->heightForWidth(wanted.width())));
    wanted = wanted.boundedTo(size());
    const QSize margin = (size() - wanted) / 2;
    const QRect middle(QPoint(margin.width(), margin.height()), wanted);
    if (middle != m_dialog->geometry()) {
        m_dialog->setGeometry(middle);
        update();
    }
}

/// Qt gives a dialog its first focus and its default button only if it is a window.
void Overlay::takeKeyboard(QWidget *wanted)
{
    // The form's own default counts even while it is disabled, or Enter would go to Cancel.
    for (QPushButton *button : m_dialog->findChildren<QPushButton *>()) {
        if (button->isDefault() && button->isVisible())
            m_defaultButton = button;
    }
    const QList<QWidget *> stops = tabStopsOf(*m_dialog);
    for (QWidget *stop : stops) {
        auto *button = qobject_cast<QPushButton *>(stop);
        if (!m_defaultButton && button && button->autoDefault())
            m_defaultButton = button;
    }
    if (!wanted && stops.contains(m_defaultButton) && qobject_cast<QPushButton *>(stops.first()))
        wanted = m_defaultButton;
    (wanted ? wanted : stops.value(0, m_dialog))->setFocus();
    if (m_defaultButton)
        m_defaultButton->setDefault(true);

    // A button is the default while it has the focus, and would stay so.
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *left) {
        auto *button = qobject_cast<QPushButton *>(left);
        if (button && button != m_defaultButton && isAncestorOf(button))
            button->setDefault(false);
    });
}

/// Before the dialog tells its result, so that whoever hears it finds the page in working order.
void Overlay::lift()
{
    if (isHidden())
        return;
    const bool wasInFront = isEnabled();
    if (wasInFront)
        window()->setFocus();
    hide();
    enableFront(*window());
    if (!wasInFront)
        return;
    if (m_formerFocus && m_formerFocus->window() == window() && m_formerFocus->isVisible() &&
        m_formerFocus->isEnabled()) {
        m_formerFocus->setFocus();
    } else if (QDialog *beneath = frontDialog(*window())) {
        beneath->setFocus();
    }
    if (!frontDialog(*window())) {
        QEvent unblocked(QEvent::WindowUnblocked);
        QCoreApplication::sendEvent(window(), &unblocked);
    }
}

} // namespace fowl

#pragma once

#include "widgets/context.h"

#include <QList>
#include <QObject>
#include <QRect>

#include <memory>

class QScreen;

namespace fowl {

class BriefingPage;
class PageWindow;
class TelevisionWindow;

/// Keeps the table's own window where the preferences want it, whatever becomes of the screens, and
/// keeps the laptop's window off that screen. A place is the name of a screen, `inWindow`, or
/// empty.
class Television final : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *inWindow = "(window)";

    Television(const Context &context, PageWindow *laptop);
    ~Television() override;

    /// The screens that do not merely mirror this one.
    static QList<QScreen *> screensBesides(const QScreen &screen);
    /// None while it is off, or its screen is away.
    TelevisionWindow *window() const { return m_window.get(); }
    /// To be called when the laptop has a new page.
    void notePage();

signals:
    /// The system may be about to move the laptop's window, so no secret is to stay up.
    void screensChanged();

protected:
    bool eventFilter(QObject *laptop, QEvent *event) override;

private:
    void watch(const QScreen *screen) const;
    void noteChange();
    void arrangeSoon();
    void arrange();
    void open(QScreen &screen, bool fillsIt);
    void close();
    void moveLaptopTo(QScreen &screen);
    BriefingPage *briefing() const;
    void offer();

    Context m_context;
    PageWindow &m_laptop;
    std::unique_ptr<TelevisionWindow> m_window;
    QString m_place; ///< Of that window.
    QRect m_filled;  ///< The area of the screen that it fills, if it does.
};

} // namespace fowl

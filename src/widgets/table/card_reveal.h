#pragma once

#include "system/clock.h"
#include "text/role_text.h"
#include "widgets/context.h"

#include <QFrame>

#include <memory>

class QAbstractButton;

namespace fowl {

namespace Ui {
class CardReveal;
}

/// The first sight of one's role: the card turns over, and shows the bird with its goal. It takes
/// the same time for every role, unless it is clicked away.
class CardReveal final : public QFrame
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds turnTime{800};

    CardReveal(const Context &context, Role role, const Setting &setting, const QString &owner);
    ~CardReveal() override;

    QAbstractButton *button() const;
    void retranslate();

signals:
    /// The card has come to rest, and the words beside it have appeared.
    void turned();
    void finished();

protected:
    void mousePressEvent(QMouseEvent *event) override;
    /// The second half of a double click on the cover is not meant for this.
    void mouseDoubleClickEvent(QMouseEvent *) override {}

private:
    void frame();
    void finish();

    std::unique_ptr<Ui::CardReveal> m_ui;
    Clock &m_clock;
    Role m_role;
    Setting m_setting;
    std::chrono::milliseconds m_start;
    Alarm m_nextFrame;
    Alarm m_end;
};

} // namespace fowl

#pragma once

#include "widgets/kit/page.h"

#include <QPointer>

// What the television shows while no game is on.
namespace fowl {

class BriefingPage;
class FitLabel;

/// The title, with nothing to click.
class StandbyPage final : public Page
{
    Q_OBJECT

public:
    StandbyPage();

    QAbstractButton *mainButton() const override { return nullptr; }

private:
    void retranslate() override;

    FitLabel *m_title;
    FitLabel *m_brief;
};

/// The laptop's briefing, drawn again at this window's size. It comes before the deal, so it knows
/// no secret, and it takes in no dialog that lies over it.
class BriefingEcho final : public Page
{
    Q_OBJECT

public:
    explicit BriefingEcho(BriefingPage &briefing);

    QAbstractButton *mainButton() const override { return nullptr; }

protected:
    bool eventFilter(QObject *laptop, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void retranslate() override {}

    QPointer<QWidget> m_briefing;
};

} // namespace fowl

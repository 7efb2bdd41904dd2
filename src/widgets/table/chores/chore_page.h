#pragma once

#include "system/clock.h"
#include "widgets/context.h"
#include "widgets/table/screen_page.h"

#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class ChorePage;
}
class Chore;

/// Ten seconds of a small game at the end of a night turn. It is the same for every role. It
/// waits for Ready, and then has one try: opened again, it shows only the points that were earned.
class ChorePage final : public ScreenPage
{
    Q_OBJECT

public:
    ChorePage(const Context &context, const Screen &screen);
    ~ChorePage() override;

    QAbstractButton *mainButton() const override;
    void interrupt(Interruption why) override;

private:
    void retranslate() override;
    void begin();
    void frame();
    void refresh() override;
    bool isWaiting() const { return !m_spentPoints && !m_start; }
    bool isOver() const;
    int points() const;

    std::unique_ptr<Ui::ChorePage> m_ui;
    Context m_context;
    std::optional<int> m_spentPoints;
    Chore *m_chore;
    Alarm m_nextFrame;
    std::optional<std::chrono::milliseconds> m_start;
    std::chrono::milliseconds m_elapsed{0};
};

} // namespace fowl

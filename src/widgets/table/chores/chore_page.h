#pragma once

#include "system/clock.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class ChorePage;
}
class Chore;

/// Ten seconds of a small game at the end of a night turn. It is the same for every role. It
/// waits for Ready, and then has one try: opened again, it shows only the points that were earned.
class ChorePage final : public Page
{
    Q_OBJECT

public:
    explicit ChorePage(const Context &context);
    ~ChorePage() override;

    QAbstractButton *mainButton() const override;
    void interrupt(Interruption why) override;

private:
    void retranslate() override;
    void begin();
    void frame();
    void refresh();
    bool isWaiting() const { return !m_spentPoints && !m_start; }
    bool isOver() const;
    int points() const;

    std::unique_ptr<Ui::ChorePage> m_ui;
    Context m_context;
    std::optional<int> m_spentPoints;
    Chore *m_chore;
    Alarm m_settling; ///< Keeps a double click on the card before from pressing Ready.
    Alarm m_nextFrame;
    std::optional<std::chrono::milliseconds> m_start;
    std::chrono::milliseconds m_elapsed{0};
};

} // namespace fowl

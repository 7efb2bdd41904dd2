#pragma once

#include "controller/clock.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class ArcadePage;
}

/// What the arcade games share: the frame loop, the pause, the best scores and the final popup.
class ArcadePage : public Page
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds frameTime{16};

    ~ArcadePage() override;

    QAbstractButton *mainButton() const override;
    /// Escape pauses and resumes. Losing the focus only pauses.
    void interrupt(Interruption why) override;
    bool isPaused() const { return m_state == State::Paused; }

signals:
    /// The player has had enough of this game.
    void closed();

protected:
    struct Ending {
        QString headline;
        QString details;
        std::optional<int> score; ///< For the table of best scores.
    };

    explicit ArcadePage(const Context &context);

    /// A subclass calls this at the end of its constructor. It starts the first game.
    void install(QWidget *options, QWidget *field);
    /// Begins afresh, as after a change of mode.
    void restart();
    /// Stops the game, records its score and asks whether to play again.
    void finish(const Ending &ending);
    bool isRunning() const { return m_state == State::Running; }
    const Context &context() const { return m_context; }

    virtual void begin() = 0;
    /// Called for each frame while a real-time game runs.
    virtual void advance(std::chrono::milliseconds elapsed) = 0;
    virtual bool isRealTime() const { return true; }
    /// Names the table of best scores, such as "snake/trail". It is stored, so it never changes.
    virtual QString modeKey() const = 0;
    virtual QString title() const = 0;
    virtual QString instructions() const = 0;
    /// What Yes in the popup does.
    virtual void playAgain() { restart(); }

    void retranslate() override;

private:
    enum class State : std::uint8_t { Running, Paused, Finished };

    void enter(State state);
    void frame();

    std::unique_ptr<Ui::ArcadePage> m_ui;
    Context m_context;
    QWidget *m_field = nullptr;
    State m_state = State::Finished;
    Alarm m_nextFrame;
    std::chrono::milliseconds m_runningSince{};
    std::chrono::milliseconds m_lastFrame{};
};

} // namespace fowl

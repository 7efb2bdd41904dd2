#pragma once

#include "system/clock.h"
#include "widgets/arcade/mode_panel.h"
#include "widgets/arcade/tournament/entrant.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class ArcadePage;
}
class ScoreDialog;

/// What the arcade games share: the choice of a mode, the frame loop, the pause, the result, the
/// best scores and the turns of a tournament. It opens on the choice of a mode, or on the
/// tournament that was left unfinished.
class ArcadePage : public Page
{
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds frameTime{16};

    ~ArcadePage() override;

    /// Begins a game afresh, and runs it.
    void restart();
    /// For a program that was started for this game: runs it at once, unless a tournament is on.
    void launch();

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
        QString offer = {};       ///< An answer besides Yes and No. See takeOffer().
        QString keys = {};        ///< Lines about single keys, in a face that tells l from I.
    };

    explicit ArcadePage(const Context &context);

    /// A subclass calls this at the end of its constructor. The mode's control is one of the
    /// options.
    void install(QWidget *options, QWidget *modeControl, QWidget *field);
    /// A change of options begins a new game, unless the mode is still being chosen.
    void followOptions();
    /// Stops the game, records its score and asks whether to play again.
    void finish(const Ending &ending);
    bool isRunning() const { return m_state == State::Running; }
    bool isTournament() const { return m_isTournament; }
    const Context &context() const { return m_context; }

    /// In the current language.
    virtual QList<ArcadeMode> modes() const = 0;
    virtual int mode() const = 0;
    virtual int modeAtLaunch() const { return mode(); }
    virtual void setMode(int mode) = 0;
    /// All the game's chance must come from the seed, which a tournament gives to every player.
    virtual void begin(std::uint64_t seed) = 0;
    /// Called for each frame while a real-time game runs.
    virtual void advance(std::chrono::milliseconds elapsed) = 0;
    virtual bool isRealTime() const { return true; }
    /// Names the table of best scores, such as "snake/trail". It is stored, so it never changes.
    virtual QString modeKey() const = 0;
    virtual QString title() const = 0;
    virtual QString instructions() const = 0;
    virtual void takeOffer() {}

    void retranslate() override;

private:
    enum class State : std::uint8_t { Choosing, Running, Paused, Finished, BetweenTurns };

    void prepare();
    void chooseMode();
    void askWhetherToPlayAgain(ScoreDialog *dialog, const Ending &ending, bool isPlaced);
    void askForEntrants();
    void askToEndTournament();
    void showNextTurn();
    void storeTournament();
    void takeUpTournament();
    void enter(State state);
    void frame();

    std::unique_ptr<Ui::ArcadePage> m_ui;
    Context m_context;
    QWidget *m_field = nullptr;
    QWidget *m_optionsPanel = nullptr;
    QWidget *m_modeControl = nullptr;
    State m_state = State::Choosing;
    bool m_isTournament = false;
    QList<Entrant> m_roster; ///< As the last tournament left it.
    QString m_lastSigner;
    Alarm m_nextFrame;
    std::chrono::milliseconds m_played{}; ///< Until the game last stopped.
    std::chrono::milliseconds m_runningSince{};
    std::chrono::milliseconds m_lastFrame{};
};

} // namespace fowl

#pragma once

#include "arcade/snake/arena.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>
#include <optional>

class QAbstractButton;
class QButtonGroup;

namespace fowl {

namespace Ui {
class SnakeOptions;
}

/// The rows of buttons that choose Snake's mode, and what that mode lets one set.
class SnakeOptions final : public Translated<QWidget>
{
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Puzzles, Trail, Arcade };

    SnakeOptions();
    ~SnakeOptions() override;

    Mode mode() const;
    void setMode(Mode mode);
    /// The part that chooses the mode.
    QWidget *modeControl() const;
    /// Nothing for the ladder.
    std::optional<int> puzzleSide() const;
    snake::Arena::Options arena() const;
    int winsNeeded() const;

signals:
    void changed();

private:
    void retranslate() override;
    /// The buttons' ids count from 0.
    QButtonGroup *group(const QList<QAbstractButton *> &buttons);
    void announce();
    void showRows();

    std::unique_ptr<Ui::SnakeOptions> m_ui;
    QButtonGroup *m_modes;
    QButtonGroup *m_sides;
    QButtonGroup *m_speeds;
    QButtonGroup *m_players;
    QButtonGroup *m_computers;
};

} // namespace fowl

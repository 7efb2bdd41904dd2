#pragma once

#include "arcade/typing/rain_game.h"
#include "widgets/context.h"
#include "widgets/table/chores/chore.h"

class QLabel;

namespace fowl {

class ComposingLineEdit;
class RainView;

/// A short shower of Word Rain, with easy words in the game's language.
class RainChore final : public Chore
{
    Q_OBJECT

public:
    static constexpr int pointsPerWord = 2;

    explicit RainChore(const Context &context);
    ~RainChore() override;

    QString instructions() const override;
    int points() const override;
    void advance(std::chrono::milliseconds elapsed) override;

    const RainGame &game() const { return m_game; }

private:
    std::u16string typed() const;
    void submit();
    void showTally();

    RainGame m_game;
    RainView *m_view;
    QLabel *m_tally;
    ComposingLineEdit *m_box;
};

} // namespace fowl

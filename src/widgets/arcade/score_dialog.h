#pragma once

#include <QDialog>

#include <chrono>
#include <optional>

class QDialogButtonBox;

namespace fowl {

/// Ends an arcade game: its result, and whether to play again. Yes accepts, and No rejects.
class ScoreDialog final : public QDialog
{
    Q_OBJECT

public:
    /// The player is still typing when it pops up, so at first no key but Tab or Escape counts.
    static constexpr std::chrono::seconds keysIgnoredFor{2};

    /// The place, from 0, is in the table of best scores.
    ScoreDialog(const QString &headline, const QString &details, std::optional<int> place,
                QWidget *parent);

    /// Turns the keys on. Enter is Yes, unless the player has moved to a button already.
    void acceptKeys();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QDialogButtonBox *m_answers;
};

} // namespace fowl

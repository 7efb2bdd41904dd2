#pragma once

#include <QDialog>

#include <chrono>
#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class ScoreDialog;
}

/// Ends an arcade game: its result, and whether to play again. Yes accepts, and No rejects.
class ScoreDialog final : public QDialog
{
    Q_OBJECT

public:
    /// The player is still typing when it pops up, so at first no key but Tab or Escape counts.
    static constexpr std::chrono::seconds keysIgnoredFor{2};
    /// The result if the offer is taken.
    static constexpr int offerTaken = QDialog::Accepted + 1;

    /// The place, from 0, is in the table of best scores.
    ScoreDialog(const QString &headline, const QString &details, std::optional<int> place,
                QWidget *parent);
    ~ScoreDialog() override;

    /// Adds lines about single keys, if there are any.
    void showKeys(const QString &lines);
    /// Adds a box for the name that the score is to carry.
    void askForName(const QString &likely);
    /// Tidy, and fit to be stored, once the dialog has closed. It may be empty.
    const QString &name() const { return m_name; }
    /// Adds a third answer.
    void offer(const QString &text);
    /// Leaves one answer, which accepts.
    void askOnlyToGoOn();
    /// Turns the keys on. Enter is Yes, unless the player has moved to a button already.
    void acceptKeys();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// A name that is refused keeps the dialog open.
    void answer(int result);
    /// Returns why the name is refused, or nothing.
    QString readName();
    void focusFirstAnswer();

    std::unique_ptr<Ui::ScoreDialog> m_ui;
    QString m_name;
};

} // namespace fowl

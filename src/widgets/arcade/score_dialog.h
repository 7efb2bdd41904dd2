#pragma once

#include <QDialog>

#include <optional>

namespace fowl {

/// Ends an arcade game: its result, and whether to play again. Yes accepts, and No rejects.
class ScoreDialog final : public QDialog
{
    Q_OBJECT

public:
    /// The place, from 0, is in the table of best scores.
    ScoreDialog(const QString &headline, const QString &details, std::optional<int> place,
                QWidget *parent);

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace fowl

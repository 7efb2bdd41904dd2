#pragma once

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class CaseDialog;
}
struct Case;
struct Recap;

/// After a case: whether the player won, the stars, and the clue that could have decided it.
class CaseDialog final : public QDialog
{
    Q_OBJECT

public:
    CaseDialog(const Case &rung, const Recap &recap, int bestStars, QWidget *parent);
    ~CaseDialog() override;

signals:
    void retryRequested();
    void nextRequested();

private:
    void keyPressEvent(QKeyEvent *event) override;

    std::unique_ptr<Ui::CaseDialog> m_ui;
};

} // namespace fowl

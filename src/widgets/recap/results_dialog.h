#pragma once

#include "model/standings.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class ResultsDialog;
}

/// Who won, who was what, and what to do next.
class ResultsDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    ResultsDialog(const Context &context, const Recap &recap, QWidget *parent = nullptr);
    ~ResultsDialog() override;

signals:
    void playAgainRequested();
    void setupRequested();
    void quitRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void retranslate() override;
    QString congratulations() const;
    QString newsOfTheMatch() const;

    std::unique_ptr<Ui::ResultsDialog> m_ui;
    Revelation m_revelation;
    QStringList m_names;
    std::optional<Seat> m_lonePerson;
    int m_case = 0; ///< Its number in the match, from 1, if the game was a short case.
    std::vector<Standing> m_standings; ///< Of that match.
};

} // namespace fowl

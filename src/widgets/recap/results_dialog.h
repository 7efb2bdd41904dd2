#pragma once

#include "model/views.h"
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
    ResultsDialog(const Context &context, Revelation revelation, QWidget *parent = nullptr);
    ~ResultsDialog() override;

signals:
    void playAgainRequested();
    void setupRequested();
    void quitRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void retranslate() override;

    std::unique_ptr<Ui::ResultsDialog> m_ui;
    Revelation m_revelation;
    QStringList m_names;
};

} // namespace fowl

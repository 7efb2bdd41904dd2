#pragma once

#include "model/record.h"
#include "widgets/kit/translated.h"

#include <QDialog>
#include <QImage>

#include <memory>

namespace fowl {

namespace Ui {
class HighlightsDialog;
}

/// Puts a game's highlights card on the clipboard, and shows what is there.
class HighlightsDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    HighlightsDialog(Recap recap, QWidget *parent);
    ~HighlightsDialog() override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void retranslate() override;

    std::unique_ptr<Ui::HighlightsDialog> m_ui;
    Recap m_recap;
    QImage m_card;
    QImage m_shown; ///< At the size at which it was last painted.
};

} // namespace fowl

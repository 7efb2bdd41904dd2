#pragma once

#include "play/screen.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QWidget>

class QAbstractButton;
class QPushButton;

namespace fowl {

class CardPage;
class FitLabel;

/// A duck's first turn on the real private pages, with a made-up card that the table may watch.
class PracticeTurn final : public Translated<QWidget>
{
    Q_OBJECT

public:
    PracticeTurn(const Context &context, const Party &party);

    QAbstractButton *mainButton() const;

signals:
    /// With no alibi, it was cut short or had no tracks.
    void finished(std::optional<bool> wasAlibiALie);

private:
    static Screen firstScreen(const Party &party);

    void retranslate() override;
    void showCard();
    void takeAnswer(const Pick &pick);

    Context m_context;
    Screen m_screen;
    FitLabel *m_banner;
    QPushButton *m_leaveButton;
    CardPage *m_card = nullptr;
};

} // namespace fowl

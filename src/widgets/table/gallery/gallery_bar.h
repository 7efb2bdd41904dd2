#pragma once

#include "play/screen.h"
#include "widgets/kit/translated.h"

#include <QPointer>
#include <QWidget>

class QPushButton;

namespace fowl {

class OutDialog;

/// The top bar's buttons for people who are out of a game with bots. It also tells them so.
class GalleryBar final : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit GalleryBar(QWidget *parent);

    /// To be given every screen, and every update of one.
    void follow(const Screen &screen);

signals:
    void rolesWanted(bool shown);
    void endWanted();

private:
    void retranslate() override;
    QPushButton *addButton(const char *name);

    std::optional<Gallery> m_gallery;
    QPushButton *m_rolesButton;
    QPushButton *m_skipButton;
    QPointer<OutDialog> m_dialog;
};

} // namespace fowl

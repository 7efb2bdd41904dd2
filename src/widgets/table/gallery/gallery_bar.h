#pragma once

#include "model/views.h"
#include "widgets/kit/translated.h"

#include <QWidget>

class QPushButton;

namespace fowl {

class GameController;

/// The top bar's buttons for people who are out of a game with bots. It also tells them so.
class GalleryBar final : public Translated<QWidget>
{
    Q_OBJECT

public:
    GalleryBar(GameController &game, QWidget *parent);

    /// To be called when the page has changed.
    void refresh();

private:
    void retranslate() override { refresh(); }
    QPushButton *addButton(const char *name);
    void tellOnce(const PublicView &table);

    GameController &m_game;
    QPushButton *m_rolesButton;
    QPushButton *m_skipButton;
    bool m_hasTold = false;
};

} // namespace fowl

#pragma once

#include "controller/game_controller.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class TalkPanel;
}

/// What has been said in this discussion, and the button with which people join in.
class TalkPanel final : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit TalkPanel(GameController &game, QWidget *parent = nullptr);
    ~TalkPanel() override;

private:
    void retranslate() override;
    void openStatement();

    std::unique_ptr<Ui::TalkPanel> m_ui;
    GameController &m_game;
};

} // namespace fowl

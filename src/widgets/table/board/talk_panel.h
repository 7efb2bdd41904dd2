#pragma once

#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class TalkPanel;
}
class GameController;

/// What has been said in this discussion. It keeps to the last line, unless one scrolls back.
class TalkPanel final : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit TalkPanel(const GameController &game, QWidget *parent = nullptr);
    ~TalkPanel() override;

private:
    void retranslate() override;
    void addNewLines();

    std::unique_ptr<Ui::TalkPanel> m_ui;
    const GameController &m_game;
    int m_lastPlace = 0; ///< Where the scroll bar stands when the last line is in view.
};

} // namespace fowl

#pragma once

#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class TalkPanel;
}
struct Screen;

/// What has been said in this discussion. It keeps to the last line, unless one scrolls back.
class TalkPanel final : public Translated<QWidget>
{
    Q_OBJECT

public:
    /// The screen must outlive it.
    explicit TalkPanel(const Screen &screen, QWidget *parent = nullptr);
    ~TalkPanel() override;

    void addNewLines();

private:
    void retranslate() override;

    std::unique_ptr<Ui::TalkPanel> m_ui;
    const Screen &m_screen;
    int m_lastPlace = 0; ///< Where the scroll bar stands when the last line is in view.
};

} // namespace fowl

#pragma once

#include "arcade/typing/rain_game.h"
#include "widgets/arcade/arcade_page.h"

namespace fowl {

namespace Ui {
class RainField;
}
class RainOptions;

/// Word Rain: joins its rules to the field, the input box and the options.
class RainPage final : public ArcadePage
{
    Q_OBJECT

public:
    explicit RainPage(const Context &context);
    ~RainPage() override;

    const RainGame &game() const { return *m_game; }

private:
    void begin() override;
    void advance(std::chrono::milliseconds elapsed) override;
    QString modeKey() const override;
    QString title() const override;
    QString instructions() const override;
    void retranslate() override;

    std::u16string typed() const;
    void followTyping();
    void submit();
    void clearBox();
    void refresh();
    QString summary() const;

    std::unique_ptr<Ui::RainField> m_form;
    QWidget *m_rainField;
    RainOptions *m_options;
    std::unique_ptr<RainGame> m_game;
    bool m_isKorean = true; ///< The words, not the interface.
    int m_livesShown = -1;
};

} // namespace fowl

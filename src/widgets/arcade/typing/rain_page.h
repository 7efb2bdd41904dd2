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
    QList<ArcadeMode> modes() const override;
    int mode() const override;
    void setMode(int mode) override;
    void begin(std::uint64_t seed) override;
    void advance(std::chrono::milliseconds elapsed) override;
    QString modeKey() const override;
    QString title() const override;
    QString instructions() const override;
    void takeOffer() override;
    void retranslate() override;

    std::u16string typed() const;
    void followTyping();
    void submit();
    void clearBox();
    void refresh();
    QString speed() const;
    Ending ending() const;

    std::unique_ptr<Ui::RainField> m_form;
    QWidget *m_rainField;
    RainOptions *m_options;
    std::unique_ptr<RainGame> m_game;
    bool m_isKorean = true;       ///< The words, not the interface.
    std::u16string m_keysToDrill; ///< In the next game alone.
    int m_livesShown = -1;
    std::pair<std::int64_t, int> m_speedShownAt; ///< The second, and the words caught.
};

} // namespace fowl

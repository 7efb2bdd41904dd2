#pragma once

#include "arcade/typing/rain_game.h"
#include "widgets/arcade/typing/word_tag.h"

#include <QWidget>

#include <map>

namespace fowl {

/// Paints a game of Word Rain: the pond, the rain, the words and what becomes of them.
class RainView final : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// A new game, which must outlive its showing.
    void setGame(const RainGame &game);
    void setTyped(const std::u16string &typed);
    /// With it, only the words move.
    void setReducesMotion(bool reduces) { m_reducesMotion = reduces; }
    /// Marks the place where a word went with what that gave or cost.
    void addBurst(const RainWord &word, bool wasCaught, const QString &label);
    /// The game has moved on.
    void refresh();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Burst {
        QPointF centre;
        bool wasCaught;
        QString label;
        std::chrono::milliseconds since;
    };

    void updateSky();
    const QPixmap &scenery();
    void paintRain(QPainter &painter) const;
    void paintWords(QPainter &painter);
    void paintBurst(QPainter &painter, const Burst &burst) const;

    const RainGame *m_game = nullptr;
    std::u16string m_typed;
    bool m_reducesMotion = false;
    QPixmap m_scenery;
    std::map<int, WordTag> m_tags; ///< By the word's id.
    std::vector<Burst> m_bursts;
};

} // namespace fowl

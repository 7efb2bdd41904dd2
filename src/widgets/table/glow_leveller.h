#pragma once

#include "widgets/theme.h"

#include <QHash>
#include <QWidget>

namespace fowl {

/// Lies over a private page and keeps its brightness from depending on what it says. Pixel values
/// and the light that a display gives off for them do not rise in step, so it takes two means to
/// even out both: it lifts all pixels by a few levels of 255, and it shades the page's pale plates.
class GlowLeveller : public QWidget
{
    Q_OBJECT

public:
    explicit GlowLeveller(QWidget *page);

    /// Whether it is a frame with the look "plate", which is weighed with all that is on it.
    static bool isPlate(const QWidget &part) { return part.property("look") == "plate"; }
    /// To be called for each part that depends on a secret, and again whenever it has changed.
    void weigh(QWidget *part, QColor ground = theme::panel);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Sums over pixels, each from 0 to 1.
    struct Glow {
        double value = 0;
        double light = 0;
    };
    struct Part {
        QColor ground;
        Glow added; ///< To what the bare ground gives off.
    };

    static Glow glowOf(QRgb pixel);
    static Glow addedBy(QWidget &part, QRgb ground);
    void level();

    QHash<QWidget *, Part> m_parts;
    int m_lift = 0;  ///< In sixteenths of a level.
    int m_shade = 0; ///< The alpha of the black over the plates.
};

} // namespace fowl

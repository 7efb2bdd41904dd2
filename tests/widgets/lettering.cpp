#include "widgets/lettering.h"

#include "support/colours.h"
#include "support/text_spy.h"

#include <QFontInfo>
#include <QWidget>

namespace fowl::test {

namespace {

QRgb blend(const QColor &top, QRgb ground)
{
    const auto mix = [share = top.alphaF()](int over, int under) {
        return qRound(share * static_cast<float>(over) + (1 - share) * static_cast<float>(under));
    };
    return qRgb(mix(top.red(), qRed(ground)), mix(top.green(), qGreen(ground)),
                mix(top.blue(), qBlue(ground)));
}

/// Along the top and the bottom of the line. The worst quarter is set aside, because glyphs reach
/// those edges too.
double contrastOfRun(const TextRun &run, const QImage &picture)
{
    const bool mayBeUnderlined = run.text.size() == 1; // A shortcut's letter is drawn by itself.
    std::vector<double> contrasts;
    for (const int y : {run.box.top(), mayBeUnderlined ? run.box.top() : run.box.bottom()}) {
        for (int x = run.box.left(); x <= run.box.right(); ++x) {
            const QRgb ground = picture.pixel(QPoint(x, y) * picture.devicePixelRatio());
            contrasts.push_back(contrastOf(blend(run.colour, ground), ground));
        }
    }
    std::ranges::sort(contrasts);
    return contrasts[contrasts.size() / 4];
}

} // namespace

QList<Lettering> letteringOf(QWidget &window)
{
    const QImage picture = window.grab().toImage();

    QList<Lettering> all;
    for (const TextRun &run : textRunsOf(window)) {
        const QWidget *owner = window.childAt(run.box.center());
        if (owner && !owner->isEnabled())
            continue;
        const int size = QFontInfo(run.font).pixelSize();
        all << Lettering{run.text, contrastOfRun(run, picture),
                         size >= (run.font.bold() ? 19 : 24)};
    }
    return all;
}

} // namespace fowl::test

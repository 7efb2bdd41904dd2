#include "widgets/theme.h"

#include "widgets/typeface.h"

#include <QApplication>
#include <QFile>
#include <QProxyStyle>
#include <QRegularExpression>
#include <QStyleHints>
#include <QWidget>
#include <QtMath>

#include <algorithm>
#include <array>

namespace fowl::theme {

namespace {

/// Scales the few measures that the style sheet leaves to the style.
class ScaledStyle final : public QProxyStyle
{
public:
    ScaledStyle() : QProxyStyle("Fusion") {}

    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override
    {
        static constexpr std::array scaled{PM_TextCursorWidth,
                                           PM_FocusFrameHMargin,
                                           PM_IndicatorWidth,
                                           PM_IndicatorHeight,
                                           PM_ExclusiveIndicatorWidth,
                                           PM_ExclusiveIndicatorHeight,
                                           PM_CheckBoxLabelSpacing,
                                           PM_RadioButtonLabelSpacing,
                                           PM_MenuButtonIndicator,
                                           PM_SliderThickness,
                                           PM_SliderLength,
                                           PM_ScrollBarExtent};
        const int units = QProxyStyle::pixelMetric(metric, option, widget);
        const bool isScaled = widget && std::ranges::find(scaled, metric) != scaled.end();
        return isScaled ? Scale::of(*widget).px(units) : units;
    }
};

/// The style sheet says "px" for units.
QString inPixels(const QString &sheet, Scale scale)
{
    constexpr int smallestText = 12;
    static const QRegularExpression length(R"((font-size: |radius: )?(\d+)px)");
    QString converted;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : length.globalMatch(sheet)) {
        const int units = match.capturedView(2).toInt();
        int pixels = scale.px(units);
        if (match.capturedView(1).startsWith(u"font"))
            pixels = std::max(pixels, smallestText);
        else if (match.hasCaptured(1)) // Qt drops a radius that is more than half of its box.
            pixels = qFloor(units * scale.factor());
        converted += sheet.sliced(done, match.capturedStart(2) - done) + QString::number(pixels);
        done = match.capturedEnd(2);
    }
    return converted + sheet.sliced(done);
}

} // namespace

QColor faded(QColor colour, qreal opacity)
{
    colour.setAlpha(qRound(colour.alpha() * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

void apply()
{
    QApplication::setStyle(new ScaledStyle);
    // By default, Tab on macOS passes over all but text fields and lists.
    QGuiApplication::styleHints()->setTabFocusBehavior(Qt::TabFocusAllControls);

    QPalette palette(tile, night);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(role, cream);
    palette.setColor(QPalette::Base, well);
    palette.setColor(QPalette::PlaceholderText, mist);
    palette.setColor(QPalette::Highlight, tileLit);
    palette.setColor(QPalette::HighlightedText, cream);
    QApplication::setPalette(palette);

    QFont face;
    face.setFamilies(typeface::families());
    QApplication::setFont(face);
    QApplication::setFont(font(textSize, QFont::Normal, qApp->devicePixelRatio()));
}

void setScale(QWidget &window, Scale scale)
{
    // To replace a sheet, Qt restyles each widget once for each of its ancestors. This is quicker.
    window.setStyleSheet({});
    QFile sheet(":/style.qss");
    if (sheet.open(QIODevice::ReadOnly))
        window.setStyleSheet(inPixels(QString::fromUtf8(sheet.readAll()), scale));
}

QFont font(int size, QFont::Weight weight, qreal zoom)
{
    QFont face = QApplication::font();
    face.setPixelSize(size);
    face.setWeight(weight);
    face.setHintingPreference(hinting(zoom));
    return face;
}

QFont::HintingPreference hinting(qreal zoom)
{
    // Hinting sharpens text that is drawn one to one, and spoils the spacing of any other.
    // It also keeps secrets. Qt draws glyphs above 64 device pixels as outlines, and with FreeType
    // these shift by the fraction of a pixel at which it last drew an unzoomed glyph, perhaps one
    // on a card. Hinted glyphs lie on whole pixels.
    return qFuzzyCompare(zoom, 1) ? QFont::PreferFullHinting : QFont::PreferNoHinting;
}

void setLook(QWidget &widget, const char *look)
{
    if (widget.property("look") == look)
        return;
    widget.setProperty("look", look);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace fowl::theme

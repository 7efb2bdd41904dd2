#pragma once

#include "widgets/kit/scale.h"

#include <QObject>

#include <vector>

class QLayout;

namespace fowl {

/// Scaler's hold on one widget, of which it is a child. It remembers the widget's measures in
/// units, and gives each new child widget a fitting of its own as that is first polished.
class Fitting final : public QObject
{
    Q_OBJECT

public:
    /// Converts the widget and all within it, except what has been converted already.
    static void attach(QWidget &widget, Scale scale);
    static Fitting *of(const QWidget &widget);

    Scale scale() const { return m_scale; }
    /// Sets the widget's limits, margins, spacing and icon size.
    void refit(Scale scale);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Its units are kept, so that rounding does not add up from one scale to the next.
    struct Measure {
        qreal units = 0;
        int pixels = 0;
    };

    explicit Fitting(QWidget &widget);

    int convert(int now);
    QSize convert(QSize now);
    void refitLimits();
    void refitIcons();
    void refitHinting();
    void refitLayout(QLayout &layout);

    QWidget &m_widget;
    Scale m_scale;
    Scale m_former;
    std::vector<Measure> m_measures; ///< In the order in which refit() meets them.
    std::size_t m_next = 0;
};

} // namespace fowl

#pragma once

#include <QHash>
#include <QWidget>

namespace fowl {

/// Lies over a private page and keeps its brightness from depending on what it says. A duck's list
/// of its flock lights a face more than a goose's tip does, so the less a page's secret parts give
/// off, the more this adds to all of its pixels: a few levels of 255, too little to be seen.
class GlowLeveller : public QWidget
{
    Q_OBJECT

public:
    explicit GlowLeveller(QWidget *page);

    /// To be called for each part that depends on a secret, and again whenever it has changed.
    void weigh(QWidget *part);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QHash<QWidget *, double> m_glows;
    int m_lift = 0; ///< In sixteenths of a level.
};

} // namespace fowl

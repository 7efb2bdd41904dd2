#pragma once

#include <QHash>
#include <QWidget>

namespace fowl {

/// Lies over a grid of tiles, and puts a small tag on some of them. It stands apart from the tiles
/// so that its glow can be weighed alone.
class TileMarks final : public QWidget
{
    Q_OBJECT

public:
    explicit TileMarks(QWidget *grid);

    void mark(const QWidget *tile, const QString &word);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QHash<const QWidget *, QString> m_words;
};

} // namespace fowl

#pragma once

#include "widgets/kit/tile.h"

#include <QWidget>

namespace fowl {

/// Lays tiles out in centred rows, in as many columns as makes them largest.
class TileGrid : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    Tile *add(const Sprite &sprite, Tile::Use use, const QString &objectName);
    const QList<Tile *> &tiles() const { return m_tiles; }
    /// The index of the chosen tile.
    std::optional<int> chosen() const;
    void clearChoice();

    /// Takes the tiles as a ring, and begins it at one that the lot decides. Where the pointer
    /// rests then tells nothing of what was picked. Call it once all tiles have been added.
    void beginByLot(std::uint64_t lot);

    /// The proportions to aim for, and the size that no tile exceeds, in units.
    void setLargestTile(QSize size) { m_largest = size; }

signals:
    void choiceChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QList<Tile *> m_tiles;
    int m_first = 0;
    QSize m_largest{176, 176};
};

} // namespace fowl

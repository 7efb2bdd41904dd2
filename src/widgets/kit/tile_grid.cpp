#include "widgets/kit/tile_grid.h"

#include "widgets/kit/scale.h"

namespace fowl {

Tile *TileGrid::add(const Sprite &sprite, Tile::Use use, const QString &objectName)
{
    auto *tile = new Tile(sprite, use, this);
    tile->setObjectName(objectName);
    connect(tile, &Tile::toggled, this, &TileGrid::choiceChanged);
    m_tiles << tile;
    return tile;
}

std::optional<int> TileGrid::chosen() const
{
    for (int index = 0; index < m_tiles.size(); ++index) {
        if (m_tiles[index]->isChecked())
            return index;
    }
    return std::nullopt;
}

void TileGrid::clearChoice()
{
    if (const std::optional<int> index = chosen()) {
        // Qt lets no exclusive button be unchecked.
        m_tiles[*index]->setAutoExclusive(false);
        m_tiles[*index]->setChecked(false);
        m_tiles[*index]->setAutoExclusive(true);
    }
}

void TileGrid::beginByLot(std::uint64_t lot)
{
    if (m_tiles.isEmpty())
        return;
    m_first = static_cast<int>(lot % m_tiles.size());
    // Tab and screen readers go by the order of the children.
    for (int index = 0; index < m_first; ++index)
        m_tiles[index]->raise();
}

void TileGrid::resizeEvent(QResizeEvent *)
{
    const int gap = Scale::of(*this).px(6);
    const QSize largest = Scale::of(*this).px(m_largest);
    const int count = static_cast<int>(m_tiles.size());
    int columns = 1;
    QSize cell;
    qreal bestScale = 0;
    for (int rows = 1; rows <= count; ++rows) {
        const int across = (count + rows - 1) / rows;
        const QSize size = QSize((width() + gap) / across, (height() + gap) / rows)
                               .boundedTo(largest + QSize(gap, gap));
        const qreal scale = std::min(qreal(size.width() - gap) / largest.width(),
                                     qreal(size.height() - gap) / largest.height());
        if (scale > bestScale) {
            bestScale = scale;
            columns = across;
            cell = size;
        }
    }

    const int top = (height() + gap - (count + columns - 1) / columns * cell.height()) / 2;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, count - row * columns);
        const int left = (width() + gap - inRow * cell.width()) / 2;
        m_tiles[(m_first + index) % count]->setGeometry(left + index % columns * cell.width(),
                                                        top + row * cell.height(),
                                                        cell.width() - gap, cell.height() - gap);
    }
}

} // namespace fowl

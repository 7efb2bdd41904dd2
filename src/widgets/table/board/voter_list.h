#pragma once

#include "play/screen.h"

#include <QWidget>

namespace fowl {

/// The people who may vote, each on a button named voterN. A voter is ticked if their ballot names
/// the bird in the screen's focus, and otherwise shows whom it does name.
class VoterList final : public QWidget
{
    Q_OBJECT

public:
    /// The screen must outlive it.
    explicit VoterList(const Screen &screen);

    void refresh();

signals:
    void voterClicked(fowl::Seat voter);

private:
    class Row;

    QList<Row *> m_rows;
};

} // namespace fowl

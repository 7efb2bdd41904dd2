#pragma once

#include <QMenu>

namespace fowl {

class Preferences;

/// The one control for how loud the sounds, the tunes and the voice are.
class VolumeMenu final : public QMenu
{
    Q_OBJECT

public:
    VolumeMenu(Preferences &preferences, QWidget *parent);

    /// Brings the entries' texts and states up to date.
    void refresh();

private:
    const Preferences &m_preferences;
};

} // namespace fowl

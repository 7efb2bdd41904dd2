#pragma once

#include "widgets/kit/backdrop.h"
#include "widgets/kit/translated.h"

#include <QWidget>

class QAbstractButton;

namespace fowl {

/// One screen of the main window. A page is made when it is due and destroyed when it is left.
class Page : public Translated<QWidget>
{
    Q_OBJECT

public:
    enum class Interruption : std::uint8_t { Escape, OutOfSight };

    Scene scene() const { return m_scene; }
    /// What Enter presses, unless another button has the focus.
    virtual QAbstractButton *mainButton() const = 0;
    /// A card covers itself, and a running game pauses.
    virtual void interrupt(Interruption) {}

protected:
    explicit Page(Scene scene) : m_scene(scene) { setFocusPolicy(Qt::ClickFocus); }

private:
    Scene m_scene;
};

} // namespace fowl

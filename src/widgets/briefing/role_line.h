#pragma once

#include "text/role_text.h"

#include <QFrame>

#include <cstdint>

namespace fowl {

class FitLabel;

/// One role of the deck in the briefing: its bird, its count, its team and what it does.
class RoleLine final : public QFrame
{
    Q_OBJECT

public:
    /// A portrait has the words under the bird, and the others beside it.
    enum class Shape : std::uint8_t { Portrait, Roomy, Tight };

    RoleLine(Role role, const Setting &setting, Shape shape, bool isNew);

    void retranslate();

private:
    Role m_role;
    Setting m_setting;
    Shape m_shape;
    bool m_isNew;
    FitLabel *m_title;
    FitLabel *m_line;
};

} // namespace fowl

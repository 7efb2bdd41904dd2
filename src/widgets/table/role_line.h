#pragma once

#include "text/role_text.h"

#include <QFrame>

namespace fowl {

class FitLabel;

/// One role of the deck in the briefing: its bird, its count, what it does and how it wins.
class RoleLine final : public QFrame
{
    Q_OBJECT

public:
    RoleLine(Role role, const Setting &setting, bool isRoomy);

    void retranslate();

private:
    Role m_role;
    Setting m_setting;
    FitLabel *m_title;
    FitLabel *m_line;
};

} // namespace fowl

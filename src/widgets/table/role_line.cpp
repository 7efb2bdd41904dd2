#include "widgets/table/role_line.h"

#include "text/phrase.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/picture.h"

#include <QGridLayout>

namespace fowl {

RoleLine::RoleLine(Role role, const Setting &setting, bool isRoomy)
    : m_role(role), m_setting(setting), m_title(new FitLabel), m_line(new FitLabel)
{
    setObjectName(QString("role%1").arg(codeOf(role)));
    setProperty("look", "well");
    setMaximumHeight(112);
    auto *bird = new Picture;
    bird->setSprite(Sprite::ofRole(role));
    bird->setFixedWidth(isRoomy ? 84 : 42);
    m_title->setObjectName("titleLabel");
    m_title->setProperty("look", sideOf(role) == Side::Itself ? "accent" : "moment");
    m_title->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    m_line->setObjectName("lineLabel");
    m_line->setProperty("look", "body");
    m_line->setAlignment(Qt::AlignLeft | Qt::AlignTop);

    auto *grid = new QGridLayout(this);
    const int rim = isRoomy ? 5 : 0;
    grid->setContentsMargins(4, rim, 4, rim);
    grid->setHorizontalSpacing(isRoomy ? 10 : 4);
    grid->setVerticalSpacing(0);
    grid->addWidget(bird, 0, 0, 2, 1);
    grid->addWidget(m_title, 0, 1);
    grid->addWidget(m_line, 1, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(1, 1);
}

void RoleLine::retranslate()
{
    // A lone role's line tells how it wins.
    const QString pattern = sideOf(m_role) == Side::Geese   ? tr("%1 × %2 · wins with the geese")
                            : sideOf(m_role) == Side::Ducks ? tr("%1 × %2 · wins with the ducks")
                                                            : tr("%1 × %2 · on nobody's side");
    m_title->setText(
        fill(pattern, {RoleText::name(m_role), QString::number(m_setting.deck->count(m_role))}));
    m_line->setText(RoleText::glance(m_role, m_setting));
}

} // namespace fowl

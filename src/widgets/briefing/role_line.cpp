#include "widgets/briefing/role_line.h"

#include "text/phrase.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/picture.h"

#include <QBoxLayout>

namespace fowl {

RoleLine::RoleLine(Role role, const Setting &setting, Shape shape, bool isNew)
    : m_role(role), m_setting(setting), m_shape(shape), m_isNew(isNew), m_title(new FitLabel),
      m_line(new FitLabel)
{
    const bool isPortrait = shape == Shape::Portrait;
    const bool isTight = shape == Shape::Tight;
    setObjectName(QString("role%1").arg(codeOf(role)));
    setProperty("look", "well");
    auto *bird = new Picture;
    bird->setSprite(Sprite::ofRole(role));
    if (!isPortrait)
        bird->setFixedWidth(isTight ? 52 : 96);

    const Qt::Alignment across = isPortrait ? Qt::AlignHCenter : Qt::AlignLeft;
    m_title->setObjectName("titleLabel");
    m_title->setProperty("look", isNew ? "accent" : isTight ? "moment" : "subhead");
    m_title->setAlignment(across | Qt::AlignBottom);
    m_line->setObjectName("lineLabel");
    m_line->setProperty("look", isPortrait ? "reading" : isTight ? "hint" : "body");
    m_line->setAlignment(across | Qt::AlignTop);
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title, 2);
    words->addWidget(m_line, 3);

    auto *box =
        new QBoxLayout(isPortrait ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    const int rim = isPortrait ? 12 : 4;
    box->setContentsMargins(rim, isTight ? 0 : rim, rim, isTight ? 0 : rim);
    box->setSpacing(isTight ? 4 : 10);
    box->addWidget(bird, 4);
    box->addLayout(words, 3);
}

void RoleLine::retranslate()
{
    QString title =
        fill("%1 × %2", {RoleText::name(m_role), QString::number(m_setting.deck->count(m_role))});
    if (m_isNew)
        title = fill(tr("New: %1"), {title});
    m_title->setText(title + (m_shape == Shape::Portrait ? "\n" : " · ") +
                     RoleText::side(sideOf(m_role)));
    m_line->setText(RoleText::glance(m_role, m_setting));
}

} // namespace fowl

#include "widgets/table/board/night_bar.h"

#include "widgets/theme.h"

#include <QHBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace fowl {

namespace {

constexpr int mostNightButtons = 12;
constexpr int mostNightsSpeltOut = 4;

} // namespace

NightBar::NightBar(int first, int last) : m_caption(new QLabel)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 0, 2);
    row->setSpacing(4);
    m_caption->setObjectName("nightLabel");
    theme::setLook(*m_caption, "plate");
    row->addWidget(m_caption);
    for (int night = std::max(first, last - mostNightButtons + 1); night <= last; ++night) {
        auto *button = new QToolButton;
        button->setObjectName(QString("night%1").arg(night));
        button->setCheckable(true);
        button->setChecked(night == last);
        button->setFocusPolicy(Qt::TabFocus);
        theme::setLook(*button, "night");
        m_buttons.addButton(button, night);
        row->addWidget(button);
        button->setVisible(last > first);
    }
    row->addStretch();
    connect(&m_buttons, &QButtonGroup::idClicked, this, &NightBar::nightChosen);
    retranslate();
}

void NightBar::showNight(int night)
{
    m_buttons.button(night)->setChecked(true);
    retranslate();
}

void NightBar::retranslate()
{
    m_caption->setText(tr("Night %1: where they say they were").arg(m_buttons.checkedId()));
    for (QAbstractButton *button : m_buttons.buttons()) {
        const int night = m_buttons.id(button);
        button->setAccessibleName(tr("Night %1").arg(night));
        button->setText(m_buttons.buttons().size() > mostNightsSpeltOut ? QString::number(night)
                                                                        : button->accessibleName());
    }
}

} // namespace fowl

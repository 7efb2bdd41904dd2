#pragma once

#include "widgets/kit/translated.h"

#include <QButtonGroup>
#include <QLabel>

namespace fowl {

/// Says which night's map is on the pond, and has a button named nightN for each of the others.
class NightBar final : public Translated<QWidget>
{
    Q_OBJECT

public:
    NightBar(int first, int last);

    void showNight(int night);

signals:
    void nightChosen(int night);

private:
    void retranslate() override;

    QLabel *m_caption;
    QButtonGroup m_buttons;
};

} // namespace fowl

#pragma once

#include "widgets/kit/translated.h"

#include <QPushButton>

namespace fowl {

class Preferences;

/// Switches to the other language, which it names in that language.
class LanguageButton : public Translated<QPushButton>
{
    Q_OBJECT

public:
    using Translated::Translated;

    void attach(Preferences &preferences);

private:
    void retranslate() override;

    Preferences *m_preferences = nullptr;
};

} // namespace fowl

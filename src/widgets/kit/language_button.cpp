#include "widgets/kit/language_button.h"

#include "library/preferences.h"
#include "widgets/kit/sprite.h"

namespace fowl {

void LanguageButton::attach(Preferences &preferences)
{
    m_preferences = &preferences;
    setIcon(Sprite("icons/language").icon());
    connect(this, &QPushButton::clicked, this, [&preferences] {
        const bool isKorean = preferences.language() == Language::Korean;
        preferences.setLanguage(isKorean ? Language::English : Language::Korean);
    });
    retranslate();
}

void LanguageButton::retranslate()
{
    if (m_preferences)
        setText(m_preferences->language() == Language::Korean ? "English" : "한국어");
}

} // namespace fowl

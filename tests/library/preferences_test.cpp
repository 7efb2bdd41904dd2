#include "library/preferences.h"
#include "support/suite.h"
#include "text/role_text.h"

#include <QSettings>
#include <QTemporaryDir>

namespace fowl::test {

class PreferencesTest : public QObject
{
    Q_OBJECT

private slots:
    void theSystemsLanguageIsKoreanOrElseEnglish()
    {
        QCOMPARE(languageOf(QLocale("ko_KR")), Language::Korean);
        for (const char *other : {"en_GB", "fr_FR", "kok_IN", "C"})
            QCOMPARE(languageOf(QLocale(other)), Language::English);
    }

    void choicesOutlastALaunchButAnOverrideDoesNot()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        QVERIFY(!Preferences(settings).reducesMotion());
        Preferences(settings).setReducesMotion(true);
        QVERIFY(Preferences(settings).reducesMotion());

        for (const auto &[chosen, other] : {std::pair(Language::Korean, Language::English),
                                            std::pair(Language::English, Language::Korean)}) {
            Preferences(settings).setLanguage(chosen);
            QCOMPARE(Preferences(settings, other).language(), other);
            const Preferences next(settings);
            QCOMPARE(next.language(), chosen);
            QCOMPARE(RoleText::name(Role::Duck), chosen == Language::Korean ? "오리" : "Duck");
        }
    }
};

const bool hasPreferencesTest = addSuite<PreferencesTest>("preferences_test");

} // namespace fowl::test

#include "preferences_test.moc"

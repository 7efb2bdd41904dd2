#include "library/preferences.h"
#include "lists/list_reading.h"
#include "support/files.h"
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

    void twoCopiesKeepEachOthersChoices()
    {
        // Within one program, Qt shares what it knows of a file. So the other copy has its own.
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
        Preferences preferences(settings);
        {
            QSettings others(folder.filePath("other.ini"), QSettings::IniFormat);
            Preferences(others).setListChoice("birds.csv", {.column = "2"});
            Preferences(others).setVolume(0);
        }
        putFile(settings.fileName(), bytesOf(folder.filePath("other.ini")));
        preferences.setListChoice("fish.csv", {.column = "3"});
        settings.sync();
        QCOMPARE(preferences.listChoice("birds.csv").column, "2");
        QCOMPARE(preferences.listChoice("fish.csv").column, "3");
        QVERIFY(preferences.isMuted());
    }
};

const bool hasPreferencesTest = addSuite<PreferencesTest>("preferences_test");

} // namespace fowl::test

#include "preferences_test.moc"

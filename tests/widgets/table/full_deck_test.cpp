#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/tile.h"

#include <QComboBox>
#include <QListWidget>

namespace fowl::test {

/// The optional roles stay out of a newcomer's way, and all of them fit when they are wanted.
class FullDeckTest : public QObject
{
    Q_OBJECT

    static constexpr int smallestRoleName = 13;

    static std::vector<Role> rolesSeen(const Table &table, const QString &pattern)
    {
        std::vector<Role> seen;
        std::ranges::copy_if(allRoles, std::back_inserter(seen),
                             [&](Role role) { return table.sees(pattern.arg(codeOf(role))); });
        return seen;
    }

    /// What does not fit in the front window.
    static QStringList misfits(const Table &table)
    {
        QStringList faults;
        const QWidget &front = table.front();
        if (front.width() > 1280 || front.height() > 720)
            faults << "the window";
        for (const QWidget *widget : front.findChildren<QWidget *>()) {
            if (!widget->isVisible() || widget->window() != front.window())
                continue;
            const QWidget &parent = *widget->parentWidget();
            if (parent.objectName() != "qt_scrollarea_viewport" && !widget->size().isEmpty() &&
                !parent.rect().contains(widget->geometry()))
                faults << widget->objectName();
            if (const auto *label = qobject_cast<const FitLabel *>(widget)) {
                if (!label->text().isEmpty() && !label->fitted().fits())
                    faults << label->text();
            } else if (const auto *tile = qobject_cast<const Tile *>(widget)) {
                const FittedText title = tile->fittedTitle();
                if (!title.fits() ||
                    (tile->objectName().startsWith("role") && title.pixelSize() < smallestRoleName))
                    faults << QString("%1 at %2 px").arg(tile->title()).arg(title.pixelSize());
            }
        }
        return faults;
    }

private slots:
    void aNewcomerMeetsOnlyTheClassicRoles()
    {
        const std::vector<Role> classic(classicRoles.begin(), classicRoles.end());
        Table table;
        QCOMPARE(rolesSeen(table, "role%1"), classic);
        table.click("playButton");
        table.addPlayers({"Ana", "Ben", "Cho", "Dev", "Eli", "Fay", "Gus", "Hal"});
        QVERIFY(rolesSeen(table, "deck%1").empty());

        table.click("moreRolesButton");
        QCOMPARE(rolesSeen(table, "deck%1").size(), roleCount);
        const QString pigeons = QString("deck%1/").arg(codeOf(Role::Pigeon));
        table.click(pigeons + "moreButton");
        QVERIFY(!table.find(pigeons + "moreButton").isEnabled());
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().table().deck.count(Role::Pigeon), 1);
        QVERIFY(!table.game().table().rules.chores);
    }

    void everyRoleAndTwentyLongNamesFit_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QChar>("letter");
        QTest::newRow("English") << Language::English << QChar('W');
        QTest::newRow("Korean") << Language::Korean << QChar(u'뷁');
    }

    void everyRoleAndTwentyLongNamesFit()
    {
        QFETCH(Language, language);
        QFETCH(QChar, letter);
        std::vector<Role> roles = nightRoles();
        roles.insert(roles.end(),
                     {Role::Politician, Role::Silencer, Role::Recruiter, Role::Parrot});
        roles.resize(maxPartySize, Role::Goose);
        QStringList names;
        for (Seat seat = 0; seat < maxPartySize; ++seat)
            names << QString(11, letter) + QChar(letter.unicode() - seat);
        // Each role sits in the seat of its code.
        const Moves moves{{1, 0, Ability::Kill, {codeOf(Role::Canadian)}},
                          {1, codeOf(Role::Vigilante), Ability::Kill, {19}},
                          {1, Move::everyone, Ability::Vote, {codeOf(Role::Dodo)}}};

        Table table(language);
        QStringList faults;
        table.click("helpButton");
        for (int row = 0; row <= std::ssize(allRoles); ++row) {
            table.find<QListWidget>("topicList").setCurrentRow(row);
            Table::settle();
            faults << misfits(table);
        }
        table.press(Qt::Key_Escape);

        table.enter(partyDealtAtRandom(Deck::of(roles), names));
        faults << misfits(table);
        table.click("startButton");
        while (table.sees("nextButton"))
            table.click("nextButton");
        table.press(Qt::Key_Escape); // out of the practice turn
        QCOMPARE(rolesSeen(table, "role%1"), Deck::of(roles).kinds());
        faults << misfits(table);

        table.game().start(partyDealtByHand(roles, {.chores = true}, names));
        Table::settle();
        for (; table.game().isPlaying(); table.step(moves))
            faults << misfits(table);
        faults << misfits(table);
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }
};

const bool hasFullDeckTest = addSuite<FullDeckTest>("full_deck_test");

} // namespace fowl::test

#include "full_deck_test.moc"

#include "model/style.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/kit/scaler.h"
#include "widgets/table/make_page.h"
#include "widgets/table/screen_page.h"

#include <QAbstractButton>
#include <QSignalSpy>
#include <QVBoxLayout>

#include <set>

namespace fowl::test {

/// A page needs its screen, and nothing else of a game.
class ScreensTest : public QObject
{
    Q_OBJECT

    /// A window that shows whatever screen it is given.
    class BareWindow : public User
    {
    public:
        BareWindow(Services &services, QSize size) : m_context(services)
        {
            m_window->resize(size);
            new Scaler(m_window.get());
            new QVBoxLayout(m_window.get());
            m_window->setAttribute(Qt::WA_ShowWithoutActivating);
            m_window->show();
        }

        QWidget &window() const override { return *m_window; }

        ScreenPage &show(const Screen &screen)
        {
            delete m_window->findChild<ScreenPage *>();
            ScreenPage *page = makePage(m_context, screen);
            m_window->layout()->addWidget(page);
            settle();
            return *page;
        }

    private:
        Context m_context;
        std::unique_ptr<QWidget> m_window = std::make_unique<QWidget>();
    };

    /// One screen of each kind and stage, with the page that the main window had for it.
    struct Sample {
        Screen screen;
        const QMetaObject *page;
    };

    void sampleGame(Style style)
    {
        using enum Role;
        const Moves moves{{1, 0, Ability::Vote, {5}},
                          {1, 1, Ability::Vote, {5}},
                          {1, 2, Ability::Vote, {5}},
                          {1, 3, Ability::Vote, {}},
                          {1, Move::everyone, Ability::Vote, {4}},
                          {2, 0, Ability::Kill, {1}},
                          {2, 1, Ability::Avenge, {2}},
                          {3, Move::everyone, Ability::Vote, {0}}};
        Table table;
        table.stopAtGatherings();
        const auto sample = [&] {
            const Screen &screen = table.game().screen();
            if (m_seen.emplace(screen.kind, screen.table.stage).second)
                m_samples.push_back({screen, table.window().page()->metaObject()});
        };
        table.game().start(partyDealtByHand({Duck, Avenger, Detective, Goose, Goose, Goose, Goose},
                                            forNewGame(withStyle({.ghosts = true}, style))));
        table.game().pause();
        for (; table.game().isPlaying(); table.step(moves))
            sample();
        sample();
    }

    std::set<std::pair<Screen::Kind, Stage>> m_seen;
    std::vector<Sample> m_samples;

private slots:
    void initTestCase()
    {
        sampleGame(Style::Party);
        sampleGame(Style::Moderator);
        std::set<Screen::Kind> kinds;
        for (const Sample &sample : m_samples)
            kinds.insert(sample.screen.kind);
        QCOMPARE(kinds.size(), static_cast<std::size_t>(Screen::Kind::Ending));
        QVERIFY(m_seen.contains({Screen::Kind::Table, Stage::Defence}));
    }

    void aPageIsBuiltFromItsScreenWithNoGame()
    {
        Table table;
        BareWindow window(table.services(), {1280, 720});
        for (const auto &[screen, kindOfPage] : m_samples) {
            QCOMPARE(window.show(screen).metaObject(), kindOfPage);
            QVERIFY(!window.texts().isEmpty());
        }
        QVERIFY(!table.game().hasGame());
    }

    void aPageOnlyEmitsItsAnswer()
    {
        Table table;
        BareWindow window(table.services(), {1280, 720});
        Screen screen = m_samples.front().screen;
        ScreenPage &page = window.show(screen);
        const QSignalSpy answered(&page, &ScreenPage::answered);
        QVERIFY(!page.mainButton()->isEnabled());
        screen.lock.reset();
        page.follow(screen);
        window.click(*page.mainButton());
        QCOMPARE(answered.size(), 1);
    }

    void aPublicScreenShowsInTwoWindowsAtOnce()
    {
        Table table;
        BareWindow laptop(table.services(), {1024, 576});
        BareWindow television(table.services(), {1920, 1080});
        for (const Sample &sample : m_samples) {
            const Screen side = sample.screen.publicSide();
            QVERIFY(!side.isPrivate() && !side.card && !side.moderator);
            const QAbstractButton &small = *laptop.show(side).mainButton();
            const QAbstractButton &large = *television.show(side).mainButton();
            QCOMPARE(television.texts(), laptop.texts());
            QVERIFY(large.font().pixelSize() > 1.7 * small.font().pixelSize());
        }
    }
};

const bool hasScreensTest = addSuite<ScreensTest>("screens_test");

} // namespace fowl::test

#include "screens_test.moc"

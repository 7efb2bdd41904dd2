#include "core/replay.h"
#include "secrecy/onlooker.h"
#include "secrecy/twins.h"
#include "support/suite.h"
#include "television/television_of.h"
#include "widgets/table/screen_page.h"

#include <QPointer>

#include <algorithm>

namespace fowl::test {

/// Twin games, played through the laptop's widgets and filmed on the television.
class TwinTelevisionsTest : public QObject
{
    Q_OBJECT

    struct Frame {
        QString sight;
        int pages = 0;   ///< How many the television has had so far. Each comes with a fade.
        int screens = 0; ///< How many the laptop has had, outside a moderator's night.

        bool operator==(const Frame &) const = default;
    };

    struct Film {
        std::vector<Frame> frames;
        std::vector<Event> log;
        int movingFrames = 0;
    };

    /// Up to the end of the first round.
    static Film film(Onlooker &table, const GameRecord &record)
    {
        const std::unique_ptr<Game> whole = replay(record);
        Moves moves;
        for (const Deed &deed : whole->deeds()) {
            if (deed.result.effect != Effect::Void)
                moves.push_back({deed.round, deed.actor, deed.ability, deed.pick});
        }
        table.takeUp(record, 0);
        TelevisionWindow &window = *televisionOf(table);

        Film film;
        Frame frame;
        QPointer<const ScreenPage> page;
        const auto shoot = [&] {
            if (page != window.page()) {
                page = qobject_cast<const ScreenPage *>(window.page());
                ++frame.pages;
            }
            frame.sight = Onlooker::sightOf(window);
            if (film.frames.empty() || film.frames.back() != frame)
                film.frames.push_back(frame);
        };
        for (; table.game().table().round <= 1; table.step(moves)) {
            frame.screens += table.isNightModerated() ? 0 : 1;
            for (shoot(); page->isPlaying(); shoot(), ++film.movingFrames)
                table.clock().advance(std::chrono::milliseconds(900));
            film.log = table.game().table().log;
            if (!table.game().isPlaying())
                break;
        }
        return film;
    }

    static bool hasWholeFirstRound(const Twins &twins)
    {
        const auto isDeparture = [](const Action &action) {
            return std::holds_alternative<Leave>(action);
        };
        return replay(twins.games[0])->round() > 1 &&
               std::ranges::none_of(twins.games[0].actions, isDeparture);
    }

private slots:
    void itIsTheSameFrameByFrame_data()
    {
        QTest::addColumn<Style>("style");
        for (const Style style : allStyles)
            QTest::newRow(std::string(keyOf(style)).c_str()) << style;
    }

    void itIsTheSameFrameByFrame()
    {
        QFETCH(Style, style);
        Onlooker table(Language::English, Scale::smallestWindow);
        placeTelevision(table, Television::inWindow);
        table.preferences().setReducesMotion(false);
        const int wanted = std::max(2, qEnvironmentVariableIntValue("FOWL_TWIN_PAIRS"));
        for (int seed = 0, pairs = 0; pairs < wanted; ++seed) {
            QVERIFY2(seed < 100 * wanted, "too few games have a twin");
            const std::optional<Twins> twins = findTwins(seed, 7, style);
            if (!twins || !hasWholeFirstRound(*twins))
                continue;
            const Film one = film(table, twins->games[0]);
            const Film other = film(table, twins->games[1]);
            if (one.log != other.log)
                continue; // A move of the record cannot be made on screen.
            ++pairs;
            QVERIFY(one.movingFrames > 3);
            QCOMPARE(one.frames.size(), other.frames.size());
            for (std::size_t index = 0; index < one.frames.size(); ++index) {
                QCOMPARE(one.frames[index].sight.split('\n'),
                         other.frames[index].sight.split('\n'));
                QVERIFY(one.frames[index] == other.frames[index]);
            }
        }
    }
};

const bool hasTwinTelevisionsTest = addSuite<TwinTelevisionsTest>("twin_televisions_test");

} // namespace fowl::test

#include "twin_televisions_test.moc"

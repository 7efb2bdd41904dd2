#include "core/replay.h"
#include "core/visibility.h"
#include "fuzzer.h"
#include "storage/game_file.h"
#include "storage/json_file.h"
#include "text/card_text.h"
#include "text/language.h"
#include "text/names.h"
#include "text/recap_text.h"

namespace fowl::test {

namespace {

std::optional<GameRecord> parsed(const QByteArray &bytes)
{
    try {
        return parseGame(bytes);
    } catch (const FileError &error) {
        require(!error.explanation().isEmpty(), "a refusal has a reason");
        require(!error.explanation().contains('\n'), "the reason is one line");
        return std::nullopt;
    }
}

/// Makes the texts that the program would show after loading it.
void tell(const GameRecord &record, const Game &game)
{
    const CardText cards(Names::of(record.party));
    for (const Deed &deed : game.deeds())
        cards.memory(deed);
    if (!game.isOver())
        return;
    const Recap recap{record.startedAt, record.party, *revelation(game)};
    const RecapText text(recap);
    require(text.chapters().size() > game.round(), "the recap has the cast and every round");
    require(text.standings({&recap, 1}).sections.first().lines.size() == record.party.size(),
            "every player has a place in the standings");
}

} // namespace

} // namespace fowl::test

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const QCoreApplication application(*argc, *argv);
    static const fowl::Translations translations(fowl::Language::Korean);
    return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace fowl::test;

    const auto record = parsed({reinterpret_cast<const char *>(data), qsizetype(size)});
    if (!record)
        return 0;
    require(parsed(fowl::serializeGame(*record)) == record, "what was loaded can be saved again");
    std::optional<fowl::RefusedAction> refused;
    if (const auto game = fowl::replay(*record, &refused))
        tell(*record, *game);
    else
        require(!fowl::illegalGame(refused).explanation().isEmpty(), "a refusal has a reason");
    return 0;
}

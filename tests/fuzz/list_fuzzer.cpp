// Reads the input as a list of words and of names, as proposed and with each kind of choice.

#include "fuzzer.h"
#include "lists/list_notes.h"
#include "text/names.h"

namespace fowl::test {

namespace {

void checkList(const ListReading &list, const ListPurpose &purpose)
{
    QStringList before = purpose.taken;
    for (const QString &text : list.ticked()) {
        require(!text.isEmpty() && text.isValidUtf16(), "an entry is text");
        require(text == Names::tidy(text), "an entry is tidy");
        if (purpose.kind == ListKind::Names)
            require(!Names::checkNew(text, before), "a name can join the others");
        else
            require(text.size() <= ListReading::maxWordLength && !before.contains(text),
                    "a word is short, and comes once");
        before << text;
    }
    require(list.ticked().size() <= purpose.room, "no more are ticked than there is room for");
    for (const ListEntry &entry : list.entries)
        require(entry.isTicked || !entry.doubt.isEmpty(), "what is left out has a reason");
    require(list.encoding.isEmpty() || !ListNotes::about(list).isEmpty(), "a guess is told");
}

} // namespace

} // namespace fowl::test

extern "C" int LLVMFuzzerInitialize(int *, char ***)
{
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace fowl;
    const QByteArray bytes(reinterpret_cast<const char *>(data), static_cast<qsizetype>(size));
    const QList<ListChoice> choices{
        {}, {}, {.column = "2"}, {.encoding = "CP1252", .column = "all", .splitsAtSpaces = true}};
    for (const ListPurpose &purpose : {ListPurpose{}, ListPurpose{ListKind::Names, {"Ana"}, 5}}) {
        try {
            test::checkList({bytes, purpose, choices[bytes.size() % choices.size()]}, purpose);
        } catch (const ListError &error) {
            test::require(*error.what() != '\0', "a refusal has a cause");
        }
    }
    return 0;
}

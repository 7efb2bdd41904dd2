#include "console/ggd.h"
#include "fuzzer.h"
#include "text/language.h"

#include <algorithm>
#include <sstream>

namespace fowl::test {

namespace {

bool isUtf8(const std::string &bytes)
{
    // fromUtf8() drops a byte-order mark at the very start.
    return QString::fromStdString(' ' + bytes).toStdString() == ' ' + bytes;
}

/// The reader goes byte by byte, and has to agree with decoding the input all at once.
void readWords(const std::string &input)
{
    std::istringstream stream(input);
    WordReader reader(stream);
    QStringList words;
    try {
        while (true)
            words << reader.word();
    } catch (const ConsoleError &) { // NOLINT(bugprone-empty-catch)
        // The only way out, also at the end of the input.
    }

    QString text = QString::fromStdString(input).replace(QChar::ByteOrderMark, ' ').simplified();
    QStringList expected;
    for (const QString &word : text.split(' ', Qt::SkipEmptyParts)) {
        if (word.toUtf8().size() > WordReader::maxWordBytes)
            break;
        expected << word.normalized(QString::NormalizationForm_C);
    }
    require(words == expected.mid(0, words.size()), "the reader makes up no word");
    require(words == expected || !isUtf8(input), "the reader loses no word of UTF-8 input");
}

void playGame(const std::string &input, bool isTerminal)
{
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    Dialogue dialogue({in, out, err, isTerminal});
    try {
        GGD game(dialogue);
        game.GameStart();
        while (!game.IsGameOver())
            game.RoundProgress();
        game.PrintGameResult();
        require(out.str().ends_with('\n'), "a finished game ends with a whole line");
    } catch (const ConsoleError &error) {
        dialogue.warn(QString::fromUtf8(error.what()));
    }

    const std::string printed = out.str() + err.str();
    require(isUtf8(printed), "the output is UTF-8");
    require(std::ranges::none_of(printed, [](unsigned char c) { return c < ' ' && c != '\n'; }),
            "no control character of the input reaches the terminal");
    std::istringstream warnings(err.str());
    for (std::string line; std::getline(warnings, line);)
        require(line.size() < 300, "a refusal is short");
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
    const std::string input(data, data + size);
    fowl::test::readWords(input);
    // The length picks the kind of input, so that each file of the corpus is a plain script.
    fowl::test::playGame(input, size % 2 == 0);
    return 0;
}

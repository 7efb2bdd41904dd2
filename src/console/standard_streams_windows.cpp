#include "standard_streams.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <qt_windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include <fcntl.h>
#include <io.h>

// A Windows console speaks UTF-16, or else a code page that may have no Hangul. So a console is
// read and written through the wide functions, and a pipe or a file carries the bytes as they are.
namespace fowl {

namespace {

class ConsoleInput final : public std::streambuf
{
protected:
    int_type underflow() override
    {
        constexpr wchar_t controlZ = 0x1a;
        do {
            std::array<wchar_t, 1024> typed{};
            DWORD length = 0;
            if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), DWORD{typed.size()},
                              &length, nullptr) ||
                length == 0 || typed[0] == controlZ)
                return traits_type::eof();
            m_bytes = m_encoder(QStringView(typed.data(), length));
        } while (m_bytes.isEmpty()); // half of a surrogate pair
        setg(m_bytes.begin(), m_bytes.begin(), m_bytes.end());
        return traits_type::to_int_type(m_bytes[0]);
    }

private:
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    QByteArray m_bytes;
};

class ConsoleOutput final : public std::stringbuf
{
public:
    explicit ConsoleOutput(DWORD stream) : m_console(GetStdHandle(stream)) {}

protected:
    int sync() override
    {
        const QString text = m_decoder(QByteArray::fromStdString(str()));
        str({});
        for (QStringView rest = text; !rest.isEmpty();) {
            DWORD written = 0;
            if (!WriteConsoleW(m_console, rest.data(), static_cast<DWORD>(rest.size()), &written,
                               nullptr))
                return -1;
            rest = rest.sliced(written);
        }
        return 0;
    }

private:
    HANDLE m_console;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
};

/// _isatty() would take the NUL device for a console too.
bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

void connectToConsole(std::ostream &out, DWORD stream)
{
    out.rdbuf(new ConsoleOutput(stream)); // never deleted: the stream is flushed after main()
    out << std::unitbuf;

    DWORD mode = 0;
    GetConsoleMode(GetStdHandle(stream), &mode);
    SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/// The help and the command line's errors are printed as UTF-8 through C's streams, just before
/// exit(). The code page belongs to the whole console, so it is changed only for that moment.
void flushAsUtf8()
{
    const UINT codePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::fflush(nullptr);
    SetConsoleOutputCP(codePage);
}

} // namespace

Streams standardStreams()
{
    for (std::FILE *file : {stdin, stdout, stderr})
        _setmode(_fileno(file), _O_BINARY);
    constexpr std::size_t longestHelp = 16384;
    for (std::FILE *file : {stdout, stderr})
        std::setvbuf(file, nullptr, _IOFBF, longestHelp);
    std::atexit(flushAsUtf8);

    const Streams streams{std::cin,
                          std::cout,
                          std::cerr,
                          isConsole(STD_INPUT_HANDLE),
                          isConsole(STD_OUTPUT_HANDLE),
                          isConsole(STD_ERROR_HANDLE)};
    if (streams.inputIsTerminal)
        std::cin.rdbuf(new ConsoleInput);
    if (streams.outputIsTerminal)
        connectToConsole(std::cout, STD_OUTPUT_HANDLE);
    if (streams.errorIsTerminal)
        connectToConsole(std::cerr, STD_ERROR_HANDLE);
    return streams;
}

} // namespace fowl

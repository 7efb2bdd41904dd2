#include "fuzzer.h"

#include <fstream>
#include <iterator>
#include <vector>

// Stands in for libFuzzer under any compiler: runs the target once on each file that is named.
int main(int argc, char **argv)
{
    using fowl::test::require;

    require(argc > 1, "there are files to replay");
    const std::vector<const char *> paths(argv + 1, argv + argc);
    LLVMFuzzerInitialize(&argc, &argv);
    for (const char *path : paths) {
        std::fprintf(stderr, "Running: %s\n", path);
        std::ifstream file(path, std::ios::binary);
        require(file.is_open(), "the file can be read");
        const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
        LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
    }
    return EXIT_SUCCESS;
}

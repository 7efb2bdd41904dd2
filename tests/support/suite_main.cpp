#include "support/suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using SuiteApplication = QApplication;
#else
using SuiteApplication = QCoreApplication;
#endif

#include <cstdio>

int main(int argc, char **argv)
{
    const SuiteApplication application(argc, argv);
    const auto &suites = fowl::test::suites();
    const auto suite = suites.find(argc > 1 ? argv[1] : "");
    if (suite != suites.end())
        return QTest::qExec(suite->second().get(), argc - 1, argv + 1);

    std::fputs("The first argument must name a suite:\n", stderr);
    for (const auto &[name, maker] : suites)
        std::fprintf(stderr, "  %s\n", name.c_str());
    return 2;
}

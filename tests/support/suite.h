#pragma once

#include <QObject>
#include <QTest>

#include <map>
#include <memory>
#include <string>

// Several suites share one executable, which saves compiling Qt's headers for each of them.
// `widget_tests setup_test [Qt Test's arguments]` runs one.

namespace fowl::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();

inline std::map<std::string, SuiteMaker> &suites()
{
    static std::map<std::string, SuiteMaker> all;
    return all;
}

/// To be called once, with the name of the suite's file.
template <class Suite>
bool addSuite(const char *name)
{
    return suites()
        .emplace(name, []() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); })
        .second;
}

} // namespace fowl::test

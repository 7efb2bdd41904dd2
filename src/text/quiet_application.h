#pragma once

#include <QCoreApplication>

#include <memory>

namespace fowl {

/// Makes an application without a window. Where the locale is not UTF-8, Qt 6.5 and later switch to
/// one that is, and say so in four lines of standard error. This keeps that from the user.
std::unique_ptr<QCoreApplication> quietApplication(int &argc, char **argv);

} // namespace fowl

#pragma once

#include <QApplication>

#include <memory>

namespace fowl {

/// Makes the application. Where no window can be opened, Qt would abort and advise reinstalling;
/// this ends the program with the given sentence and status 1.
std::unique_ptr<QApplication> openDisplay(int &argc, char **argv, const QString &complaint);

} // namespace fowl

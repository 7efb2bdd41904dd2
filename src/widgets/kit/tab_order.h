#pragma once

#include <initializer_list>

class QWidget;

namespace fowl {

/// Makes Tab follow the layouts. Qt's own order is that of creation, which puts whatever the code
/// adds to a form after all the rest.
void tabInLayoutOrder(QWidget &root);
/// The same for several parts of a window, one after another.
void tabInLayoutOrder(std::initializer_list<QWidget *> parts);

/// Keeps the focus in view. A scroll area does so by itself only while Tab moves within it.
void scrollWithFocus(QWidget &root);

} // namespace fowl

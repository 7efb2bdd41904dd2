#pragma once

class QWidget;

namespace fowl {

/// Makes Tab follow the layouts. Qt's own order is that of creation, which puts whatever the code
/// adds to a form after all the rest.
void tabInLayoutOrder(QWidget &root);

} // namespace fowl

#include "stay_awake.h"

namespace fowl {

void StayAwake::setWanted(bool isWanted)
{
    if (!isWanted)
        m_lock.reset();
    else if (!m_lock)
        m_lock = m_source(tr("A game is being played"));
}

} // namespace fowl

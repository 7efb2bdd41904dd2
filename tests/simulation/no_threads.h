#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <pthread.h>

namespace fowl::test {

/// While this lives, the system refuses every new thread, since no stack can be that large.
class NoThreads
{
public:
    NoThreads()
    {
        pthread_getattr_default_np(&m_usual);
        pthread_attr_t greedy;
        pthread_attr_init(&greedy);
        pthread_attr_setstacksize(&greedy, std::size_t{1} << 62);
        pthread_setattr_default_np(&greedy);
        pthread_attr_destroy(&greedy);
    }

    ~NoThreads()
    {
        pthread_setattr_default_np(&m_usual);
        pthread_attr_destroy(&m_usual);
    }

    Q_DISABLE_COPY_MOVE(NoThreads)

private:
    pthread_attr_t m_usual{};
};

} // namespace fowl::test
#endif

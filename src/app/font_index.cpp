#include "font_index.h"

#ifdef FOWL_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

namespace fowl {

FontIndex::FontIndex()
{
#ifdef FOWL_FONTCONFIG // Other systems keep their list ready.
    m_reader.reset(QThread::create([] {
        // The user's own configuration, as FcInit() would load it for Qt, but without parsing the
        // rules that are installed and switched off. If this fails, Qt's call still does its work.
        FcConfig *config = FcConfigCreate();
        if (!config)
            return;
        if (FcConfigParseAndLoad(config, nullptr, FcTrue))
            FcConfigSetCurrent(config);
        FcConfigDestroy(config);
    }));
    m_reader->start();
#endif
}

void FontIndex::wait() const
{
    if (m_reader)
        m_reader->wait();
}

} // namespace fowl

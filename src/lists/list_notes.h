#pragma once

#include "lists/list_reading.h"

namespace fowl {

/// What the preview and the console say of how a list was read.
class ListNotes
{
    Q_DECLARE_TR_FUNCTIONS(fowl::ListNotes)

public:
    /// A sentence for each thing that the reader had to guess or change. None for a clean list.
    static QStringList about(const ListReading &list);
    /// Whether the entries look like several each, with only spaces between them.
    static bool offersToSplit(const ListReading &list);
};

} // namespace fowl

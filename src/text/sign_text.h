#pragma once

#include "model/views.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

/// The page that ends every turn of a one-lap night.
struct SignPage {
    QString frog;
    QString fish;
    QString footnote;
};

/// What the two signs mean to one seat.
class SignText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::SignText)

public:
    explicit SignText(QStringList names) : m_names(std::move(names)) {}

    static QString name(Sign sign);
    SignPage page(const SeatView &view, int round) const;

private:
    static QString fortune(int number);

    QStringList m_names;
};

} // namespace fowl

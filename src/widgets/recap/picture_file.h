#pragma once

#include <QImage>

#include <cstdint>

class QWidget;

namespace fowl {

/// Asks where to save a picture of the game that began at this time, and tells if that fails.
void askToSavePicture(QWidget *parent, const QImage &picture, std::int64_t startedAt,
                      const QString &nameEnding = {});

} // namespace fowl

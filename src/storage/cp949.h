#pragma once

#include <QString>

#include <optional>

namespace fowl {

/// Decodes Korean Windows' encoding, which includes EUC-KR. Qt can do so only where it has ICU.
///
/// Hanja and symbols become U+FFFD. Empty if the bytes are not CP949, or do not look like Korean.
std::optional<QString> decodeCp949(QByteArrayView bytes);

} // namespace fowl

#pragma once

#include "support/table.h"
#include "widgets/kit/scale.h"

namespace fowl::test {

/// How bright a screen is on average, from 0 to 1.
struct Glow {
    double luma = 0;  ///< Of the pixel values, with Rec. 709 weights.
    double light = 0; ///< Of the light that an sRGB display gives off for them.

    /// The most that may lie between two roles' cards, as a share of the darker one.
    static constexpr double tolerance = 0.02;
    /// The relative difference, in each measure.
    static Glow gap(const Glow &one, const Glow &other);
    void raiseTo(const Glow &other);
    bool isTolerable() const { return luma < tolerance && light < tolerance; }
    QString inPercent() const;
};

/// A table, and all that can be seen, heard or counted at it.
class Onlooker : public Table
{
public:
    /// In it the holder's name passes 64 pixels, above which Qt draws text another way.
    static constexpr QSize television{1920, 1080};

    explicit Onlooker(Language language, QSize size = Scale::page);
    ~Onlooker() override;

    /// Resumes a game from a saved file, as it stood after so many of its actions. Its
    /// seed also decides the lots of its cards.
    void takeUp(GameRecord record, std::size_t actions);

    /// A hash of a window's pixels, and then all that it tells a screen reader. If FOWL_FRAMES
    /// names a folder, the pixels are saved there under their hash.
    static QString sightOf(QWidget &window);
    Glow glow() const;
    /// Where everything on the page lies, and whether it can be clicked.
    QString layout() const;
    /// The sounds since the last call.
    QString takeSounds() { return std::exchange(m_sounds, {}); }
    /// Moves the clock on until the page's main button works. Returns the milliseconds that took.
    qint64 waitForButton();

private:
    QTemporaryDir m_saves;
    QString m_sounds;
};

} // namespace fowl::test

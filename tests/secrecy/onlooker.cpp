#include "secrecy/onlooker.h"

#include "storage/game_file.h"
#include "support/colours.h"
#include "widgets/kit/curtain.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QBackingStore>
#include <QTest>

namespace fowl::test {

namespace {

/// What is on the screen. A fresh rendering would miss anything left over from the last page.
QImage screenOf(QWidget &window)
{
    if (auto *curtain = window.findChild<Curtain *>())
        curtain->skip();
    User::settle();
    // Not QScreen::grabWindow(): the offscreen platform crops that at a display scale.
    const auto *store = dynamic_cast<const QImage *>(window.backingStore()->paintDevice());
    QImage screen = store ? store->copy() : QImage();
    if (screen.size() != window.size() * window.devicePixelRatioF() || screen.depth() != 32)
        throw std::runtime_error("the window cannot be seen");
    return screen;
}

void readAloud(const QAccessibleInterface &item, QStringList &lines)
{
    QStringList words{QString::number(item.role())};
    for (const auto kind : {QAccessible::Name, QAccessible::Description, QAccessible::Value})
        words << item.text(kind);
    const QAccessible::State state = item.state();
    words << QString::asprintf("%d%d%d%d", int(state.focused), int(state.checked),
                               int(state.disabled), int(state.invisible));
    lines << words.join('|');
    for (int index = 0; index < item.childCount(); ++index) {
        if (const QAccessibleInterface *child = item.child(index))
            readAloud(*child, lines);
    }
}

} // namespace

Glow Glow::gap(const Glow &one, const Glow &other)
{
    const auto relative = [](double a, double b) { return std::abs(a - b) / std::min(a, b); };
    return {relative(one.luma, other.luma), relative(one.light, other.light)};
}

void Glow::raiseTo(const Glow &other)
{
    luma = std::max(luma, other.luma);
    light = std::max(light, other.light);
}

QString Glow::inPercent() const
{
    return QString::asprintf("%.2f%% in luma, %.2f%% in light", 100 * luma, 100 * light);
}

Onlooker::Onlooker(Language language, QSize size) : Table(language)
{
    window().resize(size);
    settle();
    QObject::connect(&services().sounds, &SoundBoard::cued, &window(), [this](Cue cue) {
        m_sounds += QString("[cue %1]").arg(static_cast<int>(cue));
    });
}

Onlooker::~Onlooker()
{
    game().abandon();
}

void Onlooker::takeUp(GameRecord record, std::size_t actions)
{
    while (&front() != &window())
        press(Qt::Key_Escape);
    game().abandon();
    reseed(record.seed);
    record.actions.resize(actions);
    const QString path = m_saves.filePath("game.json");
    require(writeGame(path, record) && game().resume(path), "the game does not resume");
    // The last game must not leave the pointer hovering over anything.
    QTest::mouseMove(activateFront(), {1, 1});
    settle();
}

QString Onlooker::sightOf(QWidget &window)
{
    const QImage screen = screenOf(*window.window()); // A dialog is seen with what is round it.
    const QString hash = QString::number(qHashBits(screen.constBits(), screen.sizeInBytes()), 16);
    if (const QString folder = qEnvironmentVariable("FOWL_FRAMES"); !folder.isEmpty())
        screen.save(folder + '/' + hash + ".png");
    QStringList lines{"pixels " + hash, window.windowTitle()};
    readAloud(*QAccessible::queryAccessibleInterface(&window), lines);
    return lines.join('\n');
}

Glow Onlooker::glow() const
{
    const QImage screen = screenOf(window());
    const auto *pixel = reinterpret_cast<const QRgb *>(screen.constBits());
    const int area = screen.width() * screen.height();
    int counts[3][256] = {};
    for (const QRgb *end = pixel + area; pixel != end; ++pixel) {
        ++counts[0][*pixel >> 16U & 0xffU];
        ++counts[1][*pixel >> 8U & 0xffU];
        ++counts[2][*pixel & 0xffU];
    }

    Glow mean;
    for (int channel = 0; channel < 3; ++channel) {
        for (int level = 0; level < 256; ++level) {
            const double share = channelWeights[channel] * counts[channel][level] / area;
            mean.luma += share * level / 255;
            mean.light += share * lightOfLevel(level);
        }
    }
    return mean;
}

QString Onlooker::layout() const
{
    QStringList lines;
    for (const QWidget *widget : window().page()->findChildren<QWidget *>()) {
        if (!widget->isVisible())
            continue;
        const QRect place = placeOf(*widget);
        // Everyone knows which tile is the holder's own.
        const bool isOwn = widget->objectName() == QString("seat%1").arg(card().seat);
        lines << widget->objectName() + QString::asprintf(" %d,%d %dx%d enabled=%d", place.x(),
                                                          place.y(), place.width(), place.height(),
                                                          int(widget->isEnabled() || isOwn));
    }
    return lines.join('\n');
}

qint64 Onlooker::waitForButton()
{
    const std::chrono::milliseconds since = clock().now();
    const QAbstractButton &button = *window().page()->mainButton();
    while (!button.isEnabled() || !button.isVisible()) {
        require(clock().now() - since < std::chrono::minutes(1), "the page cannot be left");
        clock().advance(std::chrono::milliseconds(10));
    }
    settle();
    return (clock().now() - since).count();
}

} // namespace fowl::test

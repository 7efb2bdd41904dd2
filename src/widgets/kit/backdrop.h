#pragma once

#include <QImage>

#include <array>
#include <cstdint>
#include <future>

class QWidget;

namespace fowl {

enum class Scene : std::uint8_t { Title, Night, Dawn };
inline constexpr std::array allScenes{Scene::Title, Scene::Night, Scene::Dawn};

/// Paints a scene over the whole of a widget. A frame never depends on what was ready in time:
/// painting waits for its picture.
class Backdrop
{
public:
    /// Begins to unpack and fit a scene on another thread, ahead of its first painting.
    void prepare(const QWidget &widget, Scene scene);
    void prepareAll(const QWidget &widget);
    void paint(QWidget &widget, Scene scene);

private:
    struct Unpacked {
        QImage whole;
        QImage fitted; ///< To the size that the widget had when it was asked for.
    };
    struct Canvas {
        QString file;
        std::future<Unpacked> unpacked; ///< From the file, until it is first painted.
        QImage fitted;
    };

    std::array<Canvas, allScenes.size()> m_canvases;
};

} // namespace fowl

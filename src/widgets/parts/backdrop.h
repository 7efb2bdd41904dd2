#pragma once

#include <QImage>
#include <QThread>

#include <cstdint>
#include <future>
#include <memory>

class QWidget;

namespace fowl {

enum class Scene : std::uint8_t { Title, Night, Dawn };

/// Paints a scene over the whole of a widget. It keeps one scaled picture, since they are large.
class Backdrop
{
public:
    /// With the async policy it decodes on another thread, while the caller builds what stands in
    /// front. That is for start-up only, since each thread keeps a pool of memory.
    void prepare(Scene scene, QSize pixels, std::launch policy = std::launch::deferred);
    void paint(QWidget &widget, Scene scene);

private:
    Scene m_scene = Scene::Title;
    QSize m_pixels;
    std::future<QImage> m_coming;
    /// Not std::async: with MinGW, Qt's thread-local data is freed too early on such a thread.
    std::unique_ptr<QThread> m_decoder;
    QImage m_picture;
};

} // namespace fowl

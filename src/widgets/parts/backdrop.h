#pragma once

#include <QImage>
#include <QThread>

#include <cstdint>
#include <memory>

class QWidget;

namespace fowl {

enum class Scene : std::uint8_t { Title, Night, Dawn };

/// Paints a scene over the whole of a widget. It keeps one scaled picture, since they are large.
class Backdrop
{
public:
    Backdrop() = default;
    ~Backdrop() { finishLoading(); }
    Q_DISABLE_COPY_MOVE(Backdrop)

    /// Loads on another thread, while the caller builds what stands in front. That is for start-up
    /// only, since each thread keeps a pool of memory.
    void preload(const QWidget &widget, Scene scene);
    void paint(QWidget &widget, Scene scene);

private:
    void load(Scene scene, QSize pixels);
    void finishLoading();

    Scene m_scene = Scene::Title;
    QImage m_picture;
    /// Not std::async: with MinGW, Qt's thread-local data is freed too early on such a thread.
    std::unique_ptr<QThread> m_loader;
};

} // namespace fowl

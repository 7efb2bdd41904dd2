#pragma once

#include <QImage>

#include <cstdint>

class QWidget;

namespace fowl {

enum class Scene : std::uint8_t { Title, Night, Dawn };

/// Paints a scene over the whole of a widget. It keeps one scaled picture, since they are large.
class Backdrop
{
public:
    /// What the scenes are drawn at.
    static constexpr QSize plainSize{1280, 720};

    void paint(QWidget &widget, Scene scene);

private:
    Scene m_scene = Scene::Title;
    QImage m_picture;
};

} // namespace fowl

#pragma once

#include "text/lesson_text.h"
#include "widgets/kit/sprite.h"

#include <QWidget>

namespace fowl {

/// The picture for one lesson of the briefing: a small scene with the made-up players.
class LessonPicture final : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// To be called again in each language.
    void setTopic(Lesson::Topic topic);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Stands on the water line.
    struct Figure {
        Sprite sprite;
        int x = 0; ///< Of its middle, from the middle of the scene.
        int size = 0;
        QString caption;
        QString speech;
        bool facesLeft = false;
        bool isCard = false;
    };

    static Figure player(Seat seat, int x, const QString &speech = {});
    static QList<Figure> sceneOf(Lesson::Topic topic);
    static void paintFigure(QPainter &painter, const Figure &figure);

    QList<Figure> m_figures;
};

} // namespace fowl

#include "widgets/briefing/lesson_picture.h"

#include "text/narration.h"
#include "text/place_text.h"
#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"

#include <QPainterPath>

namespace fowl {

namespace {

// In units, from the middle of the water line.
constexpr QRect sceneBox(-590, -290, 1180, 350);
constexpr QRect sceneWater(-590, -44, 1180, 104);
constexpr int actorSize = 170;

} // namespace

void LessonPicture::setTopic(Lesson::Topic topic)
{
    m_figures = sceneOf(topic);
    update();
}

LessonPicture::Figure LessonPicture::player(Seat seat, int x, const QString &speech)
{
    return {Sprite::ofPlayer(LessonText::castPlumage(seat)), x, actorSize,
            LessonText::castNames()[seat], speech};
}

QList<LessonPicture::Figure> LessonPicture::sceneOf(Lesson::Topic topic)
{
    const auto place = [](Place which, int x) {
        return Figure{Sprite(PlaceText::art(which)), x, 190, PlaceText::name(which)};
    };
    const auto asleep = [](Seat seat, int x) {
        Figure figure = player(seat, x);
        figure.sprite = Sprite::ofPlayer(LessonText::castPlumage(seat), Sprite::Face::Asleep);
        return figure;
    };
    const auto turned = [](Figure figure) {
        figure.facesLeft = true;
        return figure;
    };
    const Figure duck{
        Sprite::ofRole(Role::Duck), 400, 190, tr("Moss's secret card"), {}, true, true};
    const Sprite print("footprint");

    switch (topic) {
    case Lesson::Topic::Hiding:
        return {player(1, -470), player(2, -280), player(3, -90),
                player(0, 150, tr("Me? I am a goose.")), duck};
    case Lesson::Topic::Heron:
        return {{Sprite("heron"), -230, 270, Narration::elderName(Elder::Heron)},
                {Sprite("heron-out"), 230, 270, tr("The next morning")}};
    case Lesson::Topic::Elders:
        return {{Sprite("heron"), -230, 270, Narration::elderName(Elder::Heron)},
                turned({Sprite("turtle"), 230, 240, Narration::elderName(Elder::Turtle)})};
    case Lesson::Topic::Alibi:
        return {place(Place::Reeds, -440), player(1, -250, tr("I was at the reeds.")),
                place(Place::Jetty, 190), player(0, 380, tr("I was at the reeds too…"))};
    case Lesson::Topic::Laptop:
        return {player(1, -380),
                {Sprite("card-back"), -120, 230},
                turned(player(2, 130, tr("No peeking!"))),
                player(3, 400)};
    case Lesson::Topic::Moderator:
        return {{Sprite::ofRole(Role::Goose), -440, actorSize, tr("The moderator"),
                 tr("Ducks, open your eyes.")},
                asleep(1, -150),
                asleep(2, 40),
                asleep(3, 230),
                turned(player(0, 440))};
    case Lesson::Topic::Tracks:
    case Lesson::Topic::Suspected:
        return {{Sprite("heron-out"), -470, 210},
                {print, -320, 56},
                {print, -250, 56},
                {{}, -215, 0, tr("The killer's tracks →")},
                {print, -180, 56},
                {print, -110, 56},
                place(Place::Jetty, 30),
                turned(player(2, 220, tr("Not me!"))),
                turned(player(topic == Lesson::Topic::Tracks ? 3 : 0, 450, tr("Nor me!")))};
    case Lesson::Topic::Fog:
        return {player(1, -440, tr("I saw Moss at the jetty!")),
                turned(player(0, -130, tr("No, I was at the reeds!"))),
                {Sprite("places/fog"), 230, 180},
                turned(player(2, 420, tr("The fog hid Moss from me.")))};
    case Lesson::Topic::Chores:
        return {{Sprite("arcade/typing"), -200, 220}, {Sprite("arcade/snake"), 200, 220}};
    case Lesson::Topic::Vote:
        return {player(1, -460, tr("Moss!")),
                player(2, -220, tr("Moss!")),
                {Sprite("show/pointing"), 40, 220},
                turned(player(0, 400, tr("Uh-oh.")))};
    case Lesson::Topic::Ghosts:
        break;
    }
    return {{Sprite("show/ghost"), -200, actorSize, LessonText::castNames()[1],
             tr("I still say it was Moss.")},
            turned(player(2, 140)),
            turned(player(3, 340))};
}

void LessonPicture::paintEvent(QPaintEvent *)
{
    Canvas canvas(*this);
    canvas.translate(canvas.area().center() - sceneBox.center());
    canvas.setPen(Qt::NoPen);
    canvas.setBrush(theme::well);
    canvas.drawRoundedRect(sceneBox, 18, 18);
    canvas.setBrush(QColor(0x24, 0x55, 0x8c));
    canvas.drawRoundedRect(sceneWater, 18, 18);
    canvas.setTextSize(24, QFont::Bold);
    for (const Figure &figure : m_figures)
        paintFigure(canvas, figure);
}

void LessonPicture::paintFigure(QPainter &painter, const Figure &figure)
{
    const int height = figure.size;
    painter.save();
    painter.translate(figure.x, 0);
    painter.setPen(theme::cream);
    FittedText(figure.caption, painter.font(), {300, 40}, Qt::AlignCenter)
        .paint(painter, {-150, 10});
    if (!figure.speech.isEmpty()) {
        const FittedText speech(figure.speech, painter.font(), {236, 68}, Qt::AlignCenter);
        const QPointF corner(-118, -height - 100);
        const QRectF bubble = speech.bounds(corner).adjusted(-16, -8, 16, 8);
        QPainterPath tail({-12, bubble.bottom() - 1});
        tail.lineTo(0, -height - 2);
        tail.lineTo(12, bubble.bottom() - 1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::cream);
        painter.drawRoundedRect(bubble, 16, 16);
        painter.drawPath(tail);
        painter.setPen(theme::ink);
        speech.paint(painter, corner);
    }
    if (figure.isCard) {
        painter.setPen(QPen(theme::gold, 5));
        painter.setBrush(theme::mist);
        painter.drawRoundedRect(QRect(-height / 2, -height - 70, height, height + 70), 16, 16);
        painter.translate(0, -40);
    }
    painter.scale(figure.facesLeft ? -1 : 1, 1);
    figure.sprite.paint(painter, {-figure.size / 2, 6 - height, figure.size, height});
    painter.restore();
}

} // namespace fowl

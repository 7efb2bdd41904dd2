#include "widgets/misfits.h"

#include "support/table.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/scale.h"
#include "widgets/kit/tile.h"
#include "widgets/pond/pond_view.h"
#include "widgets/setup/choice_card.h"
#include "widgets/table/card_notes.h"
#include "widgets/table/table_page.h"

#include <QLayout>
#include <QListView>
#include <QPushButton>
#include <QtMath>

namespace fowl::test {

namespace {

class FitInspection
{
public:
    explicit FitInspection(const Table &table)
    {
        const QWidget &front = table.front();
        const QSize window = table.window().size();
        expect(front.size().boundedTo(window) == front.size(), front, "is larger than the window");
        const QList<QWidget *> parts = front.findChildren<QWidget *>();
        for (const QWidget *widget : parts) {
            if (widget->isVisible() && !widget->isWindow())
                inspectPlace(*widget);
        }
        for (const QWidget *widget : parts + QList{&table.front()}) {
            if (widget->isVisible()) {
                expect(Scale::of(*widget) == Scale(window, widget->devicePixelRatioF()), *widget,
                       "is not at the window's scale");
                inspectContents(*widget);
            }
        }
        if (table.shows<TablePage>())
            inspectPond(table);
    }

    QStringList faults;

private:
    // In units.
    static constexpr int smallestHeadline = 32;
    static constexpr int smallestName = 20;
    static constexpr int mostPlayersReadFromAfar = 12;
    // In pixels.
    static constexpr int smallestText = 11;

    void expect(bool holds, const QWidget &widget, const QString &fault)
    {
        if (!holds) {
            const QString name = widget.objectName();
            faults << (name.isEmpty() ? widget.metaObject()->className() : name) + ' ' + fault;
        }
    }

    void inspectPlace(const QWidget &widget)
    {
        const QWidget &parent = *widget.parentWidget();
        const bool scrolls = parent.objectName() == "qt_scrollarea_viewport";
        expect(scrolls ? widget.width() <= parent.width()
                       : parent.rect().contains(widget.geometry()) || widget.size().isEmpty(),
               widget, "sticks out of its parent");
    }

    void inspectContents(const QWidget &widget)
    {
        const QLayout *layout = widget.layout();
        if (layout && !widget.objectName().startsWith("qt_scrollarea")) {
            // Each measure is rounded by itself, which can cost a gap a pixel or two.
            const QSize lack = layout->minimumSize() - widget.size();
            expect(std::max(lack.width(), lack.height()) <= 2, widget,
                   QString("lacks %1x%2 px").arg(lack.width()).arg(lack.height()));
        }
        if (const auto *fitLabel = qobject_cast<const FitLabel *>(&widget)) {
            const FittedText text = fitLabel->fitted();
            expect(text.fits(), widget, "overflows");
            expect(text.pixelSize() >= smallestText, widget, "is too small to read");
        } else if (const auto *notes = qobject_cast<const CardNotes *>(&widget)) {
            expect(notes->fits(), widget, "overflows");
        } else if (const auto *label = qobject_cast<const QLabel *>(&widget)) {
            expect(label->wordWrap() ? label->heightForWidth(label->width()) <= label->height()
                                     : label->sizeHint().width() <= label->width(),
                   widget, "is clipped");
        } else if (const auto *tile = qobject_cast<const Tile *>(&widget)) {
            expect(tile->fittedTitle().fits(), *tile->parentWidget(), "has a tile that overflows");
        } else if (const auto *card = qobject_cast<const ChoiceCard *>(&widget)) {
            expect(card->wordsFit(), widget, "overflows");
        } else if (const auto *list = qobject_cast<const QListView *>(&widget)) {
            expect(list->wordWrap() || list->sizeHintForColumn(0) <= list->viewport()->width(),
                   widget, "has a line that is cut");
        } else if (qobject_cast<const QPushButton *>(&widget)) {
            expect(widget.width() >= widget.sizeHint().width(), widget, "is too narrow");
        }
    }

    void inspectPond(const Table &table)
    {
        const auto &pond = table.find<PondView>("pond");
        const Scale scale = Scale::of(pond);
        const QRect water({}, scale.units(pond.size()));
        QList<QRect> seats;
        for (const SeatSpot &spot : pond.scene().layout().seats())
            seats << spot.box;
        const bool isReadFromAfar = seats.size() <= mostPlayersReadFromAfar;
        for (Seat seat = 0; seat < seats.size(); ++seat) {
            const FittedText &name = pond.scene().nameOf(seat);
            expect(name.fits(), pond, "has a name that overflows");
            expect(!isReadFromAfar || name.pixelSize() >= smallestName, pond,
                   QString("has a name of %1 units").arg(name.pixelSize()));
            expect(water.contains(seats[seat]), pond, "has a seat off the page");
            for (Seat other = 0; other < seat; ++other) {
                expect(!seats[seat].intersects(seats[other]), pond,
                       QString("seat %1 meets seat %2").arg(seat).arg(other));
            }
        }
        if (!table.sees("headline"))
            return;
        const auto &headline = table.find<FitLabel>("headline");
        const int size = headline.fitted().pixelSize();
        expect(!isReadFromAfar || size >= qFloor(smallestHeadline * scale.factor()), headline,
               QString("is %1 px").arg(size));
    }
};

} // namespace

QStringList misfitsOf(const Table &table)
{
    return FitInspection(table).faults;
}

} // namespace fowl::test

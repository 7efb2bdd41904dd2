#include "support/colours.h"
#include "support/suite.h"
#include "widgets/arcade/arcade_page.h"
#include "widgets/lettering.h"
#include "widgets/table/chores/chore_page.h"
#include "widgets/tour.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>

namespace fowl::test {

/// What must hold on every page and dialog.
class AccessTest : public QObject
{
    Q_OBJECT

    static QString describe(const QWidget &widget)
    {
        return QString("%1 '%2'").arg(widget.metaObject()->className(), widget.objectName());
    }

    /// Whatever takes a click or a key, without the inner parts of lists and boxes.
    static QList<QWidget *> controlsOf(QWidget &window)
    {
        QList<QWidget *> controls;
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            const bool isButton = qobject_cast<QAbstractButton *>(widget) != nullptr &&
                                  !widget->testAttribute(Qt::WA_TransparentForMouseEvents);
            const bool takesKeys = (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy();
            if (widget->isVisible() && widget->window() == window.window() &&
                (isButton || takesKeys))
                controls << widget;
        }
        return controls;
    }

    static QString spokenNameOf(QWidget &control)
    {
        // A combo box with no name would pass off its value as one.
        if (qobject_cast<QComboBox *>(&control))
            return control.accessibleName();
        return QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name).trimmed();
    }

    /// The focus counts as visible if it changes a line's worth of pixels by a contrast of 3:1.
    static bool showsFocus(QWidget &control)
    {
        const QRect place = control.visibleRegion().boundingRect().translated(
            control.mapTo(control.window(), QPoint()));
        if (place.isEmpty())
            return false;
        const QImage with = control.window()->grab(place).toImage();
        control.clearFocus();
        const QImage without = control.window()->grab(place).toImage();
        control.setFocus(Qt::TabFocusReason);

        int changed = 0;
        for (int y = 0; y < with.height(); ++y) {
            const auto *one = reinterpret_cast<const QRgb *>(with.constScanLine(y));
            const auto *other = reinterpret_cast<const QRgb *>(without.constScanLine(y));
            for (int x = 0; x < with.width(); ++x)
                changed += one[x] != other[x] && contrastOf(one[x], other[x]) >= 3;
        }
        return changed >= place.width() + place.height();
    }

    /// Once round the window, which leaves the focus where it was.
    static QStringList tabRound(Table &table, Qt::Key key)
    {
        QWidget &window = table.front();
        QWidget *start = window.focusWidget();
        QStringList faults;
        QList<QWidget *> reached;
        for (table.press(key); !reached.contains(window.focusWidget()); table.press(key)) {
            reached << window.focusWidget();
            // An arcade game's field has the keys unless another control shows that it does.
            if ((table.shows<ArcadePage>() || table.shows<ChorePage>()) && reached.last() == start)
                continue;
            if (!reached.last() || !showsFocus(*reached.last()))
                faults << "no visible focus on " +
                              describe(reached.last() ? *reached.last() : window);
        }
        for (QWidget *control : controlsOf(window)) {
            if (control->isEnabled() && !isReached(*control, reached))
                faults << "Tab does not reach " + describe(*control);
        }
        (start ? start : &window)->setFocus();
        return faults;
    }

    /// A group of buttons to choose from is one stop. The arrow keys lead to the others.
    static bool isReached(const QWidget &control, const QList<QWidget *> &stops)
    {
        const auto *button = qobject_cast<const QAbstractButton *>(&control);
        return std::ranges::any_of(stops, [&](const QWidget *stop) {
            const auto *other = qobject_cast<const QAbstractButton *>(stop);
            if (!button || !other || button == other)
                return stop == &control;
            return button->group() ? button->group() == other->group()
                                   : button->autoExclusive() && button->parent() == other->parent();
        });
    }

    static void expectNoFaults(Language language,
                               const std::function<QStringList(Table &)> &inspect)
    {
        QStringList faults;
        Tour::takeEveryLeg({language}, [&](Table &table, const QString &screen) {
            for (const QString &fault : inspect(table))
                faults << screen + ": " + fault;
        });
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

private slots:
    void everyControlHasAName()
    {
        expectNoFaults(Language::Korean, [](Table &table) {
            QStringList faults;
            for (QWidget *control : controlsOf(table.front()) + QList{&table.front()}) {
                if (spokenNameOf(*control).isEmpty())
                    faults << describe(*control);
            }
            return faults;
        });
    }

    void tabReachesEveryControlAndShowsWhereItIs()
    {
        expectNoFaults(Language::English, [](Table &table) {
            if (qobject_cast<QMenu *>(&table.front()))
                return QStringList();
            return tabRound(table, Qt::Key_Tab) + tabRound(table, Qt::Key_Backtab);
        });
    }

    void allTextMeetsWcagAA()
    {
        int runs = 0;
        Lettering faintest{.contrast = 21};
        expectNoFaults(Language::English, [&](Table &table) {
            const QList<Lettering> all = letteringOf(table.front());
            QStringList faults(all.isEmpty() ? 1 : 0, "no text");
            for (const Lettering &run : all) {
                if (!run.meetsAA())
                    faults << QString("'%1' has %2").arg(run.text).arg(run.contrast);
                if (run.contrast < faintest.contrast)
                    faintest = run;
                ++runs;
            }
            return faults;
        });
        qInfo("%d runs of text; the faintest is '%s' at %.1f:1", runs, qPrintable(faintest.text),
              faintest.contrast);
    }

    void theContrastMeterAgreesWithKnownColours()
    {
        QLabel label("mean");
        label.setMargin(10);
        for (const auto &[style, passes] : {std::pair("color: #767676; font-size: 16px", true),
                                            std::pair("color: #787878; font-size: 16px", false),
                                            std::pair("color: #949494; font-size: 24px", true),
                                            std::pair("color: #969696; font-size: 24px", false)}) {
            label.setStyleSheet(QString("background: white; ") + style);
            label.adjustSize();
            const QList<Lettering> runs = letteringOf(label);
            QCOMPARE(runs.size(), 1);
            QVERIFY2(runs.first().meetsAA() == passes, style);
        }
    }
};

const bool hasAccessTest = addSuite<AccessTest>("access_test");

} // namespace fowl::test

#include "access_test.moc"

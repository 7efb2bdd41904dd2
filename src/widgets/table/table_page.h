#pragma once

#include "text/narration.h"
#include "widgets/pond/pond_view.h"
#include "widgets/table/screen_page.h"

#include <functional>
#include <memory>
#include <vector>

namespace fowl {

namespace Ui {
class TablePage;
}
class NightBar;

/// A public page: the birds on the pond, and a panel with a notice beside it.
class TablePage : public ScreenPage
{
    Q_OBJECT

public:
    ~TablePage() override;

    QAbstractButton *mainButton() const override;

protected:
    struct Notice {
        QString headline;
        QString detail;
        QString button;         ///< With no text, there is none.
        bool holdsBack = false; ///< The button is not to be pressed yet.
        Sprite art;
        bool isShout = false;  ///< The headline is one huge word.
        bool isSpoken = false; ///< Each line is told once.
    };

    /// A subclass calls refresh() at the end of its constructor.
    explicit TablePage(const Screen &screen, Scene scene = Scene::Dawn);

    virtual Notice notice() const = 0;
    /// By default, the table as it stands.
    virtual Seating seating() const { return m_standing; }
    virtual void leave() { emit answered(); }
    /// On the map of that night, or 0 without one. Only for a bird that is `clickable`.
    virtual void clickBird(Seat, int /*night*/) {}
    /// Brings what a subclass has added to the panel up to date.
    virtual void refreshExtras() {}

    void refresh() override;
    /// The same where only the page's own state has changed, which is quicker.
    void redraw();
    /// Puts a widget between the notice and its button.
    void addExtra(QWidget *widget, int stretch = 0);
    void addBeforeButton(QWidget *widget);
    /// Gives the notice no more than this, in units, and the rest of the panel to the extras.
    void confineNotice(int headlineHeight, int detailHeight);

    /// In a short case at a small table, puts the first night's map beside the second's.
    void showBothNights();
    bool showsBothNights() const { return m_firstPond != nullptr; }

    /// Asks for a change to the screen's focus, which comes back with the next refresh().
    void changeFocus(const std::function<void(Focus &)> &change);
    /// A hint on what to click is left off the television.
    QString forHost(const QString &hint) const { return shown().isTelevised ? QString() : hint; }

    PondView &pond() const;
    const PublicView &table() const { return shown().table; }
    /// Whose map is on the pond.
    int night() const;
    Narration narration() const { return Narration(shown().names); }
    /// The end of the log, from the last event that passes the test.
    std::vector<Event> eventsSince(bool (*isFirst)(const Event &)) const;
    /// A line for each sentence, unless they are many.
    static QString paragraphOf(const QStringList &sentences);
    /// The button of a page that tells news: the usual one, unless the news has ended the game.
    QString onward(const QString &usual) const;
    /// What the pond is dimmed by at night.
    static constexpr qreal nightDarkness = 0.75;

    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void retranslate() override { refresh(); }
    /// What is neither pond nor panel. The pond darkens itself.
    QRegion scenery() const;
    void tell(const Notice &current);
    /// Tells whoever has just clicked in vain what the page is waiting for.
    void explainClick();
    Seating standingIn(int number) const;

    std::unique_ptr<Ui::TablePage> m_ui;
    NightBar *m_nightBar = nullptr;
    int m_nights; ///< That have a map.
    Seating m_standing;
    PondView *m_firstPond = nullptr;
    Seating m_firstStanding;
    QStringList m_told;
};

} // namespace fowl

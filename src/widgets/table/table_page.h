#pragma once

#include "text/narration.h"
#include "widgets/kit/sprite.h"
#include "widgets/table/pond_view.h"
#include "widgets/table/screen_page.h"

#include <memory>

namespace fowl {

namespace Ui {
class TablePage;
}

/// A public page: the players round the pond, and a notice in the middle.
class TablePage : public ScreenPage
{
    Q_OBJECT

public:
    ~TablePage() override;

    QAbstractButton *mainButton() const override;

protected:
    /// The smaller ones leave the pond to arrows. The last two have room for a headline alone.
    enum class Panel : std::uint8_t { Full, Small, Banner, Shout };

    struct Notice {
        QString headline;
        QString detail;
        QString button;         ///< With no text, there is none.
        bool holdsBack = false; ///< The button is not to be pressed yet.
        Sprite art;
        Panel panel = Panel::Full;
        bool isSpoken = false; ///< Each line is told once.
    };

    /// A subclass calls refresh() at the end of its constructor.
    TablePage(const Screen &screen, Scene scene);

    virtual Notice notice() const = 0;
    virtual PondView::Seating seating() const;
    virtual void leave();
    /// Brings what a subclass has added to the panel up to date.
    virtual void refreshExtras() {}

    void refresh() override;
    /// Puts a widget between the notice and its button.
    void addExtra(QWidget *widget, int stretch = 0);
    /// Puts a widget on the left or the right of the button, which then gives up some width.
    void addBesideButton(QWidget *widget, Qt::Edge side);
    /// Gives the panel as much room as the seats leave it at the page's present size.
    void enlargePanel(QSize largest);

    PondView &pond() const;
    const PublicView &table() const { return shown().table; }
    Narration narration() const { return Narration(shown().names); }
    /// The end of the log, from the last event that passes the test.
    std::vector<Event> eventsSince(bool (*isFirst)(const Event &)) const;
    /// A line for each sentence, unless they are many.
    static QString paragraphOf(const QStringList &sentences);

    void showEvent(QShowEvent *event) override;

private:
    void retranslate() override { refresh(); }
    void shapePanel(Panel panel);
    void tell(const Notice &current);

    std::unique_ptr<Ui::TablePage> m_ui;
    Panel m_panel = Panel::Full;
    QStringList m_told;
};

} // namespace fowl

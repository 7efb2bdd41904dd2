#pragma once

#include "model/views.h"
#include "text/narration.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"
#include "widgets/kit/sprite.h"
#include "widgets/table/pond_view.h"

#include <memory>

namespace fowl {

namespace Ui {
class TablePage;
}

/// A public page: the players round the pond, and a notice in the middle.
class TablePage : public Page
{
    Q_OBJECT

public:
    ~TablePage() override;

    QAbstractButton *mainButton() const override;

protected:
    struct Notice {
        QString headline;
        QString detail;
        QString button;
        bool holdsBack = false; ///< The button is not to be pressed yet.
        Sprite art;
    };

    /// A subclass calls refresh() at the end of its constructor.
    TablePage(const Context &context, PublicView table, Scene scene);

    virtual Notice notice() const = 0;
    virtual PondView::Seating seating() const;
    virtual void leave();

    void refresh();
    /// Puts a widget between the notice and its button.
    void addExtra(QWidget *widget, int stretch = 0);
    /// Puts a widget on the left or the right of the button, which then gives up some width.
    void addBesideButton(QWidget *widget, Qt::Edge side);
    /// Gives the panel as much height as the seats leave it at the page's present size.
    void enlargePanel();

    PondView &pond() const;
    GameController &game() const { return m_game; }
    const PublicView &table() const { return m_table; }
    Narration narration() const { return Narration(m_names); }

private:
    void retranslate() override { refresh(); }

    std::unique_ptr<Ui::TablePage> m_ui;
    GameController &m_game;
    PublicView m_table;
    Party m_party;
    QStringList m_names;
};

} // namespace fowl

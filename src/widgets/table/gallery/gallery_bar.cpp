#include "widgets/table/gallery/gallery_bar.h"

#include "play/gallery.h"
#include "play/game_controller.h"
#include "widgets/kit/messages.h"
#include "widgets/table/gallery/out_dialog.h"

#include <QHBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace fowl {

namespace {

/// Whether this screen may be the one that tells of a person's death, which is not to be spoilt.
bool breaksTheNews(const PublicView &table, SeatSet people)
{
    const auto takesAPerson = [people](const Event &event) {
        const std::optional<Seat> seat = casualtyOf(event);
        return seat && people.contains(*seat);
    };
    return table.stage != Stage::Discussion &&
           std::ranges::any_of(table.eventsOf(table.round), takesAPerson);
}

} // namespace

GalleryBar::GalleryBar(GameController &game, QWidget *parent)
    : Translated(parent), m_game(game), m_rolesButton(addButton("showRolesButton")),
      m_skipButton(addButton("skipToEndButton"))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_rolesButton);
    row->addWidget(m_skipButton);

    Gallery *gallery = &game.gallery();
    connect(m_rolesButton, &QPushButton::clicked, gallery,
            [gallery] { gallery->setShowsRoles(!gallery->showsRoles()); });
    connect(m_skipButton, &QPushButton::clicked, gallery, &Gallery::skipToEnd);
    connect(gallery, &Gallery::rolesSwitched, this, &GalleryBar::refresh);
    connect(gallery, &Gallery::wasReset, this, [this] { m_hasTold = false; });
    connect(&game, &GameController::tableShown, this, &GalleryBar::tellOnce);
    refresh();
}

void GalleryBar::refresh()
{
    const Gallery &gallery = m_game.gallery();
    setVisible(m_hasTold && gallery.isOpen());
    m_rolesButton->setVisible(gallery.maySeeRoles());
    m_rolesButton->setText(gallery.showsRoles() ? tr("Hide roles") : tr("Show roles"));
    m_skipButton->setText(tr("Skip to the end"));
}

QPushButton *GalleryBar::addButton(const char *name)
{
    auto *button = new QPushButton(this);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void GalleryBar::tellOnce(const PublicView &table)
{
    const SeatSet people = m_game.party().people();
    if (m_hasTold || !m_game.gallery().isOpen() || breaksTheNews(table, people))
        return;
    m_hasTold = true;
    if (!people.empty())
        popUp(new OutDialog(m_game, window()));
    refresh();
}

} // namespace fowl

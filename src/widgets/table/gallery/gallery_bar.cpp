#include "widgets/table/gallery/gallery_bar.h"

#include "widgets/kit/messages.h"
#include "widgets/table/gallery/out_dialog.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace fowl {

GalleryBar::GalleryBar(QWidget *parent)
    : Translated(parent), m_rolesButton(addButton("showRolesButton")),
      m_skipButton(addButton("skipToEndButton"))
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(m_rolesButton);
    row->addWidget(m_skipButton);
    connect(m_rolesButton, &QPushButton::clicked, this,
            [this] { emit rolesWanted(m_gallery->roles.isEmpty()); });
    connect(m_skipButton, &QPushButton::clicked, this, &GalleryBar::endWanted);
    hide();
}

void GalleryBar::follow(const Screen &screen)
{
    const bool isNews = screen.gallery && !m_gallery;
    m_gallery = screen.gallery;
    setVisible(m_gallery.has_value());
    retranslate();
    if (isNews && !screen.party.people().empty()) {
        m_dialog = new OutDialog(screen, window());
        connect(m_dialog, &OutDialog::rolesWanted, this, [this] { emit rolesWanted(true); });
        connect(m_dialog, &OutDialog::endWanted, this, &GalleryBar::endWanted);
        popUp(m_dialog);
    } else if (!m_gallery && m_dialog && m_dialog->isVisible()) {
        m_dialog->reject();
    }
}

void GalleryBar::retranslate()
{
    const Gallery gallery = m_gallery.value_or(Gallery{});
    m_rolesButton->setVisible(gallery.maySeeRoles);
    m_rolesButton->setText(gallery.roles.isEmpty() ? tr("Show roles") : tr("Hide roles"));
    m_skipButton->setText(tr("Skip to the end"));
}

QPushButton *GalleryBar::addButton(const char *name)
{
    auto *button = new QPushButton(this);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace fowl

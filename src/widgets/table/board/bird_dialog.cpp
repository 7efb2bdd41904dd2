#include "widgets/table/board/bird_dialog.h"

#include "model/pinboard.h"
#include "play/screen.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/role_text.h"
#include "ui_bird_dialog.h"
#include "widgets/kit/tab_order.h"
#include "widgets/table/board/speakers.h"

namespace fowl {

BirdDialog::BirdDialog(const Screen &screen, Seat seat, int night, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::BirdDialog>()), m_table(screen.table),
      m_party(screen.party), m_names(screen.names), m_seat(seat)
{
    m_ui->setupUi(this);
    setWindowTitle(m_names[seat]);
    m_ui->nameLabel->setText(m_names[seat]);
    m_ui->portrait->setSprite(
        Sprite::ofPlayer(m_party.plumageOf(seat), m_table.living.contains(seat)));

    const SeatSet speakers = peopleWhoMaySpeak(m_party, m_table);
    const bool speaks = speakers.contains(seat);
    if (speaks)
        offerClaims();
    else if (m_party.players[seat].bot && !speakers.empty())
        offerRemarks(speakers);
    else if (m_table.silenced.contains(seat))
        m_ui->promptLabel->setText(Narration(m_names).tell(Silenced{seat}));
    listPins();

    const bool isWitness = speaks && m_ui->sightingGrid->offer(screen, seat, night);
    for (QWidget *part : QList<QWidget *>{m_ui->sightingLabel, m_ui->sightingGrid})
        part->setVisible(isWitness);
    if (isWitness) {
        const bool hasRolesToClaim = m_table.deck.kinds().size() > 2;
        for (QWidget *part : QList<QWidget *>{m_ui->promptLabel, m_ui->choiceTiles})
            part->setVisible(hasRolesToClaim);
        resize(hasRolesToClaim ? 1220 : 944, 660);
        m_ui->sightingLabel->setText(fill(tr("Whom did %1 see on night %2, and where?"),
                                          {m_names[seat], QString::number(night)}));
        m_ui->promptLabel->setText(tr("Or claim a card"));
    }
    connect(m_ui->sightingGrid, &SightingGrid::sighted, this,
            [this](const Statement &sighting) { say(m_seat, sighting); });

    for (QWidget *part : QList<QWidget *>{m_ui->speakerLabel, m_ui->speakerBox})
        part->setVisible(m_ui->speakerBox->count() > 1);
    m_ui->unpinButton->setVisible(speaks && !m_pins.empty());
    m_ui->clueButton->setVisible(speaks);
    m_ui->defenceButton->setVisible(speaks && m_table.living.contains(seat) && speakers.size() > 1);
    connect(m_ui->unpinButton, &QPushButton::clicked, this, [this] {
        const Statement &pin = m_pins[m_ui->pinList->currentRow()];
        say(m_seat, {Remark::Retract, {pin.about.target}, pin.night});
    });
    for (const QPushButton *button : {m_ui->clueButton, m_ui->defenceButton, m_ui->closeButton})
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->clueButton, &QPushButton::clicked, this, &BirdDialog::clueWanted);
    connect(m_ui->defenceButton, &QPushButton::clicked, this, &BirdDialog::defenceWanted);
    tabInLayoutOrder(*this);
    m_ui->closeButton->setFocus(); // On a choice, its ring would look like a choice made.
}

BirdDialog::~BirdDialog() = default;

void BirdDialog::offerClaims()
{
    m_ui->promptLabel->setText(fill(tr("Which card does %1 claim?"), {m_names[m_seat]}));
    m_ui->choiceTiles->setLargestTile({150, 150});
    for (const Role role : m_table.deck.kinds()) {
        Tile *tile = m_ui->choiceTiles->add(Sprite::ofRole(role), Tile::Use::Link,
                                            QString("role%1").arg(codeOf(role)));
        tile->setLabels(RoleText::name(role));
        connect(tile, &Tile::clicked, this,
                [this, role] { say(m_seat, {Remark::Claim, {.role = role}}); });
    }
}

void BirdDialog::offerRemarks(SeatSet speakers)
{
    for (const Seat seat : speakers)
        m_ui->speakerBox->addItem(Sprite::ofPlayer(m_party.plumageOf(seat)).icon(), m_names[seat],
                                  seat);
    m_ui->speakerBox->setCurrentIndex(
        m_ui->speakerBox->findData(likeliestSpeaker(speakers, m_table)));
    m_ui->choiceTiles->setLargestTile({260, 120});

    const auto offer = [this](Remark remark, const QString &name, const QString &title) {
        Tile *tile =
            m_ui->choiceTiles->add(Sprite("talk/" + name), Tile::Use::Link, name + "Button");
        tile->setLabels(title);
        connect(tile, &Tile::clicked, this, [this, remark] {
            say(m_ui->speakerBox->currentData().toInt(), {remark, {m_seat}});
        });
    };
    if (m_table.speakers().contains(m_seat)) {
        offer(Remark::AskWhy, "why", tr("Ask why"));
        offer(Remark::AskRole, "what", tr("Ask their role"));
    }
    offer(Remark::Deny, "deny", tr("Deny their charge"));
    if (m_table.living.contains(m_seat)) {
        offer(Remark::Vouch, "vouch", tr("Vouch for them"));
        offer(Remark::Accuse, "accuse", tr("Accuse them"));
        offer(Remark::Propose, "propose", tr("Propose their exile"));
    }
    m_ui->promptLabel->setText(fill(tr("What do you say to %1?"), {m_names[m_seat]}));
}

void BirdDialog::listPins()
{
    const Pinboard board(m_table);
    if (board.claims().contains(m_seat))
        m_pins.push_back({Remark::Claim, {.role = board.claims().at(m_seat)}});
    for (const auto &[said, night] : board.clues()) {
        if (said.seat != m_seat)
            continue;
        m_pins.push_back(said.statement);
        m_pins.back().night = night == m_table.round ? 0 : night;
    }
    for (const Statement &pin : m_pins) {
        const Sprite art = pin.remark == Remark::Claim
                               ? Sprite::ofRole(*pin.about.role)
                               : Sprite::ofPlayer(m_party.plumageOf(*pin.about.target));
        new QListWidgetItem(art.icon(), Narration(m_names).words(pin, m_seat), m_ui->pinList);
    }
    m_ui->pinList->setCurrentRow(m_ui->pinList->count() - 1);
    m_ui->pinList->setVisible(!m_pins.empty());
}

void BirdDialog::say(Seat speaker, const Statement &statement)
{
    accept();
    emit composed({speaker, statement});
}

} // namespace fowl

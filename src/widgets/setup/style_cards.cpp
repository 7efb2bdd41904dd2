#include "widgets/setup/style_cards.h"

#include "setup/party_editor.h"
#include "text/deck_text.h"
#include "text/phrase.h"
#include "widgets/setup/choice_card.h"

#include <QVBoxLayout>

namespace fowl {

StyleCards::StyleCards(PartyEditor &editor, QWidget *parent) : Translated(parent), m_editor(editor)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    for (const Style style : allStyles) {
        const QString key = QString::fromStdString(std::string(keyOf(style)));
        auto *card = new ChoiceCard(Sprite("styles/" + key), key + "Style");
        connect(card, &ChoiceCard::clicked, this, [&editor, style] { editor.setStyle(style); });
        column->addWidget(card);
        m_cards[style] = card;
    }
    connect(&editor, &PartyEditor::changed, this, &StyleCards::retranslate);
    retranslate();
}

void StyleCards::retranslate()
{
    const Party &party = m_editor.party();
    for (const auto &[style, card] : m_cards) {
        const bool isChosen = style == closestStyle(party.rules);
        QString title = DeckText::name(style);
        if (isChosen && !styleOf(party.rules))
            title = fill(tr("%1, your way"), {title});
        else if (style == Style::Party)
            title = fill(tr("%1 (recommended)"), {title});
        card->setWords(title, DeckText::line(style), DeckText::laps(style));
        card->setChecked(isChosen);
    }
}

} // namespace fowl

#pragma once

#include "model/style.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <map>

namespace fowl {

class ChoiceCard;
class PartyEditor;

/// A card for each style of play.
class StyleCards final : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit StyleCards(PartyEditor &editor, QWidget *parent = nullptr);

private:
    void retranslate() override;

    const PartyEditor &m_editor;
    std::map<Style, ChoiceCard *> m_cards;
};

} // namespace fowl

#pragma once

#include "model/party.h"
#include "text/lesson_text.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <memory>
#include <optional>
#include <set>
#include <string>

namespace fowl {

class PracticeTurn;

namespace Ui {
class BriefingPage;
}

/// Before the deal, shows the table a picture for each rule that is new to it, and then the deck.
class BriefingPage final : public Page
{
    Q_OBJECT

public:
    /// `taught` holds the keys of the lessons and roles that these players have met.
    BriefingPage(const Context &context, const Party &party, std::set<std::string> taught = {});
    ~BriefingPage() override;

    const Party &party() const { return m_party; }
    QAbstractButton *mainButton() const override;
    void interrupt(Interruption why) override;

signals:
    /// With what they had been taught, and what this game adds.
    void accepted(const std::set<std::string> &taught);
    void setupRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    static std::string keyOf(Role role) { return "role." + std::string(factsOf(role).key); }

    void retranslate() override;
    void layOutDeck();
    /// The deck comes after the last of them.
    QList<Lesson> lessons() const;
    bool showsDeck() const { return m_slide >= lessons().size(); }
    bool leadsToPractice() const;
    void goTo(qsizetype slide);
    void goBack();
    void readAloud() const;
    void beginPractice();
    void endPractice(std::optional<bool> wasAlibiALie);
    void accept();

    std::unique_ptr<Ui::BriefingPage> m_ui;
    Context m_context;
    Party m_party;
    LessonText m_text;
    std::set<std::string> m_taught;
    bool m_teachesAll; ///< In a first game, or when the table asks for the rules again.
    qsizetype m_slide = 0;
    std::optional<bool> m_wasPracticeALie; ///< What came of it is then the last lesson.
    PracticeTurn *m_practice = nullptr;
};

} // namespace fowl

#include "widgets/briefing/briefing_page.h"

#include "sound/sound_board.h"
#include "ui_briefing_page.h"
#include "widgets/briefing/practice_turn.h"
#include "widgets/briefing/role_line.h"
#include "widgets/theme.h"

#include <algorithm>
#include <utility>

namespace fowl {

BriefingPage::BriefingPage(const Context &context, const Party &party, std::set<std::string> taught)
    : Page(Scene::Dawn), m_ui(std::make_unique<Ui::BriefingPage>()), m_context(context),
      m_party(party), m_text(party), m_taught(std::move(taught)), m_teachesAll(m_taught.empty())
{
    m_ui->setupUi(this);
    connect(m_ui->beginButton, &QPushButton::clicked, this, &BriefingPage::accept);
    connect(m_ui->backButton, &QPushButton::clicked, this, &BriefingPage::setupRequested);
    connect(m_ui->previousButton, &QPushButton::clicked, this, &BriefingPage::goBack);
    connect(m_ui->practiceButton, &QPushButton::clicked, this, &BriefingPage::beginPractice);
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] {
        if (leadsToPractice())
            beginPractice();
        else
            goTo(m_slide + 1);
    });
    layOutDeck();
    retranslate();
}

BriefingPage::~BriefingPage() = default;

QAbstractButton *BriefingPage::mainButton() const
{
    if (m_practice)
        return m_practice->mainButton();
    return showsDeck() ? m_ui->beginButton : m_ui->nextButton;
}

void BriefingPage::interrupt(Interruption why)
{
    if (m_practice && why == Interruption::Escape)
        endPractice(std::nullopt);
}

void BriefingPage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        readAloud();
}

void BriefingPage::retranslate()
{
    m_ui->retranslateUi(this);
    const bool isDeck = showsDeck();
    m_ui->picture->setVisible(!isDeck);
    m_ui->nextButton->setVisible(!isDeck);
    m_ui->deckCards->setVisible(isDeck);
    m_ui->practiceButton->setVisible(isDeck && m_party.people().size() > 1);
    m_ui->previousButton->setVisible(isDeck || m_slide > 0);
    m_ui->previousButton->setText(isDeck ? tr("Show the rules") : tr("Back"));
    m_ui->beginButton->setText(isDeck ? tr("Deal the cards") : tr("Skip and deal"));
    theme::setLook(*m_ui->beginButton, isDeck ? "primary" : "");
    m_ui->wordsLabel->setFixedHeight(Scale::of(*m_ui->wordsLabel).px(isDeck ? 44 : 134));
    if (isDeck) {
        m_ui->headline->setText(tr("The cards in this game"));
        m_ui->wordsLabel->setText(m_text.goal());
        m_ui->countLabel->clear();
    } else {
        const Lesson lesson = lessons().at(m_slide);
        m_ui->headline->setText(lesson.headline);
        m_ui->picture->setTopic(lesson.topic);
        m_ui->wordsLabel->setText(lesson.words);
        const qsizetype count = lessons().size() - (m_wasPracticeALie ? 1 : 0);
        m_ui->countLabel->setText(m_slide < count ? QString("%1 / %2").arg(m_slide + 1).arg(count)
                                                  : QString());
        m_ui->nextButton->setText(leadsToPractice() ? tr("Try a turn") : tr("Next"));
    }
    setAccessibleName(m_ui->headline->text() + '\n' + m_ui->wordsLabel->text());
    for (RoleLine *line : findChildren<RoleLine *>())
        line->retranslate();
}

void BriefingPage::layOutDeck()
{
    std::vector<Role> kinds = m_text.setting().deck->kinds();
    std::ranges::sort(kinds, {}, [](Role role) { return std::pair(sideOf(role), role); });
    const int count = static_cast<int>(kinds.size());
    const RoleLine::Shape shape = count <= 4   ? RoleLine::Shape::Portrait
                                  : count <= 8 ? RoleLine::Shape::Roomy
                                               : RoleLine::Shape::Tight;
    const int columns = count <= 4 ? count : count <= 8 ? 2 : 3;
    for (int index = 0; index < count; ++index) {
        const bool isNew = !m_taught.empty() && !m_taught.contains(keyOf(kinds[index]));
        m_ui->deckLayout->addWidget(new RoleLine(kinds[index], m_text.setting(), shape, isNew),
                                    index / columns, index % columns);
        m_ui->deckLayout->setColumnStretch(index % columns, 1);
        m_ui->deckLayout->setRowStretch(index / columns, 1);
    }
}

QList<Lesson> BriefingPage::lessons() const
{
    QList<Lesson> due = m_text.lessons();
    if (!m_teachesAll)
        due.removeIf([this](const Lesson &lesson) { return m_taught.contains(lesson.key); });
    if (m_wasPracticeALie)
        due << LessonText::outcome(*m_wasPracticeALie);
    return due;
}

bool BriefingPage::leadsToPractice() const
{
    return m_taught.empty() && !m_wasPracticeALie && m_party.people().size() > 1 &&
           m_slide == lessons().size() - 1;
}

void BriefingPage::goTo(qsizetype slide)
{
    m_slide = slide;
    setFocus(); // The button that had it may be gone, and Enter is to lead on.
    retranslate();
    readAloud();
}

void BriefingPage::goBack()
{
    const bool startsOver = showsDeck();
    m_teachesAll = m_teachesAll || startsOver;
    goTo(startsOver ? 0 : m_slide - 1);
}

void BriefingPage::readAloud() const
{
    m_context.sounds.changeScreen(false);
    for (const QString &line : accessibleName().split('\n'))
        m_context.sounds.announce(line);
}

void BriefingPage::beginPractice()
{
    m_context.sounds.changeScreen(false);
    m_practice = new PracticeTurn(m_context, m_party);
    connect(m_practice, &PracticeTurn::finished, this, &BriefingPage::endPractice);
    setFocus();
    m_ui->slides->hide();
    m_ui->pageLayout->addWidget(m_practice);
    m_practice->show();
    m_practice->setFocus();
}

void BriefingPage::endPractice(std::optional<bool> wasAlibiALie)
{
    setFocus();
    m_practice->hide();
    std::exchange(m_practice, nullptr)->deleteLater();
    m_ui->slides->show();
    m_wasPracticeALie = wasAlibiALie;
    goTo(lessons().size() - (wasAlibiALie ? 1 : 0));
}

void BriefingPage::accept()
{
    std::set<std::string> taught = m_taught;
    for (const Lesson &lesson : m_text.lessons())
        taught.insert(lesson.key);
    for (const Role role : m_text.setting().deck->kinds())
        taught.insert(keyOf(role));
    m_context.sounds.changeScreen(false);
    emit accepted(taught);
}

} // namespace fowl

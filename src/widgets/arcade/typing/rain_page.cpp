#include "widgets/arcade/typing/rain_page.h"

#include "controller/preferences.h"
#include "text/phrase.h"
#include "ui_rain_field.h"
#include "widgets/arcade/typing/rain_options.h"
#include "widgets/theme.h"

namespace fowl {

RainPage::RainPage(const Context &context)
    : ArcadePage(context), m_form(std::make_unique<Ui::RainField>()), m_rainField(new QWidget),
      m_options(new RainOptions(context.preferences))
{
    m_form->setupUi(m_rainField);
    m_rainField->setFocusProxy(m_form->wordEdit);
    connect(m_form->wordEdit, &ComposingLineEdit::visibleTextChanged, this,
            &RainPage::followTyping);
    connect(m_form->wordEdit, &QLineEdit::returnPressed, this, &RainPage::submit);
    connect(m_options, &RainOptions::changed, this, &RainPage::restart);
    connect(m_options, &RainOptions::interrupting, this,
            [this] { interrupt(Interruption::OutOfSight); });
    install(m_options, m_rainField);
}

RainPage::~RainPage()
{
    // The box outlives the game, and commits its last syllable as it loses the focus.
    m_form->wordEdit->disconnect(this);
}

void RainPage::begin()
{
    clearBox();
    Vocabulary vocabulary = m_options->vocabulary();
    m_isKorean = vocabulary.isKorean();
    m_game = std::make_unique<RainGame>(m_options->mode(), std::move(vocabulary), &WordTag::widthOf,
                                        Random(context().entropy()));
    m_form->rainView->setGame(*m_game);
    m_livesShown = -1;
}

void RainPage::advance(std::chrono::milliseconds elapsed)
{
    for (const RainWord &word : m_game->advance(elapsed)) {
        const bool costsTime = m_game->mode() == RainMode::Classic;
        m_form->rainView->addBurst(
            word, false, costsTime ? tr("-%1 s").arg(RainGame::penaltySeconds) : tr("Splash!"));
    }
    refresh();
    if (m_game->isOver()) {
        clearBox();
        finish({tr("Score: %1").arg(m_game->score()), summary(), m_game->score()});
    }
}

QString RainPage::modeKey() const
{
    return "typing/" + m_options->key();
}

QString RainPage::title() const
{
    return tr("Word Rain");
}

QString RainPage::instructions() const
{
    const QString danger =
        m_game->mode() == RainMode::Classic
            ? tr("A word that hits the water costs %1 seconds.").arg(RainGame::penaltySeconds)
            : tr("The rain keeps getting faster. Miss %1 words and it is over.")
                  .arg(RainGame::survivalLives);
    return tr("Type a word and press Enter: 10 points, or 15 for a red one.") + '\n' + danger +
           '\n' + tr("Esc pauses.");
}

void RainPage::retranslate()
{
    ArcadePage::retranslate();
    m_form->retranslateUi(m_rainField);
    m_form->wordEdit->setPlaceholderText(m_isKorean ? tr("Type in Korean, then Enter")
                                                    : tr("Type a word, then Enter"));
    refresh();
}

std::u16string RainPage::typed() const
{
    const QString visible = m_form->wordEdit->visibleText();
    const QString text = m_options->ignoresCase() ? visible.toLower() : visible;
    return text.normalized(QString::NormalizationForm_C).toStdU16String();
}

void RainPage::followTyping()
{
    m_form->rainView->setTyped(typed());
    if (isRunning())
        m_game->type(typed());
}

void RainPage::submit()
{
    m_form->wordEdit->finishComposing();
    const std::u16string text = typed();
    clearBox();
    if (!isRunning())
        return;
    if (const std::optional<RainWord> word = m_game->submit(text))
        m_form->rainView->addBurst(*word, true, QString("+%1").arg(word->points));
    refresh();
}

void RainPage::clearBox()
{
    m_form->wordEdit->finishComposing();
    m_form->wordEdit->setText({}); // Unlike clear(), it leaves nothing to undo.
}

void RainPage::refresh()
{
    const bool isClassic = m_game->mode() == RainMode::Classic;
    m_form->timeCaption->setVisible(isClassic);
    m_form->timeLabel->setVisible(isClassic);
    m_form->timeLabel->setNum(m_game->secondsLeft());
    theme::setLook(*m_form->timeLabel, m_game->secondsLeft() <= 5 ? "gaugeLow" : "gauge");
    m_form->levelLabel->setText(isClassic ? QString() : tr("Level %1").arg(m_game->level()));
    m_form->scoreLabel->setNum(m_game->score());

    if (std::exchange(m_livesShown, m_game->lives()) != m_game->lives()) {
        int life = 0;
        for (Picture *heart : m_form->topBar->findChildren<Picture *>()) {
            heart->setVisible(!isClassic);
            heart->setSprite(Sprite("arcade/life"), life++ < m_game->lives() ? 1 : 0.2);
        }
    }

    const std::u16string text = typed();
    const bool isAstray = !text.empty() && !m_game->startsAWord(text);
    theme::setLook(*m_form->wordEdit, isAstray ? "mistyped" : "typing");
    m_form->rainView->setReducesMotion(context().preferences.reducesMotion());
    m_form->rainView->refresh();
}

QString RainPage::summary() const
{
    const TypingMeter &meter = m_game->meter();
    const std::chrono::milliseconds time = m_game->timePlayed();
    QStringList measures{m_isKorean ? tr("%1 keys a minute").arg(meter.keysPerMinute(time))
                                    : tr("%1 words a minute").arg(meter.wordsPerMinute(time))};
    if (const std::optional<int> accuracy = meter.accuracy())
        measures << tr("%1% accuracy").arg(*accuracy);

    QStringList counts{tr("Words caught: %1").arg(m_game->caught())};
    if (m_game->mode() == RainMode::Survival)
        counts << tr("Level %1").arg(m_game->level());

    QStringList missed;
    for (const std::u16string &word : m_game->missed())
        missed << QString::fromStdU16String(word);
    const QString losses =
        missed.isEmpty() ? tr("No word missed!") : fill(tr("Missed: %1"), {missed.join(", ")});
    return measures.join("  ·  ") + '\n' + counts.join("  ·  ") + '\n' + losses;
}

} // namespace fowl

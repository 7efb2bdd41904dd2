#include "widgets/arcade/typing/rain_page.h"

#include "library/preferences.h"
#include "text/phrase.h"
#include "ui_rain_field.h"
#include "widgets/arcade/typing/rain_options.h"
#include "widgets/theme.h"

namespace fowl {

constexpr std::size_t weakKeysShown = 3;
constexpr qsizetype missedWordsShown = 6;

RainPage::RainPage(const Context &context)
    : ArcadePage(context), m_form(std::make_unique<Ui::RainField>()), m_rainField(new QWidget),
      m_options(new RainOptions(context.preferences))
{
    m_form->setupUi(m_rainField);
    m_rainField->setFocusProxy(m_form->wordEdit);
    connect(m_form->wordEdit, &ComposingLineEdit::visibleTextChanged, this,
            &RainPage::followTyping);
    connect(m_form->wordEdit, &QLineEdit::returnPressed, this, &RainPage::submit);
    connect(m_options, &RainOptions::changed, this, &RainPage::followOptions);
    connect(m_options, &RainOptions::interrupting, this,
            [this] { interrupt(Interruption::OutOfSight); });
    install(m_options, m_options->modeControl(), m_rainField);
}

RainPage::~RainPage()
{
    // The box outlives the game, and commits its last syllable as it loses the focus.
    m_form->wordEdit->disconnect(this);
}

QList<ArcadeMode> RainPage::modes() const
{
    return {
        {"classic", tr("Classic"),
         tr("Thirty seconds, and a word each second. How many can you catch?")},
        {"survival", tr("Survival"),
         tr("Five hearts, and a rain that never stops getting faster.")},
        {"sprint", tr("Sprint"),
         tr("One minute, and words as fast as you can type them. Your score is your speed.")},
    };
}

int RainPage::mode() const
{
    return static_cast<int>(m_options->mode());
}

void RainPage::setMode(int mode)
{
    m_options->setMode(static_cast<RainMode>(mode));
}

void RainPage::begin(std::uint64_t seed)
{
    clearBox();
    Vocabulary vocabulary = m_options->vocabulary();
    m_isKorean = vocabulary.isKorean();
    RainMode rules = m_options->mode();
    if (!m_keysToDrill.empty()) {
        vocabulary = vocabulary.drillFor(std::exchange(m_keysToDrill, {}));
        rules = RainMode::Drill;
    }
    m_game =
        std::make_unique<RainGame>(rules, std::move(vocabulary), &WordTag::widthOf, Random(seed));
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
        finish(ending());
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
    if (m_game->keepsUp()) {
        return tr("Type a word and press Enter: a point for each key. A new one comes at once.") +
               '\n' + tr("Esc pauses.");
    }
    const QString danger =
        m_game->mode() == RainMode::Classic
            ? tr("A word that hits the water costs %1 seconds.").arg(RainGame::penaltySeconds)
            : tr("The rain keeps getting faster. Miss %1 words and it is over.")
                  .arg(RainGame::survivalLives);
    return tr("Type a word and press Enter: 10 points, or 15 for a red one.") + '\n' + danger +
           '\n' + tr("Esc pauses.");
}

void RainPage::takeOffer()
{
    for (const KeyRecord &weak : m_game->meter().weakestKeys(weakKeysShown))
        m_keysToDrill += weak.key;
    restart();
}

void RainPage::retranslate()
{
    ArcadePage::retranslate();
    m_form->retranslateUi(m_rainField);
    m_form->wordEdit->setPlaceholderText(m_isKorean ? tr("Type in Korean, then Enter")
                                                    : tr("Type a word, then Enter"));
    m_form->speedLabel->setText(speed());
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
    const bool isTimed = m_game->mode() != RainMode::Survival;
    m_form->timeCaption->setVisible(isTimed);
    m_form->timeLabel->setVisible(isTimed);
    m_form->timeLabel->setNum(m_game->secondsLeft());
    theme::setLook(*m_form->timeLabel, m_game->secondsLeft() <= 5 ? "gaugeLow" : "gauge");
    m_form->levelLabel->setText(isTimed ? QString() : tr("Level %1").arg(m_game->level()));
    m_form->scoreLabel->setNum(m_game->score());
    // A figure that changed with every frame could not be read.
    const std::pair<std::int64_t, int> now(m_game->timePlayed() / std::chrono::seconds(1),
                                           m_game->caught());
    if (std::exchange(m_speedShownAt, now) != now || m_game->isOver())
        m_form->speedLabel->setText(speed());

    if (std::exchange(m_livesShown, m_game->lives()) != m_game->lives()) {
        int life = 0;
        for (Picture *heart : m_form->topBar->findChildren<Picture *>()) {
            heart->setVisible(!isTimed);
            heart->setSprite(Sprite("arcade/life"), life++ < m_game->lives() ? 1 : 0.2);
        }
    }

    const std::u16string text = typed();
    const bool isAstray = !text.empty() && !m_game->startsAWord(text);
    theme::setLook(*m_form->wordEdit, isAstray ? "mistyped" : "typing");
    m_form->rainView->setReducesMotion(context().preferences.reducesMotion());
    m_form->rainView->refresh();
}

QString RainPage::speed() const
{
    const TypingMeter &meter = m_game->meter();
    const std::chrono::milliseconds time = m_game->timePlayed();
    return m_isKorean ? tr("%1 keys a minute").arg(meter.keysPerMinute(time))
                      : tr("%n word(s) a minute", nullptr, meter.wordsPerMinute(time));
}

ArcadePage::Ending RainPage::ending() const
{
    const TypingMeter &meter = m_game->meter();
    QStringList measures{speed()};
    if (const std::optional<int> accuracy = meter.accuracy())
        measures << tr("%1% accuracy").arg(*accuracy);

    QStringList counts{tr("Words caught: %1").arg(m_game->caught())};
    if (m_game->mode() == RainMode::Survival)
        counts << tr("Level %1").arg(m_game->level());

    QStringList missed;
    for (const std::u16string &word : m_game->missed())
        missed << QString::fromStdU16String(word);
    missed.removeDuplicates();
    if (missed.size() > missedWordsShown)
        missed = missed.first(missedWordsShown) << "…";
    QStringList lines{measures.join(" · "), counts.join(" · "),
                      missed.isEmpty() ? tr("No word missed!")
                                       : fill(tr("Missed: %1"), {missed.join(", ")})};

    QStringList weakKeys;
    for (const auto &[key, tries, slips] : meter.weakestKeys(weakKeysShown)) {
        const QString cap = key == u' ' ? tr("Space") : QString(QChar(key));
        weakKeys << fill(tr("%1: missed %2 of %3"),
                         {cap, QString::number(slips), QString::number(tries)});
    }
    if (!weakKeys.isEmpty())
        weakKeys.prepend(tr("Your weakest keys"));

    // A drill's words differ each time, so its score ranks with no other.
    const bool isDrill = m_game->mode() == RainMode::Drill;
    return {tr("Score: %1").arg(m_game->score()), lines.join('\n'),
            isDrill ? std::nullopt : std::optional(m_game->score()),
            weakKeys.isEmpty() ? QString() : tr("Drill these keys"), weakKeys.join('\n')};
}

} // namespace fowl

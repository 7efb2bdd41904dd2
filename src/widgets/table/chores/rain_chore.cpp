#include "widgets/table/chores/rain_chore.h"

#include "library/preferences.h"
#include "library/word_lists.h"
#include "model/pick.h"
#include "widgets/arcade/typing/rain_view.h"
#include "widgets/kit/composing_line_edit.h"

#include <QLabel>
#include <QVBoxLayout>

namespace fowl {

namespace {

Vocabulary easyWordsIn(Language language)
{
    Vocabulary::Words words;
    for (const QString &word : WordLists::builtIn(codeOf(language) + "-easy"))
        words.push_back(word.toStdU16String());
    return {words, words};
}

} // namespace

RainChore::RainChore(const Context &context)
    : m_game(RainMode::Classic, easyWordsIn(context.preferences.language()), &WordTag::widthOf,
             Random(context.entropy())),
      m_view(new RainView(this)), m_tally(new QLabel), m_box(new ComposingLineEdit)
{
    m_view->setFixedSize(RainGame::fieldWidth, RainGame::fieldHeight);
    m_view->setGame(m_game);
    m_view->setReducesMotion(context.preferences.reducesMotion());
    m_box->setObjectName("wordEdit");
    m_box->setProperty("look", "typing");
    m_box->setAccessibleName(instructions());
    m_box->setAlignment(Qt::AlignCenter);
    m_box->setFixedWidth(RainGame::fieldWidth / 2);
    m_tally->setObjectName("wordTally");
    m_tally->setProperty("look", "subhead");
    m_tally->setAlignment(Qt::AlignCenter);
    m_tally->setFixedHeight(RainGame::barHeight);
    showTally();

    auto *layout = new QVBoxLayout(m_view);
    layout->setContentsMargins(0, 0, 0, 12);
    layout->addWidget(m_tally);
    layout->addStretch();
    layout->addWidget(m_box, 0, Qt::AlignHCenter);
    setFocusProxy(m_box);

    connect(m_box, &ComposingLineEdit::visibleTextChanged, this,
            [this] { m_view->setTyped(typed()); });
    connect(m_box, &QLineEdit::returnPressed, this, &RainChore::submit);
}

RainChore::~RainChore()
{
    m_box->disconnect(this); // It commits its last syllable as it loses the focus.
}

QString RainChore::instructions() const
{
    return tr("Type the falling words, each with Enter.");
}

int RainChore::points() const
{
    return std::min(maxChorePoints, pointsPerWord * m_game.caught());
}

void RainChore::advance(std::chrono::milliseconds elapsed)
{
    m_game.advance(elapsed);
    m_view->refresh();
}

std::u16string RainChore::typed() const
{
    return m_box->visibleText().normalized(QString::NormalizationForm_C).toStdU16String();
}

void RainChore::submit()
{
    m_box->finishComposing();
    if (const std::optional<RainWord> word = m_game.submit(typed()))
        m_view->addBurst(*word, true, QString("+%1").arg(pointsPerWord));
    m_box->setText({});
    showTally();
}

/// One dot for each word that still earns points, filled once it is caught.
void RainChore::showTally()
{
    QStringList dots;
    for (int worth = pointsPerWord; worth <= maxChorePoints; worth += pointsPerWord)
        dots << (worth <= points() ? "●" : "○");
    m_tally->setText(dots.join("  "));
}

} // namespace fowl

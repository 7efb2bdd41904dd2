#include "widgets/arcade/typing/rain_options.h"

#include "library/preferences.h"
#include "library/word_lists.h"
#include "ui_rain_options.h"
#include "widgets/kit/messages.h"
#include "widgets/lists/list_dialog.h"

#include <QCryptographicHash>
#include <QDir>

namespace fowl {

namespace {

Vocabulary::Words asRainWords(const QStringList &list)
{
    Vocabulary::Words words;
    for (const QString &word : list)
        words.push_back(word.toStdU16String());
    return words;
}

bool isInCapitals(const QStringList &words)
{
    qsizetype lead = 0; // Of the words in capitals over the others that have a case.
    for (const QString &word : words)
        lead += word.isUpper() ? !word.isLower() : -1;
    return lead > 0;
}

/// None if the file has gone, or no longer reads as it was chosen.
QStringList wordsAsChosen(const QString &path, const ListChoice &choice)
try {
    return ListReading(ListTable::load(path), {}, choice).ticked();
} catch (const ListError &) {
    return {};
}

} // namespace

RainOptions::RainOptions(Preferences &preferences)
    : m_ui(std::make_unique<Ui::RainOptions>()), m_preferences(preferences)
{
    m_ui->setupUi(this);
    m_ui->modeBox->addItems({QString(), QString(), QString()});
    m_ui->wordsBox->addItem(QString(), codeOf(Language::Korean));
    m_ui->wordsBox->addItem(QString(), codeOf(Language::English));
    retranslate();

    // A new profile has the words of its language, and so has one whose own list has gone.
    m_ui->wordsBox->setCurrentIndex(m_ui->wordsBox->findData(codeOf(preferences.language())));
    const QString last = preferences.wordList();
    if (const int row = m_ui->wordsBox->findData(last); row >= 0)
        m_ui->wordsBox->setCurrentIndex(row);
    else if (const QStringList words = wordsAsChosen(last, preferences.listChoice(last));
             !words.isEmpty())
        useList(last, words);

    connect(m_ui->modeBox, &QComboBox::currentIndexChanged, this, &RainOptions::changed);
    connect(m_ui->wordsBox, &QComboBox::currentIndexChanged, this, &RainOptions::announce);
    connect(m_ui->openListButton, &QPushButton::clicked, this, &RainOptions::askForList);
}

RainOptions::~RainOptions() = default;

RainMode RainOptions::mode() const
{
    return static_cast<RainMode>(m_ui->modeBox->currentIndex());
}

void RainOptions::setMode(RainMode mode)
{
    m_ui->modeBox->setCurrentIndex(static_cast<int>(mode));
}

QWidget *RainOptions::modeControl() const
{
    return m_ui->modeBox;
}

Vocabulary RainOptions::vocabulary() const
{
    const int source = m_ui->wordsBox->currentIndex();
    if (source == OwnList)
        return m_ownWords;
    const bool isClassic = source == Korean && mode() == RainMode::Classic;
    const QString name = isClassic ? "classic" : m_ui->wordsBox->currentData().toString();
    return {asRainWords(WordLists::builtIn(name + "-easy")),
            asRainWords(WordLists::builtIn(name + "-hard"))};
}

bool RainOptions::ignoresCase() const
{
    return m_ui->wordsBox->currentIndex() == OwnList && m_ownIsInCapitals;
}

QString RainOptions::key() const
{
    const bool isOwn = m_ui->wordsBox->currentIndex() == OwnList;
    constexpr std::array modes{"classic/", "survival/", "sprint/"};
    return modes[m_ui->modeBox->currentIndex()] +
           (isOwn ? m_ownKey : m_ui->wordsBox->currentData().toString());
}

void RainOptions::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->modeBox->setItemText(static_cast<int>(RainMode::Classic), tr("Classic"));
    m_ui->modeBox->setItemText(static_cast<int>(RainMode::Survival), tr("Survival"));
    m_ui->modeBox->setItemText(static_cast<int>(RainMode::Sprint), tr("Sprint"));
    m_ui->wordsBox->setItemText(Korean, tr("Korean words"));
    m_ui->wordsBox->setItemText(English, tr("English words"));
}

void RainOptions::askForList()
{
    emit interrupting();
    const QString start = m_ownPath.isEmpty() ? QDir::homePath() : QFileInfo(m_ownPath).path();
    ListDialog::askForFile(this, start, std::bind_front(&RainOptions::openList, this));
}

void RainOptions::openList(const QString &path, const QByteArray &bytes)
{
    emit interrupting();
    auto *preview = new ListDialog(bytes, {}, m_preferences.listChoice(path), this);
    connect(preview, &QDialog::accepted, this, [this, preview, path] {
        m_preferences.setListChoice(path, preview->choice());
        useList(path, preview->ticked());
        // Queued, so that the preview has gone before the game starts.
        QMetaObject::invokeMethod(this, &RainOptions::announce, Qt::QueuedConnection);
    });
    popUp(preview);
}

void RainOptions::useList(const QString &path, const QStringList &words)
{
    m_ownPath = path;
    m_ownIsInCapitals = isInCapitals(words);
    m_ownWords = Vocabulary::sortedByEffort(
        asRainWords(m_ownIsInCapitals ? words.join('\n').toLower().split('\n') : words));
    const QByteArray digest =
        QCryptographicHash::hash(words.join('\n').toUtf8(), QCryptographicHash::Sha256);
    m_ownKey = "own-" + QString::fromLatin1(digest.toHex().left(12));

    const QSignalBlocker quiet(m_ui->wordsBox);
    m_ui->wordsBox->removeItem(OwnList);
    m_ui->wordsBox->addItem(QFileInfo(path).fileName(), path);
    m_ui->wordsBox->setCurrentIndex(OwnList);
}

void RainOptions::announce()
{
    m_preferences.setWordList(m_ui->wordsBox->currentData().toString());
    emit changed();
}

} // namespace fowl

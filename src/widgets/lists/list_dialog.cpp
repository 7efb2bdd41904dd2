#include "widgets/lists/list_dialog.h"

#include "lists/list_notes.h"
#include "ui_list_dialog.h"
#include "widgets/kit/messages.h"
#include "widgets/lists/entry_model.h"

#include <QFileDialog>

namespace fowl {

void ListDialog::offerNames(QWidget *parent, const QString &pasted, const QStringList &taken,
                            int room, OnTaken onTaken)
{
    previewNames(parent, (QChar(QChar::ByteOrderMark) + pasted).toUtf8(),
                 {ListKind::Names, taken, room}, std::move(onTaken));
}

void ListDialog::openNames(QWidget *parent, const QStringList &taken, int room, OnTaken onTaken)
{
    askForFile(parent, QDir::homePath(),
               [=, onTaken = std::move(onTaken)](const QString &, const QByteArray &bytes) {
                   previewNames(parent, bytes, {ListKind::Names, taken, room}, onTaken);
               });
}

void ListDialog::previewNames(QWidget *parent, const QByteArray &bytes, const ListPurpose &purpose,
                              OnTaken onTaken)
{
    auto *dialog = new ListDialog(bytes, purpose, {}, parent);
    connect(dialog, &QDialog::accepted, parent,
            [dialog, onTaken = std::move(onTaken)] { onTaken(dialog->ticked()); });
    popUp(dialog);
}

void ListDialog::askForFile(QWidget *parent, const QString &folder, OnLoaded onLoaded)
{
    auto *chooser = new QFileDialog(parent, tr("Open a list"), folder);
    chooser->setNameFilters({tr("Lists (*.txt *.csv *.tsv *.json *.md)"), tr("All files (*)")});
    chooser->setFileMode(QFileDialog::ExistingFile);
    const auto load = [parent, onLoaded = std::move(onLoaded)](const QString &path) {
        try {
            onLoaded(path, ListTable::load(path));
        } catch (const ListError &error) {
            warn(parent, QFileInfo(path).fileName() + '\n' + error.what());
        }
    };
    // Queued, so that the chooser has gone before the preview comes up.
    connect(chooser, &QFileDialog::fileSelected, parent, load, Qt::QueuedConnection);
    popUp(chooser);
}

ListDialog::ListDialog(QByteArray bytes, ListPurpose purpose, ListChoice choice, QWidget *parent)
    : Translated(parent), m_ui(std::make_unique<Ui::ListDialog>()), m_bytes(std::move(bytes)),
      m_purpose(std::move(purpose)), m_choice(std::move(choice)), m_used(new EntryModel(this)),
      m_leftOut(new EntryModel(this))
{
    m_ui->setupUi(this);
    m_ui->usedList->setModel(m_used);
    m_ui->leftOutList->setModel(m_leftOut);
    m_ui->encodingBox->addItems(ListTable::encodings());
    m_ui->splitButton->setChecked(m_choice.splitsAtSpaces);
    retranslate();

    for (const EntryModel *model : {m_used, m_leftOut})
        connect(model, &EntryModel::ticked, this, &ListDialog::tick);
    connect(m_ui->encodingBox, &QComboBox::currentTextChanged, this, [this](const QString &name) {
        m_choice = {.encoding = name, .splitsAtSpaces = m_choice.splitsAtSpaces};
        read();
    });
    connect(m_ui->columnBox, &QComboBox::currentIndexChanged, this, [this] {
        m_choice.column = m_ui->columnBox->currentData().toString();
        read();
    });
    connect(m_ui->splitButton, &QPushButton::toggled, this, [this](bool splits) {
        m_choice.splitsAtSpaces = splits;
        read();
    });
    connect(m_ui->takeButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    (m_ui->takeButton->isEnabled() ? m_ui->takeButton : m_ui->cancelButton)->setFocus();
}

ListDialog::~ListDialog() = default;

void ListDialog::keyPressEvent(QKeyEvent *event)
{
    if (!pressFocusedButton(*this, *event, m_ui->takeButton))
        QDialog::keyPressEvent(event);
}

void ListDialog::retranslate()
{
    m_ui->retranslateUi(this);
    m_ui->titleLabel->setText(m_purpose.kind == ListKind::Words ? tr("Are these the words?")
                                                                : tr("Are these the players?"));
    setWindowTitle(m_ui->titleLabel->text());
    read();
}

void ListDialog::read()
{
    QStringList notes;
    try {
        m_list.emplace(m_bytes, m_purpose, m_choice);
        notes = ListNotes::about(*m_list);
    } catch (const ListError &error) {
        notes << error.what();
        // A column that was chosen before the file changed must not bar the way.
        if (!std::exchange(m_choice.column, {}).isEmpty()) {
            read();
            return;
        }
    }
    m_ui->notesLabel->setText(notes.join('\n'));
    m_ui->notesLabel->setVisible(!notes.isEmpty());
    showChoices();
    showEntries();
    showCount();
}

void ListDialog::showChoices()
{
    const QString encoding = m_list ? m_list->encoding : m_choice.encoding;
    const QSignalBlocker quietEncoding(m_ui->encodingBox);
    m_ui->encodingBox->setCurrentText(encoding);
    m_ui->encodingBox->setVisible(!encoding.isEmpty());
    m_ui->encodingLabel->setVisible(!encoding.isEmpty());

    QStringList columns = m_list ? m_list->columns : QStringList();
    const bool hasColumns = columns.size() > 1;
    columns.removeDuplicates();
    const QSignalBlocker quietColumn(m_ui->columnBox);
    m_ui->columnBox->clear();
    m_ui->columnBox->addItem(tr("Every cell"), ListChoice::everyCell);
    for (const QString &column : std::as_const(columns))
        m_ui->columnBox->addItem(column, column);
    m_ui->columnBox->setCurrentIndex(m_list ? 1 + static_cast<int>(columns.indexOf(m_list->column))
                                            : 0);
    m_ui->columnBox->setVisible(hasColumns);
    m_ui->columnLabel->setVisible(hasColumns);
    m_ui->splitButton->setVisible(m_choice.splitsAtSpaces ||
                                  (m_list && ListNotes::offersToSplit(*m_list)));
}

void ListDialog::showEntries()
{
    QList<ListEntry> used;
    QList<ListEntry> leftOut;
    for (const ListEntry &entry : m_list ? m_list->entries : QList<ListEntry>())
        (entry.doubt.isEmpty() ? used : leftOut) << entry;
    m_ui->leftOutPanel->setVisible(!leftOut.isEmpty());
    m_used->setEntries(std::move(used));
    m_leftOut->setEntries(std::move(leftOut));
}

void ListDialog::tick(const QString &text, bool isTicked)
{
    m_choice.ticks[text] = isTicked;
    for (ListEntry &entry : m_list->entries) {
        if (entry.canBeTicked && entry.text == text)
            entry.isTicked = isTicked;
    }
    showCount();
}

void ListDialog::showCount()
{
    const auto count = static_cast<int>(ticked().size());
    const bool fits = count <= m_purpose.room;
    m_ui->takeButton->setText(m_purpose.kind == ListKind::Words
                                  ? tr("Use %n word(s)", nullptr, count)
                                  : tr("Add %n player(s)", nullptr, count));
    m_ui->takeButton->setEnabled(count > 0 && fits);
    m_ui->roomLabel->setText(fits ? QString() : tr("There is room for %1.").arg(m_purpose.room));
}

} // namespace fowl

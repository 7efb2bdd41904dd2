#include "widgets/arcade/score_dialog.h"

#include "text/names.h"
#include "ui_score_dialog.h"
#include "widgets/kit/messages.h"

#include <QKeyEvent>
#include <QPushButton>

namespace fowl {

ScoreDialog::ScoreDialog(const QString &headline, const QString &details, std::optional<int> place,
                         QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ScoreDialog>())
{
    m_ui->setupUi(this);
    m_ui->art->setSprite(Sprite::ofRole(place == 0 ? Role::Goose : Role::Dodo));
    m_ui->headline->setText(headline);
    m_ui->detailsLabel->setText(details);
    if (place) {
        m_ui->placeLabel->setText(place == 0 ? tr("A new best score!")
                                             : tr("Number %1 in the best scores.").arg(*place + 1));
    }
    m_ui->nameEdit->hide();
    m_ui->offerButton->hide();
    connect(m_ui->buttonBox, &QDialogButtonBox::accepted, this, [this] { answer(Accepted); });
    connect(m_ui->buttonBox, &QDialogButtonBox::rejected, this, [this] { answer(Rejected); });
    connect(m_ui->offerButton, &QPushButton::clicked, this, [this] { answer(offerTaken); });
    connect(m_ui->nameEdit, &ComposingLineEdit::visibleTextChanged, this, &ScoreDialog::readName);

    for (QAbstractButton *button : m_ui->buttonBox->buttons())
        button->setShortcut({});
    setFocusPolicy(Qt::ClickFocus); // or QDialog would pass the focus on to a button
    setFocus();
}

ScoreDialog::~ScoreDialog()
{
    m_ui->nameEdit->disconnect(this); // It commits its last syllable as it loses the focus.
}

void ScoreDialog::showKeys(const QString &lines)
{
    m_ui->keysLabel->setText(lines);
    m_ui->keysLabel->setVisible(!lines.isEmpty());
}

void ScoreDialog::askForName(const QString &likely)
{
    m_ui->nameEdit->setText(likely);
    m_ui->nameEdit->show();
    readName();
}

void ScoreDialog::offer(const QString &text)
{
    m_ui->offerButton->setText(text);
    m_ui->offerButton->show();
}

void ScoreDialog::askOnlyToGoOn()
{
    m_ui->questionLabel->hide();
    m_ui->buttonBox->setStandardButtons(QDialogButtonBox::NoButton);
    m_ui->buttonBox->addButton(tr("On to the table"), QDialogButtonBox::AcceptRole)
        ->setObjectName("onwardButton");
}

void ScoreDialog::acceptKeys()
{
    for (QAbstractButton *button : m_ui->buttonBox->buttons())
        button->setShortcut(QKeySequence::mnemonic(button->text()));
    if (focusWidget() == this)
        focusFirstAnswer();
}

void ScoreDialog::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && focusWidget() == m_ui->nameEdit)
        focusFirstAnswer();
    else if (!pressFocusedButton(*this, *event))
        QDialog::keyPressEvent(event);
}

void ScoreDialog::answer(int result)
{
    const QString problem = readName();
    if (problem.isEmpty()) {
        done(result);
    } else {
        m_ui->placeLabel->setText(problem);
        m_ui->nameEdit->setFocus();
    }
}

QString ScoreDialog::readName()
{
    const QString typed = Names::tidy(m_ui->nameEdit->visibleText());
    const std::optional<NameProblem> problem = Names::check(typed, {});
    m_name = problem ? QString() : typed;
    return problem && problem != NameProblem::Empty ? Names::explain(*problem) : QString();
}

void ScoreDialog::focusFirstAnswer()
{
    QAbstractButton *yes = m_ui->buttonBox->button(QDialogButtonBox::Yes);
    (yes ? yes : m_ui->buttonBox->buttons().constFirst())->setFocus();
}

} // namespace fowl

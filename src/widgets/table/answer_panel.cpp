#include "widgets/table/answer_panel.h"

#include "widgets/kit/fit_label.h"
#include "widgets/kit/picture.h"

#include <QFrame>
#include <QGridLayout>

namespace fowl {

AnswerPanel::AnswerPanel(QWidget *parent) : QWidget(parent)
{
    auto *plate = new QFrame;
    plate->setObjectName("answerPlate");
    plate->setProperty("look", "plate");
    plate->setFixedSize(300, 180);
    auto *pictures = new QGridLayout(plate);
    pictures->setContentsMargins(10, 6, 10, 6);
    pictures->setSpacing(4);
    auto *words = new QWidget;
    words->setFixedHeight(plate->height());
    auto *lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(2);

    const auto addLine = [lines](const QString &name, const char *look, int stretch) {
        auto *label = new FitLabel;
        label->setObjectName(name);
        label->setProperty("look", look);
        label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
        lines->addWidget(label, stretch);
        return label;
    };
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const QString number = index == 0 ? QString() : QString::number(index + 1);
        m_rows[index] = {new Picture, new Picture, addLine("answerLabel" + number, "answer", 3)};
        pictures->addWidget(m_rows[index].bird, index, 0);
        pictures->addWidget(m_rows[index].find, index, 1);
    }

    m_aside = addLine("asideLabel", "hint", 2);

    auto *halves = new QHBoxLayout(this);
    halves->setContentsMargins({});
    halves->setSpacing(22);
    halves->addWidget(plate);
    halves->addWidget(words, 1);
}

void AnswerPanel::setAnswers(const QList<Answer> &answers, const Party &party, SeatSet living)
{
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const auto &[bird, find, sentence] = m_rows[index];
        for (QWidget *part : std::initializer_list<QWidget *>{bird, find, sentence})
            part->setVisible(index < answers.size());
        if (index >= answers.size())
            continue;
        const Answer &answer = answers[index];
        bird->setSprite(answer.bird ? Sprite::ofPlayer(party.plumageOf(*answer.bird),
                                                       living.contains(*answer.bird))
                                    : Sprite("nobody"));
        find->setSprite(Sprite(answer.art));
        sentence->setAlignment(Qt::AlignLeft |
                               (answers.size() == 1 ? Qt::AlignBottom : Qt::AlignVCenter));
        sentence->setText(answer.sentence);
        m_aside->setText(answer.aside); // There is room for the last one alone.
    }
}

} // namespace fowl

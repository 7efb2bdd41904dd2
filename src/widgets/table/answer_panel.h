#pragma once

#include "model/party.h"
#include "text/turn_text.h"

#include <QWidget>

#include <array>

namespace fowl {

class FitLabel;
class Picture;

/// One or two answers of a night, in large words beside the pictures of the bird and of what was
/// found.
class AnswerPanel final : public QWidget
{
    Q_OBJECT

public:
    explicit AnswerPanel(QWidget *parent = nullptr);

    void setAnswers(const QList<Answer> &answers, const Party &party, SeatSet living);

private:
    struct Row {
        Picture *bird;
        Picture *find;
        FitLabel *sentence;
    };

    std::array<Row, 2> m_rows{};
    FitLabel *m_aside = nullptr;
};

} // namespace fowl

#pragma once

#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"

#include <QAbstractButton>

#include <array>

namespace fowl {

/// A picture beside a title and a few lines: a style of play or a deck to choose. A click does not
/// check it. Its owner does, once the choice is made.
class ChoiceCard : public QAbstractButton
{
    Q_OBJECT

public:
    ChoiceCard(Sprite sprite, const QString &objectName, QWidget *parent = nullptr);

    /// The remark is a last line that stands out.
    void setWords(const QString &title, const QString &line, const QString &remark = {});
    bool wordsFit() const;

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent *event) override;

private:
    /// In units.
    struct Words {
        FittedText text;
        QPoint corner;
    };
    QRect innerBox() const;
    QRect artBox() const;
    /// The title, the line and the remark.
    std::array<Words, 3> words() const;

    Sprite m_sprite;
    QString m_title;
    QString m_line;
    QString m_remark;
};

} // namespace fowl

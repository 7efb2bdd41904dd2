#pragma once

#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"

#include <QAbstractButton>

namespace fowl {

class Canvas;

/// A picture with a title, and perhaps a second line: a bird to pick, or a card to look at.
class Tile : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Choice, Link, Display };

    Tile(Sprite sprite, Use use, QWidget *parent = nullptr);

    /// Both are shown as they are. QAbstractButton::setText would read "A&B" as a shortcut.
    void setLabels(const QString &title, const QString &subtitle = {});
    const QString &title() const { return m_title; }
    const QString &subtitle() const { return m_subtitle; }
    /// Gives a tile on display the frame of a chosen one.
    void setHighlighted(bool highlighted);

    /// In units.
    FittedText fittedTitle() const;

    QSize sizeHint() const override;

protected:
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Boxes {
        QRect art;
        QRect title;
        QRect subtitle;
        Qt::Alignment alignment;
    };
    Boxes boxes() const;
    void paintFrame(Canvas &canvas) const;

    Sprite m_sprite;
    QString m_title;
    QString m_subtitle;
    bool m_highlighted = false;
    bool m_gotFocusByMouse = false; ///< The ring of the focus is for the keyboard.
    bool m_hasPointerMoved = false; ///< A tile that comes up under a resting pointer is not lit.
};

} // namespace fowl

#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace fowl {

/// Fades a new page in from the dark. It never holds a picture of the old one, which may have been
/// private.
class Curtain : public QWidget
{
    Q_OBJECT

public:
    explicit Curtain(QWidget *window);

    void lift();
    void skip();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QVariantAnimation m_opacity;
};

} // namespace fowl

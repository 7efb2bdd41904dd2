#pragma once

#include "widgets/kit/translated.h"

#include <QFrame>

#include <memory>

class QAbstractButton;

namespace fowl {

namespace Ui {
class ModePanel;
}

/// One way to play an arcade game.
struct ArcadeMode {
    QString key; ///< Names its tile and its picture.
    QString name;
    QString brief;
};

/// Stands where the field will be while a mode is chosen.
class ModePanel final : public Translated<QFrame>
{
    Q_OBJECT

public:
    explicit ModePanel(QWidget *parent = nullptr);
    ~ModePanel() override;

    /// A game's modes change only in their words.
    void setModes(const QList<ArcadeMode> &modes, int chosen);
    QAbstractButton *chosenTile() const;
    QAbstractButton *startButton() const;

signals:
    void modeChosen(int mode);
    void startRequested();
    void tournamentRequested();

private:
    void retranslate() override;

    std::unique_ptr<Ui::ModePanel> m_ui;
};

} // namespace fowl

#pragma once

#include "model/party.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class RematchDialog;
}

/// Asks whether those who left during a game are dealt into the next.
class RematchDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    RematchDialog(const Party &party, SeatSet leavers, QWidget *parent = nullptr);
    ~RematchDialog() override;

    /// Those who were not ticked.
    SeatSet absent() const;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void retranslate() override;

    std::unique_ptr<Ui::RematchDialog> m_ui;
    QStringList m_names;
    SeatSet m_leavers;
};

} // namespace fowl

#pragma once

#include "play/screen.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class LogDialog;
}

/// The deck, and everything that has happened in public.
class LogDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    LogDialog(const Context &context, const Screen &screen, QWidget *parent);
    ~LogDialog() override;

private:
    void retranslate() override;

    std::unique_ptr<Ui::LogDialog> m_ui;
    Screen m_screen;
};

} // namespace fowl

#pragma once

#include "model/party.h"
#include "model/views.h"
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
    explicit LogDialog(const Context &context, QWidget *parent = nullptr);
    ~LogDialog() override;

private:
    void retranslate() override;

    std::unique_ptr<Ui::LogDialog> m_ui;
    PublicView m_table;
    Party m_party;
    QStringList m_names;
};

} // namespace fowl

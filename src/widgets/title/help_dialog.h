#pragma once

#include "model/role.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"
#include "widgets/title/help_sections.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class HelpDialog;
}

/// The rules and a card for each role. It knows nothing of the game in progress.
class HelpDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    explicit HelpDialog(const Context &context, QWidget *parent = nullptr);
    ~HelpDialog() override;

    void showRole(Role role);
    /// Shows another game's help, and no roles. It is asked for again in each language.
    void showOnly(HelpSections (*help)());

private:
    void retranslate() override;
    void showTopic();
    static HelpSections rules();

    std::unique_ptr<Ui::HelpDialog> m_ui;
    HelpSections (*m_help)() = &rules;
};

} // namespace fowl

#pragma once

#include "model/views.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <memory>

namespace fowl {

namespace Ui {
class CoverPage;
}

/// Names who is to hold the laptop, and hides their card until they ask for it. While the moderator
/// holds the night it names the moderator, and is the same whatever comes next.
class CoverPage final : public Page
{
    Q_OBJECT

public:
    CoverPage(const Context &context, PublicView table);
    ~CoverPage() override;

    QAbstractButton *mainButton() const override;

private:
    void retranslate() override;
    QString note() const;

    std::unique_ptr<Ui::CoverPage> m_ui;
    bool m_isSecondLook;
    bool m_isForModerator;
    PublicView m_table;
    QStringList m_names;
};

/// The cover that is due, or the moderator's page if that cover is lifted.
Page *makeCover(const Context &context, const PublicView &table);

} // namespace fowl

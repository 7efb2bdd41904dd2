#pragma once

#include "model/views.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <memory>

namespace fowl {

namespace Ui {
class CoverPage;
}

/// Names who is to hold the laptop, and hides their card until they ask for it.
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
    PublicView m_table;
    QStringList m_names;
    bool m_isSecondLook;
};

} // namespace fowl

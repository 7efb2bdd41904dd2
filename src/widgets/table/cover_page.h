#pragma once

#include "widgets/table/screen_page.h"

#include <memory>

namespace fowl {

namespace Ui {
class CoverPage;
}

/// Names who is to hold the laptop, and hides their card until they ask for it. In a moderator's
/// night it names the moderator, and is the same whatever comes next.
class CoverPage final : public ScreenPage
{
    Q_OBJECT

public:
    explicit CoverPage(const Screen &screen);
    ~CoverPage() override;

    QAbstractButton *mainButton() const override;

private:
    void retranslate() override;
    void refresh() override;
    QString note() const;

    std::unique_ptr<Ui::CoverPage> m_ui;
};

} // namespace fowl

#pragma once

#include "widgets/table/screen_page.h"

#include <memory>

namespace fowl {

namespace Ui {
class GatherPage;
}

/// Holds the news back after a lap, while the last player still has the screen turned away.
class GatherPage final : public ScreenPage
{
    Q_OBJECT

public:
    explicit GatherPage(const Screen &screen);
    ~GatherPage() override;

    QAbstractButton *mainButton() const override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void retranslate() override;
    void refresh() override;

    std::unique_ptr<Ui::GatherPage> m_ui;
};

} // namespace fowl

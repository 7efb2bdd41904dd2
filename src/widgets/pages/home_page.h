#pragma once

#include "model/role.h"
#include "widgets/pages/page.h"

#include <memory>

namespace fowl {

namespace Ui {
class HomePage;
}

/// The title, the game in brief, and a card for each role.
class HomePage final : public Page
{
    Q_OBJECT

public:
    HomePage();
    ~HomePage() override;

    QAbstractButton *mainButton() const override;

signals:
    void playRequested();
    void roleRequested(fowl::Role role);
    void arcadeRequested(const QString &key);

private:
    void retranslate() override;

    std::unique_ptr<Ui::HomePage> m_ui;
};

} // namespace fowl

#pragma once

#include "library/archive.h"
#include "widgets/kit/page.h"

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
    /// With an unfinished game, resuming it is the first thing on offer.
    explicit HomePage(std::optional<SavedGame> unfinished);
    ~HomePage() override;

    QAbstractButton *mainButton() const override;

signals:
    void playRequested();
    void soloRequested();
    void resumeRequested(const QString &path);
    void savedGamesRequested();
    void roleRequested(fowl::Role role);
    void arcadeRequested(const QString &key);

private:
    void retranslate() override;

    std::unique_ptr<Ui::HomePage> m_ui;
    std::optional<SavedGame> m_unfinished;
};

} // namespace fowl

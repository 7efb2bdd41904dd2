#pragma once

#include "controller/archive.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class SavedGamesDialog;
}

/// Unfinished games to resume, and finished ones to look back on.
class SavedGamesDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    explicit SavedGamesDialog(const Context &context, QWidget *parent = nullptr);
    ~SavedGamesDialog() override;

signals:
    void resumeRequested(const QString &path);

private:
    void retranslate() override;
    void reload();
    void refreshButtons();
    void openGame();
    void deleteGame();
    const SavedGame *current() const;

    std::unique_ptr<Ui::SavedGamesDialog> m_ui;
    Context m_context;
    QList<SavedGame> m_games;
};

} // namespace fowl

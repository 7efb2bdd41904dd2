#pragma once

#include "library/archive.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class SavedGamesDialog;
}

/// Unfinished games to resume, and finished ones to look back on. Files are opened a batch at a
/// time, as the end of the list comes into view.
class SavedGamesDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    static constexpr int batchSize = 30;

    explicit SavedGamesDialog(const Context &context, QWidget *parent = nullptr);
    ~SavedGamesDialog() override;

signals:
    void resumeRequested(const QString &path);

private:
    void retranslate() override;
    void readBatch();
    void readOnAtTheEnd();
    void refreshButtons();
    void openGame();
    void deleteGame();
    const SavedGame *current() const;

    std::unique_ptr<Ui::SavedGamesDialog> m_ui;
    Context m_context;
    QList<SavedGame> m_games; ///< By row.
    QStringList m_unread;
};

} // namespace fowl

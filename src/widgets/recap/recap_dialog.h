#pragma once

#include "text/recap_text.h"
#include "widgets/context.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <memory>

namespace fowl {

namespace Ui {
class RecapDialog;
}

/// What really happened in a finished game, chapter by chapter, and the evening's standings.
class RecapDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    RecapDialog(const Context &context, Recap recap, QWidget *parent = nullptr);
    ~RecapDialog() override;

private:
    void retranslate() override;
    void showChapter();
    bool hasMoreBelow() const;
    void refreshNext();
    /// Scrolls through the chapter, and then opens the next.
    void readOn();
    /// Not before they are wanted, since every game of the evening is replayed for them.
    void addUpStandings();
    void savePicture();

    std::unique_ptr<Ui::RecapDialog> m_ui;
    Recap m_recap;
    Archive &m_archive;
    QList<RecapChapter> m_chapters;
};

} // namespace fowl

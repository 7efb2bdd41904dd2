#pragma once

#include "lists/list_reading.h"
#include "widgets/kit/translated.h"

#include <QDialog>

#include <functional>
#include <memory>
#include <optional>

namespace fowl {

namespace Ui {
class ListDialog;
}
class EntryModel;

/// The preview of a list of words or names: what will be used, and what is left out and why.
class ListDialog final : public Translated<QDialog>
{
    Q_OBJECT

public:
    /// Gets at most `room` tidy names, which are unlike each other and those taken.
    using OnTaken = std::function<void(const QStringList &names)>;
    static void offerNames(QWidget *parent, const QString &pasted, const QStringList &taken,
                           int room, OnTaken onTaken);
    /// Asks for a file first.
    static void openNames(QWidget *parent, const QStringList &taken, int room, OnTaken onTaken);

    /// Lets the user pick a file, and tells them if it cannot be read.
    using OnLoaded = std::function<void(const QString &path, const QByteArray &bytes)>;
    static void askForFile(QWidget *parent, const QString &folder, OnLoaded onLoaded);

    ListDialog(QByteArray bytes, ListPurpose purpose, ListChoice choice, QWidget *parent);
    ~ListDialog() override;

    QStringList ticked() const { return m_list ? m_list->ticked() : QStringList(); }
    const ListChoice &choice() const { return m_choice; }

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    static void previewNames(QWidget *parent, const QByteArray &bytes, const ListPurpose &purpose,
                             OnTaken onTaken);

    void retranslate() override;
    void read();
    void showChoices();
    void showEntries();
    void tick(const QString &text, bool isTicked);
    void showCount();

    std::unique_ptr<Ui::ListDialog> m_ui;
    QByteArray m_bytes;
    ListPurpose m_purpose;
    ListChoice m_choice;
    std::optional<ListReading> m_list; ///< Empty if it cannot be read as chosen.
    EntryModel *m_used;
    EntryModel *m_leftOut;
};

} // namespace fowl

#pragma once

#include "model/personal_record.h"

#include <QObject>
#include <QThread>

#include <memory>

namespace fowl {

/// Each person's record over the finished games of a data folder. An index keeps the sums, so a
/// game is replayed once, and all reading is done off the GUI thread.
class RecordBook : public QObject
{
    Q_OBJECT

public:
    /// Starts to count.
    explicit RecordBook(const QString &folder, QObject *parent = nullptr);
    /// What has been counted so far is kept for the next time.
    ~RecordBook() override;

    /// Nothing until the games are counted.
    std::optional<PersonalRecord> recordOf(const PersonId &person) const;

signals:
    void counted();

private:
    std::optional<RecordIndex> m_index;
    std::unique_ptr<QThread> m_counter;
};

} // namespace fowl

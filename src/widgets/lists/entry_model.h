#pragma once

#include "lists/list_reading.h"

#include <QAbstractListModel>

namespace fowl {

/// Entries of a list, each with a box to tick. A file can have a hundred thousand.
class EntryModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setEntries(QList<ListEntry> entries);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void ticked(const QString &text, bool isTicked);

private:
    QList<ListEntry> m_entries;
};

} // namespace fowl

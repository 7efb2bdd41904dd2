#include "widgets/lists/entry_model.h"

namespace fowl {

void EntryModel::setEntries(QList<ListEntry> entries)
{
    beginResetModel();
    m_entries = std::move(entries);
    endResetModel();
}

int EntryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant EntryModel::data(const QModelIndex &index, int role) const
{
    constexpr int longestShown = 28;
    const ListEntry &entry = m_entries[index.row()];
    if (role == Qt::CheckStateRole && entry.canBeTicked)
        return entry.isTicked ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DisplayRole)
        return {};
    if (entry.doubt.isEmpty())
        return entry.text;
    const bool isCut = entry.written.size() > longestShown;
    return entry.written.left(longestShown) + (isCut ? "…\n" : "\n") + entry.doubt;
}

Qt::ItemFlags EntryModel::flags(const QModelIndex &index) const
{
    const bool canBeTicked = index.isValid() && m_entries[index.row()].canBeTicked;
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, canBeTicked);
}

bool EntryModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    ListEntry &entry = m_entries[index.row()];
    if (role != Qt::CheckStateRole || !entry.canBeTicked)
        return false;
    entry.isTicked = value.toInt() == Qt::Checked;
    emit dataChanged(index, index);
    emit ticked(entry.text, entry.isTicked);
    return true;
}

} // namespace fowl

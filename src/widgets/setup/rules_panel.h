#pragma once

#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class RulesPanel;
}
class PartyEditor;

/// The setup's house rules and host's options, each with a line on what it may reveal.
class RulesPanel final : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit RulesPanel(PartyEditor &editor, QWidget *parent = nullptr);
    ~RulesPanel() override;

private:
    void retranslate() override;
    void readField(const QWidget *field);
    void refresh();
    void explain();
    QString nightNote() const;
    QString ballotNote() const;
    QString votesNote() const;

    std::unique_ptr<Ui::RulesPanel> m_ui;
    PartyEditor &m_editor;
    bool m_isRefreshing = false;
};

} // namespace fowl

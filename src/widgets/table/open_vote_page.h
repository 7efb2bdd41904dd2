#pragma once

#include "model/views.h"
#include "widgets/context.h"
#include "widgets/kit/page.h"

#include <QMap>

#include <memory>

class QComboBox;

namespace fowl {

namespace Ui {
class OpenVotePage;
}

/// All ballots on one public screen, in place of the ballot lap.
class OpenVotePage final : public Page
{
    Q_OBJECT

public:
    OpenVotePage(const Context &context, const PublicView &table);
    ~OpenVotePage() override;

    QAbstractButton *mainButton() const override;

private:
    void retranslate() override;
    void addVoter(Seat voter, const PublicView &table);
    QMap<Seat, Pick> ballots() const;

    std::unique_ptr<Ui::OpenVotePage> m_ui;
    QStringList m_names;
    QMap<Seat, QComboBox *> m_boxes;
};

} // namespace fowl

#pragma once

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class CasebookPanel;
}
class BestScores;
struct Case;

/// The ladder of cases with the stars that each has earned, and what the chosen one is about.
class CasebookPanel final : public QWidget
{
    Q_OBJECT

public:
    CasebookPanel(BestScores &scores, const Case &first);
    ~CasebookPanel() override;

    const Case &chosen() const;

private:
    void describe();

    std::unique_ptr<Ui::CasebookPanel> m_ui;
};

} // namespace fowl

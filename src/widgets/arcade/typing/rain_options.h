#pragma once

#include "arcade/typing/rain_game.h"
#include "widgets/kit/translated.h"

#include <QWidget>

#include <memory>

namespace fowl {

namespace Ui {
class RainOptions;
}
class Preferences;

/// The choice of mode and words. It opens on Classic, with the words that were used last.
class RainOptions final : public Translated<QWidget>
{
    Q_OBJECT

public:
    explicit RainOptions(Preferences &preferences);
    ~RainOptions() override;

    RainMode mode() const;
    void setMode(RainMode mode);
    /// The part that chooses the mode.
    QWidget *modeControl() const;
    Vocabulary vocabulary() const;
    /// Then the words are in lower case. So it is with a list that is written in capitals.
    bool ignoresCase() const;
    /// Names the mode and the words. An own list goes by its content, not by its file.
    QString key() const;

signals:
    void changed();
    /// A dialog is about to cover the game.
    void interrupting();

private:
    /// The rows of the words box. The last is there once a list has been read.
    enum Source : std::uint8_t { Korean, English, OwnList };

    void retranslate() override;
    void askForList();
    void openList(const QString &path, const QByteArray &bytes);
    void useList(const QString &path, const QStringList &words);
    void announce();

    std::unique_ptr<Ui::RainOptions> m_ui;
    Preferences &m_preferences;
    QString m_ownPath;
    QString m_ownKey;
    Vocabulary m_ownWords;
    bool m_ownIsInCapitals = false;
};

} // namespace fowl

#pragma once

#include "console/dialogue.h"
#include "simulation/simulation.h"

#include <QCommandLineParser>

namespace fowl {

/// `fowlplay-cli simulate`: many bot games with one deck, and how they ended.
class SimulateCommand
{
    Q_DECLARE_TR_FUNCTIONS(fowl::SimulateCommand)

public:
    static QList<QCommandLineOption> options();
    /// Throws ConsoleError if an option is wrong.
    static void run(Dialogue &dialogue, const QCommandLineParser &parser);

private:
    static Simulation read(const QCommandLineParser &parser);
    static Deck readDeck(const QString &text);
    static void readStart(const QCommandLineParser &parser, Simulation &simulation);
    static Skill readSkill(const QString &text);
    static void checkPlayable(const Simulation &simulation);

    static void printShares(Dialogue &dialogue, const Deck &deck, const Tally &tally);
    static void printJson(Dialogue &dialogue, const Simulation &simulation, const Tally &tally);
};

} // namespace fowl

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>fowl::CardText</name>
    <message numerus="yes">
        <source>The ducks together may kill %n bird(s) a night.</source>
        <translation>
            <numerusform>The ducks together may kill %n bird a night.</numerusform>
            <numerusform>The ducks together may kill %n birds a night.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n living bird(s) not infected yet.</source>
        <translation>
            <numerusform>%n living bird not infected yet.</numerusform>
            <numerusform>%n living birds not infected yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick a dead bird. You need %n more meal(s) to win.</source>
        <translation>
            <numerusform>Pick a dead bird. You need %n more meal to win.</numerusform>
            <numerusform>Pick a dead bird. You need %n more meals to win.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pick a player and their role. If you are right, they die. If not, you do. %n attempt(s) left.</source>
        <translation>
            <numerusform>Pick a player and their role. If you are right, they die. If not, you do. %n attempt left.</numerusform>
            <numerusform>Pick a player and their role. If you are right, they die. If not, you do. %n attempts left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::CoverPage</name>
    <message numerus="yes">
        <source>This card has been opened %n time(s) already. If that was not you, tell the table.</source>
        <translation>
            <numerusform>This card has been opened once already. If that was not you, tell the table.</numerusform>
            <numerusform>This card has been opened %n times already. If that was not you, tell the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Next: %1
%n turn(s) after this one</source>
        <translation>
            <numerusform>Next: %1
%n turn after this one</numerusform>
            <numerusform>Next: %1
%n turns after this one</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::DecksSheet</name>
    <message numerus="yes">
        <source>That deck needs at least %n player(s).</source>
        <translation>
            <numerusform>That deck needs at least %n player.</numerusform>
            <numerusform>That deck needs at least %n players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That deck is for %n player(s), so its plain geese were adjusted.</source>
        <translation>
            <numerusform>That deck is for %n player, so its plain geese were adjusted.</numerusform>
            <numerusform>That deck is for %n players, so its plain geese were adjusted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, for %n player(s)</source>
        <translation>
            <numerusform>%1, for %n player</numerusform>
            <numerusform>%1, for %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::DiscussionPage</name>
    <message numerus="yes">
        <source>%1: %2 claims for %n card(s)!</source>
        <translation>
            <numerusform>%1: %2 claims for %n card!</numerusform>
            <numerusform>%1: %2 claims for %n cards!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bird(s) would exile them</source>
        <translation>
            <numerusform>%n bird would exile them</numerusform>
            <numerusform>%n birds would exile them</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::EndingPage</name>
    <message numerus="yes">
        <source>The game took %n round(s).</source>
        <translation>
            <numerusform>The game took %n round.</numerusform>
            <numerusform>The game took %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::GhostsPage</name>
    <message numerus="yes">
        <source>%n ghost(s) will vote</source>
        <translation>
            <numerusform>%n ghost will vote</numerusform>
            <numerusform>%n ghosts will vote</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::Highlights</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::LapPage</name>
    <message numerus="yes">
        <source>Next: %1
%n turn(s) after this one</source>
        <translation>
            <numerusform>Next: %1
%n turn after this one</numerusform>
            <numerusform>Next: %1
%n turns after this one</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::LessonText</name>
    <message numerus="yes">
        <source>%n duck(s) hide among you</source>
        <translation>
            <numerusform>A duck hides among you</numerusform>
            <numerusform>%n ducks hide among you</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::ListDialog</name>
    <message numerus="yes">
        <source>Use %n word(s)</source>
        <translation>
            <numerusform>Use %n word</numerusform>
            <numerusform>Use %n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Add %n player</numerusform>
            <numerusform>Add %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::ModeratorPage</name>
    <message numerus="yes">
        <source>This page was opened %n time(s) tonight</source>
        <translation>
            <numerusform>This page was opened %n time tonight</numerusform>
            <numerusform>This page was opened %n times tonight</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::ModeratorText</name>
    <message numerus="yes">
        <source>%n attempt(s) left</source>
        <translation>
            <numerusform>%n attempt left</numerusform>
            <numerusform>%n attempts left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::Names</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::Narration</name>
    <message numerus="yes">
        <source>%1: %n vote(s)</source>
        <translation>
            <numerusform>%1: %n vote</numerusform>
            <numerusform>%1: %n votes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::PartyEditor</name>
    <message numerus="yes">
        <source>Ready for %n player(s).</source>
        <translation>
            <numerusform>Ready for %n player.</numerusform>
            <numerusform>Ready for %n players.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n more player(s) to start.</source>
        <translation>
            <numerusform>Add %n more player to start.</numerusform>
            <numerusform>Add %n more players to start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) for %1 players.</source>
        <translation>
            <numerusform>The deck has %n card for %1 players.</numerusform>
            <numerusform>The deck has %n cards for %1 players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::PlayersPanel</name>
    <message numerus="yes">
        <source>A small table? Add %n bot(s)</source>
        <translation>
            <numerusform>A small table? Add %n bot</numerusform>
            <numerusform>A small table? Add %n bots</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::PointingPage</name>
    <message numerus="yes">
        <source>%n vote(s) to go</source>
        <translation>
            <numerusform>%n vote to go</numerusform>
            <numerusform>%n votes to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::PondView</name>
    <message numerus="yes">
        <source>%1: %n vote(s)</source>
        <translation>
            <numerusform>%1: %n vote</numerusform>
            <numerusform>%1: %n votes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::RainPage</name>
    <message numerus="yes">
        <source>%n word(s) a minute</source>
        <translation>
            <numerusform>%n word a minute</numerusform>
            <numerusform>%n words a minute</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::RecapText</name>
    <message numerus="yes">
        <source>Suspected a killer %n time(s)</source>
        <translation>
            <numerusform>Suspected a killer %n time</numerusform>
            <numerusform>Suspected a killer %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Guessed %n role(s) exactly</source>
        <translation>
            <numerusform>Guessed %n role exactly</numerusform>
            <numerusform>Guessed %n roles exactly</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Voted against a killer %n time(s)</source>
        <translation>
            <numerusform>Voted against a killer %n time</numerusform>
            <numerusform>Voted against a killer %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Innocent, and accused %n time(s)</source>
        <translation>
            <numerusform>Innocent, and accused %n time</numerusform>
            <numerusform>Innocent, and accused %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n game(s) this evening</source>
        <translation>
            <numerusform>After %n game this evening</numerusform>
            <numerusform>After %n games this evening</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won %1 of %2 · %n award(s)</source>
        <translation>
            <numerusform>Won %1 of %2 · %n award</numerusform>
            <numerusform>Won %1 of %2 · %n awards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saw through %n false alibi(s)</source>
        <translation>
            <numerusform>Saw through %n false alibi</numerusform>
            <numerusform>Saw through %n false alibis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Killed, lied and got away with it %n time(s)</source>
        <translation>
            <numerusform>Killed, lied and got away with it</numerusform>
            <numerusform>Killed, lied and got away with it %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Caught a killer %n time(s)</source>
        <translation>
            <numerusform>Caught a killer</numerusform>
            <numerusform>Caught a killer %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::RecordText</name>
    <message numerus="yes">
        <source>%n game(s), %1 won</source>
        <translation>
            <numerusform>%n game, %1 won</numerusform>
            <numerusform>%n games, %1 won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::TurnText</name>
    <message numerus="yes">
        <source>If you kill, tracks will lead to %1, where you are with %n other(s).</source>
        <translation>
            <numerusform>If you kill, tracks will lead to %1, where you are with one other.</numerusform>
            <numerusform>If you kill, tracks will lead to %1, where you are with %n others.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is better hidden, with %n other(s). To leave the kill to them, pick nobody.</source>
        <translation>
            <numerusform>%1 is better hidden, with one other. To leave the kill to them, pick nobody.</numerusform>
            <numerusform>%1 is better hidden, with %n others. To leave the kill to them, pick nobody.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of these is/are really a duck</source>
        <translation>
            <numerusform>One of these is really a duck</numerusform>
            <numerusform>%n of these are really ducks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other(s) are there too, and the truth makes you a suspect.</source>
        <translation>
            <numerusform>%n other is there too, and the truth makes you a suspect.</numerusform>
            <numerusform>%n others are there too, and the truth makes you a suspect.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>shares their place with %n other(s)</source>
        <translation>
            <numerusform>shares their place with %n other bird</numerusform>
            <numerusform>shares their place with %n other birds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::VerdictPage</name>
    <message numerus="yes">
        <source>%n player(s) skipped.</source>
        <translation>
            <numerusform>%n player skipped.</numerusform>
            <numerusform>%n players skipped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::snake::PuzzleBoard</name>
    <message numerus="yes">
        <source>The board can no longer be filled. Take back %n move(s).</source>
        <translation>
            <numerusform>The board can no longer be filled. Take back %n move.</numerusform>
            <numerusform>The board can no longer be filled. Take back %n moves.</numerusform>
        </translation>
    </message>
</context>
</TS>

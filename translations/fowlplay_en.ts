<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>fowl::ArcadeGame</name>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Word Rain</source>
        <translation>Word Rain</translation>
    </message>
</context>
<context>
    <name>fowl::ArcadePage</name>
    <message>
        <source>Best scores</source>
        <translation>Best scores</translation>
    </message>
    <message>
        <source>Leave this game</source>
        <translation>Leave this game</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Paused</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>None yet in this mode.</source>
        <translation>None yet in this mode.</translation>
    </message>
</context>
<context>
    <name>fowl::Archive</name>
    <message>
        <source>The game could not be deleted: %1</source>
        <translation>The game could not be deleted: %1</translation>
    </message>
    <message>
        <source>Another copy of Fowl Play has taken over that game.</source>
        <translation>Another copy of Fowl Play has taken over that game.</translation>
    </message>
    <message>
        <source>A saved file cannot be opened. %1 It is kept as %2</source>
        <translation>A saved file cannot be opened. %1 It is kept as %2</translation>
    </message>
    <message>
        <source>Games cannot be saved: the disk may be full, or this folder read-only: %1
You can play on, but closing the program would lose the latest moves.</source>
        <translation>Games cannot be saved: the disk may be full, or this folder read-only: %1
You can play on, but closing the program would lose the latest moves.</translation>
    </message>
</context>
<context>
    <name>fowl::BalancePanel</name>
    <message>
        <source>Chances of winning</source>
        <translation>Chances of winning</translation>
    </message>
    <message>
        <source>Shown once the game can start.</source>
        <translation>Shown once the game can start.</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulating…</translation>
    </message>
    <message>
        <source>From %1 simulated games of sharp bots, ±%2 points. People play differently.</source>
        <translation>From %1 simulated games of sharp bots, ±%2 points. People play differently.</translation>
    </message>
</context>
<context>
    <name>fowl::BestScores</name>
    <message>
        <source>The best scores start afresh. %1 It is kept as %2</source>
        <translation>The best scores start afresh. %1 It is kept as %2</translation>
    </message>
    <message>
        <source>The score could not be saved to %1</source>
        <translation>The score could not be saved to %1</translation>
    </message>
</context>
<context>
    <name>fowl::BriefingPage</name>
    <message>
        <source>Before the first night</source>
        <translation>Before the first night</translation>
    </message>
    <message>
        <source>These cards are in play. Who holds which is a secret.</source>
        <translation>These cards are in play. Who holds which is a secret.</translation>
    </message>
    <message>
        <source>Change the setup</source>
        <translation>Change the setup</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Deal the cards</translation>
    </message>
    <message>
        <source>The laptop goes round the table. When your name comes up, turn the screen away from the others and open your card.</source>
        <translation>The laptop goes round the table. When your name comes up, turn the screen away from the others and open your card.</translation>
    </message>
    <message>
        <source>First everyone sees their card. At night all close their eyes, and the moderator carries the laptop to each bird in turn.</source>
        <translation>First everyone sees their card. At night all close their eyes, and the moderator carries the laptop to each bird in turn.</translation>
    </message>
</context>
<context>
    <name>fowl::CardPage</name>
    <message>
        <source>Your earlier rounds</source>
        <translation>Your earlier rounds</translation>
    </message>
    <message>
        <source>Your flock</source>
        <translation>Your flock</translation>
    </message>
    <message>
        <source>A tip</source>
        <translation>A tip</translation>
    </message>
    <message>
        <source>No orders or clues so far.</source>
        <translation>No orders or clues so far.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nobody</translation>
    </message>
    <message>
        <source>Now pick a role.</source>
        <translation>Now pick a role.</translation>
    </message>
    <message>
        <source>Make your pick.</source>
        <translation>Make your pick.</translation>
    </message>
    <message>
        <source>%1 This pick counts as nobody.</source>
        <translation>%1 This pick counts as nobody.</translation>
    </message>
    <message>
        <source>One moment: every turn takes the same time.</source>
        <translation>One moment: every turn takes the same time.</translation>
    </message>
    <message>
        <source>You can change your pick until you confirm it.</source>
        <translation>You can change your pick until you confirm it.</translation>
    </message>
</context>
<context>
    <name>fowl::CardText</name>
    <message>
        <source>For your eyes only</source>
        <translation>For your eyes only</translation>
    </message>
    <message>
        <source>A quiet night for you</source>
        <translation>A quiet night for you</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Your card</translation>
    </message>
    <message>
        <source>Whom do you kill tonight?</source>
        <translation>Whom do you kill tonight?</translation>
    </message>
    <message>
        <source>Assassinate: who is what?</source>
        <translation>Assassinate: who is what?</translation>
    </message>
    <message>
        <source>Whom do you investigate?</source>
        <translation>Whom do you investigate?</translation>
    </message>
    <message>
        <source>Whose body do you examine?</source>
        <translation>Whose body do you examine?</translation>
    </message>
    <message>
        <source>Whom do you suspect?</source>
        <translation>Whom do you suspect?</translation>
    </message>
    <message>
        <source>Your hunch: who is what?</source>
        <translation>Your hunch: who is what?</translation>
    </message>
    <message>
        <source>Whom do you trust most?</source>
        <translation>Whom do you trust most?</translation>
    </message>
    <message>
        <source>Whom do you vote out?</source>
        <translation>Whom do you vote out?</translation>
    </message>
    <message>
        <source>Remember it, and keep a straight face.</source>
        <translation>Remember it, and keep a straight face.</translation>
    </message>
    <message numerus="yes">
        <source>The ducks together may kill %n bird(s) a night.</source>
        <translation>
            <numerusform>The ducks together may kill %n bird a night.</numerusform>
            <numerusform>The ducks together may kill %n birds a night.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick your victim, or nobody to lie low.</source>
        <translation>Pick your victim, or nobody to lie low.</translation>
    </message>
    <message numerus="yes">
        <source>Pick a bird and its role. If you are wrong, you die. %n attempt(s) left.</source>
        <translation>
            <numerusform>Pick a bird and its role. If you are wrong, you die. %n attempt left.</numerusform>
            <numerusform>Pick a bird and its role. If you are wrong, you die. %n attempts left.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a living bird. You learn at once whether it has killed tonight.</source>
        <translation>Pick a living bird. You learn at once whether it has killed tonight.</translation>
    </message>
    <message>
        <source>Pick a dead bird. You learn at once which role it held.</source>
        <translation>Pick a dead bird. You learn at once which role it held.</translation>
    </message>
    <message>
        <source>It harms nobody. Everyone picks, so no killer stands out.</source>
        <translation>It harms nobody. Everyone picks, so no killer stands out.</translation>
    </message>
    <message>
        <source>Pick a bird and its role. It is only a guess, and nobody gets hurt.</source>
        <translation>Pick a bird and its role. It is only a guess, and nobody gets hurt.</translation>
    </message>
    <message>
        <source>It changes nothing. Everyone picks, so no sleuth stands out.</source>
        <translation>It changes nothing. Everyone picks, so no sleuth stands out.</translation>
    </message>
    <message>
        <source>Pick as if it mattered: your ballot will count as a skip.</source>
        <translation>Pick as if it mattered: your ballot will count as a skip.</translation>
    </message>
    <message>
        <source>A bird is exiled only if it alone has the most votes.</source>
        <translation>A bird is exiled only if it alone has the most votes.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>The game is over.</translation>
    </message>
    <message>
        <source>It is another player&apos;s turn.</source>
        <translation>It is another player&apos;s turn.</translation>
    </message>
    <message>
        <source>A choice has to be made first.</source>
        <translation>A choice has to be made first.</translation>
    </message>
    <message>
        <source>There is nothing to choose now.</source>
        <translation>There is nothing to choose now.</translation>
    </message>
    <message>
        <source>The ducks have reached tonight&apos;s kill limit.</source>
        <translation>The ducks have reached tonight&apos;s kill limit.</translation>
    </message>
    <message>
        <source>You have no attempt left.</source>
        <translation>You have no attempt left.</translation>
    </message>
    <message>
        <source>There is no bird to pick.</source>
        <translation>There is no bird to pick.</translation>
    </message>
    <message>
        <source>There is no such player.</source>
        <translation>There is no such player.</translation>
    </message>
    <message>
        <source>There is no such role.</source>
        <translation>There is no such role.</translation>
    </message>
    <message>
        <source>Pick a role too.</source>
        <translation>Pick a role too.</translation>
    </message>
    <message>
        <source>You cannot pick yourself.</source>
        <translation>You cannot pick yourself.</translation>
    </message>
    <message>
        <source>That bird is dead.</source>
        <translation>That bird is dead.</translation>
    </message>
    <message>
        <source>That bird is still alive.</source>
        <translation>That bird is still alive.</translation>
    </message>
    <message>
        <source>You picked nobody this time.</source>
        <translation>You picked nobody this time.</translation>
    </message>
    <message>
        <source>The role of %1: %2.</source>
        <translation>The role of %1: %2.</translation>
    </message>
    <message>
        <source>%1 has killed tonight!</source>
        <translation>%1 has killed tonight!</translation>
    </message>
    <message>
        <source>%1 has harmed nobody tonight.</source>
        <translation>%1 has harmed nobody tonight.</translation>
    </message>
    <message>
        <source>You put your trust in %1.</source>
        <translation>You put your trust in %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: no effect</source>
        <translation>%1: no effect</translation>
    </message>
    <message>
        <source>%1: wrong</source>
        <translation>%1: wrong</translation>
    </message>
    <message>
        <source>%1: had killed</source>
        <translation>%1: had killed</translation>
    </message>
    <message>
        <source>%1: had harmed nobody</source>
        <translation>%1: had harmed nobody</translation>
    </message>
    <message>
        <source>%1: done</source>
        <translation>%1: done</translation>
    </message>
    <message>
        <source>lies low</source>
        <translation>lies low</translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Round %1 · %2</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>skip</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nobody</translation>
    </message>
    <message>
        <source>kill %1</source>
        <translation>kill %1</translation>
    </message>
    <message>
        <source>assassinate %1 as %2</source>
        <translation>assassinate %1 as %2</translation>
    </message>
    <message>
        <source>investigate %1</source>
        <translation>investigate %1</translation>
    </message>
    <message>
        <source>examine %1</source>
        <translation>examine %1</translation>
    </message>
    <message>
        <source>suspect %1</source>
        <translation>suspect %1</translation>
    </message>
    <message>
        <source>take %1 for %2</source>
        <translation>take %1 for %2</translation>
    </message>
    <message>
        <source>trust %1</source>
        <translation>trust %1</translation>
    </message>
    <message>
        <source>vote for %1</source>
        <translation>vote for %1</translation>
    </message>
    <message>
        <source>That has to wait for the discussion.</source>
        <translation>That has to wait for the discussion.</translation>
    </message>
    <message>
        <source>Whom do you guard tonight?</source>
        <translation>Whom do you guard tonight?</translation>
    </message>
    <message>
        <source>Whom do you infect tonight?</source>
        <translation>Whom do you infect tonight?</translation>
    </message>
    <message>
        <source>Whose body do you eat?</source>
        <translation>Whose body do you eat?</translation>
    </message>
    <message>
        <source>Your chore</source>
        <translation>Your chore</translation>
    </message>
    <message>
        <source>Pick a bird only if you are sure. Nobody is the safe choice.</source>
        <translation>Pick a bird only if you are sure. Nobody is the safe choice.</translation>
    </message>
    <message>
        <source>Pick a living bird. If it is attacked tonight, you die in its place.</source>
        <translation>Pick a living bird. If it is attacked tonight, you die in its place.</translation>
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
    <message>
        <source>Everyone works for ten seconds. Only the geese&apos;s points count.</source>
        <translation>Everyone works for ten seconds. Only the geese&apos;s points count.</translation>
    </message>
    <message>
        <source>There is no body to be found.</source>
        <translation>There is no body to be found.</translation>
    </message>
    <message>
        <source>That body has been eaten.</source>
        <translation>That body has been eaten.</translation>
    </message>
    <message>
        <source>No chore gives those points.</source>
        <translation>No chore gives those points.</translation>
    </message>
    <message>
        <source>You have eaten %1.</source>
        <translation>You have eaten %1.</translation>
    </message>
    <message>
        <source>%1: a bodyguard died instead</source>
        <translation>%1: a bodyguard died instead</translation>
    </message>
    <message>
        <source>chore: %1 of %2</source>
        <translation>chore: %1 of %2</translation>
    </message>
    <message>
        <source>guard %1</source>
        <translation>guard %1</translation>
    </message>
    <message>
        <source>infect %1</source>
        <translation>infect %1</translation>
    </message>
    <message>
        <source>eat %1</source>
        <translation>eat %1</translation>
    </message>
</context>
<context>
    <name>fowl::ChorePage</name>
    <message>
        <source>Done</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Time!</source>
        <translation>Time!</translation>
    </message>
    <message>
        <source>Your points: %1 of %2</source>
        <translation>Your points: %1 of %2</translation>
    </message>
</context>
<context>
    <name>fowl::CommandLine</name>
    <message>
        <source>Play in Korean or English.</source>
        <translation>Play in Korean or English.</translation>
    </message>
    <message>
        <source>Unknown language &apos;%1&apos;. Use ko or en.</source>
        <translation>Unknown language &apos;%1&apos;. Use ko or en.</translation>
    </message>
    <message>
        <source>Unexpected argument &apos;%1&apos;.</source>
        <translation>Unexpected argument &apos;%1&apos;.</translation>
    </message>
</context>
<context>
    <name>fowl::CoverPage</name>
    <message>
        <source>Pass the laptop to</source>
        <translation>Pass the laptop to</translation>
    </message>
    <message>
        <source>Open my card</source>
        <translation>Open my card</translation>
    </message>
    <message numerus="yes">
        <source>Next: %1 · %n turn(s) after this one</source>
        <translation>
            <numerusform>Next: %1 · %n turn after this one</numerusform>
            <numerusform>Next: %1 · %n turns after this one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This card has been opened %n time(s) already. If that was not you, tell the table.</source>
        <translation>
            <numerusform>This card has been opened once already. If that was not you, tell the table.</numerusform>
            <numerusform>This card has been opened %n times already. If that was not you, tell the table.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone else keeps their eyes closed.</source>
        <translation>Everyone else keeps their eyes closed.</translation>
    </message>
    <message>
        <source>Only %1 may look. Turn the screen away from the others.</source>
        <translation>Only %1 may look. Turn the screen away from the others.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Back to the game</translation>
    </message>
    <message>
        <source>A second look, for %1 alone. The table is told that the card was opened.</source>
        <translation>A second look, for %1 alone. The table is told that the card was opened.</translation>
    </message>
</context>
<context>
    <name>fowl::DawnPage</name>
    <message>
        <source>A cry in the dark!</source>
        <translation>A cry in the dark!</translation>
    </message>
    <message>
        <source>The night goes on</source>
        <translation>The night goes on</translation>
    </message>
    <message>
        <source>Dawn breaks</source>
        <translation>Dawn breaks</translation>
    </message>
    <message>
        <source>Look for clues</source>
        <translation>Look for clues</translation>
    </message>
    <message>
        <source>Talk it over</source>
        <translation>Talk it over</translation>
    </message>
</context>
<context>
    <name>fowl::DeckRow</name>
    <message>
        <source>One %1 fewer</source>
        <translation>One %1 fewer</translation>
    </message>
    <message>
        <source>One %1 more</source>
        <translation>One %1 more</translation>
    </message>
</context>
<context>
    <name>fowl::Dialogue</name>
    <message>
        <source>The output cannot be written.</source>
        <translation>The output cannot be written.</translation>
    </message>
    <message>
        <source>Enter a whole number of at most 18 digits.</source>
        <translation>Enter a whole number of at most 18 digits.</translation>
    </message>
    <message>
        <source>There is no such role. Roles are numbered 0 to %1.</source>
        <translation>There is no such role. Roles are numbered 0 to %1.</translation>
    </message>
    <message>
        <source>Answer Y or N.</source>
        <translation>Answer Y or N.</translation>
    </message>
</context>
<context>
    <name>fowl::DiscussionPage</name>
    <message>
        <source>Time is up!</source>
        <translation>Time is up!</translation>
    </message>
    <message>
        <source>Who is lying?</source>
        <translation>Who is lying?</translation>
    </message>
    <message>
        <source>Accuse, defend, bluff. The dead keep quiet.</source>
        <translation>Accuse, defend, bluff. The dead keep quiet.</translation>
    </message>
    <message>
        <source>Start the vote</source>
        <translation>Start the vote</translation>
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
    <message>
        <source>Show the result</source>
        <translation>Show the result</translation>
    </message>
</context>
<context>
    <name>fowl::FileError</name>
    <message>
        <source>The file cannot be read.</source>
        <translation>The file cannot be read.</translation>
    </message>
    <message>
        <source>The file is larger than %1 MB.</source>
        <translation>The file is larger than %1 MB.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>The file is damaged.</translation>
    </message>
    <message>
        <source>The file is from a newer version of Fowl Play.</source>
        <translation>The file is from a newer version of Fowl Play.</translation>
    </message>
    <message>
        <source>The file holds a different kind of data.</source>
        <translation>The file holds a different kind of data.</translation>
    </message>
    <message>
        <source>The file holds a deal or a move that the rules do not allow.</source>
        <translation>The file holds a deal or a move that the rules do not allow.</translation>
    </message>
</context>
<context>
    <name>fowl::GGD</name>
    <message>
        <source>Do you want to assassinate?</source>
        <translation>Do you want to assassinate?</translation>
    </message>
    <message>
        <source>Enter the name of the player to assassinate</source>
        <translation>Enter the name of the player to assassinate</translation>
    </message>
    <message>
        <source>Do you want to investigate?</source>
        <translation>Do you want to investigate?</translation>
    </message>
    <message>
        <source>Enter the name of the player to investigate</source>
        <translation>Enter the name of the player to investigate</translation>
    </message>
    <message>
        <source>Do you want to examine a body?</source>
        <translation>Do you want to examine a body?</translation>
    </message>
    <message>
        <source>Enter the name of the player to examine</source>
        <translation>Enter the name of the player to examine</translation>
    </message>
    <message>
        <source>Do you want to kill?</source>
        <translation>Do you want to kill?</translation>
    </message>
    <message>
        <source>Enter the name of the player to kill</source>
        <translation>Enter the name of the player to kill</translation>
    </message>
    <message>
        <source>----------------Round %1----------------</source>
        <translation>----------------Round %1----------------</translation>
    </message>
    <message>
        <source>Victory for the %1!</source>
        <translation>Victory for the %1!</translation>
    </message>
    <message>
        <source>No bird has survived, so it is a draw.</source>
        <translation>No bird has survived, so it is a draw.</translation>
    </message>
    <message>
        <source>%1, you are the %2.</source>
        <translation>%1, you are the %2.</translation>
    </message>
    <message>
        <source>You are a bird with no ability.</source>
        <translation>You are a bird with no ability.</translation>
    </message>
    <message>
        <source>Enter the role number of the player to assassinate</source>
        <translation>Enter the role number of the player to assassinate</translation>
    </message>
    <message>
        <source>%1 is the Falcon, and skips automatically.</source>
        <translation>%1 is the Falcon, and skips automatically.</translation>
    </message>
    <message>
        <source>%1, do you want to vote?</source>
        <translation>%1, do you want to vote?</translation>
    </message>
    <message>
        <source>Enter the name of the player to vote for</source>
        <translation>Enter the name of the player to vote for</translation>
    </message>
    <message>
        <source>%1: %2 The ballot counts as a skip.</source>
        <translation>%1: %2 The ballot counts as a skip.</translation>
    </message>
    <message>
        <source>The ducks have reached their kill limit for this round.</source>
        <translation>The ducks have reached their kill limit for this round.</translation>
    </message>
    <message>
        <source>You cannot assassinate any more!</source>
        <translation>You cannot assassinate any more!</translation>
    </message>
    <message>
        <source>There is nobody to examine.</source>
        <translation>There is nobody to examine.</translation>
    </message>
    <message>
        <source>There is nobody to choose.</source>
        <translation>There is nobody to choose.</translation>
    </message>
    <message>
        <source>The role of %1 is %2.</source>
        <translation>The role of %1 is %2.</translation>
    </message>
    <message>
        <source>%1 has brutally killed someone this round..!</source>
        <translation>%1 has brutally killed someone this round..!</translation>
    </message>
    <message>
        <source>%1 has harmed nobody this round.</source>
        <translation>%1 has harmed nobody this round.</translation>
    </message>
    <message>
        <source>%1 guessed wrong and paid with their life.</source>
        <translation>%1 guessed wrong and paid with their life.</translation>
    </message>
    <message>
        <source>%1 has been brutally killed..</source>
        <translation>%1 has been brutally killed..</translation>
    </message>
    <message>
        <source>No bird was chosen in this vote.</source>
        <translation>No bird was chosen in this vote.</translation>
    </message>
    <message>
        <source>%1 has gone to a better place.</source>
        <translation>%1 has gone to a better place.</translation>
    </message>
    <message>
        <source>Hooray, %1 is a duck!!</source>
        <translation>Hooray, %1 is a duck!!</translation>
    </message>
    <message>
        <source>Oh no, %1 is not a duck!!</source>
        <translation>Oh no, %1 is not a duck!!</translation>
    </message>
    <message>
        <source>To all: %1</source>
        <translation>To all: %1</translation>
    </message>
    <message>
        <source>Fowl Play on standard input and output.</source>
        <translation>Fowl Play on standard input and output.</translation>
    </message>
</context>
<context>
    <name>fowl::GameMenu</name>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>A second look at a card…</source>
        <translation>A second look at a card…</translation>
    </message>
    <message>
        <source>A player has to leave…</source>
        <translation>A player has to leave…</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Full screen</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Mute</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reduce motion</translation>
    </message>
    <message>
        <source>Back to the title</source>
        <translation>Back to the title</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quit</translation>
    </message>
    <message>
        <source>Who wants to see their card again?</source>
        <translation>Who wants to see their card again?</translation>
    </message>
    <message>
        <source>Who has to leave?</source>
        <translation>Who has to leave?</translation>
    </message>
    <message>
        <source>Take %1 out of this game? Their role stays hidden, and they cannot come back.</source>
        <translation>Take %1 out of this game? Their role stays hidden, and they cannot come back.</translation>
    </message>
</context>
<context>
    <name>fowl::HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Topics</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>The rules</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>The goal</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Night</translation>
    </message>
    <message>
        <source>The laptop goes round the table. Open your card where nobody else can see it, and pick a bird or nobody. A killer&apos;s pick is a victim; anyone else&apos;s is only a suspicion. Ducks know one another, and nobody else knows anyone.</source>
        <translation>The laptop goes round the table. Open your card where nobody else can see it, and pick a bird or nobody. A killer&apos;s pick is a victim; anyone else&apos;s is only a suspicion. Ducks know one another, and nobody else knows anyone.</translation>
    </message>
    <message>
        <source>Dawn and clues</source>
        <translation>Dawn and clues</translation>
    </message>
    <message>
        <source>Everyone learns who died, but not by whose hand. If the deck holds a detective or a mortician, the laptop goes round once more, and those two get their answers.</source>
        <translation>Everyone learns who died, but not by whose hand. If the deck holds a detective or a mortician, the laptop goes round once more, and those two get their answers.</translation>
    </message>
    <message>
        <source>The vote</source>
        <translation>The vote</translation>
    </message>
    <message>
        <source>Talk it over, then vote in secret for a living bird, or skip. A bird is exiled only if it alone has the most votes, with the skips counted as one more candidate. The table learns only whether it was a duck.</source>
        <translation>Talk it over, then vote in secret for a living bird, or skip. A bird is exiled only if it alone has the most votes, with the skips counted as one more candidate. The table learns only whether it was a duck.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Who wins</translation>
    </message>
    <message>
        <source>After each vote, the first of these that holds ends the game.
1. The dodo was just exiled: the dodo wins.
2. The falcon lives, with at most one other bird: the falcon wins.
3. The ducks are at least as many as the rest: the ducks win.
4. A goose lives, and no duck or falcon does: the geese win.
5. Nobody lives: a draw.</source>
        <translation>After each vote, the first of these that holds ends the game.
1. The dodo was just exiled: the dodo wins.
2. The falcon lives, with at most one other bird: the falcon wins.
3. The ducks are at least as many as the rest: the ducks win.
4. A goose lives, and no duck or falcon does: the geese win.
5. Nobody lives: a draw.</translation>
    </message>
    <message>
        <source>Keeping secrets</source>
        <translation>Keeping secrets</translation>
    </message>
    <message>
        <source>Escape covers your card at once, and so does leaving the window. A cover says so if its card has been opened before.</source>
        <translation>Escape covers your card at once, and so does leaving the window. A cover says so if its card has been opened before.</translation>
    </message>
    <message>
        <source>More roles, chores and bots</source>
        <translation>More roles, chores and bots</translation>
    </message>
    <message>
        <source>The setup has eight more roles. A vulture or a pigeon that has reached its goal wins after the dodo and before everyone else. With chores, the geese also win by filling their bar, if nobody else has won. Any seat can be a bot, and bots weigh what you tell them with Speak.</source>
        <translation>The setup has eight more roles. A vulture or a pigeon that has reached its goal wins after the dodo and before everyone else. With chores, the geese also win by filling their bar, if nobody else has won. Any seat can be a bot, and bots weigh what you tell them with Speak.</translation>
    </message>
</context>
<context>
    <name>fowl::HomePage</name>
    <message>
        <source>Fowl Play</source>
        <translation>Fowl Play</translation>
    </message>
    <message>
        <source>One laptop. One pond. Somebody here is a duck.</source>
        <translation>One laptop. One pond. Somebody here is a duck.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Saved games</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>New game</translation>
    </message>
    <message>
        <source>Unfinished, in round %1: %2</source>
        <translation>Unfinished, in round %1: %2</translation>
    </message>
</context>
<context>
    <name>fowl::LaunchOptions</name>
    <message>
        <source>Fowl Play: a game of hidden roles for one laptop.</source>
        <translation>Fowl Play: a game of hidden roles for one laptop.</translation>
    </message>
    <message>
        <source>Open an arcade game.</source>
        <translation>Open an arcade game.</translation>
    </message>
    <message>
        <source>Unknown game &apos;%1&apos;. Use one of: %2.</source>
        <translation>Unknown game &apos;%1&apos;. Use one of: %2.</translation>
    </message>
</context>
<context>
    <name>fowl::LogDialog</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>What the whole table knows</source>
        <translation>What the whole table knows</translation>
    </message>
    <message>
        <source>The deck: %1</source>
        <translation>The deck: %1</translation>
    </message>
</context>
<context>
    <name>fowl::MainWindow</name>
    <message>
        <source>Fowl Play</source>
        <translation>Fowl Play</translation>
    </message>
    <message>
        <source>Leave this game? It is saved, and you can resume it later.</source>
        <translation>Leave this game? It is saved, and you can resume it later.</translation>
    </message>
    <message>
        <source>Leave this game? Its latest moves could not be saved.</source>
        <translation>Leave this game? Its latest moves could not be saved.</translation>
    </message>
</context>
<context>
    <name>fowl::Names</name>
    <message>
        <source>A name cannot be empty.</source>
        <translation>A name cannot be empty.</translation>
    </message>
    <message>
        <source>A name can have at most %1 characters.</source>
        <translation>A name can have at most %1 characters.</translation>
    </message>
    <message>
        <source>A name cannot contain control characters.</source>
        <translation>A name cannot contain control characters.</translation>
    </message>
    <message>
        <source>Another player already has that name.</source>
        <translation>Another player already has that name.</translation>
    </message>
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
    <message>
        <source>Round %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>%1 botched an assassination and died.</source>
        <translation>%1 botched an assassination and died.</translation>
    </message>
    <message>
        <source>%1 was killed in the night.</source>
        <translation>%1 was killed in the night.</translation>
    </message>
    <message>
        <source>Nobody died in the night.</source>
        <translation>Nobody died in the night.</translation>
    </message>
    <message>
        <source>%1 left the game.</source>
        <translation>%1 left the game.</translation>
    </message>
    <message>
        <source>%1 took a second look at their card.</source>
        <translation>%1 took a second look at their card.</translation>
    </message>
    <message>
        <source>%1 is exiled.</source>
        <translation>%1 is exiled.</translation>
    </message>
    <message>
        <source>Nobody is exiled.</source>
        <translation>Nobody is exiled.</translation>
    </message>
    <message>
        <source>It was a tie, or the skips came first.</source>
        <translation>It was a tie, or the skips came first.</translation>
    </message>
    <message>
        <source>%1 was a duck!</source>
        <translation>%1 was a duck!</translation>
    </message>
    <message>
        <source>%1 was not a duck.</source>
        <translation>%1 was not a duck.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n vote(s)</source>
        <translation>
            <numerusform>%1: %n vote</numerusform>
            <numerusform>%1: %n votes</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 · %2</source>
        <translation>Round %1 · %2</translation>
    </message>
    <message>
        <source>The deal</source>
        <translation>The deal</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Night</translation>
    </message>
    <message>
        <source>Dawn</source>
        <translation>Dawn</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Clues</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Vote</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Game over</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: “%2”</translation>
    </message>
    <message>
        <source>My card is the %1.</source>
        <translation>My card is the %1.</translation>
    </message>
    <message>
        <source>I investigated %1, who had killed!</source>
        <translation>I investigated %1, who had killed!</translation>
    </message>
    <message>
        <source>I caught %1 in the act!</source>
        <translation>I caught %1 in the act!</translation>
    </message>
    <message>
        <source>I investigated %1, who had harmed nobody.</source>
        <translation>I investigated %1, who had harmed nobody.</translation>
    </message>
    <message>
        <source>I have seen the card of %1: %2.</source>
        <translation>I have seen the card of %1: %2.</translation>
    </message>
    <message>
        <source>I suspect %1.</source>
        <translation>I suspect %1.</translation>
    </message>
    <message>
        <source>I don&apos;t believe a word %1 says.</source>
        <translation>I don&apos;t believe a word %1 says.</translation>
    </message>
    <message>
        <source>Something is off about %1.</source>
        <translation>Something is off about %1.</translation>
    </message>
    <message>
        <source>Let&apos;s skip this vote.</source>
        <translation>Let&apos;s skip this vote.</translation>
    </message>
    <message>
        <source>Let&apos;s vote out %1.</source>
        <translation>Let&apos;s vote out %1.</translation>
    </message>
    <message>
        <source>My vote goes to %1.</source>
        <translation>My vote goes to %1.</translation>
    </message>
    <message>
        <source>I say we exile %1.</source>
        <translation>I say we exile %1.</translation>
    </message>
    <message>
        <source>%1 was killed in the night, by %2!</source>
        <translation>%1 was killed in the night, by %2!</translation>
    </message>
    <message>
        <source>The geese win by their chores!</source>
        <translation>The geese win by their chores!</translation>
    </message>
</context>
<context>
    <name>fowl::OpenVotePage</name>
    <message>
        <source>An open vote</source>
        <translation>An open vote</translation>
    </message>
    <message>
        <source>Everyone points at once, and the host enters the ballots.</source>
        <translation>Everyone points at once, and the host enters the ballots.</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Count the votes</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>The ballot of %1</source>
        <translation>The ballot of %1</translation>
    </message>
</context>
<context>
    <name>fowl::PartyEditor</name>
    <message>
        <source>With three players the first killer can always win.</source>
        <translation>With three players the first killer can always win.</translation>
    </message>
    <message>
        <source>The ducks can force a win in the first round.</source>
        <translation>The ducks can force a win in the first round.</translation>
    </message>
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
    <message>
        <source>A game can have only one %1.</source>
        <translation>A game can have only one %1.</translation>
    </message>
    <message>
        <source>The geese would win at once. Add a duck or a falcon.</source>
        <translation>The geese would win at once. Add a duck or a falcon.</translation>
    </message>
    <message>
        <source>The ducks would win at once. They must be fewer than the other birds.</source>
        <translation>The ducks would win at once. They must be fewer than the other birds.</translation>
    </message>
    <message>
        <source>The rules do not allow this setup.</source>
        <translation>The rules do not allow this setup.</translation>
    </message>
    <message>
        <source>The pond holds at most %1 players.</source>
        <translation>The pond holds at most %1 players.</translation>
    </message>
    <message>
        <source>Waddles,Pip,Quill,Biscuit,Puddle,Noodle,Pebble,Maple,Dumpling,Clover,Ripple,Mango,Sprout,Toffee,Bramble,Olive,Fig,Nutmeg,Willow,Peanut</source>
        <extracomment>Names for computer players, at least twenty, split by commas.</extracomment>
        <translation>Waddles,Pip,Quill,Biscuit,Puddle,Noodle,Pebble,Maple,Dumpling,Clover,Ripple,Mango,Sprout,Toffee,Bramble,Olive,Fig,Nutmeg,Willow,Peanut</translation>
    </message>
</context>
<context>
    <name>fowl::PausePage</name>
    <message>
        <source>Paused</source>
        <translation>Paused</translation>
    </message>
    <message>
        <source>Every card is covered. Take your time.</source>
        <translation>Every card is covered. Take your time.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
</context>
<context>
    <name>fowl::PlayerRow</name>
    <message>
        <source>Name of player %1</source>
        <translation>Name of player %1</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Role of %1</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Move %1 up</translation>
    </message>
    <message>
        <source>Move %1 down</source>
        <translation>Move %1 down</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Remove %1</translation>
    </message>
    <message>
        <source>Sharp</source>
        <translation>Sharp</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Casual</translation>
    </message>
    <message>
        <source>A person, a sharp bot or a casual bot</source>
        <translation>A person, a sharp bot or a casual bot</translation>
    </message>
    <message>
        <source>Who plays %1: %2</source>
        <translation>Who plays %1: %2</translation>
    </message>
    <message>
        <source>a person</source>
        <translation>a person</translation>
    </message>
</context>
<context>
    <name>fowl::PondView</name>
    <message>
        <source>%1 (out)</source>
        <translation>%1 (out)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n vote(s)</source>
        <translation>
            <numerusform>%1: %n vote</numerusform>
            <numerusform>%1: %n votes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::PuzzleChore</name>
    <message>
        <source>Fill as much of the pool as you can, with the arrow keys or the mouse.</source>
        <translation>Fill as much of the pool as you can, with the arrow keys or the mouse.</translation>
    </message>
</context>
<context>
    <name>fowl::RainChore</name>
    <message>
        <source>Type the falling words, each with Enter.</source>
        <translation>Type the falling words, each with Enter.</translation>
    </message>
</context>
<context>
    <name>fowl::RainField</name>
    <message>
        <source>Time</source>
        <translation>Time</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Type a falling word</source>
        <translation>Type a falling word</translation>
    </message>
</context>
<context>
    <name>fowl::RainOptions</name>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Words</translation>
    </message>
    <message>
        <source>Open my own list…</source>
        <translation>Open my own list…</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classic</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Survival</translation>
    </message>
    <message>
        <source>Korean words</source>
        <translation>Korean words</translation>
    </message>
    <message>
        <source>English words</source>
        <translation>English words</translation>
    </message>
    <message>
        <source>Open a word list</source>
        <translation>Open a word list</translation>
    </message>
    <message>
        <source>Word lists (*.txt *.csv *.tsv)</source>
        <translation>Word lists (*.txt *.csv *.tsv)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>All files (*)</translation>
    </message>
</context>
<context>
    <name>fowl::RainPage</name>
    <message>
        <source>-%1 s</source>
        <translation>-%1 s</translation>
    </message>
    <message>
        <source>Splash!</source>
        <translation>Splash!</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score: %1</translation>
    </message>
    <message>
        <source>Word Rain</source>
        <translation>Word Rain</translation>
    </message>
    <message>
        <source>A word that hits the water costs %1 seconds.</source>
        <translation>A word that hits the water costs %1 seconds.</translation>
    </message>
    <message>
        <source>The rain keeps getting faster. Miss %1 words and it is over.</source>
        <translation>The rain keeps getting faster. Miss %1 words and it is over.</translation>
    </message>
    <message>
        <source>Type a word and press Enter: 10 points, or 15 for a red one.</source>
        <translation>Type a word and press Enter: 10 points, or 15 for a red one.</translation>
    </message>
    <message>
        <source>Esc pauses.</source>
        <translation>Esc pauses.</translation>
    </message>
    <message>
        <source>Type in Korean, then Enter</source>
        <translation>Type in Korean, then Enter</translation>
    </message>
    <message>
        <source>Type a word, then Enter</source>
        <translation>Type a word, then Enter</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>%1 keys a minute</source>
        <translation>%1 keys a minute</translation>
    </message>
    <message>
        <source>%1 words a minute</source>
        <translation>%1 words a minute</translation>
    </message>
    <message>
        <source>%1% accuracy</source>
        <translation>%1% accuracy</translation>
    </message>
    <message>
        <source>Words caught: %1</source>
        <translation>Words caught: %1</translation>
    </message>
    <message>
        <source>No word missed!</source>
        <translation>No word missed!</translation>
    </message>
    <message>
        <source>Missed: %1</source>
        <translation>Missed: %1</translation>
    </message>
</context>
<context>
    <name>fowl::RecapDialog</name>
    <message>
        <source>What really happened</source>
        <translation>What really happened</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Chapters</translation>
    </message>
    <message>
        <source>The recap</source>
        <translation>The recap</translation>
    </message>
    <message>
        <source>Save as a picture</source>
        <translation>Save as a picture</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Pictures (*.png)</translation>
    </message>
    <message>
        <source>The picture could not be saved to %1</source>
        <translation>The picture could not be saved to %1</translation>
    </message>
</context>
<context>
    <name>fowl::RecapText</name>
    <message>
        <source>Best nose</source>
        <translation>Best nose</translation>
    </message>
    <message numerus="yes">
        <source>Suspected a killer %n time(s)</source>
        <translation>
            <numerusform>Suspected a killer %n time</numerusform>
            <numerusform>Suspected a killer %n times</numerusform>
        </translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Mind reader</translation>
    </message>
    <message numerus="yes">
        <source>Guessed %n role(s) exactly</source>
        <translation>
            <numerusform>Guessed %n role exactly</numerusform>
            <numerusform>Guessed %n roles exactly</numerusform>
        </translation>
    </message>
    <message>
        <source>Best liar</source>
        <translation>Best liar</translation>
    </message>
    <message>
        <source>The killer whom the table doubted least</source>
        <translation>The killer whom the table doubted least</translation>
    </message>
    <message>
        <source>Sharpest ballot</source>
        <translation>Sharpest ballot</translation>
    </message>
    <message numerus="yes">
        <source>Voted against a killer %n time(s)</source>
        <translation>
            <numerusform>Voted against a killer %n time</numerusform>
            <numerusform>Voted against a killer %n times</numerusform>
        </translation>
    </message>
    <message>
        <source>Scapegoat</source>
        <translation>Scapegoat</translation>
    </message>
    <message numerus="yes">
        <source>Innocent, and accused %n time(s)</source>
        <translation>
            <numerusform>Innocent, and accused %n time</numerusform>
            <numerusform>Innocent, and accused %n times</numerusform>
        </translation>
    </message>
    <message>
        <source>Who was who</source>
        <translation>Who was who</translation>
    </message>
    <message>
        <source>What the table saw</source>
        <translation>What the table saw</translation>
    </message>
    <message>
        <source>The verdict</source>
        <translation>The verdict</translation>
    </message>
    <message>
        <source>In the dark</source>
        <translation>In the dark</translation>
    </message>
    <message>
        <source>Clues</source>
        <translation>Clues</translation>
    </message>
    <message>
        <source>Ballots</source>
        <translation>Ballots</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Awards</translation>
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
    <message>
        <source>Standings</source>
        <translation>Standings</translation>
    </message>
    <message>
        <source>The talk</source>
        <translation>The talk</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>Chores</translation>
    </message>
    <message>
        <source>The geese&apos;s bar: %1 of %2 points</source>
        <translation>The geese&apos;s bar: %1 of %2 points</translation>
    </message>
</context>
<context>
    <name>fowl::ResultsDialog</name>
    <message>
        <source>The result</source>
        <translation>The result</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quit</translation>
    </message>
    <message>
        <source>Change the setup</source>
        <translation>Change the setup</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>The pond lies still.</source>
        <translation>The pond lies still.</translation>
    </message>
    <message>
        <source>Well played, all %1 of you.</source>
        <translation>Well played, all %1 of you.</translation>
    </message>
    <message>
        <source>Well played, %1.</source>
        <translation>Well played, %1.</translation>
    </message>
    <message>
        <source>What really happened</source>
        <translation>What really happened</translation>
    </message>
</context>
<context>
    <name>fowl::RoleText</name>
    <message>
        <source>You win with the geese when no duck or falcon is left.</source>
        <translation>You win with the geese when no duck or falcon is left.</translation>
    </message>
    <message>
        <source>You win with the ducks when you are as many as the rest.</source>
        <translation>You win with the ducks when you are as many as the rest.</translation>
    </message>
    <message>
        <source>Falcon</source>
        <translation>Falcon</translation>
    </message>
    <message>
        <source>Each night you may kill a bird, before any duck does. Your ballot always counts as a skip.</source>
        <translation>Each night you may kill a bird, before any duck does. Your ballot always counts as a skip.</translation>
    </message>
    <message>
        <source>You win alone when at most one other bird is left.</source>
        <translation>You win alone when at most one other bird is left.</translation>
    </message>
    <message>
        <source>Two deaths in a night tell the table that you are still about. Sometimes it pays to wait.</source>
        <translation>Two deaths in a night tell the table that you are still about. Sometimes it pays to wait.</translation>
    </message>
    <message>
        <source>Assassin Duck</source>
        <translation>Assassin Duck</translation>
    </message>
    <message>
        <source>You kill as a duck. Twice a game you may also name a bird&apos;s role: right, it dies; wrong, you do.</source>
        <translation>You kill as a duck. Twice a game you may also name a bird&apos;s role: right, it dies; wrong, you do.</translation>
    </message>
    <message>
        <source>Listen for players who give their role away. A sure guess is a free kill.</source>
        <translation>Listen for players who give their role away. A sure guess is a free kill.</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Duck</translation>
    </message>
    <message>
        <source>You know the other ducks. Each night you may kill a bird, up to the limit that the flock shares.</source>
        <translation>You know the other ducks. Each night you may kill a bird, up to the limit that the flock shares.</translation>
    </message>
    <message>
        <source>A detective only catches a bird that killed tonight. When you are suspected, lie low.</source>
        <translation>A detective only catches a bird that killed tonight. When you are suspected, lie low.</translation>
    </message>
    <message>
        <source>Detective Goose</source>
        <translation>Detective Goose</translation>
    </message>
    <message>
        <source>Each round you may investigate a living bird, and learn whether it has killed tonight.</source>
        <translation>Each round you may investigate a living bird, and learn whether it has killed tonight.</translation>
    </message>
    <message>
        <source>A harmless bird may be a duck that took the night off. Only a catch is certain.</source>
        <translation>A harmless bird may be a duck that took the night off. Only a catch is certain.</translation>
    </message>
    <message>
        <source>Mortician Goose</source>
        <translation>Mortician Goose</translation>
    </message>
    <message>
        <source>Each round you may examine a dead bird, killed or exiled, and learn its exact role.</source>
        <translation>Each round you may examine a dead bird, killed or exiled, and learn its exact role.</translation>
    </message>
    <message>
        <source>If the real detective lies dead, anyone who claims to be the detective is lying.</source>
        <translation>If the real detective lies dead, anyone who claims to be the detective is lying.</translation>
    </message>
    <message>
        <source>Goose</source>
        <translation>Goose</translation>
    </message>
    <message>
        <source>You have no ability at night. Your weapons are your eyes, your voice and your ballot.</source>
        <translation>You have no ability at night. Your weapons are your eyes, your voice and your ballot.</translation>
    </message>
    <message>
        <source>Split votes exile nobody, and that suits the ducks. Agree on one name before you vote.</source>
        <translation>Split votes exile nobody, and that suits the ducks. Agree on one name before you vote.</translation>
    </message>
    <message>
        <source>Dodo Bird</source>
        <translation>Dodo Bird</translation>
    </message>
    <message>
        <source>You have no ability at night. If you are killed in the dark, you win nothing.</source>
        <translation>You have no ability at night. If you are killed in the dark, you win nothing.</translation>
    </message>
    <message>
        <source>You win alone, at once, if the table votes you out.</source>
        <translation>You win alone, at once, if the table votes you out.</translation>
    </message>
    <message>
        <source>Act like a duck that is trying to act like a goose. Too much, and they will smell a dodo.</source>
        <translation>Act like a duck that is trying to act like a goose. Too much, and they will smell a dodo.</translation>
    </message>
    <message>
        <source>On the geese&apos;s side</source>
        <translation>On the geese&apos;s side</translation>
    </message>
    <message>
        <source>On the ducks&apos; side</source>
        <translation>On the ducks&apos; side</translation>
    </message>
    <message>
        <source>On nobody&apos;s side</source>
        <translation>On nobody&apos;s side</translation>
    </message>
    <message>
        <source>Geese</source>
        <translation>Geese</translation>
    </message>
    <message>
        <source>Ducks</source>
        <translation>Ducks</translation>
    </message>
    <message>
        <source>A draw: no bird is left.</source>
        <translation>A draw: no bird is left.</translation>
    </message>
    <message>
        <source>The geese win!</source>
        <translation>The geese win!</translation>
    </message>
    <message>
        <source>The ducks win!</source>
        <translation>The ducks win!</translation>
    </message>
    <message>
        <source>The %1 wins!</source>
        <translation>The %1 wins!</translation>
    </message>
    <message>
        <source>Ducks are hiding among the geese, and they kill by night.
By day you talk it over and vote one bird out of the pond.
The geese must be rid of every killer before the ducks match them in number.</source>
        <translation>Ducks are hiding among the geese, and they kill by night.
By day you talk it over and vote one bird out of the pond.
The geese must be rid of every killer before the ducks match them in number.</translation>
    </message>
    <message>
        <source>Sheriff Goose</source>
        <translation>Sheriff Goose</translation>
    </message>
    <message>
        <source>Each night you may kill a bird. If the one that dies is on the geese&apos;s side, you die too.</source>
        <translation>Each night you may kill a bird. If the one that dies is on the geese&apos;s side, you die too.</translation>
    </message>
    <message>
        <source>A wrong shot costs the geese two birds. Wait until you are sure.</source>
        <translation>A wrong shot costs the geese two birds. Wait until you are sure.</translation>
    </message>
    <message>
        <source>Vigilante Goose</source>
        <translation>Vigilante Goose</translation>
    </message>
    <message>
        <source>Once in the game you may kill a bird at night, at no risk to yourself.</source>
        <translation>Once in the game you may kill a bird at night, at no risk to yourself.</translation>
    </message>
    <message>
        <source>A shot that you take to the grave helps nobody. Use it before the end.</source>
        <translation>A shot that you take to the grave helps nobody. Use it before the end.</translation>
    </message>
    <message>
        <source>Bodyguard Goose</source>
        <translation>Bodyguard Goose</translation>
    </message>
    <message>
        <source>Each night you may guard another bird. If it is attacked, you die in its place.</source>
        <translation>Each night you may guard another bird. If it is attacked, you die in its place.</translation>
    </message>
    <message>
        <source>Your life is well spent on a detective who has spoken up.</source>
        <translation>Your life is well spent on a detective who has spoken up.</translation>
    </message>
    <message>
        <source>Canadian Goose</source>
        <translation>Canadian Goose</translation>
    </message>
    <message>
        <source>If you are killed at night, dawn tells everyone who did it.</source>
        <translation>If you are killed at night, dawn tells everyone who did it.</translation>
    </message>
    <message>
        <source>You are the bait. Pass for a detective, and let them come for you.</source>
        <translation>You are the bait. Pass for a detective, and let them come for you.</translation>
    </message>
    <message>
        <source>Spy Duck</source>
        <translation>Spy Duck</translation>
    </message>
    <message>
        <source>You kill as a duck. If you alone vote for a bird, your next card shows its role.</source>
        <translation>You kill as a duck. If you alone vote for a bird, your next card shows its role.</translation>
    </message>
    <message>
        <source>When the vote is safe anyway, spend your ballot on a bird that nobody has named.</source>
        <translation>When the vote is safe anyway, spend your ballot on a bird that nobody has named.</translation>
    </message>
    <message>
        <source>Professional Duck</source>
        <translation>Professional Duck</translation>
    </message>
    <message>
        <source>You kill as a duck, and a detective always finds you harmless.</source>
        <translation>You kill as a duck, and a detective always finds you harmless.</translation>
    </message>
    <message>
        <source>Do the flock&apos;s killing yourself, and invite the detective to check on you.</source>
        <translation>Do the flock&apos;s killing yourself, and invite the detective to check on you.</translation>
    </message>
    <message>
        <source>Vulture</source>
        <translation>Vulture</translation>
    </message>
    <message>
        <source>Each round you may eat a dead bird. From the next round on, nobody can examine it.</source>
        <translation>Each round you may eat a dead bird. From the next round on, nobody can examine it.</translation>
    </message>
    <message>
        <source>You win alone if you are alive after a vote and have eaten enough.</source>
        <translation>You win alone if you are alive after a vote and have eaten enough.</translation>
    </message>
    <message>
        <source>You need time more than anything. Keep both sides alive, and stay out of the way.</source>
        <translation>You need time more than anything. Keep both sides alive, and stay out of the way.</translation>
    </message>
    <message>
        <source>Pigeon</source>
        <translation>Pigeon</translation>
    </message>
    <message>
        <source>Each night you may infect a bird. It notices nothing.</source>
        <translation>Each night you may infect a bird. It notices nothing.</translation>
    </message>
    <message>
        <source>You win alone when every other living bird is infected.</source>
        <translation>You win alone when every other living bird is infected.</translation>
    </message>
    <message>
        <source>Infect those who will last, and vote out the ones you have not reached.</source>
        <translation>Infect those who will last, and vote out the ones you have not reached.</translation>
    </message>
</context>
<context>
    <name>fowl::RulesPanel</name>
    <message>
        <source>Dealing</source>
        <translation>Dealing</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>At random</translation>
    </message>
    <message>
        <source>By hand, for a moderator</source>
        <translation>By hand, for a moderator</translation>
    </message>
    <message>
        <source>The night</source>
        <translation>The night</translation>
    </message>
    <message>
        <source>Sealed orders</source>
        <translation>Sealed orders</translation>
    </message>
    <message>
        <source>Role order</source>
        <translation>Role order</translation>
    </message>
    <message>
        <source>The ducks&apos; kills per night</source>
        <translation>The ducks&apos; kills per night</translation>
    </message>
    <message>
        <source>Time for discussion</source>
        <translation>Time for discussion</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>No timer</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>Voting</source>
        <translation>Voting</translation>
    </message>
    <message>
        <source>Secret ballots</source>
        <translation>Secret ballots</translation>
    </message>
    <message>
        <source>An open vote</source>
        <translation>An open vote</translation>
    </message>
    <message>
        <source>After a vote, show</source>
        <translation>After a vote, show</translation>
    </message>
    <message>
        <source>What is safe for the deck</source>
        <translation>What is safe for the deck</translation>
    </message>
    <message>
        <source>The outcome only</source>
        <translation>The outcome only</translation>
    </message>
    <message>
        <source>The counts</source>
        <translation>The counts</translation>
    </message>
    <message>
        <source>Who voted for whom</source>
        <translation>Who voted for whom</translation>
    </message>
    <message>
        <source>Least time per turn</source>
        <translation>Least time per turn</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>The laptop goes round in seat order and every turn looks the same. No moderator is needed.</source>
        <translation>The laptop goes round in seat order and every turn looks the same. No moderator is needed.</translation>
    </message>
    <message>
        <source>For a moderator, while the table has its eyes closed. The order of turns gives roles away to anyone who is looking.</source>
        <translation>For a moderator, while the table has its eyes closed. The order of turns gives roles away to anyone who is looking.</translation>
    </message>
    <message>
        <source>Saves a lap, but all see each ballot. The outcome may expose the falcon, whose ballot does not count.</source>
        <translation>Saves a lap, but all see each ballot. The outcome may expose the falcon, whose ballot does not count.</translation>
    </message>
    <message>
        <source>The laptop goes round once more. Nobody sees another&apos;s ballot.</source>
        <translation>The laptop goes round once more. Nobody sees another&apos;s ballot.</translation>
    </message>
    <message>
        <source>If it is too short, a quick turn can give a goose away.</source>
        <translation>If it is too short, a quick turn can give a goose away.</translation>
    </message>
    <message>
        <source>The counts, unless the deck has a falcon.</source>
        <translation>The counts, unless the deck has a falcon.</translation>
    </message>
    <message>
        <source>Reveals the least: who is exiled, and no more.</source>
        <translation>Reveals the least: who is exiled, and no more.</translation>
    </message>
    <message>
        <source>The counts can show that the falcon lives: it always skips.</source>
        <translation>The counts can show that the falcon lives: it always skips.</translation>
    </message>
    <message>
        <source>Shows who sticks together, and the falcon&apos;s skip by name.</source>
        <translation>Shows who sticks together, and the falcon&apos;s skip by name.</translation>
    </message>
    <message>
        <source>Chores</source>
        <translation>Chores</translation>
    </message>
    <message>
        <source>No chores</source>
        <translation>No chores</translation>
    </message>
    <message>
        <source>A chore ends each night turn</source>
        <translation>A chore ends each night turn</translation>
    </message>
    <message>
        <source>Ten seconds of a small game for everyone. The geese&apos;s points fill a hidden bar, and a full bar wins.</source>
        <translation>Ten seconds of a small game for everyone. The geese&apos;s points fill a hidden bar, and a full bar wins.</translation>
    </message>
</context>
<context>
    <name>fowl::SavedGamesDialog</name>
    <message>
        <source>Saved games</source>
        <translation>Saved games</translation>
    </message>
    <message>
        <source>Nothing here yet. Every game is saved as it is played.</source>
        <translation>Nothing here yet. Every game is saved as it is played.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Unfinished, in round %1</source>
        <translation>Unfinished, in round %1</translation>
    </message>
    <message>
        <source>Open the recap</source>
        <translation>Open the recap</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Delete this game for good?</source>
        <translation>Delete this game for good?</translation>
    </message>
</context>
<context>
    <name>fowl::ScoreDialog</name>
    <message>
        <source>The result</source>
        <translation>The result</translation>
    </message>
    <message>
        <source>Play again?</source>
        <translation>Play again?</translation>
    </message>
    <message>
        <source>A new best score!</source>
        <translation>A new best score!</translation>
    </message>
    <message>
        <source>Number %1 in the best scores.</source>
        <translation>Number %1 in the best scores.</translation>
    </message>
</context>
<context>
    <name>fowl::SetupDialog</name>
    <message>
        <source>Set up a game</source>
        <translation>Set up a game</translation>
    </message>
    <message>
        <source>Players, in seat order</source>
        <translation>Players, in seat order</translation>
    </message>
    <message>
        <source>New player&apos;s name</source>
        <translation>New player&apos;s name</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Propose a deck</source>
        <translation>Propose a deck</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>House rules</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Name, then Enter</source>
        <translation>Name, then Enter</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Paste a list</translation>
    </message>
    <message>
        <source>Copy a list of names first.</source>
        <translation>Copy a list of names first.</translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation>Add a bot</translation>
    </message>
    <message numerus="yes">
        <source>A small table? Add %n bot(s)</source>
        <translation>
            <numerusform>A small table? Add %n bot</numerusform>
            <numerusform>A small table? Add %n bots</numerusform>
        </translation>
    </message>
    <message>
        <source>Eight more roles</source>
        <translation>Eight more roles</translation>
    </message>
</context>
<context>
    <name>fowl::SetupMenu</name>
    <message>
        <source>The game begins!!</source>
        <translation>The game begins!!</translation>
    </message>
    <message>
        <source>The game cannot start!!</source>
        <translation>The game cannot start!!</translation>
    </message>
    <message>
        <source>--------------Game setup---------------
1. Add a player
2. Set the ducks&apos; kill limit per round
3. Start the game!
---------------------------------------</source>
        <translation>--------------Game setup---------------
1. Add a player
2. Set the ducks&apos; kill limit per round
3. Start the game!
---------------------------------------</translation>
    </message>
    <message>
        <source>Enter a menu number</source>
        <translation>Enter a menu number</translation>
    </message>
    <message>
        <source>The menu has entries 1, 2 and 3.</source>
        <translation>The menu has entries 1, 2 and 3.</translation>
    </message>
    <message>
        <source>A game can have at most %1 players.</source>
        <translation>A game can have at most %1 players.</translation>
    </message>
    <message>
        <source>Enter the player&apos;s name</source>
        <translation>Enter the player&apos;s name</translation>
    </message>
    <message>
        <source>Enter a role number</source>
        <translation>Enter a role number</translation>
    </message>
    <message>
        <source>A game can have only one %1.</source>
        <translation>A game can have only one %1.</translation>
    </message>
    <message>
        <source>Enter a value</source>
        <translation>Enter a value</translation>
    </message>
    <message>
        <source>The kill limit must be at least 1.</source>
        <translation>The kill limit must be at least 1.</translation>
    </message>
</context>
<context>
    <name>fowl::SimulateCommand</name>
    <message>
        <source>The roles, such as duck=2,detective=1,goose=5.</source>
        <translation>The roles, such as duck=2,detective=1,goose=5.</translation>
    </message>
    <message>
        <source>How many games to play. The default is 10000.</source>
        <translation>How many games to play. The default is 10000.</translation>
    </message>
    <message>
        <source>The same seed gives the same result. The default is 1.</source>
        <translation>The same seed gives the same result. The default is 1.</translation>
    </message>
    <message>
        <source>The ducks&apos; kills per night. The default is 1.</source>
        <translation>The ducks&apos; kills per night. The default is 1.</translation>
    </message>
    <message>
        <source>How everyone plays. The default is sharp.</source>
        <translation>How everyone plays. The default is sharp.</translation>
    </message>
    <message>
        <source>How the geese play, if not like the rest.</source>
        <translation>How the geese play, if not like the rest.</translation>
    </message>
    <message>
        <source>How the ducks play, if not like the rest.</source>
        <translation>How the ducks play, if not like the rest.</translation>
    </message>
    <message>
        <source>How many cores to use. The default is all of them.</source>
        <translation>How many cores to use. The default is all of them.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Print the result as JSON.</translation>
    </message>
    <message>
        <source>Give a deck, such as --deck duck=2,detective=1,goose=5</source>
        <translation>Give a deck, such as --deck duck=2,detective=1,goose=5</translation>
    </message>
    <message>
        <source>There is no role %1. The roles are: %2.</source>
        <translation>There is no role %1. The roles are: %2.</translation>
    </message>
    <message>
        <source>The deck names %1 twice.</source>
        <translation>The deck names %1 twice.</translation>
    </message>
    <message>
        <source>%1 takes a whole number from %2 to %3, not %4.</source>
        <translation>%1 takes a whole number from %2 to %3, not %4.</translation>
    </message>
    <message>
        <source>There is no level %1. Use lottery, casual or sharp.</source>
        <translation>There is no level %1. Use lottery, casual or sharp.</translation>
    </message>
    <message>
        <source>With this deck the game is over before it begins. %1</source>
        <translation>With this deck the game is over before it begins. %1</translation>
    </message>
    <message>
        <source>A deck holds 1 to %1 cards.</source>
        <translation>A deck holds 1 to %1 cards.</translation>
    </message>
    <message>
        <source>Games: %1. Shares of wins, with 95% confidence intervals:</source>
        <translation>Games: %1. Shares of wins, with 95% confidence intervals:</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Draw</translation>
    </message>
    <message>
        <source>Unfinished after %1 rounds</source>
        <translation>Unfinished after %1 rounds</translation>
    </message>
    <message>
        <source>Play with chores.</source>
        <translation>Play with chores.</translation>
    </message>
</context>
<context>
    <name>fowl::SnakeField</name>
    <message>
        <source>Hint (H)</source>
        <translation>Hint (H)</translation>
    </message>
    <message>
        <source>Undo (Z)</source>
        <translation>Undo (Z)</translation>
    </message>
    <message>
        <source>Start over (R)</source>
        <translation>Start over (R)</translation>
    </message>
    <message>
        <source>New puzzle (N)</source>
        <translation>New puzzle (N)</translation>
    </message>
</context>
<context>
    <name>fowl::SnakeOptions</name>
    <message>
        <source>Trail</source>
        <translation>Trail</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Arcade</source>
        <translation>Arcade</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Slow</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Fast</translation>
    </message>
    <message>
        <source>1 player</source>
        <translation>1 player</translation>
    </message>
    <message>
        <source>2 players</source>
        <translation>2 players</translation>
    </message>
</context>
<context>
    <name>fowl::SnakePage</name>
    <message>
        <source>Snake</source>
        <translation>Snake</translation>
    </message>
    <message>
        <source>Fill the whole pond, one cell at a time. Touch the bank or your own body, and the game is over.</source>
        <translation>Fill the whole pond, one cell at a time. Touch the bank or your own body, and the game is over.</translation>
    </message>
    <message>
        <source>Move with the arrows or WASD, or click.</source>
        <translation>Move with the arrows or WASD, or click.</translation>
    </message>
    <message>
        <source>Fill every cell between the rocks. There is always a way.</source>
        <translation>Fill every cell between the rocks. There is always a way.</translation>
    </message>
    <message>
        <source>Move with the arrows or WASD, or drag. Click the body to go back there.</source>
        <translation>Move with the arrows or WASD, or drag. Click the body to go back there.</translation>
    </message>
    <message>
        <source>Catch fish to grow. Keep clear of the bank and of yourself. Steer with the arrows or WASD.</source>
        <translation>Catch fish to grow. Keep clear of the bank and of yourself. Steer with the arrows or WASD.</translation>
    </message>
    <message>
        <source>Green steers with WASD, and Pink with the arrows. The first to crash loses.</source>
        <translation>Green steers with WASD, and Pink with the arrows. The first to crash loses.</translation>
    </message>
    <message>
        <source>The pond</source>
        <translation>The pond</translation>
    </message>
    <message>
        <source>Filled %1 / %2</source>
        <translation>Filled %1 / %2</translation>
    </message>
    <message>
        <source>Worth %1</source>
        <translation>Worth %1</translation>
    </message>
    <message>
        <source>Lost? Ask me for a hint.</source>
        <translation>Lost? Ask me for a hint.</translation>
    </message>
    <message>
        <source>Press a direction to start</source>
        <translation>Press a direction to start</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Length %1</source>
        <translation>Length %1</translation>
    </message>
    <message>
        <source>Green %1</source>
        <translation>Green %1</translation>
    </message>
    <message>
        <source>Pink %1</source>
        <translation>Pink %1</translation>
    </message>
    <message>
        <source>Pond filled!</source>
        <translation>Pond filled!</translation>
    </message>
    <message>
        <source>No way on!</source>
        <translation>No way on!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Bump!</translation>
    </message>
    <message>
        <source>You filled %1 of %2 cells.</source>
        <translation>You filled %1 of %2 cells.</translation>
    </message>
    <message>
        <source>Hints: %1</source>
        <translation>Hints: %1</translation>
    </message>
    <message>
        <source>Moves taken back: %1</source>
        <translation>Moves taken back: %1</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Solved!</translation>
    </message>
    <message>
        <source>A draw!</source>
        <translation>A draw!</translation>
    </message>
    <message>
        <source>Green wins!</source>
        <translation>Green wins!</translation>
    </message>
    <message>
        <source>Pink wins!</source>
        <translation>Pink wins!</translation>
    </message>
</context>
<context>
    <name>fowl::StatementDialog</name>
    <message>
        <source>Speak to the table</source>
        <translation>Speak to the table</translation>
    </message>
    <message>
        <source>Who speaks</source>
        <translation>Who speaks</translation>
    </message>
    <message>
        <source>What to say</source>
        <translation>What to say</translation>
    </message>
    <message>
        <source>Say it</source>
        <translation>Say it</translation>
    </message>
    <message>
        <source>Propose a vote</source>
        <translation>Propose a vote</translation>
    </message>
    <message>
        <source>Accuse a bird</source>
        <translation>Accuse a bird</translation>
    </message>
    <message>
        <source>Claim a role</source>
        <translation>Claim a role</translation>
    </message>
    <message>
        <source>Clue: it had killed</source>
        <translation>Clue: it had killed</translation>
    </message>
    <message>
        <source>Clue: it was harmless</source>
        <translation>Clue: it was harmless</translation>
    </message>
    <message>
        <source>Clue: its role</source>
        <translation>Clue: its role</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Pick what to say, and about whom. Lying is allowed.</source>
        <translation>Pick what to say, and about whom. Lying is allowed.</translation>
    </message>
</context>
<context>
    <name>fowl::Subcommand</name>
    <message>
        <source>Move with w, a, s or d.</source>
        <translation>Move with w, a, s or d.</translation>
    </message>
    <message>
        <source>Play Snake: fill a 5x5 board, moving with w, a, s and d.</source>
        <translation>Play Snake: fill a 5x5 board, moving with w, a, s and d.</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Commands:</translation>
    </message>
    <message>
        <source>Each has its own --help. With none, the game is played.</source>
        <translation>Each has its own --help. With none, the game is played.</translation>
    </message>
    <message>
        <source>Missing argument %1.</source>
        <translation>Missing argument %1.</translation>
    </message>
    <message>
        <source>This game is not over, and its recap would give roles away.</source>
        <translation>This game is not over, and its recap would give roles away.</translation>
    </message>
    <message>
        <source>Print the recap of a finished game.</source>
        <translation>Print the recap of a finished game.</translation>
    </message>
    <message>
        <source>A game that the desktop edition has saved.</source>
        <translation>A game that the desktop edition has saved.</translation>
    </message>
    <message>
        <source>Let bots play a deck many times, and print who won.</source>
        <translation>Let bots play a deck many times, and print who won.</translation>
    </message>
    <message>
        <source>List all roles.</source>
        <translation>List all roles.</translation>
    </message>
</context>
<context>
    <name>fowl::TalkPanel</name>
    <message>
        <source>What has been said</source>
        <translation>What has been said</translation>
    </message>
    <message>
        <source>Speak…</source>
        <translation>Speak…</translation>
    </message>
</context>
<context>
    <name>fowl::TimerPanel</name>
    <message>
        <source>+30 s</source>
        <translation>+30 s</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>No timer</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Resume</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>fowl::TopBar</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Second look: %1</source>
        <translation>Second look: %1</translation>
    </message>
    <message>
        <source>Left the game: %1</source>
        <translation>Left the game: %1</translation>
    </message>
</context>
<context>
    <name>fowl::VerdictPage</name>
    <message>
        <source>A bird is exiled only if it alone has the most votes.</source>
        <translation>A bird is exiled only if it alone has the most votes.</translation>
    </message>
    <message>
        <source>The ballots are in…</source>
        <translation>The ballots are in…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continue</translation>
    </message>
    <message numerus="yes">
        <source>%n skip(s)</source>
        <translation>
            <numerusform>%n skip</numerusform>
            <numerusform>%n skips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fowl::WordFileError</name>
    <message>
        <source>The file cannot be read.</source>
        <translation>The file cannot be read.</translation>
    </message>
    <message>
        <source>A word list can be at most %1 MB.</source>
        <translation>A word list can be at most %1 MB.</translation>
    </message>
    <message>
        <source>This is not a plain text file. Save the list as text or CSV.</source>
        <translation>This is not a plain text file. Save the list as text or CSV.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8, UTF-16 or CP949. Save it again as UTF-8.</source>
        <translation>The file is not in UTF-8, UTF-16 or CP949. Save it again as UTF-8.</translation>
    </message>
    <message>
        <source>The file has no word of up to %1 characters. Put each word on its own line, or separate them with commas.</source>
        <translation>The file has no word of up to %1 characters. Put each word on its own line, or separate them with commas.</translation>
    </message>
</context>
<context>
    <name>fowl::WordLists</name>
    <message>
        <source>Only the column &apos;%1&apos; was read.</source>
        <translation>Only the column &apos;%1&apos; was read.</translation>
    </message>
    <message>
        <source>Words read: %1. Left out: %2, for being over %3 characters long or having a character that cannot be read.</source>
        <translation>Words read: %1. Left out: %2, for being over %3 characters long or having a character that cannot be read.</translation>
    </message>
    <message>
        <source>%1 cannot be used as a word list.
%2</source>
        <translation>%1 cannot be used as a word list.
%2</translation>
    </message>
</context>
<context>
    <name>fowl::WordReader</name>
    <message>
        <source>The input has a word of over 1 KB.</source>
        <translation>The input has a word of over 1 KB.</translation>
    </message>
    <message>
        <source>The input ended before the game did.</source>
        <translation>The input ended before the game did.</translation>
    </message>
    <message>
        <source>The input is not UTF-8. Korean Windows saves text as CP949: save the file again as UTF-8.</source>
        <translation>The input is not UTF-8. Korean Windows saves text as CP949: save the file again as UTF-8.</translation>
    </message>
</context>
<context>
    <name>fowl::snake::PuzzleBoard</name>
    <message>
        <source>No way on. Take a move back.</source>
        <translation>No way on. Take a move back.</translation>
    </message>
    <message numerus="yes">
        <source>The board can no longer be filled. Take back %n move(s).</source>
        <translation>
            <numerusform>The board can no longer be filled. Take back %n move.</numerusform>
            <numerusform>The board can no longer be filled. Take back %n moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>Go up.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <translation>Go right.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>Go down.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>Go left.</translation>
    </message>
</context>
</TS>

<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>surefoot::HistoryTab</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::RecordsView</name>
    <message numerus="yes">
        <source>Delete %Ln game(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Delete %Ln game? This cannot be undone.</numerusform>
            <numerusform>Delete %Ln games? This cannot be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::candy::CandyPage</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln swap</numerusform>
            <numerusform>%Ln swaps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::candy::ReviewTexts</name>
    <message numerus="yes">
        <source>%Ln swap(s)</source>
        <translation>
            <numerusform>%Ln swap</numerusform>
            <numerusform>%Ln swaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln swap(s) to spare</source>
        <translation>
            <numerusform>%Ln swap to spare</numerusform>
            <numerusform>%Ln swaps to spare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardReader</name>
    <message numerus="yes">
        <source>%Ln tile(s) opened.</source>
        <translation>
            <numerusform>%Ln tile opened.</numerusform>
            <numerusform>%Ln tiles opened.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTab</name>
    <message numerus="yes">
        <source>Too many mines for a clear 3×3 start: at most %Ln fit.</source>
        <translation>
            <numerusform>Too many mines for a clear 3×3 start: at most %Ln fits.</numerusform>
            <numerusform>Too many mines for a clear 3×3 start: at most %Ln fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too many mines for a safe start: at most %Ln fit.</source>
        <translation>
            <numerusform>Too many mines for a safe start: at most %Ln fits.</numerusform>
            <numerusform>Too many mines for a safe start: at most %Ln fit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Density %1%. From 0 to %Ln mine(s) fit.</source>
        <translation>
            <numerusform>Density %1%. From 0 to %Ln mine fit.</numerusform>
            <numerusform>Density %1%. From 0 to %Ln mines fit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::BoardTextReader</name>
    <message numerus="yes">
        <source>There are more rows than the %n that the header gives.</source>
        <translation>
            <numerusform>There are more rows than the %n that the header gives.</numerusform>
            <numerusform>There are more rows than the %n that the header gives.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board ends after %n row(s), but its header gives %1.</source>
        <translation>
            <numerusform>The board ends after %n row, but its header gives %1.</numerusform>
            <numerusform>The board ends after %n rows, but its header gives %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The row has %n tile(s), but the header gives %1.</source>
        <translation>
            <numerusform>The row has %n tile, but the header gives %1.</numerusform>
            <numerusform>The row has %n tiles, but the header gives %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::Explain</name>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s), and at how many mines are left.</source>
        <translation>
            <numerusform>Look at the %Ln lit number, and at how many mines are left.</numerusform>
            <numerusform>Look at the %Ln lit numbers, and at how many mines are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln lit number(s) together.</source>
        <translation>
            <numerusform>Look at the %Ln lit number together.</numerusform>
            <numerusform>Look at the %Ln lit numbers together.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more number(s)</source>
        <translation>
            <numerusform>%Ln more number</numerusform>
            <numerusform>%Ln more numbers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the count of %Ln mine(s)</source>
        <translation>
            <numerusform>the count of %Ln mine</numerusform>
            <numerusform>the count of %Ln mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::InsightText</name>
    <message numerus="yes">
        <source>There are too few games to judge by: play %Ln more game(s).</source>
        <translation>
            <numerusform>There are too few games to judge by: play %Ln more game.</numerusform>
            <numerusform>There are too few games to judge by: play %Ln more games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LayoutText</name>
    <message numerus="yes">
        <source>The rows hold %n mine(s), but the header gives %1.</source>
        <translation>
            <numerusform>The rows hold %n mine, but the header gives %1.</numerusform>
            <numerusform>The rows hold %n mines, but the header gives %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::LineReader</name>
    <message numerus="yes">
        <source>The line is longer than %n character(s).</source>
        <translation>
            <numerusform>The line is longer than %n character.</numerusform>
            <numerusform>The line is longer than %n characters.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNames</name>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln mine</numerusform>
            <numerusform>%1×%2, %Ln mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MinesNotices</name>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>At most %Ln fits beside a clear start.</numerusform>
            <numerusform>At most %Ln fit beside a clear start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s) and any grade</source>
        <translation>
            <numerusform>Use %Ln mine and any grade</numerusform>
            <numerusform>Use %Ln mines and any grade</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %Ln mine(s)</source>
        <translation>
            <numerusform>Use %Ln mine</numerusform>
            <numerusform>Use %Ln mines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mistake(s)</source>
        <translation>
            <numerusform>%Ln mistake</numerusform>
            <numerusform>%Ln mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>It took %Ln click; %L1 would have done.</numerusform>
            <numerusform>It took %Ln clicks; %L1 would have done.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You took %Ln click(s); %L1 would have done.</source>
        <translation>
            <numerusform>You took %Ln click; %L1 would have done.</numerusform>
            <numerusform>You took %Ln clicks; %L1 would have done.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::MistakesActivity</name>
    <message numerus="yes">
        <source>It comes back in %Ln day(s).</source>
        <translation>
            <numerusform>It comes back in %Ln day.</numerusform>
            <numerusform>It comes back in %Ln days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::mines::ProofText</name>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>This %n already touches its mine, so its other tiles are safe.</numerusform>
            <numerusform>This %n already touches its %n mines, so its other tiles are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>This %n touches only %n unopened tile, so that tile is a mine.</numerusform>
            <numerusform>This %n touches only %n unopened tiles, so each is a mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leave out the tiles that are proved safe, and this %n touches only %n tile(s). So each is a mine.</source>
        <translation>
            <numerusform>Leave out the tiles that are proved safe, and this %n touches only %n tile. So that tile is a mine.</numerusform>
            <numerusform>Leave out the tiles that are proved safe, and this %n touches only %n tiles. So each is a mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mine(s) are left on the whole board.</source>
        <translation>
            <numerusform>%Ln mine is left on the whole board.</numerusform>
            <numerusform>%Ln mines are left on the whole board.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 needs %n mine(s).</source>
        <translation>
            <numerusform>This %1 needs %n mine.</numerusform>
            <numerusform>This %1 needs %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %1 already touches %n known mine(s), so it acts as a %2.</source>
        <translation>
            <numerusform>This %1 already touches %n known mine, so it acts as a %2.</numerusform>
            <numerusform>This %1 already touches %n known mines, so it acts as a %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So its tiles, group %1, hold exactly %n mine(s).</source>
        <translation>
            <numerusform>So its tiles, group %1, hold exactly %n mine.</numerusform>
            <numerusform>So its tiles, group %1, hold exactly %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 is some of its tiles, so it holds at most %n mine(s).</source>
        <translation>
            <numerusform>Group %1 is some of its tiles, so it holds at most %n mine.</numerusform>
            <numerusform>Group %1 is some of its tiles, so it holds at most %n mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %Ln mine(s) for the %Ln other tile(s) of group %1, so each is a mine.</source>
        <translation>
            <numerusform>That leaves a mine for the one other tile of group %1.</numerusform>
            <numerusform>That leaves %Ln mines for the %Ln other tiles of group %1, so each is a mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves none, so the %Ln other tile(s) of group %1 are safe.</source>
        <translation>
            <numerusform>That leaves none, so the other tile of group %1 is safe.</numerusform>
            <numerusform>That leaves none, so the %Ln other tiles of group %1 are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>Group %1 holds exactly %Ln mine.</numerusform>
            <numerusform>Group %1 holds exactly %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>Group %1 holds at most %Ln mine.</numerusform>
            <numerusform>Group %1 holds at most %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>Group %1 holds at least %Ln mine.</numerusform>
            <numerusform>Group %1 holds at least %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds exactly %Ln mine(s).</source>
        <translation>
            <numerusform>So group %1 holds exactly %Ln mine.</numerusform>
            <numerusform>So group %1 holds exactly %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at most %Ln mine(s).</source>
        <translation>
            <numerusform>So group %1 holds at most %Ln mine.</numerusform>
            <numerusform>So group %1 holds at most %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So group %1 holds at least %Ln mine(s).</source>
        <translation>
            <numerusform>So group %1 holds at least %Ln mine.</numerusform>
            <numerusform>So group %1 holds at least %Ln mines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %Ln of its tiles lie(s) outside group %1.</source>
        <translation>
            <numerusform>Only one of its tiles lies outside group %1.</numerusform>
            <numerusform>Only %Ln of its tiles lie outside group %1.</numerusform>
        </translation>
    </message>
</context>
</TS>

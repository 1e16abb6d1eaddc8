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
        <source>This %n touches only %n unopened tile(s), so each is a mine.</source>
        <translation>
            <numerusform>This %n touches only %n unopened tile, so that tile is a mine.</numerusform>
            <numerusform>This %n touches only %n unopened tiles, so each is a mine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This %n already touches its %n mine(s), so its other tiles are safe.</source>
        <translation>
            <numerusform>This %n already touches its mine, so its other tiles are safe.</numerusform>
            <numerusform>This %n already touches its %n mines, so its other tiles are safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way to meet these %Ln number(s) at once leaves this tile safe.</source>
        <translation>
            <numerusform>Every way to meet these %Ln number at once leaves this tile safe.</numerusform>
            <numerusform>Every way to meet these %Ln numbers at once leaves this tile safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way to meet these %Ln number(s) at once puts a mine on this tile.</source>
        <translation>
            <numerusform>Every way to meet these %Ln number at once puts a mine on this tile.</numerusform>
            <numerusform>Every way to meet these %Ln numbers at once puts a mine on this tile.</numerusform>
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
    <message numerus="yes">
        <source>The tiles that both numbers touch must hold %n mine(s). That is all that the %1 beside this tile still needs, so this tile is safe.</source>
        <translation>
            <numerusform>The tiles that both numbers touch must hold %n mine. That is all that the %1 beside this tile still needs, so this tile is safe.</numerusform>
            <numerusform>The tiles that both numbers touch must hold %n mines. That is all that the %1 beside this tile still needs, so this tile is safe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tiles that both numbers touch can hold only %n mine(s). So the %1 beside this tile needs a mine on each of its other tiles.</source>
        <translation>
            <numerusform>The tiles that both numbers touch can hold only %n mine. So the %1 beside this tile needs a mine on each of its other tiles.</numerusform>
            <numerusform>The tiles that both numbers touch can hold only %n mines. So the %1 beside this tile needs a mine on each of its other tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mine count decides: if this tile were a mine, the numbers could not be met with exactly the %Ln mine(s) left.</source>
        <translation>
            <numerusform>The mine count decides: if this tile were a mine, the numbers could not be met with exactly the %Ln mine left.</numerusform>
            <numerusform>The mine count decides: if this tile were a mine, the numbers could not be met with exactly the %Ln mines left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The mine count decides: the tiles around these numbers must hold all %Ln mine(s) left, so this tile is safe.</source>
        <translation>
            <numerusform>The mine count decides: the tiles around these numbers must hold the %Ln mine left, so this tile is safe.</numerusform>
            <numerusform>The mine count decides: the tiles around these numbers must hold all %Ln mines left, so this tile is safe.</numerusform>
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
</context>
</TS>

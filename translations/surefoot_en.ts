<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>surefoot::MinesPage</name>
    <message numerus="yes">
        <source>At most %Ln fit beside a clear start.</source>
        <translation>
            <numerusform>At most %Ln fits beside a clear start.</numerusform>
            <numerusform>At most %Ln fit beside a clear start.</numerusform>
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
<context>
    <name>surefoot::Names</name>
    <message numerus="yes">
        <source>%1×%2, %Ln mine(s)</source>
        <translation>
            <numerusform>%1×%2, %Ln mine</numerusform>
            <numerusform>%1×%2, %Ln mines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>surefoot::SettingsDialog</name>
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
</TS>

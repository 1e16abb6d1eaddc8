; The installer, for one user and with no administrator. build.sh gives it VERSION, FILES (the
; folder to install), REMOVAL (a file of commands that delete just those) and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name Surefoot
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Surefoot"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Surefoot"
!define CLASSES "Software\Classes"
!define TYPE Surefoot.Replay
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON ..\icons\surefoot.ico
!define MUI_UNICON ..\icons\surefoot.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\surefoot.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language picks one. The words are those that come with NSIS.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Arabic
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Indonesian
!insertmacro MUI_LANGUAGE Italian
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_LANGUAGE Polish
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE TradChinese
!insertmacro MUI_LANGUAGE Turkish
!insertmacro MUI_LANGUAGE Vietnamese

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Surefoot
VIAddVersionKey /LANG=0 FileDescription "Surefoot's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Surefoot developers, under the MIT licence"

!macro ForEachEnding ACTION
    !insertmacro ${ACTION} abf
    !insertmacro ${ACTION} avf
    !insertmacro ${ACTION} evf
    !insertmacro ${ACTION} mbf
    !insertmacro ${ACTION} mvf
    !insertmacro ${ACTION} rawvf
    !insertmacro ${ACTION} rmv
    !insertmacro ${ACTION} sfrace
    System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

; A type that another program has stays with it, and Surefoot is offered under "Open with".
!macro Register ENDING
    WriteRegStr HKCU "${CLASSES}\.${ENDING}\OpenWithProgids" ${TYPE} ""
    ReadRegStr $0 HKCR ".${ENDING}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\.${ENDING}" "" ${TYPE}
    ${EndIf}
!macroend

!macro Unregister ENDING
    DeleteRegValue HKCU "${CLASSES}\.${ENDING}\OpenWithProgids" ${TYPE}
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${ENDING}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\.${ENDING}" ""
    ${If} $0 == ${TYPE}
        DeleteRegValue HKCU "${CLASSES}\.${ENDING}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${ENDING}"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Surefoot.lnk" "$INSTDIR\surefoot.exe"

    WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "Minesweeper replay"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\surefoot.exe,0"
    WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\surefoot.exe" --show-errors "%1"'
    !insertmacro ForEachEnding Register

    WriteRegStr HKCU "${ENTRY}" DisplayName Surefoot
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\surefoot.exe"
    WriteRegStr HKCU "${ENTRY}" Publisher "The Surefoot developers"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

; Only what was installed goes, so the history stays, also in a "data" folder beside the game.
Section Uninstall
    !include "${REMOVAL}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Surefoot.lnk"
    DeleteRegKey HKCU "${CLASSES}\${TYPE}"
    !insertmacro ForEachEnding Unregister
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd

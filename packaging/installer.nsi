; The per-user installer. windows.py defines the names in capitals that are not defined here.
Target ${TARGET}
SetCompressor lzma
RequestExecutionLevel user
ManifestDPIAware true

!include LogicLib.nsh
!include MUI2.nsh

!define CLASSES "Software\Classes"
!define KIND "Veilkeeper.Campaign"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Veilkeeper"
!define UNINSTALLER "$INSTDIR\Uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\Veilkeeper.lnk"

Name Veilkeeper
BrandingText "Veilkeeper ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Veilkeeper"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Veilkeeper
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Veilkeeper Setup"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_DIRECTORYPAGE_TEXT_TOP "Veilkeeper is installed for you alone, with an entry in the Start menu, and opens \
    .veil files. Your campaigns are kept in another folder, and an update leaves them as they are."
!define MUI_FINISHPAGE_RUN "$INSTDIR\${WINDOWED}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "The program will be removed. Your campaigns, backups and settings will stay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing. Going on would leave half of it behind.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Veilkeeper is running. Close it, then choose Retry." /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Abort "Veilkeeper is running. Nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

!macro TellExplorerOfFileTypes
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro WaitUntilClosed "${WINDOWED}"
    !insertmacro WaitUntilClosed "${CONSOLE}"
    ; Only the older version knows its own files, and Qt would load a plug-in that it left.
    ${If} ${FileExists} "${UNINSTALLER}"
    ${AndIf} ${FileExists} "$INSTDIR\${WINDOWED}"
        ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}"
    WriteUninstaller "${UNINSTALLER}"
    ; A shortcut starts its program in this folder, which file dialogs then offer.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "${SHORTCUT}" "$INSTDIR\${WINDOWED}"

    WriteRegStr HKCU "${CLASSES}\.veil" "" "${KIND}"
    WriteRegStr HKCU "${CLASSES}\${KIND}" "" "Veilkeeper campaign"
    WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "$INSTDIR\${WINDOWED},0"
    WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"$INSTDIR\${WINDOWED}" "%1"'
    !insertmacro TellExplorerOfFileTypes

    WriteRegStr HKCU "${LISTING}" DisplayName Veilkeeper
    WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\${WINDOWED},0"
    WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${LISTING}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${LISTING}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTING}" NoModify 1
    WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed "${WINDOWED}"
    !insertmacro WaitUntilClosed "${CONSOLE}"
    !include "${REMOVAL}"
    Delete "${UNINSTALLER}"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"

    ; Another program may have taken the file type since.
    ReadRegStr $0 HKCU "${CLASSES}\.veil" ""
    ${If} $0 == "${KIND}"
        DeleteRegKey HKCU "${CLASSES}\.veil"
    ${EndIf}
    DeleteRegKey HKCU "${CLASSES}\${KIND}"
    DeleteRegKey HKCU "${LISTING}"
    !insertmacro TellExplorerOfFileTypes
SectionEnd

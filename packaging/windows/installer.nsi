; Installs for the current user. shipping/windows.py supplies every ${NAME} that is not defined here,
; and every sentence, from sentences.toml. The system's language chooses among them.
;   /S          no questions; exits with 2 if the game is running
;   /PORTABLE   only the files: no shortcut, uninstaller or registry entry
;   /D=folder   last, and without quotes

; Debian's NSIS can make a 64-bit installer, which is all that a 64-bit wine runs. NSIS on Windows cannot.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
AllowSkipFiles off
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define PROGRAM "$INSTDIR\${NAME}.exe"
!define SHORTCUT "$SMPROGRAMS\${NAME}.lnk"
!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\PaleoDesktop"
!define CLASSES "Software\Classes"
!define SAVE_CLASS "PaleoDesktop.Save"
!define SET_CLASS "PaleoDesktop.Set"
!define OLDEST_BUILD 17763 ; Windows 10 version 1809, which Qt 6 needs
!define SYNCHRONIZE 0x00100000

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation

VIProductVersion "${FOUR_NUMBERS}"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "${NAME} Setup"
VIAddVersionKey CompanyName "${PUBLISHER}"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

Var Greeting

!define MUI_ICON "${FROZEN}\pictures\paleo.ico"
!define MUI_UNICON "${FROZEN}\pictures\paleo.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${FROZEN}\pictures\wizard.bmp"
!define MUI_WELCOMEPAGE_TITLE "${NAME} ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)$\n$\n$Greeting"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "$(MUI_TEXT_INSTALLING_TITLE)"
!define MUI_PAGE_HEADER_SUBTEXT "$(installing)"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(finish_title)"
!define MUI_FINISHPAGE_TEXT "$(finish)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(play_now)"
!insertmacro MUI_PAGE_FINISH
!define MUI_PAGE_HEADER_TEXT "$(MUI_UNTEXT_CONFIRM_TITLE)"
!define MUI_PAGE_HEADER_SUBTEXT "$(remove_heading)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(remove)"
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "$(MUI_UNTEXT_UNINSTALLING_TITLE)"
!define MUI_PAGE_HEADER_SUBTEXT "$(removing)"
!insertmacro MUI_UNPAGE_INSTFILES
!include /CHARSET=UTF8 "${FROZEN}\languages.nsh"
FileErrorText "$(cannot_write)" "$(cannot_write)"

!macro WaitUntilClosed
  ${Do}
    System::Call 'kernel32::OpenMutexW(i ${SYNCHRONIZE}, i 0, w "${MUTEX}") p .r0'
    ${IfThen} $0 P= 0 ${|} ${Break} ${|}
    System::Call 'kernel32::CloseHandle(p r0)'
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what we put there, and only from a folder that is ours: /D can name any.
!macro RemoveProgram
  ${If} ${FileExists} "${PROGRAM}"
    RMDir /r "$INSTDIR\_internal"
    Delete "$INSTDIR\paleo.exe"
    Delete "${PROGRAM}"
  ${EndIf}
!macroend

!macro Claim SUFFIX CLASS DESCRIPTION
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${CLASS}"
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${CLASS}" ""
  WriteRegStr HKCU "${CLASSES}\${CLASS}" "" "${DESCRIPTION}"
  WriteRegStr HKCU "${CLASSES}\${CLASS}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${CLASS}\shell\open\command" "" '"${PROGRAM}" "%1"'
!macroend

; Another program may have taken the suffix since.
!macro Release SUFFIX CLASS
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "${CLASS}"
    DeleteRegKey HKCU "${CLASSES}\${SUFFIX}"
  ${Else}
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${CLASS}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${CLASS}"
!macroend

!macro TellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)' ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
  ${If} ${IsNativeIA32}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    MessageBox MB_ICONSTOP "$(old_windows)" /SD IDOK
    Abort
  ${EndIf}
  ReadRegStr $0 HKCU "${APPS_KEY}" DisplayVersion
  ${If} $0 == ""
    StrCpy $Greeting "$(first_time)"
  ${Else}
    StrCpy $Greeting "$(replacing)"
  ${EndIf}
FunctionEnd

Function Register
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${PROGRAM}"

  !insertmacro Claim "${SAVE_SUFFIX}" "${SAVE_CLASS}" "$(save)"
  !insertmacro Claim "${SET_SUFFIX}" "${SET_CLASS}" "$(set)"
  !insertmacro TellExplorer

  WriteRegStr HKCU "${APPS_KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${APPS_KEY}" Publisher "${PUBLISHER}"
  WriteRegStr HKCU "${APPS_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
FunctionEnd

Section
  ${If} ${FileExists} "${PROGRAM}"
    !insertmacro WaitUntilClosed
  ${EndIf}
  ; An older version's cards and libraries would be loaded along with ours.
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\game\*"

  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/PORTABLE" $1
  ${If} ${Errors}
    Call Register
  ${EndIf}
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"

  !insertmacro Release "${SAVE_SUFFIX}" "${SAVE_CLASS}"
  !insertmacro Release "${SET_SUFFIX}" "${SET_CLASS}"
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd

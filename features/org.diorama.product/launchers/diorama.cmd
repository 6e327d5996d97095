@echo off
rem Opens the IDE, or runs a command: diorama --help
setlocal DisableDelayedExpansion
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java"
pushd "%~dp0plugins"
for %%j in (org.eclipse.equinox.launcher_*.jar) do set "LAUNCHER=%~dp0plugins\%%j"
for %%j in (org.diorama.cli_*.jar) do set "CLI=%~dp0plugins\%%j"
popd
set OPTIONS=-XX:MaxRAMPercentage=50 -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Djava.awt.headless=true -Dorg.eclipse.swt.image.disablement=desaturated %DIORAMA_JAVA_OPTIONS%

rem The IDE takes Eclipse's options, which are words after one hyphen, such as -data.
set "FIRST=%~1"
set "IS_IDE="
if not defined FIRST set "FIRST=-ide"
if "%FIRST:~0,1%"=="-" if not "%FIRST:~1,1%"=="-" if not "%FIRST:~2,1%"=="" set "IS_IDE=1"

rem Java knows this option from version 17 on.
set CODE=0
"%JAVA%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1
if not %ERRORLEVEL%==0 goto no_java
if defined IS_IDE goto ide
if not "%FIRST%"=="info" goto command
rem A small file is described sooner than Eclipse starts. The attempt prints nothing unless it succeeds.
"%JAVA%" -XX:TieredStopAtLevel=1 %OPTIONS% -cp "%CLI%" org.diorama.cli.QuickStart "%~dp0." %* 2>nul
if %ERRORLEVEL%==0 exit /b 0

:command
"%JAVA%" %OPTIONS% -jar "%LAUNCHER%" -application org.diorama.cli.main -data @none -nosplash %*
exit /b %ERRORLEVEL%

:no_java
echo diorama: Java 17 or later is needed, and "%JAVA%" is missing or older. Install one, or name it in JAVA_HOME.>&2
set CODE=1
goto end

:ide
if not defined DIORAMA_WORKSPACE set "DIORAMA_WORKSPACE=%USERPROFILE%\.diorama\workspace"
set "OUTPUT=%TEMP%\diorama-%RANDOM%-%TIME::=%.txt"
set "SWITCH="

:start
rem The last -data counts. A backslash at the end of a path would escape its quote.
"%JAVA%" %OPTIONS% -jar "%LAUNCHER%" -data "%DIORAMA_WORKSPACE:\=/%" %* %SWITCH% >"%OUTPUT%"
set CODE=%ERRORLEVEL%
rem Eclipse asks for a restart by exiting with 23 or 24, and prints the workspace that it then wants.
if %CODE%==23 goto restart
if %CODE%==24 goto restart
type "%OUTPUT%"
del "%OUTPUT%"

:end
rem The window of a double click would close on the message.
if defined IS_IDE if not %CODE%==0 pause
exit /b %CODE%

:restart
rem Java writes in the system's code page, and a batch file reads in the console's.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "CODE_PAGE=%%p"
for /f "tokens=3" %%p in ('reg query HKLM\SYSTEM\CurrentControlSet\Control\Nls\CodePage /v ACP') do chcp %%p >nul
set "WANTED="
set "IS_NEXT="
for /f "usebackq delims=" %%l in ("%OUTPUT%") do (
  if defined IS_NEXT set "WANTED=%%l"
  set "IS_NEXT="
  if "%%l"=="-data" set "IS_NEXT=1"
)
chcp %CODE_PAGE% >nul
if defined WANTED set SWITCH=-data "%WANTED:\=/%"
goto start

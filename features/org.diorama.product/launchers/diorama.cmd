@echo off
rem Opens the IDE, or runs a command: diorama --help
setlocal
set "BIN="
if defined JAVA_HOME set "BIN=%JAVA_HOME%\bin\"
if not defined DIORAMA_WORKSPACE set "DIORAMA_WORKSPACE=%USERPROFILE%\.diorama\workspace"
pushd "%~dp0plugins"
for %%j in (org.eclipse.equinox.launcher_*.jar) do set "LAUNCHER=%~dp0plugins\%%j"
popd
set OPTIONS=-XX:MaxRAMPercentage=50 -XX:+IgnoreUnrecognizedVMOptions --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Djava.awt.headless=true %DIORAMA_JAVA_OPTIONS%
if "%~1"=="" goto ide
"%BIN%java" %OPTIONS% -jar "%LAUNCHER%" -application org.diorama.cli.main -data @none -nosplash %*
exit /b %ERRORLEVEL%

:ide
"%BIN%java" %OPTIONS% -jar "%LAUNCHER%" -data "%DIORAMA_WORKSPACE%"
rem Eclipse asks for a restart by exiting with 23 or 24.
if %ERRORLEVEL%==23 goto ide
if %ERRORLEVEL%==24 goto ide

@echo off
rem Runs Powerlift from the folder that it was unpacked into.

rem Delayed expansion would drop each ! from the arguments, and a variable named ERRORLEVEL would hide the exit code.
setlocal EnableExtensions DisableDelayedExpansion
set "ERRORLEVEL="
set "POWERLIFT_LIB=%~dp0..\lib"

rem Jumps, because cmd expands a whole line before it tests it, and cannot take the quotes out of an unset variable.
set "JAVA="
for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if not defined JAVA_HOME goto check
set "JAVA=%JAVA_HOME:"=%\bin\java.exe"

:check
if exist "%JAVA%" goto run
>&2 echo powerlift: no Java found. Install JDK 17 or later, or set JAVA_HOME.
exit /b 3

:run
set POWERLIFT_COLLECTOR="@%~dp0collector.options"
set "POWERLIFT_GIVEN=. %POWERLIFT_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS%"
set "POWERLIFT_GIVEN=%POWERLIFT_GIVEN:"=%"
if "%POWERLIFT_GIVEN:+Use=%"=="%POWERLIFT_GIVEN%" goto start
if not "%POWERLIFT_GIVEN:GC=%"=="%POWERLIFT_GIVEN%" set "POWERLIFT_COLLECTOR="

:start
"%JAVA%" "@%~dp0jvm.options" %POWERLIFT_COLLECTOR% -cp "%POWERLIFT_LIB%\*" %POWERLIFT_OPTS% io.powerlift.cli.Main %*
exit /b %ERRORLEVEL%

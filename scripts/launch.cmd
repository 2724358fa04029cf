@echo off
rem Given a task and its arguments. It only finds a Python: launch.py does the rest.
setlocal
set "venv=%~dp0..\.venv-arcade"
if not exist "%venv%\Scripts\python.exe" set "venv=%~dp0..\.venv"
if not exist "%venv%\ready-play" goto find
if not exist "%venv%\Scripts\python.exe" goto find
"%venv%\Scripts\python.exe" -I "%~dp0launch.py" %*
rem 103 means that the Python it was made from has gone.
if not %errorlevel%==103 exit /b %errorlevel%

:find
rem Given arguments, the Store's stand-in for python only fails, and opens nothing.
set "check=import sys; sys.exit(sys.version_info[:2] not in [(3, n) for n in range(10, 99)])"
set "found=py -3"
%found% -c "%check%" >nul 2>nul
if %errorlevel%==0 goto run
set "found=python"
%found% -c "%check%" >nul 2>nul
if %errorlevel%==0 goto run
set "found=none"
for /f "delims=" %%v in ('py -3 -V 2^>nul ^|^| python -V 2^>nul') do set "found=%%v"
echo Pocket Arcade needs Python 3.10 or later, and found %found%. Get a newer one from https://www.python.org/downloads/ 1>&2
exit /b 2

:run
%found% -I "%~dp0launch.py" %*
exit /b %errorlevel%

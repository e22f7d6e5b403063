@echo off
rem Called by start.cmd and check.cmd, with their environment's folder.
rem Sets HELPR_PYTHON to the command of the first Python that Helpr supports.
set HELPR_PYTHON="%PYTHON%"
if defined PYTHON goto explain
set HELPR_PYTHON="%~dp0..\%1\Scripts\python.exe"
%HELPR_PYTHON% "%~dp0supported.py" >nul 2>nul
if %errorlevel% equ 0 exit /b 0
for %%P in ("py -3.14" "py -3.13" "py -3.12" "py -3.11" "python") do (
  set "HELPR_PYTHON=%%~P"
  call %%~P "%~dp0supported.py" >nul 2>nul
  if not errorlevel 1 exit /b 0
)

:explain
%HELPR_PYTHON% -c "" >nul 2>nul
if %errorlevel% neq 0 goto missing
%HELPR_PYTHON% "%~dp0supported.py" 1>&2
exit /b %errorlevel%

:missing
echo helpr: needs Python 3.11 to 3.14. Install it, or name it in PYTHON. 1>&2
exit /b 1

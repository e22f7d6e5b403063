@echo off
rem Sets up whatever is missing, then is `helpr ARGS`.
setlocal
call "%~dp0find_python.cmd" .venv
if errorlevel 1 exit /b 1
%HELPR_PYTHON% "%~dp0commands.py" start %*

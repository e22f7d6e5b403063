@echo off
rem Installs what the checks need, then lints, type-checks and tests. Arguments go to pytest.
setlocal
call "%~dp0find_python.cmd" .venv-check
if errorlevel 1 exit /b 1
%HELPR_PYTHON% "%~dp0commands.py" check %*

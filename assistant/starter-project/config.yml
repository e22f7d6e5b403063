language: en

# Everything that the built-in assistant does, plus this project. Remove the line to stand alone.
extends: helpr

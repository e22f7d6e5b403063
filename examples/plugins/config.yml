language: en
extends: helpr

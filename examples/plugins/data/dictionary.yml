# An action that only opens a link needs no Python.
actions:
  look_up_word:
    examples:
      - define [serendipity](word)
      - define the word [ubiquitous](word)
      - what is the definition of [laconic](word)
    intent: https://en.wiktionary.org/wiki/{word}
    say: Looking up {word}.

transcripts:
  - transcript: A bare "call" asks whom, and the next turn is the name
    steps:
      - {user: call, awaiting: contact}
      - {user: Siobhan, says: "Siobhan O'Brien", awaiting: confirmation}

  - transcript: With two Sams it asks which, and a no offers the other
    steps:
      - {user: call Sam, says: [Sam Lee, Sam Okafor], awaiting: contact}
      - {user: Lee, says: Call Sam Lee, awaiting: confirmation}
      - {user: no, says: Call Sam Okafor, awaiting: confirmation}
      - {user: yes, commands: "2025550104"}

  - transcript: An option can be picked by its place
    steps:
      - user: call Sam
      - {user: the second one, says: Call Sam Okafor}

  - transcript: An unknown contact is named, and the message is kept
    steps:
      - {user: text Bartholomew that the train is late, says: Bartholomew, awaiting: contact}
      - {user: Alice, says: [the train is late, Alice Moreno], awaiting: confirmation}

  - transcript: An unknown app opens nothing
    steps:
      - {user: open CEO, says: CEO, actions: []}
      - {user: take a screenshot, actions: [take_screenshot]}

  - transcript: Dictation may sound like a command
    steps:
      - {user: send a message to Mom, awaiting: message}
      - {user: set an alarm for seven, says: '"set an alarm for seven"', actions: []}

  - transcript: Dictation can be called off
    steps:
      - user: send a message to Mom
      - {user: never mind, says: cancelled, awaiting: null}

  - transcript: Numbers and addresses can be dictated
    steps:
      - user: call
      - {user: two oh two five five five oh one nine nine, says: "2025550199"}
      - user: send an email
      - {user: bob at example dot com, says: bob@example.com, awaiting: message}

  - transcript: A time can come in pieces, with an aside between
    steps:
      - {user: remind me to call Mom, awaiting: time}
      - {user: tomorrow, awaiting: time, actions: []}
      - {user: how much battery do I have, actions: [battery], awaiting: time}
      - user: five pm
        actions: [{name: set_reminder, arguments: {title: call Mom, time: "2026-03-03T17:00"}}]

  - transcript: A bare number takes its unit from the question
    steps:
      - user: set a timer
      - {user: ten, actions: [{name: set_timer, arguments: {duration: 600}}]}

  - transcript: A new request replaces the question
    steps:
      - {user: navigate, awaiting: place}
      - {user: open Spotify, actions: [{name: open_app, app: com.spotify.music}]}

  - transcript: Pronouns point at the last person and place
    steps:
      - user: text Alice that I have landed
      - user: yes
      - {user: call her, says: Call Alice Moreno}
      - user: find a pharmacy
      - {user: navigate there, actions: [{name: navigate, arguments: {place: pharmacy}}]}

  - transcript: '"Neither" ends a choice'
    steps:
      - user: call Sam
      - {user: neither, says: cancelled, awaiting: null}

  - transcript: It stops asking for a name that it can't find
    steps:
      - user: call Bartholomew
      - {user: Bartholomew, awaiting: contact}
      - {user: Bartholomew, says: can't find, awaiting: null}

  - transcript: The "it" and "there" of the weather point at no place
    steps:
      - user: find a pharmacy
      - {user: is it going to rain, never_says: pharmacy}
      - {user: what time is it, bot: It's 9:00 AM.}

  - transcript: Repeating a request doesn't answer its question
    steps:
      - user: navigate
      - {user: navigate, awaiting: place, actions: []}

transcripts:
  - transcript: After two calls it knows which Sam, names him, and a no offers the other
    steps:
      - {user: phone Sam, says: Which one}
      - user: Okafor
      - user: yes
      - {user: give Sam a ring, says: Which one}
      - user: Okafor
      - user: yes
      - restart: true
      - {user: tell Sam the bus is late, says: to Sam Okafor, awaiting: confirmation, actions: []}
      - {user: why, says: [You usually choose Sam Okafor, the bus is late]}
      - {user: no, says: to Sam Lee, awaiting: confirmation}
      - user: cancel
      - {user: get Sam on the phone, says: Call Sam Okafor}
      - {user: "sorry, the other Sam", says: Call Sam Lee, actions: []}
      - user: cancel
      - {user: forget which Sam I mean, says: [usual Sam, 2 in all], awaiting: confirmation}
      - user: yes
      - {user: phone Sam, says: Which one}

  - transcript: One Sam is called and the other is written to
    steps:
      - user: call Sam Lee
      - user: yes
      - user: call Sam Lee
      - user: yes
      - user: text Sam Okafor hello
      - user: yes
      - user: text Sam Okafor goodbye
      - user: yes
      - {user: dial Sam, says: Call Sam Lee}
      - {user: why, says: "For this, you usually choose Sam Lee"}
      - {user: message Sam that I found the keys, says: to Sam Okafor}

  - transcript: The weekend has an alarm of its own
    given: {now: 2026-03-04T22:00:00}
    steps:
      - user: wake me at 6:40 am
      - wait: 1 day
      - user: alarm for 6:40 am
      - wait: 1 day
      - {user: set my alarm, says: "The usual, 6:40 AM tomorrow?", actions: []}
      - {user: "no, quarter past nine", says: "9:15 AM", actions: [set_alarm]}
      - wait: 1 day
      - user: wake me at 9:15 am
      - wait: 1 day
      - {user: please set my alarm, says: "6:40 AM", actions: [set_alarm]}
      - {user: why, says: "For a weekday, you usually choose 6:40 AM"}
      - wait: 5 days
      - {user: wake me up like always, says: "9:15 AM", actions: [set_alarm]}
      - {user: forget my usual alarm, awaiting: confirmation}
      - user: yes
      - {user: set my alarm, actions: [], says: What time}

  - transcript: A timer's name says which length, and a suggestion can be turned down
    steps:
      - user: set a rice timer for 14 minutes
      - wait: 1 day
      - user: set a timer for 14 minutes for the rice
      - wait: 1 day
      - {user: start the rice timer, says: 14 minutes, actions: [set_timer]}
      - {user: set a timer for the potatoes, says: How long, actions: []}
      - {user: the usual, says: [don't know your usual, How long], actions: []}
      - user: cancel
      - wait: 6 hours
      - {user: start a timer, says: "The usual, 14 minutes?", actions: []}
      - {user: no, says: How long, actions: []}

  - transcript: The destination goes by the time of day, and "there" is never guessed
    given: {now: 2026-03-02T08:00:00}
    steps:
      - user: navigate to Quay Street
      - wait: 10 hours
      - user: navigate to Birch Lane
      - wait: 14 hours
      - user: directions to Quay Street
      - wait: 10 hours
      - user: directions to Birch Lane
      - wait: 14 hours
      - {user: start navigating, says: "The usual, Quay Street?", actions: []}
      - {user: yes please, actions: [{name: navigate, arguments: {place: Quay Street}}]}
      - wait: 10 hours
      - {user: take me to the usual place, says: Birch Lane, actions: [navigate]}
      - {user: why, says: At this time of day}
      - wait: 14 hours
      - {user: navigate there, says: Where do you want, actions: []}
      - user: cancel
      - {user: start navigating, says: Quay Street, actions: [navigate]}
      - {user: order an Uber to the usual place, says: Quay Street}

  - transcript: The usual is never taken for a title or a message
    steps:
      - {user: play my usual, says: don't know your usual, actions: []}
      - user: bossa nova
      - user: play bossa nova
      - {user: play the usual, says: bossa nova, actions: [play_music]}
      - {user: text Alex the usual, says: don't keep those words, awaiting: message}
      - user: cancel
      - {user: text Alex see you at the usual place, says: '"see you at the usual place"'}

  - transcript: An app that was corrected for one person stays with that person
    steps:
      - user: text Alex I am outside
      - user: use Telegram
      - user: yes
      - {user: text Mom I am outside, says: on Messages}
      - user: cancel
      - user: text Alice I am outside
      - user: use Telegram
      - user: yes
      - {user: text Mom I am outside, says: on Telegram}

  - transcript: Someone who always opens Waze by hand gets Waze
    given:
      phone:
        apps: [com.google.android.apps.maps, com.waze]
        usage:
          - {app: com.waze, at: "08:10", days: [Mon, Tue, Wed, Thu, Fri]}
    steps:
      - user: learn from my phone
      - restart: true
      - {user: directions to the harbour, actions: [{name: navigate, app: com.waze}]}
      - {user: why, says: You open Waze more}

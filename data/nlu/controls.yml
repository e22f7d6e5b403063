# Model-written sentences for the phone's smaller controls, games of chance and the stopwatch.
version: "3.1"

nlu:
  - intent: switch_on
    examples: |
      - switch the display to [dark]{"entity": "setting", "value": "dark mode"}
      - set the theme to [dark]{"entity": "setting", "value": "dark mode"}
      - enable [dark mode](setting)
      - switch to [dark theme]{"entity": "setting", "value": "dark mode"}
      - switch on [night mode]{"entity": "setting", "value": "dark mode"}
      - Go into [dark mode](setting), please.
      - put my phone in [dark mode](setting)
      - I'd like [dark mode](setting)
      - [dark mode](setting) on
      - can you change it to the [dark theme]{"entity": "setting", "value": "dark mode"}
      - switch to [light mode](setting)
      - go back to the [light theme]{"entity": "setting", "value": "light mode"}
      - I want [light mode](setting) again
      - turn on the [flashlight](setting)
      - turn on the [torch]{"entity": "setting", "value": "flashlight"}
      - [flashlight](setting) on
      - switch the [torch]{"entity": "setting", "value": "flashlight"} on
      - [flashlight](setting)
      - [torch]{"entity": "setting", "value": "flashlight"} please
      - Give me the [flashlight](setting).
      - it's pitch black, put the [torch]{"entity": "setting", "value": "flashlight"} on
      - can I have the [flashlight](setting)
      - open the [flashlight](setting)
      - I could use a [torch]{"entity": "setting", "value": "flashlight"}
      - turn my phone's [flash light]{"entity": "setting", "value": "flashlight"} on
      - I can't see a thing, [flashlight](setting) on
      - get the [torch]{"entity": "setting", "value": "flashlight"} on for me
      - I need my [torch]{"entity": "setting", "value": "flashlight"}
      - shine the [flashlight](setting)
      - turn on [location](setting)
      - enable [location](setting)
      - switch [location services]{"entity": "setting", "value": "location"} back on
      - Turn the [GPS]{"entity": "setting", "value": "location"} on.
      - put my [location](setting) on
      - turn on [power saving]{"entity": "setting", "value": "battery saver"}
      - enable [battery saver](setting)
      - [low power mode]{"entity": "setting", "value": "battery saver"} on
      - put the phone in [low power mode]{"entity": "setting", "value": "battery saver"}
      - Switch on [battery saving mode]{"entity": "setting", "value": "battery saver"}.
      - I'm nearly out of charge, use [battery saver](setting)
      - go into [power saving mode]{"entity": "setting", "value": "battery saver"}
      - [battery saver](setting) please
      - battery's low so put [power saver]{"entity": "setting", "value": "battery saver"} on
      - activate [battery saver mode]{"entity": "setting", "value": "battery saver"}
      - turn the [battery saver](setting) on
      - turn on [auto rotate]{"entity": "setting", "value": "auto-rotate"}
      - enable [screen rotation]{"entity": "setting", "value": "auto-rotate"}
      - unlock the [rotation]{"entity": "setting", "value": "auto-rotate"}
      - let the screen [auto-rotate](setting)
      - Switch [auto rotation]{"entity": "setting", "value": "auto-rotate"} back on.
      - turn on [rotation lock](setting)
      - put the [orientation lock]{"entity": "setting", "value": "rotation lock"} on
      - turn on [mobile data](setting)
      - switch my [data]{"entity": "setting", "value": "mobile data"} back on
      - enable [cellular data]{"entity": "setting", "value": "mobile data"}
      - turn on [night light](setting)
      - put the [blue light filter]{"entity": "setting", "value": "night light"} on
      - turn on [auto brightness]{"entity": "setting", "value": "auto-brightness"}
      - enable [adaptive brightness]{"entity": "setting", "value": "auto-brightness"}
      - put my phone on [vibrate](setting)
      - [vibrate only]{"entity": "setting", "value": "vibrate"}
      - set the ringer to [vibrate](setting)
      - switch to [vibrate](setting)
      - [vibrate mode]{"entity": "setting", "value": "vibrate"} please
      - Set my phone to [vibrate](setting).
      - I'm going into a meeting, phone on [vibrate](setting)
      - can you stick it on [vibrate](setting)
      - make the phone just [vibrate](setting)
      - turn on [vibration mode]{"entity": "setting", "value": "vibrate"}
      - change it to [vibrate](setting)
      - go on [vibrate](setting)
      - put the phone to [vibrate](setting) for class
      - turn the [ringer](setting) on
      - turn my [ringer](setting) back on
      - switch to [ring mode]{"entity": "setting", "value": "ringer"}
      - put the [ringer](setting) back on
      - Put my phone back in [ring mode]{"entity": "setting", "value": "ringer"}.
      - I want the [ringer](setting) on again
      - [ringer](setting) on
      - put it on [speakerphone](setting)
      - [speakerphone](setting) on
      - put the call on [speaker]{"entity": "setting", "value": "speakerphone"}
      - put her on [speaker]{"entity": "setting", "value": "speakerphone"}
      - switch to [speaker]{"entity": "setting", "value": "speakerphone"}
      - Turn on the [loudspeaker]{"entity": "setting", "value": "speakerphone"}.
      - put this call on [speaker phone]{"entity": "setting", "value": "speakerphone"}
      - can you put them on [loudspeaker]{"entity": "setting", "value": "speakerphone"}
      - go to [speakerphone](setting)
      - put me on [speaker]{"entity": "setting", "value": "speakerphone"}
      - [speakerphone](setting) please
      - switch the call to the [speaker]{"entity": "setting", "value": "speakerphone"}

  - intent: switch_off
    examples: |
      - turn off [dark mode](setting)
      - disable the [dark theme]{"entity": "setting", "value": "dark mode"}
      - get me out of [dark mode](setting)
      - [night mode]{"entity": "setting", "value": "dark mode"} off
      - turn off [light mode](setting)
      - [torch]{"entity": "setting", "value": "flashlight"} off
      - turn off the [flashlight](setting)
      - kill the [flashlight](setting)
      - Switch the [torch]{"entity": "setting", "value": "flashlight"} off now.
      - I'm done with the [flashlight](setting)
      - put the [torch]{"entity": "setting", "value": "flashlight"} out
      - shut the [flash light]{"entity": "setting", "value": "flashlight"} off
      - [flashlight](setting) off please
      - close the [flashlight](setting)
      - turn off [location services]{"entity": "setting", "value": "location"}
      - switch off [GPS]{"entity": "setting", "value": "location"}
      - disable [location](setting)
      - Turn my [location](setting) off.
      - turn off [battery saver](setting)
      - take it out of [low power mode]{"entity": "setting", "value": "battery saver"}
      - disable [power saving]{"entity": "setting", "value": "battery saver"}
      - [battery saver](setting) off
      - I'm plugged in, stop [power saving mode]{"entity": "setting", "value": "battery saver"}
      - lock the [rotation]{"entity": "setting", "value": "auto-rotate"}
      - turn off [screen rotation]{"entity": "setting", "value": "auto-rotate"}
      - stop the screen [rotating]{"entity": "setting", "value": "auto-rotate"}
      - disable [auto rotate]{"entity": "setting", "value": "auto-rotate"}
      - Lock the [screen rotation]{"entity": "setting", "value": "auto-rotate"}.
      - keep my screen from [rotating]{"entity": "setting", "value": "auto-rotate"}
      - turn off [rotation lock](setting)
      - take the [portrait lock]{"entity": "setting", "value": "rotation lock"} off
      - turn off [mobile data](setting)
      - [mobile data](setting) off
      - switch my [data]{"entity": "setting", "value": "mobile data"} off
      - turn off [night light](setting)
      - disable the [blue light filter]{"entity": "setting", "value": "night light"}
      - turn off [auto brightness]{"entity": "setting", "value": "auto-brightness"}
      - switch off [adaptive brightness]{"entity": "setting", "value": "auto-brightness"}
      - turn off [vibration]{"entity": "setting", "value": "vibrate"}
      - take my phone off [vibrate](setting)
      - Take it off [vibrate](setting).
      - come out of [vibrate mode]{"entity": "setting", "value": "vibrate"}
      - turn [vibrate](setting) off
      - turn the [ringer](setting) off
      - switch off my [ringer](setting)
      - [ringer](setting) off
      - take it off [speaker]{"entity": "setting", "value": "speakerphone"}
      - turn off [speakerphone](setting)
      - take the call off [loudspeaker]{"entity": "setting", "value": "speakerphone"}
      - take her off [speaker phone]{"entity": "setting", "value": "speakerphone"}
      - [speakerphone](setting) off
      - Take me off [speaker]{"entity": "setting", "value": "speakerphone"}.

  - intent: switch_status
    examples: |
      - is [location](setting) on
      - is [battery saver](setting) on
      - Am I in [low power mode]{"entity": "setting", "value": "battery saver"}?
      - is my phone on [vibrate](setting)
      - is the [ringer](setting) on
      - did I leave the [flashlight](setting) on
      - is the [torch]{"entity": "setting", "value": "flashlight"} still on
      - is [dark mode](setting) enabled
      - is [auto rotate]{"entity": "setting", "value": "auto-rotate"} off
      - check whether [mobile data](setting) is on
      - am I on [speaker]{"entity": "setting", "value": "speakerphone"}
      - is my [GPS]{"entity": "setting", "value": "location"} turned on

  - intent: call
    examples: |
      - video call [Marta](contact) on [WhatsApp](app)
      - start a video call with [Dad](contact)
      - Video call [my sister](contact), please.
      - make a video call to [Owen](contact) on [Signal](app)
      - video chat with [Grandma](contact)
      - can you video call [Jonas](contact) using [Telegram](app)
      - [WhatsApp](app) video call [Priti](contact)
      - video call [Nan](contact)
      - I want to video call [Lena](contact)
      - facetime [Carlos](contact)
      - video ring [Ben](contact) on [Messenger](app)
      - call [Rosa](contact) on video
      - video call [dad](contact) on [whatsapp](app)
      - phone [Dad](contact) on speakerphone
      - call [my wife](contact) on speaker
      - Ring [Imran](contact) on loudspeaker.
      - dial [the office](contact) on speaker phone
      - give [Gwen](contact) a call on speaker

  - intent: text_bigger
    examples: |
      - Make the font bigger.
      - increase the text size
      - bigger text please
      - larger font
      - the writing is too small
      - enlarge the text
      - turn the font size up
      - can you make the letters larger
      - I need bigger print on my phone
      - the words on the screen are tiny
      - make the writing bigger
      - Increase the font size a bit.
      - bump up the text size
      - this font is too small for me to read
      - make the words larger
      - text size up
      - use large text
      - my eyes are tired, make the print larger
      - make my phone's text larger
      - set the font to large
      - I'd like the text a little bigger

  - intent: text_smaller
    examples: |
      - Make the font smaller.
      - decrease the text size
      - smaller text please
      - the writing is too big
      - shrink the text
      - turn the font size down
      - can you make the letters smaller
      - reduce the font size
      - the words on the screen are huge
      - make the text a bit smaller
      - text size down
      - this font is too large
      - use small text
      - make the print smaller again
      - lower the text size
      - smaller font

  - intent: text_normal
    examples: |
      - reset the font size
      - put the text size back to normal
      - normal text size please
      - Make the font the default size.
      - go back to the regular font size
      - set the text to its usual size
      - default text size
      - make the writing normal size again
      - restore the standard font size
      - text back to normal
      - reset my text size

  - intent: lock_screen
    examples: |
      - lock the screen
      - lock my phone
      - turn the screen off
      - lock screen
      - Lock my screen, please.
      - screen off
      - put the phone to sleep
      - can you lock it
      - switch off the display
      - lock up my phone
      - I'm done, lock my phone now
      - turn off my screen
      - lock the device
      - put the screen to sleep
      - shut the screen off
      - go ahead and lock this phone
      - phone lock
      - lock my mobile
      - blank the screen
      - lock it

  - intent: close_app
    examples: |
      - close this app
      - exit the app
      - quit this app
      - close [Instagram](app)
      - quit the [browser](app)
      - close [Spotify](app)
      - close [WhatsApp](app)
      - close the [camera](app) app
      - kill [Chrome](app)
      - quit [YouTube](app)
      - exit [Maps](app)
      - close the app
      - Close it, please.
      - close that
      - shut this app down
      - close out of this
      - force stop [Facebook](app)
      - force quit this app
      - can you close [Gmail](app)
      - shut down [TikTok](app)
      - I'm finished with this app, close it
      - close whatever is open
      - close the current app
      - get out of [Reddit](app)
      - [Netflix](app) is frozen, force close it
      - close down [Telegram](app)
      - okay close that app
      - shut [Keep](app)
      - close out of [settings](app)
      - kill this app
      - close this one

  - intent: show_recent_apps
    examples: |
      - show recent apps
      - recent apps
      - open the app switcher
      - What apps are open?
      - show me what apps are running
      - bring up my recent apps
      - which apps have I got open
      - go to recents
      - show the apps I was using
      - let me see my running apps
      - open recents
      - show all the open apps
      - multitasking view
      - pull up the recent apps screen
      - I want to switch apps
      - list the apps that are open
      - app overview please
      - show background apps
      - open apps overview

  - intent: record_video
    examples: |
      - record a video
      - take a video
      - shoot a video
      - start filming
      - film this
      - Can you take a video of this?
      - begin a video recording
      - I want to record a video
      - capture some video
      - start a video recording
      - open the camera and film
      - record a clip of the kids
      - take a quick video of the dog
      - video this
      - get this on video
      - let's make a video
      - record video now
      - use the camera to record a video
      - start the video camera
      - take a video for me
      - film a short clip
      - start videoing
      - begin recording video

  - intent: stop_video
    examples: |
      - stop recording
      - stop filming
      - end the recording
      - Stop the video recording.
      - finish recording
      - okay that's enough filming
      - stop recording the video
      - cut, stop the camera
      - end the video recording and save it
      - you can stop filming now
      - done recording
      - quit recording video
      - stop the recording

  - intent: ring_phone
    examples: |
      - my phone is lost, make it ring
      - I left my phone somewhere in the house, ring it for me
      - can't see my mobile anywhere, could you make it ring
      - make it ring so I can find it
      - Where's my phone got to? Make it ring.
      - make it ring
      - I don't know where I put my phone
      - find my phone
      - where's my phone
      - ring my phone
      - make my phone ring
      - I can't find my phone
      - Where did I leave my phone?
      - I've lost my phone
      - play a sound on my phone
      - help me find my mobile
      - make my phone make a noise
      - ping my phone
      - my phone's gone missing
      - can you ring my phone so I can find it
      - locate my phone
      - I misplaced my cell, make it beep
      - where is my phone
      - have you seen my phone
      - call my phone, I can't find it
      - my phone is somewhere in the couch, make it ring
      - get my phone to ring
      - no idea where my phone is
      - beep my phone

  - intent: stop_navigation
    examples: |
      - stop navigation
      - end navigation
      - cancel the route
      - stop navigating
      - exit navigation
      - Cancel the directions.
      - end the route
      - turn off the directions
      - stop giving me directions
      - I'm here, end the navigation
      - quit navigating
      - turn off the sat nav
      - stop the route guidance
      - cancel navigation
      - we've arrived, you can stop navigating
      - no more directions
      - end directions
      - stop the GPS directions
      - kill the navigation
      - end this trip in maps
      - I know where I am now, cancel the navigation
      - close the navigation
      - stop directions please
      - clear the route

  - intent: show_photo
    examples: |
      - show my latest photo
      - show me the photo I just took
      - open my last picture
      - Let me see that photo.
      - show my most recent picture
      - pull up the newest photo
      - can I see the picture
      - view the last photo
      - how did the photo come out
      - show me that selfie
      - open the photo I just took
      - display my latest pic
      - bring up the last shot I took
      - let me look at my last photo
      - what was the last photo I took
      - show me the picture
      - I want to see the most recent photo on my phone
      - show the last pic

  - intent: add_contact
    examples: |
      - make a new contact
      - add someone to my contacts
      - I'd like to add a new contact
      - add a contact
      - create a new contact
      - new contact
      - I want to save someone's number
      - add [Petra Lang](title) to my contacts
      - Create a contact for [Hugo Marsh](title).
      - add a new contact called [Imogen](title)
      - save [555 0142](digits) as [Dev Patel](title)
      - add [Olu](title) to my contacts with the number [07700 900123](digits)
      - new contact [Carla Diaz](title) [415 555 0134](digits)
      - Add a contact, [Ben Okoro](title), [312-555-0177](digits).
      - save the number [646 555 0119](digits) under [plumber](title)
      - make a contact named [Yuki Sato](title) with number [+44 7700 900456](digits)
      - put [Aunt May](title) in my contacts, her number is [503 555 0161](digits)
      - add [two one two five five five zero one four three](digits) to my contacts as [Felix](title)
      - create contact [Joanne Pike](title) phone number [six one seven five five five oh one nine nine](digits)
      - store [2125550150](digits) as a new contact called [Marco](title)
      - save [Dr Ahmed](title) as a contact, [020 7946 0321](digits)
      - add contact [tim reyes](title) [three oh five five five five oh one two two](digits)
      - Can you add [Wendy Cho](title) to my phone book? It's [718 555 0105](digits).
      - save a contact for [the vet](title), number [555-0190](digits)
      - add [808 555 0126](digits) to my contacts
      - save [Lucas](title) in my contacts as [901 555 0183](digits)
      - add a new contact [Sara Kim](title) [206 555 0111](digits)
      - make a new contact for [Gus](title), his number's [555 0168](digits)
      - save this number as [Noor](title), [404 555 0172](digits)
      - I need to add a contact named [Ellen Frost](title)
      - add [raj](title) as a contact

  - intent: clear_notifications
    examples: |
      - clear my notifications
      - dismiss all notifications
      - clear all the notifications
      - Get rid of those notifications.
      - wipe my notifications
      - swipe away all my notifications
      - dismiss them all
      - clear the notification shade
      - delete my notifications
      - empty the notification bar
      - remove all these alerts from my phone
      - clear notifications
      - dismiss those
      - can you clear those notifications out

  - intent: toss_coin
    examples: |
      - flip a coin
      - toss a coin
      - coin toss
      - Can you flip a coin for me?
      - do a coin flip
      - is it heads or is it tails
      - let's settle it with a coin toss
      - flip a quarter
      - I can't decide, toss a coin
      - pick heads or tails for me
      - throw a coin
      - flip the coin again
      - I call heads, flip it
      - give me a coin flip
      - spin a coin
      - call it, tails or heads

  - intent: roll_dice
    examples: |
      - roll a die
      - roll the dice
      - throw the dice
      - roll three dice
      - Roll a pair of dice.
      - roll a d20
      - roll a twenty sided die
      - give me a dice roll
      - can you roll 2 dice
      - throw a six sided die for me
      - roll 2d6
      - roll four six-sided dice
      - we lost the dice, roll one for us
      - dice roll please
      - roll the dice again
      - roll a couple of dice
      - throw five dice

  - intent: pick_number
    examples: |
      - pick a number between one and ten
      - give me a random number
      - random number from 1 to 100
      - Choose a number between 5 and 50.
      - think of a number
      - pick a number
      - generate a random number up to twenty
      - pick a random number from one to six
      - I need a random number under 1000
      - say any number between ten and ninety nine
      - random number please
      - give me a number from 1 to 30
      - choose a random number between zero and nine
      - pick a number one through five
      - come up with a number at random

  - intent: tell_joke
    examples: |
      - tell me a joke
      - know any good jokes
      - make me laugh
      - say something funny
      - Got a joke for me?
      - I could use a laugh
      - tell me another joke
      - give me a dad joke
      - cheer me up with a joke
      - tell the kids a joke
      - let's hear a pun
      - I'm bored, tell me a joke
      - one more joke
      - be funny
      - do you have anything funny to say
      - hit me with your best joke
      - long day, make me laugh
      - crack a joke

  - intent: start_stopwatch
    examples: |
      - start the stopwatch
      - stopwatch
      - begin a stopwatch
      - Start a stop watch for me.
      - start timing me
      - stopwatch go
      - run a stopwatch
      - can you get a stopwatch going
      - start counting up
      - time how long this takes
      - set a stopwatch
      - turn on the stopwatch
      - I need a stopwatch
      - start a new stopwatch
      - restart the stopwatch from zero
      - put the stopwatch on
      - time me starting now
      - kick off the stopwatch

  - intent: stop_stopwatch
    examples: |
      - pause the stopwatch
      - stop my stopwatch
      - stop the stop watch
      - End the stopwatch.
      - stopwatch stop
      - halt the stopwatch
      - stop timing me
      - okay I'm done, stop the stopwatch
      - turn off the stopwatch
      - freeze the stopwatch
      - stop the stopwatch and tell me the time on it
      - hold the stopwatch
      - finish the stopwatch

  - intent: resume_stopwatch
    examples: |
      - start the stopwatch again
      - start the stopwatch back up
      - resume the stopwatch
      - continue the stopwatch
      - unpause the stopwatch
      - Keep the stopwatch going.
      - carry on with the stop watch
      - let the stopwatch run on
      - resume my stopwatch please
      - pick the stopwatch back up
      - continue timing me

  - intent: read_stopwatch
    examples: |
      - what's the stopwatch at
      - how long has the stopwatch been running
      - check the stopwatch
      - What does the stopwatch say?
      - how much time is on the stop watch
      - stopwatch time
      - is the stopwatch still going
      - read me the stopwatch
      - how long has it been on the stopwatch
      - how much time has elapsed
      - how long have I been going
      - how long did that take
      - what's my time so far
      - how long was it

  - intent: reset_stopwatch
    examples: |
      - reset the stopwatch
      - clear the stopwatch
      - zero the stopwatch
      - Cancel the stopwatch.
      - put the stop watch back to zero
      - delete my stopwatch
      - get rid of the stopwatch
      - stopwatch reset
      - wipe the stopwatch

  - synonym: battery saver
    examples: |
      - battery saver mode
      - battery saving
      - battery saving mode
      - power saver
      - power saving
      - power saving mode
      - power save mode
      - low power mode
      - low battery mode
      - energy saver

  - synonym: dark mode
    examples: |
      - dark theme
      - night mode
      - night theme

  - synonym: light mode
    examples: |
      - light theme
      - day mode

  - synonym: auto-rotate
    examples: |
      - auto rotate
      - autorotate
      - auto rotation
      - auto-rotation
      - screen rotation
      - rotation
      - rotating

  - synonym: rotation lock
    examples: |
      - orientation lock
      - portrait lock

  - synonym: location
    examples: |
      - location services
      - gps
      - location tracking

  - synonym: mobile data
    examples: |
      - cellular data
      - cell data
      - cellular
      - data
      - mobile internet

  - synonym: night light
    examples: |
      - blue light filter
      - night shift
      - eye comfort shield

  - synonym: auto-brightness
    examples: |
      - auto brightness
      - adaptive brightness
      - automatic brightness

  - synonym: vibrate
    examples: |
      - vibrate mode
      - vibration
      - vibration mode
      - vibrate only

  - synonym: ringer
    examples: |
      - ring mode
      - ringer mode

  - synonym: flashlight
    examples: |
      - torch
      - flash light
      - torchlight

  - synonym: speakerphone
    examples: |
      - speaker phone
      - speaker
      - loudspeaker
      - speaker mode

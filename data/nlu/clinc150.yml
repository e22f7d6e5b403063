# Training sentences from CLINC150, by Larson et al. (2019), https://github.com/clinc/oos-eval,
# under CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). Changes: this is a selection,
# model-labelled with Helpr's intents and entities.
version: "3.1"

nlu:
  - intent: add_event
    examples: |
      - please put [taco night](title) on the house calendar date of january 6
      - add [meeting](title) with [carla](contact) to my schedule for july 4
      - the [staff meeting](title) on march 1 at 10:00 am needs to be added to my calendar
      - please add [final exams](title) to my calendar for may 2
      - put appointment on my calendar for tomorrow
      - [lunch](title) with [deb](contact) at noon today
      - add my [dentist appointment](title) to the calendar
      - please add [lunch and catch up](title) with [lisa](contact) on friday to my calendar
      - i need to add [farm trip](title) to my calendar for friday

  - intent: add_to_list
    examples: |
      - would you add [bananas](item) to my [shopping](list) list as i am out
      - add [mountain dew](item) to my list for [shopping](list)
      - i need to add [cherrios](item) to the [grocery](list) list
      - add [sprite](item) to my [shopping](list) list
      - i need you to add [creamer](item) to my [shopping](list) list
      - i am out of [trash bags](item) and need them to be added to my [shopping](list) list
      - put on my [shopping](list) list i need [carots](item)
      - put [milk](item) on my [shopping](list) list cause i'm out of it
      - i would like you to add [milk](item) if it is not on my [shopping](list) list already
      - please add [milk](item) on my [shopping](list) list, if it is not already on it
      - can you put [carrots](item) on my [shopping](list) list
      - put [film](item) on my [shopping](list) list
      - put [rice](item) and [pudding](item) on my [shopping](list) list cause i need them
      - maybe we can put [blank cds](item) on my list for [shopping](list)
      - i need [laundry](item) put on my list of [tasks](list) to complete
      - add [do laundry](item) to my [to do](list) list
      - will you put [change the light bulbs](item) on my list of [things to do](list)
      - please add [cleaning](item) on my list [to do](list)
      - mark down [cleaning the bathroom](item) on my list of [things to do](list)
      - on my [big project task](list) list please add [paint shutters in spring](item)
      - add [schedule appraiser](item) to my [to do](list) list
      - can you add [a trip to the post office](item) to my [to do](list) list, please
      - add [grocery shopping](item) to my list of [things to do](list)
      - add [clean the bathroom](item) to my [task](list) list
      - i need to add the chore of [vacuuming](item) to my [task](list) list
      - please include [laundry](item) on my [to do](list) list
      - can you remind me to [mop](item) later by putting it on my [to do](list) list today
      - on my [to do](list) list, add [dishes](item)
      - add to my [task](list) list [get carpet cleaned](item)

  - intent: affirm
    examples: |
      - yeah, that's right
      - yep, that's right
      - uh-huh
      - yeah that's what i want
      - oh yes
      - yes, that is true
      - yes, that's it
      - affirmative, go ahead
      - correct, that's true
      - that is accurate
      - yes, that is accurate
      - you got it

  - intent: answer_question
    examples: |
      - what are fun facts about lighthouses
      - can yogurt be used for sour cream
      - are barcelona plugs compatible
      - how many crows are in 10 murders
      - tell me how many pesos equal 500 dollars
      - how many dollars can i exchange for 10000 rubles
      - what is the exchange rate between british pounds and yen
      - i need to know the conversion for dollars to pesos
      - how much is 500 dollars in pesos
      - when was kobe bryant born
      - who are some notable alumni of ucsd
      - what percentage of species display cold blooded traits
      - when was toyota created
      - translate hello in french
      - is k-12 education required outside of the united states
      - how long do wire transfers take
      - how fast does an airplane travel
      - how much is 1 share of aapl
      - tell me the nutrition for grapes
      - what trees change color in autumn
      - how expensive is an apple share
      - how many oscars did star wars films win
      - who is the scariest character in start trek
      - what is the most popular airline
      - what does deceive mean
      - what is the meaning of flange
      - tell me what the word die means
      - what is the meaning of realism
      - can you tell me what dirge means
      - what might the meaning of altruism be
      - let's hear the definition of iridium
      - what's the meaning of emulsify
      - can you tell me today's rate for cad to usd
      - tell me the currency conversion rate from kurus to euros
      - i need to know five dollars in yen and rubles
      - how much is the euro in dollars
      - i would like to know the usd to aud conversion rate
      - if i have 20,000 yen, how much is that in usd

  - intent: calculate
    examples: |
      - what day will it be in fourteen days
      - which day will it be five days from now
      - i need to know how many cups are in a two gallons
      - how many kilos are in 100 pounds
      - will you help me with a math problem
      - how do i change pounds into kilograms
      - can you tell me what 30% off 235 is, please
      - how do i convert tablespoons to cups
      - what is 213 times 3
      - what is 20 times 20 times 30
      - how much is 50 plus 756
      - what is the square root of sixteen
      - how do you convert miles to kilometers
      - how do you spell syzygy
      - how do i spell acquaintance
      - how do you spell tomato
      - what is the square root of 5
      - what is the sum of 10 plus 5
      - what is the square root of 10294
      - help me with math
      - what is the square root of 144
      - what's ten times eight
      - add twelve and twelve please
      - what is 4 x 4
      - can you do a math problem
      - what is 7 x 7
      - subtract 100 from 12
      - can you help me do math
      - how much is 10kg in pounds and ounces
      - how many meters are in 10 millimeters
      - help me convert feet into miles
      - how do you convert inches to centimeters
      - how many tablespoons and teaspoons is one cup
      - how many weeks are in 3 months
      - how do you convert milliliters to ounces
      - convert inch to cm
      - what amount of miles are in a hundred kilometers
      - i need to know how to convert liters into pints
      - tell me the conversion between tablespoons and cups
      - how do you convert millimeters to decimeters
      - how do i change inches to centimeters
      - how can you convert miles to kilometers
      - how many centimeters are in 5 yards
      - how do you spell friend
      - how is the word economy spelled
      - how do i spell catheter
      - can you tell me how to spell elephant
      - how do you spell superficial
      - spell government
      - what is the proper way to spell diamond
      - how do you spell hotdog
      - how many e's are in sesame
      - how is friend spelled
      - what's the right way to spell indict
      - how do you spell out university
      - what is the spelling of potato
      - i need to know how to spell xylophone

  - intent: call
    examples: |
      - please dial [christie](contact)'s number
      - can you make a phone call to [dave](contact)
      - i want to place a call to [mike](contact)
      - phone [christie](contact)
      - can you call [mary](contact)
      - call [erryn](contact)
      - call [steven](contact)
      - start a phone call with [kathy](contact)
      - call [christie](contact)'s work number
      - please call [christy](contact)
      - call [sandra](contact) right now
      - i have to call [jane](contact)
      - call [macy](contact)
      - ring [steven](contact)
      - call [bob](contact) for me
      - please call [toby](contact)
      - immediately call [tom](contact)
      - i need to call [mark](contact)
      - place a call to [bill](contact) now
      - call someone
      - phonecall [sarah](contact)
      - can you make a phone call to [randy](contact)
      - place a call to [father callahan](contact)
      - call [robby](contact) for me
      - i need you to call [michael](contact) at home
      - i need you to call the [broker](contact)

  - intent: cancel
    examples: |
      - please abandon the current job
      - please cancel your present task
      - forget it, i do not need it anymore
      - please cancel that last command
      - please cancel the input
      - i actually don't want this anymore, please abort
      - actually forget that i don't need it

  - intent: cancel_event
    examples: |
      - i want the events on my calendar for march 20th, 2019 to be cleared
      - remove the may 11 event called [baby shower](title) from my calendar
      - i need a clear calendar for april 15
      - clear my calendar on march 1st
      - i need to delete an event from my calendar
      - go ahead and delete the [doctor appointment](title) i have scheduled for monday
      - please take [final exams](title) off my calendar for may 3
      - delete the [hair appointment](title) i had scheduled on may 1st pleae
      - please scratch my march 1st [meeting](title) off my calendar
      - take [lunch](title) with [steven](contact) off of my calendar
      - remove [celebrate anniversary](title) from my calendar
      - delete [lunch](title) with [steve](contact) on friday please
      - clear my entire schedule for april 1
      - clear my calendar for tomorrow

  - intent: deny
    examples: |
      - that is not correct
      - no that is not right
      - please, no
      - i gotta say no
      - no that isn't it
      - that's inaccurate
      - sorry, that is not true
      - you are wrong
      - no don't do that!
      - that is not right
      - not true
      - i say no to that question
      - naw
      - negative for sure
      - that is not the case

  - intent: find_place
    examples: |
      - are there any [furniture outlets near the mall](place)
      - [starbucks](place) near me
      - i need to know the nearest [bank](place)'s location
      - where is [starbucks](place)
      - where is the closest [starbucks](place)
      - where are some good [thai restaurants in las vegas](place)
      - any good [pizza restaurants](place) around here
      - do you know of any good [seafood restaurants in seattle](place)
      - find an [indian restaurant](place)
      - do you know of any good [mexican restaurants in seattle](place)

  - intent: goodbye
    examples: |
      - have a good one
      - it was good chatting
      - it was nice to catch up with you
      - see you later alligator
      - glad we got to talk
      - catch you around
      - it was nice chatting with you
      - tata for now
      - i'm out of here
      - later gator!
      - bye now
      - it was nice to speak with you
      - talk later
      - nice talking again, bye
      - i have to say goodbye

  - intent: greet
    examples: |
      - how've you been feeling
      - are you doing ok
      - hola
      - how is everything going
      - how have you been doing
      - how are things going for you
      - how is everything going for you
      - hey how's life
      - are you well

  - intent: help
    examples: |
      - what can you answer for me
      - what types of subjects do you know
      - what can you help me with
      - what topics can i ask you about
      - tell me the types of things i can ask you about
      - let me know what you can assist me with
      - what things can you do
      - what types of things are you able to do
      - what kinds of things can you do
      - what can i ask you all about
      - which types of questions may i ask you
      - what sort of things are you able to help with
      - what all can you do

  - intent: navigate
    examples: |
      - i want to know how to get to [statue of liberty](place) by bus
      - i need directions to get to [olympia](place) by bus
      - how to i get to the [mall](place) on foot
      - how do i get to the [supermarket](place) on foot
      - how do i get to the nearest [post office](place)
      - from here, how do i get to the [statue of liberty](place) by bus
      - would you tell me how to get to [walmart](place) by bus
      - direct me to the closest [korean grocery](place)
      - what's the best way to get to my [bank](place) by walking
      - i want to get directions to the closest [atm](place)
      - how would i get to [city hall](place) via bus
      - how do i get to the [beach](place) by bus
      - how do i get to the [leaning tower](place) by bus

  - intent: next_track
    examples: |
      - i need you to play the next song on this playlist
      - using this playlist, play next song
      - change the song to the next one
      - play the next musical number
      - pass this song
      - i want to hear the very next song on this playlist
      - advance to the next song
      - skip and play next song
      - skip this song and play the next one
      - go ahead and play the next song on this playlist
      - could you skip to the next song on this playlist, please
      - jump to the next song on this playlist
      - please put on the next number on this playlist
      - start playing the next track
      - can we stop this song and play the next one
      - go to next song
      - will you play the next song on this playlist
      - could you play the next song on this playlist, please
      - play the next song on this list

  - intent: now_playing
    examples: |
      - i need to know what this song is called
      - tell me the artist currently playing
      - i need to know this song's name
      - i want to know what song is playing
      - who sings this song
      - i am wanting to know what song this is
      - what is the title of this tune
      - what's the now playing song that we are listening to

  - intent: order_ride
    examples: |
      - can you call a taxi
      - can you please reserve my [uber](app) to go to [devon's seafood restaurant](place)
      - can i get an [uber](app) for 4 to the [mall](place)
      - i want an [uber](app)
      - i would like an [uber](app) going to the [train station](place), please
      - can i get an [uber](app) for myself to the [grocery store](place)
      - book me an [uber](app) to [olive garden](place)
      - get me an [uber](app) to [chilis](place)
      - help me get an [uber](app) to [soldier field](place)
      - i need an [uber](app) reserved to take me to the [restaurant](place)

  - intent: out_of_scope
    examples: |
      - are you able to answer algebra equations
      - where can i find the cruise control on my kia sportage 2010
      - who is the current captain of this ship
      - what stage of evolution am i
      - when do classes start
      - what size wipers does this car take
      - how do i change my billing address
      - submit a request for pto for the dates may 5th to the 12th
      - i need a pto request on march 1 to 2
      - put in a pto request for march 4 to march 6
      - what is the underlying purpose to life
      - what is the meaning of my life
      - whats lifes meaning exactly
      - is new this a good insurance plan for me
      - connect me with some new insurance
      - ai, i lost my phone, help me find it please
      - can you talk to me in french
      - i need the language set to swahili
      - i would like to have language set to spanish, please
      - speak in the language english
      - how many days until my next payday
      - which date is my next paycheck due
      - what date do i get my next paycheck
      - you can call me brandon
      - you can call me cindy
      - change the name that you call me
      - can i have you call me something else
      - where you from the usa
      - where do you come from
      - can you tell me where you were born
      - are you from the us
      - what is your nationality
      - where is the location of your creation
      - who made this ai
      - who is your originator
      - who engineered you
      - what name do you call me
      - what would you like to call me
      - while on flight america airlines i lost luggage in o'hare
      - it appears that my luggage has vanished
      - what is the city mpg for this car
      - how good is the fuel usage for this vehicle
      - whats the cars fuel mileage like
      - how much mpg does this car get in the city
      - when should i change my oil next
      - insurance benefit details
      - can you tell me what is included in my health benefits
      - what health benefits do i have
      - do i need to inflate my tires
      - tell me my car's tire pressure level
      - what's the inflation of my tires
      - what's the amount of vacation days i've taken
      - how many days have i taken off so far
      - i want to know what kinds of pets you have
      - kind of what pets do you have
      - what are the pets that you have in your possession
      - what gas is needed for the car
      - what type of fuel is used for this vehicle
      - when's the next time i should change my tires
      - who pay your salary
      - who do you function for
      - would you say you are working for me
      - you work for whom
      - using my salary as a basis, what taxes will i owe
      - can you find the exact amount i pay income taxes
      - what does my federal tax return look like
      - help me calculate my federal tax bill
      - what's my bill going to be for my taxes for tennessee
      - what is the ai's name
      - what name should i use when talking with you
      - what things do you enjoy doing
      - can you tell me some of your hobbies
      - how do you spend your spare time
      - are you a human being or a robot
      - do you know you are not human
      - are you a real human
      - please respond to me when i reference skynet
      - i will call you zander
      - what's your age again
      - let me know when you were born
      - when were you created
      - how much do i make at work
      - what is my total annual income

  - intent: remove_from_list
    examples: |
      - delete [ice cream](item) from my [shopping](list) list
      - get rid of [butter](item) on my [shopping](list) list
      - take off [fries](item) from the [shopping](list) list
      - remove [fries](item) from my [shopping](list) list
      - i no longer need [milk](item), so forget that
      - can you take [frozen food](item) of my [shopping](list) list
      - take [fresh carrots](item) off my [shopping](list) list
      - please cross off [schedule acupuncture appointment](item) off of the [to do](list) list
      - please remove [laundry](item) from my list of [chores](list)
      - cross [volunteering](item) off my [todo](list) list
      - take everything off my [todo](list) list
      - i no longer need to [wash dishes](item); take it of my list
      - i want you to clear out my [to do](list) list
      - make my [todo](list) list blank

  - intent: repeat
    examples: |
      - could you repeat that, please
      - i did not hear you, please repeat
      - can you tell me what you just said
      - i need you to repeat that
      - say it one more time please
      - say it again please
      - replay what you just said
      - can you repeat yourself
      - can you please repeat that response
      - repeat your last message
      - i missed what you said, please say it again
      - can i get you to say that once more
      - i didnt hear what you just said, can you say it again
      - repeat that again
      - repeat that last response

  - intent: search
    examples: |
      - any [headlines from my area](query)
      - i need you to find me a [recipe for fried shrimp](query)
      - i need a [recipe for beef](query)
      - can you get me a [recipe for mashed potatoes](query)
      - [how do you make blackberry pie](query)
      - can you find a [hearty lasagna recipe](query)
      - can you give me a [recipe for german chocolate cake](query)
      - [where can i look to learn to make sushi](query)
      - find a [recipe for german chocolate cake](query)

  - intent: send_message
    examples: |
      - send a text to [mom](contact) [i'll talk to you later](message)
      - send [amy](contact) a text for me and tell her [i need to meet](message)
      - send a text for me
      - text [christy](contact) and ask her [what she wants for dinner](message)
      - send a text to [lisa](contact) and ask her to [call me when she gets home](message)
      - can you text [kayla](contact) and tell them [im running late](message)
      - text [chris](contact) and ask [what time he will be home](message)
      - text [billy](contact) and tell him to [be at monday's meeting at 3pm](message)
      - i want to text [natalie](contact)
      - send a text to [ashley](contact) and ask her [what she wants to do for supper](message)
      - text someone
      - send [mom](contact) a text asking [where are you](message)
      - can you send a text for me
      - write a text to [alice](contact)
      - could you send a text to [marty](contact) and say [i am running behind](message)
      - please send [ann](contact) a text and tell her [i will be home in 20 minutes](message)
      - i have to send a text
      - i want to send a text
      - text my [dad](contact) for me and tell them [i love you](message)
      - text [josh](contact) and tell him [i need a delivery](message)
      - send a text message to [alice](contact)
      - can you text [christopher](contact) and tell them [im on my way](message)
      - send [mom](contact) a text [i'll talk to you later](message)
      - text [paul](contact) and ask him [what time the cookout is on saturday](message)
      - send my brother [mike](contact) a text that says [i'm home](message)
      - send a text message
      - can you tell [bob](contact) to [get his dog](message) via text
      - i need you to text someone for me
      - text [sal](contact) and tell them [hi](message)
      - i want you to send a text message for me
      - text [bill](contact) and tell him [i'll be 30 minutes late](message)
      - send a text to someone
      - text my [doctor](contact) and tell him [it happened again](message)
      - i need to send a text
      - give a text to my cousin [linda](contact) that says [happy birthday](message)
      - can you text [marissa](contact) and tell them to [stop calling me](message)
      - text a message to [alice](contact)
      - send a message to [natalie](contact) in the form of a text
      - text [william](contact) and ask him to [pick up organic apples tonight](message)
      - text [roderick](contact) and tell him [im running late](message)

  - intent: set_alarm
    examples: |
      - wake me in an hour
      - set an alarm for nine minutes from now
      - please set an alarm for 5 am
      - sound the alarm at 6 am tomorrow
      - i need an alarm to wake me up at 8 tomorrow morning
      - have an alarm set for three in the morning
      - i want to make an alarm
      - set my alarm for 6am tomorrow
      - please set alarm for me
      - make a new alarm for 6 in the morning
      - make an alarm for me
      - create an alarm for 6am
      - i need an alarm set please
      - please create an alarm for 12 noon
      - set an alarm for 6am, please
      - i need you to set an alarm for 8am tomorrow
      - would you set up an alarm for me
      - i want to be woken up at 9 tomorrow
      - tomorrow i need the alarm to go off at 5

  - intent: set_reminder
    examples: |
      - make a reminder to [change the cat litter](title)
      - i would like to be reminded
      - set reminder for tomorrow to [eat](title)
      - set a reminder to [feed the dogs](title)
      - will you add a reminder for me
      - set a reminder for me
      - at 4 tomorrow afternoon, remind me to [start the oven](title)
      - how about a reminder
      - create a reminder to [pay taxes](title) on monday
      - can you set a reminder for [the meeting](title)
      - remind me to [clean room](title)
      - set a reminder to [go grocery shopping](title)
      - i need to be reminded to [pray](title)
      - please make a reminder
      - set a reminder for monday [pay taxes](title)
      - set a reminder for me to [take my meds](title)
      - set a reminder to [go check the mail](title)
      - i need to [take out the trash](title) please remind me
      - give me a reminder for [calling bill](title)
      - could you make me a reminder to [do the floors](title)
      - help me set a reminder to [work out](title)
      - set reminder [pay taxes](title) on monday
      - set reminder to [feed cat](title) tonight at 6pm
      - set a reminder to remind me to [check when my car payment is](title)
      - set up a reminder to [give the cat her flea medicine](title)
      - can you create a reminder

  - intent: set_timer
    examples: |
      - i'll need you to set a timer for 10 minutes
      - set a one hour timer
      - i would like a timer set
      - alert me in 20 minutes
      - i need to set the timer for two minutes
      - i gotta set a timer
      - please set a timer for 20 minutes
      - please set a timer for [cookies](title)
      - set 30 minute timer
      - please, can you set the timer for me
      - i must set a timer
      - count down 10 minutes
      - i really need to set a timer
      - set a four minute timer
      - set a timer for 35 minutes
      - will you set the timer
      - can you set a timer
      - can you set a timer for me for fifteen minutes starting now
      - you need to set the timer for me
      - set a seven minute timer
      - set a five minute timer please
      - can u please set the timer for 5 minutes
      - set a ten second timer
      - want 5 minute timer
      - start counting down from two minutes
      - set a timer for twelve seconds

  - intent: set_volume
    examples: |
      - i want volume at 4
      - set the volume to 4 please
      - increase the volume level to 4
      - turn the volume to level 4
      - boost volume to 4
      - i want that volume bumped up to 4
      - decrease volume to 4
      - can you please turn the volume to 4

  - intent: show_calendar
    examples: |
      - what time is my [haircut](title) on wednesday
      - tell what is showing on my calendar for the 17th of march
      - tell me what my calendar looks like for march 12th
      - let me know my march 2 calendar
      - do i have anything scheduled on january 1st
      - what do i have planned on my calendar for next sunday
      - i wanna know what is currently on my calendar for friday the 1st
      - do i have anything on my calendar for may 3
      - what is currently on my calendar for friday the 1st
      - what's on my schedule for may 3
      - what do i have on my calendar for march 2
      - what's on my agenda for tomorrow
      - do i have [30th birthday party](title) on my calendar
      - what does my schedule look like for april 1
      - what do i have scheduled for march 2
      - let me know every meeting i have scheduled today
      - when is my [meeting](title) with [john](contact)
      - are there any meetings on my calendar today
      - what meetings do i have today
      - i need to know if i have any meetings scheduled for today
      - what meetings do i have scheduled today
      - what is the meeting schedule today
      - check to see if i have any meetings with [peter](contact) today
      - do i have any meetings with [michael](contact) today
      - are there any meetings i have today

  - intent: show_list
    examples: |
      - did i put [bread](item) on my [shopping](list) list
      - i need to know the items on my [shopping](list) list
      - show [shopping](list) list
      - read my [shopping](list) list to me
      - i'd like to know what's on my [shopping](list) list
      - what products are on my [shopping](list) list
      - i need to know what i have on my [shopping](list) list
      - tell me what is on my [shopping](list) list
      - read my entire [shopping](list) list to me
      - is a [toothbrush](item) on my [shopping](list) list
      - list out what is on my [shopping](list) list
      - can you tell me the items on my [to do](list) list
      - can you look to see whether [feeding the fish](item) is on my [to do](list) list
      - tell me the content of my [to do](list) list today
      - read my [to-do](list) list to me
      - what items do i need to do
      - will an [oil change](item) be on my [to-do](list) list tomorrow
      - can you tell me the tasks on my [to-do](list) list
      - do i have [get an oil change](item) on my [todo](list) list
      - is [cleaning the toilet](item) on my [to-do](list) list
      - what does my [to-do](list) list look like
      - read my complete [todo](list) list to me
      - read back to me my [to do](list) list
      - i need to know what my [to-do](list) list is looking like
      - read to me my [to do](list) list

  - intent: show_reminders
    examples: |
      - what is on my reminder list
      - i had a list of reminders what were they
      - is there a reminder for my [aa meeting](title) on my list
      - please look to see if [paying bills](title) is on my reminders list currently
      - check my reminders for [mop the floor](title)
      - i want to see my reminder list
      - i wanted to remember some things, what were they
      - is [buying a light bulb](title) on my reminders list
      - iterate the items on my reminder list
      - please tell me everything on my list of reminders
      - please read my list of reminders
      - can you tell me what reminders i've set

  - intent: show_route
    examples: |
      - what's the traffic like on the way to the [amusement park](place)
      - how clogged are the streets before the [stadium](place)
      - how is the traffic near [lexington](place)
      - is there traffic on [bramble lane](place)
      - what is the traffic situation at the [olive garden restaurant](place)
      - i need to know what traffic will be like in [temp](place)
      - if i take this bus, how long until i get to [brooklyn](place)
      - how long is a bus ride to the [library](place)
      - what is the length of time it takes to get to [phoenix](place)
      - how many miles will it take to get to my destination
      - how long will it take to get to [outback in phoenix](place)
      - i want to know the time to get to [td bank in toms river](place)
      - about how much time will it take to get to the [laundry](place) in this area
      - how long is it gonna take to get to [red robin in avondale](place)
      - tell me how far i am from [home](place) in time and miles
      - how long before i get to [dallas](place) , in time, not miles

  - intent: stop
    examples: |
      - that's enough, don't say anymore please
      - stop the process happening now
      - can you be quiet please

  - intent: tell_date
    examples: |
      - please tell me what date it is today
      - tell me what the date is tomorrow
      - can you tell me tomorrow's date
      - what is the day
      - can you tell me today's date
      - can you remind me of the date
      - what will be the date tomorrow
      - today's date is what exactly
      - tell me what the date will be tomorrow
      - can you tell me the date
      - the date tomorrow is what
      - what's the current date, month and year
      - i need to know today's date please
      - what's the date tomorrow, please
      - give me tomorrow's date please
      - can you tell me the current date

  - intent: tell_time
    examples: |
      - can you tell me what time it is please
      - the current time
      - have you the time
      - tell me what time it is right now
      - what's the time in [anchorage](place) timezone
      - what time is it right now in [cst](place)
      - given my time, what time is it in [mst](place)
      - i am needing to know the current time in the [eastern](place) timezone
      - i want to know the time
      - what time is it in [houston, tx](place)
      - what time is it exactly
      - i need to know the current time in the [central](place) timezone
      - what is the current [est](place) time
      - in the [mst](place) time zone, what time is it right now

  - intent: thanks
    examples: |
      - i appreciate what you did
      - i am thankful for your help!
      - that'll work, good job!
      - thanks for answering my question
      - i appreciate the assistance
      - i appreciate that
      - thanks so much!
      - i appreciate that answer
      - i appreciate your help!
      - oh sweet thanks
      - thank you for the information
      - good answer, thanks for providing it
      - thank you so very much
      - thank you a lot for that answer

  - intent: unsupported/playlist
    examples: |
      - include happy on my rb playlist
      - add this song to my jazz playlist
      - will you add what i'm listening to to my bedroom playlist
      - will you add what i'm listening to to my work playlist
      - add this song to the end of my led zeppelin playlist
      - could you put broken by evanescense to my playlist

  - intent: unsupported/shopping
    examples: |
      - make a transfer of $200 from my savings account to my checking account
      - how much do i have in the bank
      - can you help me pay a bill
      - put a freeze on my bank account
      - how much do i have in savings
      - transfer 200 dollars from paypal to savings
      - how much have i spent lately on food
      - i need to know my total spending on amazon for november and december 2018
      - take $40 and transfer it to account a from b
      - what is the status of my online order
      - i'd like a block on my charles schwab account immediately
      - whats my recent transactions on my card
      - i feel i would like to get some more checkbooks mailed to me
      - how much did my last purchase cost
      - open yesterday's last payment
      - put $20000 into my checking account from my savings account
      - are you able to tack my package
      - i need a block put on my chase account right away
      - i submitted my order is there any updates on it yet
      - i can't use my damaged card
      - during what month will my card's expiration date fall on
      - i want to hear more about how i can use my credit card points
      - my card is partially damaged how do i report this
      - was my application approved or not for a credit card at chase bank
      - how would i be able to check my kohls rewards card
      - i need my pin number
      - i need a 401k rolled over to my brand new job
      - can you tell me the expiration date for my mastercard
      - tell me if opening a new account will decrease my credit score
      - what is my points total for my mastercard
      - i need help figuring out a new credit card to get

  - intent: unsupported/smart_home
    examples: |
      - turn down the lights a little please
      - switch fan
      - please lock the doors

  - intent: unsure
    examples: |
      - not sure if that's a yes or a no
      - both maybe
      - it could be that one or the other one
      - i can't tell
      - hell if i know
      - i don't know how to answer to that
      - i think it could be both
      - not a clue
      - maybe is what i am going to answer
      - i'm unsure of the answer
      - that i don't know
      - i have no clue
      - i haven't the foggiest
      - i think it could be either one
      - i'm not sure which one because it could be either of them
      - maybe one, maybe the other
      - i know it could be either one
      - might be true, might be false
      - i'll have to think about it
      - i don't really know
      - i have no idea
      - sorry no idea

  - intent: volume_down
    examples: |
      - the volume should be decreased
      - lower your volume
      - decrease volume
      - decrease volume level
      - lower volume level

  - intent: volume_up
    examples: |
      - would you please increase your speaker volume
      - please speak louder
      - i need you to increase the speaker volume
      - make the speakers louder
      - the speaker volume needs to be increased
      - please increase your speaker volume
      - turn it up please
      - i need you to increase your volume
      - bring the volume up overall
      - can you increase the speaker volume

  - intent: weather
    examples: |
      - can you tell me what the weather will be please
      - how is the weather in [miami](place)
      - what's the weekend forecast
      - whats the forecast for the weather
      - how's the weather
      - what is the weather going to be like today
      - what will the weather be this weekend
      - weather in [costa mesa](place)
      - is there any rain in the next 3 days
      - tell me about the weather today
      - what's the current weather situation for [tallahassee](place)
      - what's the current weather
      - what will the low temperatures be over the weekend
      - what's the weather like right now
      - what is the weather like in [denver](place)
      - when is the next rain chance
      - what is the weather for tomorrow in [georgia](place)

  - intent: toss_coin
    examples: |
      - would you flip a coin

  - intent: roll_dice
    examples: |
      - roll a dice
      - toss a die would you
      - will you roll a 4 sided dice
      - i'd like a 7 sided dice roll please

  - intent: tell_joke
    examples: |
      - what are some funny jokes

  - intent: unsupported/departures
    examples: |
      - when will my aa flight be landing
      - what time is my flight supposed to be landing
      - tell me that status of flight dl123

  - intent: unsupported/car
    examples: |
      - can i make it to tampa without needing to get more gas
      - what level is my gas at
      - how much gas is in my gas tank
      - what does my gas meter say

# Work and study. Model-written; docs/plans.md describes the format.
tasks:
  - goal: start a study session
    examples:
      - study for my exam
      - time to hit the books
      - do my homework
      - revise for finals
      - I need to cram for a test
      - get some studying done
      - help me concentrate on my coursework
      - prepare for a quiz
      - study for a while
      - review my lecture notes
      - work on my math assignment
      - get ready for my midterm
      - time to study
      - I need to study for chemistry
      - time to do some schoolwork
      - help me get down to studying
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 25 minutes
        arguments: {duration: 1500}
      - app: com.spotify.music
        action: play_music
        said: play study music
        arguments: {query: study music}

  - goal: focus on work
    examples:
      - start a focus session
      - get some deep work done
      - I need to concentrate
      - work without distractions
      - do a pomodoro
      - get in the zone
      - knuckle down and be productive
      - finish my report before the deadline
      - buckle down and work
      - block out interruptions
      - do some heads-down coding
      - get down to writing
      - time to focus
      - I need two hours of uninterrupted work
      - help me focus
      - no distractions, I have a deadline
      - let's get some serious work done
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 50 minutes
        arguments: {duration: 3000}
      - app: com.spotify.music
        action: play_music
        said: play focus music
        arguments: {query: focus music}

  - goal: organize a study group
    examples:
      - schedule a study session with classmates
      - meet my classmates to revise
      - work on a group project
      - get together at the library
    steps:
      - app: com.google.android.apps.maps
        action: find_place
        said: find libraries nearby
        arguments: {place: libraries}
      - app: com.google.android.calendar
        action: add_event
        said: put the study group on my calendar
        arguments: {title: Study group, duration: 7200}
      - app: com.whatsapp
        action: send_message
        said: invite the group
        arguments: {message: utter_invitation}

  - goal: set up a meeting
    examples:
      - organize a team meeting
      - arrange a meeting and invite everyone
      - find a time to meet with my boss
      - plan a conference call
      - get the team together for a sync
      - coordinate a project kickoff
      - book a meeting with a colleague
      - arrange to discuss the project with my team
      - set up a one on one
      - plan a meeting
      - get a meeting together with the design team
      - I need to meet with a friend about the budget next week
      - arrange a sync with my manager
      - organise a call with the clients
    steps:
      - {app: com.google.android.calendar, action: show_calendar, said: check my calendar}
      - app: com.google.android.calendar
        action: add_event
        said: put the meeting on my calendar
        arguments: {title: Meeting, duration: 3600}
      - app: com.google.android.gm
        action: send_email
        said: email them the invitation
        arguments: {message: utter_invitation, subject: utter_event_title}

  - goal: prepare for a meeting
    examples:
      - get ready for my meeting
      - I'm about to go into a meeting
      - prep for the client call
      - my meeting starts soon
    steps:
      - {app: com.google.android.calendar, action: show_calendar, said: check my calendar}
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: set a timer for 15 minutes
        arguments: {duration: 900}

  - goal: follow up on a meeting
    examples:
      - send out the meeting notes
      - wrap up after the meeting
      - share the action items with the team
    steps:
      - app: com.google.android.gm
        action: send_email
        said: email them my thanks
        arguments: {message: utter_thanks_for_meeting}
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to follow up on the meeting
        arguments: {title: Follow up on the meeting, time: 259200}

  - goal: prepare a presentation
    examples:
      - rehearse my talk
      - practice my speech
      - get ready to present
      - work on my pitch
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 15 minutes
        arguments: {duration: 900}

  - goal: prepare for an interview
    examples:
      - get ready for a job interview
      - practice interview questions
      - I have an interview coming up
      - research the company before my interview
      - get set to meet the recruiter
      - I'm interviewing at Google on Monday
      - help me prep for my interview
      - rehearse for the job interview
      - mock interview practice
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: set a timer for 30 minutes
        arguments: {duration: 1800}
      - app: com.android.chrome
        action: search
        said: look up common interview questions
        arguments: {query: common interview questions}

  - goal: look for a job
    examples:
      - start job hunting
      - apply for jobs
      - find a new position
      - work on my job search
      - update my resume and apply
      - change careers
      - search for vacancies
      - find an internship
      - I want a new job
      - help me find work
      - time to send out some applications
      - I need to search for employment
    steps:
      - app: com.google.android.calendar
        action: set_reminder
        said: remind me to send a job application
        arguments: {title: Send a job application, time: 86400}
      - app: com.android.chrome
        action: search
        said: look up jobs near me
        arguments: {query: jobs near me}

  - goal: plan the day
    examples:
      - organize my day
      - get my day sorted
      - figure out what I need to do today
      - get organized
      - plan my week
      - prepare for tomorrow
      - sort out my schedule and tasks
      - go over my agenda and priorities
      - lay out my to-dos for the week
      - plan my morning
      - help me organise today
      - let's map out my day
      - get me on top of my tasks for tomorrow
      - sort my week out
    steps:
      - {app: com.google.android.calendar, action: show_calendar, said: check my calendar}
      - {action: show_reminders, said: read my reminders}
      - {app: com.google.android.apps.weather, action: weather, said: check the weather}

  - goal: start the workday
    examples:
      - work from home
      - get set up for work
      - begin my shift
      - settle in at my desk
    steps:
      - {app: com.google.android.calendar, action: show_calendar, said: check my calendar}
      - app: com.spotify.music
        action: play_music
        said: play focus music
        arguments: {query: focus music}
      - {app: com.google.android.gm, action: open_app, said: check my email}

  - goal: learn something new
    examples:
      - pick up a new skill
      - follow a tutorial
      - teach myself to code
      - take an online lesson
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: set a timer for 30 minutes
        arguments: {duration: 1800}
      - app: com.google.android.youtube
        action: play_video
        said: watch beginner tutorials
        arguments: {query: beginner tutorials}

  - goal: practice a language
    examples:
      - work on my Spanish
      - do a French lesson
      - study vocabulary
      - learn a foreign language
      - improve my English
      - learn Chinese
      - practice speaking Portuguese
      - work on my grammar
      - time to practise my German
      - I want to learn Italian
      - let's do some Japanese vocab
      - brush up on my French
    steps:
      - app: com.google.android.deskclock
        action: set_timer
        said: time 15 minutes
        arguments: {duration: 900}
      - app: com.google.android.youtube
        action: play_video
        said: watch language lessons
        arguments: {query: language lessons}

  - goal: practice an instrument
    examples:
      - practice the guitar
      - do my piano practice
      - rehearse a song
      - learn to play the drums
      - have a music practice session
      - learn chords on the ukulele
      - practice singing
      - time for violin practice
      - I want to play some guitar
      - let's run through my piano scales
      - work on my saxophone
    steps:
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}
      - app: com.google.android.deskclock
        action: set_timer
        said: time 30 minutes
        arguments: {duration: 1800}
      - app: com.google.android.youtube
        action: play_video
        said: watch music lessons
        arguments: {query: music lessons}

  - goal: take a break
    examples:
      - step away from my desk
      - have a breather
      - I need a few minutes off
      - rest my eyes for a bit
      - take five
      - have a rest from the screen
      - recharge between tasks
      - take some time out from studying
      - I need a short pause from work
      - let me rest for ten minutes
      - break time
      - I could use a quick breather
    steps:
      - app: com.google.android.deskclock
        action: set_timer
        said: time 10 minutes
        arguments: {duration: 600}
      - app: com.spotify.music
        action: play_music
        said: play relaxing music
        arguments: {query: relaxing music}

  - goal: call in sick
    examples:
      - take a sick day
      - tell work I'm unwell
      - I'm too ill to go to the office
      - stay home with the flu
      - I feel awful and can't come to work
      - tell my manager I'm sick
      - I have a cold and won't be in
      - I'm not well enough to work today
      - let my boss know I have a fever
      - I need the day off because I'm ill
      - I'm staying home sick
    steps:
      - app: com.google.android.gm
        action: send_email
        said: email that I'm off sick
        arguments: {message: utter_off_sick}
      - {app: com.google.android.calendar, action: show_calendar, said: check my calendar}
      - {action: switch_on, said: turn on do not disturb, arguments: {setting: dnd}}

# What the built-in assistant can hear and say. Of a response's variations, Helpr says the one that
# uses the most of the values at hand.
version: "3.1"

session_config:
  session_expiration_time: 60
  carry_over_slots_to_new_session: false

intents:
  - greet
  - thanks
  - goodbye
  - help
  - affirm
  - deny
  - unsure
  - negated
  - cancel
  - repeat
  - correct
  - use_app
  - why
  - start_task
  - out_of_scope
  - next_step
  - skip_step
  - remember_routine
  - forget_routine
  - list_routines
  - open_app
  - name_app
  - go_home
  - go_back
  - open_site
  - search
  - call
  - hang_up
  - send_message
  - send_email
  - take_photo
  - take_selfie
  - take_screenshot
  - share_photo
  - share_screenshot
  - set_alarm
  - cancel_alarm
  - show_alarms
  - set_timer
  - timer_status
  - cancel_timer
  - pause_timer
  - resume_timer
  - set_reminder
  - add_event
  - show_calendar
  - take_note
  - find_place
  - navigate
  - order_ride
  - play_music
  - play_video
  - pause_media
  - resume_media
  - next_track
  - previous_track
  - set_volume
  - volume_up
  - volume_down
  - mute
  - unmute
  - set_brightness
  - brightness_up
  - brightness_down
  - switch_on
  - switch_off
  - switch_status
  - battery
  - read_notifications
  - tell_time
  - tell_date
  - weather

entities:
  - app
  - contact
  - level
  - message
  - place
  - query
  - routine
  - setting
  - site
  - subject
  - title

actions:
  - action_cancel
  - action_correct
  - action_explain
  - action_forget
  - action_list_routines
  - action_next_step
  - action_offer_plan
  - action_remember_routine
  - action_repeat
  - action_skip_step
  - open_app
  - name_app
  - go_home
  - go_back
  - open_site
  - search
  - call
  - hang_up
  - send_message
  - send_email
  - take_photo
  - take_selfie
  - take_screenshot
  - share_photo
  - share_screenshot
  - set_alarm
  - cancel_alarm
  - show_alarms
  - set_timer
  - timer_status
  - cancel_timer
  - pause_timer
  - resume_timer
  - set_reminder
  - add_event
  - show_calendar
  - take_note
  - find_place
  - navigate
  - order_ride
  - play_music
  - play_video
  - pause_media
  - resume_media
  - next_track
  - previous_track
  - set_volume
  - volume_up
  - volume_down
  - mute
  - unmute
  - set_brightness
  - brightness_up
  - brightness_down
  - switch_on
  - switch_off
  - switch_status
  - battery
  - read_notifications
  - tell_time
  - tell_date
  - weather

responses:
  # Conversation
  utter_greet:
    - text: Hello! What can I do for you?
  utter_welcome:
    - text: You're welcome.
  utter_goodbye:
    - text: Goodbye.
  utter_help:
    - text: I can call and message people, open apps, set alarms and timers, find places and play music. Or tell me a goal, like "plan a dinner with Alex".
  utter_help_in_question:
    - text: You can answer, correct me, or say "cancel".
  utter_help_in_plan:
    - text: You can say "next", "skip" or "stop", or name another app.
  utter_default:
    - text: Sorry, I didn't understand that.
  utter_silence:
    - text: I didn't hear anything.
  utter_okay:
    - text: Okay.
  utter_negated:
    - text: Okay, I won't.
  utter_cancelled:
    - text: Okay, cancelled.
  utter_take_your_time:
    - text: Take your time.
  utter_nothing_to_confirm:
    - text: There's no open question, so I did nothing. Ask me again if you still want it.
  utter_nothing_to_repeat:
    - text: I haven't said anything yet.
  utter_nothing_to_correct:
    - text: I'm not sure what to change. Please say the whole request again.
  utter_replacing:
    - text: "About the earlier one:"
  utter_yes_or_no:
    - text: I need a yes or a no.
  utter_missed_it:
    - text: Sorry, I missed that.

  # Contacts and apps
  utter_no_such_contact:
    - text: I can't find {contact} in your contacts.
  utter_many_contacts:
    - text: You have {count} contacts called {contact}, so I need the full name.
  utter_no_number:
    - text: I have no number for {contact}.
  utter_no_such_app:
    - text: I can't find an app called {app}.
  utter_app_cannot:
    - text: I can't do that with {app}.
  utter_ask_send_message_message:
    - text: What should I tell {contact}?
  utter_ask_send_email_message:
    - text: What should the email to {contact} say?
  utter_ask_add_event_time:
    - text: When is {title}?
  utter_ask_app:
    - text: Which app?
  utter_ask_which:
    - text: 'Which one: {options}?'
  utter_ask_only:
    - text: Use {options} instead?
  utter_suggest_app:
    - text: You usually open {app} next. Shall I?

  # Questions for an action that has no wording of its own
  utter_ask_any:
    - text: Which {parameter}?
  utter_ask_any_choice:
    - text: 'Which {parameter}: {options}?'
  utter_ask_any_integer:
    - text: What number for {parameter}?
  utter_ask_any_number:
    - text: What number for {parameter}?
  utter_ask_any_duration:
    - text: For how long?
  utter_ask_any_time:
    - text: When?
  utter_ask_any_boolean:
    - text: '{parameter}: yes or no?'
  utter_ask_any_dictation:
    - text: What should the {parameter} say?
  utter_confirm_any:
    - text: Shall I {action}?
  utter_confirm_any_with:
    - text: Shall I {action}, with {details}?

  # Plans
  utter_offer_plan:
    - text: Would you like to {goal}?
    - text: Would you like to {goal}? I'd use {apps}.
    - text: Would you like to use {apps}?
  utter_unknown_goal:
    - text: I don't know how to do that. To teach me, ask for each step, then say "remember that as" and a name.
  utter_no_other_plan:
    - text: Then I don't know what you'd like. To teach me, ask for each step, then say "remember that as" and a name.
  utter_plan_next:
    - text: "Next: {step}. Say \"next\" to go on."
  utter_plan_changed:
    - text: I'll use {app}.
  utter_app_fits_no_step:
    - text: '{app} can''t do any step of that plan.'
  utter_skipped:
    - text: Skipped.
  utter_plan_done:
    - text: That was the last step.
  utter_plan_stopped:
    - text: Okay, I've stopped the plan.
  utter_plan_broken:
    - text: I've stopped the plan there.
  utter_no_plan:
    - text: There's no next step.

  # Routines and memory
  utter_ask_routine:
    - text: What should I call it?
  utter_remembering:
    - text: Saving {routine}.
  utter_remembered:
    - text: I'll remember it as {steps}. Say "{routine}" to run it.
  utter_nothing_to_remember:
    - text: There's nothing to remember yet. Ask me for each step first.
  utter_forgetting:
    - text: Forgetting that.
    - text: Forgetting {routine}.
  utter_nothing_to_forget:
    - text: There's nothing recent to forget.
    - text: I have no routine called {routine}.
  utter_memory_failed:
    - text: I couldn't write to my memory. Check that the disk isn't full.
  utter_routines:
    - text: You haven't taught me a routine yet.
    - text: 'Your routines: {routines}.'

  # Why an app was picked
  utter_why_named:
    - text: You asked for {app}.
  utter_why_chosen:
    - text: You chose {app} just now.
  utter_why_only:
    - text: '{app} is the only app here that can do it.'
  utter_why_corrected:
    - text: Last time, you corrected me to {app}.
  utter_why_habit:
    - text: You usually use {app} for that.
  utter_why_follows:
    - text: You often use {app} after the app before it.
  utter_why_time:
    - text: You often use {app} at this time of day.
  utter_why_recent:
    - text: You used {app} for that recently.
  utter_why_words:
    - text: Your words sounded most like {app}.
  utter_why_default:
    - text: '{app} is the usual app for that, and I haven''t learned a preference of yours yet.'
  utter_why_plan:
    - text: The tasks most like yours used {app}, or an app like it.
  utter_why_routine:
    - text: '{app} is a step of the routine that you taught me.'
  utter_why_not_picked:
    - text: I haven't picked an app lately.
    - text: I haven't picked {app} lately.

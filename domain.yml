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
  - stop
  - undo
  - again
  - retry
  - wrong_person
  - wrong_app
  - wrong_message
  - wrong_time
  - other_number
  - add_words
  - also
  - how_to
  - unsupported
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
  - define_routine
  - edit_routine
  - show_schedules
  - cancel_schedule
  - remember_fact
  - recall_fact
  - forget_fact
  - open_app
  - name_app
  - go_home
  - go_back
  - open_site
  - search
  - call
  - hang_up
  - answer_call
  - return_call
  - missed_calls
  - show_contact
  - send_message
  - send_email
  - read_messages
  - reply
  - take_photo
  - take_selfie
  - take_screenshot
  - share_photo
  - share_screenshot
  - set_alarm
  - change_alarm
  - cancel_alarm
  - show_alarms
  - enable_alarm
  - snooze
  - stop_ringing
  - set_timer
  - change_timer
  - timer_status
  - cancel_timer
  - pause_timer
  - resume_timer
  - set_reminder
  - show_reminders
  - change_reminder
  - cancel_reminder
  - add_event
  - show_calendar
  - change_event
  - cancel_event
  - take_note
  - add_to_list
  - show_list
  - remove_from_list
  - send_list
  - find_place
  - navigate
  - show_route
  - order_ride
  - play_music
  - play_video
  - pause_media
  - resume_media
  - next_track
  - previous_track
  - now_playing
  - seek_media
  - set_volume
  - volume_up
  - volume_down
  - mute
  - unmute
  - set_brightness
  - brightness_up
  - brightness_down
  - level_status
  - switch_on
  - switch_off
  - switch_status
  - text_bigger
  - text_smaller
  - text_normal
  - lock_screen
  - close_app
  - show_recent_apps
  - record_video
  - stop_video
  - ring_phone
  - stop_navigation
  - show_photo
  - add_contact
  - clear_notifications
  - toss_coin
  - roll_dice
  - pick_number
  - tell_joke
  - start_stopwatch
  - stop_stopwatch
  - resume_stopwatch
  - read_stopwatch
  - reset_stopwatch
  - battery
  - read_notifications
  - tell_time
  - tell_date
  - weather
  - calculate
  - answer_question
  - choose_service
  - read_screen
  - tap
  - scroll
  - type_text
  - watch_me
  - learn_from_phone
  - stop_learning
  - list_habits

entities:
  - app
  - contact
  - digits
  - field
  - item
  - level
  - list
  - message
  - new_title
  - origin
  - place
  - query
  - routine
  - setting
  - site
  - subject
  - title

actions:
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
  - change_alarm
  - cancel_alarm
  - show_alarms
  - set_timer
  - timer_status
  - cancel_timer
  - pause_timer
  - resume_timer
  - stop_ringing
  - set_reminder
  - add_event
  - remove_event
  - remove_contact
  - restore_stopwatch
  - restore_text_size
  - silence_ringer
  - restore_ringer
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
  - text_bigger
  - text_smaller
  - text_normal
  - lock_screen
  - close_app
  - show_recent_apps
  - record_video
  - stop_video
  - ring_phone
  - stop_navigation
  - show_photo
  - add_contact
  - clear_notifications
  - toss_coin
  - roll_dice
  - pick_number
  - tell_joke
  - start_stopwatch
  - stop_stopwatch
  - resume_stopwatch
  - read_stopwatch
  - reset_stopwatch
  - battery
  - read_notifications
  - tell_time
  - tell_date
  - weather
  - change_event
  - cancel_event
  - show_reminders
  - change_reminder
  - cancel_reminder
  - enable_alarm
  - snooze
  - change_timer
  - add_to_list
  - show_list
  - remove_from_list
  - send_list
  - read_messages
  - reply
  - show_contact
  - answer_call
  - return_call
  - missed_calls
  - remember_fact
  - recall_fact
  - read_notes
  - delete_notes
  - restore_notes
  - forget_fact
  - calculate
  - answer_question
  - choose_service
  - now_playing
  - seek_media
  - level_status
  - show_route
  - read_screen
  - tap
  - scroll
  - type_text
  - watch_me

responses:
  # Conversation
  utter_greet:
    - text: Hello! What can I do for you?
  utter_welcome:
    - text: You're welcome.
  utter_goodbye:
    - text: Goodbye.
  utter_help:
    - text: I can set alarms, timers and reminders, keep lists, open apps, find places and play music, and with a phone, call and message people. Or tell me a goal, like "plan a dinner with Alex".
  utter_help_in_question:
    - text: You can answer, correct me, or say "cancel".
  utter_help_in_plan:
    - text: You can say "next", "skip" or "stop", or name another app.
  utter_default:
    - text: Sorry, I didn't understand that.
  utter_silence:
    - text: I didn't hear anything.
  utter_nothing_to_cancel:
    - text: Okay. I changed nothing.
  utter_okay:
    - text: Okay.
  utter_negated:
    - text: Okay, I won't. Nothing has changed.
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
  utter_nothing_to_retry:
    - text: I'm not sure what to do again. Please say the whole request.
  utter_replacing:
    - text: "As for the earlier one:"
  utter_earlier_stays:
    - text: I can't take back the earlier one.
  utter_replaced:
    - text: That replaces the earlier one.
  utter_cannot_undo:
    - text: That's done already, and I can't take it back.
  utter_yes_or_no:
    - text: I need a yes or a no.
  utter_which_words:
    - text: "{first}, or {second}?"
  utter_missed_it:
    - text: Sorry, I missed that.
  utter_nothing_to_undo:
    - text: There's nothing to take back.
  utter_nothing_to_stop:
    - text: Nothing is ringing. To stop something else, name it.
  utter_out_of_scope:
    - text: I can't help with that. Say "help" to hear what I can do.
  utter_how_to:
    - text: That sounded like a question, so I changed nothing. If you want it done, just tell me to do it.
  utter_unused_time:
    - text: I can't time it like that, as in "{words}".
  utter_unused_condition:
    - text: I can't wait for that, as in "{words}".
  utter_unused_exception:
    - text: I can't make an exception, as in "{words}".
  utter_unused_length:
    - text: I can't end it by myself, as in "{words}".
  utter_unused_detail:
    - text: I can't do the "{words}" part.
  utter_unused_misfit:
    - text: I can't do the "{words}" part.
  utter_unused_request:
    - text: I can't help with "{words}".
  utter_did_nothing:
    - text: So I did nothing.
  utter_ask_without:
    - text: Shall I go ahead without that?
  utter_ask_on_phone:
    - text: Shall I do it on this phone anyway?
  utter_ask_on_computer:
    - text: Shall I do it on this computer anyway?
  utter_ask_anyway:
    - text: Do you want to {deed} anyway?
  utter_say_now:
    - text: To have it done at once, say "do it now".
  utter_ambiguous_time:
    - text: '{said} could be either of two days.'
  utter_impossible_time:
    - text: There's no such time as {said}.
  utter_unreadable_time:
    - text: I can't tell when {said} is.
  utter_ask_day:
    - text: Which day?
  utter_rest_dropped:
    - text: I left the rest undone.
  utter_still_stands:
    - text: What I did still stands. Say "undo" to take that back.

  # Contacts and apps
  utter_no_such_contact:
    - text: I can't find {contact} in your contacts.
  utter_many_contacts:
    - text: You have {count} contacts called {contact}, so I need the full name.
  utter_no_number:
    - text: I have no number for {contact}.
  utter_no_such_address:
    - text: I have nothing for {contact} under {label}.
  utter_no_other_number:
    - text: I have no other number for {contact}.
  utter_no_such_app:
    - text: I can't find an app called {app}.
  utter_app_cannot:
    - text: I can't do that with {app}.
  utter_ask_app:
    - text: Which app should I use?
  utter_ask_open_app_app:
    - text: Which app should I open?
  utter_ask_which:
    - text: "Which one: {options}?"
  utter_ask_action:
    - text: Do you want to {options}?
  utter_ask_only:
    - text: Use {options} instead?
  utter_suggest_app:
    - text: You usually open {app} next. Shall I?

  # Asking for what is missing
  utter_ask_contact:
    - text: Who to?
  utter_ask_call_contact:
    - text: Who should I call?
  utter_ask_send_message_contact:
    - text: Who should I message?
  utter_ask_send_email_contact:
    - text: Who should I email?
  utter_ask_message:
    - text: What should it say?
  utter_ask_send_email_message:
    - text: What should the email to {contact} say?
  utter_ask_send_message_message:
    - text: What should I tell {contact}?
  utter_ask_take_note_message:
    - text: What should I note down?
  utter_ask_query:
    - text: What should I search for?
  utter_ask_site:
    - text: Which site?
  utter_ask_place:
    - text: Where to?
  utter_ask_navigate_place:
    - text: Where do you want directions to?
  utter_ask_play_music_query:
    - text: What should I play?
  utter_ask_find_place_place:
    - text: What place should I look for?
  utter_ask_time:
    - text: When?
  utter_ask_add_event_time:
    - text: When should I schedule {title}?
    - text: What time {time} is {title}?
  utter_ask_set_alarm_time:
    - text: What time should I set the alarm for?
  utter_ask_change_alarm_time:
    - text: What time should I move it to?
  utter_ask_set_reminder_time:
    - text: When should I remind you?
    - text: What time {time} should I remind you?
  utter_ask_time_of_day:
    - text: What time of day?
  utter_ask_add_event_title:
    - text: What should I call the event?
  utter_ask_duration:
    - text: For how long?
  utter_ask_set_timer_duration:
    - text: How long should the timer run?
  utter_ask_title:
    - text: What should I call it?
  utter_ask_set_reminder_title:
    - text: What should I remind you about?
  utter_ask_set_volume_level:
    - text: What volume, in percent?
  utter_ask_set_brightness_level:
    - text: What brightness, in percent?
  utter_ask_level:
    - text: To what percentage?
  utter_ask_setting:
    - text: Wi-Fi, Bluetooth, airplane mode or do not disturb?

  # Questions for an action that has no wording of its own
  utter_ask_any:
    - text: Which {parameter}?
  utter_ask_any_choice:
    - text: "Which {parameter}: {options}?"
  utter_ask_any_integer:
    - text: What number for {parameter}?
  utter_ask_any_number:
    - text: What number for {parameter}?
  utter_ask_any_duration:
    - text: For how long?
  utter_ask_any_time:
    - text: When?
  utter_ask_any_boolean:
    - text: "{parameter}: yes or no?"
  utter_ask_any_dictation:
    - text: What should the {parameter} say?
  utter_confirm_any:
    - text: Shall I {action}?
  utter_confirm_any_with:
    - text: Shall I {action} with {details}?

  # Schedules
  utter_scheduled:
    - text: I'll {what} {when}.
  utter_scheduled_though_so:
    - text: I'll {what} {when}. That's already the case, so it has to happen anew.
  utter_will_ask_first:
    - text: I'll ask you for a yes then.
  utter_must_be_running:
    - text: I need to be running for that.
  utter_must_be_started:
    - text: I need to be running for that. Start "helpr talk", or run "helpr autostart install".
  utter_ask_schedule_time:
    - text: At what time?
  utter_ask_link:
    - text: What is "{link}" called on the phone?
    - text: 'Which one is "{link}": {options}?'
  utter_cannot_put_off:
    - text: I can't keep that for later, so I left it. To have it done at once, say "do it now".
  utter_cannot_repeat_so:
    - text: I can't repeat it in that way.
  utter_schedules_unusable:
    - text: I couldn't change my schedules. Run "helpr history list --source schedules" to see why.
  utter_schedules:
    - text: I'm going to {schedules}.
  utter_no_schedules:
    - text: I have nothing scheduled.
  utter_no_such_schedule:
    - text: I have nothing like that scheduled.
  utter_unscheduled:
    - text: Cancelled. I won't {schedules}.
  utter_skipped_once:
    - text: I won't {schedules}. After that, it repeats as usual.
  utter_end_dropped:
    - text: So I won't {schedules}.
  utter_as_scheduled:
    - text: "As you asked:"
  utter_scheduled_note:
    - text: "Here's your reminder: {note}."
  utter_scheduled_news:
    - text: You asked me to tell you when {cause}. That's now.
    - text: It's the time that you asked me to tell you about.
  utter_missed_time:
    - text: I was to {what} {when}, but I missed it, so I haven't.
  utter_missed_event:
    - text: I was to {what} when {cause}, but I missed it, so I haven't.
  utter_due_unanswered:
    - text: I was to {steps}, but I got no answer, so I haven't.
  utter_due_but_locked:
    - text: I have a message to send, but your phone is locked. Unlock it, and I'll read it back.
  utter_due_still_locked:
    - text: I was to {steps}, but your phone is still locked, so I haven't.
  utter_scheduled_routine_gone:
    - text: I was to run {routine}, but that routine is gone, so I've dropped its schedule.
  utter_step_tell:
    - text: tell you
    - text: remind you to {note}
  utter_step_routine:
    - text: run {routine}
  utter_step_timed:
    - text: "{step} {when}"
  utter_step_reply:
    - text: reply
    - text: reply to {contact}
    - text: reply "{message}"
    - text: reply "{message}" to {contact}

  # Read-backs, warnings and offers
  utter_confirm_call:
    - text: Call {contact} on {app}?
  utter_confirm_dial:
    - text: Call {contact} with the {app} app?
  utter_confirm_send_message:
    - text: Send "{message}" to {contact} on {app}?
  utter_confirm_send_email:
    - text: Email "{message}" to {contact} with {app}?
    - text: Email "{message}" to {contact} with {app}, under the subject "{subject}"?
  utter_confirm_share_photo:
    - text: Share the photo on {app}?
    - text: Send the photo to {contact} on {app}?
  utter_confirm_share_screenshot:
    - text: Share the screenshot on {app}?
    - text: Send the screenshot to {contact} on {app}?
  utter_warn_wifi:
    - text: I reach your phone over Wi-Fi, so I'd lose the connection. Turn it off anyway?
  utter_warn_airplane:
    - text: I reach your phone over Wi-Fi, so I may lose the connection. Turn on airplane mode anyway?
  utter_offer_reminder:
    - text: Your phone's alarms can't be set more than a day ahead. Shall I add a calendar reminder for {time} instead?
  utter_offer_once:
    - text: I can't make that repeat. Shall I set just the next one, for {time}?
  utter_offer_timer:
    - text: That's less than a minute away. Shall I set a timer instead?
  utter_offer_search:
    - text: I don't know the address of {site}. Shall I search for it?

  # Said before the action runs
  utter_announce_open_app:
    - text: Opening {app}.
  utter_announce_name_app:
    - text: Learning a new name for {app}.
  utter_announce_go_home:
    - text: Going to the home screen.
  utter_announce_go_back:
    - text: Going back.
  utter_announce_open_site:
    - text: Opening {site}.
  utter_announce_search:
    - text: Searching for {query} in {app}.
  utter_announce_call:
    - text: Calling {contact}.
  utter_opening_dialler:
    - text: Opening the dialler.
  utter_announce_hang_up:
    - text: Hanging up.
  utter_announce_send_message:
    - text: Messaging {contact}.
  utter_announce_send_email:
    - text: Writing the email.
  utter_announce_take_photo:
    - text: Opening the camera.
  utter_announce_take_selfie:
    - text: Opening the front camera.
  utter_announce_take_screenshot:
    - text: Taking a screenshot.
  utter_announce_share_photo:
    - text: Attaching the photo.
  utter_announce_share_screenshot:
    - text: Attaching the screenshot.
  utter_announce_set_alarm:
    - text: Setting an alarm for {time}.
    - text: Setting an alarm for {time}, every {days}.
  utter_announce_set_timer:
    - text: Setting a timer for {duration}.
    - text: Setting the {title} timer for {duration}.
  utter_announce_stop_ringing:
    - text: Stopping the ringing.
  utter_announce_set_reminder:
    - text: "Setting a reminder for {time}: {title}."
  utter_announce_add_event:
    - text: Scheduling {title} for {time}.
    - text: Scheduling {title} with {contact} for {time}.
  utter_announce_take_note:
    - text: Noting that down.
    - text: Adding that to your {title}.
  utter_announce_find_place:
    - text: Looking up {place} on {app}.
  utter_announce_navigate:
    - text: Getting directions to {place}.
  utter_announce_order_ride:
    - text: Setting up a ride.
    - text: Setting up a ride to {place}.
  utter_announce_play_music:
    - text: Starting {app}.
    - text: Putting on {query} in {app}.
  utter_announce_play_video:
    - text: Opening {app}.
    - text: Finding {query} on {app}.
  utter_announce_pause_media:
    - text: Pausing.
  utter_announce_resume_media:
    - text: Resuming.
  utter_announce_next_track:
    - text: Next track.
  utter_announce_previous_track:
    - text: Previous track.
  utter_announce_set_volume:
    - text: Setting the volume.
  utter_announce_volume_up:
    - text: Volume up.
  utter_announce_volume_down:
    - text: Volume down.
  utter_announce_mute:
    - text: Muting.
  utter_announce_unmute:
    - text: Unmuting.
  utter_announce_set_brightness:
    - text: Setting the brightness.
  utter_announce_brightness_up:
    - text: Brightness up.
  utter_announce_brightness_down:
    - text: Brightness down.
  utter_announce_switch_on:
    - text: Turning it on.
  utter_announce_switch_off:
    - text: Turning it off.
  utter_switching_wifi:
    - text: Turning {state} Wi-Fi.
  utter_switching_bluetooth:
    - text: Turning {state} Bluetooth.
  utter_switching_airplane:
    - text: Turning {state} airplane mode.
  utter_switching_dnd:
    - text: Turning {state} do not disturb.
  utter_announce_read_notifications:
    - text: Checking your notifications.

  # Spoken ahead of an action that has no announcement. Typed replies leave these out.
  utter_meanwhile_show_calendar:
    - text: Checking your calendar.
  utter_meanwhile_show_reminders:
    - text: Checking your reminders.
  utter_meanwhile_show_alarms:
    - text: Checking your alarms.
  utter_meanwhile_read_messages:
    - text: Checking your messages.
  utter_meanwhile_missed_calls:
    - text: Checking your calls.
  utter_meanwhile_return_call:
    - text: Checking who called.
  utter_meanwhile_reply:
    - text: Finding the message.
  utter_meanwhile_weather:
    - text: Checking the weather.
  utter_meanwhile_answer_question:
    - text: Looking that up.
  utter_meanwhile_show_route:
    - text: Checking the route.
  utter_meanwhile_cancel_alarm:
    - text: Turning off the alarm.
  utter_meanwhile_enable_alarm:
    - text: Turning on the alarm.
  utter_meanwhile_change_alarm:
    - text: Changing the alarm.
  utter_meanwhile_snooze:
    - text: Snoozing.
  utter_meanwhile_cancel_timer:
    - text: Stopping the timer.
  utter_meanwhile_pause_timer:
    - text: Pausing the timer.
  utter_meanwhile_resume_timer:
    - text: Starting the timer.
  utter_meanwhile_change_timer:
    - text: Changing the timer.
  utter_meanwhile_cancel_event:
    - text: Cancelling the event.
  utter_meanwhile_change_event:
    - text: Changing the event.
  utter_meanwhile_cancel_reminder:
    - text: Deleting the reminder.
  utter_meanwhile_change_reminder:
    - text: Changing the reminder.
  utter_meanwhile_answer_call:
    - text: Answering.
  utter_meanwhile_add_contact:
    - text: Saving the contact.
  utter_meanwhile_read_screen:
    - text: Reading the screen.
  utter_meanwhile_tap:
    - text: Finding it on the screen.
  utter_meanwhile_scroll:
    - text: Scrolling.
  utter_meanwhile_type_text:
    - text: Typing.
  utter_meanwhile_lock_screen:
    - text: Locking the phone.
  utter_meanwhile_close_app:
    - text: Closing the app.
  utter_meanwhile_stop_navigation:
    - text: Ending the route.
  utter_meanwhile_clear_notifications:
    - text: Clearing your notifications.
  utter_meanwhile_show_photo:
    - text: Finding the photo.
  utter_meanwhile_stop_video:
    - text: Stopping the recording.
  utter_meanwhile_add_to_list:
    - text: Adding to the list.
  utter_meanwhile_remove_from_list:
    - text: Updating the list.
  utter_meanwhile_remember_fact:
    - text: Noting that.
  utter_meanwhile_schedule:
    - text: Scheduling that.

  # Done
  utter_sent:
    - text: Sent.
  utter_sent_unchecked:
    - text: It's in the chat, but I can't read its status in that language. Check that it went.
  utter_saved:
    - text: Saved.
  utter_got_it:
    - text: Got it.
  utter_app_named:
    - text: You can now call it "{title}".
  utter_level_is:
    - text: It's at {level} percent.
  utter_level_is_fixed:
    - text: It's at {level} percent. I turned adaptive brightness off, so it stays there.
  utter_switched:
    - text: It's {state} now.
  utter_switched_dnd_on:
    - text: It's on now, and alarms will still ring.
  utter_wifi_on:
    - text: Wi-Fi is on.
  utter_wifi_off:
    - text: Wi-Fi is off.
  utter_bluetooth_on:
    - text: Bluetooth is on.
  utter_bluetooth_off:
    - text: Bluetooth is off.
  utter_airplane_on:
    - text: Airplane mode is on.
  utter_airplane_off:
    - text: Airplane mode is off.
  utter_dnd_on:
    - text: Do not disturb is on. Alarms will still ring.
  utter_dnd_off:
    - text: Do not disturb is off.
  utter_connection_cut:
    - text: That cut my connection to the phone. Plug it in, or turn its Wi-Fi back on.
  utter_battery:
    - text: The battery is at {level} percent.
  utter_battery_charging:
    - text: The battery is at {level} percent and charging.
  utter_notifications:
    - text: "{notifications}"
    - text: "{notifications} And {more} more."
  utter_no_notifications:
    - text: You have no notifications.
  utter_only_work_notifications:
    - text: You only have notifications in another profile, such as work, and I don't read those aloud.
  utter_time_is:
    - text: It's {clock}.
  utter_time_there:
    - text: It's {clock} in {place}.
  utter_ask_time_there:
    - text: At what time in {place}? Say AM or PM too.
  utter_time_only_here:
    - text: I don't know the time in {place}. Here it's {clock}.
  utter_today_is:
    - text: Today is {date}.
  utter_date_is:
    - text: That's {date}.
  utter_timer_left:
    - text: Your timer has {left} left.
    - text: Your {title} timer has {left} left.
  utter_no_timer:
    - text: I don't know of a running timer.
  utter_no_such_timer:
    - text: None of your timers is that one. Ask how long is left to hear them.
  utter_alarms_on_screen:
    - text: They're on the phone's screen.
  utter_alarm_moved:
    - text: It's now for {time}, not {old}.
  utter_alarm_moved_unchecked:
    - text: It's now for {time}. I asked your clock app to turn off the one for {old}. Check it there.
  utter_alarm_unchanged:
    - text: It's already set for {time}.
  utter_ask_alarm_instead:
    - text: You have no such alarm to turn on. What time should I set one for?
  utter_ask_timer_instead:
    - text: No timer is running or paused. How long should a new one run?
  utter_offer_alarm:
    - text: Shall I set an alarm for {time}?
  utter_alarm_at_what_time:
    - text: What time is that alarm set for?
  utter_which_calendar:
    - text: "Which calendar: {options}?"
  utter_nothing_rings:
    - text: I found nothing ringing, so I changed nothing.
  utter_still_ringing:
    - text: Your clock app wouldn't stop. Stop it on the phone.
  utter_rings_while_running:
    - text: Keep Helpr running, or it won't ring.
  utter_note_saved:
    - text: Saved in Helpr's notes folder.
  utter_screenshot_on_computer:
    - text: It's in Helpr's screenshots folder on this computer.

  # Drafted: the last tap is the user's
  utter_draft_left:
    - text: It's drafted in {app}, but not sent. Check it and press send.
  utter_draft_unaddressed:
    - text: It's drafted in {app}. Add an address for {contact} and press send.
  utter_type_by_hand:
    - text: I opened {app}, but couldn't put the message in, so nothing was sent. Type it there.
  utter_pick_recipient:
    - text: It's ready in {app}. Pick someone there to send it.
    - text: It's ready in {app}. Pick {contact} there to send it.
  utter_save_by_hand:
    - text: It's drafted in {app}. Press save there.
  utter_event_stays:
    - text: If it was saved, delete it in your calendar.
  utter_event_file:
    - text: No calendar app opened it, so import it from Helpr's events folder.
  utter_clock_is_helpr:
    - text: On this computer I keep the time myself. Ask me for a timer or an alarm.
  utter_saved_without_alert:
    - text: It's in {app}, but I couldn't add an alert. Add one there.
  utter_book_by_hand:
    - text: Check it and book it in {app}.
  utter_press_call:
    - text: The chat is open in {app}. Press call there.
  utter_code_dialled:
    - text: I entered the code. Any answer is on the phone's screen.
  utter_pick_a_result:
    - text: I didn't see it start. Pick one of the results in {app}.
  utter_app_is_asking:
    - text: "{app} is asking something before it sends. Answer it on the phone."
  utter_press_shutter:
    - text: The camera's open, but I saw no new photo. Press the shutter.
  utter_only_opened:
    - text: I could only open {app}. You'll have to enter the rest there.
  utter_chooser:
    - text: Your phone is asking which app to use. Pick one there.
  utter_emergency:
    - text: "It shows {number}. Press call now: I can't do that for you."
  utter_emergency_locked:
    - text: Unlock your phone and press call, or use the lock screen's emergency button to call {number}.
  utter_alarm_off_or_skipped:
    - text: I asked your clock app to turn every alarm off, but repeating ones only skip their next ring. Check it there.
    - text: I asked your clock app to turn off the alarm for {time}. If it repeats, only that ring is skipped. Check it there.

  # Refused or failed: the cause, then the fix
  utter_needs_phone:
    - text: That needs a phone, and none is connected. To add an Android phone, run helpr doctor.
  utter_no_adb:
    - text: I can't reach a phone without adb. Install it; helpr doctor shows how.
  utter_no_phone:
    - text: Your phone isn't connected. Plug it in, check that USB debugging is on, and ask again.
  utter_several_phones:
    - text: More than one phone is connected. Unplug the others, or choose one with the device option.
  utter_phone_unauthorized:
    - text: Your phone hasn't authorized this computer. Unlock it and allow USB debugging.
  utter_phone_no_permission:
    - text: This computer has no permission to use the phone's USB port. helpr doctor shows the fix.
  utter_phone_offline:
    - text: Your phone is offline. Unplug it, plug it in again, and ask again.
  utter_adb_hung:
    - text: Your phone isn't responding. Reconnect it, or restart adb with adb kill-server.
  utter_phone_locked:
    - text: Your phone is locked.
  utter_waiting_for_unlock:
    - text: Unlock it, and I'll carry on.
  utter_still_locked:
    - text: Your phone is still locked, so I stopped waiting. Unlock it and say "try again".
  utter_phone_refused:
    - text: Your phone refused that. In its developer options, allow USB debugging to change security settings.
  utter_phone_unsupported:
    - text: This version of Android doesn't let me do that. Use the phone's own settings.
  utter_clock_unsupported:
    - text: Your clock app doesn't let me do that. Do it in the app.
  utter_desktop_unsupported:
    - text: I can't do that on this computer.
    - text: I can't do that on this computer without {program}. Install it and ask again.
  utter_command_failed:
    - text: "That didn't work: {program} reported an error."
  utter_no_player:
    - text: Nothing is playing. Start a player first.
  utter_no_battery:
    - text: This computer has no battery.
  utter_contacts_unreadable:
    - text: I can't read your phone's contacts. Unlock it and ask again, or say the number.
  utter_no_contacts_here:
    - text: I have no contacts on this computer. Connect a phone, or give me the address.
  utter_no_app_for_it:
    - text: I found no app for that. Install one, such as {app}.
  utter_no_link:
    - text: I can't do that with {app}. Name another app.
  utter_no_handler:
    - text: "That failed: no app would open it. Check that the app is installed."
  utter_launch_failed:
    - text: "That failed: the app wouldn't open. Try it on the phone."
  utter_launch_uncertain:
    - text: The phone gave no answer, so I can't tell whether that worked. Check it before asking again.
  utter_needs_country_code:
    - text: "{app} needs a country code, and the number I have for {contact} lacks one. Add it, or name another app."
  utter_send_uncertain:
    - text: I pressed send, but can't tell whether it went. Check {app}; I won't try again.
  utter_not_delivered:
    - text: "{app} says that it couldn't deliver it. Check your signal."
  utter_still_sending:
    - text: "{app} couldn't deliver it yet, and is still trying. Check your signal; I won't send it twice."
  utter_call_uncertain:
    - text: I can't tell whether the call started. Check your phone; I won't dial again.
  utter_no_call:
    - text: There's no call to end.
  utter_still_in_call:
    - text: The call hasn't ended. Hang up on the phone.
  utter_no_picture:
    - text: I found no picture to share. Take one first.
  utter_photo_not_taken:
    - text: That photo wasn't taken, so I shared nothing. Press the shutter, then ask again.
  utter_older_photo:
    - text: The last photo wasn't taken, so an older one is ready in {app}. Check it before you send it.
  utter_picture_not_on_phone:
    - text: That picture is on this computer, so the phone can't share it. Take it with the phone's buttons.
  utter_screenshot_not_allowed:
    - text: The desktop didn't allow a screenshot. Allow it when it asks, or in its privacy settings, and ask me again.
  utter_no_screenshot:
    - text: I couldn't take a screenshot. The app on the screen may forbid it.
  utter_time_passed:
    - text: "{time} has already passed. Give me a later time."
  utter_timer_range:
    - text: A timer can run from one second to 24 hours.
  utter_level_range:
    - text: Give me a level from 0 to 100 percent.
  utter_volume_stuck:
    - text: The volume is at {level} percent, and wouldn't go where you asked.
  utter_brightness_stuck:
    - text: The brightness is at {level} percent, and wouldn't go where you asked.
  utter_switch_stuck:
    - text: I tried, but it didn't change. Switch it by hand.
  utter_unreadable:
    - text: I couldn't read that setting back. Check it on the screen.
  utter_no_longer_possible:
    - text: That no longer fits, so I did nothing. Ask again.
  utter_too_long:
    - text: That's too long to pass on. Shorten it.
  utter_action_crashed:
    - text: Sorry, {action} failed with an error. The terminal has the details.
  utter_action_hung:
    - text: Sorry, {action} took too long, so I stopped waiting. Check whether it happened before asking again.

  # Plans
  utter_offer_plan:
    - text: Would you like to {goal}?
    - text: Would you like to {goal}? I'd use {apps}.
    - text: Would you like to use {apps}?
    - text: Would you like to {goal}? I'd {deeds}.
    - text: Would you like to {goal}? I'd use {apps}, and {deeds}.
  utter_plan_resumed:
    - text: Back to the plan.
  utter_plan_is_for_now:
    - text: I'd start this straight away, not {when}.
  utter_unknown_goal:
    - text: I don't know how to do that. To teach me, ask for each step, then say "remember that as" and a name.
  utter_no_other_plan:
    - text: Then I don't know what you'd like. To teach me, ask for each step, then say "remember that as" and a name.
  utter_plan_first_next:
    - text: "Next: {step}. Say \"next\" when you're ready."
  utter_plan_next:
    - text: "Next: {step}."
  utter_plan_changed:
    - text: I'll use {app}.
  utter_app_fits_no_step:
    - text: "{app} can't do any step of that plan."
  utter_not_in_plan:
    - text: "\"{words}\" isn't a step of this plan."
  utter_steps_changed:
    - text: "Okay. What's left: {steps}."
  utter_left_out:
    - text: Then I'll leave out {step}.
  utter_too_soon_for_step:
    - text: It's too soon to need a reminder.
  utter_plan_which_place:
    - text: "{app} shows {options}. Which one, or somewhere else?"
  utter_plan_this_place:
    - text: "{app} shows {options}. That one, or somewhere else?"
  utter_cannot_compare_places:
    - text: I can't compare them, but you can on the screen.
  utter_plan_steps:
    - text: I'd {deeds}.
  utter_plan_retitled:
    - text: "{title} it is."
  utter_plan_moved:
    - text: Okay, {when}.
  utter_no_more_places:
    - text: That's all I can read there.
  utter_plan_place:
    - text: Which place? Tell me its name, or say "skip".
  utter_plan_area:
    - text: Where are you going?
  utter_plan_time:
    - text: When is it?
    - text: What time {day}?
  utter_plan_day:
    - text: On which day?
  utter_plan_days:
    - text: On which day, or days?
  utter_plan_contact:
    - text: Who should I tell?
  utter_plan_guests:
    - text: Who should I invite?
  utter_plan_other_contact:
    - text: Who do you mean? Or say "skip".
  utter_skipped:
    - text: Skipped.
  utter_plan_done:
    - text: That was the last step.
  utter_plan_stopped:
    - text: Okay, I've stopped the plan.
  utter_plan_stands:
    - text: Say "undo" to take back what's done.
  utter_not_telling:
    - text: I'm not writing to {contact}.
  utter_plan_broken:
    - text: I've stopped the plan there.
  utter_no_plan:
    - text: There's no next step.

  # What plans write. data/tasks/ names these, and each is read back or announced.
  utter_event_title:
    - text: "{title}"
    - text: "{title} at {place}"
  utter_journey_title:
    - text: "{title}"
    - text: "{title} to {area}"
  utter_title_for:
    - text: "{title} for {about}"
  utter_invitation:
    - text: "{title}?"
    - text: "{title} {when}?"
    - text: "{title} at {place}?"
    - text: "{title} at {place} {when}?"
  utter_invitation_home:
    - text: "{title} at my place?"
    - text: "{title} at my place {when}?"
    - text: "{title} at {place}?"
    - text: "{title} at {place} {when}?"
  utter_ask_to_visit:
    - text: Can I come over?
    - text: Can I come over {when}?
  utter_ask_for_babysitting:
    - text: Could you babysit?
    - text: Could you babysit {when}?
  utter_on_my_way:
    - text: I'm on my way.
  utter_running_late:
    - text: Sorry, I'm running late.
  utter_off_sick:
    - text: I'm not feeling well, so I'm taking a sick day.
  utter_thanks_for_meeting:
    - text: Thank you for taking the time to meet.
  utter_time_to_leave:
    - text: Time to leave
    - text: Leave for {place}
  utter_buy_the_gift:
    - text: Buy the gift
    - text: Buy a gift for {about}

  # Routines and memory
  utter_ask_routine:
    - text: What should I call it?
  utter_name_command:
    - text: I need "{routine}" for something else.
  utter_name_unsayable:
    - text: A name needs a few words that can be said, and 100 letters at most.
  utter_name_in_use:
    - text: You already have a routine called {routine}.
  utter_ask_replace_routine:
    - text: You already have a routine called {routine}. Replace it?
    - text: You already have a routine called {routine}, to {steps}. Replace it?
  utter_routine_saved:
    - text: Saved. When you say "{routine}", I'll {steps}.
  utter_routine_extended:
    - text: Okay, {routine} will also {steps}.
  utter_routine_shortened:
    - text: Okay, {routine} will no longer {steps}.
  utter_routine_changed:
    - text: Okay, {routine} will now {steps}.
  utter_routine_renamed:
    - text: Okay, {old} is now called {routine}.
  utter_routine_restored:
    - text: I've put {routine} back as it was.
  utter_routine_does:
    - text: Your {routine} routine has no steps.
    - text: When you say "{routine}", I {steps}.
  utter_routine_locked:
    - text: Your phone is locked. Unlock it to hear or change a routine.
  utter_routine_unclear:
    - text: I couldn't fit "{words}" to its steps, so I did nothing.
  utter_routine_without_step:
    - text: I can't put "{words}" in a routine.
  utter_routine_without_detail:
    - text: I'll leave out the "{words}" part.
  utter_routine_not_saved:
    - text: So I saved nothing.
  utter_routine_left:
    - text: Okay, I've changed nothing more.
  utter_routine_empty:
    - text: That leaves nothing to do in {routine}.
  utter_routine_emptied:
    - text: That would leave {routine} empty, so I changed nothing. To be rid of it, say "delete {routine}".
  utter_routine_has_run:
    - text: That's done already.
  utter_no_such_routine:
    - text: I have no routine called {routine}.
  utter_ask_first_step:
    - text: What should {routine} do first?
  utter_ask_next_step:
    - text: What else?
  utter_ask_changed_step:
    - text: What should I add or change?
  utter_step_added:
    - text: I'll {steps}.
  utter_step_taken_back:
    - text: I took that back.
  utter_steps_left_out:
    - text: I started after "{steps}".
  utter_steps_stand:
    - text: "I can't take this back: {steps}."
  utter_step_gone:
    - text: I no longer know how to {steps}, so I'm skipping that.
  utter_step_moved:
    - text: "{app} isn't installed, so I'm using {other}."
  utter_step_lacks_app:
    - text: "{app} isn't installed, so I'm skipping that step."
  utter_ask_keep_words:
    - text: Shall I keep the words {messages} for next time?
  utter_words_kept:
    - text: I'll keep them.
  utter_words_not_kept:
    - text: Okay, I'll ask each time.
  utter_nothing_to_remember:
    - text: There's nothing to remember yet. Ask me for each step first.
  utter_forgetting:
    - text: Forgetting your last request.
    - text: Forgetting {routine}.
  utter_forget_one:
    - text: I forget routines one at a time, by name.
  utter_nothing_to_forget:
    - text: There's nothing recent to forget.
    - text: I have no routine called {routine}.
  utter_memory_failed:
    - text: I couldn't write to my memory. Check that the disk isn't full.
  utter_routines:
    - text: You haven't taught me a routine yet.
    - text: "Your routines: {routines}."

  # Habits that Helpr has noticed
  utter_offer_routine:
    - text: '{days} you {steps}. Shall I make that one routine, called "{routine}"?'
    - text: '{days} at about {time} you {steps}. Shall I make that one routine, called "{routine}"?'
  utter_offer_changed:
    - text: Say yes first, and then tell me what to change. Shall I make it a routine?
  utter_offer_time:
    - text: Shall I start "{routine}" by itself, every {days} at {time}?
  utter_time_unclear:
    - text: Say yes, no, or another time or days.
  utter_time_declined:
    - text: Okay, I'll wait for you to say "{routine}".
  utter_offer_declined:
    - text: Okay, I won't suggest that again.
  utter_offer_put_off:
    - text: Okay. When you want it, ask me what I've noticed.
  utter_reading_usage:
    - text: Looking at which apps you open.
  utter_following_usage:
    - text: I'll keep doing that, until you say "stop learning from my phone".
  utter_left_usage:
    - text: Okay, I won't look at which apps you open. To erase what I have, run "helpr history forget --source usage".
  utter_usage_unreadable:
    - text: This phone doesn't report its usage in a form that I can read.
  utter_no_habits:
    - text: I haven't noticed anything new that you do together on {days} days or more.
  utter_not_noticing:
    - text: Noticing habits is switched off in this project's config.yml.

  # A routine's steps, each completing "I'll ...". Any other action is said in the user's words.
  utter_step_any:
    - text: "{said}"
  utter_step_set_alarm:
    - text: ask when to set an alarm
    - text: set an alarm for {time}
    - text: set an alarm for {wait} later
    - text: set an alarm for {time} every {days}
  utter_step_skip_alarm:
    - text: skip your next {time} alarm
    - text: move your next {time} alarm to {instead}
  utter_step_set_timer:
    - text: ask how long a timer to set
    - text: set a timer for {duration}
    - text: set the {title} timer for {duration}
  utter_step_set_reminder:
    - text: ask what to remind you of
    - text: ask when to remind you to {title}
    - text: remind you at {time} to {title}
    - text: remind you {wait} later to {title}
  utter_step_add_event:
    - text: ask what to schedule
    - text: ask when to schedule {title}
    - text: schedule {title} for {time}
    - text: schedule {title} for {wait} later
  utter_step_open_app:
    - text: ask which app to open
    - text: open {app}
  utter_step_open_site:
    - text: ask which site to open
    - text: open {site}
  utter_step_search:
    - text: ask what to search for
    - text: search for {query}
  utter_step_call:
    - text: ask whom to call
    - text: call {contact}
    - text: call {contact} on {app}
  utter_step_send_message:
    - text: ask whom to text
    - text: text {contact}
    - text: text {contact} "{message}"
    - text: text {contact} "{message}" on {app}
  utter_step_send_email:
    - text: ask whom to email
    - text: email {contact}
    - text: email {contact} "{message}"
  utter_step_take_note:
    - text: take a note
    - text: note "{message}"
  utter_step_read_messages:
    - text: read your messages
    - text: read your messages from {contact}
  utter_step_read_notifications:
    - text: read your notifications
  utter_step_missed_calls:
    - text: check your missed calls
  utter_step_show_calendar:
    - text: read your calendar
    - text: read your calendar for {time}
  utter_step_show_reminders:
    - text: read your reminders
  utter_step_show_alarms:
    - text: read your alarms
  utter_step_show_list:
    - text: read your list
    - text: read your {list} list
  utter_step_add_to_list:
    - text: ask what to add to your list
    - text: add {item} to your list
    - text: add {item} to your {list} list
  utter_step_weather:
    - text: check the weather
    - text: check the weather in {place}
    - text: check the weather for {time}
    - text: check the weather in {place} for {time}
  utter_step_battery:
    - text: check the battery
  utter_step_tell_time:
    - text: tell you the time
    - text: tell you the time in {place}
  utter_step_tell_date:
    - text: tell you the date
  utter_step_show_route:
    - text: check the traffic
    - text: check the way to {place}
  utter_step_navigate:
    - text: ask where to go
    - text: get directions to {place}
  utter_step_find_place:
    - text: ask what to look up
    - text: look up {place}
  utter_step_order_ride:
    - text: set up a ride
    - text: set up a ride to {place}
  utter_step_play_music:
    - text: play music
    - text: play {query}
    - text: play {query} in {app}
  utter_step_play_video:
    - text: play a video
    - text: find {query}
    - text: find {query} on {app}
  utter_step_pause_media:
    - text: pause the music
  utter_step_resume_media:
    - text: resume the music
  utter_step_set_volume:
    - text: ask what volume to set
    - text: set the volume to {level} percent
  utter_step_set_brightness:
    - text: ask what brightness to set
    - text: set the brightness to {level} percent
  utter_step_volume_up:
    - text: turn the volume up
    - text: turn the volume up by {by} percent
  utter_step_volume_down:
    - text: turn the volume down
    - text: turn the volume down by {by} percent
  utter_step_brightness_up:
    - text: turn the brightness up
    - text: turn the brightness up by {by} percent
  utter_step_brightness_down:
    - text: turn the brightness down
    - text: turn the brightness down by {by} percent
  utter_step_mute:
    - text: mute the sound
  utter_step_unmute:
    - text: unmute the sound
  utter_step_switch_on:
    - text: ask what to turn on
    - text: turn on {setting}
  utter_step_switch_off:
    - text: ask what to turn off
    - text: turn off {setting}
  utter_step_level_status:
    - text: answer "{said}"
  utter_step_switch_status:
    - text: answer "{said}"
  utter_step_timer_status:
    - text: answer "{said}"
  utter_step_now_playing:
    - text: answer "{said}"
  utter_step_answer_question:
    - text: answer "{said}"
  utter_step_calculate:
    - text: answer "{said}"
  utter_step_recall_fact:
    - text: answer "{said}"
  utter_step_show_contact:
    - text: answer "{said}"
  utter_step_go_home:
    - text: go to the home screen
  utter_choice_wifi:
    - text: Wi-Fi
  utter_choice_bluetooth:
    - text: Bluetooth
  utter_choice_airplane:
    - text: airplane mode
  utter_choice_dnd:
    - text: do not disturb

  # The phone's smaller controls, chance and the stopwatch
  utter_switching_mode:
    - text: Turning {state} {mode}.
  utter_mode_is:
    - text: Your {mode} is {state}.
  utter_switching_flashlight:
    - text: Turning {state} the flashlight.
  utter_switching_ringer:
    - text: Turning {state} the ringer.
  utter_switching_vibrate:
    - text: Turning {state} vibrate mode.
  utter_flashlight_on:
    - text: The flashlight is on.
  utter_flashlight_off:
    - text: The flashlight is off.
  utter_ringer_on:
    - text: The ringer is on.
  utter_ringer_off:
    - text: The ringer is off.
  utter_vibrate_on:
    - text: Your phone is on vibrate.
  utter_vibrate_off:
    - text: Your phone isn't on vibrate.
  utter_stopwatch_shows:
    - text: The time on it is {elapsed}.
  utter_ringer_silent:
    - text: The ringer is silent again.
  utter_saver_charging:
    - text: Android keeps battery saver off while the phone is charging. Unplug it first.
  utter_no_flashlight_tile:
    - text: I found no flashlight button in the quick settings. Swipe down from the top of the screen and tap it there.
  utter_speaker_needs_call:
    - text: There's no phone call in progress. You can ask me to call someone on speaker.
  utter_no_speaker_button:
    - text: I couldn't switch the speaker. Tap Speaker on the call's screen.
  utter_on_speaker:
    - text: It's on speaker.
    - text: You're through to {answered}, on speaker.
  utter_other_call_held:
    - text: Your other call is on hold.
    - text: You're through to {answered}. Your other call is on hold.
  utter_on_speaker_other_held:
    - text: It's on speaker, and your other call is on hold.
  utter_back_on_call:
    - text: You're back on your other call.
  utter_ringing_first:
    - text: Someone is calling you, so I didn't dial. Answer or decline that first.
  utter_end_both_calls:
    - text: Another call is ringing, and I'd have to decline it first. You can say "answer" instead. End both?
    - text: There's a call from {contact} too, and I'd have to decline it first. You can say "answer" instead. End both?
  utter_declined_second:
    - text: I declined the call. You're still on the other one.
  utter_no_call_to_mute:
    - text: There's no phone call in progress, so I changed nothing.
  utter_no_mute_button:
    - text: I couldn't switch the microphone. Tap Mute on the call's screen.
  utter_microphone_off:
    - text: They can't hear you now.
  utter_microphone_on:
    - text: They can hear you now.
  utter_still_heard:
    - text: You can still be heard on the call. For that, say "mute the call".
  utter_wont_ring:
    - text: The ringer is silent.
  utter_only_vibrates:
    - text: The ringer is on vibrate.
  utter_sound_and_ringer_on:
    - text: It's at {level} percent, and the ringer is on.
  utter_only_media_changed:
    - text: That changed only the media volume. The ringer wouldn't change, so set it on the phone.
  utter_ringer_stuck:
    - text: The ringer wouldn't change. Set it on the phone.
  utter_step_restore_ringer:
    - text: put the ringer back
  utter_confirm_voice_only:
    - text: I can't start a video call with the {app} app. Make a voice call to {contact}, or name another app?
  utter_press_video_call:
    - text: The chat is open in {app}. Press the video call button there.
  utter_press_call_and_speaker:
    - text: The chat is open in {app}. Press call there, then Speaker.
  utter_text_size:
    - text: The text is now at {level} percent of its normal size.
  utter_text_size_stays:
    - text: The text is already at {level} percent of its normal size, so I left it.
  utter_locked:
    - text: Locked.
  utter_screen_off:
    - text: I turned the screen off, which locks it.
  utter_screen_stays_on:
    - text: The screen stayed on. Press the power button.
  utter_no_app_open:
    - text: No app is open on the screen. Name the one to close.
  utter_closed:
    - text: Closed {app}.
  utter_put_away:
    - text: Closed {app}. On this version of Android, anything that it's playing goes on.
  utter_app_stays_open:
    - text: '{app} wouldn''t close. Close it on the phone.'
  utter_recent_apps:
    - text: Here are your recent apps.
  utter_no_recent_apps:
    - text: The recent apps didn't come up. Swipe up from the bottom of the screen and hold.
  utter_not_navigating:
    - text: I found no directions running.
  utter_navigation_stopped:
    - text: I closed {app}, so the directions have stopped.
  utter_phone_rings:
    - text: It's ringing. Say "stop" when you've found it.
  utter_phone_should_ring:
    - text: I set off a timer on your phone, so it should ring now. Say "stop" when you've found it.
  utter_confirm_clear_notifications:
    - text: Clear all your notifications? They can't be brought back.
  utter_notifications_cleared:
    - text: Cleared.
  utter_notifications_stay:
    - text: Some notifications are still there. Swipe them away on the phone.
  utter_no_clear_button:
    - text: I found no button to clear them. Swipe down from the top of the screen and clear them there.
  utter_photo_shown:
    - text: Here's the photo.
  utter_no_photo_to_show:
    - text: I found no photo on the phone. Take one first.
  utter_announce_record_video:
    - text: Opening the camera.
  utter_filming:
    - text: It's recording. Say "stop recording" to end it.
  utter_press_record:
    - text: It's ready for video, but I didn't see it start. Press record.
  utter_not_filming:
    - text: I don't see the camera recording. If it is, press stop there.
  utter_filmed:
    - text: The recording has stopped.
  utter_still_filming:
    - text: It's still recording. Press stop on the phone.
  utter_ask_add_contact_title:
    - text: What's the contact's name?
  utter_ask_add_contact_digits:
    - text: What's the phone number?
  utter_contact_saved:
    - text: Saved {contact} in your phone's contacts, with the number {number}.
  utter_contact_exists:
    - text: You have {contact} with that number already.
  utter_contact_not_saved:
    - text: Your phone didn't save the contact. Add it in the Contacts app.
  utter_contact_removed:
    - text: Took {contact} out of your contacts again.
  utter_contact_stays:
    - text: '{contact} is still in your contacts. Delete the entry in the Contacts app.'
  utter_heads:
    - text: Heads.
  utter_tails:
    - text: Tails.
  utter_rolled:
    - text: I rolled {rolls}.
    - text: I rolled {rolls}, which makes {total}.
  utter_dice_range:
    - text: I can roll 1 to {most} dice, with two sides or more.
  utter_picked_number:
    - text: From {low} to {high}, I pick {number}.
  utter_stopwatch_started:
    - text: The stopwatch is running.
  utter_stopwatch_restarted:
    - text: The stopwatch was at {elapsed}. It's running from zero now. Say "undo" to have that time back.
  utter_stopwatch_runs:
    - text: The stopwatch is at {elapsed}, and running.
  utter_stopwatch_stopped:
    - text: The stopwatch is stopped at {elapsed}.
  utter_stopwatch_reset:
    - text: The stopwatch was at {elapsed}. It's back at zero.
  utter_stopwatch_restored:
    - text: The stopwatch is back as it was.
  utter_no_stopwatch:
    - text: The stopwatch isn't running. Ask me to start it.
  utter_joke_1:
    - text: I asked my calendar for a day off. It said it would have to check with itself.
  utter_joke_2:
    - text: My alarm clock and I have split up. It kept bringing up the same thing every morning.
  utter_joke_3:
    - text: Why did the shopping list feel unloved? Everyone it met crossed something off and left.
  utter_joke_4:
    - text: I'd tell you a joke about airplane mode, but I don't think we'd connect.
  utter_joke_5:
    - text: The stopwatch quit its job. It said it was always being pressed for time.
  utter_joke_6:
    - text: Why was the voicemail so calm? It had learned to wait for the tone.
  utter_joke_7:
    - text: My battery and I have a lot in common. We both say we're fine until about four percent.
  utter_joke_8:
    - text: The map apologized for the argument. It admitted it had gone too far, and made a U-turn.
  utter_joke_9:
    - text: Why don't reminders get invited to parties? They only ever bring up what you haven't done.
  utter_joke_10:
    - text: I tried writing a song about the snooze button. I'll finish it in nine minutes.
  utter_joke_11:
    - text: The flashlight got promoted. It was the only one with a bright idea in the blackout.
  utter_joke_12:
    - text: Why did the egg timer win the debate? Its argument was hard-boiled in ten minutes flat.
  utter_step_lock_screen:
    - text: lock the screen
  utter_step_text_bigger:
    - text: make the text bigger
  utter_step_text_smaller:
    - text: make the text smaller
  utter_step_text_normal:
    - text: reset the text size
  utter_step_record_video:
    - text: record a video
  utter_step_start_stopwatch:
    - text: start the stopwatch
  utter_step_stop_stopwatch:
    - text: stop the stopwatch
  utter_step_close_app:
    - text: close the app
    - text: close {app}
  utter_step_ring_phone:
    - text: ring your phone
  utter_step_stop_navigation:
    - text: stop the directions
  utter_step_stop_video:
    - text: stop recording
  utter_unsupported/blocking:
    - text: I can't block numbers. In the Phone or Messages app, hold the number and choose Block. I can open either.
  utter_unsupported/pairing:
    - text: I can't pick a Bluetooth device. I can turn on Bluetooth, and one that you've paired usually connects by itself.
  utter_unsupported/live_location:
    - text: I can't share your location or arrival time. In Maps, use "Share trip progress", or I can text them when you expect to arrive.
  utter_unsupported/closing_all:
    - text: I can close one app at a time, but not tabs or all apps at once. Ask for your recent apps to clear them there.

  # Why an app was picked
  utter_why_named:
    - text: You asked for {app}.
  utter_why_chosen:
    - text: You chose {app} just now.
  utter_why_only:
    - text: "{app} is the only app here that can do it."
  utter_why_corrected:
    - text: Last time, you corrected me to {app}.
  utter_why_habit:
    - text: You usually use {app} for that.
  utter_why_follows:
    - text: You often go on to {app} from the app you just used.
  utter_why_time:
    - text: You often use {app} at this time of day.
  utter_why_recent:
    - text: You used {app} for that recently.
  utter_why_words:
    - text: Your words sounded most like {app}.
  utter_why_default:
    - text: "{app} is the usual app for that, and I haven't learned a preference of yours yet."
  utter_why_plan:
    - text: The tasks most like yours used {app}, or an app like it.
  utter_why_routine:
    - text: "{app} is a step of the routine that you taught me."
  utter_why_used:
    - text: You open {app} more than the other apps like it.
  utter_why_pattern:
    - text: You tend to use {app} at moments like this.
  utter_why_not_picked:
    - text: I haven't picked an app lately.
    - text: I haven't picked {app} lately.

  # The user's usual values
  utter_suggest_usual:
    - text: The usual, {value}?
  utter_suggest_last:
    - text: Do you mean {value}, like before?
  utter_suggest_person:
    - text: Do you mean {value}?
  utter_using_usual:
    - text: "Going with your usual: {value}."
  utter_no_usual:
    - text: I don't know your usual yet.
  utter_usual_not_kept:
    - text: I don't keep those words.
  utter_usual_is:
    - text: Your usual is {value}.
  utter_confirm_forget_usual:
    - text: Your usual {what} comes from past requests, {count} in all. Forget those for good?
  utter_usual_forgotten:
    - text: I've forgotten them.
  utter_why_usual_always:
    - text: You usually choose {value}.
  utter_why_usual_action:
    - text: For this, you usually choose {value}.
  utter_why_usual_hour:
    - text: At this time of day, you usually choose {value}.
  utter_why_usual_weekday:
    - text: For a {weekday}, you usually choose {value}.
  utter_why_usual_weekdays:
    - text: For a weekday, you usually choose {value}.
  utter_why_usual_weekend:
    - text: For the weekend, you usually choose {value}.
  utter_why_usual_lately:
    - text: You chose {value} lately.

  # What it can't do, and the nearest thing that it can
  utter_unsupported/emergency:
    - text: If anyone is in danger, say "call emergency services", and I'll open the dialler at once.
  utter_unsupported/voicemail:
    - text: I can't get at your voicemail. It's in the Phone app, which I can open. I can also tell you who called.
  utter_unsupported/call_features:
    - text: I can't record, merge, forward or hide calls. That's in the Phone app, which I can open.
  utter_unsupported/message_upkeep:
    - text: I can read and send messages, but not delete or mark them, see who has read one, or manage a group. I can open the app.
  utter_unsupported/recording:
    - text: I can't record sound. I can send your words as a text, or take a note.
  utter_unsupported/contact_upkeep:
    - text: I can add a contact, but not change or delete one. Say "open Contacts" to do it there.
  utter_unsupported/invitations:
    - text: I can't answer invitations, share your calendar or see anyone else's. I can open Calendar, or message them.
  utter_unsupported/app_upkeep:
    - text: I can't install, update or remove apps, or manage storage and backups. I can open Settings or the Play Store.
  utter_unsupported/booking:
    - text: I can't book or change travel or tickets. I can search the web for it, or open the app.
  utter_unsupported/health:
    - text: I can't read or log health data. I can open your fitness app, or take a note.
  utter_unsupported/car:
    - text: I can't control your car or see the road. I can open the car's app, or give you directions.
  utter_unsupported/printing:
    - text: I can't print or scan. I can open the app that has it, or take a photo.
  utter_unsupported/departures:
    - text: I have no timetables. Ask for directions by transit, and Maps will show the next departures. For a flight, I can search the web.
  utter_unsupported/identifying:
    - text: I can't recognise music or things around you. I can open an app that does, or say what the phone itself is playing.
  utter_unsupported/repairs:
    - text: I can't mend that. Say "find phone repair" to see the shops nearby.
  utter_unsupported/playlist:
    - text: I can't like or download songs, edit playlists, loop, shuffle or change the speed. I can play a playlist by name, or skip a song.
  utter_unsupported/smart_home:
    - text: I can't control lights or other devices in your home. I can open the app that does.
  utter_unsupported/phone_setting:
    - text: I can't change that on the phone. Say "open Settings" to do it there.
  utter_unsupported/shopping:
    - text: I can't buy, pay, bank or manage orders for you. I can open the app, or add something to your shopping list.
  utter_unsupported/social:
    - text: I can't post, react or follow on social media. I can open the app, or send someone a message.

  # ---- Long answers

  utter_want_the_rest:
    - text: "Want the rest?"

  # ---- Calendar and clock

  # Adding
  utter_adding_event:
    - text: Scheduling {event}.
    - text: Scheduling {event}, at {place}.
    - text: Scheduling {event}, with an alert {warning} before.
    - text: Scheduling {event}, at {place}, with an alert {warning} before.
  utter_adding_reminder:
    - text: "Setting a reminder {when}: {title}."
  utter_event_taken_back:
    - text: I removed {events}.
  utter_event_restored:
    - text: "It's back as it was: {events}."

  # Reading the calendar
  utter_events_are:
    - text: You have {events}.
    - text: You have {events} {when}.
  utter_many_events:
    - text: You have {events} coming up.
    - text: You have {count} things coming up, starting with {events}.
    - text: You have {count} things {when}, starting with {events}.
  utter_reminders_are:
    - text: "Your reminders: {reminders}."
    - text: "Your reminders {when}: {reminders}."
  utter_many_reminders:
    - text: "Your next reminders: {reminders}."
    - text: You have {count} reminders, starting with {reminders}.
    - text: You have {count} reminders {when}, starting with {reminders}.
  utter_then_there_is:
    - text: Then {items}.
  utter_event_is:
    - text: You have {event}.
  utter_nothing_after:
    - text: You have nothing that day after {event}.
  utter_nothing_before:
    - text: You have nothing that day before {event}.
  utter_event_was:
    - text: You had {event}.
  utter_reminder_is:
    - text: "You have a reminder: {event}."
  utter_event_place:
    - text: "It's at {place}: {event}."
  utter_event_has_no_place:
    - text: Your calendar gives no place for {event}.
  utter_event_length:
    - text: "It lasts {length}: {event}."
  utter_event_ends:
    - text: "It ends at {end}: {event}."
  utter_event_wait:
    - text: "It's in {wait}: {event}."
  utter_no_events:
    - text: You have nothing coming up.
    - text: You have nothing {when}.
    - text: I found no "{words}" in your calendar.
    - text: I found no "{words}" in your calendar {when}.
  utter_no_such_event:
    - text: That's not in your calendar.
  utter_offer_cancel_alarm:
    - text: Cancel the alarm for {alarm}?
  utter_no_events_here:
    - text: I found nothing. On this computer I know only the events that you added through me.
  utter_no_reminders:
    - text: You have no reminders.
    - text: You have no reminders {when}.
    - text: I found no reminder about "{words}".
    - text: I found no reminder about "{words}" {when}.
  utter_free_then:
    - text: You're free.
    - text: You're free {when}.
  utter_free_between:
    - text: You're free {gaps}.
  utter_no_gap:
    - text: You have no free time {when}.
  utter_clash:
    - text: "These overlap: {events}."
  utter_no_clash:
    - text: Nothing overlaps.
    - text: Nothing overlaps {when}.
  utter_calendar_opened:
    - text: I can't read {app}, so I opened it.

  # Changing the calendar
  utter_do_you_mean:
    - text: Do you mean {options}?
  utter_one_or_all:
    - text: That repeats. Just {event}, or all of them?
  utter_ask_which_day:
    - text: On which day?
  utter_ask_its_name:
    - text: You have several. What's it called?
  utter_ask_new_time:
    - text: When should I move {event} to?
  utter_ask_new_title:
    - text: What should I call it instead?
  utter_ask_new_place:
    - text: Where is it now?
  utter_event_has_guests:
    - text: Other people are invited to {events}, and may be told. Go ahead?
  utter_events_deleted:
    - text: I deleted {events}.
    - text: I deleted {events}, from {day} on.
  utter_reminders_deleted:
    - text: "I deleted from your reminders: {events}."
    - text: "I deleted from your reminders: {events}, from {day} on."
  utter_no_event_to_spare:
    - text: I found no "{words}" there to keep, so I changed nothing.
    - text: I found nothing {when} to keep, so I changed nothing.
  utter_no_such_calendar:
    - text: I can't tell which is your {words} calendar. You have {calendars}.
  utter_event_changed:
    - text: It's now {events}.
    - text: It's now {events}, at {place}.
    - text: It's now {events}, for {length}.
    - text: It's now {events}, at {place}, for {length}.
  utter_occurrence_changed:
    - text: Just this once, it's now {events}.
    - text: Just this once, it's now {events}, at {place}.
    - text: Just this once, it's now {events}, for {length}.
    - text: Just this once, it's now {events}, at {place}, for {length}.
  utter_event_unchanged:
    - text: It's already {event}.
  utter_event_read_only:
    - text: I can't change {event}, because its calendar is read-only.
  utter_too_many_events:
    - text: That's more than {most}, so I changed nothing. Give me a day or a name.
  utter_event_gone:
    - text: That's no longer in the calendar.
  utter_calendar_unreadable:
    - text: The phone won't let me read its calendar. Use the calendar app.
  utter_calendar_unchanged:
    - text: The phone's calendar didn't take that change. Make it in the calendar app.

  # Alarms
  utter_alarms_set:
    - text: You're set for {alarms}.
    - text: You have {count} alarms, starting with {alarms}.
  utter_own_alarms_are:
    - text: I set {alarms}. I can't see any that you set by hand just now.
  utter_alarm_wait:
    - text: "It rings in {wait}: {alarms}."
  utter_no_alarms:
    - text: You have no alarms on.
    - text: You have no alarm {when}.
    - text: You have no {title} alarm.
    - text: You have no {title} alarm {when}.
  utter_no_alarms_off:
    - text: I found no such alarm to turn on.
  utter_alarm_is_off:
    - text: "That's off: {alarms}."
  utter_alarms_off:
    - text: I turned off {alarms}.
  utter_only_own_alarms_off:
    - text: I asked your clock app to turn off the ones that I set. I can't see any others, so check it there.
  utter_alarm_skipped:
    - text: I'm skipping {skipped}, for {day} only.
    - text: I'm skipping {skipped}, for {day} only, and I turned off {alarms}.
  utter_alarm_not_skipped:
    - text: Your phone can skip a ring only in the 24 hours before it, so I left {alarms} on. Ask me then.
  utter_alarm_skipped_later:
    - text: Your phone lets me change the ring for {day} only in the 24 hours before it.
  utter_alarm_rings_before:
    - text: That would also change its ring at {time}, so I left it. Ask me after its last ring before then.
  utter_offer_alarm_off:
    - text: Or shall I turn that off until you turn it back on?
  utter_alarm_changed:
    - text: It's now {time}.
    - text: It's now {time}, and I turned off {alarms}.
  utter_alarm_moved_once:
    - text: It's set for {time} only. Otherwise it stays at {usual}.
  utter_alarm_on:
    - text: I turned on {alarms}.
  utter_alarm_already_on:
    - text: "That's already on: {alarms}."
  utter_nothing_to_spare:
    - text: You have no alarm {when} to keep, so I changed nothing.
    - text: You have no {title} alarm to keep, so I changed nothing.
  utter_alarm_too_far:
    - text: Your phone's alarms can't be set more than a day ahead, so I left it. Ask for a reminder instead.
  utter_snoozed:
    - text: Snoozed.
    - text: Snoozed for {length}.

  # Timers
  utter_timers_running:
    - text: That makes {count} timers.
  utter_timers_are:
    - text: "You have {count} timers: {items}."
  utter_timer_is_paused:
    - text: Your timer is paused, with {left} left.
    - text: Your {title} timer is paused, with {left} left.
  utter_do_you_mean_timer:
    - text: Do you mean the timer for {options}?
  utter_timer_changed:
    - text: Your timer now has {left} left.
    - text: Your {title} timer now has {left} left.
  utter_timer_cancel:
    - text: I cancelled the {title} timer.
    - text: I cancelled the timer for {length}.
    - text: I cancelled {count} timers.
  utter_timer_pause:
    - text: I paused the timer, with {left} left.
    - text: I paused the {title} timer, with {left} left.
    - text: I paused {count} timers.
  utter_timer_resume:
    - text: The timer is running again, with {left} left.
    - text: The {title} timer is running again, with {left} left.
    - text: "{count} timers are running again."
  utter_ringing_stopped:
    - text: Stopped.
  utter_pause_timer_needless:
    - text: That's paused already.
  utter_resume_timer_needless:
    - text: That's running already.
  utter_timer_too_short:
    - text: It has only {left} left, so I left it.
  utter_timers_on_screen:
    - text: I know of no such timer, and can't read your clock's screen. I opened your timers, so do it there.
  utter_timer_gone:
    - text: That timer is no longer on the phone.
  utter_timer_out_of_reach:
    - text: I couldn't reach that timer on your clock's screen, so it's running as it was. Change it there.
  utter_cancel_timer_there:
    - text: I couldn't work your clock's screen, so I opened your timers. Cancel it there.
  utter_pause_timer_there:
    - text: I couldn't work your clock's screen, so I opened your timers. Pause it there.
  utter_resume_timer_there:
    - text: I couldn't work your clock's screen, so I opened your timers. Resume it there.

  # ---- Lists, messages and people

  # Lists
  utter_ask_add_to_list_item:
    - text: What should I add?
  utter_ask_remove_from_list_item:
    - text: What should I take off?
  utter_ask_new_list:
    - text: What should I call the list?
  utter_ask_which_list:
    - text: "Which list: {options}?"
  utter_list_started:
    - text: I started your {list} list.
    - text: I started your {list} list with {items}.
    - text: I started your {list} list, here and not in {elsewhere}.
    - text: I started your {list} list with {items}, here and not in {elsewhere}.
  utter_list_added:
    - text: Added {items} to your {list} list.
    - text: Added {items} to your {list} list. It had {there} already.
    - text: Added {items} to your {list} list, here and not in {elsewhere}.
    - text: Added {items} to your {list} list, here and not in {elsewhere}. It had {there} already.
  utter_list_moved:
    - text: Moved {items} from {lists} to your {list} list.
  utter_list_has_it:
    - text: Your {list} list has {there} already.
  utter_list_exists:
    - text: You have a {list} list already.
  utter_list:
    - text: Your {list} list has {items}.
    - text: Your {list} list has {count} items, starting with {items}.
  utter_list_more:
    - text: Then {items}.
  utter_list_item:
    - text: That's {items}.
  utter_list_empty:
    - text: Your {list} list is empty.
  utter_list_holds:
    - text: Yes, your {list} list has {items}.
    - text: Your {list} list has {items}, but not {missing}.
  utter_ask_whole_item:
    - text: That is part of "{options}". Take all of it off?
  utter_list_lacks:
    - text: Your {list} list has no such item.
    - text: Your {list} list doesn't have {missing}.
  utter_list_removed:
    - text: Took {items} off your {list} list.
    - text: Took {items} off your {list} list. It didn't have {missing}.
  utter_list_cleared:
    - text: I cleared your {list} list. It had {items}.
    - text: I cleared your {list} list. It had {items}, and {more} more.
  utter_list_deleted:
    - text: I deleted your {list} list, which was empty.
    - text: I deleted your {list} list. It had {items}.
    - text: I deleted your {list} list. It had {items}, and {more} more.
  utter_list_no_ticked:
    - text: What you tick off leaves the list at once, so there's nothing to clear.
  utter_lists:
    - text: "You have {count} lists: {items}."
  utter_one_list:
    - text: "You have one list: {items}."
  utter_no_lists:
    - text: You have no lists yet.
    - text: You have no {list} list yet.
  utter_no_such_list:
    - text: You have no {list} list. You do have {lists}.
  utter_profile_unusable:
    - text: I can't use my memory file, so nothing was changed. Run "helpr history list" to see why.

  # Facts
  utter_ask_remember_fact_fact:
    - text: What should I remember?
  utter_ask_forget_fact_fact:
    - text: What should I forget?
  utter_ask_which_fact:
    - text: "Which should I forget: {options}?"
  utter_fact_kept:
    - text: I'll remember that {facts}.
    - text: I'll remember that {facts}, and {more} more.
    - text: I'll remember that {facts}, and no longer that {earlier}.
  utter_fact_replaced:
    - text: I'll remember that {facts}, in place of what you told me before.
  utter_facts:
    - text: "{facts}"
  utter_near_facts:
    - text: "The nearest thing that you've told me is this: {facts}"
  utter_no_such_fact:
    - text: I have no record of that.
  utter_no_facts:
    - text: You haven't told me anything to remember.
  utter_confirm_all_facts:
    - text: You've told me {count} things. Forget them all?
  utter_fact_forgotten:
    - text: I've forgotten that {facts}.
    - text: I've forgotten that {facts}, and {more} more.
  utter_notes:
    - text: You noted {items}.
    - text: "You have {count} notes: {items}."
  utter_no_notes:
    - text: You have no notes.
    - text: I found no note about "{words}".
  utter_notes_in_app:
    - text: Your notes are in {app}, which I can't read or change.
  utter_ask_which_note:
    - text: Delete {options}?
  utter_confirm_all_notes:
    - text: That's several notes. Delete them all?
  utter_notes_deleted:
    - text: Deleted {items} from your notes.
    - text: Deleted {items} from your notes, and {more} more.
  utter_notes_restored:
    - text: It's back in your notes.
  utter_spot_only:
    - text: You parked {spot}, but I have no address for that.
  utter_why_told:
    - text: You told me to use {app} for that.
  utter_why_replying:
    - text: The message came on {app}.

  # Contacts
  utter_ask_show_contact_contact:
    - text: Whose details?
  utter_contact_detail:
    - text: "{contact}'s {detail} is {found}."
  utter_told_detail:
    - text: You told me that {facts}.
  utter_no_contact_detail:
    - text: I have no {detail} for {contact}.

  # Messages
  utter_messages:
    - text: "{messages}"
    - text: You have {count} new messages. {messages}
  utter_old_messages:
    - text: "Nothing new from {contact}, so here is the last one. {messages}"
  utter_no_messages:
    - text: You have no new messages.
    - text: You have no new messages on {app}.
    - text: Nothing new from {contact}.
    - text: Nothing new from {contact} on {app}.
  utter_no_emails:
    - text: Your phone shows no new email.
    - text: Your phone shows no new email from {contact}.
  utter_no_messages_shown:
    - text: Your notifications show no such message, and your phone won't let me read its SMS inbox.
  utter_no_more_messages:
    - text: There are no more messages.
  utter_nothing_to_reply_to:
    - text: I found no message to reply to.
  utter_no_such_chat:
    - text: I couldn't pick out {contact} among your latest chats in {app}, so nothing was sent. If it's in another app, say which.
  utter_cannot_reply_to_stranger:
    - text: I have no address for {contact}, so nothing was sent. Reply in {app}.

  # Calls
  utter_answered:
    - text: Answered.
    - text: You're through to {answered}.
  utter_declined:
    - text: I declined the call.
  utter_not_ringing:
    - text: Nobody is calling.
  utter_call_still_ringing:
    - text: The call is still ringing. Take it on the phone.
  utter_ringing_now:
    - text: Someone is calling now.
    - text: "{contact} is calling now."
  utter_calls:
    - text: "{calls}"
    - text: You missed {count} calls. {calls}
  utter_no_missed_calls:
    - text: You have no missed calls.
    - text: You have no missed calls from {contact}.
  utter_no_calls:
    - text: I found no such call.
  utter_number_withheld:
    - text: That caller withheld their number, so I can't call back.
  utter_call_log_denied:
    - text: Your phone won't let me read its call log, and no notification shows that call. Look in the Phone app.

  # ---- Questions

  # Sums
  utter_sum_number: [{text: "That's {number}."}]
  utter_sum_percent: [{text: "That's {number} percent."}]
  utter_sum_each: [{text: "That's {number} each."}]
  utter_tip:
    - text: At {percent} percent the tip is {tip}, which makes {total}.
    - text: That's {each} each. At {percent} percent the tip is {tip}, which makes {total}.
  utter_converted:
    - text: That's {measure}.
    - text: "{given} is {measure}."
  utter_interval:
    - text: That's {length}.
    - text: "That's {length}: {name} is on {date}."
  utter_age_by_year: [{text: "{older}, or {younger} until this year's birthday."}]
  utter_reckoned_time:
    - text: That's {clock}.
    - text: That's {clock} {day}.
  utter_spelt: [{text: "{letters}."}]
  utter_too_long_to_spell: [{text: "That's too long to spell. Give me up to {most} letters."}]
  utter_cannot_calculate: [{text: "I can't work that out myself."}]
  utter_sum_too_long: [{text: That sum is too long. Give it to me in parts.}]
  utter_sum_too_large:
    - text: That's beyond me. I work with numbers of up to a hundred digits.
  utter_divided_by_zero: [{text: "That divides by zero, so it has no answer."}]
  utter_sum_undefined: [{text: That has no answer among the ordinary numbers.}]
  utter_no_last_result: [{text: "I have no earlier answer to go on. Say the number."}]
  utter_ask_calculate_problem: [{text: "What should I work out?"}]

  # The time and the date
  utter_time_in_one_zone: [{text: "It's {clock} in {town}. {place} has several time zones."}]
  utter_time_then:
    - text: That's {clock} here.
    - text: That's {clock} in {place}.
  utter_time_ahead:
    - text: "{place} is {length} ahead. It's {clock} there."
    - text: "{place} is {length} ahead of {origin}. It's {clock} there."
  utter_time_behind:
    - text: "{place} is {length} behind. It's {clock} there."
    - text: "{place} is {length} behind {origin}. It's {clock} there."
  utter_time_same: [{text: "There's no difference. It's {clock} in both."}]
  utter_date_there: [{text: "In {place} it's {date}."}]
  utter_date_only_here: [{text: "I don't know the date in {place}. Here it's {date}."}]
  utter_date_year: [{text: "It's {part}."}]
  utter_date_month: [{text: "It's {part}."}]
  utter_date_week: [{text: "It's week {part}."}]
  utter_date_time:
    - text: It's {clock} on {date}.
    - text: In {place} it's {clock} on {date}.

  # The player and the levels
  utter_nothing_playing: [{text: Nothing is playing.}]
  utter_track_is:
    - text: "{title}."
    - text: "{title}, by {artist}."
  utter_track_paused:
    - text: "{title}. It's paused."
    - text: "{title}, by {artist}. It's paused."
  utter_track_artist: [{text: "{artist}. This is {title}."}]
  utter_track_album: [{text: "It's from {album}."}]
  utter_track_lacks_it:
    - text: The player doesn't say. This is {title}.
    - text: The player doesn't say. This is {title}, by {artist}.
  utter_track_unnamed:
    - text: The player doesn't say what it's playing.
    - text: "{app} doesn't say what it's playing."
  utter_track_position:
    - text: You're {position} into {title}.
    - text: You're {position} into {title}, with {left} left.
  utter_ask_seek_media_seek: [{text: "How far? Say, for example, forward 30 seconds."}]
  utter_now_at: [{text: "Now at {position}."}]
  utter_nearest_at: [{text: "Now at {position}, which is as near as I could get."}]
  utter_from_the_start: [{text: From the start.}]
  utter_past_the_end: [{text: That was the end of the track.}]
  utter_track_shorter: [{text: "It's only {length} long."}]
  utter_cannot_place_track:
    - text: The player doesn't tell me enough to find that place. Move it on the screen.
  utter_player_cannot_seek: [{text: "The player didn't move. You'll have to do it on the screen."}]
  utter_player_silent: [{text: "The player didn't answer. Try again, or restart it."}]
  utter_dial_is: [{text: "The {dial} is at {level} percent."}]
  utter_brightness_adapts: [{text: "The brightness is at {level} percent, and adapts to the light."}]
  utter_is_muted: [{text: The sound is muted.}]

  # Routes
  utter_ask_show_route_place: [{text: "Where to?"}]
  utter_route_shown:
    - text: Here's the route to {place} in {app}.
    - text: Here's the route from {origin} to {place} in {app}.
  utter_route_shown_for_now:
    - text: Here's the route to {place} in {app}, for leaving now. Set the time there.
    - text: Here's the route from {origin} to {place} in {app}, for leaving now. Set the time there.
  utter_venue: [{text: "Your calendar has it at {place}."}]
  utter_route_mode: [{text: "It's the {mode} route."}]
  utter_route_avoids: [{text: "It's the {mode} route that avoids those."}]
  utter_route_stops: [{text: "It goes by way of {stop}."}]
  utter_route_stops_only: [{text: "It goes by way of {stop}, but you'll have to set the roads to avoid there."}]
  utter_no_address_of: [{text: "I have no address for {contact}."}]
  utter_route_only_place: [{text: "I could only give {app} {place}. Set the rest of the route there."}]
  utter_traffic_shown: [{text: "Here's the traffic in {app}."}]
  utter_traffic_shown_for_now: [{text: "Here's the traffic in {app}, as it is now."}]

  # Outside services. With {app}, the weather has been opened there.
  utter_ask_consent_open_meteo:
    - text: >-
        I can read the weather out if I send the place's name or position to Open-Meteo, over the
        internet. May I, from now on?
  utter_ask_consent_wikipedia:
    - text: >-
        I can answer questions aloud if I send their words to Wikipedia, over the internet. May I,
        from now on?
  utter_ask_choose_service_choice: [{text: 'Say, for example, "stop using Wikipedia" or "use Open-Meteo".'}]
  utter_service_allowed: [{text: "Okay, I'll use {service}."}]
  utter_service_refused:
    - text: Okay, I'll send nothing to {service}. Say "use {service}" if you change your mind.
  utter_service_is_off: [{text: "{service} is turned off on this computer. Unset {name}, and restart me."}]
  utter_service_not_allowed:
    - text: "{service} is turned off."
    - text: "{service} is turned off, so I've looked up the weather in {app}."
  utter_service_unreachable:
    - text: I can't reach {service}.
    - text: I can't reach {service}, so I've looked up the weather in {app}.
  utter_service_busy:
    - text: "{service} is too busy just now."
    - text: "{service} is too busy just now, so I've looked up the weather in {app}."
  utter_service_garbled:
    - text: "{service} gave no answer that I can use."
    - text: "{service} gave no answer that I can use, so I've looked up the weather in {app}."
  utter_ask_answer_question_question: [{text: "What's your question?"}]
  utter_wikipedia_says:
    - text: "Wikipedia says: {words}"
    - text: "Wikipedia says of {title}: {words}"
  utter_wikipedia_goes_on: [{text: "{words}"}]
  utter_wikipedia_lacks_it: [{text: I found no answer on Wikipedia.}]
  utter_want_more: [{text: "Want more?"}]

  # The weather
  utter_weather_shown:
    - text: I've looked up the weather in {app}.
    - text: I've looked up the weather for {place} in {app}.
  utter_weather_other_shown: [{text: "I've looked that up in {app}."}]
  utter_place_not_found: [{text: "I can't find {place}, so I've looked up the weather in {app}."}]
  utter_beyond_forecast: [{text: "My forecast doesn't cover that, so I've looked it up in {app}."}]
  utter_ask_weather_town: [{text: "Which town are you in? I'll remember it."}]
  utter_town_not_found: [{text: "I can't find {town}."}]
  utter_weather_now: [{text: "It's {degrees} degrees in {place}, {sky}."}]
  utter_weather_now_yes: [{text: "Yes: {sky} in {place}, and {degrees} degrees."}]
  utter_weather_now_no: [{text: "No: {sky} in {place}, and {degrees} degrees."}]
  utter_weather_now_and_later:
    - text: It's {degrees} degrees in {place}, {sky}. Expect {low} to {high} {when}.
    - text: >-
        It's {degrees} degrees in {place}, {sky}. Expect {low} to {high} {when}. The chance of rain
        is {chance} percent.
  utter_weather_hour: [{text: "{degrees} degrees in {place} {when}, {sky}."}]
  utter_weather_day:
    - text: "In {place} {when}: {sky}, {low} to {high} degrees."
    - text: "In {place} {when}: {sky}, {low} to {high} degrees. The chance of rain is {chance} percent."
  utter_weather_range: [{text: "A high of {high} degrees and a low of {low} in {place} {when}."}]
  utter_weather_days: [{text: "In {place}: {days}"}]
  utter_weather_more_days: [{text: "{days}"}]
  utter_weather_rain_likely:
    - text: "Yes, rain is likely in {place} {when}: {chance} percent."
    - text: "Yes, rain is likely in {place} {when}, from about {start}: {chance} percent."
    - text: Yes, rain is likely in {place} {when}, and on {more} more of those days.
  utter_weather_rain_possible:
    - text: "Maybe: the chance of rain in {place} {when} is {chance} percent."
    - text: "Maybe: the chance of rain in {place} {when} is {chance} percent, from about {start}."
    - text: "Maybe: it could rain in {place} {when}, and on {more} more of those days."
  utter_weather_rain_unlikely: [{text: "No, rain is unlikely in {place} {when}."}]
  utter_weather_umbrella_unlikely: [{text: "No, rain is unlikely in {place} {when}."}]
  utter_weather_dry_unlikely: [{text: "Yes, rain is unlikely in {place} {when}."}]
  utter_weather_dry_no:
    - text: "No, rain is likely in {place} {when}: {chance} percent."
    - text: "No, rain is likely in {place} {when}, from about {start}: {chance} percent."
    - text: No, rain is likely in {place} {when}, and on {more} more of those days.
  utter_weather_event_yes:
    - text: Yes, expect {event} in {place} {when}.
    - text: Yes, expect {event} in {place} {when}, from about {start}.
    - text: Yes, expect {event} in {place} {when}, and on {more} more of those days.
  utter_weather_next:
    - text: Expect {event} in {place} {when}, from about {start}.
  utter_weather_ends: [{text: "The {event} in {place} should stop at about {start} {when}."}]
  utter_weather_event_no: [{text: "No, the forecast has no {event} for {place} {when}."}]
  utter_weather_coat_yes: [{text: "Yes, it will feel as cold as {low} degrees in {place} {when}."}]
  utter_weather_coat_for_rain: [{text: "Yes, for the rain, which is likely in {place} {when}."}]
  utter_weather_coat_light: [{text: "Something light: it will feel as cool as {low} degrees in {place} {when}."}]
  utter_weather_coat_no: [{text: "No, it will feel like at least {low} degrees in {place} {when}."}]
  utter_weather_shorts_yes: [{text: "Yes, it will feel as warm as {high} degrees in {place} {when}."}]
  utter_weather_shorts_no: [{text: "No, it will feel like {high} degrees at most in {place} {when}."}]
  utter_weather_wind_miles: [{text: "Winds of up to {speed} miles an hour in {place} {when}."}]
  utter_weather_wind_kilometers: [{text: "Winds of up to {speed} kilometers an hour in {place} {when}."}]
  utter_weather_humidity: [{text: "About {level} percent humidity in {place} {when}."}]
  utter_weather_uv_high: [{text: "Wear sunscreen: the UV index reaches {level} in {place} {when}."}]
  utter_weather_uv_low: [{text: "No need for sunscreen: the UV index is {level} at most in {place} {when}."}]
  utter_weather_sky_yes: [{text: "Yes: {sky} in {place} {when}."}]
  utter_weather_sky_no: [{text: "No: {sky} in {place} {when}."}]
  utter_weather_sunrise: [{text: "Sunrise is at {rises} in {place} {when}."}]
  utter_weather_sunset: [{text: "Sunset is at {sets} in {place} {when}."}]
  utter_weather_daylight: [{text: "Sunrise is at {rises} and sunset at {sets} in {place} {when}."}]
  utter_weather_polar: [{text: "The sun neither rises nor sets in {place} {when}."}]

  # ---- The screen

  utter_screen_summary:
    - text: "{app}, with {controls}."
    - text: "{app}: {text} There's {controls}."
  utter_screen_controls:
    - text: "{controls}."
  utter_screen_text:
    - text: "{text}."
  utter_app_in_front:
    - text: You're in {app}.
  utter_nothing_to_read_there:
    - text: You're in {app}, but I can't read anything like that on its screen.
  utter_control_is_there:
    - text: Yes, there's {label}.
  utter_screen_moving:
    - text: The screen keeps moving, so I can't read it. Pause any video and try again.
  utter_screen_unread:
    - text: I couldn't read the screen. Another tool may be using it.

  utter_ask_tap_control:
    - text: What should I tap?
  utter_did_you_mean:
    - text: Do you mean {options}?
  utter_many_controls:
    - text: There are {count} of those. Which one? Say its place, or what it's next to.
  utter_no_such_control:
    - text: I don't see {label} on the screen.
  utter_not_a_label:
    - text: I didn't understand that, and nothing on the screen is called that.
  utter_not_in_that_row:
    - text: I don't see that in the row.
    - text: I don't see {label} in that row. Opening it or a long press may show more.
  utter_no_such_switch:
    - text: I don't see a switch for {label} on the screen.
  utter_greyed_out:
    - text: That's greyed out.
    - text: "{label} is greyed out."
  utter_shall_i_tap:
    - text: That has no label, so I can't tell what it does in {app}. Tap it?
    - text: Tap {label} in {app}?
    - text: '{app} says "{question}" Tap {label}?'
  utter_shall_i_enter:
    - text: Enter may send what's typed in {app}. Press it?
  utter_shall_i_swipe:
    - text: Swiping a row may delete it in {app}. Swipe anyway?
  utter_screen_changed:
    - text: The screen has changed since I asked.
  utter_tapped:
    - text: Tapped it.
    - text: Tapped {label}.
  utter_held:
    - text: Held it down.
    - text: Held {label} down.
  utter_pressed_key:
    - text: Pressed {key}.
  utter_switched_on:
    - text: It's on.
    - text: "{label} is on."
  utter_switched_off:
    - text: It's off.
    - text: "{label} is off."
  utter_switch_already_on:
    - text: It's already on.
    - text: "{label} is already on."
  utter_switch_already_off:
    - text: It's already off.
    - text: "{label} is already off."
  utter_switch_unconfirmed:
    - text: I tapped it, but didn't see it change.
    - text: I tapped {label}, but didn't see it change.

  utter_scrolled:
    - text: Scrolled.
  utter_scrolled_far:
    - text: I've scrolled a long way, and there may be more.
  utter_no_further:
    - text: It goes no further that way.
  utter_scrolled_to:
    - text: There's {label}.
  utter_never_showed:
    - text: I scrolled, but didn't find {label}.

  utter_what_to_type:
    - text: What should I type?
  utter_typed:
    - text: Typed.
  utter_word_erased:
    - text: Deleted the last word.
  utter_field_empty:
    - text: The field is empty.
  utter_field_cleared:
    - text: Cleared.
  utter_no_such_field:
    - text: I don't see anywhere to type on the screen.
    - text: I don't see a {field} field on the screen.
  utter_field_takes_nothing:
    - text: I tapped the field, but it didn't open for typing.
  utter_no_passwords:
    - text: That's a password field, and I don't handle passwords. Type it on the phone.
  utter_cannot_type:
    - text: I can't type that, because adb types only plain English letters, digits and signs.
    - text: I can't type "{sign}", because adb types only plain English letters, digits and signs.
  utter_too_much_to_type:
    - text: I can type up to {limit} characters at a time. Say it in parts.
  utter_no_search_box:
    - text: I don't see a search box in {app}.
  utter_search_elsewhere:
    - text: Search the usual way instead?

  utter_watching:
    - text: I'm watching. Do it on the phone, then say "remember that as" and a name.
  utter_saw_steps:
    - text: I saw that. Say "remember that as" and a name to keep it.
  utter_saw_nothing:
    - text: I've stopped watching, and saw no taps.
  utter_app_has_changed:
    - text: I stopped, because {app} doesn't show the screen that I was taught. It may have changed.
    - text: I stopped at {label}, because I can't find it in {app}. The app may have changed.
  utter_no_such_value:
    - text: I stopped, because I can't find {label} in {app}.

  utter_note_saved_in_app:
    - text: It's saved in {app}.
  utter_share_sent:
    - text: I picked {contact} and pressed send.

  # ---- Hand-offs

  utter_confirm_hand_off:
    - text: Send "{words}" to {system}?
  utter_hand_off_done:
    - text: I passed that to {system}.
  utter_hand_off_says:
    - text: "From {system}: {words}"
  utter_hand_off_down:
    - text: I can't reach {system}, so check that it's running.
  utter_hand_off_slow:
    - text: I got no answer from {system} within {seconds} seconds.
  utter_hand_off_slow_unsure:
    - text: I got no answer from {system} within {seconds} seconds, so I can't tell whether it was done.
  utter_hand_off_refused:
    - text: I was turned away by {system}, so check its token in the endpoints file.
  utter_hand_off_not_found:
    - text: I didn't find {system} at that address, so check its settings in the endpoints file.
  utter_hand_off_partly:
    - text: Not all of that worked in {system}.
  utter_hand_off_wrong:
    - text: I got no usable answer from {system}, so check its log.
  utter_hand_off_wrong_unsure:
    - text: I got no usable answer from {system}, so I can't tell whether it was done.
  utter_hand_off_cut:
    - text: That's as far as {system} got.
  utter_hand_off_lost:
    - text: I no longer have that request, so please say it again.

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

entities:
  - app
  - contact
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
  utter_nothing_to_retry:
    - text: I'm not sure what to do again. Please say the whole request.
  utter_replacing:
    - text: "As for the earlier one:"
  utter_replaced:
    - text: That replaces the earlier one.
  utter_cannot_undo:
    - text: That's done already, and I can't take it back.
  utter_yes_or_no:
    - text: I need a yes or a no.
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
    - text: I can't do things later, as in "{words}".
  utter_unused_condition:
    - text: I can't wait for something, as in "{words}".
  utter_unused_exception:
    - text: I can't make an exception, as in "{words}".
  utter_unused_length:
    - text: I can't end it by myself, as in "{words}".
  utter_unused_detail:
    - text: I can't do the "{words}" part.
  utter_unused_request:
    - text: I can't help with "{words}".
  utter_did_nothing:
    - text: So I did nothing.
  utter_ask_without:
    - text: Shall I go ahead without that?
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
  utter_name_taken:
    - text: I need "{routine}" for something else.
  utter_remembering:
    - text: Saving {routine}.
  utter_remembered:
    - text: "It goes: {steps}. Say its name to run it."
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
  utter_why_not_picked:
    - text: I haven't picked an app lately.
    - text: I haven't picked {app} lately.

  # What it can't do, and the nearest thing that it can
  utter_unsupported/playlist:
    - text: I can't like songs, edit playlists, loop, shuffle or change the speed. I can play a playlist by name, or skip a song.
  utter_unsupported/smart_home:
    - text: I can't control lights or other devices in your home. I can open the app that does.
  utter_unsupported/phone_setting:
    - text: I can only switch Wi-Fi, Bluetooth, airplane mode and do not disturb. Say "open Settings" for the rest.
  utter_unsupported/shopping:
    - text: I can't buy, pay or bank for you. I can open the app, or add something to your shopping list.
  utter_unsupported/social:
    - text: I can't post, react or follow on social media. I can open the app, or send someone a message.

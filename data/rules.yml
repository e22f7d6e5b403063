# What each intent starts. Answers, corrections, plans and routines are handled by
# policies/frames/transitions.py.
version: "3.1"

rules:
  # Conversation
  - rule: greet
    steps: [{intent: greet}, {action: utter_greet}]
  - rule: thanks
    steps: [{intent: thanks}, {action: utter_welcome}]
  - rule: goodbye
    steps: [{intent: goodbye}, {action: utter_goodbye}]
  - rule: help
    steps: [{intent: help}, {action: utter_help}]
  - rule: affirm
    steps: [{intent: affirm}, {action: utter_nothing_to_confirm}]
  - rule: deny
    steps: [{intent: deny}, {action: utter_okay}]
  - rule: unsure
    steps: [{intent: unsure}, {action: utter_take_your_time}]
  - rule: correct
    steps: [{intent: correct}, {action: utter_nothing_to_correct}]
  - rule: how to
    steps: [{intent: how_to}, {action: utter_how_to}]
  - rule: unsupported
    steps: [{intent: unsupported}, {action: utter_unsupported}]
  - rule: out of scope
    steps: [{intent: out_of_scope}, {action: utter_out_of_scope}]
  - rule: negated
    steps: [{intent: negated}, {action: utter_negated}]

  # Actions
  - rule: open app
    steps: [{intent: open_app}, {action: open_app}]
  - rule: name app
    steps: [{intent: name_app}, {action: name_app}]
  - rule: go home
    steps: [{intent: go_home}, {action: go_home}]
  - rule: go back
    steps: [{intent: go_back}, {action: go_back}]
  - rule: open site
    steps: [{intent: open_site}, {action: open_site}]
  - rule: search
    steps: [{intent: search}, {action: search}]
  - rule: call
    steps: [{intent: call}, {action: call}]
  - rule: hang up
    steps: [{intent: hang_up}, {action: hang_up}]
  - rule: send message
    steps: [{intent: send_message}, {action: send_message}]
  - rule: send email
    steps: [{intent: send_email}, {action: send_email}]
  - rule: take photo
    steps: [{intent: take_photo}, {action: take_photo}]
  - rule: take selfie
    steps: [{intent: take_selfie}, {action: take_selfie}]
  - rule: take screenshot
    steps: [{intent: take_screenshot}, {action: take_screenshot}]
  - rule: share photo
    steps: [{intent: share_photo}, {action: share_photo}]
  - rule: share screenshot
    steps: [{intent: share_screenshot}, {action: share_screenshot}]
  - rule: set alarm
    steps: [{intent: set_alarm}, {action: set_alarm}]
  - rule: change alarm
    steps: [{intent: change_alarm}, {action: change_alarm}]
  - rule: cancel alarm
    steps: [{intent: cancel_alarm}, {action: cancel_alarm}]
  - rule: show alarms
    steps: [{intent: show_alarms}, {action: show_alarms}]
  - rule: set timer
    steps: [{intent: set_timer}, {action: set_timer}]
  - rule: timer status
    steps: [{intent: timer_status}, {action: timer_status}]
  - rule: cancel timer
    steps: [{intent: cancel_timer}, {action: cancel_timer}]
  - rule: pause timer
    steps: [{intent: pause_timer}, {action: pause_timer}]
  - rule: resume timer
    steps: [{intent: resume_timer}, {action: resume_timer}]
  - rule: set reminder
    steps: [{intent: set_reminder}, {action: set_reminder}]
  - rule: add event
    steps: [{intent: add_event}, {action: add_event}]
  - rule: show calendar
    steps: [{intent: show_calendar}, {action: show_calendar}]
  - rule: take note
    steps: [{intent: take_note}, {action: take_note}]
  - rule: find place
    steps: [{intent: find_place}, {action: find_place}]
  - rule: navigate
    steps: [{intent: navigate}, {action: navigate}]
  - rule: order ride
    steps: [{intent: order_ride}, {action: order_ride}]
  - rule: play music
    steps: [{intent: play_music}, {action: play_music}]
  - rule: play video
    steps: [{intent: play_video}, {action: play_video}]
  - rule: pause media
    steps: [{intent: pause_media}, {action: pause_media}]
  - rule: resume media
    steps: [{intent: resume_media}, {action: resume_media}]
  - rule: next track
    steps: [{intent: next_track}, {action: next_track}]
  - rule: previous track
    steps: [{intent: previous_track}, {action: previous_track}]
  - rule: set volume
    steps: [{intent: set_volume}, {action: set_volume}]
  - rule: volume up
    steps: [{intent: volume_up}, {action: volume_up}]
  - rule: volume down
    steps: [{intent: volume_down}, {action: volume_down}]
  - rule: mute
    steps: [{intent: mute}, {action: mute}]
  - rule: unmute
    steps: [{intent: unmute}, {action: unmute}]
  - rule: set brightness
    steps: [{intent: set_brightness}, {action: set_brightness}]
  - rule: brightness up
    steps: [{intent: brightness_up}, {action: brightness_up}]
  - rule: brightness down
    steps: [{intent: brightness_down}, {action: brightness_down}]
  - rule: switch on
    steps: [{intent: switch_on}, {action: switch_on}]
  - rule: switch off
    steps: [{intent: switch_off}, {action: switch_off}]
  - rule: switch status
    steps: [{intent: switch_status}, {action: switch_status}]
  - rule: battery
    steps: [{intent: battery}, {action: battery}]
  - rule: read notifications
    steps: [{intent: read_notifications}, {action: read_notifications}]
  - rule: tell time
    steps: [{intent: tell_time}, {action: tell_time}]
  - rule: tell date
    steps: [{intent: tell_date}, {action: tell_date}]
  - rule: weather
    steps: [{intent: weather}, {action: weather}]

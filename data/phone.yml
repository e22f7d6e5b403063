# The phone that `--device sim` simulates. docs/phone.md lists every key.
phone:
  android: 14
  wifi: true
  bluetooth: true
  apps:
    - com.google.android.dialer
    - com.google.android.apps.messaging
    - com.whatsapp
    - org.telegram.messenger
    - com.google.android.gm
    - com.google.android.GoogleCamera
    - com.google.android.apps.photos
    - com.google.android.apps.maps
    - com.android.chrome
    - com.google.android.youtube
    - com.spotify.music
    - com.google.android.calendar
    - com.google.android.deskclock
    - com.google.android.keep
    - com.yelp.android
    - com.ubercab
    - com.android.settings
  contacts:
    - {name: Alex Chen, numbers: {mobile: +1 202 555 0101}, emails: {home: alex@example.com}}
    - {name: Alice Moreno, numbers: {mobile: +1 202 555 0102}, emails: {work: alice@example.com}}
    - {name: Mom, numbers: {mobile: +1 202 555 0103}, emails: {home: mom@example.com}}
    - {name: Sam Okafor, numbers: {mobile: +1 202 555 0104}, emails: {work: okafor@example.com}}
    - {name: Sam Lee, numbers: {mobile: +1 202 555 0105}, emails: {home: lee@example.com}}
    - {name: Siobhan O'Brien, numbers: {mobile: +1 202 555 0106}, emails: {home: siobhan@example.com}}
    - {name: José Álvarez, numbers: {mobile: +1 202 555 0107}, emails: {work: jose@example.com}}
  pictures:
    - DCIM/Camera/IMG_0001.jpg
    - Pictures/Screenshots/Screenshot_0002.png
  notifications:
    - {app: com.whatsapp, title: Alice Moreno, text: "Are we still on for lunch?"}
    - {app: com.google.android.gm, title: City Library, text: Your book is ready to collect}

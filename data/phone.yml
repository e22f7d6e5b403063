# The phone that `--device sim` simulates. docs/phone.md lists every key.
phone:
  android: 14
  wifi: true
  bluetooth: true
  networks: [HomeNet, Office Guest]
  paired: [Car Stereo, Pixel Buds]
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
  usage:  # A week, which ends at the phone's clock. Three sequences in it are habits.
    - {app: com.google.android.gm, at: "07:20", days: &weekdays [Mon, Tue, Wed, Thu, Fri]}
    - {app: com.google.android.calendar, at: "07:21", days: *weekdays}
    - {app: com.google.android.apps.maps, at: "17:40", days: [Mon, Tue, Thu, Fri]}
    - {app: com.whatsapp, at: "17:41", days: [Tue]}
    - {app: com.spotify.music, at: "17:42", days: [Mon, Tue, Thu, Fri]}
    - {app: com.google.android.GoogleCamera, at: "15:10", days: [Wed, Sat, Sun]}
    - {app: com.google.android.apps.photos, at: "15:11", days: [Wed, Sat, Sun]}
    - {app: com.whatsapp, at: "15:12", days: [Wed, Sat, Sun]}
    - {app: com.whatsapp, at: "09:45", days: [Mon, Wed, Thu, Sat]}
    - {app: com.android.chrome, at: "09:46", days: [Mon]}
    - {app: com.google.android.keep, at: "09:46", days: [Thu]}
    - {app: com.android.chrome, at: "12:35", days: [Tue, Wed, Fri, Sun]}
    - {app: com.yelp.android, at: "12:36", days: [Fri]}
    - {app: com.google.android.apps.messaging, at: "12:37", days: [Wed, Fri]}
    - {app: com.ubercab, at: "19:05", days: [Sat]}
    - {app: org.telegram.messenger, at: "19:06", days: [Tue, Sat]}
    - {app: com.google.android.youtube, at: "21:50", days: [Mon, Wed, Thu, Sat, Sun]}
    - {app: com.google.android.deskclock, at: "21:51", days: [Sun]}

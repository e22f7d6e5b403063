# What apps are called and what they can do; docs/phone.md describes the format.
# Earlier kinds and apps are preferred until the user's habits say otherwise.
# Model-written. No link has been tried on a real phone, so one that fails falls back to the next.
# The desktop.* entries are the computer's own defaults, and exist on no phone.
apps:
  weather:
    aliases: [weather, forecast]
    does: {weather: []}
    packages:
      com.google.android.apps.weather: {name: Weather}
      com.weather.Weather: {name: The Weather Channel, aliases: [weather channel]}
      com.accuweather.android: {name: AccuWeather}
      com.miui.weather2: {name: Weather}

  browser:
    aliases: [browser, web browser, internet, the web, web]
    probe: https://example.com
    does:
      search: https://www.google.com/search?q={query}
      weather: https://www.google.com/search?q={query}
    packages:
      desktop.browser: {name: Browser, web: "https://www.google.com"}
      com.android.chrome: {name: Chrome, aliases: [google chrome]}
      org.mozilla.firefox: {name: Firefox, aliases: [mozilla firefox, firefox web browser]}
      com.sec.android.app.sbrowser: {name: Samsung Internet}
      com.microsoft.emmx: {name: Edge, aliases: [microsoft edge]}
      com.brave.browser: {name: Brave}
      com.opera.browser: {name: Opera}
      com.duckduckgo.mobile.android:
        name: DuckDuckGo
        aliases: [duck duck go]
        does: {search: "https://duckduckgo.com/?q={query}"}

  search:
    packages:
      com.google.android.googlequicksearchbox:
        name: Google
        aliases: [google search]
        web: https://www.google.com
        does:
          search:
            - {action: android.intent.action.WEB_SEARCH, extras: {query: "{query}"}}
            - https://www.google.com/search?q={query}

  dialer:
    aliases: [phone, dialer, dialler, keypad]
    probe: {action: android.intent.action.DIAL, data: "tel:0"}
    does:
      # Android's telecom service takes calls, whichever dialler shows them. Naming it keeps
      # an app for internet calls from bringing up a chooser.
      call:
        - {action: android.intent.action.CALL, data: "tel:{number}", package: com.android.server.telecom}
        - {action: android.intent.action.CALL, data: "tel:{number}", package: ""}
    packages:
      com.google.android.dialer: {name: Phone}
      com.samsung.android.dialer: {name: Samsung Phone}
      com.android.dialer: {name: Dialer}

  sms:
    aliases: [messages, sms, text message, text messages, messaging]
    probe: {action: android.intent.action.SENDTO, data: "sms:0"}
    does:
      send_message:
        action: android.intent.action.SENDTO
        data: sms:{number}
        extras: {sms_body: "{message}"}
      <<: &shares
        share_photo: &picture {action: android.intent.action.SEND, type: image/jpeg, stream: "{photo}"}
        share_screenshot: {<<: *picture, type: image/png}
    packages:
      com.google.android.apps.messaging: {name: Messages, aliases: [google messages]}
      com.samsung.android.messaging: {name: Samsung Messages}
      com.android.mms: {name: Messaging}

  messaging:
    does: *shares
    packages:
      com.whatsapp:
        name: WhatsApp
        aliases: [whats app, what's app]
        does: &whatsapp
          send_message: https://wa.me/{digits}?text={message}
          call: https://wa.me/{digits}
      org.telegram.messenger:
        name: Telegram
        aliases: [telegram desktop]
        does:
          send_message: tg://resolve?phone={digits}&text={message}
          call: tg://resolve?phone={digits}
      org.thoughtcrime.securesms:
        name: Signal
        does:
          send_message: https://signal.me/#p/+{digits}
          call: https://signal.me/#p/+{digits}
      com.whatsapp.w4b: {name: WhatsApp Business, does: *whatsapp}
      com.facebook.orca: {name: Messenger, aliases: [facebook messenger]}
      com.tencent.mm: {name: WeChat, aliases: [we chat]}
      com.viber.voip: {name: Viber}
      jp.naver.line.android: {name: Line}
      com.discord: {name: Discord}
      com.Slack: {name: Slack}

  email:
    aliases: [email, e-mail, mail, emails, inbox]
    probe: {action: android.intent.action.SENDTO, data: "mailto:a@example.com"}
    does:
      send_email:
        - action: android.intent.action.SENDTO
          data: mailto:{address}?subject={subject}&body={message}
        - {action: android.intent.action.SENDTO, data: "mailto:{address}?body={message}"}
        - {action: android.intent.action.SENDTO, data: "mailto:?body={message}"}
      <<: *shares
    packages:
      desktop.mail: {name: Mail, web: "mailto:"}
      com.google.android.gm: {name: Gmail, aliases: [g mail, google mail], web: "https://mail.google.com"}
      com.microsoft.office.outlook: {name: Outlook, aliases: [microsoft outlook]}
      com.samsung.android.email.provider: {name: Samsung Email}
      ch.protonmail.android: {name: Proton Mail}
      com.yahoo.mobile.client.android.mail: {name: Yahoo Mail}

  meetings:
    packages:
      us.zoom.videomeetings: {name: Zoom}
      com.google.android.apps.tachyon: {name: Meet, aliases: [google meet], web: "https://meet.google.com"}
      com.microsoft.teams: {name: Teams, aliases: [microsoft teams]}

  contacts:
    aliases: [contacts, address book]
    packages:
      com.google.android.contacts: {name: Contacts}
      com.samsung.android.app.contacts: {name: Samsung Contacts}

  clock:
    aliases: [clock]
    probe: {action: android.intent.action.SET_ALARM}
    does: {set_alarm: [], set_timer: [], show_alarms: []}
    packages:
      desktop.clock: {name: Clock}
      com.google.android.deskclock: {name: Clock, aliases: [google clock]}
      com.sec.android.app.clockpackage: {name: Samsung Clock}
      com.android.deskclock: {name: Desk Clock}

  calendar:
    aliases: [calendar, agenda, diary]
    probe: {action: android.intent.action.INSERT, data: "content://com.android.calendar/events"}
    does:
      add_event: []
      set_reminder: []
      show_calendar: content://com.android.calendar/time/{milliseconds}
    packages:
      desktop.calendar: {name: Calendar, web: "https://calendar.google.com"}
      com.google.android.calendar: {name: Calendar, aliases: [google calendar]}
      com.samsung.android.calendar: {name: Samsung Calendar}

  camera:
    aliases: [camera]
    probe: {action: android.media.action.STILL_IMAGE_CAMERA}
    does:
      take_photo: {action: android.media.action.STILL_IMAGE_CAMERA}
      take_selfie:
        action: android.media.action.STILL_IMAGE_CAMERA
        extras: {android.intent.extra.USE_FRONT_CAMERA: true, android.intent.extras.CAMERA_FACING: 1}
    packages:
      com.google.android.GoogleCamera: {name: Camera, aliases: [pixel camera, google camera]}
      com.sec.android.app.camera: {name: Samsung Camera}
      com.android.camera: {name: Camera}
      com.android.camera2: {name: Camera}

  gallery:
    aliases: [gallery, photos, pictures, photographs]
    packages:
      com.google.android.apps.photos: {name: Photos, aliases: [google photos], web: "https://photos.google.com"}
      com.sec.android.gallery3d: {name: Samsung Gallery}
      com.miui.gallery: {name: Gallery}

  photo_editing:
    aliases: [photo editor]
    packages:
      com.niksoftware.snapseed: {name: Snapseed}
      com.adobe.lrmobile: {name: Lightroom}
      com.canva.editor: {name: Canva}

  maps:
    aliases: [maps, map, navigation]
    probe: geo:0,0?q=cafe
    does:
      find_place: geo:0,0?q={place}
      navigate: ["google.navigation:q={place}", "geo:0,0?q={place}"]
      show_route: geo:0,0?q={place}
    packages:
      com.google.android.apps.maps:
        name: Maps
        aliases: [google maps]
        web: https://www.google.com/maps
        does:
          find_place: ["geo:0,0?q={place}", "https://www.google.com/maps/search/?api=1&query={place}"]
          search: ["geo:0,0?q={query}", "https://www.google.com/maps/search/?api=1&query={query}"]
          navigate:
            - google.navigation:q={place}
            - https://www.google.com/maps/dir/?api=1&destination={place}
          navigate_by:
            - google.navigation:q={place}&mode={initial}
            - https://www.google.com/maps/dir/?api=1&destination={place}&travelmode={mode}
          navigate_avoiding: google.navigation:q={place}&mode={initial}&avoid={avoid}
          navigate_via: https://www.google.com/maps/dir/?api=1&destination={place}&waypoints={stop}&travelmode={mode}&dir_action=navigate
          # Without dir_action=navigate, these show the route and start nothing.
          show_route:
            - https://www.google.com/maps/dir/?api=1&origin={origin}&destination={place}&travelmode={mode}
            - https://www.google.com/maps/dir/?api=1&origin={origin}&destination={place}
            - https://www.google.com/maps/dir/?api=1&destination={place}&travelmode={mode}
            - https://www.google.com/maps/dir/?api=1&destination={place}
          show_traffic: https://www.google.com/maps/@?api=1&map_action=map&layer=traffic
      com.waze:
        name: Waze
        does:
          find_place: https://waze.com/ul?q={place}
          navigate: https://waze.com/ul?q={place}&navigate=yes
          show_route: https://waze.com/ul?q={place}
      net.osmand: {name: OsmAnd}

  restaurants:
    does: {find_place: []}
    packages:
      com.yelp.android:
        name: Yelp
        web: https://www.yelp.com
        does:
          find_place: https://www.yelp.com/search?find_desc={place}
          search: https://www.yelp.com/search?find_desc={query}
      com.opentable:
        name: OpenTable
        aliases: [open table]
        does: {find_place: "https://www.opentable.com/s?term={place}"}
      com.tripadvisor.tripadvisor:
        name: Tripadvisor
        aliases: [trip advisor]
        does: {find_place: "https://www.tripadvisor.com/Search?q={place}"}

  rides:
    aliases: [taxi]
    does: {order_ride: []}
    packages:
      com.ubercab:
        name: Uber
        web: https://m.uber.com
        does:
          order_ride: https://m.uber.com/ul/?action=setPickup&pickup=my_location&dropoff[formatted_address]={place}
      me.lyft.android: {name: Lyft}
      ee.mtakso.client: {name: Bolt}

  transit:
    packages:
      com.citymapper.app.release: {name: Citymapper, aliases: [city mapper]}
      com.thetransitapp.droid: {name: Transit}
      com.thetrainline: {name: Trainline}

  music:
    aliases: [music, music player]
    probe: {action: android.media.action.MEDIA_PLAY_FROM_SEARCH}
    does:
      play_music: &play_from_search
        action: android.media.action.MEDIA_PLAY_FROM_SEARCH
        extras: {query: "{query}", android.intent.extra.focus: "vnd.android.cursor.item/*"}
    packages:
      com.spotify.music:
        name: Spotify
        web: https://open.spotify.com
        does:
          play_music: [*play_from_search, "https://open.spotify.com/search/{query}"]
          search: ["spotify:search:{query}", "https://open.spotify.com/search/{query}"]
      com.google.android.apps.youtube.music:
        name: YouTube Music
        web: https://music.youtube.com
        does:
          play_music: [*play_from_search, "https://music.youtube.com/search?q={query}"]
          search: https://music.youtube.com/search?q={query}
      com.amazon.mp3: {name: Amazon Music}
      com.apple.android.music: {name: Apple Music}
      com.soundcloud.android: {name: SoundCloud, aliases: [sound cloud]}
      deezer.android.app: {name: Deezer}
      com.pandora.android: {name: Pandora}

  video:
    does: {play_video: []}
    packages:
      com.google.android.youtube:
        name: YouTube
        aliases: [you tube]
        web: https://www.youtube.com
        does:
          play_video: &youtube https://www.youtube.com/results?search_query={query}
          play_music: *youtube
          search: *youtube
      com.netflix.mediaclient:
        name: Netflix
        web: https://www.netflix.com
        does:
          play_video: &netflix https://www.netflix.com/search?q={query}
          search: *netflix
      com.amazon.avod.thirdpartyclient: {name: Prime Video, aliases: [amazon prime, amazon video]}
      com.disney.disneyplus: {name: Disney Plus, aliases: [disney]}
      com.hulu.plus: {name: Hulu}
      tv.twitch.android.app: {name: Twitch}
      org.videolan.vlc: {name: VLC, aliases: [v l c, vlc media player]}

  podcasts:
    aliases: [podcasts, podcast]
    packages:
      au.com.shiftyjelly.pocketcasts: {name: Pocket Casts}
      de.danoeh.antennapod: {name: AntennaPod}
      com.audible.application: {name: Audible}

  notes:
    aliases: [notes, notepad]
    does:
      take_note:
        - action: android.intent.action.SEND
          type: text/plain
          extras: {android.intent.extra.TEXT: "{message}", android.intent.extra.SUBJECT: "{title}"}
        - action: android.intent.action.SEND
          type: text/plain
          extras: {android.intent.extra.TEXT: "{message}"}
    packages:
      desktop.notes: {name: Notes}
      com.google.android.keep: {name: Keep, aliases: [google keep, keep notes]}
      com.samsung.android.app.notes: {name: Samsung Notes}
      com.miui.notes: {name: Notes}
      com.microsoft.office.onenote: {name: OneNote, aliases: [one note]}
      com.evernote: {name: Evernote}
      notion.id: {name: Notion}
      md.obsidian: {name: Obsidian}

  tasks:
    aliases: [tasks, to do list]
    packages:
      com.google.android.apps.tasks: {name: Tasks, aliases: [google tasks]}
      com.todoist: {name: Todoist}
      com.microsoft.todos: {name: Microsoft To Do}
      com.trello: {name: Trello}

  chatbots:
    packages:
      com.google.android.apps.bard: {name: Gemini, aliases: [google gemini]}

  social:
    does: *shares
    packages:
      com.instagram.android: {name: Instagram, aliases: [insta], web: "https://www.instagram.com"}
      com.facebook.katana: {name: Facebook, web: "https://www.facebook.com"}
      com.twitter.android:
        name: X
        aliases: [twitter]
        web: https://x.com
        does: {search: "https://x.com/search?q={query}"}
      com.zhiliaoapp.musically:
        name: TikTok
        aliases: [tik tok]
        does: {search: "https://www.tiktok.com/search?q={query}"}
      com.instagram.barcelona: {name: Threads}
      com.snapchat.android: {name: Snapchat}
      com.reddit.frontpage:
        name: Reddit
        web: https://www.reddit.com
        does: {search: "https://www.reddit.com/search/?q={query}"}
      com.linkedin.android: {name: LinkedIn, aliases: [linked in], web: "https://www.linkedin.com"}
      com.pinterest:
        name: Pinterest
        does: {search: "https://www.pinterest.com/search/pins/?q={query}"}

  shopping:
    packages:
      com.amazon.mShop.android.shopping:
        name: Amazon
        aliases: [amazon shopping]
        web: https://www.amazon.com
        does: {search: "https://www.amazon.com/s?k={query}"}
      com.ebay.mobile:
        name: eBay
        web: https://www.ebay.com
        does: {search: "https://www.ebay.com/sch/i.html?_nkw={query}"}
      com.etsy.android: {name: Etsy, does: {search: "https://www.etsy.com/search?q={query}"}}
      com.walmart.android: {name: Walmart}

  food_delivery:
    packages:
      com.ubercab.eats: {name: Uber Eats}
      com.dd.doordash: {name: DoorDash, aliases: [door dash]}
      com.grubhub.android: {name: Grubhub}
      com.deliveroo.orderapp: {name: Deliveroo}
      com.instacart.client: {name: Instacart}

  recipes:
    aliases: [recipes]
    packages:
      com.buzzfeed.tasty: {name: Tasty}
      com.nytimes.cooking: {name: NYT Cooking}

  travel:
    packages:
      com.booking:
        name: Booking.com
        aliases: [booking, booking dot com]
        web: https://www.booking.com
        does: {search: "https://www.booking.com/searchresults.html?ss={query}"}
      com.airbnb.android:
        name: Airbnb
        aliases: [air b n b]
        does: {search: "https://www.airbnb.com/s/{query}/homes"}
      com.expedia.bookings: {name: Expedia}
      net.skyscanner.android.main: {name: Skyscanner}
      com.kayak.android: {name: Kayak}

  tickets:
    packages:
      com.fandango: {name: Fandango}
      com.ticketmaster.mobile.android.na: {name: Ticketmaster}
      com.eventbrite.attendee: {name: Eventbrite}
      com.imdb.mobile: {name: IMDb, does: {search: "https://www.imdb.com/find/?q={query}"}}

  fitness:
    aliases: [fitness]
    packages:
      com.strava: {name: Strava}
      com.google.android.apps.fitness: {name: Google Fit}
      com.sec.android.app.shealth: {name: Samsung Health}
      com.fitbit.FitbitMobile: {name: Fitbit}
      com.myfitnesspal.android: {name: MyFitnessPal, aliases: [my fitness pal]}
      com.alltrails.alltrails: {name: AllTrails, aliases: [all trails]}

  meditation:
    packages:
      com.getsomeheadspace.android: {name: Headspace}
      com.calm.android: {name: Calm}

  reading:
    aliases: [books]
    packages:
      com.amazon.kindle: {name: Kindle}
      com.google.android.apps.books: {name: Play Books}
      com.goodreads: {name: Goodreads}

  news:
    aliases: [news]
    packages:
      com.google.android.apps.magazines: {name: Google News, web: "https://news.google.com"}
      bbc.mobile.news.ww: {name: BBC News, aliases: [bbc]}
      com.nytimes.android: {name: New York Times}

  learning:
    packages:
      org.wikipedia:
        name: Wikipedia
        web: https://en.wikipedia.org
        does: {search: "https://en.wikipedia.org/w/index.php?search={query}"}
      com.duolingo: {name: Duolingo}
      com.ichi2.anki: {name: Anki, aliases: [ankidroid]}
      com.quizlet.quizletandroid: {name: Quizlet}
      org.khanacademy.android: {name: Khan Academy}

  finance:
    packages:
      com.paypal.android.p2pmobile: {name: PayPal, aliases: [pay pal]}
      com.venmo: {name: Venmo}
      com.squareup.cash: {name: Cash App}
      com.google.android.apps.walletnfcrel: {name: Wallet, aliases: [google wallet, google pay]}
      com.revolut.revolut: {name: Revolut}
      com.Splitwise.SplitwiseMobile: {name: Splitwise}

  documents:
    packages:
      com.google.android.apps.docs.editors.docs: {name: Docs, aliases: [google docs], web: "https://docs.google.com"}
      com.google.android.apps.docs.editors.sheets: {name: Sheets, aliases: [google sheets]}
      com.microsoft.office.word: {name: Word, aliases: [microsoft word]}
      com.microsoft.office.excel: {name: Excel, aliases: [microsoft excel]}
      com.adobe.reader: {name: Acrobat, aliases: [adobe reader]}

  files:
    aliases: [files, file manager]
    packages:
      com.google.android.apps.nbu.files: {name: Files}
      com.sec.android.app.myfiles: {name: My Files}
      com.google.android.apps.docs: {name: Drive, aliases: [google drive], web: "https://drive.google.com"}
      com.dropbox.android: {name: Dropbox}

  app_store:
    aliases: [app store]
    packages:
      com.android.vending:
        name: Play Store
        aliases: [google play]
        does: {search: "market://search?q={query}"}

  smart_home:
    packages:
      com.google.android.apps.chromecast.app: {name: Google Home}
      io.homeassistant.companion.android: {name: Home Assistant}

  calculator:
    aliases: [calculator]
    packages:
      com.google.android.calculator: {name: Calculator}
      com.sec.android.app.popupcalculator: {name: Samsung Calculator}

  translation:
    aliases: [translator]
    packages:
      com.google.android.apps.translate:
        name: Translate
        aliases: [google translate]
        web: https://translate.google.com

  settings:
    aliases: [settings, system settings]
    packages:
      com.android.settings: {name: Settings}

"""A local Open-Meteo and a local Wikipedia, after the services' own specifications.

Open-Meteo: openapi.yml in github.com/open-meteo/open-meteo, and its geocoding page. Wikipedia: the
API help of `generator=search`, `prop=extracts` and `prop=pageprops`, and the User-Agent policy.
The weather and the articles are made up.
"""

import json
import re
import threading
from contextlib import contextmanager, suppress
from datetime import datetime, time, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

UNITS = {
    "temperature_2m": "°C",
    "apparent_temperature": "°C",
    "relative_humidity_2m": "%",
    "precipitation_probability": "%",
    "weather_code": "wmo code",
    "wind_speed_10m": "km/h",
    "uv_index": "",
}
TOWNS = [
    {"name": "Aspen", "latitude": 59.1, "longitude": 16.1, "country_code": "SE"}
    | {"country": "Sweden", "admin1": "Södermanland"},
    {"name": "Aspen", "latitude": 39.1911, "longitude": -106.81754, "country_code": "US"}
    | {"country": "United States", "admin1": "Colorado", "postcodes": ["81611"]},
    {"name": "Grasmere", "latitude": 54.45957, "longitude": -3.02496, "country_code": "GB"}
    | {"country": "United Kingdom", "admin1": "England"},
]
ARTICLES = {
    "Mercury": "Mercury most commonly refers to:",
    "Mercury (planet)": "Mercury is the first planet from the Sun and the smallest of them all.",
    "Ada Lovelace": "Augusta Ada King, Countess of Lovelace (née Byron; 10 December 1815 "
    "\u2013 27 November 1852), also known as Ada Lovelace, was an English mathematician. She "
    "worked on Mr. Babbage's engine.\nShe was a daughter of Lord Byron. She died young.",
    "Ben Nevis": "Ben Nevis ( NEV-iss) is the highest mountain in Scotland. The summit is 1,345 "
    "metres (4,413 ft) high.",
    "Peru": "Peru is a country in western South America. Its capital and largest city is Lima.",
    "Middlemarch": "Middlemarch is a novel by George Eliot.",
}


def weather_at(day, hour):
    """Today is cool and dry, and tomorrow it rains from 2 PM. Day 4 is hot, and day 5 snowy."""
    temperature = {4: 22, 5: -6}.get(day, 4) + max(0, 8 - abs(hour - 14))
    rains = day == 1 and 14 <= hour < 20
    return {
        "temperature_2m": float(temperature),
        "apparent_temperature": temperature - 2.0,
        "relative_humidity_2m": 70,
        "precipitation_probability": 80 if rains or day == 5 else 5,
        "weather_code": 63 if rains else {4: 0, 5: 73}.get(day, 3),
        "wind_speed_10m": 10.0 + hour,
        "uv_index": 7.0 if day == 4 else 1.0,
    }


class Services(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, clock):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.clock, self.zone = clock, "Europe/London"
        self.articles = dict(ARTICLES)
        self.requests = []
        """Each as its path and its query."""
        self.fault = None
        self.closing = threading.Event()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.server_port}"

    def forecast(self, query):
        if not -90 <= (latitude := float(query["latitude"])) <= 90:
            return _refusal(f"Latitude must be in range of -90 to 90°. Given: {latitude}.")
        days, past = int(query.get("forecast_days", 7)), int(query.get("past_days", 0))
        if not 0 <= days <= 16:
            return _refusal("Forecast days is invalid. Allowed range 0 to 16.")
        hourly, daily = (query[each].split(",") for each in ("hourly", "daily"))
        if unknown := {*hourly, *daily} - {*UNITS, "sunrise", "sunset"}:
            return _refusal(
                f"Cannot initialize WeatherVariable from invalid String value {unknown}"
            )
        zone = ZoneInfo(self.zone if query.get("timezone") == "auto" else "GMT")
        now = self.clock().astimezone(zone)
        midnight = datetime.combine(now.date(), time(), zone).timestamp()

        def stamp(day, hours):
            at = int(midnight + 86400 * day + 3600 * hours)
            is_unix = query.get("timeformat") == "unixtime"
            return at if is_unix else f"{datetime.fromtimestamp(at, zone):%Y-%m-%dT%H:%M}"

        hours = [(day, hour) for day in range(-past, days) for hour in range(24)]
        sun = {"time": 0, "sunrise": 6.75, "sunset": 17.75 if latitude < 67 else 6.75}
        # Its last hours lie beyond some models, and are null.
        values = [weather_at(*each) for each in hours[:-5]] + [{}] * 5
        return 200, {
            "latitude": latitude,
            "longitude": float(query["longitude"]),
            "utc_offset_seconds": now.utcoffset() // timedelta(seconds=1),
            "timezone": zone.key,
            "hourly_units": {name: UNITS[name] for name in hourly},
            "hourly": {"time": [stamp(*each) for each in hours]}
            | {name: [each.get(name) for each in values] for name in hourly},
            "daily": {
                name: [stamp(day, sun[name]) for day in range(-past, days)]
                for name in ("time", *daily)
            },
        }

    def geocode(self, query):
        if not 1 <= int(query.get("count", 10)) <= 100:
            return _refusal("Parameter count must be between 1 and 100.")
        name = query["name"].casefold()
        found = [
            each
            for each in TOWNS
            if each["name"].casefold().startswith(name) or name in each.get("postcodes", ())
        ]
        return 200, {"generationtime_ms": 0.5} | ({"results": found} if found else {})

    def wiki(self, query):
        words = query.get("gsrsearch", "")
        if not words or len(words) > 300:
            code = "cirrussearch-query-too-long" if words else "missingparam"
            return 200, {"error": {"code": code, "info": "See the API's help."}}
        pages = []
        for title, text in self.articles.items():
            if any(len(it) > 3 and it in title.casefold() for it in words.casefold().split()):
                extract = text if "explaintext" in query else f"<p>{text}</p>"
                page = {"pageid": len(title), "ns": 0, "title": title, "index": len(pages) + 1}
                lists = {"pageprops": {"disambiguation": ""}} if text.endswith(":") else {}
                pages.append(page | {"extract": extract} | lists)
        # A generator's pages come in the order of their ids, and not of their rank.
        pages = pages[: int(query.get("gsrlimit", 10))][::-1]
        if query.get("formatversion") != "2":
            pages = {str(each["pageid"]): each for each in pages}
        return 200, {"batchcomplete": True} | ({"query": {"pages": pages}} if pages else {})


def _refusal(reason, status=400):
    return status, {"error": True, "reason": reason}


FAULTS = {
    "limit": _refusal("Minutely API request limit exceeded. Please try again in one minute.", 429),
    "wiki_limit": (200, {"error": {"code": "ratelimited", "info": "Wait some time."}}),
    "bad_request": _refusal("Data corrupted"),
    "down": (502, "<html>Bad Gateway</html>"),
    "portal": (200, "<html>Sign in to this network</html>"),
    "misshapen": (200, {"timezone": "../x", "hourly": [], "query": {"pages": [{"index": 1}, 2]}}),
    "huge": (200, {"query": {"pages": []}, "padding": "x" * 3_000_000}),
    "moved": (302, ""),
}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, url = self.server, urlsplit(self.path)
        query = dict(parse_qsl(url.query))
        server.requests.append((url.path, query))
        if server.fault == "silent":
            server.closing.wait(10)
            return
        routes = {"/v1/forecast": server.forecast, "/v1/search": server.geocode}
        status, reply = FAULTS.get(server.fault) or routes.get(url.path, server.wiki)(query)
        is_nameless = re.match(r"python|$", self.headers.get("User-Agent", ""), re.IGNORECASE)
        if url.path == "/w/api.php" and is_nameless:
            status, reply = 403, "Please set a user-agent and respect our robot policy."
        body = (reply if isinstance(reply, str) else json.dumps(reply)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        if status == 302:
            self.send_header("Location", f"{server.url}/elsewhere")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@contextmanager
def local_services(clock):
    with Services(clock) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()

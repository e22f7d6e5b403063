"""Run with a Python that has pyduckling-native-phihos: notes Duckling's reading of each text."""

import json
from datetime import datetime
from pathlib import Path

import duckling

FILE = Path(__file__).resolve().parent / "recorded" / "duckling.jsonl"
NOW = datetime.fromisoformat("2027-02-10T09:30:00Z")

if __name__ == "__main__":
    zones = duckling.load_time_zones("/usr/share/zoneinfo")
    now = duckling.parse_ref_time(zones, "Europe/London", int(NOW.timestamp()))
    context = duckling.Context(now, duckling.default_locale_lang(duckling.parse_lang("EN")))
    rows = [json.loads(line) for line in FILE.read_text(encoding="utf-8").splitlines()]
    for row in rows:
        dimensions = duckling.parse_dimensions([row["dimension"]])
        found = duckling.parse(row["text"], context, dimensions, False)
        # The binding reads Duckling's UTF-8 as Latin-1.
        found = json.loads(json.dumps(found, ensure_ascii=False).encode("latin-1"))
        row["found"] = [{k: v for k, v in it["value"].items() if k != "values"} for it in found]
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")

"""Builds small dumps, and a made-up app for the simulated phone, shaped as real ones are."""

import json
from xml.etree import ElementTree

APP = "com.example.larder"
ROW = 150


def view(kind, text="", *inside, about="", id="", flags="", box=None):
    """Without a `box`, it takes the next row."""
    attributes = {"class": f"android.widget.{kind}", "text": text, "content-desc": about}
    attributes |= {"package": APP, "resource-id": id and f"{APP}:id/{id}"}
    element = ElementTree.Element("node", attributes | dict.fromkeys(flags.split(), "true"))
    if box:
        element.set("bounds", "[{},{}][{},{}]".format(*box))
    element.extend(inside)
    return element


def button(text="", **options):
    return view("Button", text, flags="clickable", **options)


def field(hint, flags="", **options):
    return view("EditText", hint, flags=f"clickable {flags}", **options)


def row(title, *inside):
    return view("LinearLayout", "", view("TextView", title), *inside, id="row", flags="clickable")


def switch(on):
    return view("Switch", flags="checkable" + " checked" * on)


def rows(*inside):
    return view("RecyclerView", "", *inside, id="list", flags="scrollable")


def dump(*views, name="page"):
    root = view("FrameLayout", "", *views, id=name, box=(0, 0, 1080, 2400))
    top = 100
    for each in views:
        is_list = each.get("scrollable")
        height = ROW * (len(each) if is_list else 1)
        _place(each, (0, top, 1080, top + height))
        top += height
    return f"<hierarchy>{ElementTree.tostring(root, encoding='unicode')}</hierarchy>"


def _place(element, box):
    left, top, right, bottom = box
    element.attrib.setdefault("bounds", f"[{left},{top}][{right},{bottom}]")
    for at, child in enumerate(element):
        if element.get("scrollable"):
            _place(child, (left, top + at * ROW, right, top + (at + 1) * ROW))
        else:
            _place(
                child,
                (800 + 140 * (at - 1), top, 800 + 140 * at, bottom)
                if at
                else (left, top, 800, bottom),
            )


def step(screen, action="done", label="", text=""):
    """Its target is the innermost control with that label in it."""
    nodes = ElementTree.fromstring(screen).iter("node")
    labelled = [
        it
        for it in nodes
        if it.get("clickable")
        and any(label in (each.get("text"), each.get("content-desc")) for each in it.iter())
    ]
    target = labelled[-1].get("bounds") if label else ""
    return {"screen": screen, "action": action, "target": target, "text": text}


def write_app(path, *tasks):
    lines = (json.dumps({"app": APP, "task": "", "steps": steps}) for steps in tasks)
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


HOME = dump(
    view("TextView", "Larder"),
    field("Search recipes", id="query"),
    button(about="More options"),
    rows(row("Lentil soup"), row("Plum tart"), row("Fish pie"), row("Flatbread")),
    name="home",
)
MENU = dump(button("Settings"), button("Delete everything"), name="menu")
SETTINGS = dump(rows(row("Metric units", switch(False)), row("Timers", switch(True))), name="prefs")
FURTHER = dump(rows(row("Timers", switch(True)), row("Portions")), name="prefs")
PORTIONS = dump(
    *(
        view("RadioButton", it, flags="clickable checkable")
        for it in ("Small", "Family", "Banquet")
    ),
    name="portions",
)


def notice(text):
    return dump(view("TextView", text), button(about="Navigate up"), name="notice")


def portions(size, further=FURTHER, detour=()):
    return [
        step(HOME, "tap", "More options"),
        *detour,
        step(MENU, "tap", "Settings"),
        step(SETTINGS, "scroll_down"),
        step(further, "tap", "Portions"),
        step(PORTIONS, "tap", size),
        step(notice(f"Cooking for: {size}")),
    ]

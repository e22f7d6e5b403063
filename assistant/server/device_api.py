"""See the device, and press its screen as a finger would."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field
from starlette.responses import Response

from ...actions.android.activities import unlock
from ...actions.android.phone import Phone
from ...actions.api.action import action
from ...actions.api.result import Outcome
from ...actions.device import DeviceError
from ...policies.effects import Utter
from ...policies.rasa.responses import render
from ...policies.rasa.tracker import Tracker
from ..assistant import Assistant
from .bodies import Reply, read_json, takes
from .faults import Refusal
from .service import service_of

router = APIRouter(prefix="/api", tags=["Device"])

Pixel = Annotated[int, Field(ge=0, le=20_000)]


class Press(BaseModel):
    """Give one of them."""

    model_config = ConfigDict(extra="forbid")
    point: tuple[Pixel, Pixel] | None = None
    key: Literal["home", "back"] | None = None
    scroll: Literal["up", "down"] | None = None
    app: str | None = Field(None, description="The package to open.")
    unlock: bool = Field(False, description="Only a simulated phone's PIN can be passed.")


@router.get("/device")
def device(request: Request) -> Reply:
    """The device, what each installed app can do, and the whole state of a simulated phone."""
    assistant = service_of(request).assistant
    devices, simulator = assistant.devices, assistant.devices.simulator
    kind = "simulated" if simulator else "phone" if devices.device.is_phone else "desktop"
    installed = devices.snapshot().apps
    known = (*devices.device.catalogue.apps.values(), *installed)
    return Reply(
        {
            "kind": kind,
            "name": devices.device.name,
            "actions": sorted(assistant.trained.actions),
            "apps": {app.package: sorted(app.does) for app in installed},
            "names": {app.package: app.name for app in known},
            "state": simulator and simulator.as_json(),
            "screen": simulator and simulator.labels(),
            "now": assistant.clock().timestamp(),
        }
    )


@router.get("/device/screen", response_class=Response)
def screen(request: Request) -> Response:
    """The phone's screen as a PNG. It is stored nowhere."""
    assistant = service_of(request).assistant
    try:
        image = _phone(assistant).screen_png()
    except DeviceError as error:
        raise _refusal(Utter(error.say, error.values), assistant) from None
    return Response(image, media_type="image/png", headers={"Cache-Control": "no-store"})


@router.post("/device/press", status_code=204, openapi_extra=takes(Press))
async def press(request: Request) -> None:
    """It is the user's own finger, so nothing is read back."""
    service, body = service_of(request), await read_json(request, Press)
    if len(body.model_dump(exclude_defaults=True)) != 1:
        raise Refusal(400, "Give one of point, key, scroll, app and unlock.")
    await service.run(lambda: _press(service.assistant, body))


def _press(assistant: Assistant, body: Press) -> None:
    devices = assistant.devices
    _phone(assistant)
    app = next((it for it in devices.snapshot().apps if it.package == body.app), None)
    if body.app and not app:
        raise Refusal(400, "'app': that package is not installed. GET /api/device lists the apps.")
    if body.unlock and devices.simulator:
        devices.simulator.state.lock = "none"

    @action(timeout=30)  # As an action, it waits until any other has finished with the screen.
    def press_screen(phone: Phone) -> None:
        unlock(phone.adb)
        if app:
            phone.open_app(app)
        elif body.point:
            phone.screen.tap(body.point)
        elif body.key:
            phone.screen.press(body.key)
        elif body.scroll:
            phone.screen.scroll(phone.screen.look(), body.scroll)

    outcome = devices.perform(press_screen, {}).outcome
    if isinstance(outcome, Outcome) and outcome.status != "done":
        raise _refusal(Utter(str(outcome.say), outcome.values), assistant)


def _phone(assistant: Assistant) -> Phone:
    if not isinstance(phone := assistant.devices.device, Phone):
        raise Refusal(409, "Only a phone's screen is shown. Attach one, or use --device sim.")
    return phone


def _refusal(cause: Utter, assistant: Assistant) -> Refusal:
    text = render(cause, assistant.project.domain, Tracker()).text
    return Refusal(409, text or "The phone didn't answer. Run helpr doctor.")

"""How the service and its device are doing."""

from fastapi import APIRouter, Request
from starlette.responses import Response

from ...actions.android.phone import Phone
from ...actions.device import DeviceError
from ...policies.effects import Utter
from ...policies.rasa.responses import render
from ...policies.rasa.tracker import Tracker
from .bodies import Reply
from .faults import Refusal
from .service import service_of

router = APIRouter(prefix="/api", tags=["Status"])


@router.get("/health")
async def health(request: Request) -> Reply:
    """`training_fault` says why the latest edit of the project is not being served."""
    service = service_of(request)
    return Reply(
        {
            "status": "ok",
            "model_id": service.model.id,
            "training": service.training,
            "training_fault": service.training_fault,
        }
    )


@router.get("/metrics")
async def metrics(request: Request) -> Reply:
    """Counts since the start, and each stage's milliseconds over the latest turns."""
    service = service_of(request)
    live = {"live_conversations": len(service.conversations), "streams": service.streams}
    return Reply(service.metrics.as_json() | live)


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
        }
    )


@router.get("/device/screen", response_class=Response)
def screen(request: Request) -> Response:
    """The phone's screen as a PNG. It is stored nowhere."""
    assistant = service_of(request).assistant
    phone = assistant.devices.device
    if not isinstance(phone, Phone):
        raise Refusal(409, "Only a phone's screen is shown. Attach one, or use --device sim.")
    try:
        image = phone.screen_png()
    except DeviceError as error:
        cause = render(Utter(error.say, error.values), assistant.project.domain, Tracker())
        raise Refusal(409, cause.text or "The phone didn't answer. Run helpr doctor.") from None
    return Response(image, media_type="image/png", headers={"Cache-Control": "no-store"})

"""How the service is doing."""

from fastapi import APIRouter, Request

from .bodies import Reply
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

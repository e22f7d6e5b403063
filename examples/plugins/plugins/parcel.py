"""Asks for a choice and for free text, then for a yes."""

from typing import Literal

from helpr import action
from helpr.actions import Device, Intent

TRACKING = {
    "DHL": "https://www.dhl.com/track?tracking-id={code}",
    "FedEx": "https://www.fedex.com/fedextrack/?trknbr={code}",
    "UPS": "https://www.ups.com/track?tracknum={code}",
}


@action(
    examples=[
        "track my parcel",
        "where is my [UPS](carrier) package",
        "has my [DHL](carrier) delivery shipped",
        "track the [FedEx](carrier) shipment",
    ],
    confirm="Look up {code} with {carrier}?",
)
def track_parcel(device: Device, carrier: Literal["DHL", "FedEx", "UPS"], code: str) -> str:
    device.start(Intent(data=TRACKING[carrier]).filled({"code": code}))
    return f"Here is the {carrier} page."

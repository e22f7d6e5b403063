"""The simulated phone's Wi-Fi networks and Bluetooth devices."""

from collections.abc import Iterator

from .state import PhoneState


def wifi_status(state: PhoneState) -> Iterator[str]:
    """After WifiShellCommand."""
    yield f"Wifi is {'enabled' if state.wifi else 'disabled'}"
    yield "Wifi scanning is only available when wifi is enabled"
    if state.wifi:
        yield (
            f'Wifi is connected to "{state.network}"' if state.network else "Wifi is not connected"
        )


def saved_networks(state: PhoneState) -> Iterator[str]:
    names = list(dict.fromkeys(filter(None, [*state.networks, state.network])))
    yield "Network Id      SSID                         Security type" if names else "No networks"
    yield from (f"{at:<12} {name:<32} wpa2-psk" for at, name in enumerate(names))


def wifi_dump(state: PhoneState) -> Iterator[str]:
    is_joined = state.wifi and state.network
    name, link = (state.network, "COMPLETED") if is_joined else ("<unknown ssid>", "DISCONNECTED")
    yield f"Wi-Fi is {'enabled' if state.wifi else 'disabled'}"
    yield f"mWifiInfo SSID: {name}, BSSID: <none>, MAC: <none>, Supplicant state: {link}, RSSI: -50"


def bluetooth_dump(state: PhoneState) -> Iterator[str]:
    """After AdapterProperties and A2dpService. With Bluetooth off, neither is running."""
    yield "Bluetooth Status"
    yield f"  enabled: {str(state.bluetooth).lower()}"
    if not state.bluetooth:
        return
    names = dict.fromkeys([*state.paired, *state.connected])
    maker = "XX:XX:XX:XX" if state.android >= 14 else "00:1B:66:C4"
    addresses = {name: f"{maker}:A1:{at:02X}" for at, name in enumerate(names)}
    yield from ("AdapterProperties", "  Bonded devices:")
    yield from (f"    {address} [ DUAL ] {name}" for name, address in addresses.items())
    yield from ("", "Profile: A2dpService")
    yield f"  mActiveDevice: {addresses[state.connected[-1]] if state.connected else 'null'}"


LINK_DUMPS = {"wifi": wifi_dump, "bluetooth_manager": bluetooth_dump}

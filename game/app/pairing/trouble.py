"""The likely reason why two phones that have swapped codes do not connect."""

from __future__ import annotations

from game.app.pairing.call import Call

TROUBLE_SECONDS = 20
CAUSES = (
    "no_webrtc",
    "no_network",
    "not_same_network",
    "server_unreachable",
    "relay_refused",
    "needs_relay",
    "other_phone_away",
)


def likely_cause(call: Call) -> str:
    if call.local is None:
        return "no_webrtc"
    if not call.local.addresses:
        return "no_network"
    if call.reach == "near":
        return "not_same_network"
    if call.local.has("relay") or (call.remote and call.remote.has("relay")):
        return "other_phone_away"
    if any(server.relays for server in call.servers):
        return "relay_refused"
    if not (call.local.has("srflx") and call.remote and call.remote.has("srflx")):
        return "server_unreachable"
    return "needs_relay"

"""Plain words for what the network is doing."""

from __future__ import annotations

from htpy import Node, h2, p, section, span

from game.session.network import Network
from game.ui.i18n import _


def reach_note(network: Network) -> str:
    if network.reach == "near":
        return _("Phone to phone, with no outside server.")
    if not network.servers:
        return _("Uses your own connection server, from Settings.")
    return _("Asks public servers ({host}) for this phone’s address. No moves go there.").format(
        host=network.servers
    )


def note(network: Network) -> Node:
    """What is worth knowing beside a code that is meant to connect."""
    if network.state == "failed":
        return trouble(network)
    return network.reach == "far" and p(".hint.centred")[reach_note(network)]


def trouble(network: Network) -> Node:
    return (
        network.trouble
        and p(".note", data_testid="link-trouble", data_cause=network.trouble)[
            explain(network.trouble), " ", _("The game can always go on by links.")
        ]
    )


def connecting(network: Network) -> Node:
    return section(".connecting", data_testid="connecting")[
        h2(".waiting")[span(".spinner"), _("Connecting…")],
        trouble(network) or p(".hint")[_("Keep the app open on both phones.")],
    ]


def explain(cause: str) -> str:
    return {
        "no_webrtc": _("This browser allows no live connection. Chrome, Safari and Firefox do."),
        "no_network": _(
            "A live connection needs one Wi-Fi for both phones, even without internet."
        ),
        "not_same_network": _(
            "A live connection needs both phones on one Wi-Fi that does not keep its guests "
            "apart. A third device’s hotspot will do; one on either of these phones often does not."
        ),
        "server_unreachable": _(
            "One of the phones could not reach the address server. Check that both are online."
        ),
        "relay_refused": _(
            "Your own server did not let this phone in. Check its address, user name and password."
        ),
        "needs_relay": _(
            "These networks seem to block direct connections, as mobile data often does. "
            "Share one Wi-Fi, or use a relay server of your own."
        ),
        "other_phone_away": _(
            "The other phone is not answering. Its screen may be locked, or the app closed."
        ),
    }[cause]

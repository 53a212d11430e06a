"""What screens may know of the network, and the servers that a player can choose."""

from __future__ import annotations

from typing import Literal, NamedTuple

from game.session.transport import Transport
from game.storage.documents import Documents

Reach = Literal["near", "far"]


class Network(NamedTuple):
    """What a screen may say of the attempt to connect."""

    state: str
    reach: Reach
    trouble: str
    replying: bool  # the code on show answers the partner's
    servers: str  # the public ones that `far` would ask, or empty if the player has their own


class Servers:
    def __init__(self, transport: Transport, documents: Documents) -> None:
        self._transport, self._documents = transport, documents

    def asked_for_address(self) -> str:
        """As `Network.servers`. It loads no code for connecting."""
        from game.rtc.stored import StoredPairing

        own = self._documents.raw("servers") and StoredPairing(self._documents).servers()
        return "" if own else self.public()

    def public(self) -> str:
        from game.rtc.servers import PUBLIC_STUN_HOSTS

        return PUBLIC_STUN_HOSTS

    def own_fields(self) -> tuple[str, str, str]:
        return self._transport.pairing.stored.server_fields()

    def set_own(self, addresses: str, username: str, password: str) -> bool:
        pairing = self._transport.pairing
        stored = pairing.stored.set_servers(addresses, username, password)
        if pairing.reach == "far":
            pairing.cancel()  # Its code was made with the old servers.
        return stored

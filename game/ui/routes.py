"""Where each screen lives. A screen's module is imported when it is first shown."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from game.app.games import GAMES

SCREENS = {
    "home": "home:HomeScreen",
    "match": "play.match:MatchScreen",
    "replay": "play.replay:ReplayScreen",
    "carry": "play.carry:CarryScreen",
    "join": "pairing.join:JoinScreen",
    "pair": "pairing.pair:PairScreen",
    "handover": "pairing.handover:HandoverScreen",
    "servers": "pairing.servers:ServersScreen",
    "history": "history:HistoryScreen",
    "settings": "settings:SettingsScreen",
    "about": "about:AboutScreen",
    "campaign": "duet.campaign:CampaignScreen",
    "words": "words.shelf:ShelfScreen",
    "list": "words.editor:EditorScreen",
    "card": "duel.card_form:CardScreen",
    "cards": "duel.editor:EditorScreen",
}
# Every game has these, in game/ui/<game>/.
GAME_SCREENS = {"setup": "setup:GameSetup", "rules": "rules:RulesScreen"}


def load(place: str) -> Any:
    module, _colon, name = place.partition(":")
    return getattr(import_module(f"game.ui.{module}"), name)


def screen_for(route: str) -> tuple[Any, str]:
    name, _slash, arg = route.partition("/")
    if name in GAME_SCREENS and arg.partition("/")[0] in GAMES:
        return load(f"{arg.partition('/')[0]}.{GAME_SCREENS[name]}"), arg
    return load(SCREENS.get(name, SCREENS["home"])), arg

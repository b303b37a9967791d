"""Our bots as agents in RLCard's own environments, or in ours."""

import random
from typing import Any

from .. import ddz, uno
from .._appointed import observe
from .._arguments import one_of, seed_or_new
from .._weights import AnyWeights, read
from ._uno import FACES, RULES

_OUR_FACES = {theirs: ours for ours, theirs in FACES.items()}


class Agent:
    """A built-in bot, for `set_agents`. It plays whichever game it is shown."""

    __module__ = "games_sim.rlcard"

    use_raw = True

    def __init__(self, bot: str, *, seed: int | None = None, weights: AnyWeights = None) -> None:
        self.bot = one_of("bot", bot, dict.fromkeys(ddz.BOTS + uno.BOTS))
        self._random, self._weights = random.Random(seed_or_new(seed)), read(weights)

    def step(self, state: dict[str, Any]) -> str:
        """Its action, as text."""
        raw, seed = state["raw_obs"], self._random.getrandbits(64)
        if "current_hand" not in raw:
            return self._uno_action(raw, state["raw_legal_actions"], seed)
        history = [move for _, move in raw["trace"]]
        seen = observe(raw["current_hand"], history, raw["seen_cards"], kickers="standard")
        return ddz.ask(self.bot, seen, seed=seed, weights=self._weights)

    def eval_step(self, state: dict[str, Any]) -> tuple[str, dict[str, Any]]:
        """Its action, and no information."""
        return self.step(state), {}

    def _uno_action(self, raw: dict[str, Any], legal: list[str], seed: int) -> str:
        if len(legal) == 1:
            return legal[0]
        # The bot is not shown a Wild Draw Four that RLCard would not let it play.
        hand = [_card(card) for card in raw["hand"] if card in legal or "draw_4" not in card]
        player, sizes = raw["current_player"], list(raw["num_cards"])
        sizes[player] = len(hand)
        color = raw["target"][0]
        if "wild" in raw["target"]:
            # RLCard gives a wild the colour that it was made with, so the legal actions must tell.
            held = {card[0] for card in raw["hand"] if "wild" not in card}
            colors = [card[0] for card in legal if "wild" not in card]
            color = (colors or sorted(set("rgby") - held))[0]
        seen = {"seat": player + 1, "hand": hand, "hand_sizes": sizes}
        seen |= {"top": _card(raw["target"]), "color": color.upper()}
        rules = {"house": [*RULES["house"], "forced-play"]}
        game = uno.Game.from_observation(seen | {"rules": rules}, seed=seed)
        card = game.ask(self.bot, seed=seed)
        if card not in ("W", "W4"):
            return f"{card[0].lower()}-{FACES[card[1]]}"
        game.play(card)
        color = "R" if game.is_over else game.ask(self.bot, seed=seed)
        return f"{color.lower()}-{FACES[card]}"

    def __repr__(self) -> str:
        return f"games_sim.rlcard.Agent({self.bot!r})"


def _card(name: str) -> str:
    color, face = name.split("-")
    ours = _OUR_FACES[face]
    return ours if "wild" in face else color.upper() + ours

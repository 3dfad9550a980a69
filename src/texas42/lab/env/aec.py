"""The turn-by-turn (AEC) environment."""

from __future__ import annotations

from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from texas42.lab.deals import shaken
from texas42.lab.env.encoding import ACTIONS, SIZE, action_mask, encode
from texas42.records import Record, write
from texas42.rules import HALL, SEATS, Game, MalformedError, Round, Rules, Seat, View

_AGENTS = {f"player_{seat.number}": seat for seat in SEATS}
_NAMES = tuple(_AGENTS)


def env(**settings: Any) -> Any:
    """The environment, wrapped so that calls out of order are refused."""
    return wrappers.OrderEnforcingWrapper(Texas42Env(**settings))


class Texas42Env(AECEnv):  # type: ignore[misc]
    """An episode is one hand or, with `whole_game`, one game. `player_0` sits North.

    When a hand is decided, each agent gets its side's marks for it less the other side's.
    An illegal action raises `IllegalError`, which says why, and changes nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "texas42_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, rules: Rules | str = HALL, whole_game: bool = False, render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise MalformedError("no-such-mode", 'The render modes are "ansi" and "human".')
        self.rules = Rules.parse(rules) if isinstance(rules, str) else rules
        self.whole_game, self.render_mode = whole_game, render_mode
        self.possible_agents = list(_AGENTS)
        self.action_spaces = {agent: spaces.Discrete(len(ACTIONS)) for agent in _AGENTS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (SIZE,), np.float32),
                action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
            )
            for agent in _AGENTS
        }
        self._luck, self._game = Random(), Game(self.rules)
        self._earlier: list[Round] = []

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._luck = Random(int(seed))
        self.agents = list(_AGENTS)
        self.rewards = dict.fromkeys(_AGENTS, 0)
        self._cumulative_rewards = dict.fromkeys(_AGENTS, 0)
        self.terminations = dict.fromkeys(_AGENTS, False)
        self.truncations = dict.fromkeys(_AGENTS, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _AGENTS}
        self._earlier = []
        self._game = Game(self.rules).shake(shaken(self._luck), self._luck.choice(SEATS))
        self.agent_selection = self._to_act()

    def view(self, agent: str) -> View:
        """What an agent knows, as the bots of `texas42.bots` take it."""
        return self._game.view(_AGENTS[agent])

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {"observation": encode(view), "action_mask": action_mask(view) * (not self._over)}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or not self.action_spaces[agent].contains(action):
            raise MalformedError(
                "no-such-action", f"An action is a whole number from 0 to {len(ACTIONS) - 1}."
            )
        self._game = self._game.act(ACTIONS[int(action)])
        self._cumulative_rewards[agent] = 0
        self.rewards = {name: self._reward(seat) for name, seat in _AGENTS.items()}
        self._accumulate_rewards()
        if self._over:
            self.terminations = dict.fromkeys(_AGENTS, True)
        else:
            if self._round.settled:
                self._earlier.append(self._round)
                self._game = self._game.shake(shaken(self._luck))
            self.agent_selection = self._to_act()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The episode so far as a `.42` record, with every hand open."""
        text = write(Record(self.rules, (*self._earlier, self._round)))
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def _round(self) -> Round:
        assert self._game.round
        return self._game.round

    @property
    def _over(self) -> bool:
        return self._game.winner is not None if self.whole_game else self._round.settled

    def _to_act(self) -> str:
        assert self._round.turn
        return _NAMES[self._round.turn.number]

    def _reward(self, seat: Seat) -> int:
        result = self._round.result
        return result.marks.of(seat.side) - result.marks.of(seat.side.other) if result else 0

"""OpenSpiel's own checker, on every game, through a thin adapter."""

import json

import pyspiel
import pytest

import gamekit
from tests.support import LONG, every_setup

KIND = pyspiel.GameType(
    short_name="gamekit",
    long_name="gamekit",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.GENERAL_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=5,
    min_num_players=1,
    provides_information_state_string=False,
    provides_information_state_tensor=False,
    provides_observation_string=False,
    provides_observation_tensor=False,
    parameter_specification={"game": "", "players": 2, "seed": 0, "options": "{}"},
)


class Game(pyspiel.Game):
    def __init__(self, params):
        info = pyspiel.GameInfo(
            num_distinct_actions=48,
            max_chance_outcomes=0,
            num_players=params["players"],
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=20_000,
        )
        super().__init__(KIND, info, params)
        options = json.loads(params["options"])
        self.first = gamekit.new(params["game"], params["players"], params["seed"], **options)

    def new_initial_state(self):
        return State(self)


class State(pyspiel.State):
    def __init__(self, game):
        super().__init__(game)
        self.match = game.first.copy()

    def current_player(self):
        return pyspiel.PlayerId.TERMINAL if self.match.is_over else self.match.to_move

    def _legal_actions(self, player):
        return list(range(len(self.match.legal_actions())))

    def _apply_action(self, action):
        self.match.play(self.match.legal_actions()[action])

    def _action_to_string(self, player, action):
        return str(self.match.legal_actions()[action])

    def is_terminal(self):
        return self.match.is_over

    def returns(self):
        return [float(seat in self.match.winners) for seat in range(self.match.players)]

    def __str__(self):
        return f"{self.match!r} {self.match.state.points} {self.match.state.rolls}"


@pytest.mark.parametrize(("game", "players", "options"), list(every_setup())[:: 1 if LONG else 3])
def test_random_simulation(game, players, options):
    params = {"game": game, "players": players, "seed": players, "options": json.dumps(options)}
    pyspiel.random_sim_test(Game(params), 5 if LONG else 1, serialize=False, verbose=False)

"""42 as a PettingZoo environment. It needs the extra: `pip install 'texas42[pettingzoo]'`."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        "The environment needs PettingZoo: pip install 'texas42[pettingzoo]'", name="pettingzoo"
    )

from texas42.lab.env.aec import Texas42Env, env
from texas42.lab.env.encoding import ACTIONS, FIELDS, encode

raw_env = Texas42Env

__all__ = ["ACTIONS", "FIELDS", "Texas42Env", "encode", "env", "raw_env"]

"""Which tests start another program, told from the names that they and their helpers use."""

import inspect
import sys
from functools import cache
from types import CodeType

_STARTERS = {"subprocess", "pexpect", "playwright", "selenium"}
_CACHED = type(cache(print))


def starts_a_process(item):
    """A fixture that is asked for by name while the test runs shows only as a parameter's value."""
    parameters = getattr(getattr(item, "callspec", None), "params", {}).values()
    if any(isinstance(value, str) and value in ("postgres", "indexeddb") for value in parameters):
        return True
    fixtures = [each[-1].func for each in item._fixtureinfo.name2fixturedefs.values()]
    return any(map(_reaches_a_starter, [item.function, *fixtures]))


@cache
def _reaches_a_starter(function):
    waiting, seen = [function], {}
    while waiting:
        thing = waiting.pop()
        if id(thing) not in seen:
            seen[id(thing)] = thing
            if _package_of(thing) in _STARTERS:
                return True
            waiting += _used_by(thing)
    return False


def _package_of(thing):
    name = thing.__name__ if inspect.ismodule(thing) else getattr(thing, "__module__", None)
    return str(name).partition(".")[0]


def _is_test_code(thing):
    return _package_of(thing).startswith("test")


def _used_by(thing):
    """What a function or class of the tests names. The product's own code is not followed."""
    if inspect.isclass(thing):
        return [*thing.__bases__, *vars(thing).values()] if _is_test_code(thing) else []
    if isinstance(thing, property):
        return [thing.fget]
    if isinstance(thing, staticmethod | classmethod):
        return [thing.__func__]
    if not inspect.isfunction(thing):
        return [thing.__wrapped__] if isinstance(thing, _CACHED) else []
    function = inspect.unwrap(thing.hypothesis.inner_test if "hypothesis" in vars(thing) else thing)
    if not _is_test_code(function):
        return []
    names = _names_in(function.__code__)
    found = [function.__globals__[name] for name in names & function.__globals__.keys()]
    found += [sys.modules[name] for name in names & sys.modules.keys()]  # Imported in the function.
    helpers = [each for each in found if inspect.ismodule(each) and _is_test_code(each)]
    return found + [vars(module)[name] for module in helpers for name in names & set(vars(module))]


def _names_in(code):
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, CodeType))
    return set(code.co_names).union(*inner)

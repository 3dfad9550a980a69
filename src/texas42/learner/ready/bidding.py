from texas42.rules import Action, View

IDEA = "good-hand"


def fault_in(view: View, action: Action) -> str:
    return ""

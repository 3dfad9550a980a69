"""Sending changes to a log by its routes, as a pad and a tournament both take them."""

import itertools

_ids = itertools.count()


def change_body(type, details):
    return {"id": f"change-{next(_ids)}", "type": type} | details


class Changer:
    """For a class that has a `guest`, and the `path` of its log."""

    def send(self, type, **details):
        return self.guest.post(f"{self.path}/changes", **change_body(type, details))

    def change(self, type, **details):
        answer = self.send(type, **details)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def view(self):
        return self.guest.get(self.path).raise_for_status().json()

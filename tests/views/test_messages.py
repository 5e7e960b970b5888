"""A view takes the messages that it declares, and no others."""

import pytest

import gamekit
from gamekit import views
from gamekit.views.html import h
from gamekit.views.messages import declared
from gamekit.views.view import OUR_FAULT, View
from tests.views.using import do, made


class Counter(View):
    kind = "counter"
    count = 1

    def do_secret(self):
        self.count = 100

    def render(self):
        return h("button", 1 // self.count)


@pytest.mark.parametrize("name", ["secret", "nothing", "", None, 3])
def test_a_message_that_is_not_declared_is_refused(name):
    counter = made(Counter)
    assert "does not take the message" in do(counter, name, fault=True)
    assert counter.count == 1


def test_a_message_with_too_many_values_is_refused():
    assert "wrong values" in do(made(Counter), "ping", 1, fault=True)


def test_a_view_that_cannot_be_drawn_keeps_its_buttons():
    counter = made(Counter)
    counter.count = 0
    assert "<button>1</button>" in counter.html() and counter.fault == OUR_FAULT


def test_a_desk_declares_every_method_that_is_named_like_a_message():
    desk = made(views.Desk, gamekit.position("tuscany"))
    for taker in (desk, *desk.parts()):
        named = {name.removeprefix("do_") for name in dir(taker) if name.startswith("do_")}
        assert named == set(declared(type(taker)))


def test_an_error_stays_until_the_person_does_something():
    table = made(views.Table, gamekit.position("caylus"))
    do(table, "fault", "Too large.", fault=True)
    assert "Too large." in do(table, "hover", "board", 5, 5, fault=True)
    assert "Too large." not in do(table, "cancel")

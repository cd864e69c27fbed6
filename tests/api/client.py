"""Asks `minewise.api` as a page does, with no server between."""

import json

import msgspec

from minewise import api


def answer(name, question):
    """`question` is the body itself, or a value to send as JSON."""
    return json.loads(api.handle(name, _body(question)))


def refusal(name, question):
    reply = api.reply(name, _body(question))
    assert reply.refused, reply.body
    return json.loads(reply.body)["error"]


def _body(question):
    return question if isinstance(question, bytes) else msgspec.json.encode(question)

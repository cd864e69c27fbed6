"""A small, sound request for each question of `minewise.api`."""

import json

from tests.formats.makers import rawvf

POSITION = {"width": 3, "height": 1, "mines": 1, "cells": "199"}
GAME = {"width": 3, "height": 2, "mines": [0], "moves": [[0, "reveal", 5]]}
SUMMARY = {"timeMs": 900, "clicks": 3, "lost": True, "topics": {"1-2": [1, 800, 500, 90, 99, 1, 1]}}
CARD = {"id": "a", "idea": "all-mines", "cause": "pause", "own": True} | POSITION
RECORD = {"version": 1, "id": "a", "field": "4x2/1", "layout": "80", "moves": "R7.0R0.a"}
EXAMPLES = {
    "hint": {"position": POSITION},
    "analysis": POSITION,
    "computer-race": {"code": "A23456", "opponent": "easy", "seed": "a", "log": []},
    "drill": {"idea": "satisfied", "seed": "a"},
    "export": {"extension": "mbf", "replay": GAME},
    "fair": {"position": POSITION, "layout": "4", "seed": "a", "near": 0, "opens": [2]},
    "no-guess": {"field": "beginner", "seed": "a"},
    "progress/file": rawvf(),
    "progress/games": {"games": [GAME]},
    "progress/ranking": {"games": [["2026-03-02", SUMMARY]] * 3},
    "read": b"2x1x1\n1H",
    "review": GAME,
    "review/insights": {"replay": GAME, "others": [SUMMARY]},
    "review/line": GAME,
    "review/odds": POSITION,
    "training/card": {"card": CARD, "answers": 0},
    "training/game-cards": {"id": "a", "ended": 0, "game": RECORD},
    "training/puzzle": {"rating": {"value": 900, "deviation": 600}},
    "training/sprint": {"idea": "satisfied", "seed": "a"},
    "training/sprint-result": {"idea": "1-2", "solved": 3, "missed": 1, "best": 2},
    "training/standing": {"events": [], "today": "2026-03-02"},
}
BODIES = {
    name: question if isinstance(question, bytes) else json.dumps(question).encode()
    for name, question in EXAMPLES.items()
}

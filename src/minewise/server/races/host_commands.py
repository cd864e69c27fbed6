"""Turns what a room's host asks for into commands for the log, or into a refusal."""

from collections.abc import Awaitable, Callable

from msgspec.structs import replace

from minewise.race import Member, Opponent, Race, log
from minewise.race.deal import room_size, time_limit
from minewise.race.round import Deal
from minewise.rules import InputError
from minewise.server.races import messages

DealRound = Callable[[Race], Awaitable[Deal]]

_COMMANDS: dict[type[messages.HostMessage], type[log.HostCommand]] = {
    messages.Choose: log.Choose,
    messages.Computer: log.AddComputer,
    messages.Remove: log.Remove,
    messages.Lock: log.Lock,
    messages.Start: log.Start,
    messages.End: log.End,
}


async def host_command(
    message: messages.HostMessage, race: Race, member: Member, link: int, deal_round: DealRound
) -> log.HostCommand:
    """Raises InputError with the reason if it cannot be done. The fold checks once more."""
    _check(message, race, member)
    match message:
        case messages.Choose():
            return log.Choose(link, _chosen(message, race.rules, race.timing))
        case messages.Computer(level):
            return log.AddComputer(link, Opponent(level))
        case messages.Remove(number):
            return log.Remove(link, number)
        case messages.Lock(locked):
            return log.Lock(link, locked)
        case messages.End():
            return log.End(link)
        case messages.Start():
            number, dealt = race.hosting.next_round, await deal_round(race)
            # Players may have left during the deal.
            _check(message, race, member)
            scripts = dict(dealt.scripts)
            return log.Start(link, number, dealt.rules, dealt.mines, dealt.start, scripts)


def _check(message: messages.HostMessage, race: Race, member: Member) -> None:
    if objection := race.hosting.objection(member, _COMMANDS[type(message)], race.now):
        raise InputError(objection)


def _chosen(choice: messages.Choose, rules: log.Rules, timing: log.Timing) -> log.Rules:
    """The time limit follows the size, unless the host has chosen another than the usual."""
    size = None if choice.field is None else room_size(choice.field)
    if size is not None and rules.limit == time_limit(rules.size, timing):
        rules = replace(rules, limit=time_limit(size, timing))
    changes = {
        "field": None if size is None else str(size),
        "no_guess": choice.no_guess,
        "lives": choice.lives,
        "limit": choice.limit_ms,
        "fields_shown": choice.fields_shown,
    }
    return replace(rules, **{name: value for name, value in changes.items() if value is not None})

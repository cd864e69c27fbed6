"""Chooses a guess when no cell is safe.

With few layouts left the endgame search is exact. Otherwise a coin toss is taken at once. Otherwise
each cell that is nearly as safe as the safest is tried with every number that it could show, and
scored by the chance of surviving both it and the move after, with a bonus for opening the way to a
safe cell. A cell that can show only one number is passed over.
"""

from minewise.solver.kernel.counter import Counter
from minewise.solver.kernel.endgame import Endgame
from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.states import MINE, UNKNOWN
from minewise.solver.kernel.tosses import Tosses

NEARLY_AS_SAFE = 0.88
PROGRESS_BONUS = 0.052
SECOND_CHOICE_SHARE = 0.2
TOSS_CREDIT = 0.9
ENDGAME_LAYOUTS = 5000
ENDGAME_STEPS = 20_000_000
# Scores this close are a tie, so that rounding never decides.
TIE = 1e-9


class Guesser:
    def __init__(self, counter: Counter) -> None:
        self.counter = counter
        self.board = self.counter.board
        self.tosses = Tosses(counter)
        self.endgame = Endgame(self.board)
        self.memory = Memory()
        self.safety = self.memory.reals(self.board.span)
        self.on_border = self.memory.ints(self.board.span)
        self.candidates = self.memory.ints(self.board.area)
        self.layouts = 0.0

    def choose(self) -> int:
        """The spot to open, once the counter has weighed a position with no safe cell."""
        board, counter = self.board, self.counter
        self.layouts = counter.layouts
        for cell in range(board.area):
            spot = board.spots[cell]
            self.safety[spot] = 1 - counter.chance(spot) if board.state[spot] == UNKNOWN else 0.0
            self.on_border[spot] = board.state[spot] == UNKNOWN and counter.border.place[spot] >= 0
        for cell in range(board.area):
            spot = board.spots[cell]
            if board.state[spot] == UNKNOWN and self.safety[spot] == 0:
                board.put(spot, MINE)
        board.propagate()

        if self.layouts < counter.weights.of(ENDGAME_LAYOUTS):
            spot = self.endgame.best(min(ENDGAME_STEPS, counter.budget // 2))
            if spot >= 0:
                return spot
        return self._by_looking_ahead()

    def _by_looking_ahead(self) -> int:
        self.tosses.survey(self.layouts)
        best, best_score = self._unavoidable(), 0.0
        if best >= 0:
            return best
        count = self._rank_candidates()
        best, safest = self.candidates[0], 0.0
        for at in range(count):
            spot = self.candidates[at]
            if self._worth(spot) < NEARLY_AS_SAFE * safest:
                break
            boost = self._worth(spot) / self.safety[spot]
            score = boost * self._score(spot, best_score / boost)
            if not self.counter.exact:
                break
            if score:
                safest = max(safest, self.safety[spot])
            if score > best_score + TIE:
                best, best_score = spot, score
        return best

    def _worth(self, spot: int) -> float:
        return self.safety[spot] + TOSS_CREDIT * self.tosses.credit[spot]

    def _unavoidable(self) -> int:
        """A cell whose whole risk is that of a toss, or -1."""
        board = self.board
        for cell in range(board.area):
            spot = board.spots[cell]
            if board.state[spot] == UNKNOWN and board.unknown_near[spot]:
                risk = 1 - self.safety[spot]
                if self.tosses.credit[spot] > risk - TIE and risk > TIE:
                    return spot
                if 0.5 - TIE < risk < 0.5 + TIE and self.tosses.is_toss(spot):
                    return spot
        return -1

    def _rank_candidates(self) -> int:
        """Safest first. Of the cells far from the border, one stands for all with as many
        neighbours.
        """
        board, count, kinds = self.board, 0, 0
        for cell in range(board.area):
            spot = board.spots[cell]
            if board.state[spot] != UNKNOWN:
                continue
            near_border = self.on_border[spot] or self.tosses.credit[spot] > 0
            for side in range(8):
                near_border = near_border or self.on_border[spot + board.around[side]]
            if not near_border:
                if kinds >> board.unknown_near[spot] & 1:
                    continue
                kinds |= 1 << board.unknown_near[spot]
            slot = count
            while slot and self._goes_before(spot, self.candidates[slot - 1]):
                self.candidates[slot] = self.candidates[slot - 1]
                slot -= 1
            self.candidates[slot] = spot
            count += 1
        return count

    def _goes_before(self, spot: int, other: int) -> bool:
        lead = self._worth(spot) - self._worth(other)
        if -TIE < lead < TIE:
            return self.board.unknown_near[spot] < self.board.unknown_near[other]
        return lead > 0

    def _score(self, spot: int, to_beat: float) -> float:
        """0 for a cell that teaches nothing; otherwise exact only if it beats `to_beat`."""
        board, counter = self.board, self.counter
        mark, least = board.trail_length, board.mines_near[spot]
        untried, survival, progress = self.safety[spot], 0.0, 0.0
        for number in range(least, least + board.unknown_near[spot] + 1):
            hope = (survival + untried) * (1 + PROGRESS_BONUS * (progress + untried))
            if untried < TIE or hope < to_beat:
                break
            board.put(spot, number)
            if counter.count(True):
                share = counter.weights.ratio(counter.layouts, self.layouts)
                if share > self.safety[spot] - TIE or not counter.exact:
                    board.undo(mark)
                    return 0.0
                safety = self._next_safety(mark)
                untried -= share
                survival += share * safety
                progress += share if safety == 1 else 0.0
            board.undo(mark)
        return max(survival * (1 + PROGRESS_BONUS * progress), TIE)

    def _next_safety(self, mark: int) -> float:
        """How safe the next useful move would be: 1 if it is certain."""
        board, counter = self.board, self.counter
        for at in range(mark + 1, board.trail_length):
            spot = board.trail[at] >> 4
            if board.state[spot] != MINE and board.unknown_near[spot]:
                return 1.0
        counter.weigh()
        first = second = 0.0
        for cell in range(board.area):
            spot = board.spots[cell]
            if board.state[spot] == UNKNOWN and board.unknown_near[spot]:
                safety = 1 - counter.chance(spot)
                if safety > second:
                    first, second = max(first, safety), min(first, safety)
        if first == 1 or first == 0:
            return 1.0
        return first + SECOND_CHOICE_SHARE * (second - first)

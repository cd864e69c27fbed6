"""Chooses a guess when no cell is safe.

With few layouts left the endgame search is exact. Otherwise a coin toss is taken at once. Otherwise
each cell that is nearly as safe as the safest is tried with every number that it could show, and
scored by the chance of surviving it times the *outlook* that the number leaves: how safe the next
few moves would be. A cell that can show only one number is passed over.

The weights were fitted to seeded Expert games, with each candidate played out on the same layout.
"""

from minewise.solver.kernel.counter import Counter
from minewise.solver.kernel.endgame import Endgame
from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.states import UNKNOWN
from minewise.solver.kernel.tosses import Tosses

NEARLY_AS_SAFE = 0.88
# How much the risk of the next moves counts against an outlook.
NEXT_RISK = 1.1
# What five safe cells at once add to an outlook. They save later guesses, so they are worth less
# where the unknown cells are fewer than LARGE, or their share of mines is below DENSE.
OPENING_BONUS, LARGE, DENSE = 0.1, 480.0, 0.2
# A number tells less the more unknown cells share it.
NEIGHBOUR_COST = 0.004
# The part of a possible toss's risk that is forgiven, since it would have to be run anyway.
TOSS_CREDIT = 0.8
ENDGAME_STEPS = 60_000_000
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
        # A candidate's safety with its toss credit; 0 for other cells, and once it has been tried.
        self.worth = self.memory.reals(self.board.span)
        self.layouts = self.opening_bonus = 0.0

    def choose(self) -> int:
        """The spot to open, once the counter has weighed a position with no safe cell."""
        board, counter = self.board, self.counter
        counter.settle_certain()
        board.propagate()
        self.layouts = counter.layouts
        # A better guess is not worth as long a wait as exact odds are.
        counter.budget = (counter.sweep.steps + counter.budget) // 2
        for cell in range(board.area):
            spot = board.spots[cell]
            self.safety[spot] = 1 - counter.chance(spot) if board.state[spot] == UNKNOWN else 0.0
            self.on_border[spot] = board.state[spot] == UNKNOWN and counter.border.place[spot] >= 0

        if self.layouts < counter.weights.of(self.endgame.capacity):
            spot = self.endgame.best(min(ENDGAME_STEPS, counter.budget - counter.sweep.steps))
            if spot >= 0:
                return spot
        self.tosses.survey(self.layouts)
        spot = self._unavoidable()
        return spot if spot >= 0 else self._by_looking_ahead()

    def _unavoidable(self) -> int:
        """A cell whose whole risk is that of a toss, or -1."""
        board = self.board
        for cell in range(board.area):
            spot = board.spots[cell]
            if board.state[spot] == UNKNOWN and board.unknown_near[spot]:
                risk = 1 - self.safety[spot]
                if self.tosses.credit[spot] > risk - TIE and risk > TIE:
                    return spot
                even = 0.5 - TIE < risk < 0.5 + TIE
                if even and self.counter.spend(10 * board.span) and self.tosses.is_toss(spot):
                    return spot
        return -1

    def _by_looking_ahead(self) -> int:
        board = self.board
        size = min(board.unknown / LARGE, 1.0)
        density = min(board.mines_left / (DENSE * board.unknown), 1.0)
        self.opening_bonus = OPENING_BONUS * size * size * density * density * density
        self._list_candidates()
        best = spot = self._next_candidate()
        best_score = safest = 0.0
        while spot >= 0 and self.worth[spot] >= NEARLY_AS_SAFE * safest:
            scale = self.worth[spot] * (1 - NEIGHBOUR_COST * board.unknown_near[spot])
            score = scale * self._mean_outlook(spot, best_score / scale)
            if not (self.counter.spend(4 * board.area) and self.counter.exact):
                break
            if score:
                safest = max(safest, self.safety[spot])
            if score > best_score + TIE:
                best, best_score = spot, score
            self.worth[spot] = 0.0
            spot = self._next_candidate()
        return best

    def _list_candidates(self) -> None:
        """Of the cells far from the border, one stands for all with as many neighbours."""
        board, kinds = self.board, 0
        for cell in range(board.area):
            spot = board.spots[cell]
            self.worth[spot] = 0.0
            if board.state[spot] != UNKNOWN:
                continue
            near_border = self.on_border[spot] or self.tosses.credit[spot] > 0
            for side in range(8):
                near_border = near_border or self.on_border[spot + board.around[side]]
            if not near_border:
                if kinds >> board.unknown_near[spot] & 1:
                    continue
                kinds |= 1 << board.unknown_near[spot]
            self.worth[spot] = self.safety[spot] + TOSS_CREDIT * self.tosses.credit[spot]

    def _next_candidate(self) -> int:
        """The one of most worth, then with fewest unknown neighbours; -1 if none is left."""
        board, best = self.board, -1
        for cell in range(board.area):
            spot = board.spots[cell]
            if not self.worth[spot]:
                continue
            lead = self.worth[spot] - self.worth[best] if best >= 0 else 1.0
            if lead > TIE or (lead > -TIE and board.unknown_near[spot] < board.unknown_near[best]):
                best = spot
        return best

    def _mean_outlook(self, spot: int, to_beat: float) -> float:
        """0 for a cell that teaches nothing; otherwise exact only if it beats `to_beat`."""
        board, counter = self.board, self.counter
        mark, least = board.trail_length, board.mines_near[spot]
        untried, mean = 1.0, 0.0
        for number in range(least, least + board.unknown_near[spot] + 1):
            if untried < TIE or mean + untried * (1 + self.opening_bonus) < to_beat:
                break
            board.put(spot, number)
            if counter.count(True):
                share = counter.share_of(self.layouts) / self.safety[spot]
                if share > 1 - TIE or not counter.exact:
                    board.undo(mark)
                    return 0.0
                untried -= share
                mean += share * self._outlook(spot)
            board.undo(mark)
        return max(mean, TIE)

    def _outlook(self, opened: int) -> float:
        """After a count: near 1, less the risk of the safest cells that could teach something.

        Each cell in order of safety counts half as much as the one before, so certain cells push
        the risky ones back.
        """
        board, counter = self.board, self.counter
        counter.weigh()
        counter.spend(10 * board.area)
        safe, weight = 0, 1.0
        first = second = third = 1.0
        for cell in range(board.area):
            spot = board.spots[cell]
            if not self.safety[spot] or spot == opened or not board.unknown_near[spot]:
                continue
            risk = counter.chance(spot)
            if risk == 0:
                safe, weight = safe + 1, weight / 2
            elif risk < third:
                third = max(risk, second)
                first, second = min(risk, first), max(first, min(risk, second))
        # A risk still at 1 stands for no cell at all, and so for no guess to make.
        risk = first % 1 / 2 + second % 1 / 4 + third % 1 / 4
        opening = (min(max(safe, 2), 5) - 2) / 3.0
        return 1 - NEXT_RISK * weight * risk + self.opening_bonus * opening

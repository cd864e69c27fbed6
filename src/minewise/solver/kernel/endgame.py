"""Perfect play, once few layouts are left.

All layouts that fit are listed, with what each cell would show in each. Opening a cell splits a set
of layouts by what it shows, and loses those where it is a mine. The search finds the cell that wins
the most layouts. A cell that is safe in the whole set is opened for free; one that can show only
one number teaches nothing, and is never worth a risk; and a cell cannot win more layouts than it
survives, which cuts off most of the tree.
"""

from minewise.solver.kernel.board import Board
from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.states import MINE, SAFE, UNKNOWN

MOST_LAYOUTS = 5000
MOST_CELLS = 60
MEMO_SIZE = 1 << 16
BLAST = 9


class Endgame:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.memory = Memory()
        self.spots = self.memory.ints(MOST_CELLS)
        self.shows = self.memory.ints(MOST_CELLS * MOST_LAYOUTS)
        # The sets of layouts along the current line of play, one after another.
        self.sets = self.memory.ints((MOST_CELLS + 2) * MOST_LAYOUTS)
        self.ranked = self.memory.ints((MOST_CELLS + 2) * MOST_CELLS)
        self.bounds = self.memory.ints((MOST_CELLS + 2) * (BLAST + 2))
        # A set is known by the XOR of its layouts' 62 random bits.
        self.marks = self.memory.words(MOST_LAYOUTS)
        self.memo_marks = self.memory.words(MEMO_SIZE)
        self.memo_wins = self.memory.ints(MEMO_SIZE)
        self.capacity = MOST_LAYOUTS
        self.cells = self.layouts = self.steps_left = self.choice = 0
        draw = 1
        for half in range(2 * MOST_LAYOUTS):
            draw = draw * 48271 % 2147483647
            self.marks[half // 2] = self.marks[half // 2] << 31 | draw

    def best(self, steps: int) -> int:
        """The spot that wins most often, or -1 if the search would take more steps than given."""
        board = self.board
        if board.unknown > MOST_CELLS:
            return -1
        self.cells = self.layouts = 0
        self.steps_left = steps
        for cell in range(board.area):
            if board.state[board.spots[cell]] == UNKNOWN:
                self.spots[self.cells] = board.spots[cell]
                self.cells += 1
        self._list_layouts(0)
        if self.steps_left < 0:
            return -1
        for layout in range(self.layouts):
            self.sets[layout] = layout
        for place in range(MEMO_SIZE):
            self.memo_wins[place] = 0
        self.choice, everything = -1, 1
        self._wins(0, self.layouts, self.layouts, (everything << self.cells) - 1, 0)
        return self.spots[self.choice] if self.steps_left >= 0 and self.choice >= 0 else -1

    def _list_layouts(self, cell: int) -> None:
        board = self.board
        self.steps_left -= 60
        if self.steps_left < 0 or not 0 <= board.mines_left <= board.unknown:
            return
        while cell < self.cells and board.state[self.spots[cell]] != UNKNOWN:
            cell += 1
        if cell < self.cells:
            mark = board.trail_length
            for mined in range(2):
                board.put(self.spots[cell], MINE if mined else SAFE)
                if board.propagate():
                    self._list_layouts(cell + 1)
                board.undo(mark)
        elif self.layouts == MOST_LAYOUTS:
            self.steps_left = -1
        else:
            for each in range(self.cells):
                spot = self.spots[each]
                shown = BLAST if board.state[spot] == MINE else board.mines_near[spot]
                self.shows[each * MOST_LAYOUTS + self.layouts] = shown
            self.layouts += 1

    def _wins(self, start: int, count: int, top: int, living: int, depth: int) -> int:
        """How many of sets[start:start + count] the best play wins. Free space begins at `top`."""
        if count == 1 or self.steps_left < 0:
            return 1
        mark = 0
        for at in range(start, start + count):
            mark ^= self.marks[self.sets[at]]
        place = mark & (MEMO_SIZE - 1)
        if self.memo_wins[place] and self.memo_marks[place] == mark:
            return self.memo_wins[place]

        ranked, choices, one = depth * MOST_CELLS, 0, 1
        for cell in range(self.cells):
            if not living >> cell & 1:
                continue
            survives = self._survives(cell, start, count)
            if survives == 0:
                living ^= one << cell
            elif survives == count:
                self.ranked[ranked], choices = survives * 64 + cell, 1
                break
            else:
                slot = ranked + choices
                while slot > ranked and self.ranked[slot - 1] >> 6 < survives:
                    self.ranked[slot] = self.ranked[slot - 1]
                    slot -= 1
                self.ranked[slot] = survives * 64 + cell
                choices += 1

        best = 1
        for slot in range(ranked, ranked + choices):
            cell, hope = self.ranked[slot] & 63, self.ranked[slot] >> 6
            if hope <= best:
                break
            bounds = self._split(cell, start, count, top, depth)
            for shown in range(BLAST):
                first = self.bounds[bounds + shown - 1] if shown else top
                size = self.bounds[bounds + shown] - first
                if size and hope > best:
                    others = living ^ one << cell
                    hope -= size - self._wins(first, size, top + count, others, depth + 1)
            if hope > best:
                best = hope
                if depth == 0:
                    self.choice = cell
        self.memo_marks[place], self.memo_wins[place] = mark, best
        return best

    def _survives(self, cell: int, start: int, count: int) -> int:
        """In how many of the layouts the cell is safe; 0 if it would teach nothing."""
        self.steps_left -= count + 4
        seen = safe = 0
        for at in range(start, start + count):
            shown = self.shows[cell * MOST_LAYOUTS + self.sets[at]]
            seen |= 1 << shown
            safe += shown != BLAST
        seen &= (1 << BLAST) - 1
        return safe if seen & (seen - 1) else 0

    def _split(self, cell: int, start: int, count: int, top: int, depth: int) -> int:
        """Copy the set to `top`, sorted by what the cell shows; `bounds` gets each group's end."""
        self.steps_left -= 3 * count + 30
        bounds, shows = depth * (BLAST + 2), cell * MOST_LAYOUTS
        for shown in range(BLAST + 2):
            self.bounds[bounds + shown] = 0
        for at in range(start, start + count):
            self.bounds[bounds + self.shows[shows + self.sets[at]] + 1] += 1
        self.bounds[bounds] = top
        for shown in range(BLAST):
            self.bounds[bounds + shown + 1] += self.bounds[bounds + shown]
        for at in range(start, start + count):
            group = bounds + self.shows[shows + self.sets[at]]
            self.sets[self.bounds[group]] = self.sets[at]
            self.bounds[group] += 1
        return bounds

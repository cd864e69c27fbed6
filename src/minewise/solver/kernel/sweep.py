"""Counts the ways to fill one part of the border, box by box.

After some boxes, all that matters for the rest is how many mines each half-met clue has so far.
That is a *node*: four bits a clue, packed into two words. Fillings that reach the same node merge,
and the node keeps a run of counts, one for each number of mines used. *Links* record which node led
to which. Going back along them with the weight of all that follows gives each box its odds.
"""

from minewise.solver.kernel.border import Border
from minewise.solver.kernel.memory import Memory
from minewise.solver.kernel.weights import Weights

SLOTS_IN_WORD = 15
GOLDEN = 0x9E3779B97F4A7C15
LINK_STEPS = 100
# With the table and the rest of the engine, this keeps the peak under 300 MB.
MOST_BYTES = 260_000_000
# Arrays smaller than this together are kept for the next count.
KEPT_BYTES = 4_000_000

# A node's fields, then a link's. A node's run is followed by as many weights for the way back.
FEWEST, MOST, RUN, NODE = 0, 1, 2, 3
SOURCE, TARGET, MINES, LINK = 0, 1, 2, 3


class Sweep:
    def __init__(self, border: Border, weights: Weights) -> None:
        self.border, self.weights = border, weights
        self.memory = Memory()
        area = self.border.board.area
        self.node_capacity = self.link_capacity = self.table_capacity = 256
        self.keys = self.memory.words(2 * self.node_capacity)
        self.nodes = self.memory.ints(NODE * self.node_capacity)
        self.links = self.memory.ints(LINK * self.link_capacity)
        self.table = self.memory.ints(self.table_capacity)
        self.first_link = self.memory.ints(area)
        self.end_link = self.memory.ints(area)
        self.slot = self.memory.ints(area)
        self.room = self.memory.ints(area)
        self.needs = self.memory.ints(8)
        self.change = self.memory.words(4)
        self.ways = self.memory.reals(81)
        # For each box: the weight of the layouts with a mine in a given cell of it, and without.
        self.mined = self.memory.reals(area)
        self.clear = self.memory.reals(area)
        self.node_count = self.link_count = self.slots_taken = self.steps = 0
        for size in range(9):
            self.ways[9 * size] = 1
            for mines in range(1, size + 1):
                fewer = self.ways[9 * size + mines - 1]
                self.ways[9 * size + mines] = fewer * (size - mines + 1) / mines

    def reset(self) -> None:
        border = self.border
        self.cut_back(0, 0, 0)
        for clue in range(border.clue_count):
            self.slot[clue] = -1
            self.room[clue] = border.board.unknown_near[border.clues[clue]]

    def cut_back(self, nodes: int, links: int, weights_used: int) -> None:
        """Forget all that came after these counts, and give its memory back if that is much."""
        bytes_before = self._bytes()
        self.node_count, self.link_count, self.weights.used = nodes, links, weights_used
        if bytes_before - self._bytes() > KEPT_BYTES:
            self.node_capacity = self.link_capacity = self.table_capacity = 0
            self._reserve(1)
            self._clear_table(1)
            self.weights.resize(weights_used)

    def forward(self, part: int, step_limit: int) -> int:
        """The part's last node; -1 if nothing fits it; -2 if it is too much work."""
        border, weights = self.border, self.weights
        nodes, links, used = self.node_count, self.link_count, weights.used
        self._reserve(1)
        first = self._add_node(0, 0)
        self.nodes[NODE * first + FEWEST] = self.nodes[NODE * first + MOST] = 0
        run = self.nodes[NODE * first + RUN] = weights.take(2)
        weights.values[run] = weights.one
        self.slots_taken = 0
        for at in range(border.part_start[part], border.part_start[part + 1]):
            box, end = border.order[at], self.node_count
            if not (self._link(box, first, end) and self._count(box, end, step_limit)):
                self.cut_back(nodes, links, used)
                return -2
            if end == self.node_count:
                return -1
            first = end
        return first

    def backward(self, part: int) -> None:
        """Fill `mined` and `clear`, once the last node has its weights for the way back."""
        border, weights = self.border, self.weights
        for at in range(border.part_start[part + 1] - 1, border.part_start[part] - 1, -1):
            box = border.order[at]
            size, mined, clear = border.box_size[box], weights.zero, weights.zero
            for link in range(self.first_link[box], self.end_link[box]):
                source, mines = self.links[LINK * link + SOURCE], self.links[LINK * link + MINES]
                run, length = self.run(source), self.length(source)
                onward = self._landing(link) + self.length(self.links[LINK * link + TARGET])
                ways = weights.of(self.ways[9 * size + mines])
                weights.add_run(run + length, onward, length, ways)
                through = weights.times(weights.dot(run, onward, length), ways)
                mined = weights.plus(mined, weights.times(through, weights.of(mines)))
                clear = weights.plus(clear, weights.times(through, weights.of(size - mines)))
            self.mined[box], self.clear[box] = mined, clear

    def run(self, node: int) -> int:
        return self.nodes[NODE * node + RUN]

    def fewest(self, node: int) -> int:
        return self.nodes[NODE * node + FEWEST]

    def length(self, node: int) -> int:
        return self.nodes[NODE * node + MOST] - self.nodes[NODE * node + FEWEST] + 1

    def _landing(self, link: int) -> int:
        """Where in its target's run the source's run arrives."""
        source, target = self.links[LINK * link + SOURCE], self.links[LINK * link + TARGET]
        mines = self.fewest(source) + self.links[LINK * link + MINES]
        return self.run(target) + mines - self.fewest(target)

    def _link(self, box: int, first: int, end: int) -> bool:
        """Lead each node on by every number of mines that the box can hold."""
        border = self.border
        size, degree = border.box_size[box], border.box_degree[box]
        most_links = (end - first) * (size + 1)
        # A link may bring a node, and four places in the table.
        if self._bytes() + 56 * most_links > MOST_BYTES or not self._take_slots(box):
            return False
        self._reserve(most_links)
        mask = self._clear_table(most_links)
        self.first_link[box] = self.link_count
        for node in range(first, end):
            least, most = 0, size
            for at in range(degree):
                clue = border.box_clues[8 * box + at]
                word = self.keys[2 * node + self.slot[clue] // SLOTS_IN_WORD]
                lacks = self.needs[at] - (word >> 4 * (self.slot[clue] % SLOTS_IN_WORD) & 15)
                least, most = max(least, lacks - self.room[clue]), min(most, lacks)
            for mines in range(least, most + 1):
                low = self.keys[2 * node] + mines * self.change[0] - self.change[2]
                high = self.keys[2 * node + 1] + mines * self.change[1] - self.change[3]
                self._add_link(node, self._find_node(low, high, mask), mines)
        self.end_link[box] = self.link_count
        return True

    def _take_slots(self, box: int) -> bool:
        """Work out what a mine in the box adds to a key, and what its finished clues take out."""
        border, freed = self.border, 0
        for at in range(4):
            self.change[at] = 0
        for at in range(border.box_degree[box]):
            clue = border.box_clues[8 * box + at]
            if self.slot[clue] < 0:
                slot = 0
                while self.slots_taken >> slot & 1:
                    slot += 1
                if slot >= 2 * SLOTS_IN_WORD:
                    return False
                self.slot[clue] = slot
                self.slots_taken |= 1 << slot
            self.needs[at] = border.board.need(border.clues[clue])
            self.room[clue] -= border.box_size[box]
            word, unit = self.slot[clue] // SLOTS_IN_WORD, 1
            unit <<= 4 * (self.slot[clue] % SLOTS_IN_WORD)
            self.change[word] += unit
            if self.room[clue] == 0:
                self.change[2 + word] += unit * self.needs[at]
                freed |= 1 << self.slot[clue]
        self.slots_taken &= ~freed
        return True

    def _count(self, box: int, first: int, step_limit: int) -> bool:
        """Give the new nodes their runs, and carry the counts along the new links."""
        weights, total = self.weights, 0
        for node in range(first, self.node_count):
            self.nodes[NODE * node + RUN] = weights.used + total
            total += 2 * self.length(node)
        links = self.end_link[box] - self.first_link[box]
        self.steps += LINK_STEPS * links
        if self.steps + weights.cost * total > step_limit or self._bytes() + 8 * total > MOST_BYTES:
            return False
        self.steps += weights.cost * total
        weights.take(total)
        for link in range(self.first_link[box], self.end_link[box]):
            source, mines = self.links[LINK * link + SOURCE], self.links[LINK * link + MINES]
            ways = weights.of(self.ways[9 * self.border.box_size[box] + mines])
            weights.add_run(self._landing(link), self.run(source), self.length(source), ways)
        return True

    def _bytes(self) -> int:
        return 28 * self.node_count + 12 * self.link_count + 8 * self.weights.used

    def _find_node(self, low: int, high: int, mask: int) -> int:
        place = (low + 3 * high) * GOLDEN >> 40 & mask
        while self.table[place] >= 0:
            node = self.table[place]
            if self.keys[2 * node] == low and self.keys[2 * node + 1] == high:
                return node
            place = (place + 1) & mask
        self.table[place] = self._add_node(low, high)
        return self.table[place]

    def _add_node(self, low: int, high: int) -> int:
        node = self.node_count
        self.node_count += 1
        self.keys[2 * node], self.keys[2 * node + 1] = low, high
        self.nodes[NODE * node + FEWEST], self.nodes[NODE * node + MOST] = 1 << 20, 0
        return node

    def _add_link(self, source: int, target: int, mines: int) -> None:
        at, nodes = LINK * self.link_count, self.nodes
        self.link_count += 1
        self.links[at + SOURCE], self.links[at + TARGET] = source, target
        self.links[at + MINES] = mines
        old, new = NODE * source, NODE * target
        nodes[new + FEWEST] = min(nodes[new + FEWEST], nodes[old + FEWEST] + mines)
        nodes[new + MOST] = max(nodes[new + MOST], nodes[old + MOST] + mines)

    def _reserve(self, more: int) -> None:
        if self.node_count + more > self.node_capacity:
            self.node_capacity = (self.node_count + more) * 3 // 2
            self.keys = self.memory.resize_words(self.keys, 2 * self.node_capacity)
            self.nodes = self.memory.resize_ints(self.nodes, NODE * self.node_capacity)
        if self.link_count + more > self.link_capacity:
            self.link_capacity = (self.link_count + more) * 3 // 2
            self.links = self.memory.resize_ints(self.links, LINK * self.link_capacity)

    def _clear_table(self, entries: int) -> int:
        size = 4
        while size < 2 * entries:
            size *= 2
        if size > self.table_capacity:
            self.table_capacity = size
            self.table = self.memory.resize_ints(self.table, size)
        for place in range(size):
            self.table[place] = -1
        return size - 1

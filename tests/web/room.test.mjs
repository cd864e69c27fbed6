import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chosenRules,
  fixedRules,
  formerPlayers,
  mustSitOut,
  placesOf,
  standingWords,
  stateWords,
  teamStanding,
} from "../../src/minewise/web/static/features/race/room/words.js";
import { roomCsv } from "../../src/minewise/web/static/model/csv.js";
import { placeWords } from "../../src/minewise/web/static/model/race.js";

const RULES = { field: "medium", lives: 3, limitMs: 300_000, freezeMs: 3000, hosted: true };
const row = ({ share = 0, ending = null, ms = null, place = null, opened = null }) => [
  1,
  share,
  3,
  ending,
  ms,
  place,
  opened,
];

test("players who are level share a place while the round runs", () => {
  const cleared = [9000, 9500].map((ms) => row({ share: 100, ending: "cleared", ms }));
  const rows = [...cleared, row({ share: 40 }), row({ share: 40 }), row({ share: 7 })];
  assert.deepEqual(placesOf(rows), [1, 2, 3, 3, 5]);
});

test("at the end the places are the server's, and a round that did not count has none", () => {
  const rows = [1, 2].map((place) => row({ share: 40, place, opened: 50 - place }));
  assert.deepEqual(placesOf(rows), [1, 2]);
  assert.deepEqual(placesOf([row({ opened: 0 })]), [null]);
});

test("a row gives a time, or why the player stopped, or in co-op the cells opened", () => {
  assert.equal(standingWords(row({ share: 100, ending: "cleared", ms: 41_230 }), false), "41.23 s");
  assert.equal(standingWords(row({ share: 12, ending: "resigned" }), false), "12%, quit");
  assert.equal(standingWords(row({ share: 12, opened: 9 }), false), "12%");
  assert.equal(standingWords(row({ share: 100, ending: "cleared", opened: 1 }), true), "1 cell");
});

test("a team's row has its share, whoever has dropped out of it", () => {
  const rows = [row({ share: 40, ending: "resigned", ms: 900 }), row({ share: 40 })];
  assert.equal(standingWords(teamStanding(rows), true), "40%");
});

test("places are written as in English", () => {
  assert.equal(
    [1, 2, 3, 4, 11, 13, 21, 32].map((place) => placeWords(place, 40).split(" ")[0]).join(),
    "1st,2nd,3rd,4th,11th,13th,21st,32nd",
  );
});

test("the rules say whether watchers see the fields, and speak of no freeze with one life", () => {
  const rules = { ...RULES, field: "12x9/15", noGuess: true, lives: 1, fieldsShown: true };
  assert.deepEqual(chosenRules(rules), [
    "Custom, no-guess: 12×9, 15 mines.",
    "1 life, 5 minutes.",
    "Watchers can see the fields during play.",
  ]);
  assert.match(chosenRules(RULES).at(-1), /cannot see/);
  assert.doesNotMatch(fixedRules(rules).join(), /freezes/);
  assert.match(fixedRules(RULES).join(), /freezes you for 3 seconds/);
});

test("everyone is told what they are waiting for", () => {
  const players = ["Ada", "Bo"].map((name, at) => ({ number: at + 1, name, seated: true }));
  const told = (changes, roster = { players, host: 1 }) => {
    const view = { rules: RULES, phase: "over", round: 1, number: 2, seated: true, ...changes };
    return stateWords(view, roster, false);
  };
  assert.equal(told({}), "Waiting for Ada to start round 2.");
  assert.equal(told({}, { players, host: null }), "Waiting for a host to start round 2.");
  assert.match(told({ number: 1 }), /^You are the host. 2 are here to play: start round 2/);
  assert.match(told({ number: 1 }, { players: [players[0]], host: 1 }), /add a computer/);
  assert.match(told({ phase: "racing" }), /You play the next/);
  assert.match(told({ phase: "racing", seated: false }), /Join to play the next/);
  assert.match(told({ seated: false, noSeat: "locked" }), /locked this room/);
});

test("those who have left stay listed while they are in the table, but for the opener", () => {
  const players = [true, false].map((seated, at) => ({ number: at + 2, seated }));
  const rows = ["Ada", "Bo", "Cy", "Di"].map((name, at) => ({ number: at + 1, name }));
  const listed = formerPlayers({ players, opener: 1 }, { rows }).map(({ name }) => name);
  assert.deepEqual(listed, ["Cy", "Di"]);
});

test("an opener cannot play while the others have every seat", () => {
  const roster = { opener: 1, players: Array(9).fill({ seated: true }) };
  const barred = (number, seats) => mustSitOut({ number, rules: { seats } }, roster);
  assert.deepEqual([barred(1, 8), barred(1, 9), barred(2, 8)], [true, false, false]);
});

test("in a room's CSV a name stays text, and a missed round is blank", () => {
  const names = ["Zoë", "=1+1", '007,"x"', "a;@b"];
  const rows = names.map((name) => ({ name, points: 3, places: [null, 2] }));
  assert.deepEqual(roomCsv({ rows }).split("\r\n"), [
    "\ufeffPlayer,Points,Round 1,Round 2",
    '"Zoë",3,,2',
    `"'=1+1",3,,2`,
    `"'007,""x""",3,,2`,
    `"a;'@b",3,,2`,
    "",
  ]);
});

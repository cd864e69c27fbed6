// All that is around a round: taking a seat, the room between rounds, and watching.

import { isPlaying } from "../../../model/race.js";
import { racingName } from "../../../storage/racer.js";
import { find, oncePerFrame, write } from "../../../ui/dom.js";
import { dismiss, notify } from "../../../ui/notices.js";
import { announce, showStage } from "../stage.js";
import { offerChoices, showChoices } from "./choices.js";
import { runClock } from "./clock.js";
import { showPanels } from "./panels.js";
import { showRound } from "./round.js";
import { chosenRules, isUnderWay, mustSitOut, nameOf, roomTitle, stateWords } from "./words.js";

/** @import { Connection } from "../connect.js" */
/** @import { RoomMessage, Roster, View } from "../../../model/race.js" */

export class Room {
  /** @type {Connection | null} */
  #connection = null;
  /** The id of the round whose field the player has put away. */
  #putAway = "";
  /** The host of whom this player knows. @type {number | null} */
  #host = null;
  /** The latest message sent, when, and whether a refusal has undone it on the page. */
  #sent = { type: "", round: 0, phase: "", undone: false };
  #announced = "";
  /** The players' standings are drawn beside their moves, and must not slow them. */
  #redraw = oncePerFrame(() => this.#drawRound());

  /** @param {() => void} changed Called when the player goes between their field and the room. */
  constructor(changed) {
    offerChoices(this.#send);
    /** @param {string} id */
    const putAway = (id) => {
      this.putAway(id);
      changed();
    };
    find("#to-room").onclick = () => putAway(this.#connection?.view?.id ?? "");
    find("#to-field").onclick = () => putAway("");
    find("#start").onclick = () => this.#isDealing || this.#send({ type: "start" });
    find("#end-round").onclick = () => this.#send({ type: "end" });
    find("#take-seat").onsubmit = (event) => {
      event.preventDefault();
      this.#connection?.sit(racingName());
    };
    find("#own-seat > div").onchange = () => this.#connection?.sit(racingName());
  }

  /** Show the room in place of this round's field. @param {string} id */
  putAway(id) {
    this.#putAway = id;
  }

  /** Whether this person is to see their own field. @param {View} view */
  wantsField({ id, seated, inRound, rules }) {
    return seated && (!rules.hosted || (inRound && id !== this.#putAway));
  }

  /**
   * Show the room's stage, or fill the standings beside the player's field.
   * @param {Connection} connection
   * @param {View} view
   * @param {Roster} roster
   */
  show(connection, view, roster) {
    this.#connection = connection;
    const atField = this.wantsField(view);
    const place = find(atField ? "#standings" : "#room-round");
    if (!place.contains(find("#round"))) place.append(find("#next-round"), find("#round"));
    // On a phone, nothing under the result is in sight.
    const row = find(atField ? "#result .actions" : "#next-round .buttons");
    if (!row.contains(find("#start"))) row.prepend(find("#start"));
    runClock(atField ? null : connection);
    this.#showNext(connection, view, roster);
    this.#tellOfHost(view, roster);
    if (atField && isUnderWay(view)) return this.#redraw();
    this.#drawRound();
    const refused = Boolean(connection.refusal) && !this.#sent.undone;
    this.#sent.undone ||= refused;
    if (refused) find("#refusal").scrollIntoView({ block: "nearest" });
    if (atField) return;
    showPanels(connection, view, roster, this.#send);
    const out = roster.players.some((each) => each.number === view.number && each.sitsOut);
    showChoices(view.rules, { locked: roster.locked, out }, refused);
    find("#room [name=out]").toggleAttribute("disabled", mustSitOut(view, roster));
    write(find("#room h1"), roomTitle(view));
    showStage("room", roomTitle(view));
    // The button that had the focus, such as Join, may have gone.
    if (document.activeElement?.closest("[hidden]"))
      find("#room h1").focus({ preventScroll: true });
    const state = find("#room-state").textContent ?? "";
    if (state !== this.#announced) announce(state);
    this.#announced = state;
  }

  leave() {
    [this.#connection, this.#host, this.#putAway, this.#announced] = [null, null, "", ""];
    this.#sent.type = "";
    find("#to-room").hidden = true;
    find("#next-round .buttons").prepend(find("#start"));
    find("#room-round").append(find("#next-round"), find("#round"));
    /** @type {HTMLDialogElement} */ (find("#remove-question")).close();
    runClock(null);
    dismiss("host");
  }

  /** @param {RoomMessage} message */
  #send = (message) => {
    const connection = this.#connection;
    if (!connection?.view || !connection.roster) return;
    const { round, phase } = connection.view;
    this.#sent = { type: message.type, round, phase, undone: false };
    connection.send(message);
    this.#showNext(connection, connection.view, connection.roster);
  };

  /** A no-guess field, or eight computers' games, can take seconds. */
  get #isDealing() {
    const { view, refusal } = this.#connection ?? {};
    return this.#sent.type === "start" && this.#sent.round === view?.round && !refusal;
  }

  #drawRound() {
    const connection = this.#connection;
    if (connection?.view && connection.roster)
      showRound(connection, connection.view, connection.roster);
  }

  /**
   * @param {Connection} connection
   * @param {View} view
   * @param {Roster} roster
   */
  #showNext({ goodbye, problem, refusal }, view, roster) {
    const [atField, between] = [this.wantsField(view), !isUnderWay(view) && !goodbye];
    const hosting = roster.host === view.number;
    // The message may have been lost with the socket.
    if (problem) this.#sent.type = "";
    find("#start").hidden = !(hosting && between);
    find("#start").ariaDisabled = String(this.#isDealing);
    const waitsForOthers = view.phase === "racing" && !isPlaying(view) && !goodbye;
    find("#end-round").hidden = !(hosting && waitsForOthers);
    find("#to-room").hidden = !atField || !(view.ending || view.result);
    find("#to-field").hidden = atField || !view.inRound || !view.seated;
    const starter = hosting ? "" : `${stateWords(view, roster, false)} `;
    const next = `${starter}Next: ${chosenRules(view.rules).join(" ")}`;
    write(find("#next-rules"), atField && between ? next : "");
    const stale = this.#sent.round !== view.round || this.#sent.phase !== view.phase;
    write(find("#refusal"), (!stale && refusal) || "");
  }

  /**
   * Not in the middle of a player's game, where a notice would be in the way.
   * @param {View} view
   * @param {Roster} roster
   */
  #tellOfHost(view, roster) {
    const { host } = roster;
    if (isUnderWay(view) && view.inRound && !view.ending) return dismiss("host");
    if (host !== null && this.#host !== null && host !== this.#host && view.seated) {
      const who = host === view.number ? "You are" : `${nameOf(roster, host)} is`;
      notify("host", `${who} the host now.`);
    }
    this.#host = host;
  }
}

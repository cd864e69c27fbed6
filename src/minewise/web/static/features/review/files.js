// Saves a reviewed game as a file, or opens its position in the analyser.

import { writePosition } from "../../model/position-text.js";
import { writeReplay } from "../../model/replay.js";
import { find } from "../../ui/dom.js";
import { analyserAddress, downloadPosition, downloadReplay } from "../../ui/file-export.js";

/** @import { Player } from "./player.js" */

/** @param {Player} player */
export function offerFiles(player) {
  const { replay } = player.timeline;
  const sent = () => ({ ...writeReplay(replay), player: replay.player });
  const onShow = () => writePosition(replay.size, player.timeline.position(player.at));
  find("#save-evf").onclick = () => downloadReplay(sent(), "evf");
  find("#save-mbf").onclick = () => downloadReplay({ ...sent(), moves: [] }, "mbf");
  find("#save-mine").onclick = () => downloadPosition(onShow());
  find("#to-analyser").onclick = () => location.assign(analyserAddress(onShow()));
}

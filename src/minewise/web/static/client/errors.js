// Why a question found nobody to answer it.

const NO_SERVER = "The Minewise server cannot be reached";
const IN_SETTINGS = "Choose “Keep the coach offline” in Settings.";

export const MISSING = {
  both: `${NO_SERVER}, and the coach is not on this device.`,
  stopped: "The coach on this device has stopped. Try again.",
  stoppedAndNoServer: `${NO_SERVER}, and the coach on this device has stopped. Try again.`,
  // The rest are for a site that has no server.
  unavailable: "This site has no coach.",
  network: "The coach is not on this device yet, and the network is needed to fetch it.",
  removed: `The coach was removed from this device. ${IN_SETTINGS}`,
  savingData: `The coach is not fetched unasked while this browser saves data. ${IN_SETTINGS}`,
  outdated:
    "The coach is not on this device, and this page is out of date. Open Play to update it.",
};

/** Neither the server nor the device can answer. The message says what is missing. */
export class NoServerError extends Error {}

// In a browser, matchbox sends no offer or answer until every STUN server has replied or timed out,
// which takes a silent one up to 40 s. It has no setting for that, so it is given connections that
// say they are ready at once, and that keep their candidates until it listens for them.

const BrowserConnection = globalThis.RTCPeerConnection;

/** @type {RTCPeerConnection | undefined} */
let newest;

/**
 * @param {RTCConfiguration} configuration
 * @returns {RTCPeerConnection}
 */
function open(configuration) {
  try {
    return new BrowserConnection(configuration);
  } catch {
    // Each browser bars some ports, and matchbox would panic. The other routes may still work.
    return new BrowserConnection();
  }
}

/**
 * @param {RTCConfiguration} configuration
 * @returns {RTCPeerConnection}
 */
function TricklingConnection(configuration) {
  /** @type {RTCPeerConnectionIceEvent[]} */
  const unheard = [];
  /** @type {((event: RTCPeerConnectionIceEvent) => void) | undefined} */
  let listener;
  newest = open(configuration);
  newest.addEventListener("icecandidate", (event) => (listener ? listener(event) : unheard.push(event)));
  return Object.defineProperties(newest, {
    iceGatheringState: { value: "complete" },
    onicecandidate: {
      /** @param {(event: RTCPeerConnectionIceEvent) => void} next */
      set(next) {
        listener = next;
        unheard.splice(0).forEach((event) => next(event));
      },
    },
  });
}

if (hasWebRtc()) {
  TricklingConnection.prototype = BrowserConnection.prototype;
  Object.assign(globalThis, { RTCPeerConnection: TricklingConnection });
}

/** @returns {boolean} */
export function hasWebRtc() {
  return BrowserConnection !== undefined;
}

/** @returns {RTCPeerConnection | undefined} the connection made since the last call, if one was */
export function takeNewest() {
  const taken = newest;
  newest = undefined;
  return taken;
}

// Starts the game, and does for it what only a page can. `src/platform/web` is the other half.
"use strict";

/** The game's files lie beside this one, in a folder whose name changes with every build. */
const THIS_SCRIPT = /** @type {HTMLScriptElement} */ (document.currentScript).src;
const TICK_TIMER_MS = 8;
const STORAGE_PREFIX = "wishfall/";
const REMEMBERED_CODE = "wishfall-code";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {Worker | undefined} */
let timer;
let touched = false;
let closing = false;
let pasted = false;
let fullScreen = false;

/** What the game calls. */
var page = {
  /** @param {string} line */
  print: (line) => console.log(line),
  /** @param {string} sentence */
  printError: (sentence) => console.error(sentence),
  address: () => location.href,
  namedServer: () => document.querySelector("meta[name=wishfall-server]")?.getAttribute("content")?.trim() || undefined,
  hasBeenTouched: () => touched,
  isHidden: () => document.hidden,
  isClosing: () => closing,
  hasOnlyTouch: () => matchMedia("(hover: none) and (pointer: coarse)").matches,
  hasLeftFullScreen: () => !fullScreen,

  /** A browser may refuse, and an iPhone has no such thing. @param {boolean} on */
  async setFullScreen(on) {
    fullScreen = on;
    try {
      await (on ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    } catch {
      fullScreen = false;
    }
  },

  hasJustPasted() {
    const did = pasted;
    pasted = false;
    return did;
  },

  /** A page may read the clipboard only over HTTPS, but anyone can paste into a prompt. */
  askForPaste() {
    // The prompt swallows the release of the key that opened it.
    for (const code of ["Enter", "Space"]) {
      setTimeout(() => element("glcanvas").dispatchEvent(new KeyboardEvent("keyup", { code })));
    }
    return prompt("Paste it here:") ?? undefined;
  },

  /** Each throws when storage is blocked or full. */
  storage: {
    /** @param {string} name */
    read: (name) => localStorage.getItem(STORAGE_PREFIX + name) ?? undefined,
    /** @type {(name: string, text: string) => void} */
    write: (name, text) => localStorage.setItem(STORAGE_PREFIX + name, text),
    /** @param {string} name */
    remove: (name) => localStorage.removeItem(STORAGE_PREFIX + name),
    /** @param {string} folder */
    list(folder) {
      const prefix = `${STORAGE_PREFIX}${folder}/`;
      return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
    },
  },

  /** Replaces the game with a sentence. @param {string} sentence */
  stop(sentence) {
    timer?.terminate();
    console.error(sentence);
    element("message").textContent = sentence;
    element("message").hidden = false;
  },

  /** A browser may allow it only when the finger or key lifts, or not at all. @param {string} text */
  copyText(text) {
    if (tryToCopy(text)) return;
    const waiting = new AbortController();
    const retry = () => {
      waiting.abort();
      if (!tryToCopy(text)) prompt("Copy this:", text);
    };
    for (const type of ["keyup", "mouseup", "touchend"]) addEventListener(type, retry, { signal: waiting.signal });
  },

  /**
   * Makes a reload come back to this game, or with no code to the title screen.
   * @param {string} parameter
   * @param {string | undefined} code
   * @param {string | undefined} server If it is not the page's own.
   */
  rememberGame(parameter, code, server) {
    const url = new URL(location.href);
    for (const name of ["solo", "couch", "host", "join", "watch", "new", "room"]) url.searchParams.delete(name);
    if (code) url.searchParams.set(parameter, code);
    if (server) url.searchParams.set("server", server);
    else if (code) url.searchParams.delete("server");
    history.replaceState({ [REMEMBERED_CODE]: code }, "", url);
  },

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  offerDownload(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes.slice()]));
    link.download = name;
    link.textContent = `Save the desync report ${name}`;
    link.onclick = () => element("glcanvas").focus();
    element("downloads").append(link);
  },
};

/** The clipboard API needs HTTPS, which a host on the LAN lacks. @param {string} text */
function tryToCopy(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("copy", fill, { capture: true });
  const copied = document.execCommand("copy");
  removeEventListener("copy", fill, { capture: true });
  return copied;
}

/** @param {string} source */
function scriptUrl(source) {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

/** wasm-bindgen imports miniquad's functions from a module named `env`, so one is made of them. */
function provideMiniquad() {
  const names = Object.keys(importObject.env).join(", ");
  const map = document.createElement("script");
  map.type = "importmap";
  map.textContent = JSON.stringify({ imports: { env: scriptUrl(`export const { ${names} } = importObject.env;`) } });
  document.head.append(map);
}

/** The recording that `?replay=` names, which must come from this same server. */
async function fetchRecording() {
  const name = new URLSearchParams(location.search).get("replay");
  if (!name) return undefined;
  const response = await fetch(name, { mode: "same-origin" });
  if (!response.ok) throw new Error(`the recording ${name} was not found`);
  return new Uint8Array(await response.arrayBuffer());
}

async function startUnpacker() {
  /** @type {UnpackerModule} */
  const module = await import(new URL("wishfall_unpacker.js", THIS_SCRIPT).href);
  await module.default();
  return module.Unpacker.start();
}

/** The game's wasm, which is unpacked and fills the loading bar as it comes. */
async function fetchGame() {
  const [response, unpacker] = await Promise.all([fetch(new URL("wishfall.wasm.packed", THIS_SCRIPT)), startUnpacker()]);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  const reader = response.body.getReader();
  for (let chunk; (chunk = (await reader.read()).value); ) {
    bar.value += chunk.length;
    unpacker.push(chunk);
  }
  return unpacker.finish();
}

async function startGame() {
  const hasWebGl = document.createElement("canvas").getContext("webgl");
  if (!hasWebGl) return page.stop("Wishfall needs WebGL; turn it on, or try another browser.");
  provideMiniquad();
  /** @type {Game} */
  const game = await import(new URL("wishfall.js", THIS_SCRIPT).href);
  const [exports, recording] = await Promise.all([game.default({ module_or_path: fetchGame() }), fetchRecording()]);
  wasm_exports = exports;
  wasm_memory = exports.memory;

  for (const type of ["keydown", "mousedown", "touchend"]) addEventListener(type, () => (touched = true), { capture: true });
  addEventListener("paste", () => (pasted = true), { capture: true });
  addEventListener("fullscreenchange", () => (fullScreen = Boolean(document.fullscreenElement)));
  // miniquad would swallow the key that reloads.
  addEventListener("keydown", (event) => event.code === "F5" && event.stopPropagation(), { capture: true });
  // A hidden tab gets no animation frames and few timeouts, but a worker's timer keeps its pace.
  timer = new Worker(scriptUrl(`setInterval(() => postMessage(0), ${TICK_TIMER_MS});`));
  timer.onmessage = () => game.tick();
  // One last tick says goodbye, so the partner need not wait to find out.
  addEventListener("pagehide", () => {
    closing = true;
    game.tick();
  });
  addEventListener("pageshow", () => closing && location.reload());
  element("message").hidden = true;
  element("glcanvas").focus();
  game.start(history.state?.[REMEMBERED_CODE], recording);
  forgetSeed();
}

/** A reload goes on with the saved game, wherever that has got to. */
function forgetSeed() {
  const url = new URL(location.href);
  if (!url.searchParams.has("hollow") || url.searchParams.has("synctest")) return;
  url.searchParams.delete("hollow");
  if (!["couch", "host", "join", "watch"].some((mode) => url.searchParams.has(mode))) url.searchParams.set("solo", "");
  history.replaceState(history.state, "", url);
}

startGame().catch((error) => page.stop(`Wishfall could not start (${error.message}); try reloading.`));

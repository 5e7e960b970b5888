// The browser's storage. What it refuses to keep, being blocked or full, lasts while the page does.

const STORED = "gk-stored"; // an event on the window: this page has written to local storage
const PROBE = "gamekit.probe";

/** @type {Record<Area, Map<string, {text: string | null, over: string | null}>>} */
const unsaved = { local: new Map(), session: new Map() };

/** @type {(area: Area) => Storage} */
const real = (area) => (area === "local" ? localStorage : sessionStorage);

/**
 * @param {Area} area
 * @param {string} key
 */
function readReal(area, key) {
  try {
    return real(area).getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string | null} text
 */
function writeReal(area, key, text) {
  try {
    if (text === null) real(area).removeItem(key);
    else real(area).setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

const allowed = writeReal("local", PROBE, "1") && writeReal("local", PROBE, null);

/** Whether all that was written will outlive this page. */
export const isKeeping = () => allowed && unsaved.local.size === 0;

/**
 * @param {Area} area
 * @param {string} key
 */
export function read(area, key) {
  const text = readReal(area, key);
  const ours = unsaved[area].get(key);
  return ours && ours.over === text ? ours.text : text;
}

/**
 * The stored JSON, or null if there is none that can be read.
 * @param {Area} area
 * @param {string} key
 */
export function readValue(area, key) {
  try {
    return JSON.parse(read(area, key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns whether it was really stored. With `pretend` it is not tried.
 * @param {Area} area
 * @param {string} key
 * @param {string | null} text
 */
export function write(area, key, text, pretend = false) {
  const saved = !pretend && writeReal(area, key, text);
  if (saved) unsaved[area].delete(key);
  else unsaved[area].set(key, { text, over: readReal(area, key) });
  return saved;
}

/** @param {Area} area */
function keys(area) {
  try {
    return [...Object.keys(real(area)), ...unsaved[area].keys()];
  } catch {
    return [...unsaved[area].keys()];
  }
}

/** Tell this page's widgets to look at storage again, as the browser tells other tabs. */
export const announce = () => dispatchEvent(new Event(STORED));

/** The window's events after which storage may differ. */
export const CHANGES = [STORED, "storage", "pageshow", "focus"];

let askedToPersist = false;

/** Ask the browser not to clear our storage when it is short of room, or after weeks unused. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}

/** Keeps a view's copy of the keys that it watches up to date. storage.py is the other half. */
export class Mirror {
  /** @param {string[]} patterns */
  constructor(patterns) {
    this.watched = new RegExp(patterns.join("|"));
    /** @type {Record<Area, Map<string, string | null>>} what the view takes each key to hold */
    this.told = { local: new Map(), session: new Map() };
    /** @type {Record<string, string>} */
    this.refused = {};
    this.keeping = true;
  }

  /** @param {Area} area */
  differences(area) {
    const watched = keys(area).filter((key) => key.startsWith("gamekit") && this.watched.test(key));
    /** @type {Record<string, string | null>} */
    const found = {};
    for (const key of new Set([...watched, ...this.told[area].keys()])) {
      const text = read(area, key);
      if (text !== (this.told[area].get(key) ?? null)) found[key] = text;
    }
    return found;
  }

  hasNews() {
    const changed = { ...this.differences("local"), ...this.refused };
    return Object.keys(changed).length > 0 || this.keeping !== isKeeping();
  }

  /** What the view does not know yet, as part of a message. */
  report() {
    const news = { local: this.differences("local"), session: this.differences("session") };
    for (const area of /** @type {Area[]} */ (["local", "session"])) {
      for (const [key, text] of Object.entries(news[area])) this.told[area].set(key, text);
    }
    const refused = this.refused;
    this.refused = {};
    this.keeping = isKeeping();
    return { ...news, refused, keeping: this.keeping };
  }

  /**
   * Carry out a frame's writes, but none over something that the view has not seen.
   * @param {Frame} frame
   */
  store({ local = [], session = [] }) {
    for (const [key, , now] of session) {
      write("session", key, now);
      this.told.session.set(key, now);
    }
    /** @type {boolean} */
    let full = false;
    for (const [key, was, now] of local) {
      const there = read("local", key);
      this.told.local.set(key, now);
      if (there === now) continue;
      if (there === was) {
        // What is being moved must not be removed if its new place could not be written.
        const saved = write("local", key, now, full && now === null);
        full ||= !saved;
      } else if (now !== null) {
        this.refused[key] = now;
      }
    }
    if (local.length) announce();
  }
}

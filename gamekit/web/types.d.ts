// The shapes that Python and the browser exchange, and the little that we use of Jupyter's.

type Area = "local" | "session";
/** A key, the text that the writer believes it holds, and its new text. Null is for no such key. */
type Write = [key: string, was: string | null, now: string | null];
/** A panel's name and a rectangle in its units, or a holding's key alone. */
type Place = [name: string, x?: number, y?: number, width?: number, height?: number];
/** A thing that glides along a way, or points that fly to a seat. */
type Motion = { way: Place[]; svg?: string; fade?: "in" | "out"; cover?: string; covered?: Place; points?: string; seat?: number };
type Download = { name: string; mime: string; text?: string; base64?: string };

/** What a view shows now. All from `local` on is an order, to be carried out once. */
interface Frame {
  html: string;
  key: string;
  edition: string | null;
  watches: string[];
  terms: string;
  stamp: number;
  answered: number;
  done: boolean;
  greeted: boolean;
  working: boolean;
  symbols: Record<string, string>;
  canvases?: Record<string, string>;
  local?: Write[];
  session?: Write[];
  motion?: Motion[];
  reveal?: true | string;
  focus?: string;
  term?: string;
  offer?: object;
  invite?: { rooms: string };
  finished?: FinishedTask;
  download?: Download;
  progress?: Progress;
  carried?: Progress;
  rules?: Record<string, number>;
  query?: Record<string, string>;
  forget_address?: string;
  persist?: boolean;
  close_dialogs?: boolean;
}

type FinishedTask = { page: string; key: string; edition: string; tasks: string[] };
/** A panel as SVG: new elements, and runs of those that it had, as their first place and their number. */
type Picture = { name: string; size: number[]; parts: (string | [number, number])[] };

/** What a room sends: a view's frame, or else only why it has `refused` this tab, or a `warning`. */
interface Envelope {
  view: number;
  classes: string[];
  title: string;
  code: string;
  frame: Frame;
  pictures: Picture[];
  refused?: string;
  warning?: string;
  dropped?: number;
}

/** How a widget reaches its view, wherever that runs. */
interface Host {
  /** Settles when it can paint. */
  ready: Promise<unknown>;
  post(message: object, buffers: ArrayBuffer[]): void;
  /** Put the frame's pictures in their slots, if they did not come with its HTML. */
  paint(body: HTMLElement, frame: Frame): Promise<void>;
}

interface PageProgress {
  done: string[];
  total: number;
  tasks?: string[];
  editions?: Record<string, string>;
}

interface Progress {
  format: string;
  version: number;
  pages: Record<string, PageProgress>;
  rules: Record<string, number>;
  times: Record<string, number>;
  places: Record<string, string>;
  lessons: number;
}

interface Model {
  get(name: string): any;
  on(event: string, listener: (...args: any[]) => void): void;
  off(event: string, listener: () => void): void;
  send(message: object, callbacks: undefined, buffers: ArrayBuffer[]): void;
  widget_manager: {
    get_model(id: string): Promise<CanvasModel>;
    create_view(model: Model): Promise<CanvasView>;
  };
}

interface CanvasModel extends Model {
  canvas: HTMLCanvasElement;
  borrowed?: boolean;
}

interface CanvasView {
  el: HTMLElement;
  remove(): void;
}

interface WindowEventMap {
  "gk-offered": CustomEvent<object>;
}

interface Window {
  gamekitRuntimes?: Record<string, Promise<any>>;
  gamekitPrepared?: boolean;
}

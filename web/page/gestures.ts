/** The mouse, fingers and keys on the picture, as moves. */
import type { Move } from "../package/index.js";

export type DragKind = "orbit" | "pan" | "light";

export interface Hand {
  /** What a plain drag does. */
  kind(): DragKind;
  move(move: Move): void;
  /** Whether a button or a finger is down. */
  hold(isDown: boolean): void;
}

type Point = readonly [number, number];

const ARROW_DRAG = 20;
const ZOOM_A_NOTCH = 1.15;
const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;
const MIDDLE_BUTTON = 4;
const RIGHT_BUTTON = 2;

const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const zoomKeys: Record<string, number> = { "+": 1, "=": 1, "-": -1 };

function dragged(kind: DragKind, by: Point): Move {
  return kind === "orbit" ? { orbit: by } : kind === "pan" ? { pan: by } : { light: by };
}

function kindOf(hand: Hand, event: PointerEvent | KeyboardEvent): DragKind {
  const buttons = "buttons" in event ? event.buttons : 0;
  if (event.ctrlKey || buttons & RIGHT_BUTTON) return "light";
  return event.shiftKey || buttons & MIDDLE_BUTTON ? "pan" : hand.kind();
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Two fingers pan and zoom. */
function followPointers(picture: HTMLElement, hand: Hand): void {
  const down = new Map<number, Point>();
  picture.addEventListener("pointerdown", (event) => {
    picture.setPointerCapture(event.pointerId);
    down.set(event.pointerId, [event.offsetX, event.offsetY]);
    hand.hold(true);
  });
  picture.addEventListener("pointermove", (event) => {
    const from = down.get(event.pointerId);
    if (!from) return;
    const to: Point = [event.offsetX, event.offsetY];
    const by: Point = [to[0] - from[0], to[1] - from[1]];
    down.set(event.pointerId, to);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) hand.move({ pan: [by[0] / 2, by[1] / 2] });
    if (other && distance(from, other) * distance(to, other) > 0)
      hand.move({ zoom: distance(to, other) / distance(from, other), at: [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2] });
    if (!other && distance(from, to) > 0) hand.move(dragged(kindOf(hand, event), by));
  });
  picture.addEventListener("lostpointercapture", (event) => {
    down.delete(event.pointerId);
    hand.hold(down.size > 0);
  });
  picture.addEventListener("contextmenu", (event) => { event.preventDefault(); });
}

export function followHand(picture: HTMLElement, hand: Hand): void {
  followPointers(picture, hand);
  picture.addEventListener("wheel", (event) => {
    event.preventDefault();
    const notches = -event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_A_NOTCH : LINES_A_NOTCH);
    hand.move({ zoom: ZOOM_A_NOTCH ** notches, at: [event.offsetX, event.offsetY] });
  }, { passive: false });
  picture.addEventListener("keydown", (event) => {
    const arrow = arrows[event.key];
    const notches = event.ctrlKey || event.metaKey ? undefined : zoomKeys[event.key];
    if (arrow) hand.move(dragged(kindOf(hand, event), [arrow[0] * ARROW_DRAG, arrow[1] * ARROW_DRAG]));
    if (notches) hand.move({ zoom: ZOOM_A_NOTCH ** notches, at: [picture.clientWidth / 2, picture.clientHeight / 2] });
    if (arrow ?? notches) event.preventDefault();
  });
}

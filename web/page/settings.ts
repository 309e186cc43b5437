/** The page's settings are the library's options as text, and they live in the address. */
import { optionTable, styles } from "../package/table.js";

export type Settings = Readonly<Record<string, string>>;

/** What a pointer sets. These are in one model's coordinates. */
const cameraKeys = ["eye", "target", "up", "ortho", "fov"];
const modelKeys = [...cameraKeys, "light", "lightAt", "only", "omit", "modelUp", "units"];
const axialViews = ["front", "back", "left", "right", "top", "bottom"];

export function without(settings: Settings, keys: readonly string[]): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !keys.includes(key)));
}

export function fitted(settings: Settings): Settings {
  return without("fov" in settings ? { ...settings, perspective: "on" } : settings, cameraKeys);
}

export const isTurnedByHand = (settings: Settings): boolean => (settings.view ?? "").includes(",");

export function forAnotherModel(settings: Settings): Settings {
  const own = [...(settings.section?.endsWith("%") ? [] : ["section"]), ...(isTurnedByHand(settings) ? ["view"] : [])];
  return without(fitted(settings), [...modelKeys, ...own]);
}

/** The view from where an orbit has put the eye. It counts once the model is fitted again. */
export function viewOf({ eye = "", target = "", up }: Settings): string {
  const centre = target.split(",").map(Number);
  const [x = 0, y = 0, z = 0] = eye.split(",").map((value, axis) => Number(value) - (centre[axis] ?? 0));
  const [forward, height] = up === "0,1,0" ? [z, y] : [-y, z];
  return [Math.atan2(x, forward), Math.atan2(height, Math.hypot(x, forward))].map((angle) => ((angle * 180) / Math.PI).toFixed(1)).join();
}

const showsTrueLengths = (settings: Settings): boolean =>
  "sheet" in settings || (axialViews.includes(settings.view ?? "") && valueOf(fitted(settings), "perspective") !== "on");

/** Takes away what would stand in the way of a new value. */
function withRoomFor(settings: Settings, key: string, value: string): Settings {
  if (key === "sheet" && value) return without(settings, [...cameraKeys, "view", "perspective", "twoPoint", "size"]);
  if (key === "view") return without(fitted(settings), ["sheet"]);
  if (key === "explode") return fitted(settings);
  if (key === "scale") return without(settings, ["ortho", "size"]);
  if (key === "dimensions" && value === "auto" && !showsTrueLengths(settings)) return withValue(settings, "sheet", "first-angle");
  return settings;
}

/** The option goes last, where it counts over its alternatives. An empty value unsets it. */
export function withValue(settings: Settings, key: string, value: string): Settings {
  const made = { ...without(withRoomFor(settings, key, value), [key]), ...(value && { [key]: value }) };
  return ["sheet", "view", "perspective"].includes(key) && !showsTrueLengths(made) ? without(made, ["dimensions"]) : made;
}

/** The value in force, as far as the style and the defaults tell. */
export function valueOf(settings: Settings, key: string): string {
  const style = styles.find(({ name }) => name === settings.style);
  return settings[key] ?? style?.options[key] ?? optionTable.find((option) => option.key === key)?.default ?? "";
}

/** With no style the page shows a drawing, in pixels too. */
export function forPixels(settings: Settings): Settings {
  return settings.style ? settings : { look: "drawing", ...settings };
}

export const isDrawing = (settings: Settings): boolean => valueOf(forPixels(settings), "look") === "drawing";

export function writeAddress(settings: Settings, model: string | undefined): void {
  const flags = Object.entries(settings).map(([key, value]) => [optionTable.find((option) => option.key === key)?.flag ?? key, value]);
  const query = new URLSearchParams(model === undefined ? flags : [["model", model], ...flags]);
  history.replaceState(null, "", `#${query.toString().replaceAll("%2C", ",")}`);
}

export function readAddress(): { settings: Settings; model: string | undefined } {
  const query = new URLSearchParams(location.hash.slice(1));
  const known = [...query].flatMap(([flag, value]) => optionTable.filter((option) => option.flag === flag).map(({ key }) => [key, value]));
  return { settings: Object.fromEntries(known) as Settings, model: query.get("model") ?? undefined };
}

const quoted = (word: string): string => (/^[\w+.,:/@%=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** For a POSIX shell. `inForce` has only what applies to the output. */
export function commandLine(model: string, output: string, inForce: Settings): string {
  const flags = optionTable.flatMap(({ key, flag, placeholder }) => {
    const value = inForce[key];
    if (value === undefined || key === "format") return [];
    return placeholder ? [`--${flag}`, value] : [value === "off" ? `--no-${flag}` : `--${flag}`];
  });
  return ["burin", "draw", model.startsWith("-") ? `./${model}` : model, "-o", output, ...flags].map(quoted).join(" ");
}

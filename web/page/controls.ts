/** A control for each row of the library's table of options: the usual ones first, the rest folded. */
import type { Option } from "../package/option.js";
import { optionTable } from "../package/table.js";
import { byId, create } from "./dom.js";
import { isTurnedByHand, type Settings, valueOf } from "./settings.js";

/** An empty value unsets the option. */
export type Change = (key: string, value: string, isSliding?: boolean) => void;

interface Control {
  element: HTMLElement;
  show(settings: Settings): void;
}

const usualKeys = ["view", "perspective", "hatch", "hidden", "section", "ground", "sun", "paper", "sheet", "dimensions", "explode"];
const unlistedKeys = ["format", "style", "pass", "quality"];
const unlistedGroups = ["Motion", "Limits"];

/** A menu for options that take any text. */
const suggestions: Record<string, readonly string[]> = {
  paper: ["A4", "A4-portrait", "A3", "A3-portrait", "A2", "letter", "letter-portrait", "tabloid"],
};

/** Where a flag's name says too little by itself. */
const labels: Record<string, string> = {
  hatch: "Hatching", hidden: "Hidden lines", ground: "Ground shadow", fov: "Field of view", ortho: "View height", dpi: "DPI", aa: "Anti-aliasing",
};

const inWords = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");

function checkbox({ key }: Option, change: Change): Control {
  const element = create("input", { type: "checkbox", id: key });
  element.addEventListener("change", () => { change(key, element.checked ? "on" : "off"); });
  return {
    element,
    show(settings) {
      const isImplied = key === "perspective" && "eye" in settings && !("ortho" in settings);
      element.checked = isImplied || valueOf(settings, key) === "on";
    },
  };
}

function menu({ key, choices }: Option, change: Change): Control {
  const usual = create("option", { value: "" });
  const other = create("option", { hidden: true });
  const element = create("select", { id: key }, usual, other,
    ...(suggestions[key] ?? choices).map((value) => create("option", { value }, inWords(value))));
  element.addEventListener("change", () => { change(key, element.value); });
  return {
    element,
    show(settings) {
      const inherited = valueOf({ style: settings.style ?? "" }, key);
      usual.textContent = inherited ? `${inWords(inherited)} (default)` : key === "sheet" ? "None" : "Automatic";
      const value = key === "view" && isTurnedByHand(settings) ? "Turned by hand" : (settings[key] ?? "");
      other.value = other.textContent = (suggestions[key] ?? choices).includes(value) ? "-" : value || "-";
      element.value = value;
    },
  };
}

function textField({ key, placeholder = "" }: Option, change: Change): Control {
  const element = create("input", { type: "text", id: key, spellcheck: false, autocapitalize: "off" });
  element.addEventListener("change", () => { change(key, element.value.trim()); });
  return {
    element,
    show(settings) {
      element.placeholder = valueOf({ style: settings.style ?? "" }, key) || placeholder;
      if (document.activeElement !== element) element.value = settings[key] ?? "";
    },
  };
}

/** An axis, and how far along it. Any other plane can be typed into the address. */
function sectionControl({ key }: Option, change: Change): Control {
  const axes = { "": "None", up: "Level", x: "X", y: "Y", z: "Z" };
  const axis = create("select", { id: key, className: "narrow" },
    ...Object.entries(axes).map(([value, label]) => create("option", { value }, label)));
  const level = create("input", { type: "range", min: "1", max: "99", value: "50", ariaLabel: "Where the section cuts, in percent" });
  const tell = ({ target }: Event): void => { change(key, axis.value && `${axis.value}=${level.value}%`, target === level); };
  axis.addEventListener("change", tell);
  level.addEventListener("input", tell);
  return {
    element: create("div", { className: "row" }, axis, level),
    show(settings) {
      const [, name = "", percent] = /^(\w+)=(?:([\d.]+)%)?/.exec(settings[key] ?? "") ?? [];
      axis.value = name;
      level.disabled = percent === undefined;
      if (percent !== undefined && document.activeElement !== level) level.value = percent;
    },
  };
}

/** A slider that is off at its left end, with its value in words. It shows NaN as off. */
function slider(range: Partial<HTMLInputElement>, spell: (value: number) => string, slide: (text: string) => void): { element: HTMLElement; show(value: number): void } {
  const input = create("input", { type: "range", ...range });
  const reading = create("output", { ariaHidden: "true" });
  input.addEventListener("input", () => { slide(input.value === input.min ? "" : spell(input.valueAsNumber)); });
  return {
    element: create("div", { className: "row" }, input, reading),
    show(value) {
      input.value = Number.isNaN(value) ? input.min : String(value);
      input.ariaValueText = reading.value = Number.isNaN(value) ? "Off" : spell(value);
    },
  };
}

function explodeControl({ key }: Option, change: Change): Control {
  const apart = slider({ id: key, min: "0", max: "2", step: "0.05" }, String, (text) => { change(key, text, true); });
  return { element: apart.element, show: (settings) => { apart.show(Number(settings[key])); } };
}

/** A slider for the hour and, once there is a sun, its place and time as text. */
function sunControl(option: Option, change: Change): Control {
  const { key } = option;
  const field = textField(option, change);
  const time = /T(\d\d):(\d\d)/;
  const clock = (hours: number): string => [Math.floor(hours), Math.round((hours % 1) * 60)].map((part) => String(part).padStart(2, "0")).join(":");
  let sun = `52.5,13.4,${String(new Date().getFullYear())}-06-21T15:00+02:00`;
  const hour = slider({ id: key, min: "4.75", max: "21", step: "0.25" }, clock, (text) => { change(key, text && sun.replace(time, `T${text}`), true); });
  field.element.id = "sun-place";
  const place = create("label", { className: "note" }, field.element, "Latitude, longitude, date and time");
  return {
    element: create("div", { className: "rows" }, hour.element, place),
    show(settings) {
      field.show(settings);
      sun = settings[key] ?? sun;
      place.hidden = !(key in settings);
      const [, hours, minutes] = time.exec(settings[key] ?? "") ?? [];
      hour.show(Number(hours) + Number(minutes) / 60);
    },
  };
}

function controlFor(option: Option, change: Change): Control {
  if (option.key === "section") return sectionControl(option, change);
  if (option.key === "sun") return sunControl(option, change);
  if (option.key === "explode") return explodeControl(option, change);
  if (option.type === "switch") return checkbox(option, change);
  const hasMenu = option.type === "choice" || option.key === "view" || option.key in suggestions;
  return hasMenu ? menu(option, change) : textField(option, change);
}

/** Gives the function that makes the controls show some settings. */
export function buildControls(change: Change): (settings: Settings) => void {
  const controls: Control[] = [];
  const rows = (options: readonly Option[]): HTMLElement[] =>
    options.flatMap((option) => {
      const control = controlFor(option, change);
      controls.push(control);
      control.element.title = option.help;
      return [create("label", { htmlFor: option.key, title: option.help }, labels[option.key] ?? inWords(option.flag)), control.element];
    });
  byId("usual", HTMLElement).append(...rows(usualKeys.flatMap((key) => optionTable.filter((option) => option.key === key))));
  const rest = optionTable.filter(({ key, group }) => ![...usualKeys, ...unlistedKeys].includes(key) && !unlistedGroups.includes(group));
  for (const group of new Set(rest.map((option) => option.group)))
    byId("rest", HTMLElement).append(create("details", {}, create("summary", {}, group),
      create("div", { className: "controls" }, ...rows(rest.filter((option) => option.group === group)))));
  return (settings) => { for (const control of controls) control.show(settings); };
}

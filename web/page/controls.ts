/** A control for each row of the library's table of options: the usual ones first, the rest folded. */
import type { Option } from "../package/option.js";
import { optionTable } from "../package/table.js";
import { byId, create } from "./dom.js";
import { type Settings, valueOf } from "./settings.js";

/** An empty value unsets the option. */
export type Change = (key: string, value: string) => void;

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
      usual.textContent = inherited ? `${inWords(inherited)} (default)` : "Default";
      const byHand = key === "view" && "eye" in settings ? "Turned by hand" : "";
      const value = settings[key] ?? byHand;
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
  const tell = (): void => { change(key, axis.value && `${axis.value}=${level.value}%`); };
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

/** The place and the time as text, and a slider for the hour in it. */
function sunControl(option: Option, change: Change): Control {
  const field = textField(option, change);
  const example = `52.5,13.4,${String(new Date().getFullYear())}-06-21T15:00+02:00`;
  const time = /T(\d\d):(\d\d)/;
  const hour = create("input", { type: "range", min: "4", max: "21", step: "0.25", value: "15", ariaLabel: "The sun's hour" });
  let sun = example;
  hour.addEventListener("input", () => {
    const clock = [Math.floor(hour.valueAsNumber), (hour.valueAsNumber % 1) * 60].map((part) => String(part).padStart(2, "0"));
    change(option.key, sun.replace(time, `T${clock.join(":")}`));
  });
  return {
    element: create("div", { className: "stack" }, field.element, hour),
    show(settings) {
      field.show(settings);
      sun = settings[option.key] ?? example;
      const [, hours, minutes] = time.exec(sun) ?? [];
      if (document.activeElement !== hour) hour.valueAsNumber = Number(hours) + Number(minutes) / 60;
    },
  };
}

function controlFor(option: Option, change: Change): Control {
  if (option.key === "section") return sectionControl(option, change);
  if (option.key === "sun") return sunControl(option, change);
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
      return [create("label", { htmlFor: option.key, title: option.help }, inWords(option.flag)), control.element];
    });
  byId("usual", HTMLElement).append(...rows(usualKeys.flatMap((key) => optionTable.filter((option) => option.key === key))));
  const rest = optionTable.filter(({ key, group }) => ![...usualKeys, ...unlistedKeys].includes(key) && !unlistedGroups.includes(group));
  for (const group of new Set(rest.map((option) => option.group)))
    byId("rest", HTMLElement).append(create("details", {}, create("summary", {}, group),
      create("div", { className: "controls" }, ...rows(rest.filter((option) => option.group === group)))));
  return (settings) => { for (const control of controls) control.show(settings); };
}

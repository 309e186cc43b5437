/** In the order of burin_option_type. */
export const optionTypes = [
  "text", "switch", "integer", "number", "choice", "choices",
  "vector", "size", "length", "color", "path", "perLayer",
] as const;

export type OptionType = (typeof optionTypes)[number];

/** A row of the library's table of options. */
export interface Option {
  /** As in Options. */
  key: string;
  /** The command's flag, without its dashes. */
  flag: string;
  type: OptionType;
  help: string;
  group: string;
  /** Absent for a switch that the command takes with no value. */
  placeholder?: string;
  default?: string;
  choices: readonly string[];
  least: number;
  most: number;
}

export type OptionValue =
  | string | number | boolean
  | readonly (string | number)[]
  | Readonly<Record<string, string | number | undefined>>;

function separator(option: Option): string {
  if (option.type === "size" || option.flag === "paper") return "x";
  return option.flag === "scale" ? ":" : ",";
}

/** The value as the command would take it. */
export function spell(option: Option, value: OptionValue): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) return value.join(separator(option));
  return Object.entries(value as Record<string, string | number | undefined>)
    .flatMap(([layer, each]) => (each === undefined ? [] : [`${layer}=${String(each)}`]))
    .join(",");
}

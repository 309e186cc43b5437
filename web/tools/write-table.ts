/** Usage: write-table BURIN.wasm. Prints package/table.ts: the library's options, with their types. */
import { readFileSync } from "node:fs";

import { Instance } from "../package/instance.js";
import { type Option, type OptionType, optionTypes } from "../package/option.js";

const instance = await Instance.create(await WebAssembly.compile(readFileSync(process.argv[2] ?? "")), {});
const { c } = instance;

function texts(at: (index: number) => number): string[] {
  const all: string[] = [];
  while (at(all.length)) all.push(instance.text(at(all.length)));
  return all;
}

const camelCase = (flag: string): string => flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

function describe(flag: string, index: number): Option {
  const optional = (text: number): string | undefined => (text ? instance.text(text) : undefined);
  const choices = c.web_option_choices(index);
  return {
    key: camelCase(flag),
    flag,
    type: optionTypes[c.web_option_type(index)] ?? "text",
    help: instance.text(c.web_option_help(index)),
    group: instance.text(c.web_option_group(index)),
    placeholder: optional(c.web_option_placeholder(index)),
    default: optional(c.web_option_default_value(index)),
    choices: choices ? texts((i) => instance.word(choices + 4 * i)) : [],
    least: c.web_option_least(index),
    most: c.web_option_most(index),
  };
}

const union = (names: readonly string[]): string => names.map((name) => JSON.stringify(name)).join(" | ");

function typeOf({ type, choices }: Option): string {
  const text = choices.length ? `${union(choices)} | (string & {})` : "string";
  const types: Record<OptionType, string> = {
    text: `${text} | readonly number[]`,
    switch: 'boolean | "on" | "off"',
    integer: "number | string",
    number: "number | string",
    choice: union(choices),
    choices: `${text} | readonly (${union(choices)})[]`,
    vector: "readonly [number, number, number] | string",
    size: "readonly [number, number] | string",
    length: "number | string",
    color: text,
    path: "string",
    perLayer: "number | string | Partial<Record<Layer, number | string>>",
  };
  return types[type];
}

function member(option: Option): string {
  const help = option.help + (option.default ? ` Default: ${option.default}.` : "");
  return `  /** ${help.replaceAll("*/", "* /")} */\n  ${option.key}?: ${typeOf(option)};`;
}

const table = texts((i) => c.web_option_name(i)).map(describe).filter(({ type }) => type !== "path");
const choicesOf = (flag: string): readonly string[] => table.find((option) => option.flag === flag)?.choices ?? [];
const passes = choicesOf("pass");
const arrays: Record<string, string> = { u1: "Uint8Array", u4: "Uint32Array", f4: "Float32Array" };
const arrayOf = (pass: number): string =>
  pass === 0 ? "Uint8ClampedArray" : (arrays[instance.text(c.burin_pass_type(pass))] ?? "Uint8Array");

function describeStyle(name: string): { name: string; help: string; options: Record<string, string> } {
  const [style, value] = [instance.putText(name), instance.allocate(4)];
  const options: Record<string, string> = {};
  for (let i = 0, flag; (flag = c.burin_style_option(style, i, value)); i++)
    options[camelCase(instance.text(flag))] = instance.text(instance.word(value));
  return { name, help: instance.text(c.burin_style_help(style)), options };
}

console.log(`/** Written by tools/write-table.ts from the library's table of options. */
import type { Option } from "./option.js";

export const version = "${instance.text(c.burin_version())}";
export const layers = ${JSON.stringify(texts((i) => c.burin_layer_name(i)))} as const;
export type Layer = (typeof layers)[number];
export const passes = ${JSON.stringify(passes)} as const;
export type Pass = (typeof passes)[number];
export const passArrays = [${passes.map((_, i) => arrayOf(i)).join(", ")}];
export interface PassValues {
${passes.map((name, i) => `  "${name}": ${arrayOf(i)}<ArrayBuffer>;`).join("\n")}
}
export const styles: readonly { name: string; help: string; options: Readonly<Record<string, string>> }[] =
  ${JSON.stringify(choicesOf("style").map(describeStyle))};
export const optionTable: readonly Option[] = ${JSON.stringify(table)};

/** The command's flags, in camel case. */
export interface Options {
${table.map(member).join("\n")}
}`);

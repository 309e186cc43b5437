/** The library's job, with options as JavaScript values. */
import type { Pointer } from "./exports.js";
import type { Instance } from "./instance.js";
import { type OptionValue, spell } from "./option.js";
import { optionTable, type Options } from "./table.js";

const byKey = new Map(optionTable.map((option) => [option.key, option]));

export class Job {
  readonly handle: Pointer;
  private applied: string | undefined;

  constructor(
    private readonly instance: Instance,
    lenient: boolean,
  ) {
    this.handle = instance.scoped(() => instance.make((job) => instance.c.burin_job_create(instance.context, job)));
    instance.c.burin_job_set_lenient(this.handle, lenient);
  }

  set(flag: string, value: string): void {
    const { instance } = this;
    this.applied = undefined;
    instance.scoped(() => {
      instance.check(instance.c.burin_job_set(instance.context, this.handle, instance.putText(flag), instance.putText(value)));
    });
  }

  /** Makes these its only options. The library refuses an unknown key, and names the nearest. */
  apply(options: Options): void {
    const given = Object.entries(options as Record<string, OptionValue | undefined | null>).flatMap(([key, value]) => {
      const option = byKey.get(key);
      if (value === undefined || value === null) return [];
      return [option ? ([option.flag, spell(option, value)] as const) : ([key, JSON.stringify(value)] as const)];
    });
    const all = JSON.stringify(given);
    if (all === this.applied) return;
    this.applied = undefined;
    this.instance.check(this.instance.c.burin_job_copy_options(this.instance.context, this.handle, 0));
    for (const [flag, value] of given) this.set(flag, value);
    this.applied = all;
  }

  /** The options that are set and that apply, as text. */
  options(): Record<string, string> {
    const { instance } = this;
    this.applied = undefined;
    return instance.scoped(() =>
      Object.fromEntries(optionTable.flatMap(({ key, flag }) => {
        const name = instance.putText(flag);
        return instance.c.burin_job_is_set(this.handle, name) ? [[key, instance.text(instance.c.burin_job_get(this.handle, name))]] : [];
      })));
  }
}

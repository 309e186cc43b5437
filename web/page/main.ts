/** Joins the page's parts. */
import { buildControls } from "./controls.js";
import { byId, say, sayFailure } from "./dom.js";
import { download } from "./downloads.js";
import { Engine } from "./engine.js";
import { type DragKind, followHand } from "./gestures.js";
import { readModel } from "./models.js";
import { Screen } from "./screen.js";
import { commandLine, fitted, forAnotherModel, isDrawing, readAddress, type Settings, withValue, without, writeAddress } from "./settings.js";
import { keepFiles, keptFiles } from "./storage.js";
import { StylePicker } from "./styles.js";
import { Updates } from "./updates.js";

const EXAMPLE = "cover.obj";

const progress = byId("progress", HTMLProgressElement);
const reading = byId("reading", HTMLElement);
const format = byId("format", HTMLSelectElement);
const command = byId("command", HTMLElement);
const picker = byId("files", HTMLInputElement);

let model = { name: EXAMPLE, implied: {} as Settings, isExample: true };
/** A shared address's settings wait for the model that they were made for. */
let awaited: ReturnType<typeof readAddress> | undefined;
/** Until the user picks a format, it is one that holds what the page shows. */
let isFormatPicked = false;

const engine = new Engine(
  (done) => {
    progress.hidden = done === undefined;
    progress.value = done ?? 0;
  },
  (request, lines) => {
    if (lines.length > 0 && ["open", "finished", "write"].includes(request)) say(lines.slice(0, 3).join(" · "));
  },
);
const screen = new Screen();
const showControls = buildControls(change);
const stylePicker = new StylePicker(change);
const updates = new Updates(engine, screen, {
  changed(settings) {
    showControls(settings);
    stylePicker.show(settings);
  },
  settled(settings) {
    if (!awaited) writeAddress(without(settings, impliedKeys(settings)), model.isExample ? undefined : model.name);
    if (!isFormatPicked) format.value = isDrawing(settings) ? "svg" : "png";
    showCommand().catch(sayFailure);
  },
  idle: () => stylePicker.drawNextPicture(engine, model.implied),
});

const impliedKeys = (settings: Settings): string[] => Object.keys(model.implied).filter((key) => settings[key] === model.implied[key]);
const outputName = (): string => `${model.name.replace(/^-+|\.[^.]*$/g, "").replaceAll("%", "")}.${format.value}`;

async function showCommand(): Promise<void> {
  const inForce = await engine.ask("inForce", { ...updates.settings, format: format.value });
  command.textContent = commandLine(model.name, outputName(), without(inForce, impliedKeys(inForce)));
}

function change(key: string, value: string, isSliding = false): void {
  say("");
  awaited = undefined;
  if (key === "perspective" && "eye" in updates.settings) updates.move({ switchProjection: true });
  else if (isSliding) updates.slide(withValue(updates.settings, key, value));
  else updates.set(withValue(updates.settings, key, value));
}

/** After a failure the last model stays. */
async function open(files: readonly File[], settings: Settings | undefined, isExample = false): Promise<void> {
  screen.isBusy = true;
  reading.hidden = false;
  try {
    const opened = await readModel(files);
    engine.cancel();
    await engine.ask("open", opened.model, opened.name);
    model = { name: opened.name, implied: opened.implied, isExample };
    byId("model-name", HTMLElement).textContent = opened.name;
    if (!isExample) void keepFiles(opened.name, files);
    const wanted = settings ?? (awaited?.model === opened.name ? awaited.settings : forAnotherModel(updates.settings));
    if (!isExample) awaited = undefined;
    stylePicker.forgetPictures();
    updates.set({ ...opened.implied, ...wanted });
  } catch (error) {
    updates.set(updates.settings);
    throw error;
  } finally {
    reading.hidden = true;
  }
}

function openFromUser(files: FileList | null | undefined): void {
  say("");
  if (files?.length) open([...files], undefined).catch(sayFailure);
}

async function followAddress(): Promise<void> {
  const address = readAddress();
  const files = address.model === undefined ? undefined : await keptFiles(address.model);
  if (files) return open(files, address.settings);
  const example = new File([await (await fetch(EXAMPLE)).blob()], EXAMPLE);
  awaited = address.model === undefined ? undefined : address;
  await open([example], awaited ? forAnotherModel(address.settings) : address.settings, true);
  if (address.model !== undefined) say(`These settings were made for ${address.model}. Open that file to see its picture.`);
}

followHand(screen.element, {
  kind: () => (document.querySelector<HTMLInputElement>("#drag :checked")?.value ?? "orbit") as DragKind,
  move(move) {
    say("");
    updates.move(move);
  },
  hold: (isDown) => { updates.hold(isDown); },
});

const clicks: Record<string, () => unknown> = {
  open: () => { picker.click(); },
  fit: () => { updates.set(fitted(updates.settings)); },
  reset: () => { updates.set({ ...model.implied }); },
  message: () => { say(""); },
  download: () => download(engine, outputName(), format.value, updates.settings),
  copy: async () => {
    await navigator.clipboard.writeText(command.textContent);
    say("The command is on the clipboard.");
  },
};
for (const [id, act] of Object.entries(clicks))
  byId(id, HTMLElement).addEventListener("click", () => { (async () => { await act(); })().catch(sayFailure); });

format.addEventListener("change", () => {
  isFormatPicked = true;
  showCommand().catch(sayFailure);
});
picker.addEventListener("change", () => {
  openFromUser(picker.files);
  picker.value = "";
});
for (const type of ["dragover", "dragleave", "drop"] as const)
  addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") openFromUser(event.dataTransfer?.files);
  });
addEventListener("hashchange", () => { followAddress().catch(sayFailure); });
followAddress().catch(sayFailure);

/** Holds the scene, and answers one request at a time. */
import { BurinError, Scene } from "../package/index.js";
import { fill, type Model, type Reply, type Request, requests } from "./requests.js";

const POLL_MILLISECONDS = 40;

let scene: Scene | undefined;
let token: string | undefined;
let lastPoll = 0;
const warnings = new Set<string>();

/** A picture's pixels are handed over, not copied. */
function reply(message: Reply): void {
  const image = "result" in message ? (message.result as { image?: ImageData } | undefined)?.image : undefined;
  postMessage(message, { transfer: image ? [image.data.buffer] : [] });
}

/** No message reaches a busy worker, and shared memory needs special headers; but it can ask
 * whether a URL of the page's still stands. */
function isWanted(): boolean {
  if (token === undefined) return true;
  const request = new XMLHttpRequest();
  request.open("GET", token, false);
  try {
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function onProgress(_stage: string, done: number): boolean {
  if (performance.now() - lastPoll < POLL_MILLISECONDS) return true;
  lastPoll = performance.now();
  reply({ progress: done });
  return isWanted();
}

/** The library's advice names a flag of the command. */
const forPage = (line: string): string => line.replace(/has no folder to be found in.*/, "did not come with it; pick them together");

/** The last model stays until the new one has been read and framed. */
async function open(model: Model, name: string): Promise<void> {
  const made = await Scene.create({ lenient: true, onProgress, onWarning: (line) => warnings.add(forPage(line)) });
  await fill(made, model, name);
  scene?.free();
  scene = made;
}

async function answer({ name, values }: Request): Promise<unknown> {
  if (name === "open") return open(values[0] as Model, values[1] as string);
  if (!scene) throw new Error("no model is open");
  return (requests[name] as (scene: Scene, ...rest: unknown[]) => unknown)(scene, ...values);
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  token = data.token;
  lastPoll = performance.now();
  warnings.clear();
  answer(data).then(
    (result) => { reply({ result, warnings: [...warnings] }); },
    (error: unknown) => {
      reply({
        error: error instanceof Error ? error.message : String(error),
        isCancelled: error instanceof BurinError && error.kind === "cancelled",
      });
    },
  );
});

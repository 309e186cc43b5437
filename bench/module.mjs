// Usage: node bench/module.mjs MODEL...
// After scripts/web: times the WebAssembly module beside the command on one thread, alternately.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";

import { Scene } from "../build-web/package/index.js";

const ROUNDS = 7;
const FRAMES = 24;
const burin = fileURLToPath(new URL("../build/burin", import.meta.url));
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Less the time that it takes to start a process. */
async function native(model, flags) {
  const run = (words) => timed(() => execFileSync(burin, words, { stdio: "ignore" }));
  return (await run(["draw", model, "-o", "/dev/null", "--threads", "1", ...flags.split(" ")])) - (await run(["--version"]));
}

async function opened(model) {
  const scene = await Scene.create({ onWarning: () => {} });
  await scene.load(readFileSync(model), model);
  return scene;
}

/** A frame's time is the difference between a longer and a shorter turn, so reading is left out. */
const jobs = {
  "A frame of 1200 x 900": {
    async command(model) {
      const turn = (frames) => native(model, `--format rgba --aa 1 --orbit 360 --frames ${frames}`);
      return ((await turn(2 * FRAMES)) - (await turn(FRAMES))) / FRAMES;
    },
    async module(model) {
      const scene = await opened(model);
      const turn = () => { for (let frame = 0; frame < FRAMES; frame++) scene.render({ aa: 1, orbit: 360, frames: FRAMES, frame }); };
      turn();
      return (await timed(turn)) / FRAMES;
    },
  },
  "File to default drawing": {
    command: (model) => native(model, "--format svg"),
    module: (model) => timed(async () => (await opened(model)).draw().svg()),
  },
};

console.log("| Model | Job | Command, ms | Module, ms | Ratio |\n| --- | --- | --- | --- | --- |");
for (const model of process.argv.slice(2)) {
  for (const [name, job] of Object.entries(jobs)) {
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push([await job.command(model), await job.module(model)]);
    const columns = [rounds.map(([ours]) => ours), rounds.map(([, its]) => its), rounds.map(([ours, its]) => its / ours)];
    console.log(`| ${basename(model)} | ${name} | ${columns.map((column) => median(column).toFixed(1)).join(" | ")} |`);
  }
}

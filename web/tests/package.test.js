/** The packed package, installed in an empty folder. */
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { buildSync } from "esbuild";
import * as three from "three";

import { built, launch, root, scratch, serve, shell, steps, stlOf } from "./support.js";

const folder = scratch();
const stl = stlOf(steps());
writeFileSync(join(folder, "steps.stl"), stl);
shell(`echo '{"type": "module"}' > package.json && npm install --offline --no-audit --no-fund ${built("burin-*.tgz")}`, folder);
const { BurinError, Scene, styles } = await import(join(folder, "node_modules/burin/index.js"));

async function loaded(options) {
  const scene = await Scene.create(options);
  await scene.load(stl, "steps.stl");
  return scene;
}

const command = (flags) => shell(`burin draw steps.stl -q -o - ${flags}`, folder);
const fromAbove = { size: [40, 40], eye: [15, 10, 50], target: [15, 10, 0], ortho: 40, passes: ["depth"] };
const depthAt = (frame, x) => frame.depth[20 * frame.width + x];

test("a scale may be a pair of numbers", async () => {
  assert.equal((await loaded()).draw({ scale: [1, 2] }).svg(), String(command("--format svg --scale 1:2")));
});

test("every style gives the command's bytes", async () => {
  const scene = await loaded();
  for (const { name, options } of styles) {
    assert.deepEqual(Buffer.from(scene.render({ style: name, size: [96, 64] }).color.buffer), command(`--format rgba --size 96x64 --style ${name}`), name);
    if (options.look === "drawing")
      assert.equal(scene.draw({ style: name }).svg(), String(command(`--format svg --style ${name}`)), name);
  }
});

test("every format does, with options as JavaScript values", async () => {
  const scene = await loaded();
  const options = { view: [30, 20], hatchSpacing: 9, ground: true, section: "y=50%", penDash: { visible: "4:2" }, sun: "52.5,13.4,2030-06-21T15:00+02:00" };
  const flags = "--view 30,20 --hatch-spacing 9 --ground --section y=50% --pen-dash visible=4:2 --sun 52.5,13.4,2030-06-21T15:00+02:00";
  for (const format of ["svg", "dxf", "hpgl", "gcode"])
    assert.equal(String(Buffer.from(scene.write(format, options))), String(command(`--format ${format} ${flags}`)), format);
});

test("arrays give depths and polylines", async () => {
  const scene = await Scene.create();
  scene.add({ ...steps(), name: "steps" });
  const frame = scene.render(fromAbove);
  assert.deepEqual([0, 8, 30].map((x) => depthAt(frame, x)), [Infinity, 30, 40]);
  const xs = scene.draw({ ...fromAbove, passes: undefined, exact: true }).paths("visible").flatMap((path) => [...path].filter((_, i) => i % 2 === 0));
  assert.deepEqual([...new Set(xs.map(Math.round))].sort((a, b) => a - b), [5, 15, 35]);
  assert.deepEqual(scene.names, ["steps"]);
});

test("a drawing gives its texts", async () => {
  const scene = await Scene.create();
  scene.add(steps());
  assert.ok(scene.draw({ title: "Ступени", paper: "A4" }).texts("title-block").includes("Ступени"));
});

test("a three.js object keeps its places, instances, colours and up axis", async () => {
  const boxes = new three.InstancedMesh(new three.BoxGeometry(2, 2, 2), new three.MeshStandardMaterial({ color: "red" }), 2);
  boxes.setMatrixAt(1, new three.Matrix4().makeTranslation(10, 3, 0));
  const hidden = new three.Mesh(new three.BoxGeometry(99, 99, 99));
  hidden.visible = false;
  const scene = await Scene.create();
  scene.add(new three.Group().translateY(5).add(boxes, hidden));
  const frame = scene.render({ size: [40, 40], eye: [0, 20, 0], target: [0, 0, 0], ortho: 40, passes: ["color", "depth"] });
  assert.deepEqual([20, 25, 30].map((x) => depthAt(frame, x)), [14, Infinity, 11]);
  const [red, green] = frame.color.subarray(4 * (20 * 40 + 20));
  assert.ok(red > 2 * green);
});

test("a three.js material's emission shows", async () => {
  const scene = await Scene.create();
  scene.add(new three.Mesh(new three.BoxGeometry(2, 2, 2), new three.MeshStandardMaterial({ color: "black", emissive: "lime" })));
  const [red, green] = scene.render({ size: [40, 40] }).color.subarray(4 * (20 * 40 + 20));
  assert.ok(green === 255 && red < 60);
});

test("after any failure it throws an Error and still works", async () => {
  let isCancelling = false;
  const scene = await loaded({ onProgress: () => !isCancelling });
  const before = scene.draw().svg();
  await assert.rejects(scene.load(Buffer.from("v 0 0 0\nf 1 2 9\n"), "bad.obj"), { name: "BurinError", kind: "format", message: /^bad\.obj:2:/ });
  await assert.rejects(scene.load(stl, "big.stl", { maxTriangles: 3 }), { kind: "limit" });
  assert.throws(() => scene.draw({ stile: "patent" }), /did you mean 'style'/);
  assert.throws(() => scene.render({ size: [30000, 30000] }), { kind: "memory" });
  for (const mesh of [{ positions: [0, 0] }, { ...steps(), indices: [0, 1, 99] }, { ...steps(), indices: [0, 1, 0.5] }, { ...steps(), uvs: [0] }])
    assert.throws(() => scene.add([steps(), mesh]), BurinError);
  isCancelling = true;
  assert.throws(() => scene.render(), { kind: "cancelled" });
  isCancelling = false;
  assert.equal(scene.draw().svg(), before);
  scene.free();
  assert.throws(() => scene.draw(), /freed/);
});

test("memory stays flat", async () => {
  const scene = await loaded();
  const work = (turn) => {
    scene.render({ size: [320, 240], view: [turn, 20], aa: 1, shadows: false });
    scene.draw({ view: [turn, 20], section: "z=50%" });
  };
  for (let turn = 0; turn < 20; turn++) work(turn);
  const used = scene.bytesInUse;
  for (let turn = 0; turn < 300; turn++) work(turn);
  assert.equal(scene.bytesInUse, used);
});

test("the manual's example runs, and its types check", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(root, "docs/web.md"), "utf8"));
  copyFileSync(join(folder, "steps.stl"), join(folder, "part.stl"));
  writeFileSync(join(folder, "example.js"), example);
  writeFileSync(join(folder, "typed.ts"), `${example}\n// @ts-expect-error\nscene.draw({ style: "cubist" });`);
  const modules = join(root, "web/node_modules");
  shell(`node example.js && ${modules}/.bin/tsc --strict --noEmit --skipLibCheck --module nodenext --target es2022 --typeRoots ${modules}/@types --types node typed.ts`, folder);
  assert.match(readFileSync(join(folder, "part.svg"), "utf8"), /<g id="visible"/);
});

test("it draws in a bundled page", async () => {
  writeFileSync(join(folder, "app.js"), `
    import { Scene } from "burin";
    import wasm from "burin/burin.wasm";
    const scene = await Scene.create({ wasm });
    await scene.load(await (await fetch("steps.stl")).blob(), "steps.stl");
    document.body.textContent = scene.draw().svg();`);
  writeFileSync(join(folder, "index.html"), '<!DOCTYPE html><meta charset="utf-8"><script type="module" src="bundled.js"></script>');
  buildSync({ absWorkingDir: folder, entryPoints: ["app.js"], bundle: true, format: "esm", outfile: "bundled.js", loader: { ".wasm": "file" } });
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto((await serve(folder)).url);
    await page.getByText("<svg").waitFor();
    assert.equal(await page.textContent("body"), String(command("--format svg")));
  } finally {
    await browser.close();
  }
});

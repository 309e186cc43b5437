/** The page, driven in Chromium with real input. */
import assert from "node:assert/strict";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { built, launch, scratch, serve, shell, steps, stlOf } from "./support.js";

const folder = scratch();
const site = await serve(built("web"));
const browser = await launch();
after(() => browser.close());

const NAME = "it's <b>steps & co.stl";
writeFileSync(join(folder, NAME), stlOf(steps()));

const settled = (page) => page.locator("#picture[aria-busy=false]").waitFor();
const shown = (page) => page.evaluate(async () => (await fetch(document.getElementById("drawing").src)).text());
const address = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1));

async function visit(context, options = {}) {
  const page = await browser.newPage({ permissions: ["clipboard-read", "clipboard-write"], ...options });
  const faults = [];
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || (request.url().startsWith(site.url) && request.method() === "GET") || faults.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(site.url);
  await settled(page);
  return page;
}

async function pick(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#open")]);
  await chooser.setFiles(files);
}

async function open(page, name, ...others) {
  await pick(page, [name, ...others].map((each) => join(folder, each)));
  await page.locator("#model-name", { hasText: name }).waitFor();
  await settled(page);
}

/** Gives the drawing after `act`, which must change it. */
async function changed(page, act) {
  const before = await shown(page);
  await act();
  await settled(page);
  const now = await shown(page);
  assert.notEqual(now, before);
  return now;
}

async function showShaded(page) {
  await page.locator("#styles label", { hasText: "shaded" }).click();
  await settled(page);
}

async function isGreenAtCentre(page) {
  const [red, green] = await page.evaluate(() => [...document.getElementById("pixels").getContext("2d").getImageData(600, 450, 1, 1).data]);
  return green > 2 * red + 50;
}

async function downloaded(page, format) {
  await page.selectOption("#format", format);
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFileSync(await file.path());
}

async function madeByCopiedCommand(page, format) {
  await page.locator("#command", { hasText: `.${format}` }).waitFor();
  await page.click("#copy");
  await page.getByText("on the clipboard").waitFor();
  shell(await page.evaluate(() => navigator.clipboard.readText()), folder);
  return readFileSync(join(folder, NAME.replace("stl", format)));
}

test("it opens with an example drawn, in under a megabyte", async (context) => {
  const page = await visit(context);
  assert.match(await shown(page), /<g id="hatch"[^>]*>\s*<path/);
  assert.ok([...site.fetched.values()].reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) < 1e6);
});

test("load, orbit, style, cut, download, reload, and a damaged file", async (context) => {
  const page = await visit(context);
  await open(page, NAME);
  assert.equal(await page.locator("main b").count(), 0);

  await changed(page, async () => {
    await page.mouse.move(400, 300);
    await page.mouse.down();
    await page.mouse.move(460, 320, { steps: 4 });
    await page.locator("#pixels").waitFor();
    await page.mouse.up();
  });
  const height = Number(address(page).get("ortho"));
  await changed(page, async () => {
    await page.mouse.wheel(0, 200);
    await page.waitForURL((url) => !url.hash.includes(`ortho=${height}`));
  });
  assert.ok(Number(address(page).get("ortho")) > height);
  await changed(page, () => page.locator("#styles label", { hasText: "architect" }).click());
  await changed(page, async () => {
    await page.getByText("Move the light").click();
    await page.locator("#picture").press("ArrowRight");
  });
  const cut = await changed(page, () => page.selectOption("#section", "y"));
  assert.match(cut, /<g id="section"[^>]*>\s*<path/);

  assert.equal(String(await downloaded(page, "svg")), cut);
  for (const format of ["svg", "dxf", "hpgl", "gcode"])
    assert.equal(String(await downloaded(page, format)), String(await madeByCopiedCommand(page, format)), format);
  writeFileSync(join(folder, "page.png"), await downloaded(page, "png"));
  writeFileSync(join(folder, "command.png"), await madeByCopiedCommand(page, "png"));
  const pixels = (name) => shell(`ffmpeg -v error -i ${name} -f rawvideo -pix_fmt rgb24 - | cksum`, folder);
  assert.deepEqual(pixels("page.png"), pixels("command.png"));

  await page.reload();
  await settled(page);
  assert.equal(await shown(page), cut);

  await pick(page, { name: "<i>bad.obj", mimeType: "text/plain", buffer: Buffer.from("v 0 0 0\nf 1 2 9\n") });
  await page.locator("#message", { hasText: "<i>bad.obj:2:" }).waitFor();
  await pick(page, { name: "short.gltf", mimeType: "text/plain", buffer: Buffer.from('{"asset": {"ver') });
  await page.locator("#message", { hasText: "short.gltf: cannot be read: it seems to be damaged" }).waitFor();
  writeFileSync(join(folder, "vast.stl"), "");
  truncateSync(join(folder, "vast.stl"), 501e6);
  await pick(page, join(folder, "vast.stl"));
  await page.locator("#message", { hasText: "vast.stl: over 500 MB" }).waitFor();
  await settled(page);
  assert.equal(await shown(page), cut);

  await changed(page, () => page.selectOption("#paper", "A3"));
  writeFileSync(join(folder, "page.pdf"), await downloaded(page, "pdf"));
  assert.match(String(shell("pdfinfo page.pdf", folder)), /Page size: +1190.55 x 841.89/);
});

test("a refused setting is explained, and the last good one stays", async (context) => {
  const page = await visit(context);
  await open(page, NAME);
  const before = await changed(page, () => page.fill("#sun", "10.5"));
  await page.fill("#sun-place", "noon");
  await page.press("#sun-place", "Tab");
  await page.locator("#message", { hasText: "cannot be 'noon'" }).waitFor();
  await settled(page);
  assert.equal(await shown(page), before);
  assert.match(address(page).get("sun"), /T10:30/);
});

test("dimensions bring a sheet if they need one, and give way to a view that has no true lengths", async (context) => {
  const page = await visit(context);
  const dimensions = /<g id="dimensions"[^>]*>\s*<[^/]/;
  await open(page, NAME);
  assert.match(await changed(page, () => page.selectOption("#dimensions", "auto")), dimensions);
  assert.equal(address(page).get("sheet"), "first-angle");
  assert.match(await changed(page, () => page.selectOption("#view", "front")), dimensions);
  assert.equal(address(page).get("sheet"), null);
  assert.match(await changed(page, () => page.press("#picture", "-")), dimensions);
  assert.doesNotMatch(await changed(page, () => page.press("#picture", "ArrowRight")), dimensions);
  assert.equal(await page.textContent("#message"), "");
});

test("fitting keeps the direction that the hand gave", async (context) => {
  const page = await visit(context);
  const direction = () => {
    const [eye, target] = ["eye", "target"].map((key) => address(page).get(key).split(","));
    const way = eye.map((value, axis) => value - target[axis]);
    return way.map((value) => value / Math.hypot(...way));
  };
  for (const name of [undefined, NAME]) { // the example has Y up, and an STL has Z
    if (name) await open(page, name);
    await changed(page, () => page.press("#picture", "ArrowRight"));
    const turned = direction();
    await changed(page, () => page.click("#fit"));
    assert.equal(address(page).get("eye"), null);
    await changed(page, () => page.press("#picture", "+"));
    assert.ok(direction().every((value, axis) => Math.abs(value - turned[axis]) < 0.005));
  }
});

test("a slider takes an assembly apart", async (context) => {
  const page = await visit(context);
  const { positions, indices } = steps();
  const upper = positions.map((value, i) => (i % 3 === 2 ? value / 2 + 20 : value / 4 + 1));
  writeFileSync(join(folder, "pair.stl"), stlOf({ positions: [...positions, ...upper], indices: [...indices, ...indices.map((index) => index + 12)] }));
  await open(page, "pair.stl");
  const together = await shown(page);
  await changed(page, () => page.fill("#explode", "1"));
  assert.equal(address(page).get("explode"), "1");
  assert.equal(await changed(page, () => page.press("#explode", "Home")), together);
});

test("a newer request cancels an older one", async (context) => {
  const page = await visit(context);
  await page.locator("summary", { hasText: "Lines and shading" }).click();
  await page.fill("#hatchSpacing", "0.02");
  await page.press("#hatchSpacing", "Enter");
  await page.locator("#progress").waitFor();
  await page.selectOption("#hatch", "none");
  await settled(page);
  assert.doesNotMatch(await shown(page), /<g id="hatch"[^>]*>\s*<path/);
});

test("a texture comes with its model", async (context) => {
  const page = await visit(context);
  shell("ffmpeg -v error -y -f lavfi -i color=0x00ff00:s=4x4 -frames:v 1 'green leaf.png'", folder);
  writeFileSync(join(folder, "leaf.mtl"), "newmtl leaf\nKd 1 1 1\nmap_Kd maps/green leaf.png\n");
  writeFileSync(join(folder, "leaf.obj"), "mtllib leaf.mtl\nusemtl leaf\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt .5 .5\nf 1/1 2/1 3/1 4/1\n");
  await open(page, "leaf.obj");
  assert.match(await page.textContent("#message"), /leaf.mtl" did not come with it/);
  await showShaded(page);
  await open(page, "leaf.obj", "leaf.mtl", "green leaf.png");
  assert.ok(await isGreenAtCentre(page));
  assert.equal(await page.inputValue("#format"), "png");
});

test("a glTF's older kind of material keeps its colour", async (context) => {
  const page = await visit(context);
  const corners = Buffer.from(Float32Array.of(-1, -1, 0, 1, -1, 0, 0, 1, 0).buffer);
  writeFileSync(join(folder, "older.gltf"), JSON.stringify({
    asset: { version: "2.0" }, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
    materials: [{ extensions: { KHR_materials_pbrSpecularGlossiness: { diffuseFactor: [0, 1, 0, 1] } } }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3", min: [-1, -1, 0], max: [1, 1, 0] }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ byteLength: 36, uri: `data:application/octet-stream;base64,${corners.toString("base64")}` }],
  }));
  await open(page, "older.gltf");
  await showShaded(page);
  assert.ok(await isGreenAtCentre(page));
});

test("it works by touch, at a phone's width", async (context) => {
  const page = await visit(context, { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });
  await open(page, NAME);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  const device = await page.context().newCDPSession(page);
  async function touch(...moments) {
    const before = page.url();
    for (const [i, xs] of [...moments, []].entries())
      await device.send("Input.dispatchTouchEvent", {
        type: i === 0 ? "touchStart" : xs.length > 0 ? "touchMove" : "touchEnd",
        touchPoints: xs.map((x, id) => ({ x, y: 200, id })),
      });
    await page.waitForURL((url) => url.href !== before);
  }
  await changed(page, () => touch([150], [190], [220]));
  const height = Number(address(page).get("ortho"));
  await changed(page, () => touch([150, 210], [135, 225], [120, 240]));
  assert.ok(Math.abs(height / Number(address(page).get("ortho")) - 2) < 0.05);
});

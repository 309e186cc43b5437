// Usage: node bench/page.mjs MODEL
// After scripts/web: the frames a second at which the page turns a model in Chromium, with no GPU.
import { basename } from "node:path";

import { built, launch, serve } from "../web/tests/support.js";

const SECONDS = 5;
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await page.goto((await serve(built("web"))).url);
await page.locator("#picture[aria-busy=false]").waitFor();
await page.setInputFiles("#files", process.argv[2]);
await page.locator("#model-name", { hasText: basename(process.argv[2]) }).waitFor();
await page.locator("#picture[aria-busy=false]").waitFor();

// An arrow key is pressed for each frame of the screen, and each picture sets the canvas's width.
const result = await page.evaluate(async (seconds) => {
  const [picture, canvas] = ["picture", "pixels"].map((id) => document.getElementById(id));
  let frames = 0;
  new MutationObserver(() => frames++).observe(canvas, { attributeFilter: ["width"] });
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; await new Promise(requestAnimationFrame))
    picture.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  return `${(frames / seconds).toFixed(0)} frames a second at ${canvas.width} x ${canvas.height}`;
}, SECONDS);
console.log(result);
await browser.close();

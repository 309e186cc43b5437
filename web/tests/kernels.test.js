import assert from "node:assert/strict";
import { test } from "node:test";

import { root, shell } from "./support.js";

test("the SIMD kernels give the bytes of plain C", () => {
  assert.equal(String(shell("node build-web/web/module/twins.js", root)), "simd128\n");
});

test("the outputs have the hashes that every other processor gives", () => {
  assert.doesNotThrow(() => shell("node build-web/web/module/hashes.js tests/pixels/twins/hashes.txt", root));
});

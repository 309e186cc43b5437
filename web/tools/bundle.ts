/** Usage: bundle BURIN.wasm EXAMPLE.obj SITE PACKAGE. Fills the two folders; run it from web/. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

import { buildSync, type Metafile } from "esbuild";

import { version } from "../package/table.js";

const [wasm = "", example = "", site = "", npmPackage = ""] = process.argv.slice(2);
const shared = { bundle: true, format: "esm", target: "es2022" } as const;

function copyInto(folder: string, ...paths: string[]): void {
  mkdirSync(folder, { recursive: true });
  for (const path of paths) copyFileSync(path, join(folder, basename(path)));
}

function licencesOf(bundled: Metafile): string {
  const packages = new Set(Object.keys(bundled.inputs).flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const texts = [...packages].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, string>;
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${String(name)}: ${String(license)}\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  });
  const copied = "The folder occt holds OpenCASCADE and occt-import-js, with their licences (LGPL 2.1).\n" +
    "The folder draco holds Google's Draco decoder (Apache License 2.0).\n";
  return [`burin\n\n${readFileSync("../LICENSE", "utf8")}`, readFileSync("../fonts/NOTICE", "utf8"), copied, ...texts].join("\n----\n\n");
}

function writeSite(): void {
  const { metafile } = buildSync({
    ...shared, entryPoints: ["page/main.ts", "page/worker.ts"], outdir: site, splitting: true, minify: true, metafile: true,
    external: ["html2canvas", "dompurify", "canvg"], // jsPDF loads these for what the page never asks of it
  });
  copyInto(site, wasm, "page/index.html", "page/style.css");
  writeFileSync(join(site, "licences.txt"), licencesOf(metafile));
  writeFileSync(join(site, basename(example)), readFileSync(example, "utf8").replace(/^(mtllib|usemtl) .*\n/gm, ""));
  for (const [folder, from] of [["occt", "occt-import-js/dist"], ["draco", "three/examples/jsm/libs/draco/gltf"]] as const)
    copyInto(join(site, folder), ...readdirSync(join("node_modules", from)).map((name) => join("node_modules", from, name)));
}

function writePackage(): void {
  buildSync({ ...shared, entryPoints: ["package/index.ts"], outdir: npmPackage });
  copyInto(npmPackage, wasm, "../LICENSE", "../fonts/NOTICE");
  copyFileSync("../docs/web.md", join(npmPackage, "README.md"));
  writeFileSync(join(npmPackage, "package.json"), JSON.stringify({
    name: "burin",
    version,
    description: "Pictures of 3D models with hidden surfaces removed and shadows hatched, with no GPU",
    license: "MIT",
    type: "module",
    exports: { ".": { types: "./types/index.d.ts", default: "./index.js" }, "./burin.wasm": "./burin.wasm" },
    engines: { node: ">=18" },
    sideEffects: false,
  }, null, 2));
}

writeSite();
writePackage();

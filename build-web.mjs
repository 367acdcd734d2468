// Builds `web/` into `static/`, which is committed so that installing the plugin needs no Node.
// Usage: node build-web.mjs [FOLDER]
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";
import { build } from "esbuild";

const WEB = "plugins/mkdocs_checkers/web";
const SHEETS = ["core", "panel", "games", "review", "guess", "worksheet", "offer", "app"].map(
  (name) => `styles/${name}.css`,
);
const target = ["chrome117", "firefox121", "safari16.4"];
const outdir = process.argv[2] ?? "plugins/mkdocs_checkers/static";

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["entries/*.js", "rules/worker.js", ...SHEETS].map((path) => `${WEB}/${path}`),
  outdir,
  entryNames: "[name]",
  chunkNames: "shared-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  target,
});

// Not every browser takes a module for a service worker.
await build({
  entryPoints: [`${WEB}/service-worker/worker.js`],
  outfile: `${outdir}/checkers-offline.js`,
  bundle: true,
  minify: true,
  target,
});

// The licence of a bundled library goes wherever the scripts do.
copyFileSync("node_modules/ts-fsrs/LICENSE", `${outdir}/LICENSE-ts-fsrs.txt`);
copyFileSync("node_modules/glicko2-lite/LICENSE.txt", `${outdir}/LICENSE-glicko2-lite.txt`);

// A page names each script's imports too, so that they are all fetched in one round trip.
// What only some readers need is left for them to fetch.
const imports = Object.entries(metafile.outputs)
  .filter(([path, { entryPoint }]) => entryPoint && path.endsWith(".js"))
  .map(([path, { imports }]) => [
    basename(path, ".js"),
    imports.filter(({ kind }) => kind !== "dynamic-import").map(({ path }) => basename(path)),
  ]);
writeFileSync(`${outdir}/imports.json`, `${JSON.stringify(Object.fromEntries(imports))}\n`);

// Builds `web/` into `static/`, which is committed so that installing the plugin needs no Node.
// Usage: node build-web.mjs [FOLDER]
import { copyFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import process from "node:process";
import { build, transform } from "esbuild";
import { minify } from "terser";

const WEB = "plugins/mkdocs_checkers/web";
const SHEETS = [
  "core",
  "panel",
  "games",
  "deck",
  "editor",
  "review",
  "class",
  "test",
  "offer",
  "app",
  "single",
  "share",
  "menu",
  "confirm",
  "print",
  "beside",
  "lesson",
  "variants",
].map((name) => `styles/${name}.css`);
/** Only the readers who need these fetch them. */
const ON_DEMAND = [
  "widgets/page/offer.js",
  "widgets/page/share.js",
  "widgets/page/alone.js",
  "widgets/page/print.js",
  "widgets/move/beside.js",
  "board/become.js",
  "board/menu.js",
  "board/tones.js",
  "learner/ticks.js",
];
/** The core's longest names for its own methods. No data, markup or browser knows of them. */
const SHORTENED = `addLinks addTools addViewTools askHint atStart canLift describeInput focusSquares
  freePlay goHome movesOf offerEither onMove onTap onTouch playOut readIfSound readOut readSheet
  recordHint reopened setUp showLinks stopWaiting takeUp toolbar treeView turnTo`.split(/\s+/);
const target = ["chrome117", "firefox121", "safari16.4"];
const outdir = process.argv[2] ?? "plugins/mkdocs_checkers/static";

const CORE = resolve(WEB, "core.js");
const inCore = readFileSync(CORE, "utf8");
const scripts = readdirSync(`${WEB}/widgets`)
  .filter((name) => name !== "shared" && !inCore.includes(`/widgets/${name}/`))
  .map((name) => `widgets/${name}/${name}.js`)
  .concat(ON_DEMAND)
  .map((path) => resolve(WEB, path));

/** @type {import("esbuild").Plugin} As every script imports all of the core, that stays one file. */
const withCore = {
  name: "with-core",
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, ({ path }) =>
      scripts.includes(path)
        ? { contents: `import ${JSON.stringify(CORE)};\n${readFileSync(path, "utf8")}` }
        : undefined,
    );
  },
};

/** @type {import("esbuild").Plugin} Or the code that loads CommonJS would land in the core. */
const glickoAsModule = {
  name: "glicko-as-module",
  setup({ onLoad }) {
    onLoad({ filter: /glicko2-lite.index\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace("module.exports =", "export default"),
    }));
  },
};

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: [CORE, ...scripts, ...["rules/worker.js", ...SHEETS].map((at) => resolve(WEB, at))],
  plugins: [withCore, glickoAsModule],
  outdir,
  entryNames: "[name]",
  chunkNames: "shared-[hash]",
  mangleProps: new RegExp(`^(${SHORTENED.join("|")})$`),
  mangleQuoted: true,
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  target,
});

// Every lesson loads the core, which Terser makes 3% smaller than esbuild does.
for (const [path, { inputs }] of Object.entries(metafile.outputs)) {
  if (!Object.hasOwn(inputs, `${WEB}/core.js`)) continue;
  const compress = {
    passes: 3,
    hoist_funs: true,
    keep_fargs: false,
    lhs_constants: false,
    reduce_funcs: false,
    sequences: false,
  };
  const { code } = await minify(readFileSync(path, "utf8"), { module: true, compress });
  writeFileSync(path, `${withoutAliases(code ?? "", basename(path))}\n`);
}

/**
 * The core's code, exporting each thing by its own name. Those who import it are changed to suit.
 * @param {string} code
 * @param {string} file
 */
function withoutAliases(code, file) {
  const [, body, list] = /^(.*)export\{([^}]*)\};$/s.exec(code) ?? [];
  const pairsOf = (/** @type {string} */ names) =>
    names.split(",").map((each) => [each.split(" ")[0], each.split(" ").at(-1)]);
  const own = new Map(pairsOf(list).map(([name, alias]) => [alias, name]));
  const renamed = (/** @type {string} */ names) =>
    pairsOf(names).map(([alias, local]) => `${own.get(alias)} as ${local}`);
  const taken = new RegExp(`(?<=import\\{)[^}]+(?=\\}from"\\./${file}")`, "g");
  for (const path of Object.keys(metafile.outputs).filter((path) => path.endsWith(".js"))) {
    const text = readFileSync(path, "utf8").replace(taken, (names) => `${renamed(names)}`);
    writeFileSync(path, text);
  }
  return `${body}export{${[...new Set(own.values())].sort()}};`;
}

// These stand alone, so as to run before the core. The last two are classic scripts.
await build({
  entryPoints: ["storage/versions", "portable/early", "portable/listed"].map(
    (path) => `${WEB}/${path}.js`,
  ),
  entryNames: "[name]",
  outdir,
  bundle: true,
  minify: true,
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

// A page on a disk may load no module and fetch nothing. It gets the same code as functions for one
// classic script, in which the files of `portable/` stand in for those that need a server.
const STAND_INS = /(rules.(client|notice)|page.(fetch|served|sheets))\.js$/;
const NEED_A_SERVER = /widgets.(app|editor|offline|page.share|page.alone)./;

/** @type {import("esbuild").Plugin} */
const standIns = {
  name: "stand-ins",
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir, kind }) => {
      const meant = resolve(resolveDir, path);
      if (STAND_INS.test(meant)) return { path: resolve(WEB, "portable", basename(path)) };
      if (kind === "dynamic-import" && NEED_A_SERVER.test(meant)) return { external: true };
    });
  },
};

const inMemory = {
  outdir,
  bundle: true,
  minify: true,
  write: /** @type {const} */ (false),
  target,
};
const split = await build({
  ...inMemory,
  entryPoints: [CORE, ...scripts.filter((path) => !NEED_A_SERVER.test(path))],
  plugins: [standIns, withCore, glickoAsModule],
  entryNames: "[name]",
  splitting: true,
  metafile: true,
  format: "esm",
});
const plain = await build({
  ...inMemory,
  entryPoints: ["start", "single"].map((name) => `${WEB}/portable/${name}.js`),
});
const starters = Object.fromEntries(
  plain.outputFiles.map(({ path, text }) => [basename(path), text]),
);

/** @type {Record<string, Record<string, string | string[]>>} */
const kit = { modules: {}, imports: {}, scripts: starters, sheets: {} };
for (const { path, text } of split.outputFiles) {
  const { code } = await transform(text, {
    format: "cjs",
    minify: true,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "moduleUrl" },
  });
  kit.modules[basename(path)] = code;
}
for (const [path, { imports }] of Object.entries(split.metafile.outputs))
  kit.imports[basename(path)] = imports.flatMap((each) =>
    each.external ? [] : basename(each.path),
  );
for (const name of SHEETS.map((path) => basename(path)))
  kit.sheets[name] = readFileSync(`${outdir}/${name}`, "utf8");
writeFileSync(`${outdir}/portable.json`, `${JSON.stringify(kit)}\n`);

// The licence of a bundled library goes wherever the scripts do.
copyFileSync("node_modules/ts-fsrs/LICENSE", `${outdir}/LICENSE-ts-fsrs.txt`);
copyFileSync("node_modules/glicko2-lite/LICENSE.txt", `${outdir}/LICENSE-glicko2-lite.txt`);
const ofEditor = Object.keys(metafile.inputs)
  .map((path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1])
  .filter((name) => name && !["ts-fsrs", "glicko2-lite"].includes(name));
const licences = [...new Set(ofEditor)]
  .sort()
  .map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
writeFileSync(`${outdir}/LICENSE-codemirror.txt`, licences.join("\n\n"));

// A page names each script's imports too, so that they are all fetched in one round trip.
// What only some readers need is left for them to fetch.
const imports = Object.entries(metafile.outputs)
  .filter(([path, { entryPoint }]) => entryPoint && path.endsWith(".js"))
  .map(([path, { imports }]) => [
    basename(path, ".js"),
    imports.filter(({ kind }) => kind !== "dynamic-import").map(({ path }) => basename(path)),
  ]);
writeFileSync(`${outdir}/imports.json`, `${JSON.stringify(Object.fromEntries(imports))}\n`);

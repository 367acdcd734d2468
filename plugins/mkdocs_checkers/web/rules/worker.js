// Runs `checkers_rules.protocol` in Pyodide, or if asked the plugin's `hosts.browser`.
// Everything comes from the site itself.

const query = new URLSearchParams(location.search);
const runtime = new URL(`../${query.get("runtime")}/`, location.href);
// After a failure, the browser's cache may hold the very response that caused it.
const cache = query.has("retry") ? "reload" : "default";
const EXPECTED_BYTES = 11_000_000; // Compressed responses do not say how large they will be.
const REPORT_MS = 250;
const STALLED_SECONDS = 20;
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

const plainFetch = fetch;
let started = false;
let received = 0;
let reported = 0;
let downloads = 0;

/**
 * Report why Python cannot go on. The page then ends this worker, so nothing more happens here.
 * @param {string} cause The end of a code in the catalogue.
 * @param {Record<string, string | number>} values
 * @returns {Promise<never>}
 */
function fail(cause, values = {}) {
  postMessage({ fault: { code: `python.${cause}`, values } });
  return new Promise(() => {});
}

/** @param {unknown} error */
function crash(error) {
  const detail = `${`${error}`.trim().split("\n").at(-1)}`;
  // Pyodide imports its second script itself, and a failed import throws one of these.
  return fail(
    !started && (error instanceof SyntaxError || error instanceof TypeError) ? "script" : "crashed",
    { detail },
  );
}

/**
 * Pyodide hangs on a bad response and reports no progress, so its fetches pass through here.
 * @param {RequestInfo | URL} url
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
async function watchedFetch(url, options) {
  const file = `${url}`.split("/").at(-1) ?? "";
  downloads += 1;
  // On a slow line, the page's own small files go first.
  const response = await plainFetch(url, { ...options, cache, priority: "low" }).catch(() =>
    fail("unreachable", { file }),
  );
  const type = response.headers.get("content-type")?.split(";")[0] ?? "";
  if (!response.ok) return fail("missing", { file, status: response.status });
  if (file.endsWith(".wasm") ? type !== "application/wasm" : type === "text/html") {
    return fail("wrong-type", { file, type });
  }
  const whole = count(response.clone())
    .catch(() => fail("cut-short", { file }))
    .finally(() => (downloads -= 1));
  if (file.endsWith(".wasm")) return response; // It is compiled as it arrives.
  const ending = String.fromCharCode(...(await whole));
  const mark = { zip: "PK\x05\x06", bin: "YZ", json: "}" }[`${file.split(".").at(-1)}`] ?? "";
  return ending.includes(mark) ? response : fail("cut-short", { file });
}

/**
 * Report a download's progress, and return its last bytes, which show whether it is whole.
 * @param {Response} response
 */
async function count(response) {
  /** @type {number[]} */
  let last = [];
  const reader = response.body?.getReader();
  for (let chunk; (chunk = (await reader?.read())?.value);) {
    received += chunk.length;
    last = [...last, ...chunk.subarray(-22)].slice(-22);
    // Each report repaints the page, which may be showing a move just then.
    if (performance.now() - reported < REPORT_MS) continue;
    reported = performance.now();
    postMessage({ progress: Math.min(0.95, received / EXPECTED_BYTES) });
  }
  return last;
}

/**
 * Give up on downloads when no byte of any comes. This counts ticks and not time, since none pass
 * while Python holds this thread or the device sleeps.
 */
function watchDownloads() {
  let [idle, seen] = [0, received];
  setInterval(() => {
    idle = downloads && seen === received ? idle + 1 : 0;
    seen = received;
    if (idle === STALLED_SECONDS) fail("stalled");
  }, 1000);
}

/** @returns {Promise<{protocol: any, host: any, files: any}>} */
async function load() {
  if (!("WebAssembly" in self)) await fail("no-webassembly");
  await WebAssembly.compile(EMPTY_MODULE).catch(() => fail("policy"));
  self.fetch = watchedFetch;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) =>
      error instanceof WebAssembly.CompileError || error instanceof TypeError
        ? fail("cut-short", { file: "pyodide.asm.wasm" })
        : crash(error),
    );
  const scripts = ["pyodide.mjs", "pyodide.asm.mjs"].map((name) =>
    import(`${runtime}${name}`).catch(() => fail("script")),
  );
  // A script's bytes cannot be counted, and on a slow line they may be the only ones that come.
  Promise.all(scripts).then(watchDownloads);
  const archives = ["rules.zip", ...query.getAll("compiler")];
  const [pyodide, ...contents] = await Promise.all([
    scripts[0].then(({ loadPyodide }) => loadPyodide({ indexURL: runtime.href })),
    ...archives.map(async (name) =>
      (await watchedFetch(new URL(name, location.href))).arrayBuffer(),
    ),
  ]);
  archives.forEach((name, at) => pyodide.FS.writeFile(`/${name}`, new Uint8Array(contents[at])));
  pyodide.runPython("import sys; sys.path.insert(0, '/rules.zip')");
  const protocol = pyodide.pyimport("checkers_rules.protocol");
  pyodide.FS.mkdir("/tables");
  pyodide.pyimport("checkers_rules.endgames").use_folder("/tables");
  pyodide.pyimport("checkers_rules.heartbeat").listeners.append(() => postMessage({}));
  const host = archives[1] ? compilerIn(archives.slice(1), pyodide, protocol) : protocol;
  postMessage({ ready: (started = true) });
  return { protocol, host, files: pyodide.FS };
}

/**
 * The plugin's own operations. Its archives are unpacked, since catalogues are read as files.
 * @param {string[]} archives
 * @param {any} pyodide
 * @param {any} protocol
 */
function compilerIn(archives, pyodide, protocol) {
  protocol.add_modules(`/${archives[0]}`);
  for (const name of archives) pyodide.pyimport("zipfile").ZipFile(`/${name}`).extractall("/site");
  pyodide.runPython("import sys; sys.path.insert(1, '/site')");
  return pyodide.pyimport("mkdocs_checkers.hosts.browser");
}

const loading = load();
loading.catch(crash);

/** @type {Set<number>} The questions still wanted. */
const wanted = new Set();

/** Let waiting messages in. A timer would be slowed down in a background tab. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * @param {number} id
 * @param {object} request
 * @returns {Promise<void>}
 */
async function work(id, request) {
  const { protocol, host, files } = await loading;
  const job = host.work(JSON.stringify(request));
  try {
    for (let step; wanted.has(id) && !(step = job.next()).done; await breathe()) {
      if (step.value.startsWith('{"need"')) {
        const { need } = JSON.parse(step.value);
        const isCode = need.endsWith(".zip");
        const folder = query.get(isCode ? "runtime" : "tables");
        // Our own modules change with each release, so they lie beside the rules.
        const path = need === "classroom.zip" ? need : `../${folder}/${need}`;
        const file = await watchedFetch(new URL(path, location.href));
        files.writeFile(`/tables/${need}`, new Uint8Array(await file.arrayBuffer()));
        if (isCode) protocol.add_modules(`/tables/${need}`);
        return await work(id, request);
      }
      postMessage({ id, answer: step.value }); // Even an empty one shows that work goes on.
    }
  } finally {
    job.destroy();
    wanted.delete(id);
  }
}

// A message with no request cancels its question.
onmessage = ({ data: { id, request } }) => {
  if (!request) return wanted.delete(id);
  wanted.add(id);
  work(id, request).catch(crash);
};

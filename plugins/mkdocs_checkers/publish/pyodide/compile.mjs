// Usage: node compile.mjs ARCHIVE, with Pyodide's files in the archive's folder
// Pyodide replaces each .py in the zip with its own bytecode, as `pyodide py-compile` does.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const COMPILE = `
import importlib.util, marshal, zipfile

# Flag 1 and an empty hash: there will be no source to check the bytecode against.
header = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile("/tmp/py.zip") as sources, zipfile.ZipFile("/tmp/pyc.zip", "w") as compiled:
    for name in sources.namelist():
        code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
        compiled.writestr(name + "c", header + marshal.dumps(code))
`;

const archive = process.argv[2];
const folder = dirname(archive);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  const env = { PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ indexURL: folder + sep, env });
  pyodide.FS.writeFile("/tmp/py.zip", readFileSync(archive));
  pyodide.runPython(COMPILE);
  writeFileSync(archive, pyodide.FS.readFile("/tmp/pyc.zip"));
} catch (error) {
  // Uncaught, Node would bury the cause under a megabyte of minified source.
  console.error(String(error));
  process.exitCode = 1;
}

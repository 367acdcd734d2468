// Usage: node run_in_pyodide.mjs FOLDER RULES_ZIP PYTHON_CODE
import { readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, rules, code] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  const pyodide = await loadPyodide({ indexURL: folder + sep });
  pyodide.FS.writeFile("/rules.zip", readFileSync(rules));
  pyodide.mountNodeFS("/given", folder);
  pyodide.runPython("import sys; sys.path.insert(0, '/rules.zip')");
  pyodide.runPython(code);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}

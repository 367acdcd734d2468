// Prints each feature of the given files that one of the given browsers lacks, by MDN's data.
// Usage: node newer_features.mjs '{"safari": "16.4"}' FILE...
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import ts from "typescript";

/** @type {any} */
const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const [versions, ...files] = process.argv.slice(2);
const oldest = JSON.parse(versions);

/** @typedef {Generator<[name: string, feature: any]>} Features */

/** @type {[string, RegExp, any][]} What MDN lists under a name that a sheet does not spell. */
const SYNTAX = [
  ["content: alternative text", /content:[^;}]*["')] ?\/ ?["a]/, css.properties.content.alt_text],
  ["relative colours", /\(from /, css.types.color.rgb.relative_syntax],
  ["nesting", /&/, css.selectors.nesting],
  [
    "style queries",
    /@container[^{]*style\(/,
    css["at-rules"].container.style_queries_for_custom_properties,
  ],
];

/**
 * @param {string} sheet Minified.
 * @returns {Features}
 */
function* inSheet(sheet) {
  // A browser that cannot read a value keeps the one that was declared just before it.
  const text = sheet.replace(/"[^"]*"/g, '""').replace(/([{;]([\w-]+):[^;{}]*);\2:[^;{}]*/g, "$1");
  for (const [name, pattern, feature] of SYNTAX) if (pattern.test(text)) yield [name, feature];
  for (const [, name, value] of text.matchAll(/[{;]([\w-]+):([^;{}]*)(?=[;}])/g)) {
    if (text.includes(`-webkit-${name}:${value}`)) continue;
    const property = css.properties[name];
    yield [name, property];
    for (const [word] of value.matchAll(/[a-z][a-z-]*/g))
      yield [`${name}: ${word}`, property?.[word]];
    for (const [, call] of value.matchAll(/([a-z-]+)\(/g))
      yield [`${call}()`, css.types[call] ?? css.types.color[call] ?? css.types.gradient[call]];
    for (const [, unit] of value.matchAll(/\d([a-z]+)/g)) yield [unit, css.types.length[unit]];
  }
  for (const [head] of text.matchAll(/(?<=^|[;{}])[^;{}]*\{/g)) {
    const rule = /^@([\w-]+)/.exec(head)?.[1];
    if (!rule)
      for (const [, name] of head.matchAll(/:([a-z][\w-]*)/g))
        yield [`:${name}`, css.selectors[name]];
    else {
      yield [`@${rule}`, css["at-rules"][rule]];
      for (const [, name] of head.matchAll(/\(([a-z-]+)/g))
        yield [`@${rule} ${name}`, css["at-rules"][rule]?.[name]];
    }
  }
}

/**
 * @param {string} text A program that writes HTML.
 * @returns {Features}
 */
function* inMarkup(text) {
  for (const [, tag, rest] of text.matchAll(/(?:<|make\(\s*")([a-z]+)\b([^<>\n]*)/g)) {
    const element = html.elements[tag];
    if (!element) continue;
    yield [`<${tag}>`, element];
    for (const [, name] of rest.matchAll(/ ([a-z]+)(?=[=: ]|$)/g))
      yield [`<${tag} ${name}>`, element[name] ?? html.global_attributes[name]];
  }
}

const program = ts.createProgram(
  files.filter((file) => file.endsWith(".js")),
  { allowJs: true, strict: true, target: ts.ScriptTarget.ESNext, types: [] },
);
const checker = program.getTypeChecker();
// Working out a type is slow, so it is done only for a name that some missing feature has.
const suspects = new Set(
  [api, javascript.builtins, javascript.builtins.Intl]
    .flatMap((owners) => [owners, ...Object.values(owners)])
    .flatMap((members) => Object.entries(members))
    .filter(([, feature]) => lacking(feature).length)
    .map(([name]) => name.replace(/_static$/, "")),
);

/**
 * TypeScript knows whose member a name is. The bundler has already seen to the syntax.
 * @param {ts.Node} node
 * @returns {Features}
 */
function* inScript(node) {
  /** @type {ts.Node[]} */
  const children = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) yield* inScript(child);
  if (!ts.isIdentifier(node) || !suspects.has(node.text)) return;
  const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return;
  const { parent, text: name } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node)
    return yield [name, api[name] ?? api.Window[name] ?? javascript.builtins[name]];
  const type = checker.getNonNullableType(checker.getTypeAtLocation(parent.expression));
  const holder = /** @type {ts.InterfaceDeclaration} */ (declared.parent).name?.text;
  const owners = [
    holder,
    parent.expression.getText(),
    type.symbol?.name,
    "Element",
    "HTMLElement",
  ].map((each) => `${each}`.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, ""));
  for (const owner of owners) {
    const members = api[owner] ?? javascript.builtins[owner] ?? javascript.builtins.Intl[owner];
    const isStatic = owner === parent.expression.getText();
    const feature = (isStatic && members?.[`${name}_static`]) || members?.[name];
    if (feature) return yield [`${owner}.${name}`, feature];
  }
}

/**
 * @param {any} feature
 * @param {string} browser
 * @param {string} version
 */
function lacks(feature, browser, version) {
  const since = [feature.__compat.support[browser]]
    .flat()
    .filter((each) => each.version_added && !(each.flags || each.prefix || each.alternative_name))
    .map((each) => each.version_added.replace("≤", ""));
  return !since.some((each) => each.localeCompare(version, "en", { numeric: true }) <= 0);
}

/** @param {any} feature */
function lacking(feature) {
  return Object.keys(oldest).filter(
    (name) => feature?.__compat && lacks(feature, name, oldest[name]),
  );
}

/** @type {Record<string, string>} */
const newer = {};
for (const file of files) {
  const [text, script] = [readFileSync(file, "utf8"), program.getSourceFile(file)];
  const used = file.endsWith(".css")
    ? inSheet(text)
    : [...inMarkup(text), ...(script ? inScript(script) : [])];
  for (const [name, feature] of used)
    if (lacking(feature).length) newer[name] = `${lacking(feature)}: ${file}`;
}
console.log(JSON.stringify(newer, null, 1));

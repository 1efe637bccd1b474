// Calls the functions that a JavaScript or TypeScript module exports for its two parts.
// `advent init` wrote this; edit it freely.
//
// Usage: launch.mjs FORM INPUT SOURCE
//
// FORM says what the functions take: text, lines, numbers or path, or one of them after `parsed-`
// if it goes through a function such as `parse` first.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [form, input, source] = process.argv.slice(2);
const text = readFileSync(input, "utf8");

// Names are compared in lower case and without underscores.
const part = (number, rank) =>
  "(solve|get|run|do|compute|calculate|answer|solution|day\\d+)?(for)?" +
  `((part|p|pt|star|task|puzzle|problem|solve|solution|answer|level)0?(${number})|(${rank})(part|star)?)` +
  "(solution|answer)?";
const PARTS = [part("1|one|a|i", "first|silver"), part("2|two|b|ii", "second|gold")];
const BOTH = "solve|solution|solver|run|main|result|answer|day\\d+|default";
const PARSE = "(parse|read|load|prepare|preprocess|process|get)(the|puzzle)?(input|data|file|lines)|parse|read|load|prepare";

const plain = {
  text: () => text,
  lines: () => text.replace(/\n$/, "").split("\n"),
  numbers: () => text.match(/-?\d+/g).map(Number),
  path: () => input,
}[form.split("-").pop()];

const isClass = (value) => typeof value === "function" && /^class\b/.test(String(value));
const namesOf = (owner) =>
  owner && owner !== Object.prototype && owner !== Function.prototype
    ? [...Object.getOwnPropertyNames(owner), ...namesOf(Object.getPrototypeOf(owner))]
    : [];

function find(owner, pattern) {
  const fits = (name) => new RegExp(`^(${pattern})$`).test(name.toLowerCase().replaceAll("_", ""));
  const name = namesOf(owner).find((it) => fits(it) && typeof owner[it] === "function" && !isClass(owner[it]));
  return name && owner[name].bind(owner);
}

// What the module prints as it loads is no answer to this input.
const log = console.log;
console.log = console.error;
const module = await import(pathToFileURL(resolve(source)));
console.log = log;

// The module, what it exports, and what its default export holds.
const inside = (owner) => Object.values(owner ?? {}).slice(0, 100).filter((it) => Object(it) === it);
const owners = [module, ...inside(module), ...inside(module.default)];
const ownerOf = (pattern) => owners.find((it) => find(it, pattern) || (isClass(it) && find(it.prototype, pattern)));

// Each part gets a fresh input and a fresh object, since the other may have changed its own.
async function solve(pattern) {
  const given = (owner) => {
    const parse = form.startsWith("parsed") && (find(owner, PARSE) || find(ownerOf(PARSE), PARSE));
    return parse ? parse(plain()) : plain();
  };
  let owner = ownerOf(pattern);
  if (!find(owner, pattern)) owner = new owner(plain());
  return find(owner, pattern)(await given(owner));
}

function report(number, answer) {
  if (answer != null) console.log(`Part ${number}:${String(answer).includes("\n") ? "\n" : " "}${answer}`);
}

if (PARTS.some(ownerOf)) {
  for (const [index, pattern] of PARTS.entries()) report(index + 1, ownerOf(pattern) && (await solve(pattern)));
} else if (ownerOf(BOTH)) {
  const answers = await solve(BOTH);
  if (Object(answers) === answers) Object.values(answers).slice(0, 2).forEach((it, index) => report(index + 1, it));
  else if (answers != null) console.log(String(answers));
} else {
  console.error("it has no function such as part1 among its exports");
  process.exit(1);
}

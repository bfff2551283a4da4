// Holds the built app against MDN's tables, for the oldest browsers that it must work in.
import data from "@mdn/browser-compat-data" with { type: "json" };
import { build, type Rolldown } from "vite";
import { beforeAll, expect, test } from "vitest";

const OLDEST = { safari_ios: 15, chrome_android: 89 };

/** Newer than that, and used only where doing without is harmless. */
const OPTIONAL = [
  "accent-color", // A slider or a progress bar keeps the browser's own colour.
  "overscroll-behavior", // The page behind a sheet may bounce.
  "text-autospace", // Latin names touch the Chinese around them.
  "text-wrap", // A speech bubble may end on a line of one word.
  "size", // With "page": the paper is chosen in the print dialog, as the advice beside the sheets says.
  "page",
  "contain", // It only keeps Chromium from losing a printed page's pictures.
  "print-color-adjust:exact", // The twin of a -webkit- rule.
  ":-moz-progress-bar", // Firefox's twin of a -webkit- rule.
  ":focus-visible", // The focus ring shows after a tap as well.
  "cursor:pointer", // A phone has no cursor.
  "cursor:default", // Likewise.
  "vibrate", // Asked for before it is used.
  "wakeLock", // Likewise.
  "moveBefore", // Likewise, by Preact.
];

type Feature = { __compat?: { support: Record<string, unknown> } };
type Support = { version_added: string | false; version_removed?: string; flags?: unknown };

function isOldEnough({ __compat }: Feature): boolean {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    ([__compat?.support[browser] ?? []].flat() as Support[]).some(
      ({ version_added: added, flags }) => added && !flags && Number.parseFloat(added.replace("≤", "")) <= oldest,
    ),
  );
}

/** The names that no old enough feature has. */
function newNames(features: [string, Feature][]): Set<string> {
  const old = new Set(features.filter(([, feature]) => isOldEnough(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !old.has(name)));
}

const entries = (group: object) => Object.entries(group).filter(([name]) => name !== "__compat") as [string, Feature][];
const members = (group: object) =>
  entries(group).flatMap(([, owner]) =>
    entries(owner).map(([name, it]) => [name.replace(/_static$/, ""), it] as const),
  );

function newIn(source: string, pattern: RegExp, features: (readonly [string, Feature])[], prefix = ""): string[] {
  const unsupported = newNames(features as [string, Feature][]);
  const used = new Set([...source.matchAll(pattern)].map((match) => match[1]));
  return [...used].filter((name) => unsupported.has(name) && !OPTIONAL.includes(prefix + name));
}

/** A property may be old and one of its keywords new, as in `overflow-wrap: anywhere`. */
function tooNewKeywords(css: string): string[] {
  const found = [...css.matchAll(/[{;]([a-z][a-z-]*):([^;{}]+)(?=[;}])/g)].flatMap(([, property, value]) => {
    const feature = data.css.properties[property];
    if (!feature || !isOldEnough(feature)) return [];
    return newIn(value, /(?<![\w-])([a-z][a-z-]*)/g, entries(feature), `${property}:`).map(
      (word) => `${property}:${word}`,
    );
  });
  return [...new Set(found)];
}

function tooNewCss(css: string): string[] {
  const { properties, selectors, types, "at-rules": rules } = data.css;
  return [
    ...newIn(css, /[{;]([a-z][a-z-]*):/g, entries(properties)),
    ...newIn(css.replace(/\{[^{}]*\}/g, "{}"), /:([a-z-]+)/g, entries(selectors), ":"),
    ...tooNewKeywords(css),
    ...newIn(css, /@([a-z-]+)/g, entries(rules)),
    ...newIn(css, /[^:a-z-]([a-z-]+)\(/g, [...entries(types), ...entries(types.color)]),
    ...newIn(css, /[a-z]:(color-mix|oklch|oklab|light-dark)\(/g, entries(types.color)),
    ...(css.match(/\d(?:[dsl]v[hw]|cq[whib]|r?lh)\b/g) ?? []),
  ];
}

/** What is called or constructed and not the app's own, or read off the browser. Names of two letters are the minifier's. */
function tooNewScript(script: string): string[] {
  const definitions = script.matchAll(/[{,;}.](?:async )?(\w+)(?::|\([^()]*\)\{|=\(|=function)/g);
  const own = new Set([...definitions].map((match) => match[1]));
  const owners = [data.api, data.javascript.builtins, data.javascript.builtins.Intl];
  const features = owners.flatMap((group) => [...entries(group), ...members(group)]);
  return [
    ...newIn(script, /\b(\w{3,}|(?<=\.)at)\(/g, features).filter((name) => !own.has(name)),
    ...newIn(script, /\bnavigator\.(\w+)/g, entries(data.api.Navigator)),
    ...newIn(script, /\bdocument\.(\w+)/g, entries(data.api.Document)),
  ];
}

const built = { css: "", script: "" };

beforeAll(async () => {
  const { output } = (await build({ logLevel: "silent", build: { write: false } })) as Rolldown.RolldownOutput;
  for (const file of output) {
    if (file.type === "asset" && file.fileName.endsWith(".css")) built.css += file.source;
    if (file.type === "chunk" && !/catalogs|pack\.ts/.test(file.facadeModuleId ?? "")) built.script += file.code;
  }
}, 120_000);

test("the checks know something too new when they see it", () => {
  expect(tooNewCss("@container (x){a:has(b){color:color-mix(in srgb,red,blue);container-type:size;top:1dvh}}")).toEqual(
    ["container-type", "has", "container", "color-mix", "1dvh"],
  );
  expect(tooNewCss("a{overflow-wrap:anywhere;overflow:clip}b{overflow-wrap:break-word}")).toEqual([
    "overflow-wrap:anywhere",
    "overflow:clip",
  ]);
  expect(tooNewScript("navigator.userActivation,navigator.language")).toEqual(["userActivation"]);
  expect(tooNewScript("f(crypto.randomUUID(),structuredClone(a.at(-1)),d.showModal(),a.map(f))")).toEqual([
    "randomUUID",
    "structuredClone",
    "at",
    "showModal",
  ]);
});

test("the styles need nothing newer than Safari 15 and WeChat", () => {
  expect(built.css).toContain(".dock");
  expect(tooNewCss(built.css)).toEqual([]);
});

test("the scripts need nothing newer than Safari 15 and WeChat", () => {
  expect(built.script).toContain("WebSocket");
  expect(tooNewScript(built.script)).toEqual([]);
  expect(built.script).not.toMatch(/\(\?<[=!]/);
});

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";
import { variants } from "./variants.ts";

const ROOT = fileURLToPath(new URL("../src/nightcoach/text", import.meta.url));
export const GAMES = fileURLToPath(new URL("../src/nightcoach/games", import.meta.url));
const INDEX = "virtual:catalogs";
const FOLDERS: Record<string, string> = { en: "en", "zh-Hans": "zh-Hans", "zh-Hant": "zh-Hans" };
const NOT_FOR_BROWSERS = /\b(lab|terminal)\b/;
const TITLE = "title.ftl";

export const games = () => readdirSync(GAMES).filter((game) => existsSync(join(GAMES, game, "text")));

const catalogsIn = (folder: string) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".ftl") && !NOT_FOR_BROWSERS.test(file))
    .sort()
    .map((file) => join(folder, file));

/** A pack is fetched in one piece: all of one game's catalogs, or ("app") the shared ones and the games' titles. */
function filesOf(folder: string, pack: string): string[] {
  if (pack !== "app") return catalogsIn(join(GAMES, pack, "text", folder)).filter((file) => !file.endsWith(TITLE));
  return [...catalogsIn(join(ROOT, folder)), ...games().map((game) => join(GAMES, game, "text", folder, TITLE))];
}

function index(): string {
  const packs = Object.keys(FOLDERS).flatMap((language) =>
    ["app", ...games()].map((pack) => `"${language}/${pack}": () => import("${INDEX}/${language}/${pack}")`),
  );
  return `export default { ${packs.join(",")} };`;
}

/** Making one takes a third of a second. */
let converter: Promise<(text: string) => string> | undefined;

async function traditional(simplified: string): Promise<string> {
  converter ??= import("opencc-js/cn2t").then(({ Converter }) => Converter({ from: "cn", to: "twp" }));
  const { mends }: { mends: [string, string][] } = JSON.parse(readFileSync(join(ROOT, "traditional.json"), "utf-8"));
  return mends.reduce(
    (text, [wrong, right]) => text.replace(new RegExp(wrong, "g"), right),
    (await converter)(simplified),
  );
}

/** Serves the Fluent catalogs as lazy modules, and derives Traditional Chinese from Simplified on the way. */
export function catalogs(): Plugin {
  return {
    name: "nightcoach-catalogs",
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    async load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const [, language, pack] = id.split("/");
      if (!language || !pack) return index();
      const files = filesOf(FOLDERS[language] ?? language, pack);
      for (const file of files) this.addWatchFile(file);
      const source = files
        .map((file) => readFileSync(file, "utf-8"))
        .join("\n")
        .replace(/\r/g, "")
        .replace(/^#.*\n/gm, "");
      const words = language === "zh-Hant" ? await traditional(source) : source;
      const searched = language !== "en" && pack !== "app";
      return `export default ${JSON.stringify(searched ? words + (await variants(pack, words)) : words)};`;
    },
  };
}

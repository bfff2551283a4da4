import packs from "virtual:catalogs";
import { effect } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { language, list, loadText, sentences, setLanguage, t } from "./catalog";
import { bestLanguage } from "./language";

test.each([
  [["zh-CN", "en"], "zh-Hans"],
  [["zh"], "zh-Hans"],
  [["zh-TW"], "zh-Hant"],
  [["zh-Hans-HK"], "zh-Hans"],
  [["de", "zh-HK", "en"], "zh-Hant"],
  [["en-GB", "zh"], "en"],
  [["fr"], "en"],
])("a browser that asks for %j gets %s", (tags, best) => {
  expect(bestLanguage(tags)).toBe(best);
});

test("sentences are parted by a space in English only", () => {
  expect(sentences(["You had no choice.", false, "You accepted."])).toBe("You had no choice. You accepted.");
  expect(sentences(["你没得选。", null, "你接受了。"])).toBe("你没得选。你接受了。");
});

test("a game's words arrive when they are first asked for", async () => {
  // Files share their modules, and another may have asked for these words.
  vi.resetModules();
  const { has, loadText, setLanguage, t } = await import("./catalog");
  await setLanguage("en");
  expect(has("town-card-vampire")).toBe(false);
  const seen: string[] = [];
  const stop = effect(() => void seen.push(t("town-card-vampire")));
  await loadText();
  stop();
  expect(seen).toEqual(["", "Vampire"]);
});

test("Traditional Chinese is derived from Simplified, and names are left alone", async () => {
  await Promise.all([loadText("coach"), setLanguage("zh-Hant")]);
  expect(t("coach-item-mirror")).toBe("破碎的鏡子");
  expect(list(["小马", "{ $name }", "<b>Ann</b>"])).toBe("小马、{ $name }和<b>Ann</b>");
}, 60_000);

test.each(["app", "coach", "town"])(
  "in Traditional Chinese, %s has the measure words 隻 and 里 only after a number",
  async (pack) => {
    // The table by which the search reads either script is no prose.
    const source = (await packs[`zh-Hant/${pack}`]?.())?.default.replace(/^\w+-variants = .*/m, "");
    expect(source).toContain("只");
    expect(source).not.toMatch(/[^一兩三幾]隻(?!手)|[^千]里/);
  },
  60_000,
);

test("of two quick switches the last one wins", async () => {
  await Promise.all([setLanguage("zh-Hans"), setLanguage("en")]);
  expect([language.value, t("game-town")]).toEqual(["en", "Terror in Town"]);
});

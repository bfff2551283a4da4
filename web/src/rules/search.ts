import { type Chapter, has, type Rule, rulebook, t } from "../text";

/** The chapters with only the passages that have all the typed words, in whichever script they are typed. */
export function search(game: string, typed: string): Chapter[] {
  const plain = plainIn(game);
  const words = typed.split(/\s+/).map(plain).filter(Boolean);
  const fits = ({ title, paragraphs, rulings }: Chapter | Rule, ...more: string[]) => {
    const marked = rulings.map((ruling) => `${t("rule-ruling")} ${ruling}`);
    const text = plain([title, ...paragraphs, ...marked, ...more].join("\n"));
    return words.length > 0 && words.every((word) => text.includes(word));
  };
  return rulebook(game).flatMap((chapter) => {
    const rules = chapter.rules.filter((rule) => fits(rule, rule.number, ...rule.onCards));
    const heading = { ...chapter, paragraphs: [], rulings: [], house: [] };
    if (rules.length) return [{ ...(fits(chapter) ? chapter : heading), rules }];
    if (fits(heading)) return [chapter];
    return fits(chapter) ? [{ ...chapter, rules }] : [];
  });
}

/** In simplified characters, and without quotes, a space beside a Chinese character, or the 0 of M04. */
function plainIn(game: string): (text: string) => string {
  const pairs = has(`${game}-variants`) ? (t(`${game}-variants`).match(/../gu) ?? []) : [];
  const simplified = new Map(pairs.map((pair) => [...pair] as [string, string]));
  return (text) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/["'“”‘’「」『』【】]/g, "")
      .replace(/ ?([^ -~]) ?/gu, (_, character) => simplified.get(character) ?? character)
      .replace(/([a-z])0(?=\d)/g, "$1");
}

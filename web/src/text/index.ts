export { has, language, list, loadText, sentences, setLanguage, t } from "./catalog";
export { cardName, changesOf, changesTold, numberLabel, signed } from "./changes";
export { LANGUAGES, type Language } from "./language";
export { type Chapter, type Rule, rule, rulebook, ruleOf } from "./rulebook";
export { type Script, script, setScript } from "./script";
export { type ToldEvent, tellChoice, tellEvent, tellPrompt } from "./telling";
export { type Voice, variablesOf } from "./voice";

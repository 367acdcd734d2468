import { words } from "../../page/words.js";
import { rules } from "../../rules/client.js";

/**
 * Say what the engine is `doing` or, until it has arrived, how its download stands.
 * @param {string} doing
 * @param {(text: string) => void} say
 * @param {AbortSignal} signal
 */
export function tellWork(doing, say, signal) {
  let said = "";
  const tell = () => {
    const missing = rules.state === "failed" ? "panel.no-engine" : "panel.engine-loading";
    const text = rules.state === "ready" ? doing : words(missing);
    if (text !== said) say((said = text));
    if (rules.state === "ready") rules.removeEventListener("change", tell);
  };
  rules.addEventListener("change", tell, { signal });
  tell();
}

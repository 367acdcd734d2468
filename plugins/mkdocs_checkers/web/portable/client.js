// In the place of `rules/client.js`, where Python cannot be had.

import { Trouble, words } from "../page/words.js";
import { during } from "../page/widget.js";
import { portable } from "./files.js";

/** Never thrown here, as no request is found to be wrong. */
export class RulesError extends Trouble {}

class Client extends EventTarget {
  state = "failed";
  ready = new Promise(() => {});

  start() {}

  /**
   * @param {unknown} _request
   * @param {AbortSignal} [signal]
   */
  ask(_request, signal) {
    const why = words(portable.single ? "single.no-rules" : "disk.no-rules");
    return during(signal, Promise.reject(new Trouble(why)));
  }
}

export const rules = new Client();

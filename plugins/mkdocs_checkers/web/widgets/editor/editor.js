import { make } from "../../page/dom.js";
import { Widget, define } from "../../page/widget.js";
import { holdsLesson, showLinkedLesson } from "./lesson-link.js";
import { Preview } from "./preview.js";

class Editor extends Widget {
  setUp() {
    if (holdsLesson()) return void showLinkedLesson(this, this.stay);
    const [text, result] = [make("textarea", { "aria-label": "Lesson" }), make("div")];
    this.append(text, result);
    const preview = new Preview(result, { signal: this.stay });
    text.addEventListener("input", () => preview.show(text.value));
  }
}

define("checkers-editor", Editor);

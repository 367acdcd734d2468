import { Widget, define } from "../../page/widget.js";
import { showPlace } from "../../storage/course.js";

/** Holds a page's settings, and so arrives once with each page that has widgets. */
class Page extends Widget {
  setUp() {
    showPlace();
  }
}

define("checkers-page", Page);

import { Widget, define } from "../../page/widget.js";

define("checkers-openings", class extends Widget {});

import "./core.js";
import "../widgets/library/library.js";

import "./core.js";
import "../widgets/practice/progress.js";

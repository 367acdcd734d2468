import "./core.js";
import "../widgets/progress/progress.js";

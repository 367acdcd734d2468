import "./core.js";
import "../widgets/analysis/analysis.js";

import "./core.js";
import "../widgets/practice/drill.js";

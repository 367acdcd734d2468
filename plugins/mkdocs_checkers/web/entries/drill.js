import "./core.js";
import "../widgets/drill/drill.js";

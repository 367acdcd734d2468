import "./core.js";
import "../widgets/offline/offline.js";

import "./core.js";
import "../widgets/play/play.js";

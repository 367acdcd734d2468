import "./core.js";
import "../widgets/safekeeping/app.js";

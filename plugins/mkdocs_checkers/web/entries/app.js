import "./core.js";
import "../widgets/app/app.js";

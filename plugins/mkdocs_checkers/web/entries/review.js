import "./core.js";
import "../widgets/review/review.js";

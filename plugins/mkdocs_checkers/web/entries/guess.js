import "./core.js";
import "../widgets/guess/guess.js";

import "./core.js";
import "../widgets/practice/puzzles.js";

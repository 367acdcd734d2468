import "./core.js";
import "../widgets/puzzles/puzzles.js";

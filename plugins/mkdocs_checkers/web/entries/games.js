import "./core.js";
import "../widgets/games/games.js";

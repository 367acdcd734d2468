// What every page with a widget loads. Any other folder of `widgets/` has a script of its own.

import "./widgets/page/page.js";
import "./widgets/diagram/diagram.js";
import "./widgets/shared/exercise.js";
import "./widgets/key/key.js";
import "./widgets/shared/pick.js";
import "./widgets/move/move.js";
import "./widgets/quiz/quiz.js";
import "./widgets/game/game.js";

export { rules } from "./rules/client.js";

// What every page with a widget loads. The blocks with a panel have scripts of their own.

import "../storage/versions.js";
import "../widgets/lesson/place.js";
import "../widgets/lesson/diagram.js";
import "../widgets/lesson/exercise.js";
import "../widgets/lesson/key.js";
import "../widgets/lesson/pick.js";
import "../widgets/lesson/prose.js";
import "../widgets/lesson/quiz.js";
import "../widgets/lesson/viewer.js";

export { rules } from "../rules/client.js";

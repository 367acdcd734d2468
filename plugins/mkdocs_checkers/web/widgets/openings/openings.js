import "../shared/trainer.js";

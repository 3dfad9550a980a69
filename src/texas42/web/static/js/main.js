import { applyLook } from "./prefs.js";
import { start } from "./router.js";
import { watchSteering } from "./steering.js";

applyLook();
watchSteering();
start();

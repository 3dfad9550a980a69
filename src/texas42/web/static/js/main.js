import { applyLook } from "./prefs.js";
import { start } from "./router.js";

applyLook();
start();

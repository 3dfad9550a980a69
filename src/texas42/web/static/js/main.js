import { signInFromLink } from "./api.js";
import { applyLook } from "./prefs.js";
import { start } from "./router.js";

applyLook();
signInFromLink();
start();

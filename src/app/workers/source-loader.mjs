// A worker does not inherit the loader that runs the bot from source, so it registers its own.
// The build neither copies nor needs this file.
import { register } from "tsx/esm/api";

register();

// npm runs this before it packs the project or installs it from git. It does not always install the tools first.
import { build, installPackages } from "./ready.js";

installPackages();
build();

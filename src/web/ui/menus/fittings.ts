// What a menu may have beyond words and plain items. Its styles come before the main ones, and so must be more
// specific than any that they override.
import "../../style/tilings.css";
import "../../style/result.css";
import "../../style/boxes.css";
import "../../style/map.css";
import "../../style/calendar.css";
import "../../style/panels.css";

export { Still } from "../art/drawings.tsx";
export { Boxes } from "./boxes.tsx";
export { MapCard } from "./map-card.tsx";
export { PanelOf } from "./panels.tsx";
export { Highlights, ResultCard } from "./result-card.tsx";
export { TilingPicker } from "./tiling-picker.tsx";
